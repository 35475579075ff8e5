#include "app/bench/peers.hpp"

#include <stb_voxel_render.h>

#include <algorithm>
#include <array>
#include <span>
#include <unordered_set>

#include "voxatlas/core/error.hpp"

namespace voxatlas::app {
namespace {

constexpr int kSide = PaddedCube::kSide;
constexpr std::size_t kMostFaces = std::size_t{3} * kSide * kSide * (kSide + 1);

int offset_of(glm::ivec3 position) {
    return PaddedCube::kFirst + position.x * PaddedCube::kXStride + position.y * PaddedCube::kYStride +
           position.z;
}

PaddedCube cut_cube(World& world, glm::ivec3 origin) {
    constexpr std::size_t kCells = std::size_t{kSide + 2} * PaddedCube::kXStride;
    PaddedCube cube{std::vector<std::uint8_t>(kCells), std::vector<std::uint8_t>(kCells, 255)};
    for (int x = -1; x <= kSide; ++x) {
        for (int z = -1; z <= kSide; ++z) {
            const std::shared_ptr<const ChunkColumn> column =
                world.column(column_of(origin + glm::ivec3(x, 0, z)));
            for (int y = -1; y <= kSide; ++y) {
                const glm::ivec3 position = origin + glm::ivec3(x, y, z);
                const BlockId id = block_in(column.get(), position);
                if (id == kAir) continue;
                cube.types[offset_of({x, y, z})] = (id - 1) % 255 + 1;
                cube.lighting[offset_of({x, y, z})] = 0;
            }
        }
    }
    return cube;
}

class StbVoxelRender final : public Peer {
public:
    explicit StbVoxelRender(bool occlusion) : occlusion_(occlusion) {
        for (int type = 0; type < 256; ++type) std::fill_n(textures_[type], 6, type);
        stbvox_init_mesh_maker(&maker_);
        buffers_.resize(stbvox_get_buffer_count(&maker_));
        for (int slot = 0; slot < std::ssize(buffers_); ++slot) {
            buffers_[slot].resize(kMostFaces * stbvox_get_buffer_size_per_quad(&maker_, slot));
        }
    }

    std::size_t mesh(const PaddedCube& cube) override {
        stbvox_input_description& input = *stbvox_get_input_description(&maker_);
        input = {};
        input.blocktype = const_cast<std::uint8_t*>(&cube.types[PaddedCube::kFirst]);
        input.lighting = occlusion_ ? const_cast<std::uint8_t*>(&cube.lighting[PaddedCube::kFirst]) : nullptr;
        input.block_tex1_face = textures_;
        for (int slot = 0; slot < std::ssize(buffers_); ++slot) {
            stbvox_set_buffer(&maker_, 0, slot, buffers_[slot].data(), buffers_[slot].size());
        }
        stbvox_set_input_stride(&maker_, PaddedCube::kXStride, PaddedCube::kYStride);
        stbvox_set_input_range(&maker_, 0, 0, 0, kSide, kSide, kSide);
        if (stbvox_make_mesh(&maker_) == 0) throw Error("stb_voxel_render filled its buffer");
        return stbvox_get_quad_count(&maker_, 0);
    }

private:
    bool occlusion_;
    stbvox_mesh_maker maker_{};
    std::uint8_t textures_[256][6]{};
    std::vector<std::vector<std::uint8_t>> buffers_;
};

class PlainLoop final : public Peer {
public:
    std::size_t mesh(const PaddedCube& cube) override {
        constexpr std::array kSteps{
            PaddedCube::kXStride, -PaddedCube::kXStride, PaddedCube::kYStride, -PaddedCube::kYStride, 1, -1};
        std::uint32_t* out = faces_.data();
        for (int x = 0; x < kSide; ++x) {
            for (int y = 0; y < kSide; ++y) {
                const std::uint8_t* line = &cube.types[offset_of({x, y, 0})];
                for (int z = 0; z < kSide; ++z) {
                    for (int face = 0; face < 6 && line[z] != 0; ++face) {
                        // Six bits for each coordinate, three for the face, and then the type.
                        if (line[z + kSteps[face]] == 0)
                            *out++ = x | y << 6 | z << 12 | face << 18 | line[z] << 21;
                    }
                }
            }
        }
        return out - faces_.data();
    }

private:
    std::vector<std::uint32_t> faces_ = std::vector<std::uint32_t>(kMostFaces);
};

}  // namespace

std::vector<PaddedCube> cut_into_cubes(World& world, std::span<const ChunkKey> chunks) {
    std::unordered_set<glm::ivec3, KeyHash> seen;
    std::vector<PaddedCube> cubes;
    for (const ChunkKey key : chunks) {
        const glm::ivec3 cube_key = key >> 1;  // A cube is two chunks a side. The shift rounds down.
        if (seen.insert(cube_key).second) cubes.push_back(cut_cube(world, cube_key * kSide));
    }
    return cubes;
}

std::unique_ptr<Peer> make_stb_voxel_render(bool occlusion) {
    return std::make_unique<StbVoxelRender>(occlusion);
}

std::unique_ptr<Peer> make_plain_loop() { return std::make_unique<PlainLoop>(); }

}  // namespace voxatlas::app
