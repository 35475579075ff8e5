#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "support/models.hpp"
#include "voxatlas/blocks/block_table.hpp"
#include "voxatlas/blocks/cube.hpp"
#include "voxatlas/blocks/shape.hpp"

namespace voxatlas::test {
namespace {

TEST(CustomBlocks, HaveTheirShapeFillAndLight) {
    const BlockRegistry registry({.blocks = {{.name = "my:lamp", .fill = Fill::blended, .light = 9},
                                             {.name = "my:step", .shape = "slab"}}});
    const Block lamp = registry.resolve("my:lamp");
    EXPECT_TRUE(lamp.known);
    EXPECT_EQ(lamp.type, "my:lamp");
    EXPECT_EQ(lamp.fill, Fill::blended);
    EXPECT_EQ(lamp.light, 9);

    EXPECT_TRUE(registry.resolve("my:step").shape->lone_form().closes(Face::bottom));
    EXPECT_TRUE(registry.resolve("my:step[type=top]").shape->lone_form().closes(Face::top));
    EXPECT_EQ(registry.resolve("my:step[type=double]").fill, Fill::opaque);
    EXPECT_EQ(registry.resolve("my:step[waterlogged=true]").fluid, Fluid::water);
    EXPECT_THAT(registry.properties_of("my:step").at("type"),
                testing::ElementsAre("bottom", "top", "double"));
    EXPECT_EQ(registry.catalogue().at(1), "my:step");
}

TEST(ModelSources, ReplaceBuiltinModelsAndAddBlocks) {
    const BlockModel post = baked({box_element("post", {6, 0, 6}, {10, 16, 10})});
    const auto registry = registry_with({{"glowstone", post},
                                         {"furnace[lit=false]", post},
                                         {"water", post},
                                         {"oak_fence", baked({box_element("hedge")})},
                                         {"mod:post", post}});
    EXPECT_EQ(registry->resolve("glowstone").fill, Fill::shape);
    EXPECT_EQ(registry->resolve("glowstone").light, kFullLight);
    EXPECT_EQ(registry->resolve("furnace").fill, Fill::shape) << "the source is asked with the defaults";
    EXPECT_EQ(registry->resolve("furnace[lit=true]").fill, Fill::opaque);
    EXPECT_EQ(registry->resolve("water").fill, Fill::water);
    EXPECT_EQ(registry->resolve("oak_fence[east=true]").fill, Fill::opaque);
    EXPECT_TRUE(registry->resolve("mod:post").known);
    EXPECT_EQ(registry->resolve("mod:post").model, post.name);
    EXPECT_FALSE(registry->resolve("mod:other").known);
    EXPECT_EQ(registry->catalogue().at(0), "mod:post");
    EXPECT_EQ(std::ranges::count(registry->catalogue(), "minecraft:glowstone"), 1);
}

TEST(ModelSources, LeaveAChestToUsIfItsModelIsEmpty) {
    const auto registry = registry_with({{"chest", baked({})}, {"stone", baked({})}});
    EXPECT_TRUE(registry->resolve("chest").shape->faces.at(0).material.is_entity());
    EXPECT_EQ(registry->resolve("stone").fill, Fill::none);
}

TEST(ModelSources, GiveTheirBlocksThePropertiesThatChangeTheModel) {
    const Element stove = box_element("stove");
    const auto registry =
        registry_with({{"mod:stove[facing=east]", baked({stove}, clockwise_turn({0, 90, 0}))},
                       {"mod:stove", baked({stove})},
                       {"mod:tile", baked({stove})}});
    EXPECT_THAT(registry->properties_of("mod:stove"), testing::ElementsAre(testing::Key("facing")));
    EXPECT_THAT(registry->properties_of("mod:tile"), testing::IsEmpty());
    EXPECT_THAT(registry->properties_of("mod:unknown_stairs"), testing::IsEmpty());
}

TEST(BlockTable, FollowsTheIdsOfAnotherWithItsOwnModels) {
    const BlockTable origin;
    const BlockTable follower(origin, registry_with({{"stone", baked({})}}));
    const BlockId dirt = origin.intern("dirt");
    const BlockId stone = origin.intern("stone");
    EXPECT_EQ(follower.size(), origin.size());
    EXPECT_EQ(follower[stone].fill, Fill::none);
    EXPECT_EQ(follower[dirt].state, "dirt");
    EXPECT_EQ(origin[stone].fill, Fill::opaque);
}

}  // namespace
}  // namespace voxatlas::test
