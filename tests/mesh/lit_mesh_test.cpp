#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <memory>
#include <vector>

#include "support/forms.hpp"
#include "support/mesh_comparison.hpp"
#include "support/plain_light.hpp"
#include "support/sources.hpp"
#include "voxatlas/mesh/detail/quad_bits.hpp"
#include "voxatlas/scene/blended_faces.hpp"

namespace voxatlas::test {
namespace {

std::vector<Quad> lit_faces(const std::shared_ptr<const ChunkSource>& source) {
    const Surroundings surroundings = World(source).surroundings({0, 0});
    const auto mesher = make_mesher();
    LightField light;
    light.flood(surroundings, 0, 0);
    std::vector<Quad> faces;
    for (const PassQuads& pass : mesher->mesh(surroundings.around(0), light).passes) {
        for (const Quad& quad : pass.quads) {
            for (int i = 0; i < quad.width() * quad.height(); ++i)
                faces.push_back(quad.face_at(i % quad.width(), i / quad.width()));
        }
    }
    std::ranges::sort(faces);
    return faces;
}

class LitForm : public testing::TestWithParam<Form> {
protected:
    void SetUp() override {
        if (!runs_here(GetParam())) GTEST_SKIP() << "this CPU lacks " << GetParam();
    }

    static void expect_agreement(const std::shared_ptr<Build>& build, ColumnKey key, bool occlusion) {
        const Surroundings surroundings = World(build).surroundings(key);
        const auto light = make_light_field(GetParam());
        LightField portable_light(Isa::portable);
        light->flood(surroundings, 0, 2);
        portable_light.flood(surroundings, 0, 2);
        const auto greedy = make_greedy_mesher(GetParam(), occlusion);
        const auto portable = make_greedy_mesher(Form::portable, occlusion);
        const auto per_face = make_mesher({.kind = MesherKind::faces, .occlusion = occlusion});
        for (const auto& [y, chunk] : surroundings.centre()) {
            const Neighbourhood chunks = surroundings.around(y);
            const MeshView mesh = greedy->mesh(chunks, *light);
            EXPECT_EQ(difference_in_quads(mesh, portable->mesh(chunks, portable_light)), "") << y;
            EXPECT_EQ(difference_in_faces(mesh, per_face->mesh(chunks, portable_light)), "") << y;
        }
    }
};

TEST_P(LitForm, GivesEachFaceTheSameLightMergedOrNot) {
    for (const bool occlusion : {false, true}) {
        expect_agreement(random_cave(5), {int{occlusion}, 1}, occlusion);
        expect_agreement(random_clutter(occlusion ? 1 : 2), {0, 0}, occlusion);
    }
}

INSTANTIATE_TEST_SUITE_P(Forms, LitForm, testing::ValuesIn(kForms), testing::PrintToStringParamName());

TEST(LitMesh, MergesFacesInEvenLight) {
    const auto pool = build_of({{{{0, 0, 0}, {32, 1, 32}}, "stone"}, {{{0, 1, 0}, {32, 2, 32}}, "water"}});
    const Surroundings surroundings = World(pool).surroundings({0, 0});
    LightField light;
    light.flood(surroundings, 0, 0);
    const auto mesher = make_mesher();
    const PassQuads water =
        mesher->mesh(surroundings.around(0), light).passes[static_cast<int>(Pass::blended)];
    EXPECT_EQ(water.quads.size(), 5);
}

TEST(LitMesh, GivesFacesThatMeetTheSameLightAtTheirCorner) {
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

TEST(LitMesh, LowersOnlyTheTopLayerOfWater) {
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
