#include <gtest/gtest.h>

#include <array>
#include <memory>
#include <optional>

#include "scene/mesh_bytes.hpp"
#include "support/plain_light.hpp"
#include "support/sources.hpp"
#include "voxatlas/scene/scene.hpp"
#include "voxatlas/world/coarse_column.hpp"
#include "voxatlas/world/snapshot.hpp"

namespace voxatlas::test {
namespace {

// Of a world that has only these layers.
MeshBytes meshes_of_clipped(const std::shared_ptr<World>& world, LayerRange layers) {
    MeshBytes meshes;
    const auto clipped = std::make_shared<World>(clip(snapshot_of(world), layers.box()));
    Scene(clipped, {.distance = std::nullopt}).settle({}, meshes.sink());
    return meshes;
}

TEST(Layers, LeaveTheMeshesOfAWorldThatHasNoOthers) {
    const auto world = std::make_shared<World>(random_cave(4));
    Scene scene(world, {.distance = std::nullopt});
    MeshBytes peeled;
    scene.settle({}, peeled.sink());
    const auto ranges = std::to_array<LayerRange>(
        {{.high = 80}, {.high = 79}, {.high = 63}, {.high = 64}, {20, 64}, {21, 40}, {5, 5}, {70, 70}, {}});
    for (const LayerRange layers : ranges) {
        scene.set_layers(layers);
        scene.settle({}, peeled.sink());
        ASSERT_TRUE(peeled == meshes_of_clipped(world, layers)) << layers.low << " to " << layers.high;
    }
}

TEST(Layers, MayChangeAgainBeforeTheirMeshesAreReady) {
    const auto world = std::make_shared<World>(random_cave(5));
    Scene scene(world, {.distance = std::nullopt});
    MeshBytes peeled;
    scene.settle({}, peeled.sink());
    for (int top = 90; top >= 30; top -= 10) {
        scene.set_layers({.high = top});
        scene.update({}, peeled.sink());
    }
    scene.settle({}, peeled.sink());
    EXPECT_TRUE(peeled == meshes_of_clipped(world, {.high = 30}));
}

TEST(Layers, LetTheSunReachAFloorFarUnderAHiddenRoof) {
    const auto world = std::make_shared<World>(build_of({{{{0, 0, 0}, {40, 1, 40}}, "stone"},
                                                         {{{0, 130, 0}, {40, 131, 40}}, "stone"},
                                                         {{{0, 100, 0}, {40, 101, 40}}, "glass"}}));
    Scene scene(world, {.distance = std::nullopt});
    MeshBytes peeled;
    scene.settle({}, peeled.sink());
    const MeshBytes roofed = peeled;
    scene.set_layers({.high = 129});
    scene.settle({}, peeled.sink());
    EXPECT_NE(peeled.at({0, 0, 0}), roofed.at({0, 0, 0}));
    EXPECT_TRUE(peeled == meshes_of_clipped(world, {.high = 129}));

    // And an edit under the hidden roof casts its shadow.
    world->set_block({20, 100, 20}, world->blocks().intern("stone"));
    scene.settle({}, peeled.sink());
    EXPECT_TRUE(peeled == meshes_of_clipped(world, {.high = 129}));
}

TEST(Layers, MeshOnlyTheChunksThatTheyReach) {
    const auto world = std::make_shared<World>(build_of({{{{0, 0, 0}, {64, 160, 64}}, "stone"}}));
    Scene scene(world, {.distance = std::nullopt});
    MeshBytes meshes;
    scene.settle({}, meshes.sink());
    scene.set_layers({.high = 158});
    scene.settle({}, meshes.sink());
    EXPECT_EQ(scene.stats().chunks_remeshed, 4) << "of 20";
    EXPECT_NE(world->block({0, 159, 0}), kAir);
}

TEST(Layers, CutCoarseColumnsToo) {
    const auto build = build_of({{{{0, 0, 0}, {64, 128, 64}}, "stone"}});
    CoarseColumn coarse({{0, 0}, 1}, build->blocks());
    build->downsample(coarse);
    while (!coarse.is_finished()) coarse.read_next_column();
    coarse.keep_only({10, 21});
    const ChunkColumn cells = coarse.chunks();
    for (int y = 0; y < 64; ++y) EXPECT_EQ(block_in(&cells, {3, y, 3}) != kAir, y >= 5 && y <= 10) << y;
}

}  // namespace
}  // namespace voxatlas::test
