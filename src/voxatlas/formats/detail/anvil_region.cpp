#include "voxatlas/formats/detail/anvil_region.hpp"

#include <fmt/format.h>
#include <lz4.h>
#include <xxhash.h>

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "voxatlas/archive/compression.hpp"
#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {
namespace {

// Packed or unpacked. An ordinary chunk takes a thousandth of this.
constexpr std::uint64_t kMostChunkBytes = 64 << 20;

enum class ChunkPacking { gzip = 1, zlib, none, lz4 };
constexpr int kChunkInOwnFile = 128;

// The block stream of the lz4-java library, which is not LZ4's own frame format.
Bytes unpack_lz4_blocks(ByteSpan packed, std::size_t stated_size, std::string_view name) {
    constexpr int kStored = 1, kCompressed = 2;
    constexpr std::uint32_t kChecksumSeed = 0x9747B28C, kChecksumBits = 0x0FFFFFFF;
    ByteReader in(packed, name);
    Bytes plain;
    while (in.offset() < stated_size) {
        if (in.text(8, "LZ4 signature") != "LZ4Block") in.fail("damaged: an LZ4 block has no signature");
        const int method = in.byte("LZ4 method") >> 4;
        const auto packed_size = in.little<std::uint32_t>("LZ4 packed size");
        const auto size = in.little<std::uint32_t>("LZ4 size");
        const auto checksum = in.little<std::uint32_t>("LZ4 checksum");
        const ByteSpan block = in.bytes(packed_size, "LZ4 block");
        if (size == 0) break;
        if (plain.size() + size > kMostChunkBytes)
            in.fail(fmt::format("unpacks to more than {} bytes", kMostChunkBytes));

        plain.resize(plain.size() + size);
        const std::span<std::uint8_t> into = std::span(plain).last(size);
        if (method == kStored && packed_size == size) {
            std::ranges::copy(block, into.begin());
        } else if (method != kCompressed ||
                   LZ4_decompress_safe(as_text(block).data(), reinterpret_cast<char*>(into.data()),
                                       static_cast<int>(packed_size),
                                       static_cast<int>(size)) != static_cast<int>(size)) {
            in.fail("damaged: an LZ4 block does not unpack");
        }
        if ((XXH32(into.data(), size, kChecksumSeed) & kChecksumBits) != (checksum & kChecksumBits))
            in.fail("damaged: an LZ4 block fails its checksum");
    }
    return plain;
}

// The game stops at the last tag, so it also takes a stream that was never finished.
Bytes inflate_chunk(ByteSpan packed, std::size_t stated_size, std::string_view name) {
    try {
        return decompress(packed, name, kMostChunkBytes);
    } catch (const Error&) {
        return decompress_leniently(packed.first(stated_size), name, kMostChunkBytes).bytes;
    }
}

// Some programs state a size that is a little off. Each packing shows where it ends, so `packed` may run on.
Bytes unpack_chunk(Bytes packed, std::size_t stated_size, int packing, std::string_view name) {
    stated_size = std::min(stated_size, packed.size());
    switch (static_cast<ChunkPacking>(packing)) {
        case ChunkPacking::gzip:
        case ChunkPacking::zlib: return inflate_chunk(packed, stated_size, name);
        case ChunkPacking::none: return packed;
        case ChunkPacking::lz4: return unpack_lz4_blocks(packed, stated_size, name);
    }
    throw Error(fmt::format("{}: damaged, or compressed in an unknown way (type {})", name, packing));
}

RegionEntry read_region_entry(ByteReader& in) {
    const auto packed = in.big<std::uint32_t>("table of chunks");
    return {packed >> 8, packed & 255};
}

}  // namespace

RegionTable read_region_table(ByteSpan header, std::string_view file) {
    ByteReader in(header, file);
    RegionTable table;
    for (RegionEntry& entry : table) entry = read_region_entry(in);
    return table;
}

std::optional<glm::ivec2> region_position(const std::filesystem::path& path) {
    constexpr int kFarthest = limits::kCoordinate / (kRegionSide * 16) - 1;
    const std::string name = path.filename().string();
    const std::vector<std::string_view> parts = split(name, ".");
    if (parts.size() != 4 || parts[0] != "r" || parts[3] != "mca") return std::nullopt;
    const std::optional<int> x = parse_number<int>(parts[1]), z = parse_number<int>(parts[2]);
    if (!x || !z || std::min(*x, *z) < -kFarthest || std::max(*x, *z) > kFarthest) return std::nullopt;
    return glm::ivec2(*x, *z);
}

Region::Region(std::filesystem::path path, std::uint64_t size, ReadAt read_at, ReadBeside read_beside)
    : path_(std::move(path)),
      position_(region_position(path_)),
      size_(size),
      read_at_(std::move(read_at)),
      read_beside_(std::move(read_beside)),
      table_(read_region_table(bytes_at(0, kRegionSectorBytes, path_.string()), path_.string())),
      digest_(XXH64(table_.data(), sizeof table_, 0)) {}

bool Region::is_current(int slot) const {
    std::array<std::uint8_t, 4> entry{};
    try {
        read_at_(slot * entry.size(), entry);
    } catch (const Error&) {
        return false;  // It has been cut short.
    }
    ByteReader in(entry, "");
    return read_region_entry(in) == table_[slot];
}

glm::ivec2 Region::chunk_position(int slot) const {
    return position_.value_or(glm::ivec2(0)) * kRegionSide +
           glm::ivec2(slot % kRegionSide, slot / kRegionSide);
}

std::string Region::name_of(int slot) const {
    return fmt::format("{}: chunk {}, {}", path_.string(), chunk_position(slot).x, chunk_position(slot).y);
}

Bytes Region::bytes_at(std::uint64_t offset, std::uint64_t size, std::string_view name) const {
    if (offset + size > size_) {
        throw Error(fmt::format("{}: truncated or damaged: it ends at byte {} of a file of {}", name,
                                offset + size, size_));
    }
    Bytes bytes(size);
    if (size > 0) read_at_(offset, bytes);
    return bytes;
}

Bytes Region::oversized_chunk(int slot) const {
    if (!position_) {
        throw Error(
            fmt::format("{}: lies in a file of its own, which is found only if the region is named r.X.Z.mca",
                        name_of(slot)));
    }
    const glm::ivec2 chunk = chunk_position(slot);
    return read_beside_(path_.parent_path() / fmt::format("c.{}.{}.mcc", chunk.x, chunk.y), kMostChunkBytes);
}

Bytes Region::read(int slot) const {
    const std::string name = name_of(slot);
    PackedChunk chunk = read_packed(slot, name);
    return unpack_chunk(std::move(chunk.bytes), chunk.stated_size, chunk.packing, name);
}

PackedChunk Region::read_packed(int slot, std::string_view name) const {
    constexpr std::uint64_t kHeadBytes = 5;
    const std::uint64_t offset = table_[slot].sector * kRegionSectorBytes;
    if (offset < kRegionHeaderBytes)
        throw Error(fmt::format("{}: damaged: it lies in the region's header", name));

    const Bytes head = bytes_at(offset, kHeadBytes, name);
    ByteReader in(head, name);
    const auto length = in.big<std::uint32_t>("length");  // Counts the next byte too.
    const int packing = in.byte("compression");
    if (length == 0 || length > kMostChunkBytes)
        throw Error(fmt::format("{}: damaged: its length is {} bytes", name, length));

    if (packing >= kChunkInOwnFile) return {oversized_chunk(slot), SIZE_MAX, packing - kChunkInOwnFile};

    const std::uint64_t start = offset + kHeadBytes;
    const std::uint64_t end_of_sectors = offset + table_[slot].sectors * kRegionSectorBytes;
    const std::uint64_t end = std::min(std::max(start + length - 1, end_of_sectors), size_);
    return {bytes_at(start, end - start, name), length - 1, packing};
}

}  // namespace voxatlas::detail
