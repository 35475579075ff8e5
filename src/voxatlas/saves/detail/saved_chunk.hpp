#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/world/chunk.hpp"

/// One chunk of a saved world. `file` is the name that errors give.
namespace voxatlas::detail {

/// `numbers` holds the file's number for each block id.
[[nodiscard]] Bytes encode_saved_chunk(ChunkKey key, const Chunk& chunk,
                                       std::span<const std::uint16_t> numbers);

/// The checksum that the chunk states.
[[nodiscard]] std::uint64_t saved_chunk_checksum(ByteSpan bytes, std::string_view file);

/// Verifies the checksum and returns the tight box round the blocks, without unpacking them.
Box check_saved_chunk(ChunkKey key, ByteSpan bytes, std::string_view file);

/// `ids` holds the block id for each of the file's numbers.
void decode_saved_chunk(ByteSpan bytes, std::span<const BlockId> ids, std::string_view file,
                        ChunkCells& cells);

}  // namespace voxatlas::detail
