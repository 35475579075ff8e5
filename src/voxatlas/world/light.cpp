#include "voxatlas/world/light.hpp"

#include <algorithm>
#include <cassert>
#include <optional>

#include "voxatlas/world/detail/light_kernels.hpp"

namespace voxatlas {
namespace {

using detail::kLightMargin;

const detail::LightKernels& light_kernels(Isa isa) {
    require_supported(isa);
#if defined(__x86_64__)
    if (isa == Isa::avx512) return detail::avx512::kLightKernels;
    if (isa == Isa::avx2) return detail::avx2::kLightKernels;
#endif
    return detail::portable::kLightKernels;
}

void add_shade(const BitSlice& shade, BitSlice& sum) {
    for (int z = 0; z < kChunkSide; ++z) sum[z] |= shade[z];
}

void set_chunk(const Chunk& chunk, int slot, detail::ChunkTier& tier) {
    const BitVolume& no_cells = Chunk::air().opaque()[1];
    tier.opaque[slot] = chunk.opaque()[1].data();
    tier.shade[slot] = chunk.shade().data();
    tier.roofs[slot] = chunk.roofs() != nullptr ? chunk.roofs()->data() : no_cells.data();
    tier.has_open_shade |= tier.shade[slot] != tier.opaque[slot];
    tier.has_roofs |= chunk.roofs() != nullptr;
}

/// `origin` is where the chunk's lowest cell lies in the flood.
void add_lamps(const Chunk& chunk, glm::ivec3 origin, detail::LightFlood& flood) {
    for (const Chunk::LampRow& row : chunk.lamps()) {
        const int layer = origin.y + row.y;
        const int z = origin.z + row.z;
        const detail::WideRow cells =
            origin.x < 0 ? row.cells >> -origin.x : detail::WideRow{row.cells} << origin.x;
        if (cells == 0 || layer < 0 || layer >= flood.height || z < 0 || z >= detail::kWideSide) continue;
        flood.lamps[row.level].push_back({cells, layer, z});
    }
}

}  // namespace

struct LightField::Workspace {
    detail::LightFlood flood;
    detail::ChunkLight chunk;
};

LightField::LightField(Isa isa) : LightField(light_kernels(isa)) {}

LightField::LightField(const detail::LightKernels& kernels)
    : kernels_(kernels),
      work_(std::make_unique<Workspace>()),
      origin_(&work_->chunk.cells[offset_of({1, 1, 1})]),
      uneven_(&work_->chunk.uneven) {}

LightField::~LightField() = default;

void LightField::flood(const Surroundings& surroundings, int first_y, int last_y) {
    const int chunks = last_y - first_y + 1;
    assert(chunks >= 1 && chunks <= kMostChunks);
    first_y_ = first_y;
    detail::LightFlood& flood = work_->flood;
    flood.height = chunks * kChunkSide + 2 * kLightMargin;
    if (std::ssize(flood.layers) < flood.height) flood.layers = std::vector<detail::LightLayer>(flood.height);
    flood.shade_above = {};
    for (std::vector<detail::WideLamps>& lamps : flood.lamps) lamps.clear();
    for (int tier = 0; tier < chunks + 2; ++tier) flood.tiers[tier] = {};

    for (int slot = 0; slot < std::ssize(kColumnsRound); ++slot) {
        const ColumnKey offset = kColumnsRound[slot];
        const ChunkColumn& column = surroundings.column(offset);
        for (int tier = 0; tier < chunks + 2; ++tier) set_chunk(Chunk::air(), slot, flood.tiers[tier]);
        for (auto entry = column.lower_bound(first_y - 1); entry != column.end(); ++entry) {
            const int y = entry->first;
            const Chunk& chunk = *entry->second;
            if (y > last_y + 1) {
                add_shade(chunk.shadow(), flood.shade_above[slot]);
                continue;
            }
            set_chunk(chunk, slot, flood.tiers[y - first_y + 1]);
            add_lamps(chunk, glm::ivec3(offset.x, y - first_y, offset.y) * kChunkSide + kLightMargin, flood);
            if (y <= last_y) continue;
            for (int layer = kLightMargin; layer < kChunkSide; ++layer)
                add_shade(chunk.shade()[layer], flood.shade_above[slot]);
        }
    }
    kernels_.flood(flood);
}

void LightField::select(int chunk_y, BitRow layers) {
    const int lowest = (chunk_y - first_y_) * kChunkSide + kLightMargin - 1;
    assert(lowest >= 0 && lowest + kSide <= work_->flood.height);
    kernels_.read_chunk(&work_->flood.layers[lowest], layers, work_->chunk);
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

Box light_origin_of_edit(const ChunkColumn& column, const Box& cells) {
    if (cells.size() == glm::ivec3(1)) return light_origin_of_edit(column, cells.min);
    return {{cells.min.x, kWholeWorld.min.y, cells.min.z}, cells.max};
}

}  // namespace voxatlas
