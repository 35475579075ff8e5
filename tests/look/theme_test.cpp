#include "voxatlas/look/theme.hpp"

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "support/images.hpp"
#include "support/models.hpp"
#include "support/registry.hpp"

namespace voxatlas::test {
namespace {

/// Each picture is known by its column.
class ThemeLookup : public testing::Test {
protected:
    void give_row(const std::string& type, int column) {
        theme_.texture_map[type].fill({.area = Tile{column, 1}});
    }
    NamedTexture& give_texture(std::string_view name, int column) {
        return theme_.textures[block_texture(name)] = {.area = Tile{column, 1}};
    }
    FaceLook look_for(std::string_view state, Face face = Face::north) {
        return theme_.look_of(registry_->resolve(state), face);
    }
    int column_for(std::string_view state, Face face = Face::north) {
        return look_for(state, face).area.tile.column;
    }

    std::shared_ptr<const BlockRegistry> registry_ = shared_registry();
    Theme theme_{.atlas = {Image(16, 16), {}}};
};

TEST_F(ThemeLookup, PrefersItsOwnRowThenAnothersThenANameThenAStandInThenStone) {
    EXPECT_EQ(column_for("oak_stairs"), 1);
    give_texture("stone", 2);
    EXPECT_EQ(column_for("oak_stairs"), 2);
    give_texture("oak_planks", 3).stand_in = true;
    EXPECT_EQ(column_for("oak_stairs"), 3);
    give_texture("oak_planks", 4);
    EXPECT_EQ(column_for("oak_stairs"), 4);
    give_row("bookshelf", 5);
    EXPECT_EQ(column_for("oak_stairs"), 5) << "its ends are planks";
    give_row("oak_planks", 6);
    EXPECT_EQ(column_for("oak_stairs"), 6);
    give_row("oak_stairs", 7);
    EXPECT_EQ(column_for("oak_stairs"), 7);
}

TEST_F(ThemeLookup, TakesARowThatLacksTheTextureOnlyInPlaceOfAStandIn) {
    give_row("furnace", 2);
    give_texture("furnace_front_on", 3).stand_in = true;
    EXPECT_EQ(column_for("furnace[lit=true]"), 2);
    give_texture("furnace_front_on", 3);
    give_texture("furnace_side", 4);
    EXPECT_EQ(column_for("furnace[lit=true]"), 3);
    EXPECT_EQ(column_for("furnace[lit=true]", Face::east), 2);
}

TEST_F(ThemeLookup, DressesACustomBlockInItsRowTurnedWithIt) {
    registry_ = std::make_shared<const BlockRegistry>(RegistryOptions{.blocks = {{.name = "my:ruby"}}});
    give_row("my:ruby", 2);
    theme_.texture_map["my:ruby"][index_of(Face::top)].area = Tile{3, 1};
    EXPECT_EQ(column_for("my:ruby"), 2);
    EXPECT_EQ(column_for("my:ruby", Face::top), 3);
    EXPECT_EQ(column_for("my:ruby[axis=x]", Face::east), 3);
}

TEST_F(ThemeLookup, ProjectsARowOntoAModelThatExpectsASheet) {
    give_row("chest", 2);
    const Block chest = registry_->resolve("chest");
    EXPECT_TRUE(theme_.look_of(chest, Material{"minecraft:entity/chest/normal"}).projected);
    theme_.textures["minecraft:entity/chest/normal"] = {.area = Tile{3, 1}};
    EXPECT_EQ(theme_.look_of(chest, Material{"minecraft:entity/chest/normal"}),
              (FaceLook{.area = Tile{3, 1}}));
}

TEST_F(ThemeLookup, TintsOnlyAGreyTextureUnlessAPacksModelAsks) {
    constexpr Rgba kFoliage{10, 200, 10, 255};
    theme_.tints["foliage"] = kFoliage;
    give_texture("oak_leaves", 2).grey = true;
    EXPECT_EQ(look_for("oak_leaves").tint, kFoliage);
    give_texture("oak_leaves", 2);
    EXPECT_EQ(look_for("oak_leaves").tint, kWhite);

    Element leaves = box_element("oak_leaves");
    leaves.faces[index_of(Face::north)].value().material.tinted = true;
    registry_ = registry_with({{"oak_leaves", baked({leaves})}});
    EXPECT_EQ(look_for("oak_leaves").tint, kFoliage);
    EXPECT_EQ(look_for("oak_leaves", Face::east).tint, kWhite);
}

TEST_F(ThemeLookup, LaysOurOverlayOnlyOverOurSide) {
    give_texture("grass_block_side_overlay", 3).stand_in = true;
    give_texture("grass_block_side", 2).stand_in = true;
    EXPECT_TRUE(look_for("grass_block").overlay);
    give_texture("grass_block_side", 2);
    EXPECT_FALSE(look_for("grass_block").overlay);
}

}  // namespace
}  // namespace voxatlas::test
