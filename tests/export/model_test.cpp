#include <algorithm>
#include <array>
#include <memory>
#include <set>

#include "export/model_fixture.hpp"
#include "support/errors.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas::test {
namespace {

class ExportModel : public ModelTest {
protected:
    // The pixels under the first face of a pass.
    static Image tile_shown(const Model& model, Pass pass, int border = 0) {
        const glm::vec2 top_left = model.passes[static_cast<int>(pass)].uvs.at(0).corners[0];
        const glm::ivec2 start = glm::round(glm::vec2(top_left.x, 1 - top_left.y) *
                                            glm::vec2(model.atlas.width, model.atlas.height));
        return crop(model.atlas, {start.x - border, start.y - border, 4 + 2 * border, 4 + 2 * border});
    }

    void give_stone_an_overlay() {
        Image overlay(4, 4);
        overlay.at(1, 0) = {200, 200, 200, 255};
        theme_.atlas.set_pixels(Tile{1, 2}, overlay);
        look_of("stone").fill({.area = Tile{1, 1}, .overlay = Tile{1, 2}, .tint = {255, 128, 0, 255}});
    }
};

TEST_F(ExportModel, SortsFacesIntoPasses) {
    const Model model = three_blocks();
    for (int pass = 0; pass < kPasses; ++pass) {
        EXPECT_EQ(model.passes[pass].indices.size(), 36U);
        EXPECT_EQ(tile_shown(model, static_cast<Pass>(pass)), theme_.atlas.pixels_of(Tile{pass + 1, 1}));
    }
}

TEST_F(ExportModel, RepeatsTheEdgeOfEachTileInAGutter) {
    const Model model = three_blocks();
    for (int pass = 0; pass < kPasses; ++pass) {
        const Image shown = tile_shown(model, static_cast<Pass>(pass), 2);
        const Image tile = theme_.atlas.pixels_of(Tile{pass + 1, 1});
        for (int y = 0; y < 8; ++y) {
            for (int x = 0; x < 8; ++x)
                ASSERT_EQ(shown.at(x, y), tile.at(std::clamp(x - 2, 0, 3), std::clamp(y - 2, 0, 3)));
        }
    }
}

TEST_F(ExportModel, KeepsEveryFaceOfAShapeInsideItsTile) {
    look_of("oak_planks").fill({.area = Tile{4, 2}, .quarter_turns = 1});
    const Model model = model_of(build_of({{cell_at(0), "oak_stairs"}}));
    EXPECT_EQ(model.atlas, extend_edges(theme_.atlas.pixels_of(Tile{4, 2}), 2));
    for (const FaceUvs& face : model.passes[0].uvs) {
        for (const glm::vec2 uv : face.corners)
            EXPECT_THAT((std::array{uv.x, uv.y}), testing::Each(testing::AnyOf(0.25F, 0.5F, 0.75F)));
    }
}

TEST_F(ExportModel, PaintsATintedOverlayIntoANewTile) {
    give_stone_an_overlay();
    const auto stone = build_of({{cell_at(0), "stone"}});
    Image expected = theme_.atlas.pixels_of(Tile{1, 1});

    const Model model = model_of(stone);
    expected.at(1, 0) = {200, 100, 0, 255};
    EXPECT_EQ(tile_shown(model, Pass::opaque), expected);
    EXPECT_THAT(model.passes[0].colours, testing::Each(kWhite));

    expected.at(1, 0) = {200, 200, 200, 255};
    EXPECT_EQ(tile_shown(model_of(stone, {.tint = false}), Pass::opaque), expected);
}

TEST_F(ExportModel, HoldsOnlyTheTilesThatItShows) {
    give_stone_an_overlay();
    EXPECT_EQ(model_of(build_of({{cell_at(0), "vox:1"}})).atlas,
              extend_edges(theme_.atlas.pixels_of(Tile{1, 1}), 2));
}

TEST_F(ExportModel, PaintsAnOverlayThoughTheAtlasCannotGrow) {
    theme_.atlas = {Image(16, 4 * kMaxGridSide, {10, 20, 30, 255}), {4, kMaxGridSide}};
    theme_.atlas.set_pixels(Tile{1, 2}, gradient_image(4, 4));
    look_of("glass").fill({.area = Tile{2, 1}, .overlay = Tile{1, 2}});
    EXPECT_EQ(tile_shown(three_blocks(), Pass::cutout), gradient_image(4, 4));
}

TEST_F(ExportModel, FillsTheHolesOfATileOnlyForOpaqueBlocks) {
    const Image solid = theme_.atlas.pixels_of(Tile{2, 1});
    theme_.atlas.image.at(5, 1).a = 0;
    look_of("stone") = look_of("glass");
    for (const char* opaque : {"stone", "vox:2"}) {
        const Model model = model_of(build_of({{cell_at(0), opaque}, {cell_at(2), "glass"}}));
        EXPECT_EQ(tile_shown(model, Pass::opaque), solid) << opaque;
        EXPECT_EQ(tile_shown(model, Pass::cutout), theme_.atlas.pixels_of(Tile{2, 1})) << opaque;
    }
}

TEST_F(ExportModel, MeasuresAFarWorldFromItsCorner) {
    const Model model = model_of(clip(std::make_shared<EndlessFloor>(), cell_at(100'000'001)));
    EXPECT_EQ(model.origin, glm::ivec3(100'000'001, 0, 0));
    std::set<float> xs;
    for (const glm::vec3& position : model.passes[0].positions) xs.insert(position.x);
    EXPECT_THAT(xs, testing::ElementsAre(0, 1));
}

TEST_F(ExportModel, RefusesMoreFacesThanFitInFourGibibytes) {
    EXPECT_NO_THROW(require_model_fits("big.glb", 25'000'000));
    EXPECT_THAT([] { require_model_fits("big.glb", 26'000'000); },
                fails_with("big.glb: ", "25565281 faces", "4 GiB", "--bounds"));
}

}  // namespace
}  // namespace voxatlas::test
