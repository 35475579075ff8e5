#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/formats/detail/minecraft_palette.hpp"
#include "voxatlas/formats/world_file.hpp"

namespace voxatlas::detail {

/// A world as Sponge, Litematica and structure files hold it: one box, with positions that count from
/// its lowest corner. The box is tight round the blocks and the entities beside them, and never empty.
class MinecraftExport {
public:
    /// Borrows both.
    MinecraftExport(const WorldFile& world, const SaveOptions& options);

    [[nodiscard]] glm::ivec3 size() const { return box_.size(); }
    [[nodiscard]] std::uint64_t block_count() const { return census_.total(); }
    [[nodiscard]] int data_version() const;

    [[nodiscard]] const std::vector<std::string>& states() const { return palette_.states; }
    /// states() as compounds with a Name and Properties.
    [[nodiscard]] nbt::List palette_list() const;

    /// Every block but air, with its index in states(). Holds one column at a time.
    void for_each_block(const std::function<void(glm::ivec3 position, int index)>& visit) const;
    /// @throws Error if the box has more cells than Java can index.
    [[nodiscard]] std::int32_t dense_cell_count() const;
    /// Every cell's index by IndexPacking: x runs fastest, then z, then y.
    [[nodiscard]] nbt::LongArray packed_cells() const;

    /// At most one for a cell, by y, z and x.
    [[nodiscard]] std::vector<BlockEntity> block_entities() const;
    /// Their data has the new position too.
    [[nodiscard]] const std::vector<Entity>& entities() const { return entities_; }

    /// Gzips the NBT that `encode` makes. @throws Error if memory runs out.
    [[nodiscard]] Bytes to_file(Bytes (*encode)(const MinecraftExport&)) const;

    void warn(std::string_view problem) const;
    /// `limit` says what the format holds at most.
    [[noreturn]] void fail_too_large(std::string_view limit) const;

private:
    void gather_entities();

    const WorldFile* world_;
    const SaveOptions* options_;
    Census census_;
    Box box_;
    MinecraftPalette palette_;
    std::vector<Entity> entities_;
};

}  // namespace voxatlas::detail
