#include "voxatlas/mesh/voxel_mesher.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "support/errors.hpp"

namespace voxatlas::test {
namespace {

TEST(OwnVoxels, MergeAndHideFacesAcrossChunks) {
    VoxelMesher mesher({{Opacity::opaque}, {Opacity::blended}});
    const VoxelChunk rock = mesher.make_chunk(std::vector<BlockId>(kChunkCells, 1)),
                     water = mesher.make_chunk(std::vector<BlockId>(kChunkCells, 2));
    EXPECT_EQ(mesher.mesh(rock).of(Pass::opaque).size(), 6U);
    EXPECT_TRUE(mesher.mesh(VoxelChunk()).of(Pass::opaque).empty());

    const ChunkQuads quads = mesher.mesh(water, [&](glm::ivec3 offset) -> const VoxelChunk* {
        if (offset.y == 0) return &water;
        return offset.y < 0 ? &rock : nullptr;
    });
    ASSERT_EQ(quads.of(Pass::blended).size(), 1U);
    ASSERT_EQ(quads.of(Pass::blended, Face::top).size(), 1U);
    EXPECT_EQ(quads.of(Pass::blended, Face::top)[0], Quad(cell_of({0, 31, 0}), 32, 32, Face::top, 2, 0));

    VoxelMesher plain({{Opacity::opaque}, {Opacity::blended}}, {.merge = false});
    EXPECT_EQ(plain.mesh(rock).of(Pass::opaque).size(), 6U * 32 * 32);
}

TEST(OwnVoxels, GetTheirUvsFromTheCornerFunction) {
    const Grid grid{8, 4};
    VoxelType type;
    type.tiles[index_of(Face::north)] = {7, 3};
    VoxelMesher mesher({type}, {.grid = grid});
    std::vector<BlockId> ids(kChunkCells);
    ids[cell_of({1, 2, 3})] = ids[cell_of({2, 2, 3})] = 1;
    VertexBuffers buffers;
    mesher.append_vertices(mesher.mesh(mesher.make_chunk(ids)).of(Pass::opaque, Face::north), {100, 0, 0},
                           buffers);
    ASSERT_EQ(buffers.uvs.size(), 2U);
    EXPECT_EQ(buffers.indices.size(), 12U);
    EXPECT_EQ(buffers.positions[0], glm::vec3(102, 3, 3));
    for (int corner = 0; corner < 4; ++corner)
        EXPECT_EQ(buffers.uvs[1].corners[corner], convert_to_uv(corner, {7, 2}, grid));
}

TEST(OwnVoxels, AreRefusedWithTheReason) {
    const VoxelMesher mesher({VoxelType()});
    EXPECT_THAT([&] { return mesher.make_chunk(std::vector<BlockId>(kChunkCells, 2)); },
                fails_with("id 2 has no type"));
    EXPECT_THAT([&] { return mesher.make_chunk(std::vector<BlockId>(100)); }, fails_with("not 100"));
    EXPECT_THAT(
        [] {
            return VoxelMesher({{.tiles = {Tile{17, 1}}}});
        },
        fails_with("[17, 1] is outside the 16x16 grid"));
    EXPECT_THAT([] { return VoxelMesher({}, {.grid = {0, 16}}); }, fails_with("1 to 256"));
    EXPECT_THAT([] { return VoxelMesher(std::vector<VoxelType>(65536)); }, fails_with("more than 65535"));
}

}  // namespace
}  // namespace voxatlas::test
