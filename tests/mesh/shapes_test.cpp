#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/forms.hpp"
#include "support/mesh_comparison.hpp"
#include "support/patch.hpp"

namespace voxatlas::test {
namespace {

/// A block at (5, 5, 5), and what stands round it.
class Shapes : public testing::Test {
protected:
    void put(std::string_view state, glm::ivec3 offset = {0, 0, 0}) {
        patch_.set(kHere + offset, patch_.id(state));
    }
    MeshView mesh() { return mesher_->mesh(patch_.chunks()); }

    /// The box round its faces whose top is at `height` or above, in sixteenths.
    Box extent(float height = 0) {
        Box box;
        for (const PassQuads& pass : mesh().passes) {
            for (const ShapeQuad& quad : pass.shapes) {
                const auto corners = quad.corners(*patch_.blocks()[quad.block()].shape);
                const auto corner = [&](int number) {
                    return glm::ivec3(glm::round(corners[number] * 16.0F));
                };
                const glm::ivec3 low = glm::min(corner(0), corner(2)), high = glm::max(corner(0), corner(2));
                if (quad.position() != kHere || static_cast<float>(high.y) < height) continue;
                box = box == Box() ? Box{low, high} : Box{glm::min(box.min, low), glm::max(box.max, high)};
            }
        }
        return box;
    }

    static constexpr glm::ivec3 kHere{5, 5, 5};
    Patch patch_;
    std::unique_ptr<Mesher> mesher_ = make_mesher();
};

TEST_F(Shapes, LieWhereTheirStatesSay) {
    const std::vector<std::pair<std::string, Box>> cases{
        {"stone_slab[type=top]", {{0, 8, 0}, {16, 16, 16}}},
        {"snow[layers=3]", {{0, 0, 0}, {16, 6, 16}}},
        {"oak_door[facing=east,half=lower,hinge=left,open=false]", {{0, 0, 0}, {3, 16, 16}}},
        {"oak_door[facing=east,half=lower,hinge=left,open=true]", {{0, 0, 0}, {16, 16, 3}}},
        {"oak_trapdoor[facing=west,half=top,open=true]", {{13, 0, 0}, {16, 16, 16}}},
        {"ladder[facing=south]", {{0, 0, 1}, {16, 16, 1}}},
        {"stone_button[face=ceiling,facing=north]", {{5, 14, 6}, {11, 16, 10}}},
        {"oak_fence[east=true,north=false]", {{6, 0, 6}, {16, 16, 10}}},
    };
    for (const auto& [state, box] : cases) {
        put(state);
        EXPECT_TRUE(extent() == box) << state;
    }
}

TEST_F(Shapes, StairsTurnCornersByTheirNeighboursUnlessTheFileSays) {
    put("oak_stairs[facing=east,half=bottom]");
    EXPECT_TRUE(extent(9) == (Box{{8, 8, 0}, {16, 16, 16}}));
    put("stone_stairs[facing=north,half=bottom]", {1, 0, 0});
    EXPECT_TRUE(extent(9) == (Box{{8, 8, 0}, {16, 16, 8}}));
    put("oak_stairs[facing=east,half=bottom,shape=straight]");
    EXPECT_TRUE(extent(9) == (Box{{8, 8, 0}, {16, 16, 16}}));
}

TEST_F(Shapes, FencesReachForFencesAndWallsOfBlocksOnly) {
    put("oak_fence");
    put("spruce_fence", {0, 0, -1});
    put("stone", {-1, 0, 0});
    put("poppy", {1, 0, 0});
    EXPECT_TRUE(extent() == (Box{{0, 0, 0}, {10, 16, 10}}));
}

TEST_F(Shapes, AnOldDoorsUpperHalfFollowsTheLower) {
    put("oak_door[half=upper,hinge=right]");
    put("oak_door[facing=east,half=lower,open=true]", {0, -1, 0});
    EXPECT_TRUE(extent() == (Box{{0, 0, 13}, {16, 16, 16}}));
}

TEST_F(Shapes, HideAFaceOnlyWhereTheyCoverIt) {
    put("stone");
    put("stone_slab[type=bottom]", {0, 1, 0});
    EXPECT_EQ(mesh().face_count(), 5 + 5);
    put("stone_slab[type=top]", {0, 1, 0});
    EXPECT_EQ(mesh().face_count(), 6 + 6);
    put("stone_slab[type=top]", {1, 1, 0});
    EXPECT_EQ(mesh().face_count(), 6 + 5 + 5);
    put("stone_slab[type=bottom]", {1, 1, 0});
    EXPECT_EQ(mesh().face_count(), 6 + 6 + 6);
}

TEST_F(Shapes, CoverCubesAcrossAChunkBorder) {
    patch_.set({5, 31, 5}, patch_.id("stone"));
    patch_.set({5, 32, 5}, patch_.id("red_carpet"));
    EXPECT_EQ(mesh().face_count(), 5);
}

TEST_F(Shapes, LeaveEveryMesherWithTheSameCubeFaces) {
    std::vector<BlockId> choices{kAir};
    for (const char* state :
         {"stone", "water", "glass", "oak_slab", "oak_stairs[facing=west]", "kelp", "glass_pane"})
        choices.push_back(patch_.id(state));
    const auto reference = make_mesher({.kind = MesherKind::faces});
    for (unsigned seed = 1; seed <= 4; ++seed) {
        patch_.scatter(choices, seed);
        const Neighbourhood chunks = patch_.chunks();
        const MeshView expected = reference->mesh(chunks);
        for (const Form form : kForms) {
            if (!runs_here(form)) continue;
            EXPECT_EQ(difference_in_faces(make_greedy_mesher(form, true)->mesh(chunks), expected), "")
                << form << ", seed " << seed;
        }
    }
}

}  // namespace
}  // namespace voxatlas::test
