#include "voxatlas/world/coarse_column.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "voxatlas/blocks/shape.hpp"

namespace voxatlas {
namespace {

constexpr int kMostShaftsAcross = 4;

// Stairs, slabs and snow are; a fence or a flower would become a boulder.
bool is_bulky(const Block& block) {
    if (block.fill != Fill::shape) return block.fill != Fill::none;
    return block.shape->pass == Pass::opaque &&
           (block.roof || block.shape->cover[index_of(Face::bottom)].all());
}

// The commonest block, if there are blocks in a quarter of the shafts: few enough to keep a thin wall.
BlockId elect(std::span<const std::vector<BlockId>> shafts, std::size_t cell) {
    BlockId winner = kAir;
    std::ptrdiff_t most = 0, filled = 0;
    for (const std::vector<BlockId>& shaft : shafts) {
        const BlockId block = shaft[cell];
        if (block == kAir) continue;
        ++filled;
        if (block == winner) continue;
        const auto votes = std::ranges::count(shafts, block, [&](const auto& other) { return other[cell]; });
        if (votes > most) most = votes, winner = block;
    }
    return 4 * filled >= std::ssize(shafts) ? winner : kAir;
}

}  // namespace

CoarseColumn::CoarseColumn(LodKey key, const BlockTable& blocks, std::function<bool()> go_on)
    : key_(key), blocks_(blocks), go_on_(std::move(go_on)) {}

void CoarseColumn::read_shaft(const ChunkColumn& column, glm::ivec2 place, Shaft& shaft) {
    const int height = 1 << cell_bits(key_.level).y;
    std::optional<int> ground_top, water_top;
    shaft.clear();
    for (const auto& [chunk_y, chunk] : column) {
        for (int bottom = chunk_y * kChunkSide; bottom < (chunk_y + 1) * kChunkSide; bottom += height) {
            int top = bottom + height;
            const auto block_under = [&, &from = *chunk] {
                return from.block(cell_of({place.x, top - 1, place.y}));
            };
            while (top > bottom && !is_bulky(blocks_[block_under()])) --top;
            shaft.push_back(top > bottom ? block_under() : kAir);
            if (top == bottom) continue;
            if (blocks_[shaft.back()].liquid) {
                water_top = top;
                continue;
            }
            // The ground goes to the nearer boundary of a cell. What stands on nothing has to stay.
            if (ground_top == bottom && 2 * (top - bottom) <= height)
                shaft.end()[-2] = std::exchange(shaft.back(), kAir);
            ground_top = top;
        }
    }
    const int spacing = std::max((1 << key_.level) / kMostShaftsAcross, 1);
    if (water_top > ground_top) note_water(*water_top, spacing * spacing);
}

void CoarseColumn::reduce(ColumnKey column, const std::function<ChunkColumn()>& load) {
    const glm::ivec3 bits = cell_bits(key_.level);
    const glm::ivec2 corner = column * kChunkSide, first_cell = corner >> bits.x;
    if (first_cell * (1 << bits.x) != corner || (go_on_ && !go_on_())) return;
    const ChunkColumn chunks = load();

    const int width = std::min(1 << bits.x, kChunkSide), across = std::min(width, kMostShaftsAcross);
    const int spacing = width / across, layers = kChunkSide >> bits.y, count = kChunkSide / width;
    std::vector<Shaft> shafts(static_cast<std::size_t>(across) * across);
    for (int number = 0; number < count * count; ++number) {
        const glm::ivec2 inner(number % count, number / count), place = first_cell + inner;
        for (auto& [chunk_y, old] : chunks_) {
            for (int y = 0; y < kChunkSide; ++y) old[cell_of({place.x, y, place.y})] = kAir;
        }
        for (int i = 0; i < across * across; ++i)
            read_shaft(chunks, inner * width + glm::ivec2(i % across, i / across) * spacing + spacing / 2,
                       shafts[i]);
        std::size_t cell = 0;
        for (const auto& [chunk_y, chunk] : chunks) {
            ChunkCells& out = cells(chunk_y >> bits.y);
            for (int y = chunk_y * layers; y < (chunk_y + 1) * layers; ++y)
                out[cell_of({place.x, y, place.y})] = elect(shafts, cell++);
        }
    }
}

void CoarseColumn::note_water(int y, int area) {
    water_areas_[-y & ((1 << cell_bits(key_.level).y) - 1)] += area;
}

int CoarseColumn::water_drop() const {
    return static_cast<int>(std::ranges::max_element(water_areas_) - water_areas_.begin());
}

ChunkColumn CoarseColumn::chunks() const {
    ChunkColumn column;
    for (const auto& [y, blocks] : chunks_) {
        auto chunk = std::make_shared<const Chunk>(blocks, blocks_, Resolution::coarse);
        if (!chunk->is_air()) column.emplace(y, std::move(chunk));
    }
    return column;
}

}  // namespace voxatlas
