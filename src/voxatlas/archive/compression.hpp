#pragma once

#include <string_view>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/core/limits.hpp"

namespace voxatlas {

/// Whether the bytes start as a gzip or a zlib stream does.
[[nodiscard]] bool is_compressed(ByteSpan bytes);

/// Unpacks a gzip or zlib stream. `file` is the name that errors give.
/// @throws Error if it is cut off, fails its checksum or unpacks to more than `limit`.
[[nodiscard]] Bytes decompress(ByteSpan bytes, std::string_view file,
                               std::uint64_t limit = limits::kUnpackedBytes);

/// As much of the first `size` bytes as the start of a stream gives. Never throws.
[[nodiscard]] Bytes decompress_start(ByteSpan bytes, std::size_t size);

enum class Wrapper { gzip, zlib };

[[nodiscard]] Bytes compress(ByteSpan bytes, Wrapper wrapper);

}  // namespace voxatlas
