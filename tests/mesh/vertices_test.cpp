#include "voxatlas/mesh/vertices.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>
#include <vector>

#include "support/images.hpp"
#include "support/vectors.hpp"

namespace voxatlas::test {
namespace {

class Vertices : public testing::Test {
protected:
    Vertices() {
        for (const Face face : kFaces) look(face).area = Tile{index_of(face) + 2, 3};
    }

    FaceLook& look(Face face) { return theme_.texture_map["stone"][index_of(face)]; }

    VertexBuffers build(Face face, glm::ivec2 size = {1, 1}, std::uint8_t occlusion = 0) {
        VertexBuffers out;
        VertexBuilder(theme_, blocks_)
            .append(std::array{Quad(0, size.x, size.y, face, stone_, occlusion)}, {0, 0, 0}, out);
        return out;
    }

    BlockTable blocks_;
    BlockId stone_ = blocks_.intern("stone");
    Theme theme_{.atlas = {Image(16, 16), {}}};
};

TEST_F(Vertices, ComeFourAFaceWithUvsFromTheCornerFunction) {
    for (const Face face : kFaces) {
        const VertexBuffers out = build(face, {3, 2});
        ASSERT_EQ(out.positions.size(), 24U);
        ASSERT_EQ(out.uvs.size(), 6U);
        EXPECT_EQ(out.indices.size(), 36U);
        for (int i = 0; i < 24; ++i)
            EXPECT_EQ(out.uvs[i / 4].corners[i % 4], convert_to_uv(i % 4, {index_of(face) + 2, 14}));
    }
}

TEST_F(Vertices, WindCounterClockwiseSeenFromOutside) {
    for (const Face face : kFaces) {
        for (const std::uint8_t occlusion : {0b00, 0b11, 0b1100}) {
            const VertexBuffers out = build(face, {1, 1}, occlusion);
            const auto corner = [&](int i) { return out.positions[out.indices[i]]; };
            for (const int first : {0, 3}) {
                EXPECT_EQ(glm::cross(corner(first + 1) - corner(first), corner(first + 2) - corner(first)),
                          glm::vec3(normal_of(face)));
            }
            EXPECT_EQ(out.normals[0], glm::vec3(normal_of(face)));
        }
    }
    EXPECT_EQ(build(Face::top).indices, (std::vector<std::uint32_t>{0, 3, 2, 2, 1, 0}));
}

TEST_F(Vertices, StandTilesUprightAndUnmirrored) {
    for (const Face face : kFaces) {
        const std::vector<glm::vec3> at = build(face).positions;
        const glm::vec3 normal(normal_of(face));
        const glm::vec3 up(normal_of(face == Face::top      ? Face::north
                                     : face == Face::bottom ? Face::south
                                                            : Face::top));
        EXPECT_EQ(at[0] - at[3], up);
        EXPECT_EQ(at[1] - at[0], glm::cross(up, normal));
        EXPECT_EQ((at[0] + at[2]) / 2.0F, 0.5F + normal / 2.0F);
    }
}

TEST_F(Vertices, TurnATileClockwise) {
    const VertexBuffers plain = build(Face::south);
    look(Face::south).quarter_turns = 1;
    const VertexBuffers turned = build(Face::south);
    EXPECT_EQ(turned.uvs, plain.uvs);
    for (int i = 0; i < 4; ++i) EXPECT_EQ(turned.positions[i], plain.positions[(i + 1) % 4]);
}

TEST_F(Vertices, CarryTintAndOcclusionAsColours) {
    look(Face::top).tint = {255, 0, 0, 255};
    const VertexBuffers out = build(Face::top, {1, 1}, 0b11);
    EXPECT_EQ(out.colours[1], (Rgba{255, 0, 0, 255}));
    EXPECT_NEAR(out.colours[0].r, 255 * kOcclusionLight[3], 1);
    EXPECT_EQ(std::ranges::count(out.indices, 0U), 1) << "the dark corner lies on the diagonal";
}

TEST_F(Vertices, AppendAfterEarlierChunks) {
    VertexBuffers out = build(Face::top);
    VertexBuilder(theme_, blocks_).append(std::array{Quad(0, 1, 1, Face::top, stone_, 0)}, {32, 0, -64}, out);
    EXPECT_EQ(out.positions.at(4), out.positions[0] + glm::vec3(32, 0, -64));
    EXPECT_EQ(out.indices.at(6), 4U);
    EXPECT_EQ(out.uvs.at(1), out.uvs[0]);
}

}  // namespace
}  // namespace voxatlas::test
