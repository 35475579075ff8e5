#include "voxatlas/blocks/model.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>
#include <map>
#include <vector>

#include "support/models.hpp"
#include "support/vectors.hpp"

namespace voxatlas::test {
namespace {

class Baking : public testing::Test {
protected:
    ModelFace face_toward(Face side, glm::vec3 degrees = {0, 0, 0}, bool uv_lock = false) {
        const std::vector<ModelFace> faces = bake({&element_, 1}, clockwise_turn(degrees), uv_lock);
        return std::ranges::max(faces, {}, [&](const ModelFace& face) {
            return glm::dot(normal_of(face), glm::vec3(normal_of(side)));
        });
    }

    /// At its top left and bottom right corners, in sixteenths.
    static glm::vec4 uv_ends(const ModelFace& face) { return glm::vec4(face.uvs[0], face.uvs[2]) * 16.0F; }

    ElementFace& source(Face side) { return element_.faces[index_of(side)].value(); }

    Element element_ = box_element("stone", {1, 2, 3}, {5, 8, 14});
};

TEST_F(Baking, GivesEachFaceThePartThatAWholeCubeWouldShow) {
    for (const auto& [side, uv] : std::map<Face, glm::vec4>{{Face::bottom, {1, 2, 5, 13}},
                                                            {Face::top, {1, 3, 5, 14}},
                                                            {Face::north, {11, 8, 15, 14}},
                                                            {Face::south, {1, 8, 5, 14}},
                                                            {Face::west, {3, 8, 14, 14}},
                                                            {Face::east, {2, 8, 13, 14}}}) {
        EXPECT_EQ(uv_ends(face_toward(side)), uv) << kFaceNames[index_of(side)];
        EXPECT_EQ(normal_of(face_toward(side)), glm::vec3(normal_of(side)));
    }
    EXPECT_EQ(face_toward(Face::south).corners[0] * 16.0F, glm::vec3(1, 8, 14));
    EXPECT_EQ(face_toward(Face::top).corners[0] * 16.0F, glm::vec3(1, 8, 3));
    EXPECT_EQ(face_toward(Face::bottom).corners[0] * 16.0F, glm::vec3(1, 2, 14));
}

TEST_F(Baking, MirrorsSwappedEndsAndTurnsAPictureClockwise) {
    source(Face::south).uv = glm::vec4(12, 2, 4, 6);
    EXPECT_EQ(uv_ends(face_toward(Face::south)), glm::vec4(12, 2, 4, 6));
    source(Face::south).quarter_turns = 1;
    EXPECT_EQ(face_toward(Face::south).uvs[1] * 16.0F, glm::vec2(12, 2))
        << "its top left goes to the top right";
    EXPECT_EQ(uv_ends(face_toward(Face::south)), glm::vec4(12, 6, 4, 2));
}

TEST_F(Baking, TurnsAModelClockwiseAboutXThenYThenZ) {
    EXPECT_EQ(face_toward(Face::north, {90, 0, 0}).material.side, Face::top);
    EXPECT_EQ(face_toward(Face::east, {0, 90, 0}).material.side, Face::north);
    EXPECT_EQ(face_toward(Face::east, {0, 0, 90}).material.side, Face::top);
    EXPECT_EQ(face_toward(Face::east, {90, 90, 0}).material.side, Face::top);
    EXPECT_EQ(face_toward(Face::bottom, {90, 90, 90}).material.side, Face::top);

    const ModelFace turned = face_toward(Face::east, {0, 90, 0});
    EXPECT_EQ(turned.corners[0] * 16.0F, glm::vec3(13, 8, 5));
    EXPECT_EQ(turned.uvs, face_toward(Face::north).uvs);
}

TEST_F(Baking, TurnsACullFaceWithTheModelButNotWithItsElement) {
    source(Face::north).cull = Face::north;
    EXPECT_EQ(face_toward(Face::east, {0, 90, 0}).cull, Face::east);
    element_.transform = rotation_about({8, 8, 8}, {0, 90, 0});
    EXPECT_EQ(face_toward(Face::west).cull, Face::north);
}

TEST_F(Baking, KeepsLockedTexturesToTheWorldsAxesInEveryTurn) {
    for (int turn = 0; turn < 64; ++turn) {
        const glm::vec3 degrees(glm::ivec3(turn % 4, turn / 4 % 4, turn / 16) * 90);
        for (const Face side : kFaces) {
            const ModelFace face = face_toward(side, degrees, true);
            EXPECT_EQ(face.material.side, side);
            for (int corner = 0; corner < 4; ++corner)
                ASSERT_EQ(face.uvs[corner], place_on_side(face.corners[corner], side)) << turn;
        }
    }
}

TEST_F(Baking, LocksExplicitUvsToo) {
    source(Face::top).uv = glm::vec4(0, 0, 4, 2);
    EXPECT_EQ(uv_ends(face_toward(Face::top, {0, 90, 0}, true)), glm::vec4(16, 0, 14, 4));
}

TEST_F(Baking, RescalesATurnedElementToItsOldWidth) {
    element_ = box_element("stone", {0, 0, 8}, {16, 16, 8});
    const auto top_left = [&](float degrees, bool rescale) {
        element_.transform = rotation_about({8, 8, 8}, {0, degrees, 0}, rescale);
        return face_toward(Face::south).corners[0] * 16.0F;
    };
    EXPECT_LT(glm::distance(top_left(45, false), glm::vec3(2.343F, 16, 13.657F)), 0.001F);
    EXPECT_EQ(top_left(45, true), glm::vec3(0, 16, 16));
    EXPECT_LT(glm::distance(top_left(22.5F, true), glm::vec3(0, 16, 11.314F)), 0.001F);
}

TEST_F(Baking, DropsFacesWithNoAreaAndTurnsAnInsideOutBoxInward) {
    EXPECT_EQ(bake(std::array{box_element("stone", {0, 0, 8}, {16, 16, 8})}).size(), 2U);
    element_ = box_element("stone", glm::vec3(16), glm::vec3(0));
    EXPECT_EQ(face_toward(Face::top).corners[0].y, 0);
}

}  // namespace
}  // namespace voxatlas::test
