#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "voxatlas/world/block_entity.hpp"
#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas {

/// A bounded world, held in memory. Memory follows the blocks in it, not the box round them.
///
///     auto build = std::make_shared<Build>("house");
///     build->set({0, 0, 0}, build->intern("stone"));
///     build->finish();
///
/// Fill it from one thread; after finish() it is a ChunkSource like any other.
class Build final : public ChunkSource {
public:
    /// `name` starts its error messages.
    explicit Build(std::string name, const BlockTableOptions& options = {});

    BlockId intern(std::string_view state);

    /// Placing air changes nothing. @throws Error if the build grows past the limits.
    void set(glm::ivec3 position, BlockId block) {
        if (block == kAir) return;
        if (!box_.contains(position)) grow_to(position);
        if ((position >> kBrickBits) != last_key_ || last_brick_ == nullptr)
            open_brick(position >> kBrickBits);
        (*last_brick_)[brick_cell(position)] = block;
    }

    /// The block at a position as given to set().
    [[nodiscard]] BlockId get(glm::ivec3 position) const;

    /// Replaces any that its cell has. It is dropped if that cell ends up as air. Call it before finish().
    void set_block_entity(BlockEntity entity);

    /// `cell` is the x and z of 4 x 4 blocks, as given to set(), divided by 4.
    void set_biome(glm::ivec2 cell, BiomeId biome);

    /// Moves the build so that the lowest corner of the tight box round its blocks is (0, 0, 0).
    void finish();

    /// The position, as given to set(), that finish() moves to (0, 0, 0).
    [[nodiscard]] glm::ivec3 origin() const { return box_.min; }

    [[nodiscard]] const BlockTable& blocks() const override { return blocks_; }
    [[nodiscard]] ChunkColumn load(ColumnKey key) const override;
    [[nodiscard]] std::vector<BlockEntity> block_entities(ColumnKey key) const override;
    [[nodiscard]] std::optional<Box> bounds() const override { return Box{{0, 0, 0}, box_.size()}; }
    [[nodiscard]] std::vector<ColumnKey> columns_in(const Box& area) const override;

private:
    // Bricks stay in the file's own coordinates: the move is not known until the last block is in.
    static constexpr int kBrickBits = 3;
    static constexpr int kBrickSide = 1 << kBrickBits;
    using Brick = std::array<BlockId, kBrickSide * kBrickSide * kBrickSide>;

    static int brick_cell(glm::ivec3 position) {
        const glm::ivec3 inner = position & (kBrickSide - 1);
        return (inner.z * kBrickSide + inner.y) * kBrickSide + inner.x;
    }
    void grow_to(glm::ivec3 position);
    void open_brick(glm::ivec3 key);
    void move_block_entities();
    [[nodiscard]] BiomeCells biomes_of(ColumnKey key) const;
    void copy_chunk(ChunkKey key, ChunkCells& cells) const;

    std::string name_;
    BlockTable blocks_;
    Box box_;
    std::unordered_map<glm::ivec3, Brick, KeyHash> bricks_;
    glm::ivec3 last_key_{0};
    Brick* last_brick_ = nullptr;
    std::unordered_map<ColumnKey, std::vector<int>, KeyHash> chunk_heights_;
    std::unordered_map<ColumnKey, BiomeCells, KeyHash> unmoved_biomes_;
    std::unordered_map<glm::ivec3, BlockEntity, KeyHash> unmoved_block_entities_;
    std::unordered_map<ColumnKey, std::vector<BlockEntity>, KeyHash> block_entities_;
};

}  // namespace voxatlas
