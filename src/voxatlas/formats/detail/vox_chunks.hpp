#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "voxatlas/core/byte_reader.hpp"

namespace voxatlas::detail {

/// Walks the chunks of a MagicaVoxel file. Exporters often state a length that is a few bytes off, which
/// is put right where the data shows the true one. Borrows the bytes.
class VoxChunks {
public:
    struct Chunk {
        std::string_view kind;
        ByteReader body;
    };

    /// `file` stands at the MAIN chunk.
    explicit VoxChunks(ByteReader file);

    /// Nothing after the last. @throws Error if the file is cut off.
    [[nodiscard]] std::optional<Chunk> next();

    [[nodiscard]] bool met_wrong_length() const { return met_wrong_length_; }

private:
    ByteReader in_;
    std::uint64_t stated_end_ = 0;  // Of MAIN, from the start of the file.
    bool met_wrong_length_ = false;
};

}  // namespace voxatlas::detail
