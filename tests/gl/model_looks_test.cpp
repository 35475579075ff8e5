#include <gtest/gtest.h>

#include <array>
#include <glm/common.hpp>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "support/images.hpp"
#include "support/models.hpp"
#include "support/sources.hpp"
#include "support/stage.hpp"
#include "voxatlas/blocks/variants.hpp"
#include "voxatlas/export/model.hpp"

namespace voxatlas::test {
namespace {

/// Draws stone in a model, from an atlas of noise with tiles of 8 texels.
class ModelLooks : public testing::Test {
protected:
    static constexpr Box kWall{{0, 0, 0}, {3, 2, 1}};
    static AtlasArea area_of_side(int side) {
        if (side == 8) return Tile{2, 2};
        return side > 8 ? AtlasArea({3, 3}, {0, 0, side, side}) : AtlasArea({2, 5}, {side, 0, side, side});
    }

    void paint(const std::string& name, const AtlasArea& area, const Image& pixels) {
        theme_.atlas.set_pixels(area, pixels);
        if (!area.is_tile()) theme_.atlas.odd_areas.push_back(area);
        theme_.textures[block_texture(name)] = {.area = area};
    }
    static std::shared_ptr<Build> stone_as(const BlockModel& model, const Box& box) {
        return build_of({{box, "stone"}}, {}, {.registry = registry_with({{"stone", model}})});
    }
    Image picture_of(const Box& box, Face face, int pixels_a_block) {
        const glm::ivec2 blocks(box.size()[axis_of(face) == 0 ? 2 : 0],
                                box.size()[axis_of(face) == 1 ? 2 : 1]);
        return stage_.draw(theme_, camera_facing(face, box),
                           {.size = blocks * pixels_a_block, .unlit = true});
    }

    Theme theme_{.atlas = {noise_image(64, 48), {8, 6}}};
    Stage stage_;
};

Image mirrored_image(Image image) {
    flip_rows(image);
    return turned_clockwise(turned_clockwise(image));
}

TEST_F(ModelLooks, ShowEveryTexelOfATextureOfAnySizeTurnedAndMirrored) {
    for (const int side : {8, 4, 16, 24}) {
        paint("art", area_of_side(side), gradient_image(side, side));
        for (int way = 0; way < 16; ++way) {
            const int turns = way % 4;
            const bool mirrored = (way & 4) != 0;
            const bool as_shape = way >= 8;
            Element box = box_element("art", {0, 0, as_shape ? 8 : 0});
            box.faces[index_of(Face::south)].value().quarter_turns = turns;
            if (mirrored) box.faces[index_of(Face::south)].value().uv = glm::vec4(16, 0, 0, 16);
            stage_.show(stone_as(baked({box}), kWall));

            Image expected =
                mirrored ? mirrored_image(gradient_image(side, side)) : gradient_image(side, side);
            for (int turn = 0; turn < turns; ++turn) expected = turned_clockwise(expected);
            EXPECT_EQ(picture_of(kWall, Face::south, side), repeated(expected, 3, 2))
                << side << ", way " << way;
        }
    }
}

TEST_F(ModelLooks, ShowEveryTexelOfAnOverlayOfAnotherSize) {
    stage_.show(stone_as(baked({box_element("art"), box_element("overlay")}), kWall));
    for (const auto& [under, over] : {std::pair(8, 16), {8, 4}, {16, 8}, {4, 16}}) {
        Image dots(over, over);
        for (std::size_t i = 0; i < dots.pixels.size(); i += 3) dots.pixels[i] = kWhite;
        paint("art", area_of_side(under), gradient_image(under, under));
        paint("overlay", area_of_side(over), dots);
        const Image expected = draw_over(scale(gradient_image(under, under), 16, 16), scale(dots, 16, 16));
        EXPECT_EQ(picture_of(kWall, Face::south, 16), repeated(expected, 3, 2)) << under << " under " << over;
    }
}

TEST_F(ModelLooks, KeepTheTintOfAnOverlayThatDoesNotFitOffThePicture) {
    paint("art", area_of_side(8), Image(8, 8, kWhite));
    paint("overlay", area_of_side(24), Image(24, 24));
    theme_.texture_map["stone"].fill(
        {.area = area_of_side(8), .overlay = area_of_side(24), .tint = {0, 255, 0, 255}});
    stage_.show(build_of({{kWall, "stone"}}));
    EXPECT_GT(stage_.draw(theme_, camera_facing(Face::south, kWall), {.size = {12, 8}}).at(6, 4).r, 100);
}

TEST_F(ModelLooks, NeverShowANeighbouringTextureAtAnyDistance) {
    constexpr Rgba kOwn{0, 255, 0, 255};
    Element mirrored = box_element("art");
    mirrored.faces[index_of(Face::top)].value().uv = glm::vec4(16, 0, 0, 16);
    const Camera camera{.position = {48.3, 6, 90}, .yaw = -7, .pitch = -20, .fov = 28};
    for (const BlockModel& model : {baked({mirrored}), baked({box_element("art"), box_element("overlay")}),
                                    baked({box_element("art", {0, 8, 0})})}) {
        stage_.show(stone_as(model, {{0, 0, 0}, {96, 1, 96}}));
        for (const auto& [under, over] : {std::pair(4, 8), {8, 2}, {16, 4}, {8, 16}}) {
            theme_.atlas = {noise_image(64, 48), {8, 6}};
            paint("art", area_of_side(under), Image(under, under, kOwn));
            paint("overlay", area_of_side(over), Image(over, over, kOwn));
            for (const int size : {12, 96}) {
                const Image picture = stage_.draw(theme_, camera, {.size = {size, size}, .unlit = true}, 4);
                EXPECT_EQ(picture, Image(size, size, kOwn)) << under << " under " << over << " at " << size;
            }
        }
    }
}

class CubeVariants : public ModelLooks {
protected:
    CubeVariants() {
        model_.parts.emplace_back();
        for (int variant = 0; variant < 3; ++variant) {
            const std::string name = std::to_string(variant);
            paint(name, Tile{variant + 1, 1}, Image(8, 8, kColours[variant]));
            model_.parts[0].push_back({bake(std::array{box_element(name)}), variant + 1});
        }
    }

    static Rgba colour_at(glm::ivec3 block) {
        return kColours[std::array{0, 1, 1, 2, 2, 2}[pick_by_position(block, 6)]];
    }

    static constexpr std::array<Rgba, 3> kColours{{{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}}};
    static constexpr std::array<ColumnKey, 2> kShifts{{{-1, 0}, {40'000, -70'000}}};
    BlockModel model_;
};

TEST_F(CubeVariants, ArePickedByPositionAcrossMergedQuads) {
    for (const ColumnKey shift : kShifts) {
        const auto source = moved(stone_as(model_, {{0, 0, 0}, {36, 34, 35}}), shift);
        const Box box = source->bounds().value();
        stage_.show(source);
        for (const Face face : kFaces) {
            const Image picture = picture_of(box, face, 1);
            // The underside is split, since its light fades.
            if (face != Face::bottom) {
                EXPECT_LT(stage_.renderer().stats().quads_drawn, 100U);
            }
            const Camera camera = camera_facing(face, box);
            const glm::dvec3 middle =
                camera.position + camera.forward() * (box.size()[axis_of(face)] / 2.0 + 0.5);
            Image expected = picture;
            for (int y = 0; y < picture.height; ++y) {
                for (int x = 0; x < picture.width; ++x) {
                    const glm::dvec3 offset = camera.right() * (x + 0.5 - picture.width / 2.0) -
                                              camera.up() * (y + 0.5 - picture.height / 2.0);
                    expected.at(x, y) = colour_at(glm::floor(middle + offset));
                }
            }
            EXPECT_EQ(picture, expected) << kFaceNames[index_of(face)] << ", shift " << shift.x;
        }
    }
}

TEST_F(CubeVariants, AreTheSameInAnExport) {
    for (const ColumnKey shift : kShifts) {
        World world(moved(stone_as(model_, {{0, 0, 0}, {34, 2, 3}}), shift));
        const Model model = build_model(world, take_census(world.source()), theme_);
        const VertexBuffers& faces = model.passes[0];
        ASSERT_EQ(faces.uvs.size(), 2U * (34 * 2 + 34 * 3 + 2 * 3));
        for (std::size_t face = 0; face < faces.uvs.size(); ++face) {
            const glm::vec3 inside =
                (faces.positions[4 * face] + faces.positions[4 * face + 2] - faces.normals[4 * face]) / 2.0F;
            const glm::vec2 uv = (faces.uvs[face].corners[0] + faces.uvs[face].corners[2]) / 2.0F;
            const glm::ivec2 texel(glm::vec2(uv.x, 1 - uv.y) *
                                   glm::vec2(model.atlas.width, model.atlas.height));
            ASSERT_EQ(model.atlas.at(texel.x, texel.y),
                      colour_at(model.origin + glm::ivec3(glm::floor(inside))))
                << "shift " << shift.x;
        }
    }
}

}  // namespace
}  // namespace voxatlas::test
