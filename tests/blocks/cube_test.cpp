#include "voxatlas/blocks/cube.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "support/models.hpp"

namespace voxatlas::test {
namespace {

CubeFace side_of_cube(const BlockModel& model, Face side) {
    return as_cube(model).value().variants.at(0)[index_of(side)];
}

/// How often each variant of a model with these weights stands in its cube.
std::vector<int> shares_for_weights(const std::vector<int>& weights) {
    BlockModel model{.parts = {BlockModel::Part()}};
    for (const int weight : weights) {
        const std::string number = std::to_string(model.parts[0].size());
        model.parts[0].push_back({bake(std::array{box_element(number)}), weight});
    }
    std::vector<int> shares(weights.size());
    const Cube cube = as_cube(model).value();
    for (const Cube::Sides& sides : cube.variants) ++shares.at(sides[0].material.texture.back() - '0');
    return shares;
}

TEST(AsCube, FindsEachTurnAndMirrorOfASide) {
    for (const Face side : kFaces) {
        for (int way = 0; way < 8; ++way) {
            Element cube = box_element("stone");
            ElementFace& face = cube.faces[index_of(side)].value();
            face.quarter_turns = way % 4;
            if (way >= 4) face.uv = glm::vec4(16, 0, 0, 16);
            EXPECT_EQ(side_of_cube(baked({cube}), side).quarter_turns, way % 4);
            EXPECT_EQ(side_of_cube(baked({cube}), side).mirrored, way >= 4);
        }
    }
}

TEST(AsCube, FollowsATurnOfTheWholeModel) {
    const BlockModel model = baked({box_element("stone")}, clockwise_turn({0, 90, 0}));
    EXPECT_EQ(side_of_cube(model, Face::east).material.side, Face::north);
    EXPECT_EQ(side_of_cube(model, Face::east).quarter_turns, 0);
    EXPECT_EQ(side_of_cube(model, Face::top).quarter_turns, 1);
    EXPECT_EQ(side_of_cube(model, Face::bottom).quarter_turns, 3);
}

TEST(AsCube, TakesOneOverlayThatLiesAsItsSideDoes) {
    Element overlay = box_element("fringe");
    overlay.faces[index_of(Face::top)].reset();
    overlay.faces[index_of(Face::east)].value().pass = Pass::cutout;
    const BlockModel model = baked({box_element("dirt"), overlay});
    EXPECT_EQ(side_of_cube(model, Face::east).overlay.value().texture, block_texture("fringe"));
    EXPECT_FALSE(side_of_cube(model, Face::top).overlay);
    EXPECT_EQ(as_cube(model).value().pass, Pass::opaque);

    EXPECT_FALSE(as_cube(baked({box_element("dirt"), overlay, overlay})));
    overlay.faces[index_of(Face::east)].value().quarter_turns = 1;
    EXPECT_FALSE(as_cube(baked({box_element("dirt"), overlay})));
}

TEST(AsCube, RefusesWhatTheGreedyPathCannotDraw) {
    const auto is_cube_after = [](const std::function<void(Element&)>& change) {
        Element element = box_element("stone");
        change(element);
        return as_cube(baked({element})).has_value();
    };
    EXPECT_TRUE(is_cube_after([](Element& box) { box.transform = rotation_about({8, 8, 8}, {90, 0, 0}); }));
    EXPECT_FALSE(is_cube_after([](Element& box) { box.to.y = 15; }));
    EXPECT_FALSE(is_cube_after([](Element& box) { box.faces[0].reset(); }));
    EXPECT_FALSE(is_cube_after([](Element& box) { box.faces[0].value().uv = glm::vec4(0, 0, 8, 8); }));
    EXPECT_FALSE(is_cube_after([](Element& box) { box.shaded = false; }));
    EXPECT_FALSE(is_cube_after([](Element& box) { box.emission = 3; }));
    EXPECT_FALSE(is_cube_after([](Element& box) { std::swap(box.from, box.to); }));
    EXPECT_FALSE(as_cube({}));
}

TEST(AsCube, RepeatsVariantsByTheirWeights) {
    EXPECT_EQ(shares_for_weights({200, 100, 300}), (std::vector{2, 1, 3}));
    const std::vector<int> rounded = shares_for_weights({1'000'000, 1, 500'000});
    EXPECT_LE(rounded[0] + rounded[1] + rounded[2], kMostCubeVariants);
    EXPECT_EQ(rounded[1], 1) << "a rare one is still seen";
    EXPECT_NEAR(rounded[0], 2 * rounded[2], 2);
}

}  // namespace
}  // namespace voxatlas::test
