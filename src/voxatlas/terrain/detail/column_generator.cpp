#include "voxatlas/terrain/detail/column_generator.hpp"

#include <algorithm>
#include <cstring>
#include <memory>

namespace voxatlas::detail {
namespace {

constexpr int kCaveStep = 4;  // Cave noise is sampled this far apart, and interpolated.
constexpr int kLavaLevel = 11;
constexpr int kSoilDepth = 3;

// The kCaveStep cells of a line along x.
using CaveLine = float __attribute__((vector_size(kCaveStep * sizeof(float))));
using CaveFlags = std::int32_t __attribute__((vector_size(kCaveStep * sizeof(std::int32_t))));
using CaveBlocks = BlockId __attribute__((vector_size(kCaveStep * sizeof(BlockId))));

constexpr int kCaveSamples = kChunkSide / kCaveStep + 1;

/// The three fields at one y, by z and then x.
using CaveLayer = std::array<std::array<float, std::size_t{kCaveSamples} * kCaveSamples>, 3>;

/// Works in coordinates relative to the column.
class ColumnGenerator {
public:
    ColumnGenerator(const TerrainParameters& parameters, ColumnBuffer& buffer)
        : parameters_(parameters), buffer_(buffer) {}

    void fill_ground();
    void place_ores();
    void carve_caves();

private:
    [[nodiscard]] CaveLayer sample_caves(int y) const;
    void carve_cell(glm::ivec3 low, const CaveLayer& below, const CaveLayer& above);

    const TerrainParameters& parameters_;
    ColumnBuffer& buffer_;
    std::array<std::array<std::int32_t, kChunkSide>, kChunkSide> cave_ceilings_{};
};

void ColumnGenerator::fill_ground() {
    const BlockId stone = parameters_.stone;
    for (int z = 0; z < kChunkSide; ++z) {
        // Arrays of one width, so that a row of cells is a few vector operations.
        std::array<std::int16_t, kChunkSide> heights;
        std::array<BlockId, kChunkSide> tops, soils, row;
        for (int x = 0; x < kChunkSide; ++x) {
            const Ground& ground = buffer_.ground(x, z);
            const TerrainParameters::Layers& layers =
                parameters_.layers[static_cast<std::size_t>(ground.cover)];
            heights[x] = static_cast<std::int16_t>(ground.height);
            tops[x] = layers.top;
            soils[x] = layers.soil;
        }
        const auto put_row = [&](int y) { std::memcpy(&buffer_.at({0, y, z}), row.data(), sizeof row); };
        const int solid = std::ranges::min(heights) - kSoilDepth;
        const int open = std::max<int>(std::ranges::max(heights), kSeaLevel);

        row.fill(parameters_.bedrock);
        put_row(0);
        row.fill(stone);
        for (int y = 1; y < solid; ++y) put_row(y);
        for (int y = solid; y < open; ++y) {
            const BlockId above_ground = y < kSeaLevel ? parameters_.water : kAir;
            for (int x = 0; x < kChunkSide; ++x) {
                const auto depth = static_cast<std::int16_t>(heights[x] - 1 - y);
                const BlockId top = tops[x];
                const BlockId soil = soils[x];
                const BlockId buried = depth < kSoilDepth ? soil : stone;
                const BlockId ground = depth == 0 ? top : buried;
                row[x] = depth < 0 ? above_ground : ground;
            }
            put_row(y);
        }
    }
}

void ColumnGenerator::place_ores() {
    int serial = 0;
    for (const TerrainParameters::Ore& ore : parameters_.ores) {
        const int below = std::min(ore.below, buffer_.top());
        for (int vein = 0; vein < ore.veins * below / kChunkSide; ++vein) {
            const auto next_random = [&] {
                return parameters_.ore_places.hash({buffer_.origin().x, serial++, buffer_.origin().y});
            };
            const std::uint32_t start = next_random();
            // A vein is a random walk. From the lowest bit up, `start` gives its first x, z and y.
            glm::ivec3 position(start & kLastInChunk, (start >> (2 * kChunkBits)) % below,
                                (start >> kChunkBits) & kLastInChunk);
            for (int step = 0; step < ore.size; ++step) {
                BlockId& cell = buffer_.at(position);
                cell = cell == parameters_.stone ? ore.block : cell;
                const std::uint32_t turn = next_random();
                const std::uint32_t axis = turn % 3;
                const int top_bit = static_cast<int>(turn >> 31);
                const int sign = 2 * top_bit - 1;
                position += sign * glm::ivec3(axis == 0, axis == 1, axis == 2);
                position = glm::clamp(position, {0, 1, 0}, {kLastInChunk, below, kLastInChunk});
            }
        }
    }
}

// A tunnel runs where the first two fields are both near 0; a cavern is where the third is high.
constexpr float kTunnelRadius = 0.085F;
constexpr float kCavernLevel = 0.62F;
constexpr int kTunnelScale = 6;
constexpr int kCavernScale = 5;

CaveLayer ColumnGenerator::sample_caves(int y) const {
    std::array<glm::ivec3, std::tuple_size_v<CaveLayer::value_type>> places;
    for (int z = 0; z < kCaveSamples; ++z) {
        // Stretching y makes tunnels run more across than down.
        for (int x = 0; x < kCaveSamples; ++x)
            places[z * kCaveSamples + x] = buffer_.in_world({x * kCaveStep, y * 3 / 2, z * kCaveStep});
    }
    CaveLayer layer{};
    parameters_.tunnels_a.at(places, kTunnelScale, layer[0]);
    parameters_.tunnels_b.at(places, kTunnelScale, layer[1]);
    if (const float cavern_depth = ramp(52, 30, static_cast<float>(y)); cavern_depth > 0) {
        parameters_.caverns.at(places, kCavernScale, layer[2]);
        for (float& value : layer[2]) value *= cavern_depth;
    }
    return layer;
}

// For each sample, a bit for each condition that some corner of a cell must meet if the cell is to be carved.
constexpr std::uint8_t kNearTunnel = 0b01111;  // Each tunnel field is under +radius, and over -radius.
constexpr std::uint8_t kInCavern = 0b10000;
using CaveSigns = std::array<std::uint8_t, std::tuple_size_v<CaveLayer::value_type>>;

CaveSigns cave_signs(const CaveLayer& layer) {
    CaveSigns signs;
    for (std::size_t i = 0; i < signs.size(); ++i) {
        signs[i] = int{layer[0][i] < kTunnelRadius} | int{layer[0][i] > -kTunnelRadius} << 1 |
                   int{layer[1][i] < kTunnelRadius} << 2 | int{layer[1][i] > -kTunnelRadius} << 3 |
                   int{layer[2][i] > kCavernLevel} * kInCavern;
    }
    return signs;
}

void ColumnGenerator::carve_cell(glm::ivec3 low, const CaveLayer& below, const CaveLayer& above) {
    constexpr CaveLine kAlong = CaveLine{0, 1, 2, 3} / float{kCaveStep};
    const auto mix = [](auto a, auto b, auto t) { return a * (1.0F - t) + b * t; };
    const auto edge = [&](const CaveLayer& layer, int field, int dz) {
        const float* ends = &layer[field][(low.z / kCaveStep + dz) * kCaveSamples + low.x / kCaveStep];
        return mix(ends[0], ends[1], kAlong);
    };
    CaveLine lower[3][2], upper[3][2];
    for (int field = 0; field < 3; ++field) {
        for (int dz = 0; dz < 2; ++dz) {
            lower[field][dz] = edge(below, field, dz);
            upper[field][dz] = edge(above, field, dz);
        }
    }
    for (int y = std::max(low.y, 2); y < low.y + kCaveStep; ++y) {
        const float up = kAlong[y - low.y];
        CaveLine near[3], far[3];
        for (int field = 0; field < 3; ++field) {
            near[field] = mix(lower[field][0], upper[field][0], up);
            far[field] = mix(lower[field][1], upper[field][1], up);
        }
        const BlockId filling = y < kLavaLevel ? parameters_.lava : kAir;
        for (int dz = 0; dz < kCaveStep; ++dz) {
            const auto value = [&](int field) { return mix(near[field], far[field], float{kAlong[dz]}); };
            CaveFlags ceilings;
            std::memcpy(&ceilings, &cave_ceilings_[low.z + dz][low.x], sizeof ceilings);
            const CaveFlags hollow =
                (value(0) * value(0) + value(1) * value(1) < kTunnelRadius * kTunnelRadius) |
                (value(2) > kCavernLevel);
            const auto carved = __builtin_convertvector(hollow & (y < ceilings), CaveBlocks);

            BlockId* const cells = &buffer_.at({low.x, y, low.z + dz});
            CaveBlocks blocks;
            std::memcpy(&blocks, cells, sizeof blocks);
            // A true comparison sets all the bits of its lane, so `carved` selects between the two.
            blocks = (blocks & ~carved) | (filling & carved);
            std::memcpy(cells, &blocks, sizeof blocks);
        }
    }
}

void ColumnGenerator::carve_caves() {
    int highest = 0;
    for (int z = 0; z < kChunkSide; ++z) {
        for (int x = 0; x < kChunkSide; ++x) {
            cave_ceilings_[z][x] = buffer_.ground(x, z).cave_ceiling;
            highest = std::max(highest, cave_ceilings_[z][x]);
        }
    }
    CaveLayer below = sample_caves(0);
    CaveSigns signs_below = cave_signs(below);
    for (int y = 0; y < highest; y += kCaveStep) {
        const CaveLayer above = sample_caves(y + kCaveStep);
        const CaveSigns signs_above = cave_signs(above);
        const auto vertical_edge = [&](int sample) { return signs_below[sample] | signs_above[sample]; };
        for (int z = 0; z + 1 < kCaveSamples; ++z) {
            for (int x = 0; x + 1 < kCaveSamples; ++x) {
                const int first = z * kCaveSamples + x;
                const int signs = vertical_edge(first) | vertical_edge(first + 1) |
                                  vertical_edge(first + kCaveSamples) |
                                  vertical_edge(first + kCaveSamples + 1);
                if (signs == kNearTunnel || (signs & kInCavern) != 0)
                    carve_cell({x * kCaveStep, y, z * kCaveStep}, below, above);
            }
        }
        below = above;
        signs_below = signs_above;
    }
}

}  // namespace

TerrainParameters::TerrainParameters(std::uint64_t seed, BlockTable& blocks)
    : landscape(seed),
      tunnels_a(seed, 10),
      tunnels_b(seed, 11),
      caverns(seed, 12),
      ore_places(seed, 13),
      trees(seed, blocks),
      plants(seed, blocks) {
    const auto id = [&](const char* name) { return vanilla_block(blocks, name); };
    bedrock = id("bedrock");
    stone = id("stone");
    water = id("water");
    lava = id("lava");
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

ChunkColumn generate_column(const TerrainParameters& parameters, const BlockTable& blocks, ColumnKey key) {
    ColumnBuffer buffer(parameters.landscape, key);
    ColumnGenerator generator(parameters, buffer);
    generator.fill_ground();
    generator.place_ores();
    generator.carve_caves();
    parameters.trees.grow(parameters.landscape, buffer);
    parameters.plants.grow(parameters.landscape, buffer);

    ChunkColumn column;
    int y = 0;
    for (const ChunkCells& cells : buffer.chunks()) {
        auto chunk = std::make_shared<const Chunk>(cells, blocks);
        if (!chunk->is_air()) column.emplace(y, std::move(chunk));
        ++y;
    }
    return column;
}

}  // namespace voxatlas::detail
