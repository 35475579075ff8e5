#include "voxatlas/terrain/detail/plants.hpp"

#include <algorithm>

namespace voxatlas::detail {
namespace {

// Only this share of the ground may get a plant, so no noise is computed for the rest. Every other chance
// in this file is a share of it.
constexpr float kPlantedShare = 0.48F;

}  // namespace

Plants::Plants(std::uint64_t seed, BlockTable& blocks) : places_(seed, 16), patches_(seed, 17) {
    const auto id = [&](const char* state) { return vanilla_block(blocks, state); };
    water_ = id("water");
    short_grass_ = id("short_grass");
    fern_ = id("fern");
    tall_grass_ = id("tall_grass[half=lower]");
    tall_grass_tip_ = id("tall_grass[half=upper]");
    sugar_cane_ = id("sugar_cane");
    cactus_ = id("cactus");
    dead_bush_ = id("dead_bush");
    seagrass_ = id("seagrass");
    kelp_ = id("kelp_plant");
    kelp_tip_ = id("kelp");
    lily_pad_ = id("lily_pad");
    flowers_ = {id("poppy"),  id("dandelion"), id("cornflower"),   id("oxeye_daisy"),
                id("allium"), id("red_tulip"), id("orange_tulip"), id("pink_tulip")};
}

Plants::Plant Plants::in_meadow(const Landscape& land, glm::ivec3 root, PositionRng& rng) const {
    const glm::ivec2 place(root.x, root.z);
    const float patch = patches_.at(place, 4);
    if (rng.chance(0.012F + 0.7F * ramp(0.28F, 0.52F, patch)) && land.climate(place) < 0.45F) {
        // A patch is mostly of one flower.
        const int kinds = static_cast<int>(flowers_.size());
        constexpr int kPatchBits = 4;  // Squares of 16 blocks share their main flower.
        const glm::ivec3 square(place.x >> kPatchBits, 0, place.y >> kPatchBits);
        const int kind =
            rng.chance(0.8F) ? PositionRng(patches_, square).next_below(kinds) : rng.next_below(kinds);
        return {.tip = flowers_[kind], .height = 1};
    }
    const float lushness = ramp(-0.15F, -0.55F, patch);
    if (!rng.chance(0.05F + 0.28F * lushness)) return {};
    if (rng.chance(0.25F * lushness)) return {tall_grass_, tall_grass_tip_, 2};
    return {.tip = rng.chance(0.6F * land.tree_density(place, root.y)) ? fern_ : short_grass_, .height = 1};
}

Plants::Plant Plants::on_sand(const Landscape& land, glm::ivec3 root, PositionRng& rng) const {
    const glm::ivec2 place(root.x, root.z);
    if (root.y == kSeaLevel) {
        if (!rng.chance(0.5F * ramp(0.0F, 0.3F, patches_.at(place, 4)))) return {};
        for (const glm::ivec2 step :
             {glm::ivec2(1, 0), glm::ivec2(-1, 0), glm::ivec2(0, 1), glm::ivec2(0, -1)}) {
            if (land.height(place + step) < kSeaLevel)
                return {sugar_cane_, sugar_cane_, 2 + rng.next_below(2)};
        }
        return {};
    }
    if (rng.chance(0.01F)) return {cactus_, cactus_, 1 + rng.next_below(3)};
    return {.tip = dead_bush_, .height = rng.chance(0.016F) ? 1 : 0};
}

Plants::Plant Plants::in_water(glm::ivec3 root, PositionRng& rng) const {
    const int depth = kSeaLevel - root.y;
    const float patch = patches_.at(glm::ivec2(root.x, root.z), 5);
    if (depth <= 2 && rng.chance(0.12F * ramp(0.25F, 0.5F, patch)))
        return {.tip = lily_pad_, .height = 1, .lift = depth};
    if (depth < 2 || !rng.chance(0.1F * ramp(0.0F, -0.5F, patch))) return {};
    if (depth > 5 && rng.chance(0.2F)) return {kelp_, kelp_tip_, 3 + rng.next_below(std::min(depth - 4, 5))};
    return {.tip = seagrass_, .height = 1};
}

void Plants::grow(const Landscape& land, ColumnBuffer& buffer) const {
    for (int z = 0; z < kChunkSide; ++z) {
        for (int x = 0; x < kChunkSide; ++x) {
            const Ground& ground = buffer.ground(x, z);
            const glm::ivec3 root = buffer.in_world({x, ground.height, z});
            PositionRng rng(places_, root);
            const bool over_cave = buffer.at({x, root.y - 1, z}) == kAir;
            if (!rng.chance(kPlantedShare) || over_cave) continue;
            const Plant plant = root.y < kSeaLevel            ? in_water(root, rng)
                                : ground.fertile()            ? in_meadow(land, root, rng)
                                : ground.cover == Cover::sand ? on_sand(land, root, rng)
                                                              : Plant{};

            const int bottom = root.y + plant.lift;
            const int top = bottom + plant.height - 1;
            bool fits = true;
            for (int y = bottom; y <= top; ++y)
                fits &= buffer.at({x, y, z}) == (y < kSeaLevel ? water_ : kAir);
            for (int y = bottom; fits && y <= top; ++y)
                buffer.at({x, y, z}) = y == top ? plant.tip : plant.stem;
        }
    }
}

}  // namespace voxatlas::detail
