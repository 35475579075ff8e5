#include "voxatlas/blocks/upgrade.hpp"

#include <gmock/gmock.h>

#include <optional>
#include <string>
#include <string_view>

#include "voxatlas/formats/detail/legacy_blocks.hpp"

namespace voxatlas::test {
namespace {

std::string upgraded_text(std::string_view state, std::optional<int> version) {
    const std::string text = upgrade_state(BlockState::parse(state), version).text();
    return text.starts_with("minecraft:") ? text.substr(text.find(':') + 1) : text;
}

TEST(Upgrade, FlattensTheStatesOfMinecraft112) {
    for (const auto& [before, today] :
         {std::pair("wool[color=silver]", "light_gray_wool"),
          {"planks[variant=spruce]", "spruce_planks"},
          {"stone[variant=smooth_granite]", "polished_granite"},
          {"grass[snowy=false]", "grass_block[snowy=false]"},
          {"tallgrass[type=tall_grass]", "short_grass"},
          {"snow", "snow_block"},
          {"snow_layer[layers=3]", "snow[layers=3]"},
          {"log2[axis=x,variant=acacia]", "acacia_log[axis=x]"},
          {"leaves[check_decay=true,decayable=false,variant=birch]", "birch_leaves[persistent=true]"},
          {"stone_slab[half=top,variant=stone]", "smooth_stone_slab[type=top]"},
          {"stone_stairs[facing=east,half=top,shape=straight]", "cobblestone_stairs[facing=east,half=top]"},
          {"unlit_redstone_torch[facing=east]", "redstone_wall_torch[facing=east,lit=false]"},
          {"fence[east=false,north=false,south=false,west=false]", "oak_fence"},
          {"grass_path", "dirt_path"},
          {"mod:wool[color=red]", "mod:wool[color=red]"}})
        EXPECT_EQ(upgraded_text(before, 1343), today);
}

TEST(Upgrade, AReusedNameGoesByTheVersion) {
    EXPECT_EQ(upgraded_text("grass", 1343), "grass_block");
    EXPECT_EQ(upgraded_text("grass", 3465), "short_grass");
    EXPECT_EQ(upgraded_text("stone_slab[type=top]", 1631), "smooth_stone_slab[type=top]");
    EXPECT_EQ(upgraded_text("stone_slab[type=top]", 1952), "stone_slab[type=top]");
    EXPECT_EQ(upgraded_text("stone_slab[type=top]", std::nullopt), "stone_slab[type=top]");
}

TEST(Upgrade, ACompactPaletteLeavesOutDefaults) {
    EXPECT_EQ(upgraded_text("oak_fence", 5005), "oak_fence");
    EXPECT_EQ(upgraded_text("oak_fence", 5006), "oak_fence[east=false,north=false,south=false,west=false]");
    EXPECT_EQ(upgraded_text("oak_stairs[half=top]", 5006),
              "oak_stairs[facing=north,half=top,shape=straight]");
}

TEST(Upgrade, TodaysStatesStayAndComeBackFromEachOlderVersion) {
    for (int id = 0; id < 253; ++id) {
        for (const int data : {0, 1, 9}) {
            const BlockState today = BlockState::parse(detail::legacy_state(id, data));
            EXPECT_EQ(upgrade_state(today, std::nullopt).text(), today.text());
            for (const int version : {1631, 2586, 3465, 4440})
                EXPECT_EQ(upgrade_state(downgrade_state(today, version), version).text(), today.text());
        }
    }
}

TEST(Upgrade, GoesBackToTheFormOfAVersion) {
    const auto downgraded = [](std::string_view state, int version) {
        return downgrade_state(BlockState::parse(state), version).text();
    };
    EXPECT_EQ(downgraded("iron_chain[axis=y]", 3700), "minecraft:chain[axis=y]");
    EXPECT_EQ(downgraded("oak_wall_sign", 1631), "minecraft:wall_sign");
    EXPECT_EQ(downgraded("brick_wall[east=tall,west=none]", 2230),
              "minecraft:brick_wall[east=true,west=false]");
}

}  // namespace
}  // namespace voxatlas::test
