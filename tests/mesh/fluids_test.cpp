#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "support/fluid_surface.hpp"
#include "support/forms.hpp"
#include "support/mesh_comparison.hpp"
#include "support/patch.hpp"
#include "support/sources.hpp"

namespace voxatlas::test {
namespace {

constexpr std::array kWetStates{"water",          "kelp",     "oak_fence[waterlogged=true]", "bubble_column",
                                "water[level=0]", "seagrass", "oak_leaves[waterlogged=true]"};
/// Where eight chunks meet.
constexpr Box kFluidScene{{28, 30, 28}, {36, 34, 36}};

std::shared_ptr<Build> fluid_scene(const std::function<std::string(int layer)>& any_state) {
    auto build = std::make_shared<Build>("fluids");
    build->set({0, 0, 0}, build->intern("poppy"));
    for (int i = 0; i < 8 * 8 * 4; ++i)
        build->set(kFluidScene.min + glm::ivec3(i % 8, i / 64, i / 8 % 8), build->intern(any_state(i / 64)));
    build->finish();
    return build;
}

/// The heights of the corners of a flowing cell's top, from the lowest.
std::array<float, 4> top_heights_at(Patch& patch, glm::ivec3 position) {
    std::array<float, 4> heights{};
    const auto mesher = make_mesher();
    const MeshView view = mesher->mesh(patch.chunks());
    for (const PassQuads& pass : view.passes) {
        for (const ShapeQuad& quad : pass.shapes) {
            if (quad.position() != position || quad.side() != Face::top) continue;
            const auto corners = quad.corners(*patch.blocks()[quad.block()].shape);
            std::ranges::transform(corners, heights.begin(), [](glm::vec3 corner) { return corner.y; });
        }
    }
    std::ranges::sort(heights);
    return heights;
}

TEST(Water, ShowsOnlyTheOutsideOfOneBodyWhateverStandsInIt) {
    Patch patch;
    std::mt19937 random(1);
    // It runs into the next chunk on three sides, so only the other three show.
    patch.fill({{-3, 27, 26}, {4, 35, 35}},
               [&](glm::ivec3 /*position*/) { return patch.id(kWetStates[random() % kWetStates.size()]); });
    for (const MesherKind kind : {MesherKind::greedy, MesherKind::faces}) {
        const auto mesher = make_mesher({.kind = kind});
        std::array<int, 6> faces{};
        const MeshView view = mesher->mesh(patch.chunks());
        for (const Quad& quad : view.passes[static_cast<int>(Pass::blended)].quads)
            faces[index_of(quad.face())] += quad.width() * quad.height();
        std::array<int, 6> expected{};
        expected[index_of(Face::east)] = 5 * 6;
        expected[index_of(Face::bottom)] = 4 * 6;
        expected[index_of(Face::north)] = 4 * 5;
        EXPECT_EQ(faces, expected);
    }
}

TEST(Water, HasNoFaceWhereTheShapeInItClosesTheCell) {
    Patch patch;
    patch.set({5, 5, 5}, patch.id("oak_stairs[facing=north,waterlogged=true]"));
    const auto mesher = make_mesher();
    std::vector<Face> sides;
    const MeshView view = mesher->mesh(patch.chunks());
    for (const Quad& quad : view.passes[static_cast<int>(Pass::blended)].quads) sides.push_back(quad.face());
    EXPECT_EQ(sides, (std::vector{Face::east, Face::west, Face::top, Face::south}));
}

TEST(Water, IsMeshedAlikeByEveryInstructionSet) {
    const auto reference = make_mesher({.kind = MesherKind::faces});
    for (unsigned seed = 0; seed < 10; ++seed) {
        Patch patch;
        // Every other scene has two-byte indices.
        std::vector<BlockId> choices = patch.variants({"water", "kelp", "stone"}, seed % 2 == 0 ? 3 : 300);
        const std::vector<BlockId> rare = choices;
        choices.resize(3);
        for (const char* state : kWetStates) choices.push_back(patch.id(state));
        for (const char* state :
             {"ice", "oak_slab", "oak_stairs[waterlogged=true]", "water[level=3]", "lava[level=2]"})
            choices.push_back(patch.id(state));
        patch.scatter(choices, seed);
        for (std::size_t id = 0; id < rare.size(); ++id) patch.set(position_of(97 * id), rare[id]);
        const Neighbourhood chunks = patch.chunks();
        ASSERT_EQ(chunks.centre().is_wide(), seed % 2 == 1);
        const MeshView expected = reference->mesh(chunks);
        for (const Form form : kForms) {
            if (!runs_here(form)) continue;
            EXPECT_EQ(difference_in_faces(make_greedy_mesher(form, true)->mesh(chunks), expected), "")
                << form << ", seed " << seed;
        }
    }
}

TEST(FlowingFluids, SlopeDownFromTheirSource) {
    for (const std::string fluid : {"water", "lava"}) {
        Patch patch;
        for (int level = 0; level < 8; ++level)
            patch.set({level, 0, 0}, patch.id(fluid + "[level=" + std::to_string(level) + "]"));
        for (int level = 1; level < 8; ++level) {
            const float low = static_cast<float>(8 - level) / 8;
            EXPECT_EQ(top_heights_at(patch, {level, 0, 0}),
                      (std::array{low, low, low + 0.125F, low + 0.125F}))
                << fluid << level;
        }
    }
}

TEST(FlowingFluids, MeetASpringInAWallAtItsCeiling) {
    Patch patch;
    patch.set({0, 0, 0}, patch.id("water"));
    patch.set({0, 1, 0}, patch.id("stone"));
    patch.set({1, 0, 0}, patch.id("water[level=1]"));
    const auto mesher = make_mesher();
    float highest = 0;
    const MeshView view = mesher->mesh(patch.chunks());
    for (ShapeQuad quad : view.passes[static_cast<int>(Pass::blended)].shapes) {
        quad.lower();
        for (const glm::vec3 corner : quad.corners(*patch.blocks()[quad.block()].shape))
            highest = std::max(highest, corner.y);
    }
    EXPECT_EQ(highest, 1);
}

TEST(FlowingFluids, LeaveNoGapAndNoInnerWall) {
    const auto with_floor = fluid_scene([](int layer) { return layer == 0 ? "stone" : "water"; });
    ASSERT_GT(count_leaking_rays(with_floor, kFluidScene, true), 100) << "the rays can find an inner wall";
    for (unsigned seed = 0; seed < 4; ++seed) {
        std::mt19937 random(seed);
        const auto any_flow = [&](const std::string& fluid) {
            return random() % 3 == 0 ? "air" : fluid + "[level=" + std::to_string(1 + random() % 10) + "]";
        };
        const auto any_water = [&]() -> std::string {
            return random() % 3 == 0 ? any_flow("water") : kWetStates[random() % kWetStates.size()];
        };
        const auto pool = fluid_scene([&](int layer) -> std::string {
            return layer == 0 ? "air" : layer == 1 ? any_water() : any_flow("water");
        });
        EXPECT_EQ(count_leaking_rays(pool, kFluidScene, true), 0) << "falls on a pool, seed " << seed;
        const auto mixed = fluid_scene([&](int /*layer*/) { return any_water(); });
        EXPECT_EQ(count_leaking_rays(mixed, kFluidScene, false), 0) << "unlit, seed " << seed;
        const auto lava = fluid_scene([&](int /*layer*/) { return any_flow("lava"); });
        EXPECT_EQ(count_leaking_rays(lava, kFluidScene, true), 0) << "lava, seed " << seed;
    }
}

}  // namespace
}  // namespace voxatlas::test
