#include "voxatlas/sprites/detail/fields.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/limits.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::size_t kIdentityBytes = 1 + std::max(kV1Signature.size(), kV2Signature.size());

bool is_signed_with(ByteSpan start, std::string_view signature) {
    return !start.empty() && as_text(start.subspan(1)).starts_with(signature);
}

}  // namespace

void append_bytes(Bytes& out, ByteSpan more) { out.insert(out.end(), more.begin(), more.end()); }

std::uint64_t checksum(ByteSpan bytes, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

Bytes read_bytes(const File& file, std::uint64_t position, std::size_t size) {
    Bytes bytes(size);
    file.read(position, bytes);
    return bytes;
}

Bytes read_start(const File& file, std::size_t size) {
    return read_bytes(file, 0, std::min<std::uint64_t>(size, file.size()));
}

bool has_library_signature(const File& file) {
    const Bytes start = read_start(file, kIdentityBytes);
    return is_signed_with(start, kV1Signature) || is_signed_with(start, kV2Signature);
}

int library_version(const File& file) {
    const Bytes start = read_start(file, kIdentityBytes);
    const std::string name = file.path().string();
    if (!is_signed_with(start, kV1Signature) && !is_signed_with(start, kV2Signature)) {
        throw Error(fmt::format("{}: is {}not a sprite library", name,
                                start.size() < kIdentityBytes ? "truncated, or " : ""));
    }
    const int version = start[0];
    if (version > 2) {
        throw Error(
            fmt::format("{}: is a version {} library, and versions 1 and 2 can be read; use a newer voxatlas",
                        name, version));
    }
    if (version == 0 || !is_signed_with(start, version == 1 ? kV1Signature : kV2Signature))
        throw Error(fmt::format("{}: damaged: version {} does not go with its signature", name, version));
    return version;
}

std::string entry_label(const std::filesystem::path& path, std::size_t index) {
    return fmt::format("{}: entry {}", path.string(), index);
}

void require_entry(const std::filesystem::path& path, std::size_t index, std::size_t count) {
    if (index >= count)
        throw Error(
            fmt::format("{} does not exist: the library has {} entries", entry_label(path, index), count));
}

void require_entry_count(const std::filesystem::path& path, std::uint64_t count) {
    if (count > limits::kLibraryEntries) {
        throw Error(fmt::format("{}: {} entries are more than the limit of {}; split the library",
                                path.string(), count, limits::kLibraryEntries));
    }
}

}  // namespace voxatlas::detail
