#include "voxatlas/world/material_list.hpp"

#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <vector>

#include "support/sources.hpp"
#include "voxatlas/blocks/items.hpp"
#include "voxatlas/world/layer_census.hpp"
#include "voxatlas/world/snapshot.hpp"

namespace voxatlas::test {
namespace {

// "1 flower_pot, 1 poppy"
std::string items_for_state(const std::string& state) {
    std::string text;
    for (const ItemCount& item : items_to_place(BlockState::parse(state))) {
        text += text.empty() ? "" : ", ";
        text +=
            std::to_string(item.count) + ' ' + item.name.substr(item.name.starts_with("minecraft:") ? 10 : 0);
    }
    return text;
}

TEST(Items, AreThoseThatAPlayerHolds) {
    for (const auto& [state, items] : {std::pair("stone", "1 stone"),
                                       {"oak_door[half=lower]", "1 oak_door"},
                                       {"oak_door[half=upper]", "0 oak_door"},
                                       {"oak_stairs[half=top]", "1 oak_stairs"},
                                       {"red_bed[part=head]", "0 red_bed"},
                                       {"stone_slab[type=double]", "2 stone_slab"},
                                       {"soul_wall_torch", "1 soul_torch"},
                                       {"oak_wall_hanging_sign", "1 oak_hanging_sign"},
                                       {"cobblestone_wall", "1 cobblestone_wall"},
                                       {"candle[candles=3]", "3 candle"},
                                       {"candle[candles=-7]", "1 candle"},
                                       {"glow_lichen[up=true,north=true,east=false]", "2 glow_lichen"},
                                       {"potted_poppy", "1 flower_pot, 1 poppy"},
                                       {"water", "1 water_bucket"},
                                       {"water[level=3]", ""},
                                       {"piston_head", ""},
                                       {"mod:ash_slab[type=double]", "2 mod:ash_slab"},
                                       {"mod:wheat", "1 mod:wheat"}})
        EXPECT_EQ(items_for_state(state), items) << state;
}

TEST(MaterialList, PutsTheMostNeededFirstWithItsStacks) {
    const auto build = build_of({{{{0, 0, 0}, {10, 2, 10}}, "stone"},
                                 {{{0, 2, 0}, {8, 3, 4}}, "oak_sign"},
                                 {{{9, 2, 9}, {10, 3, 10}}, "oak_door[half=lower]"},
                                 {{{9, 3, 9}, {10, 4, 10}}, "oak_door[half=upper]"}});
    const std::vector<MaterialRow> rows = list_materials(build->blocks(), take_census(*build).counts);
    ASSERT_EQ(rows.size(), 3);
    EXPECT_EQ(rows[0].in_stacks(), "3 x 64 + 8");
    EXPECT_EQ(rows[0].slots(), 4);
    EXPECT_EQ(rows[1].in_stacks(), "2 x 16");
    EXPECT_EQ(rows[2].item, "minecraft:oak_door");
    EXPECT_EQ(rows[2].count, 1);
    EXPECT_EQ(rows[2].blocks.size(), 2) << "both halves are highlighted";
}

TEST(MaterialList, WritesNamesAsTextThatIsNeverAFormula) {
    const std::vector<MaterialRow> rows{
        {"minecraft:oak_log", 70}, {"=a:@b", 1}, {" -x;+y,\"=z", 1}, {"a:\xFF", 1}};
    EXPECT_EQ(materials_csv(rows),
              "\xEF\xBB\xBFitem,name,count,stack_size,stacks,remainder\r\n"
              "\"minecraft:oak_log\",\"Oak log\",70,64,1,6\r\n"
              "\"'=a:@b\",\"'@b\",1,64,0,1\r\n"
              "\" '-x;'+y,\"\"'=z\",\" '-x;'+y,\"\"'=z\",1,64,0,1\r\n"
              "\"a:\xEF\xBF\xBD\",\"\xEF\xBF\xBD\",1,64,0,1\r\n");
}

TEST(LayerCensus, CountsAnyLayersAsACensusOfThemDoes) {
    const auto build = build_of({{{{0, 0, 0}, {40, 70, 9}}, "stone"}, {{{3, 30, 3}, {36, 35, 5}}, "glass"}});
    const LayerCensus census(*build);
    for (const LayerRange layers : {LayerRange(), {31, 32}, {34, 34}, {.high = 10}, {200, 300}})
        EXPECT_EQ(census.counts_in(layers), take_census(*clip(build, layers.box())).counts) << layers.low;
}

TEST(Snapshot, HasTheEditsUntilThenAndNoLaterOnes) {
    const auto world = std::make_shared<World>(build_of({{{{0, 0, 0}, {2, 1, 1}}, "minecraft:chest"}},
                                                        {{.position = {0, 0, 0}}, {.position = {1, 0, 0}}}));
    world->set_block({0, 0, 0}, kAir);
    world->set_block({-40, 3, 0}, world->blocks().intern("minecraft:glass"));
    const auto snapshot = snapshot_of(world);
    world->set_block({1, 0, 0}, kAir);
    EXPECT_EQ(list_blocks(*snapshot),
              (BlockList{{{-40, 3, 0}, "minecraft:glass"}, {{1, 0, 0}, "minecraft:chest"}}));
    EXPECT_EQ(all_block_entities(*snapshot).size(), 1);
}

}  // namespace
}  // namespace voxatlas::test
