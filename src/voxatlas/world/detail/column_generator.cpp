#include "voxatlas/world/detail/column_generator.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string>

namespace voxatlas::detail {
namespace {

constexpr int kCrownRadius = 3;
constexpr int kTallestTree = 14;
constexpr int kTreeSpacing = 5;
constexpr int kMargin = kCrownRadius + 1;  // Trees beside the column reach into it, and need their slope.
constexpr int kCaveStep = 4;               // Cave noise is sampled this far apart, and interpolated.
constexpr int kLavaLevel = 11;
constexpr int kSnowLine = 122;
constexpr int kConiferLine = 88;

/// The ground at one x and z.
struct Ground {
    int height;
    BlockId cover, soil;
    int soil_depth;
    int cave_ceiling;
};

/// Works in coordinates relative to the column.
class ColumnGenerator {
public:
    ColumnGenerator(const TerrainRecipe& recipe, ColumnKey key) : recipe_(recipe), origin_(key * kChunkSide) {
        for (int z = -kMargin; z < kChunkSide + kMargin; ++z) {
            for (int x = -kMargin; x < kChunkSide + kMargin; ++x) {
                heights_[z + kMargin][x + kMargin] = recipe.landscape.height(origin_ + glm::ivec2(x, z));
                top_ = std::max(top_, height(x, z));
            }
        }
        chunks_.resize((top_ + kTallestTree) / kChunkSide + 1);
        lay_ground();
        place_ores();
        carve_caves();
        plant_trees();
    }

    [[nodiscard]] const std::vector<ChunkCells>& chunks() const { return chunks_; }

private:
    [[nodiscard]] int height(int x, int z) const { return heights_[z + kMargin][x + kMargin]; }
    BlockId& at(glm::ivec3 position) { return chunks_[position.y >> 5][cell_of(position)]; }
    [[nodiscard]] glm::ivec3 in_world(glm::ivec3 position) const {
        return position + glm::ivec3(origin_.x, 0, origin_.y);
    }

    [[nodiscard]] Ground ground_at(int x, int z) const;
    void lay_ground();
    void place_ores();
    void carve_caves();
    void carve_cell(glm::ivec3 low, const std::array<glm::vec3, 8>& corners);
    void plant_trees();
    void plant(glm::ivec3 root, const TreeKind& kind, std::uint32_t chance);

    const TerrainRecipe& recipe_;
    glm::ivec2 origin_;
    std::array<std::array<int, kChunkSide + 2 * kMargin>, kChunkSide + 2 * kMargin> heights_{};
    std::array<std::array<int, kChunkSide>, kChunkSide> cave_ceilings_{};
    int top_ = kSeaLevel;
    std::vector<ChunkCells> chunks_;
};

Ground ColumnGenerator::ground_at(int x, int z) const {
    const TerrainRecipe& r = recipe_;
    const glm::ivec2 place = origin_ + glm::ivec2(x, z);
    const int here = height(x, z);
    const auto [lowest, highest] =
        std::minmax({height(x - 1, z), height(x + 1, z), height(x, z - 1), height(x, z + 1)});
    const float patch = r.landscape.patchiness(place);
    const float altitude = static_cast<float>(here) + 9 * patch;
    const float steepness = static_cast<float>(highest - lowest) + 0.8F * patch;

    // Caves keep well clear of the water, which would stand in them as a wall.
    const bool open = lowest > kSeaLevel + 2 && r.landscape.has_cave_mouths(place);
    const int ceiling = open ? here : std::min(here, lowest) - 5;
    const auto ground = [&](BlockId cover, BlockId soil, int depth) {
        return Ground{here, cover, soil, depth, ceiling};
    };

    if (here < kSeaLevel - 7)
        return patch > 0.45F   ? ground(r.clay, r.clay, 2)
               : patch < -0.2F ? ground(r.gravel, r.gravel, 2)
                               : ground(r.sand, r.sand, 2);
    if (here <= kSeaLevel + (patch > -0.3F ? 1 : 0)) return ground(r.sand, r.sandstone, 4);
    if (altitude > kSnowLine)
        return steepness > 5.5F ? ground(r.stone, r.stone, 1) : ground(r.snow, r.snow, 2);
    if (steepness > (altitude > kConiferLine + 16 ? 2.6F : 3.8F)) return ground(r.stone, r.stone, 1);
    return ground(altitude > kSnowLine - 12 ? r.snowy_grass : r.grass, r.dirt, 3);
}

void ColumnGenerator::lay_ground() {
    for (int z = 0; z < kChunkSide; ++z) {
        // Whole rows of stone are far quicker than one cell after another.
        const auto* row = &heights_[z + kMargin][kMargin];
        const int solid = *std::min_element(row, row + kChunkSide) - 4;
        for (int y = 0; y < solid; ++y)
            std::fill_n(&at({0, y, z}), kChunkSide, y == 0 ? recipe_.bedrock : recipe_.stone);

        for (int x = 0; x < kChunkSide; ++x) {
            const Ground ground = ground_at(x, z);
            cave_ceilings_[z][x] = ground.cave_ceiling;
            for (int y = solid; y < std::max(ground.height, kSeaLevel); ++y) {
                const int depth = ground.height - 1 - y;
                at({x, y, z}) = depth < 0                   ? recipe_.water
                                : depth == 0                ? ground.cover
                                : depth < ground.soil_depth ? ground.soil
                                                            : recipe_.stone;
            }
        }
    }
}

void ColumnGenerator::place_ores() {
    int serial = 0;
    for (const TerrainRecipe::Ore& ore : recipe_.ores) {
        const int below = std::min(ore.below, top_);
        for (int vein = 0; vein < ore.veins * below / kChunkSide; ++vein) {
            const auto roll = [&] { return recipe_.ore_places.hash({origin_.x, serial++, origin_.y}); };
            const std::uint32_t start = roll();
            glm::ivec3 position(start & 31, (start >> 10) % below, start >> 5 & 31);
            for (int step = 0; step < ore.size; ++step) {
                if (at(position) == recipe_.stone) at(position) = ore.block;
                const std::uint32_t turn = roll();
                position[static_cast<int>(turn % 3)] += turn >> 31 != 0 ? 1 : -1;
                position = glm::clamp(position, {0, 1, 0}, {31, below, 31});
            }
        }
    }
}

// A tunnel runs where the first two fields are both near 0; a cavern is where the third is high.
constexpr float kTunnelRadius = 0.085F, kCavernLevel = 0.62F;

void ColumnGenerator::carve_cell(glm::ivec3 low, const std::array<glm::vec3, 8>& corners) {
    glm::vec3 least = corners[0], most = corners[0];
    for (const glm::vec3& corner : corners) least = glm::min(least, corner), most = glm::max(most, corner);
    const bool near_tunnel =
        std::max(least.x, least.y) < kTunnelRadius && std::min(most.x, most.y) > -kTunnelRadius;
    if (!near_tunnel && most.z <= kCavernLevel) return;

    for (int i = 0; i < kCaveStep * kCaveStep * kCaveStep; ++i) {
        const glm::ivec3 inner(i % kCaveStep, i / kCaveStep % kCaveStep, i / kCaveStep / kCaveStep),
            position = low + inner;
        if (position.y < 2 || position.y >= cave_ceilings_[position.z][position.x]) continue;
        const glm::vec3 t = glm::vec3(inner) / float{kCaveStep};
        const auto edge = [&](int first) { return glm::mix(corners[first], corners[first + 1], t.x); };
        const glm::vec3 field =
            glm::mix(glm::mix(edge(0), edge(2), t.y), glm::mix(edge(4), edge(6), t.y), t.z);
        if (field.x * field.x + field.y * field.y < kTunnelRadius * kTunnelRadius || field.z > kCavernLevel) {
            at(position) = position.y < kLavaLevel ? recipe_.lava : kAir;
        }
    }
}

void ColumnGenerator::carve_caves() {
    constexpr int kSamples = kChunkSide / kCaveStep + 1;
    using Layer = std::array<std::array<glm::vec3, kSamples>, kSamples>;
    const auto sample = [&](int y) {
        Layer layer;
        const float cavern_depth = ramp(52, 30, static_cast<float>(y));
        for (int z = 0; z < kSamples; ++z) {
            for (int x = 0; x < kSamples; ++x) {
                // Stretching y makes tunnels run more across than down.
                const glm::ivec3 place = in_world({x * kCaveStep, y * 3 / 2, z * kCaveStep});
                layer[z][x] = {recipe_.tunnels_a.at(place, 6), recipe_.tunnels_b.at(place, 6),
                               cavern_depth > 0 ? cavern_depth * recipe_.caverns.at(place, 5) : 0};
            }
        }
        return layer;
    };
    Layer below = sample(0);
    for (int y = 0; y < top_; y += kCaveStep) {
        const Layer above = sample(y + kCaveStep);
        for (int z = 0; z + 1 < kSamples; ++z) {
            for (int x = 0; x + 1 < kSamples; ++x) {
                carve_cell({x * kCaveStep, y, z * kCaveStep},
                           {below[z][x], below[z][x + 1], above[z][x], above[z][x + 1], below[z + 1][x],
                            below[z + 1][x + 1], above[z + 1][x], above[z + 1][x + 1]});
            }
        }
        below = above;
    }
}

// Each square of the tree grid holds at most one tree, so a column finds its neighbours' trees alone.
void ColumnGenerator::plant_trees() {
    const Landscape& land = recipe_.landscape;
    for (int z = -kCrownRadius; z < kChunkSide + kCrownRadius; ++z) {
        for (int x = -kCrownRadius; x < kChunkSide + kCrownRadius; ++x) {
            const glm::ivec2 place = origin_ + glm::ivec2(x, z), from_edge = place + 2 * limits::kCoordinate;
            const glm::ivec2 square = from_edge / kTreeSpacing;
            const std::uint32_t chance = recipe_.tree_places.hash({square.x, 0, square.y});
            if (from_edge % kTreeSpacing != glm::ivec2(chance & 3, chance >> 2 & 3)) continue;
            if (static_cast<float>(chance >> 4 & 255) > 2 + 170 * land.woodedness(place)) continue;

            const Ground ground = ground_at(x, z);
            if (ground.soil != recipe_.dirt || land.has_cave_mouths(place)) continue;
            const bool high = ground.height + static_cast<int>(chance >> 12 & 15) > kConiferLine + 8;
            const bool pale = (chance >> 16 & 7) < (land.has_birches(place) ? 6U : 1U);
            plant({x, ground.height, z},
                  high   ? recipe_.spruce
                  : pale ? recipe_.birch
                         : recipe_.oak,
                  chance >> 20);
        }
    }
}

void ColumnGenerator::plant(glm::ivec3 root, const TreeKind& kind, std::uint32_t chance) {
    const int trunk = kind.shortest_trunk + static_cast<int>(chance % 3);
    const bool broad = trunk > kind.shortest_trunk + 1;
    // The square of the crown's radius, `down` blocks below its tip.
    const auto reach = [&](int down) {
        constexpr std::array kConifer{0, 0, 1, 2, 1, 5, 2, 8, 4, 10};
        constexpr std::array kRound{1, 4, 6, 5};
        constexpr std::array kBroad{2, 6, 10, 10, 5};
        if (kind.conifer) return down < trunk ? kConifer[down] : -1;
        return broad ? (down < 5 ? kBroad[down] : -1) : (down < 4 ? kRound[down] : -1);
    };
    for (int y = 0; y <= trunk + 1; ++y) {
        for (int dz = -kCrownRadius; dz <= kCrownRadius; ++dz) {
            for (int dx = -kCrownRadius; dx <= kCrownRadius; ++dx) {
                const glm::ivec3 position = root + glm::ivec3(dx, y, dz);
                if (position.x >> 5 != 0 || position.z >> 5 != 0) continue;
                const int distance = dx * dx + dz * dz, slack = reach(trunk + 1 - y) - distance;
                const bool ragged = !kind.conifer && slack < 2 && distance > 1 &&
                                    recipe_.tree_places.hash(in_world(position)) % 4 == 0;
                if (distance == 0 && y < trunk) {
                    at(position) = kind.log;
                } else if (slack >= 0 && !ragged && at(position) == kAir) {
                    at(position) = kind.leaves;
                }
            }
        }
    }
}

}  // namespace

TerrainRecipe::TerrainRecipe(std::uint64_t seed, BlockTable& blocks)
    : landscape(seed),
      tunnels_a(seed, 10),
      tunnels_b(seed, 11),
      caverns(seed, 12),
      ore_places(seed, 13),
      tree_places(seed, 14) {
    const auto id = [&](const std::string& name) { return blocks.intern("minecraft:" + name); };
    bedrock = id("bedrock"), stone = id("stone"), dirt = id("dirt"), grass = id("grass_block");
    snowy_grass = id("grass_block[snowy=true]"), sand = id("sand"), sandstone = id("sandstone"),
    gravel = id("gravel");
    clay = id("clay"), snow = id("snow_block"), water = id("water"), lava = id("lava");
    oak = {id("oak_log"), id("oak_leaves"), 4, false};
    birch = {id("birch_log"), id("birch_leaves"), 5, false};
    spruce = {id("spruce_log"), id("spruce_leaves"), 7, true};
    ores = {{{id("coal_ore"), 160, 14, 12},
             {id("iron_ore"), 96, 10, 7},
             {id("gold_ore"), 40, 4, 6},
             {id("lapis_ore"), 36, 3, 5},
             {id("redstone_ore"), 24, 8, 6},
             {id("diamond_ore"), 20, 4, 4}}};
}

ChunkColumn generate_column(const TerrainRecipe& recipe, const BlockTable& blocks, ColumnKey key) {
    const ColumnGenerator generator(recipe, key);
    ChunkColumn column;
    int y = 0;
    for (const ChunkCells& cells : generator.chunks()) {
        auto chunk = std::make_shared<const Chunk>(cells, blocks);
        if (!chunk->is_air()) column.emplace(y, std::move(chunk));
        ++y;
    }
    return column;
}

}  // namespace voxatlas::detail
