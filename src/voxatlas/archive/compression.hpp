#pragma once

#include <string>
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

struct Unpacked {
    Bytes bytes;
    std::string warning;  ///< Names the file and its flaw. Empty if the stream is sound.
};

/// The same, but also takes a stream that was never finished, or whose gzip trailer has the wrong length.
/// The bytes may then be too few: use it only for a format that shows whether all its data is there.
[[nodiscard]] Unpacked decompress_leniently(ByteSpan bytes, std::string_view file,
                                            std::uint64_t limit = limits::kUnpackedBytes);

/// As much of the first `size` bytes as the start of a stream gives. Never throws.
[[nodiscard]] Bytes decompress_start(ByteSpan bytes, std::size_t size);

enum class Wrapper { gzip, zlib };

[[nodiscard]] Bytes compress(ByteSpan bytes, Wrapper wrapper);

}  // namespace voxatlas
