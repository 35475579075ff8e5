#include "voxatlas/sprites/detail/fields.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <cmath>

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

std::uint32_t short_checksum(ByteSpan bytes, std::uint64_t seed) {
    return static_cast<std::uint32_t>(checksum(bytes, seed));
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

bool is_sound_pivot(glm::vec2 pivot) {
    constexpr auto kFarthest = static_cast<float>(limits::kCoordinate);
    return std::abs(pivot.x) <= kFarthest && std::abs(pivot.y) <= kFarthest;
}

void require_sound_pivot(std::string_view label, std::optional<glm::vec2> pivot) {
    if (pivot && !is_sound_pivot(*pivot))
        throw Error(fmt::format("{}: cannot have its pivot at {}, {}", label, pivot->x, pivot->y));
}

void require_animation(const std::filesystem::path& path, std::size_t number, std::size_t count) {
    if (number >= count) {
        throw Error(fmt::format("{}: animation {} does not exist: the library has {} animations",
                                path.string(), number, count));
    }
}

void require_sound_animation(const std::filesystem::path& path, const SpriteAnimation& animation,
                             std::size_t entries) {
    if (animation.name.empty() || animation.name.size() > limits::kFrameNameBytes) {
        throw Error(fmt::format("{}: an animation's name must have from 1 to {} bytes, and one has {}",
                                path.string(), limits::kFrameNameBytes, animation.name.size()));
    }
    const auto fail = [&](std::string_view cause) {
        throw Error(fmt::format("{}: animation {}: {}", path.string(), quoted_name(animation.name), cause));
    };
    const std::size_t steps = animation.frames.size();
    if (steps == 0 || steps > limits::kLibraryEntries)
        fail(fmt::format("has {} frames, and must have from 1 to {}", steps, limits::kLibraryEntries));
    if (animation.durations_ms.size() != steps)
        fail(fmt::format("has {} frames and {} durations", steps, animation.durations_ms.size()));
    if (std::ranges::min(animation.durations_ms) == 0) fail("shows a frame for 0 ms");
    if (const std::size_t last = std::ranges::max(animation.frames); last >= entries)
        fail(fmt::format("shows entry {}, and the library has {} entries", last, entries));
}

std::string quoted_name(std::string_view name) {
    constexpr std::size_t kLongestShown = 200;
    std::string shown(name.substr(0, kLongestShown));
    std::ranges::replace_if(
        shown, [](unsigned char letter) { return letter < ' '; }, '?');
    return '"' + shown + '"';
}

void fail_in_version_1(const std::filesystem::path& path, std::string_view what) {
    throw Error(fmt::format("{}: is a version 1 library, which has no {}; convert it to version 2",
                            path.string(), what));
}

}  // namespace voxatlas::detail
