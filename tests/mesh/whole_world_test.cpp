#include <atomic>

#include "voxatlas/mesh/whole_world.hpp"

#include <gtest/gtest.h>

#include "support/sources.hpp"

namespace voxatlas::test {
namespace {

TEST(WholeWorld, ShowsOnlyTheOutsideOfABoxThatSpansChunks) {
    World world(build_of({{{{0, 0, 0}, {70, 40, 33}}, "stone"}}));
    for (const int threads : {1, 3}) {
        std::atomic<std::size_t> faces = 0;
        mesh_whole_world(world, {}, threads, [&](ChunkKey /*key*/, const MeshView& mesh, int /*worker*/) {
            faces += mesh.face_count();
        });
        EXPECT_EQ(faces, 2U * (70 * 40 + 70 * 33 + 40 * 33));
    }
}

}  // namespace
}  // namespace voxatlas::test
