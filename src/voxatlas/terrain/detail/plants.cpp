#include "voxatlas/terrain/detail/plants.hpp"

#include <algorithm>

namespace voxatlas::detail {
namespace {

// Only this share of the ground is considered at all, which spares the rest the noise. Every other chance
// in this file is a share of it.
constexpr float kSeededShare = 0.48F;

}  // namespace

Plants::Plants(std::uint64_t seed, BlockTable& blocks) : places_(seed, 16), drifts_(seed, 17) {
    const auto id = [&](const char* state) { return vanilla_block(blocks, state); };
    water_ = id("water"), short_grass_ = id("short_grass"), fern_ = id("fern");
    tall_grass_ = id("tall_grass[half=lower]"), tall_grass_tip_ = id("tall_grass[half=upper]");
    sugar_cane_ = id("sugar_cane"), cactus_ = id("cactus"), dead_bush_ = id("dead_bush");
    seagrass_ = id("seagrass"), kelp_ = id("kelp_plant"), kelp_tip_ = id("kelp"), lily_pad_ = id("lily_pad");
    flowers_ = {id("poppy"),  id("dandelion"), id("cornflower"),   id("oxeye_daisy"),
                id("allium"), id("red_tulip"), id("orange_tulip"), id("pink_tulip")};
}

Plants::Plant Plants::in_meadow(const Landscape& land, glm::ivec3 root, Dice& dice) const {
    const glm::ivec2 place(root.x, root.z);
    const float drift = drifts_.at(place, 4);
    if (dice.chance(0.012F + 0.7F * ramp(0.28F, 0.52F, drift)) && land.climate(place) < 0.45F) {
        // A drift is mostly of one flower.
        const int kinds = static_cast<int>(flowers_.size());
        const int kind =
            dice.chance(0.8F) ? Dice(drifts_, {place.x >> 4, 0, place.y >> 4}).roll(kinds) : dice.roll(kinds);
        return {.tip = flowers_[kind], .height = 1};
    }
    const float lushness = ramp(-0.15F, -0.55F, drift);
    if (!dice.chance(0.05F + 0.28F * lushness)) return {};
    if (dice.chance(0.25F * lushness)) return {tall_grass_, tall_grass_tip_, 2};
    return {.tip = dice.chance(0.6F * land.woodedness(place, root.y)) ? fern_ : short_grass_, .height = 1};
}

Plants::Plant Plants::on_sand(const Landscape& land, glm::ivec3 root, Dice& dice) const {
    const glm::ivec2 place(root.x, root.z);
    if (root.y == kSeaLevel) {
        if (!dice.chance(0.5F * ramp(0.0F, 0.3F, drifts_.at(place, 4)))) return {};
        for (const glm::ivec2 step :
             {glm::ivec2(1, 0), glm::ivec2(-1, 0), glm::ivec2(0, 1), glm::ivec2(0, -1)}) {
            if (land.height(place + step) < kSeaLevel) return {sugar_cane_, sugar_cane_, 2 + dice.roll(2)};
        }
        return {};
    }
    if (dice.chance(0.01F)) return {cactus_, cactus_, 1 + dice.roll(3)};
    return {.tip = dead_bush_, .height = dice.chance(0.016F) ? 1 : 0};
}

Plants::Plant Plants::in_water(glm::ivec3 root, Dice& dice) const {
    const int depth = kSeaLevel - root.y;
    const float drift = drifts_.at(glm::ivec2(root.x, root.z), 5);
    if (depth <= 2 && dice.chance(0.12F * ramp(0.25F, 0.5F, drift)))
        return {.tip = lily_pad_, .height = 1, .lift = depth};
    if (depth < 2 || !dice.chance(0.1F * ramp(0.0F, -0.5F, drift))) return {};
    if (depth > 5 && dice.chance(0.2F)) return {kelp_, kelp_tip_, 3 + dice.roll(std::min(depth - 4, 5))};
    return {.tip = seagrass_, .height = 1};
}

void Plants::grow(const Landscape& land, ColumnDraft& draft) const {
    for (int z = 0; z < kChunkSide; ++z) {
        for (int x = 0; x < kChunkSide; ++x) {
            const Ground& ground = draft.ground(x, z);
            const glm::ivec3 root = draft.in_world({x, ground.height, z});
            Dice dice(places_, root);
            const bool undermined = draft.at({x, root.y - 1, z}) == kAir;
            if (!dice.chance(kSeededShare) || undermined) continue;
            const Plant plant = root.y < kSeaLevel            ? in_water(root, dice)
                                : ground.fertile()            ? in_meadow(land, root, dice)
                                : ground.cover == Cover::sand ? on_sand(land, root, dice)
                                                              : Plant{};

            const int bottom = root.y + plant.lift, top = bottom + plant.height - 1;
            bool fits = true;
            for (int y = bottom; y <= top; ++y)
                fits &= draft.at({x, y, z}) == (y < kSeaLevel ? water_ : kAir);
            for (int y = bottom; fits && y <= top; ++y)
                draft.at({x, y, z}) = y == top ? plant.tip : plant.stem;
        }
    }
}

}  // namespace voxatlas::detail
