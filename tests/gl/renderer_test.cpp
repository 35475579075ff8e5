#include <memory>
#include <string>
#include <string_view>

#include "voxatlas/gl/renderer.hpp"

#include "support/errors.hpp"
#include "support/graphics.hpp"
#include "support/images.hpp"
#include "support/sources.hpp"
#include "support/stage.hpp"
#include "voxatlas/gl/detail/objects.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas::test {
namespace {

constexpr int kTileSide = 8;
constexpr Box kOneBlock{{0, 0, 0}, {1, 1, 1}};
constexpr Rgba kBackdrop{0, 0, 255, 255};

gl::DrawOptions unlit(int width, int height) {
    return {.size = {width, height}, .unlit = true, .background = kBackdrop};
}

class Rendering : public testing::Test {
protected:
    Rendering() {
        for (const Face face : kFaces) look(face).area = tile_at(index_of(face), theme_.atlas.grid);
        stage_.show(build_of({{kOneBlock, "stone"}}));
    }

    FaceLook& look(Face face) { return theme_.texture_map["stone"][index_of(face)]; }
    Image tile_of(Face face) { return theme_.atlas.pixels_of(look(face).area); }

    void paint(Tile tile, const Image& pixels) {
        const Rect area = theme_.atlas.area_of(tile);
        paste(theme_.atlas.image, pixels, area.x, area.y);
    }

    Image block_from(Face face, const gl::DrawOptions& options = unlit(kTileSide, kTileSide)) {
        return stage_.draw(theme_, camera_facing(face, kOneBlock), options);
    }

    // Neither square nor a power of two, and every texel has a colour of its own.
    Theme theme_{.atlas = {gradient_image(4 * kTileSide, 3 * kTileSide), {4, 3}}};
    Stage stage_;
};

TEST_F(Rendering, ShowsEachFacesOwnTileUpright) {
    for (const Face face : kFaces) EXPECT_EQ(block_from(face), tile_of(face)) << kFaceNames[index_of(face)];
}

TEST_F(Rendering, RepeatsATurnedTileAcrossAMergedQuad) {
    const Box box{{0, 0, 0}, {2, 3, 4}};
    stage_.show(build_of({{box, "stone"}}));
    for (const Face face : kFaces) {
        const int columns = axis_of(face) == 0 ? 4 : 2, rows = axis_of(face) == 1 ? 4 : 3;
        Image tile = tile_of(face);
        for (int turns = 0; turns < 4; ++turns, tile = turned_clockwise(tile)) {
            look(face).quarter_turns = turns;
            const Image picture =
                stage_.draw(theme_, camera_facing(face, box), unlit(columns * kTileSide, rows * kTileSide));
            EXPECT_EQ(picture, repeated(tile, columns, rows))
                << kFaceNames[index_of(face)] << ", turns: " << turns;
        }
    }
}

TEST_F(Rendering, TintsATileOrOnlyItsOverlay) {
    gl::DrawOptions lit{.size = {kTileSide, kTileSide}};
    paint({1, 3}, Image(kTileSide, kTileSide, kWhite));
    paint({2, 3}, Image(kTileSide, kTileSide));
    paint({2, 3}, Image(kTileSide, 1, kWhite));
    look(Face::south) = {.area = Tile{1, 3}};
    const Rgba plain = block_from(Face::south, lit).at(0, 0), tinted{plain.r, 0, 0, 255};
    ASSERT_GT(plain.g, 0);

    look(Face::south).tint = {255, 0, 0, 255};
    EXPECT_EQ(block_from(Face::south, lit), Image(kTileSide, kTileSide, tinted));
    look(Face::south).overlay = Tile{2, 3};
    Image fringed(kTileSide, kTileSide, plain);
    paste(fringed, Image(kTileSide, 1, tinted), 0, 0);
    EXPECT_EQ(block_from(Face::south, lit), fringed);
    lit.tint = false;
    EXPECT_EQ(block_from(Face::south, lit), Image(kTileSide, kTileSide, plain));
}

TEST_F(Rendering, CutsOutGlassAndBlendsIce) {
    paint({1, 3}, Image(kTileSide, kTileSide));
    paint({1, 3}, Image(1, 1, kWhite));
    paint({2, 3}, Image(kTileSide, kTileSide, {255, 0, 0, 128}));
    theme_.texture_map["glass"].fill({.area = Tile{1, 3}});
    theme_.texture_map["ice"].fill({.area = Tile{2, 3}});
    const auto stone_behind = [&](std::string_view type) {
        const Box both{{0, 0, 0}, {1, 1, 2}};
        stage_.show(build_of({{both, type}, {kOneBlock, "stone"}}));
        return stage_.draw(theme_, camera_facing(Face::south, both), unlit(kTileSide, kTileSide));
    };
    Image expected = tile_of(Face::south);
    expected.at(0, 0) = kWhite;
    EXPECT_EQ(stone_behind("glass"), expected);
    const Rgba mixed = stone_behind("ice").at(4, 4);
    EXPECT_NEAR(mixed.r, (255 + expected.at(4, 4).r) / 2.0, 2);
    EXPECT_NEAR(mixed.b, expected.at(4, 4).b / 2.0, 2);
    EXPECT_EQ(mixed.a, 255);
}

TEST_F(Rendering, NeverShowsANeighbouringTileOrAPinhole) {
    constexpr Rgba kGreen{0, 255, 0, 255};
    stage_.show(build_of({{{{0, 0, 0}, {200, 1, 200}}, "stone"}, {{{90, 1, 150}, {93, 2, 157}}, "stone"}}));
    theme_.texture_map["stone"].fill({.area = Tile{2, 2}});
    for (const int side : {8, 17, 24}) {
        theme_.atlas.image = noise_image(4 * side, 3 * side);
        paint({2, 2}, Image(side, side, kGreen));
        const Camera camera{.position = {100.3, 12, 190}, .yaw = -7, .pitch = -25, .fov = 40};
        for (const int samples : {0, 4}) {
            EXPECT_EQ(stage_.draw(theme_, camera, unlit(160, 160), samples), Image(160, 160, kGreen))
                << side << " pixels, " << samples << " samples";
        }
    }
}

TEST_F(Rendering, SwapsThemesWithOneUploadAndNoNewMesh) {
    const Camera camera = camera_facing(Face::top, kOneBlock);
    const Image before = block_from(Face::top);
    paint({4, 3}, Image(kTileSide, kTileSide, kWhite));
    look(Face::top).area = Tile{4, 3};
    stage_.renderer().set_theme(std::make_shared<const Theme>(theme_));
    for (int frame = 0; frame < 3; ++frame)
        EXPECT_EQ(stage_.draw(camera, unlit(kTileSide, kTileSide)), tile_of(Face::top));
    EXPECT_NE(before, tile_of(Face::top));
    EXPECT_EQ(stage_.renderer().stats().atlas_uploads, 2);
}

TEST_F(Rendering, KeepsTheOldThemeIfTheNewIsTooLarge) {
    const Image before = block_from(Face::top);
    const auto wide =
        std::make_shared<const Theme>(Theme{.name = "wide.png", .atlas = {Image(1 << 17, 1), {1, 1}}});
    EXPECT_THAT([&] { stage_.renderer().set_theme(wide); }, fails_with("wide.png"));
    EXPECT_EQ(stage_.draw(camera_facing(Face::top, kOneBlock), unlit(kTileSide, kTileSide)), before);
}

TEST_F(Rendering, ForgetsAColumnThatHasNoAirRegions) {
    stage_.renderer().set_mesh({.key = {}});
    EXPECT_EQ(block_from(Face::top), Image(kTileSide, kTileSide, kBackdrop));
    EXPECT_EQ(stage_.renderer().stats().mesh_bytes, 0U);
}

TEST_F(Rendering, DrawsTheSameFromSeveralTextures) {
    const Box box{{0, 0, 0}, {160, 2, 160}};
    const auto slab = build_of({{box, "stone"}});
    Stage small_textures({.texture_quads = 1 << 14});
    for (Stage* stage : {&stage_, &small_textures}) stage->show(slab, {.kind = MesherKind::faces});
    const Camera camera = camera_facing(Face::top, box);
    EXPECT_EQ(small_textures.draw(theme_, camera, unlit(320, 320)),
              stage_.draw(theme_, camera, unlit(320, 320)));
    EXPECT_EQ(stage_.renderer().stats().draw_calls, 1);
    EXPECT_GT(small_textures.renderer().stats().draw_calls, 1);
}

TEST_F(Rendering, KeepsItsQuadsWhenTheirTextureGrows) {
    // Over 300,000 faces, and the first texture holds 262,144.
    const Box box{{0, 0, 0}, {400, 1, 400}};
    const auto slab = build_of({{box, "stone"}});
    stage_.show(slab, {.kind = MesherKind::faces});
    ASSERT_GT(stage_.renderer().stats().mesh_bytes, 300'000 * sizeof(Quad));
    paint(look(Face::top).area.tile, Image(kTileSide, kTileSide, kWhite));
    EXPECT_EQ(stage_.draw(theme_, camera_facing(Face::top, box), unlit(400, 400)), Image(400, 400, kWhite));
    EXPECT_EQ(stage_.renderer().stats().draw_calls, 1);
}

TEST_F(Rendering, DrawsTheSameFarFromTheOrigin) {
    const auto steps = build_of({{{{0, 0, 0}, {40, 1, 40}}, "stone"}, {{{28, 1, 28}, {35, 4, 35}}, "stone"}});
    const auto picture_at = [&](int chunks) {
        const ChunkKey shift(chunks, 0, -chunks);
        stage_.show(moved(steps, {shift.x, shift.z}));
        const glm::dvec3 eye = glm::dvec3(38.3125, 6.5, 41.0625) + glm::dvec3(shift * kChunkSide);
        return stage_.draw(theme_, {.position = eye, .yaw = -33, .pitch = -25},
                           {.size = {96, 64}, .background = kBackdrop});
    };
    const Image near_origin = picture_at(0);
    EXPECT_GT(count_colours(near_origin), 200U);
    for (const int blocks : {1'000'000, limits::kCoordinate - 64})
        EXPECT_EQ(picture_at(blocks / kChunkSide), near_origin);
}

TEST_F(Rendering, RefusesAPictureLargerThanTheDriverDraws) {
    EXPECT_THAT([] { const gl::Offscreen target(shared_context(), {1 << 20, 1}); }, fails_with("1048576x1"));
}

TEST_F(Rendering, DrawsNothingIntoAWindowOfSizeZero) {
    const Image before = block_from(Face::top);
    const gl::Offscreen target(shared_context(), {kTileSide, kTileSide});
    const auto stone = build_of({{kOneBlock, "stone"}});
    for (const glm::ivec2 size : {glm::ivec2(kTileSide), {0, 0}, {kTileSide, 0}, {0, kTileSide}})
        stage_.renderer().draw(camera_facing(Face::top, kOneBlock), stone->blocks(), unlit(size.x, size.y));
    EXPECT_EQ(target.read(), before);
    EXPECT_THAT([] { const gl::Offscreen empty(shared_context(), {0, 1}); }, fails_with("0x1"));
}

TEST_F(Rendering, IgnoresTheStateThatItsHostLeft) {
    const Camera camera{.position = {1.6, 1.7, 2}, .yaw = -35, .pitch = -33};
    const gl::DrawOptions options{.size = {33, 31}};
    const Image expected = stage_.draw(theme_, camera, options, 4);

    const GladGLContext& api = gl::detail::api_of(shared_context());
    for (const GLenum feature : {GL_PRIMITIVE_RESTART, GL_RASTERIZER_DISCARD, GL_POLYGON_OFFSET_FILL,
                                 GL_SAMPLE_COVERAGE, GL_SCISSOR_TEST, GL_COLOR_LOGIC_OP, GL_BLEND})
        api.Enable(feature);
    api.Disable(GL_MULTISAMPLE);
    api.PolygonOffset(0, 1e9F);
    api.SampleCoverage(0, GL_FALSE);
    api.Scissor(0, 0, 1, 1);
    api.LogicOp(GL_INVERT);
    api.DepthRange(1, 1);
    api.DepthFunc(GL_NEVER);
    api.FrontFace(GL_CW);
    api.ColorMask(GL_FALSE, GL_TRUE, GL_TRUE, GL_TRUE);
    for (const GLenum setting : {GL_UNPACK_SWAP_BYTES, GL_UNPACK_SKIP_ROWS, GL_PACK_SKIP_ROWS})
        api.PixelStorei(setting, 1);
    for (const GLenum setting : {GL_UNPACK_ALIGNMENT, GL_PACK_ALIGNMENT}) api.PixelStorei(setting, 8);
    EXPECT_EQ(stage_.draw(theme_, camera, options, 4), expected);
}

TEST_F(Rendering, ReportsAnOpenGlErrorOnce) {
    gl::detail::api_of(shared_context()).Enable(0);
    EXPECT_THAT([] { shared_context().check_errors(); }, fails_with("0x500"));
    EXPECT_NO_THROW(shared_context().check_errors());
}

TEST_F(Rendering, ShowsTheColourUnderClearTexelsOnlyOnOpaqueBlocks) {
    constexpr Rgba kHidden{255, 0, 0, 0};
    Image holed(kTileSide, kTileSide, {0, 200, 0, 255});
    for (std::size_t i = 0; i < holed.pixels.size(); i += 3) holed.pixels[i] = kHidden;
    paint({1, 1}, holed);
    theme_.texture_map = {};
    theme_.texture_map["oak_leaves"].fill({.area = Tile{1, 1}});
    const Box hedge{{0, 0, 0}, {8, 8, 1}};
    const Camera camera = camera_facing(Face::south, hedge);
    stage_.show(build_of({{hedge, "oak_leaves"}}));
    for (const int size : {36, 30, 16, 8}) {
        EXPECT_THAT(stage_.draw(theme_, camera, unlit(size, size)).pixels,
                    testing::Each(testing::Field(&Rgba::r, 0)))
            << size;
    }
    stage_.show(build_of({{kOneBlock, "vox:1"}}));
    EXPECT_EQ(stage_.draw(camera_facing(Face::south, kOneBlock), unlit(kTileSide, kTileSide)).at(0, 0),
              (Rgba{255, 0, 0, 255}));
}

TEST_F(Rendering, GivesALakeOneColourInAnOrthographicView) {
    theme_.texture_map["water"].fill({.area = Tile{1, 1}});
    paint({1, 1}, Image(kTileSide, kTileSide, {20, 60, 160, 160}));
    const Box lake{{0, 0, 0}, {96, 1, 96}};
    stage_.show(build_of({{lake, "water"}}));
    const Image picture =
        stage_.draw(theme_, camera_facing(Face::top, lake), {.size = {48, 48}, .background = kBackdrop});
    EXPECT_EQ(share_of_unlike_pixels(crop(picture, {20, 20, 8, 8}), crop(picture, {2, 2, 8, 8}), 4), 0);
}

TEST_F(Rendering, DrawsAnAtlasThatIsTooLargeFromItsMipLevelsWithAWarning) {
    const Camera camera = camera_facing(Face::top, kOneBlock);
    std::string warning;
    Stage small({.largest_atlas = 2 * kTileSide, .warn = [&](const std::string& heard) { warning = heard; }});
    small.show(build_of({{kOneBlock, "stone"}}));
    EXPECT_EQ(small.draw(theme_, camera, unlit(4, 4)), tile_mip_levels(tile_of(Face::top))[1]);
    EXPECT_THAT(warning, testing::HasSubstr("drawn at 4 pixels"));

    Stage unheard({.largest_atlas = 2 * kTileSide});
    EXPECT_THAT([&] { unheard.renderer().set_theme(std::make_shared<Theme>(theme_)); },
                fails_with("32x24 pixels", "takes 16 a side"));
}

}  // namespace
}  // namespace voxatlas::test
