// Meshes voxels of its own into quads, and then into vertices with UVs. Needs no OpenGL.

#include <iostream>
#include <vector>

#include "voxatlas/mesh/voxel_mesher.hpp"

int main() try {
    using voxatlas::Opacity, voxatlas::Pass;
    constexpr voxatlas::BlockId kGrass = 1, kWater = 2;
    // Column and row, in an atlas of 16 x 16 tiles.
    constexpr voxatlas::Tile kTop{1, 1}, kDirt{3, 1}, kSide{4, 1}, kWaves{14, 13};
    voxatlas::VoxelMesher mesher({{Opacity::opaque, {kSide, kSide, kTop, kDirt, kSide, kSide}},
                                  {Opacity::blended, {kWaves, kWaves, kWaves, kWaves, kWaves, kWaves}}});

    // A slope that runs down into a pool.
    std::vector<voxatlas::BlockId> ids(voxatlas::kChunkCells, voxatlas::kAir);
    for (int cell = 0; cell < voxatlas::kChunkCells; ++cell) {
        const glm::ivec3 position = voxatlas::position_of(cell);
        if (position.y < 4) ids[cell] = kWater;
        if (position.y <= position.x / 4) ids[cell] = kGrass;
    }
    const voxatlas::VoxelChunk chunk = mesher.make_chunk(ids);

    const voxatlas::ChunkQuads quads = mesher.mesh(chunk);
    voxatlas::VertexBuffers buffers;
    mesher.append_vertices(quads.of(Pass::opaque), {0, 0, 0}, buffers);
    std::cout << quads.of(Pass::opaque).size() << " quads of grass and " << quads.of(Pass::blended).size()
              << " of water; the grass has " << buffers.positions.size() << " vertices\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
