#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "voxatlas/core/file.hpp"
#include "voxatlas/sprites/detail/name_table.hpp"
#include "voxatlas/sprites/detail/stored_picture.hpp"
#include "voxatlas/sprites/detail/v2_header.hpp"
#include "voxatlas/sprites/frame.hpp"

/// The index of a version 2 library, as docs/sprite-formats.md gives it.
namespace voxatlas::detail {

/// Where a picture is stored, and how. All zero for an empty entry.
struct V2Picture {
    std::uint64_t position = 0;
    std::uint32_t length = 0;
    Encoding encoding = Encoding::raw;
    int width = 0;
    int height = 0;
    std::uint64_t stored_checksum = 0;
    std::uint64_t pixel_checksum = 0;  ///< Finds an equal picture, whatever its encoding.
};

struct V2Entry {
    FrameInfo info;
    V2Picture picture;
};

/// Reads records a page at a time, when first asked for, and checks each on its own: opening then costs
/// the same at any size. Borrows the file. Safe from several threads.
class V2Index {
public:
    V2Index(const File& file, const V2State& state);

    [[nodiscard]] std::size_t size() const { return state_.count; }
    /// Without its pivot, which is in the animation block.
    [[nodiscard]] V2Entry entry(std::size_t index) const;
    /// Cheaper than entry(), which also reads the name.
    [[nodiscard]] V2Picture picture(std::size_t index) const;
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
    /// Where the last name ends, from the start of the names. Nothing if the last record is damaged.
    [[nodiscard]] std::optional<std::uint64_t> names_length() const;

private:
    struct Record;
    [[nodiscard]] ByteSpan record_bytes(std::size_t index) const;
    [[nodiscard]] Record record(std::size_t index) const;

    const File* file_;
    V2State state_;
    mutable std::mutex mutex_;
    mutable std::vector<Bytes> pages_;  // Empty until read, and constant from then on.
    mutable NameTable names_;
};

[[nodiscard]] std::uint64_t checksum_of_pixels(const Image& image);

/// The records and the names, as they would stand at `position`.
[[nodiscard]] Bytes v2_index_bytes(std::uint64_t position, std::span<const V2Entry> entries);

/// @throws Error, which starts with `label`, if the bytes fail their checksum.
[[nodiscard]] StoredPicture read_v2_picture(const File& file, const V2Picture& picture,
                                            std::string_view label);

}  // namespace voxatlas::detail
