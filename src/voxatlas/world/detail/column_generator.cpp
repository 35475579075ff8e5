#include "voxatlas/world/detail/column_generator.hpp"

#include <algorithm>
#include <memory>

namespace voxatlas::detail {
namespace {

constexpr int kCaveStep = 4;  // Cave noise is sampled this far apart, and interpolated.
constexpr int kLavaLevel = 11;
constexpr int kSoilDepth = 3;

/// Works in coordinates relative to the column.
class ColumnGenerator {
public:
    ColumnGenerator(const TerrainRecipe& recipe, ColumnDraft& draft) : recipe_(recipe), draft_(draft) {}

    void lay_ground();
    void place_ores();
    void carve_caves();

private:
    void carve_cell(glm::ivec3 low, const std::array<glm::vec3, 8>& corners);

    const TerrainRecipe& recipe_;
    ColumnDraft& draft_;
};

void ColumnGenerator::lay_ground() {
    for (int z = 0; z < kChunkSide; ++z) {
        // Whole rows of stone are far quicker than one cell after another.
        int solid = kTerrainHeight;
        for (int x = 0; x < kChunkSide; ++x) solid = std::min(solid, draft_.ground(x, z).height - kSoilDepth);
        for (int y = 0; y < solid; ++y)
            std::fill_n(&draft_.at({0, y, z}), kChunkSide, y == 0 ? recipe_.bedrock : recipe_.stone);

        for (int x = 0; x < kChunkSide; ++x) {
            const Ground& ground = draft_.ground(x, z);
            const TerrainRecipe::Layers& layers = recipe_.layers[static_cast<std::size_t>(ground.cover)];
            for (int y = solid; y < std::max(ground.height, kSeaLevel); ++y) {
                const int depth = ground.height - 1 - y;
                draft_.at({x, y, z}) = depth < 0            ? recipe_.water
                                       : depth == 0         ? layers.top
                                       : depth < kSoilDepth ? layers.soil
                                                            : recipe_.stone;
            }
        }
    }
}

void ColumnGenerator::place_ores() {
    int serial = 0;
    for (const TerrainRecipe::Ore& ore : recipe_.ores) {
        const int below = std::min(ore.below, draft_.top());
        for (int vein = 0; vein < ore.veins * below / kChunkSide; ++vein) {
            const auto roll = [&] {
                return recipe_.ore_places.hash({draft_.origin().x, serial++, draft_.origin().y});
            };
            const std::uint32_t start = roll();
            glm::ivec3 position(start & 31, (start >> 10) % below, start >> 5 & 31);
            for (int step = 0; step < ore.size; ++step) {
                if (draft_.at(position) == recipe_.stone) draft_.at(position) = ore.block;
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
        if (position.y < 2 || position.y >= draft_.ground(position.x, position.z).cave_ceiling) continue;
        const glm::vec3 t = glm::vec3(inner) / float{kCaveStep};
        const auto edge = [&](int first) { return glm::mix(corners[first], corners[first + 1], t.x); };
        const glm::vec3 field =
            glm::mix(glm::mix(edge(0), edge(2), t.y), glm::mix(edge(4), edge(6), t.y), t.z);
        if (field.x * field.x + field.y * field.y < kTunnelRadius * kTunnelRadius || field.z > kCavernLevel) {
            draft_.at(position) = position.y < kLavaLevel ? recipe_.lava : kAir;
        }
    }
}

void ColumnGenerator::carve_caves() {
    constexpr int kSamples = kChunkSide / kCaveStep + 1;
    using Layer = std::array<std::array<glm::vec3, kSamples>, kSamples>;
    const auto sample = [&](int y) {
        std::array<glm::ivec3, std::size_t{kSamples} * kSamples> places;
        for (int z = 0; z < kSamples; ++z) {
            // Stretching y makes tunnels run more across than down.
            for (int x = 0; x < kSamples; ++x)
                places[z * kSamples + x] = draft_.in_world({x * kCaveStep, y * 3 / 2, z * kCaveStep});
        }
        const float cavern_depth = ramp(52, 30, static_cast<float>(y));
        std::array<float, places.size()> a, b, cavern{};
        recipe_.tunnels_a.at(places, 6, a);
        recipe_.tunnels_b.at(places, 6, b);
        if (cavern_depth > 0) recipe_.caverns.at(places, 5, cavern);
        Layer layer;
        for (std::size_t i = 0; i < places.size(); ++i)
            layer[i / kSamples][i % kSamples] = {a[i], b[i], cavern_depth * cavern[i]};
        return layer;
    };
    Layer below = sample(0);
    for (int y = 0; y < draft_.top(); y += kCaveStep) {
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

}  // namespace

TerrainRecipe::TerrainRecipe(std::uint64_t seed, BlockTable& blocks)
    : landscape(seed),
      tunnels_a(seed, 10),
      tunnels_b(seed, 11),
      caverns(seed, 12),
      ore_places(seed, 13),
      trees(seed, blocks),
      plants(seed, blocks) {
    const auto id = [&](const char* name) { return vanilla_block(blocks, name); };
    bedrock = id("bedrock"), stone = id("stone"), water = id("water"), lava = id("lava");
    const auto cover = [&](Cover kind, const char* top, const char* soil) {
        layers[static_cast<std::size_t>(kind)] = {id(top), id(soil)};
    };
    cover(Cover::grass, "grass_block", "dirt");
    cover(Cover::moss, "moss_block", "moss_block");
    cover(Cover::sand, "sand", "sandstone");
    cover(Cover::gravel, "gravel", "gravel");
    cover(Cover::clay, "clay", "clay");
    cover(Cover::stone, "stone", "stone");
    cover(Cover::andesite, "andesite", "stone");
    cover(Cover::snow, "snow_block", "snow_block");
    ores = {{{id("coal_ore"), 160, 14, 12},
             {id("iron_ore"), 96, 10, 7},
             {id("gold_ore"), 40, 4, 6},
             {id("lapis_ore"), 36, 3, 5},
             {id("redstone_ore"), 24, 8, 6},
             {id("diamond_ore"), 20, 4, 4}}};
}

ChunkColumn generate_column(const TerrainRecipe& recipe, const BlockTable& blocks, ColumnKey key) {
    ColumnDraft draft(recipe.landscape, key);
    ColumnGenerator generator(recipe, draft);
    generator.lay_ground();
    generator.place_ores();
    generator.carve_caves();
    recipe.trees.grow(recipe.landscape, draft);
    recipe.plants.grow(recipe.landscape, draft);

    ChunkColumn column;
    int y = 0;
    for (const ChunkCells& cells : draft.chunks()) {
        auto chunk = std::make_shared<const Chunk>(cells, blocks);
        if (!chunk->is_air()) column.emplace(y, std::move(chunk));
        ++y;
    }
    return column;
}

}  // namespace voxatlas::detail
