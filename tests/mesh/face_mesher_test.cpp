// Cases worked out by hand, which anchor the mesher that the greedy forms are compared with.

#include <gtest/gtest.h>

#include <array>
#include <memory>
#include <string_view>

#include "support/mesh_comparison.hpp"
#include "support/patch.hpp"
#include "support/vectors.hpp"

namespace voxatlas::test {
namespace {

class PerFaceMesher : public testing::Test {
protected:
    MeshView mesh() { return mesher_->mesh(patch_.chunks()); }

    std::size_t faces_of_pair(std::string_view first, std::string_view second) {
        patch_.set({4, 4, 4}, patch_.id(first));
        patch_.set({5, 4, 4}, patch_.id(second));
        return mesh().face_count();
    }

    /// At the north-west, north-east, south-east and south-west corners.
    std::array<int, 4> occlusion_on_top_of(glm::ivec3 position) {
        const MeshView view = mesh();
        for (const Quad& quad : view.passes[0].quads) {
            if (quad.position() != position || quad.face() != Face::top) continue;
            return {quad.occlusion_at(0), quad.occlusion_at(1), quad.occlusion_at(2), quad.occlusion_at(3)};
        }
        return {-1, -1, -1, -1};
    }

    Patch patch_;
    BlockId stone_ = patch_.id("stone");
    std::unique_ptr<Mesher> mesher_ = make_mesher({.kind = MesherKind::faces});
};

TEST_F(PerFaceMesher, GivesALoneBlockOneFaceInEachDirection) {
    patch_.set({1, 2, 3}, stone_);
    const PassQuads opaque = mesh().passes[0];
    ASSERT_EQ(opaque.face_starts, (std::array<std::uint32_t, 7>{0, 1, 2, 3, 4, 5, 6}));
    for (const Face face : kFaces)
        EXPECT_EQ(opaque.quads[index_of(face)], Quad(cell_of({1, 2, 3}), 1, 1, face, stone_, 0));
}

TEST_F(PerFaceMesher, HidesAFaceBehindAnOpaqueBlockOrTheSameClearOne) {
    EXPECT_EQ(faces_of_pair("stone", "dirt"), 10U);
    EXPECT_EQ(faces_of_pair("stone", "glass"), 11U);
    EXPECT_EQ(faces_of_pair("glass", "glass"), 10U);
    EXPECT_EQ(faces_of_pair("water", "water"), 10U);
    EXPECT_EQ(faces_of_pair("water", "ice"), 12U);
    EXPECT_EQ(faces_of_pair("oak_leaves", "oak_leaves"), 12U);
}

TEST_F(PerFaceMesher, SortsFacesIntoPasses) {
    int x = 0;
    for (const char* type : {"stone", "glass", "oak_leaves", "ice", "ice", "ice"})
        patch_.set({x += 2, 0, 0}, patch_.id(type));
    const MeshView view = mesh();
    EXPECT_EQ(view.passes[static_cast<int>(Pass::opaque)].quads.size(), 6U);
    EXPECT_EQ(view.passes[static_cast<int>(Pass::cutout)].quads.size(), 12U);
    EXPECT_EQ(view.passes[static_cast<int>(Pass::blended)].quads.size(), 18U);
}

TEST_F(PerFaceMesher, LooksAcrossChunkBorders) {
    patch_.fill({{31, 0, 0}, {33, 1, 1}}, stone_);
    patch_.set({31, -1, 0}, stone_);
    EXPECT_EQ(mesh().face_count(), 4U);
}

TEST_F(PerFaceMesher, DarkensCornersByTheOpaqueBlocksRoundThem) {
    const glm::ivec3 floor(0, 31, 0);  // All that shades it lies in other chunks.
    patch_.set(floor, stone_);
    patch_.set({1, 32, 0}, patch_.id("glass"));
    EXPECT_EQ(occlusion_on_top_of(floor), (std::array{0, 0, 0, 0}));
    patch_.set({-1, 32, -1}, stone_);
    EXPECT_EQ(occlusion_on_top_of(floor), (std::array{1, 0, 0, 0}));
    patch_.set({0, 32, -1}, stone_);
    EXPECT_EQ(occlusion_on_top_of(floor), (std::array{2, 1, 0, 0}));
    patch_.set({1, 32, 0}, stone_);
    EXPECT_EQ(occlusion_on_top_of(floor), (std::array{2, 3, 1, 0}));
    mesher_ = make_mesher({.kind = MesherKind::faces, .occlusion = false});
    EXPECT_EQ(occlusion_on_top_of(floor), (std::array{0, 0, 0, 0}));
}

TEST_F(PerFaceMesher, DiffersFromAMeshWithOtherOcclusion) {
    patch_.scatter(std::array{stone_}, 2);
    const auto unshaded = make_mesher({.kind = MesherKind::faces, .occlusion = false});
    EXPECT_NE(difference_in_faces(mesh(), unshaded->mesh(patch_.chunks())), "");
}

}  // namespace
}  // namespace voxatlas::test
