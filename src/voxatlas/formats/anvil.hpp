#pragma once

#include <functional>

#include <string_view>

#include "voxatlas/formats/world_file.hpp"

namespace voxatlas {

/// A region file has no signature, so this asks whether its table of chunks makes sense.
/// `start` is its first 8 KiB and a little more.
[[nodiscard]] bool looks_like_region(ByteSpan start, std::uint64_t file_size);

/// One Minecraft region (.mca), as a build. `file` is its path, beside which its oversized chunks lie.
[[nodiscard]] WorldFile read_region(ByteSpan bytes, std::string_view file, const OpenOptions& options);

/// Whether `path` is a Minecraft save's folder, its level.dat or a zip of it. Also true of other games' world
/// folders, which open_minecraft_save() refuses by name.
[[nodiscard]] bool is_minecraft_save(const std::filesystem::path& path);

/// Whether a user who writes `wanted` may mean the dimension that a WorldFile calls `name`.
[[nodiscard]] bool is_dimension(std::string_view wanted, std::string_view name);

/// One dimension of a save, as a source that reads only the chunks asked of it.
[[nodiscard]] WorldFile open_minecraft_save(const std::filesystem::path& path, const OpenOptions& options);

/// Calls `visit` with the stream of each chunk, of that dimension which is opened first, that is in gzip or
/// zlib. Benchmarks compare with the time that these take to unpack. @throws Error if a region is damaged.
void visit_deflated_chunks(const std::filesystem::path& path, const std::function<void(ByteSpan)>& visit);

}  // namespace voxatlas
