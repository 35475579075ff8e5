#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/sprites/sprite_animation.hpp"

/// What the two versions of the library file have in common.
namespace voxatlas::detail {

// Each follows the version byte.
inline constexpr std::string_view kV1Signature = "Sky Wizard Asset Library";
inline constexpr std::string_view kV2Signature = "voxatlas sprite library";

template <class Integer>
void append_little(Bytes& out, Integer value) {
    for (std::size_t i = 0; i < sizeof(Integer); ++i)
        out.push_back(static_cast<std::uint8_t>(static_cast<std::uint64_t>(value) >> (8 * i)));
}

void append_bytes(Bytes& out, ByteSpan more);

/// XXH3, 64 bits.
[[nodiscard]] std::uint64_t checksum(ByteSpan bytes, std::uint64_t seed = 0);
/// Its low 32 bits.
[[nodiscard]] std::uint32_t short_checksum(ByteSpan bytes, std::uint64_t seed = 0);

/// The caller has checked `size` against the size of the file.
[[nodiscard]] Bytes read_bytes(const File& file, std::uint64_t position, std::size_t size);
/// At most the first `size` bytes.
[[nodiscard]] Bytes read_start(const File& file, std::size_t size);

[[nodiscard]] bool has_library_signature(const File& file);
/// 1 or 2. @throws Error if the file is no library, or is of another version.
[[nodiscard]] int library_version(const File& file);

/// "run.lib: entry 7", which is how a message about one entry starts.
[[nodiscard]] std::string entry_label(const std::filesystem::path& path, std::size_t index);
void require_entry(const std::filesystem::path& path, std::size_t index, std::size_t count);
void require_entry_count(const std::filesystem::path& path, std::uint64_t count);

/// Whether it is finite, and within limits::kCoordinate.
[[nodiscard]] bool is_sound_pivot(glm::vec2 pivot);
void require_sound_pivot(std::string_view label, std::optional<glm::vec2> pivot);

void require_animation(const std::filesystem::path& path, std::size_t number, std::size_t count);
/// @throws Error unless a library of that many entries can hold it.
void require_sound_animation(const std::filesystem::path& path, const SpriteAnimation& animation,
                             std::size_t entries);

/// For a message, which must stay one short line whatever the name holds.
[[nodiscard]] std::string quoted_name(std::string_view name);

/// `what` is a plural, such as "pivots".
[[noreturn]] void fail_in_version_1(const std::filesystem::path& path, std::string_view what);

}  // namespace voxatlas::detail
