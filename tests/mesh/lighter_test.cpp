#include "voxatlas/mesh/lighter.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <memory>
#include <vector>

#include "support/plain_light.hpp"
#include "support/sources.hpp"
#include "voxatlas/mesh/detail/quad_bits.hpp"
#include "voxatlas/scene/blended_faces.hpp"

namespace voxatlas::test {
namespace {

std::vector<Quad> lit_faces(const std::shared_ptr<const ChunkSource>& source,
                            MesherKind kind = MesherKind::greedy) {
    const Surroundings surroundings = World(source).surroundings({0, 0});
    const auto mesher = make_mesher({.kind = kind});
    const auto lighter = std::make_unique<Lighter>();
    std::vector<Quad> faces;
    for (const PassQuads& pass :
         lighter->light(mesher->mesh(surroundings.around(0)), surroundings, 0).passes) {
        for (const Quad& quad : pass.quads) {
            for (int i = 0; i < quad.width() * quad.height(); ++i)
                faces.push_back(quad.face_at(i % quad.width(), i / quad.width()));
        }
    }
    std::ranges::sort(faces);
    return faces;
}

TEST(Lighter, GivesEachFaceTheSameLightMergedOrNot) {
    const auto cave = random_cave(5);
    EXPECT_TRUE(lit_faces(cave) == lit_faces(cave, MesherKind::faces));
}

TEST(Lighter, GivesFacesThatMeetTheSameLightAtTheirCorner) {
    std::map<std::array<int, 2>, int> by_corner;
    for (const Quad& face :
         lit_faces(build_of({{{{0, 0, 0}, {20, 1, 20}}, "stone"}, {{{9, 1, 9}, {10, 2, 10}}, "torch"}}))) {
        for (int corner = 0; corner < 4 && face.face() == Face::top; ++corner) {
            const int lamp = detail::QuadBits::light(face).at(corner).lamp;
            ASSERT_EQ(
                (by_corner
                     .try_emplace({face.position().x + (corner & 1), face.position().z + (corner >> 1)}, lamp)
                     .first->second),
                lamp);
        }
    }
    EXPECT_EQ((by_corner[{10, 10}]), 13);
    EXPECT_EQ((by_corner[{14, 10}]), 9);
}

TEST(Lighter, LowersOnlyTheTopLayerOfWater) {
    for (const Quad& face : lit_faces(build_of({{{{0, 0, 0}, {2, 3, 2}}, "water"}})))
        EXPECT_EQ(detail::QuadBits::is_lowered(face), face.position().y == 2);
}

TEST(BlendedFaces, RunFromFarToNearOnEitherSide) {
    const std::vector quads{Quad(cell_of({0, 0, 2}), 1, 1, Face::south, 1, 0),
                            Quad(cell_of({0, 0, 9}), 2, 1, Face::south, 2, 0)};
    BlendedFaces faces({.quads = quads});
    ASSERT_EQ(faces.quads().size(), 3);
    const auto is_near_pane = [&](const ShapeQuad& quad) {
        return std::bit_cast<std::array<Quad, 2>>(quad)[1] == quads[0];
    };
    EXPECT_TRUE(faces.sort_from({0, 0, -50}));
    EXPECT_TRUE(is_near_pane(faces.quads().back()));
    EXPECT_FALSE(faces.sort_from({0, 0, -60}));
    EXPECT_TRUE(faces.sort_from({0, 0, 50}));
    EXPECT_TRUE(is_near_pane(faces.quads().front()));
}

}  // namespace
}  // namespace voxatlas::test
