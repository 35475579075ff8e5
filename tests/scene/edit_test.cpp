#include <gtest/gtest.h>

#include <array>
#include <cstring>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <span>
#include <string>

#include "support/plain_light.hpp"
#include "support/sources.hpp"
#include "voxatlas/scene/scene.hpp"

namespace voxatlas::test {
namespace {

/// What a renderer would hold, as bytes by chunk.
struct MeshBytes : std::map<std::array<int, 3>, std::string> {
    Scene::MeshSink sink() {
        return [this](const ColumnMesh& column) {
            for (const ChunkMesh& mesh : column.chunks) {
                std::string bytes;
                for (const auto part :
                     {std::as_bytes(std::span(mesh.cubes)), std::as_bytes(std::span(mesh.shapes)),
                      std::as_bytes(mesh.blended.quads()),
                      std::as_bytes(std::span<const std::uint32_t>(mesh.layout.cube_starts))}) {
                    bytes.append(reinterpret_cast<const char*>(part.data()), part.size());
                }
                const std::array key{column.key.column.x, mesh.layout.y, column.key.column.y};
                erase(key);
                if (mesh.bytes() > 0) emplace(key, bytes);
            }
        };
    }
};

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

}  // namespace
}  // namespace voxatlas::test
