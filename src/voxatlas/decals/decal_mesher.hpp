#pragma once

#include <deque>
#include <span>
#include <unordered_map>
#include <vector>

#include "voxatlas/decals/font.hpp"
#include "voxatlas/mesh/mesher.hpp"
#include "voxatlas/world/block_entity.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas {

/// Once a chunk has this many decals, its other signs and banners stay blank.
inline constexpr std::size_t kMostDecals = 1 << 18;

/// Puts text on signs and patterns on banners. Keep one for each thread and world: it remembers the block
/// entities of the last few columns, since a save reads them from its files.
class DecalMesher {
public:
    /// `view` with the decals among its cut-out shapes, which last until the next call. It is the finished
    /// mesh of `chunk`, which lies at `key` in `world` and was made with `blocks`.
    [[nodiscard]] MeshView add_decals(MeshView view, const Chunk& chunk, ChunkKey key, World& world,
                                      const BlockTable& blocks);

private:
    struct Owned {
        BlockEntity entity;
        BlockId owner = kAir;  // The block that the source has in its cell.
    };
    struct ColumnEntities {
        ColumnKey key;
        std::unordered_map<glm::ivec3, Owned, KeyHash> by_position;
    };

    [[nodiscard]] const ColumnEntities& entities_of(ColumnKey key, World& world);
    // `faces` are all of one cell.
    void add_sign(std::span<const ShapeQuad> faces, const Block& block, const BlockEntity& entity);
    void add_banner(std::span<const ShapeQuad> faces, const Block& block, const BlockEntity& entity);

    Font font_;
    std::deque<ColumnEntities> columns_;  // The newest first.
    std::vector<ShapeQuad> quads_;
};

}  // namespace voxatlas
