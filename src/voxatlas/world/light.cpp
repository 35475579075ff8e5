// A chunk with half a chunk round it is 64 cells wide, so a row of it is one 64-bit word. The cells lit to
// level k or more are then those of level k + 1, grown by one step: fifteen sweeps of shifts and ORs.

#include "voxatlas/world/light.hpp"

#include <algorithm>
#include <cstring>
#include <optional>
#include <utility>

namespace voxatlas {
namespace {

constexpr int kWideBits = 6;
constexpr int kWideSide = 1 << kWideBits;
using WideRow = std::uint64_t;
using WideLayer = std::array<WideRow, kWideSide>;
using WideVolume = std::array<WideLayer, kWideSide>;  // [y][z], bit x

constexpr int kLightMargin = 16;
constexpr int kFirstKept = kLightMargin - 1;

/// ORs one layer of the chunk at `offset` into the region's, as far as it lies inside.
void add_layer(const BitSlice& layer, glm::ivec2 offset, WideLayer& region) {
    const int first_z = kLightMargin + offset.y * kChunkSide;
    // The western chunk's first cells lie outside the region. The other two start inside it.
    const int cut_off = offset.x < 0 ? kLightMargin : 0;
    const int first_x = offset.x < 0 ? 0 : kLightMargin + offset.x * kChunkSide;
    for (int z = std::max(first_z, 0); z < std::min(first_z + kChunkSide, kWideSide); ++z)
        region[z] |= (WideRow{layer[z - first_z]} >> cut_off) << first_x;
}

/// Each bit of a byte, as the lowest bit of a byte of its own.
constexpr auto kSpreadBits = [] {
    std::array<std::uint64_t, 256> table{};
    for (int byte = 0; byte < 256; ++byte) {
        for (int bit = 0; bit < 8; ++bit)
            table[byte] |= static_cast<std::uint64_t>(byte >> bit & 1) << 8 * bit;
    }
    return table;
}();

}  // namespace

struct LightField::Flood {
    // Plane b holds bit b of each cell's light level.
    using Planes = std::array<std::array<std::array<WideRow, kSide>, kSide>, Light::kLevelBits>;

    void gather(const Surroundings& surroundings, int chunk_y) {
        closed = {};
        roofs = {};
        lit = {};  // Holds the shade until the sun is let in.
        WideLayer shaded{};
        for (std::vector<glm::ivec3>& places : lamps) places.clear();
        for (int slot = 0; slot < 9; ++slot) {
            const glm::ivec2 offset(slot % 3 - 1, slot / 3 - 1);
            const ChunkColumn& column = surroundings.column(offset);
            for (auto chunk = column.lower_bound(chunk_y - 1); chunk != column.end(); ++chunk) {
                if (chunk->first > chunk_y + 1) {
                    add_layer(chunk->second->shadow(), offset, shaded);
                } else {
                    gather_chunk(*chunk->second, {offset.x, chunk->first - chunk_y, offset.y}, shaded);
                }
            }
        }
        for (int y = kWideSide - 1; y >= 0; --y) {
            for (int z = 0; z < kWideSide; ++z) {
                shaded[z] |= lit[y][z];
                lit[y][z] = ~shaded[z];
            }
        }
    }

    void gather_chunk(const Chunk& chunk, glm::ivec3 offset, WideLayer& shaded) {
        const glm::ivec3 origin = offset * kChunkSide + kLightMargin;
        for (int y = std::max(-origin.y, 0); y < kChunkSide; ++y) {
            const bool inside = origin.y + y < kWideSide;
            add_layer(chunk.shade()[y], {offset.x, offset.z}, inside ? lit[origin.y + y] : shaded);
            if (inside) add_layer(chunk.opaque()[1][y], {offset.x, offset.z}, closed[origin.y + y]);
            if (inside && chunk.roofs() != nullptr)
                add_layer((*chunk.roofs())[y], {offset.x, offset.z}, roofs[origin.y + y]);
        }
        for (const Chunk::Lamp source : chunk.lamps()) {
            const glm::ivec3 place = origin + position_of(source.cell);
            if ((place >> kWideBits) == glm::ivec3(0)) lamps[source.level].push_back(place);
        }
    }

    /// Spreads what `lit` holds at full strength, and with `with_lamps`, each lamp from its own level.
    void spread(bool with_lamps, Planes& planes) {
        WideVolume* from = &lit;
        WideVolume* to = &grown;
        for (int level = kFullLight; level > 0; --level) {
            if (level < kFullLight) {
                grow(*from, *to, level - 1);
                std::swap(from, to);
            }
            for (std::size_t i = 0; with_lamps && i < lamps[level].size(); ++i) {
                const glm::ivec3 place = lamps[level][i];
                (*from)[place.y][place.z] |= WideRow{1} << place.x;
            }
            // A cell of level n is in n of the masks, and counting up flips bit b at each multiple of 2^b.
            for (int bit = 0; level % (1 << bit) == 0; ++bit) {
                for (int y = 0; y < kSide; ++y) {
                    for (int z = 0; z < kSide; ++z)
                        planes[bit][y][z] ^= (*from)[kFirstKept + y][kFirstKept + z];
                }
            }
        }
    }

    /// Only cells within `steps_left` of those that are kept can still matter.
    void grow(const WideVolume& from, WideVolume& __restrict to, int steps_left) const {
        const int first = kFirstKept - steps_left;
        const int end = kFirstKept + kSide + steps_left;
        for (int y = first; y < end; ++y) {
            for (int z = first; z < end; ++z) {
                const auto emitted = [&](int dy, int dz) {
                    return from[y + dy][z + dz] & ~roofs[y + dy][z + dz];
                };
                const WideRow near = emitted(0, 0) << 1 | emitted(0, 0) >> 1 | emitted(0, -1) |
                                     emitted(0, 1) | emitted(-1, 0) | emitted(1, 0);
                to[y][z] = from[y][z] | (near & ~closed[y][z]);
            }
        }
    }

    WideVolume closed, roofs, lit, grown;
    std::array<std::vector<glm::ivec3>, kFullLight + 1> lamps;
    Planes sun, lamp;
};

LightField::LightField() : flood_(std::make_unique<Flood>()), cells_(offset_of({0, kSide, 0})) {}

LightField::~LightField() = default;

void LightField::compute(const Surroundings& surroundings, int chunk_y) {
    Flood& flood = *flood_;
    flood.gather(surroundings, chunk_y);
    flood.sun = {};
    flood.lamp = {};
    if (flood.lit[kWideSide - 1] != WideLayer{}) flood.spread(false, flood.sun);
    if (std::ranges::any_of(flood.lamps, [](const auto& places) { return !places.empty(); })) {
        flood.lit = {};
        flood.spread(true, flood.lamp);
    }

    for (int y = 0; y < kSide; ++y) {
        for (int z = 0; z < kSide; ++z) {
            const WideRow closed = flood.closed[kFirstKept + y][kFirstKept + z];
            // bits[b] holds bit b of the packed Light of each cell in the row.
            std::array<WideRow, 8> bits{};
            WideRow all_set = ~WideRow{0};
            for (int bit = 0; bit < 8; ++bit) {
                bits[bit] = bit < Light::kLevelBits ? flood.lamp[bit][y][z]
                                                    : ~flood.sun[bit - Light::kLevelBits][y][z];
                all_set &= bits[bit];
            }
            bits[0] &= ~all_set;  // Or an open cell would read as kClosed.
            for (int x = 0; x < kSide; x += 8) {
                std::uint64_t eight = 0;
                for (int bit = 0; bit < 8; ++bit) {
                    const auto of_eight_cells =
                        static_cast<std::uint8_t>((bits[bit] | closed) >> (kFirstKept + x));
                    eight |= kSpreadBits[of_eight_cells] << bit;
                }
                std::memcpy(&cells_[offset_of({x, y, z})], &eight, sizeof eight);
            }
        }
    }
}

Box light_origin_of_edit(const ChunkColumn& column, glm::ivec3 position) {
    std::optional<int> highest_other;
    for (auto chunk = column.rbegin(); chunk != column.rend() && !highest_other; ++chunk) {
        for (int y = kChunkSide - 1; y >= 0 && !highest_other; --y) {
            const BitRow row = chunk->second->shade()[y][position.z & kLastInChunk];
            const bool shades = ((row >> (position.x & kLastInChunk)) & 1) != 0;
            if (shades && chunk->first * kChunkSide + y != position.y)
                highest_other = chunk->first * kChunkSide + y;
        }
    }
    return {{position.x, std::min(position.y, highest_other.value_or(kWholeWorld.min.y)), position.z},
            position + 1};
}

}  // namespace voxatlas
