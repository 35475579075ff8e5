// A file is a checksum, which the version seeds, and then one Zstandard frame.

#include "voxatlas/formats/detail/cache_folder.hpp"

#include <fmt/format.h>
#include <xxhash.h>
#include <zstd.h>

#include <algorithm>
#include <system_error>
#include <vector>

#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::uint64_t kMostCachedBytes = 64 << 20;
constexpr std::size_t kCacheChecksumBytes = sizeof(std::uint64_t);
constexpr std::string_view kCacheExtension = ".cache";

// A small file counts for more than its size, so that their number is bounded too.
std::uint64_t cache_cost(std::uint64_t size) { return std::max<std::uint64_t>(size, 64 << 10); }

struct CachedFile {
    std::filesystem::path path;
    std::filesystem::file_time_type used;
    std::uint64_t cost;
};

// With any that a process left half written.
std::vector<CachedFile> cached_files_in(const std::filesystem::path& folder) {
    std::vector<CachedFile> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (!name.ends_with(kCacheExtension) && !name.starts_with(".voxatlas-")) continue;
        std::error_code vanished;
        const std::uint64_t size = entry->file_size(vanished);
        if (!vanished) files.push_back({entry->path(), entry->last_write_time(vanished), cache_cost(size)});
    }
    return files;
}

}  // namespace

std::filesystem::path CacheFolder::file_of(std::string_view name) const {
    return path_ / fmt::format("{:016x}{}", XXH64(name.data(), name.size(), 0), kCacheExtension);
}

std::optional<Bytes> CacheFolder::read(std::string_view name, std::uint64_t version) const {
    const std::filesystem::path path = file_of(name);
    try {
        const Bytes file = read_file(path, kMostCachedBytes);
        ByteReader in(file, name);
        const auto checksum = in.little<std::uint64_t>("checksum");
        const ByteSpan frame = in.bytes(in.remaining(), "frame");
        if (XXH64(frame.data(), frame.size(), version) != checksum) return std::nullopt;
        const std::uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
        if (size > kMostCachedBytes) return std::nullopt;
        Bytes bytes(size);
        if (ZSTD_decompress(bytes.data(), size, frame.data(), frame.size()) != size) return std::nullopt;
        std::error_code ignored;
        std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now(), ignored);
        return bytes;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void CacheFolder::write(std::string_view name, std::uint64_t version, ByteSpan bytes) {
    constexpr int kZstdLevel = 1;
    if (bytes.size() > kMostCachedBytes) return;
    Bytes file(kCacheChecksumBytes + ZSTD_compressBound(bytes.size()));
    const std::span<std::uint8_t> frame = std::span(file).subspan(kCacheChecksumBytes);
    const std::size_t size =
        ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), kZstdLevel);
    if (ZSTD_isError(size) != 0 || cache_cost(kCacheChecksumBytes + size) > limit_) return;
    const std::uint64_t checksum = XXH64(frame.data(), size, version);
    for (std::size_t byte = 0; byte < kCacheChecksumBytes; ++byte)
        file[byte] = static_cast<std::uint8_t>(checksum >> 8 * byte);
    file.resize(kCacheChecksumBytes + size);

    // Removed first, since writing would follow a link out of the folder.
    const std::filesystem::path path = file_of(name);
    std::error_code error;
    std::filesystem::remove(path, error);
    if (error) return;
    make_room(cache_cost(file.size()));
    try {
        make_folder(path_);
        write_file(path, file);
    } catch (const Error&) {
        return;  // The bytes will be made again.
    }
}

void CacheFolder::make_room(std::uint64_t bytes) {
    if (room_ < bytes) {
        // Room for several, so that the folder is not listed for each.
        room_ = std::max(bytes, limit_ / 32);
        std::vector<CachedFile> files = cached_files_in(path_);
        std::ranges::sort(files, std::greater(), &CachedFile::used);
        std::uint64_t total = room_;
        for (const CachedFile& file : files) {
            total += file.cost;
            std::error_code ignored;
            if (total > limit_) std::filesystem::remove(file.path, ignored);
        }
    }
    room_ -= bytes;
}

}  // namespace voxatlas::detail
