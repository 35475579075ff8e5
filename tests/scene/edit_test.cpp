#include <gtest/gtest.h>

#include <array>
#include <cstring>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <span>
#include <string>

#include "scene/mesh_bytes.hpp"
#include "support/models.hpp"
#include "support/plain_light.hpp"
#include "support/sources.hpp"
#include "voxatlas/scene/scene.hpp"

namespace voxatlas::test {
namespace {

TEST(Edits, LeaveTheMeshesThatLightingFromScratchGives) {
    for (unsigned seed = 1; seed <= 3; ++seed) {
        const auto world = std::make_shared<World>(random_cave(seed));
        Scene scene(world, {.distance = std::nullopt});
        MeshBytes edited;
        // The last world is edited while its workers are still meshing.
        seed < 3 ? scene.settle({}, edited.sink()) : scene.update({}, edited.sink());
        std::mt19937 random(seed);
        for (int edit = 0; edit < 24; ++edit) {
            const glm::ivec3 place = glm::ivec3{random() % 80, random() % 100, random() % 80} - 4;
            const char* state =
                std::array{"air", "stone", "glowstone", "torch", "water", "oak_stairs"}[edit % 6];
            world->set_block(place, world->blocks().intern(state));
            // The second takes its edits four at a time.
            if (seed == 1 || edit % 4 == 3) scene.update({}, edited.sink());
            if (seed == 3) scene.settle({}, edited.sink());
            if (edit % 4 != 3) continue;
            MeshBytes fresh;
            Scene(world, {.distance = std::nullopt}).settle({}, fresh.sink());
            ASSERT_TRUE(edited == fresh) << "seed " << seed << ", edit " << edit;
        }
    }
}

TEST(Edits, MeshAgainOnceAndOnlyTheChunksThatTheyReach) {
    const auto world = std::make_shared<World>(build_of({{{{0, 0, 0}, {128, 8, 128}}, "stone"}}));
    Scene scene(world, {.distance = std::nullopt});
    MeshBytes meshes;
    scene.settle({}, meshes.sink());
    for (const int x : {61, 62, 63}) world->set_block({x, 8, 63}, world->blocks().intern("torch"));
    scene.update({}, meshes.sink());
    EXPECT_EQ(scene.stats().chunks_remeshed, 4);
    scene.set_distance(1);
    scene.settle({1000, 0, 0}, meshes.sink());
    ASSERT_EQ(world->loaded_column({1, 1}), nullptr);
    EXPECT_EQ(world->blocks()[world->block({63, 8, 63})].type, "torch");
}

TEST(OtherModels, LeaveTheMeshesThatAFreshSceneHas) {
    const BlockModel cube = baked({box_element("stone")});
    const BlockModel post = baked({box_element("stone", {6, 0, 6}, {10, 16, 10})});
    const BlockModel stub = baked({box_element("stone", {6, 0, 6}, {10, 4, 10})});
    const auto world = std::make_shared<World>(random_cave(4));
    Scene scene(world, {.distance = std::nullopt});
    MeshBytes swapped;
    scene.settle({}, swapped.sink());
    int swap = 0;
    for (const ModelList& models :
         {ModelList{{"torch", post}}, ModelList{{"torch", stub}}, ModelList{{"torch", cube}},
          ModelList{{"oak_slab", post}}, ModelList{{"oak_leaves", stub}, {"glowstone", post}}, ModelList()}) {
        const auto registry = registry_with(models);
        scene.set_registry(registry);
        EXPECT_TRUE(scene.has_outdated_meshes());
        scene.settle({}, swapped.sink());
        EXPECT_FALSE(scene.has_outdated_meshes());
        MeshBytes fresh;
        Scene(world, {.distance = std::nullopt, .registry = registry}).settle({}, fresh.sink());
        EXPECT_TRUE(swapped == fresh) << "swap " << swap;
        ++swap;
    }
}

TEST(OtherModels, MeshAgainOnlyTheChunksThatTheyChange) {
    const auto world = std::make_shared<World>(
        build_of({{{{0, 0, 0}, {192, 8, 192}}, "stone"}, {{{70, 8, 70}, {71, 9, 71}}, "poppy"}}));
    Scene scene(world, {.distance = std::nullopt});
    MeshBytes meshes;
    scene.settle({}, meshes.sink());
    const auto remeshed_with = [&](const ModelList& models) {
        const std::uint64_t before = scene.stats().chunks_remeshed;
        scene.set_registry(registry_with(models));
        scene.settle({}, meshes.sink());
        return scene.stats().chunks_remeshed - before;
    };
    EXPECT_EQ(remeshed_with({{"dirt", baked({})}}), 0);
    EXPECT_EQ(remeshed_with({{"poppy", baked({box_element("stone", {6, 1, 6}, {10, 4, 10})})}}), 1);
    EXPECT_EQ(remeshed_with({{"poppy", baked({box_element("stone")})}}), 9) << "a cube shades its neighbours";
}

}  // namespace
}  // namespace voxatlas::test
