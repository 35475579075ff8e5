#include "voxatlas/saves/detail/saved_chunk.hpp"

#include <fmt/format.h>
#include <xxhash.h>
#include <zstd.h>

#include <array>
#include <new>

#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/core/error.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::size_t kSavedChecksumBytes = 8;
constexpr std::size_t kSavedBoxBytes = 6;  // The low x, y and z, then the high.
constexpr std::size_t kSavedChunkHeaderBytes = kSavedChecksumBytes + kSavedBoxBytes;
constexpr int kSavedZstdLevel = 3;

// Every cell's low byte, then every high byte: those are mostly zero, and pack to nothing.
using NumberPlanes = std::array<std::uint8_t, 2 * kChunkCells>;

// Seeded with the key, so that a chunk in the wrong place fails too.
std::uint64_t checksum_at(ChunkKey key, ByteSpan bytes) {
    std::array<std::uint8_t, 12> place{};  // x, y and z as little-endian 32-bit integers.
    for (int i = 0; i < 12; ++i) place[i] = static_cast<std::uint8_t>(key[i / 4] >> (8 * (i % 4)));
    const ByteSpan covered = bytes.subspan(kSavedChecksumBytes);
    return XXH64(covered.data(), covered.size(), XXH64(place.data(), place.size(), 0));
}

}  // namespace

Bytes encode_saved_chunk(ChunkKey key, const Chunk& chunk, std::span<const std::uint16_t> numbers) {
    NumberPlanes planes;
    glm::ivec3 low(kChunkSide);
    glm::ivec3 high(0);
    for (int cell = 0; cell < kChunkCells; ++cell) {
        const BlockId id = chunk.block(cell);
        planes[cell] = static_cast<std::uint8_t>(numbers[id]);
        planes[kChunkCells + cell] = static_cast<std::uint8_t>(numbers[id] >> 8);
        if (id == kAir) continue;
        low = glm::min(low, position_of(cell));
        high = glm::max(high, position_of(cell) + 1);
    }
    Bytes bytes(kSavedChunkHeaderBytes + ZSTD_compressBound(planes.size()));
    const std::span<std::uint8_t> output = std::span(bytes).subspan(kSavedChunkHeaderBytes);
    const std::size_t size =
        ZSTD_compress(output.data(), output.size(), planes.data(), planes.size(), kSavedZstdLevel);
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();  // There is room for any result.
    bytes.resize(kSavedChunkHeaderBytes + size);
    for (int axis = 0; axis < 3; ++axis) {
        bytes[kSavedChecksumBytes + axis] = static_cast<std::uint8_t>(low[axis]);
        bytes[kSavedChecksumBytes + 3 + axis] = static_cast<std::uint8_t>(high[axis]);
    }
    const std::uint64_t checksum = checksum_at(key, bytes);
    for (std::size_t i = 0; i < kSavedChecksumBytes; ++i)
        bytes[i] = static_cast<std::uint8_t>(checksum >> (8 * i));
    return bytes;
}

std::uint64_t saved_chunk_checksum(ByteSpan bytes, std::string_view file) {
    return ByteReader(bytes, file).little<std::uint64_t>("a chunk's checksum");
}

Box check_saved_chunk(ChunkKey key, ByteSpan bytes, std::string_view file) {
    constexpr Box kKeys{chunk_of(kWholeWorld.min), chunk_of(kWholeWorld.max)};
    ByteReader in(bytes, file);
    const auto checksum = in.little<std::uint64_t>("a chunk's checksum");
    if (!kKeys.contains(key) || checksum != checksum_at(key, bytes)) {
        throw Error(fmt::format("{}: is damaged: the chunk at {}, {}, {} fails its check", file, key.x, key.y,
                                key.z));
    }
    const ByteSpan corners = in.bytes(kSavedBoxBytes, "a chunk's box");
    const Box whole = box_of(key);
    const Box box = intersection(whole, {whole.min + glm::ivec3(corners[0], corners[1], corners[2]),
                                         whole.min + glm::ivec3(corners[3], corners[4], corners[5])});
    return box.empty() ? Box() : box;
}

void decode_saved_chunk(ByteSpan bytes, std::span<const BlockId> ids, std::string_view file,
                        ChunkCells& cells) {
    ByteReader in(bytes, file);
    in.bytes(kSavedChunkHeaderBytes, "a chunk's header");
    const ByteSpan packed = in.bytes(in.remaining(), "a chunk's cells");
    NumberPlanes planes;
    if (ZSTD_decompress(planes.data(), planes.size(), packed.data(), packed.size()) != planes.size())
        throw Error(fmt::format("{}: is damaged: a chunk does not unpack", file));
    for (int cell = 0; cell < kChunkCells; ++cell) {
        const std::size_t number = planes[cell] | planes[kChunkCells + cell] << 8;
        if (number >= ids.size()) {
            throw Error(fmt::format("{}: is damaged: a chunk uses state {}, and only {} are listed", file,
                                    number, ids.size()));
        }
        cells[cell] = ids[number];
    }
}

}  // namespace voxatlas::detail
