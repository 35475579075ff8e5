#include "voxatlas/scene/draw_list.hpp"

#include <gtest/gtest.h>

#include <memory>

#include "support/sources.hpp"
#include "voxatlas/scene/scene.hpp"

namespace voxatlas::test {
namespace {

std::size_t opaque_quads_in(const DrawList& list) {
    std::size_t count = 0;
    for (const QuadRange& range : list.solid[static_cast<int>(Pass::opaque)].cubes)
        count += range.end - range.begin;
    return count;
}

/// Three chunks along x: a sealed tank of water in the first, and a block of ice in each of the others.
class Culling : public testing::Test {
protected:
    Culling() {
        const auto world = std::make_shared<World>(build_of({{{{0, 0, 0}, {9, 9, 9}}, "stone"},
                                                             {{{1, 1, 1}, {8, 8, 8}}, "water"},
                                                             {{{40, 0, 0}, {41, 1, 1}}, "ice"},
                                                             {{{70, 0, 0}, {71, 1, 1}}, "ice"}}));
        Scene(world, {.mesher = {.occlusion = false}, .distance = {}, .light = false})
            .settle({}, [this](const ColumnMesh& mesh) { index_.set(mesh); });
    }

    ChunkIndex index_;
    CullView from_east_{.camera = {.position = {100, 4.5, 4.5}, .yaw = 270}};
};

TEST_F(Culling, ListsBlendedChunksFromFarToNear) {
    const DrawList list = cull(index_, from_east_);
    EXPECT_EQ(list.blended, (std::vector<ChunkPlace>{{{{0, 0}}}, {{{1, 0}}}, {{{2, 0}}}}));
}

TEST_F(Culling, LeavesOutWhatIsBehindTheEyeOrSealedIn) {
    CullView view = from_east_;
    EXPECT_EQ(opaque_quads_in(cull(index_, view)), 4U) << "the tank's east side, south side, top and bottom";
    view.portals = false;
    EXPECT_EQ(opaque_quads_in(cull(index_, view)), 10U) << "inside and out, all that does not face west";
    view.camera.yaw = 90;
    EXPECT_EQ(cull(index_, view).chunks_in_frustum, 0U);
}

// A ridge hides the foot of a ladder of blocks, which are all in one chunk.
TEST(QuadCulling, LeavesOutWhatFacesAwayOrLiesBehindAHill) {
    const auto world = std::make_shared<World>(build_of({{{{0, 0, 0}, {32, 12, 32}}, "stone"},
                                                         {{{108, 2, 16}, {109, 3, 17}}, "gold_block"},
                                                         {{{108, 6, 16}, {109, 7, 17}}, "gold_block"},
                                                         {{{108, 30, 16}, {109, 31, 17}}, "gold_block"}}));
    const auto quads_of_ladder = [&](bool by_quad) {
        ChunkIndex index(by_quad);
        Scene(world, {.distance = {}, .light = false}).settle({}, [&](const ColumnMesh& mesh) {
            index.set(mesh);
        });
        DrawList list = cull(index, {.camera = {.position = {-31.5, 10.5, 16.5}, .yaw = 90}});
        std::erase_if(list.solid[0].cubes,
                      [](const QuadRange& range) { return range.chunk.column.column.x != 3; });
        return opaque_quads_in(list);
    };
    EXPECT_EQ(quads_of_ladder(false), 15U) << "all that does not face east";
    EXPECT_EQ(quads_of_ladder(true), 2U) << "the west side and the bottom of the highest";
}

TEST_F(Culling, OneViewLeavesNoTraceInAnother) {
    const DrawList before = cull(index_, from_east_);
    EXPECT_NE(cull(index_, {.camera = {.position = {4.5, 4.5, 4.5}}}), before);
    EXPECT_EQ(cull(index_, from_east_), before);
}

}  // namespace
}  // namespace voxatlas::test
