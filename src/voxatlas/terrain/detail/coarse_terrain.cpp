#include "voxatlas/terrain/detail/coarse_terrain.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace voxatlas::detail {
namespace {

constexpr int kCoarsePlaces = kChunkSide * kChunkSide;
constexpr int kCoverCells = 3;  // Deep enough for most slopes, which then merge into few quads.
// Past this level a cell is wider than a tree.
constexpr int kLastLevelWithTrees = 2;

/// Positions are in cells, relative to the column.
class CoarseTerrainFiller {
public:
    CoarseTerrainFiller(const TerrainParameters& parameters, CoarseColumn& coarse)
        : parameters_(parameters),
          coarse_(coarse),
          bits_(cell_bits(coarse.key().level)),
          box_(box_of(coarse.key())) {
        for (int i = 0; i < kCoarsePlaces; ++i) {
            const glm::ivec2 corner = glm::ivec2(i % kChunkSide, i / kChunkSide) << bits_.x;
            places_[i] = glm::ivec2(box_.min.x, box_.min.z) + corner + (1 << bits_.x) / 2;
        }
        parameters.landscape.grounds(places_, grounds_);
    }

    // Land stays above the sea and the sea keeps a cell of water, so the coast does not move.
    void fill_ground() {
        const int sea = kSeaLevel >> bits_.y;
        const int cell_area = 1 << (2 * bits_.x);  // In blocks.
        for (int i = 0; i < kCoarsePlaces; ++i) {
            const Ground& ground = grounds_[i];
            const bool flooded = ground.height < kSeaLevel;
            const int top = flooded ? std::min(rounded(ground.height), sea - 1) : rounded(ground.height);
            const BlockId cover = parameters_.layers[static_cast<std::size_t>(ground.cover)].top;
            for (int y = 0; y < std::max(top, sea); ++y) {
                const BlockId solid = y + kCoverCells < top ? parameters_.stone : cover;
                at(i, y) = y >= top ? parameters_.water : solid;
            }
            if (flooded) coarse_.note_water(kSeaLevel, cell_area);
        }
    }

    // The same trees as at full detail. A cell becomes leaves if they fill three eighths of it.
    void build_trees() {
        const int cell_volume = 1 << (bits_.x + bits_.y + bits_.z);
        const int enough = cell_volume * 3 / 8;
        std::vector<std::uint8_t> counts(kCoarsePlaces * (kTerrainHeight >> bits_.y));
        const glm::ivec3 origin(box_.min.x, 0, box_.min.z);
        const std::vector<Trees::Tree> trees = parameters_.trees.reaching(
            parameters_.landscape, {box_.min.x, box_.min.z}, {box_.max.x - 1, box_.max.z - 1});
        for (const Trees::Tree& tree : trees) {
            parameters_.trees.build(tree, [&](glm::ivec3 position, BlockId /*block*/) {
                if (!box_.contains(position) || position.y >= kTerrainHeight) return;
                const glm::ivec3 cell = (position - origin) >> bits_;
                const int place = cell.z * kChunkSide + cell.x;
                if (++counts[cell.y * kCoarsePlaces + place] == enough && at(place, cell.y) == kAir)
                    at(place, cell.y) = tree.blocks.leaves;
            });
        }
        for (const Trees::Tree& tree : trees) {
            if (bits_.x == 1 && box_.contains(tree.root)) add_trunk(tree, (tree.root - origin) >> bits_);
        }
    }

    // A cell gets leaves if the tree site nearest to its middle has a tree, so forests keep their density.
    void fill_canopy() {
        constexpr int kCanopyHeight = 8;
        for (int i = 0; i < kCoarsePlaces; ++i) {
            if (!grounds_[i].fertile()) continue;
            const glm::ivec2 site = parameters_.trees.site_near(places_[i]);
            const int height = grounds_[i].height;
            const std::optional<Trees::Tree> tree =
                parameters_.trees.tree_at(parameters_.landscape, {site.x, height, site.y});
            if (!tree || tree->kind == Trees::Kind::bush || tree->kind == Trees::Kind::boulder) continue;
            for (int y = rounded(height); y < rounded(height + kCanopyHeight); ++y)
                at(i, y) = tree->blocks.leaves;
        }
    }

private:
    // A trunk is too thin to fill a cell, but without it the leaves of a near tree would float.
    void add_trunk(const Trees::Tree& tree, glm::ivec3 root) {
        constexpr int kTallestTrunk = 4;
        const int place = root.z * kChunkSide + root.x;
        const int ground = rounded(grounds_[place].height);
        int leaves = ground;
        while (leaves <= ground + kTallestTrunk && at(place, leaves) == kAir) ++leaves;
        if (leaves > ground + kTallestTrunk) return;
        for (int y = ground; y < leaves; ++y) at(place, y) = tree.blocks.trunk;
    }

    // From blocks to cells, rounded as CoarseColumn does.
    [[nodiscard]] int rounded(int height) const { return (height + (1 << bits_.y) / 2 - 1) >> bits_.y; }

    BlockId& at(int place, int y) {
        ChunkCells*& cells = chunks_[y / kChunkSide];
        if (cells == nullptr) cells = &coarse_.cells(y / kChunkSide);
        return (*cells)[cell_of({place % kChunkSide, y, place / kChunkSide})];
    }

    const TerrainParameters& parameters_;
    CoarseColumn& coarse_;
    glm::ivec3 bits_;
    Box box_;
    std::array<glm::ivec2, kCoarsePlaces> places_{};
    std::array<Ground, kCoarsePlaces> grounds_{};
    std::array<ChunkCells*, kTerrainHeight / kChunkSide> chunks_{};
};

}  // namespace

void fill_coarse_terrain(const TerrainParameters& parameters, CoarseColumn& coarse) {
    CoarseTerrainFiller filler(parameters, coarse);
    filler.fill_ground();
    if (coarse.key().level <= kLastLevelWithTrees) {
        filler.build_trees();
    } else {
        filler.fill_canopy();
    }
}

}  // namespace voxatlas::detail
