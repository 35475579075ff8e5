#include "voxatlas/world/build.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "voxatlas/core/error.hpp"

namespace voxatlas {

Build::Build(std::string name, const BlockTableOptions& options) : name_(std::move(name)), blocks_(options) {}

BlockId Build::intern(std::string_view state) {
    try {
        return blocks_.intern(state);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", name_, error.what()));
    }
}

void Build::grow_to(glm::ivec3 position) {
    if (!kWholeWorld.contains(position)) {
        throw Error(fmt::format("{}: a block lies more than {} from the origin", name_, limits::kCoordinate));
    }
    box_ = enclosure(box_, {position, position + 1});
    const glm::ivec3 size = box_.size();
    // finish() moves it to the origin, and its far end must still be in the world.
    if (!kWholeWorld.contains(size - 1)) {
        throw Error(fmt::format("{}: the build spans at least {}x{}x{} cells, and the limit is {} a side",
                                name_, size.x, size.y, size.z, limits::kCoordinate));
    }
    if (box_.cells() > static_cast<double>(limits::kBuildCells)) {
        throw Error(fmt::format("{}: the build spans at least {}x{}x{} cells, and the limit is {} in all",
                                name_, size.x, size.y, size.z, limits::kBuildCells));
    }
}

void Build::open_brick(glm::ivec3 key) {
    if (bricks_.size() * sizeof(Brick) > limits::kUnpackedBytes) {
        throw Error(fmt::format("{}: unpacks to more than {} bytes", name_, limits::kUnpackedBytes));
    }
    last_key_ = key;
    last_brick_ = &bricks_[key];
}

BlockId Build::get(glm::ivec3 position) const {
    const auto found = bricks_.find(position >> kBrickBits);
    return found == bricks_.end() ? kAir : found->second[brick_cell(position)];
}

void Build::set_block_entity(BlockEntity entity) {
    const glm::ivec3 position = entity.position;
    unmoved_block_entities_.insert_or_assign(position, std::move(entity));
}

void Build::move_block_entities() {
    for (auto& [position, entity] : unmoved_block_entities_) {
        if (get(position) == kAir) continue;
        entity.position = position - box_.min;
        block_entities_[column_of(position - box_.min)].push_back(std::move(entity));
    }
    unmoved_block_entities_.clear();
}

void Build::set_biome(glm::ivec2 cell, BiomeId biome) {
    if (biome != kNoBiome) unmoved_biomes_[cell >> (kChunkBits - kBiomeCellBits)][biome_index(cell)] = biome;
}

BiomeCells Build::biomes_of(ColumnKey key) const {
    BiomeCells biomes{};
    if (unmoved_biomes_.empty()) return biomes;
    // The move is rounded to whole cells.
    const glm::ivec2 first =
        key * kBiomeCellsAcross + ((glm::ivec2(box_.min.x, box_.min.z) + 1) >> kBiomeCellBits);
    for (int index = 0; index < std::ssize(biomes); ++index) {
        const glm::ivec2 cell = first + glm::ivec2(index % kBiomeCellsAcross, index / kBiomeCellsAcross);
        const auto found = unmoved_biomes_.find(cell >> (kChunkBits - kBiomeCellBits));
        if (found != unmoved_biomes_.end()) biomes[index] = found->second[biome_index(cell)];
    }
    return biomes;
}

void Build::finish() {
    move_block_entities();
    for (const auto& [key, brick] : bricks_) {
        const Box part = intersection({key * kBrickSide, (key + 1) * kBrickSide}, box_);
        const ChunkKey first = chunk_of(part.min - box_.min), last = chunk_of(part.max - 1 - box_.min);
        for (const int x : {first.x, last.x}) {
            for (const int z : {first.z, last.z}) {
                std::vector<int>& heights = chunk_heights_[{x, z}];
                heights.insert(heights.end(), {first.y, last.y});
            }
        }
    }
    for (auto& [key, heights] : chunk_heights_) {
        std::ranges::sort(heights);
        heights = std::vector(heights.begin(), std::unique(heights.begin(), heights.end()));
    }
}

void Build::copy_chunk(ChunkKey key, ChunkCells& cells) const {
    cells.fill(kAir);
    const Box area{box_of(key).min + box_.min, box_of(key).max + box_.min};
    const auto copy_brick = [&](glm::ivec3 brick_key) {
        const auto found = bricks_.find(brick_key);
        if (found == bricks_.end()) return;
        const Box part = intersection({brick_key * kBrickSide, (brick_key + 1) * kBrickSide}, area);
        for (int z = part.min.z; z < part.max.z; ++z) {
            for (int y = part.min.y; y < part.max.y; ++y) {
                const glm::ivec3 start(part.min.x, y, z);
                std::copy_n(&found->second[brick_cell(start)], part.max.x - part.min.x,
                            &cells[cell_of(start - area.min)]);
            }
        }
    };
    const glm::ivec3 first = area.min >> kBrickBits, last = (area.max - 1) >> kBrickBits;
    for (int z = first.z; z <= last.z; ++z) {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) copy_brick({x, y, z});
        }
    }
}

ChunkColumn Build::load(ColumnKey key) const {
    ChunkColumn column;
    const auto found = chunk_heights_.find(key);
    if (found == chunk_heights_.end()) return column;
    column.biomes = biomes_of(key);
    ChunkCells cells;
    for (const int y : found->second) {
        copy_chunk({key.x, y, key.y}, cells);
        auto chunk = std::make_shared<const Chunk>(cells, blocks_);
        if (!chunk->is_air()) column.emplace(y, std::move(chunk));
    }
    return column;
}

std::vector<BlockEntity> Build::block_entities(ColumnKey key) const {
    const auto found = block_entities_.find(key);
    return found == block_entities_.end() ? std::vector<BlockEntity>() : found->second;
}

std::vector<ColumnKey> Build::columns_in(const Box& area) const {
    std::vector<ColumnKey> keys;
    for (const auto& [key, heights] : chunk_heights_) {
        if (!intersection(box_of(key), area).empty()) keys.push_back(key);
    }
    std::ranges::sort(keys, {}, [](ColumnKey key) { return std::pair(key.y, key.x); });
    return keys;
}

}  // namespace voxatlas
