#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <utility>

#include "voxatlas/core/bytes.hpp"

namespace voxatlas::detail {

/// Keeps bytes that can be made again, in compressed files. Whatever goes wrong only loses them.
/// Several processes may share the folder. For one thread at a time.
class CacheFolder {
public:
    static constexpr std::uint64_t kUsualLimit = 1 << 30;

    /// The folder is made when it is first written to. Past `limit` bytes, the files unused for longest go.
    explicit CacheFolder(std::filesystem::path path, std::uint64_t limit = kUsualLimit)
        : path_(std::move(path)), limit_(limit) {}

    /// Nothing unless they were last written with this `version`.
    [[nodiscard]] std::optional<Bytes> read(std::string_view name, std::uint64_t version) const;
    /// Replaces any other version.
    void write(std::string_view name, std::uint64_t version, ByteSpan bytes);

private:
    [[nodiscard]] std::filesystem::path file_of(std::string_view name) const;
    void make_room(std::uint64_t bytes);

    std::filesystem::path path_;
    std::uint64_t limit_;
    std::uint64_t room_ = 0;  // What may be written before the folder is measured again.
};

}  // namespace voxatlas::detail
