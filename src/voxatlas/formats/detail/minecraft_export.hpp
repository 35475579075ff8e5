#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/formats/detail/layered_cells.hpp"
#include "voxatlas/formats/detail/minecraft_palette.hpp"
#include "voxatlas/formats/nbt_writer.hpp"
#include "voxatlas/formats/world_file.hpp"

namespace voxatlas::detail {

/// A world as Sponge, Litematica and structure files hold it: one box, with positions that count from
/// its lowest corner, and all of one data version. The box is tight round the blocks and the entities beside
/// them.
class MinecraftExport {
public:
    using Encode = void (*)(const MinecraftExport& build, nbt::Writer& out);

    /// The gzipped NBT that `encode` makes. `fits` throws if the format cannot hold the world.
    [[nodiscard]] static Bytes write(const WorldFile& world, const SaveOptions& options,
                                     const CensusCheck& fits, std::string_view root_name, Encode encode);

    [[nodiscard]] glm::ivec3 size() const { return box_.size(); }
    [[nodiscard]] std::uint64_t cell_count() const { return static_cast<std::uint64_t>(box_.cells()); }
    [[nodiscard]] std::uint64_t block_count() const { return census_.total(); }
    [[nodiscard]] int data_version() const { return data_version_; }

    [[nodiscard]] const std::vector<std::string>& states() const { return palette_.states; }
    [[nodiscard]] nbt::List palette_list() const { return nbt::palette_for_version(states(), data_version_); }

    /// Each of block_count() blocks, with its index in states(). Holds one column at a time.
    void for_each_block(const std::function<void(glm::ivec3 position, int index)>& visit) const;
    /// Every cell's index in states().
    [[nodiscard]] LayeredCells layered_cells() const;
    /// For the writing of those.
    [[nodiscard]] Progress last_stage() const;

    /// At most one for a cell, by y, z and x. Write the data that data_of() gives.
    [[nodiscard]] const std::vector<BlockEntity>& block_entities() const { return block_entities_; }
    /// In the form of data_version().
    [[nodiscard]] nbt::Compound data_of(const BlockEntity& entity) const;
    /// Their data is in that form already, and has the new position too.
    [[nodiscard]] const std::vector<Entity>& entities() const { return entities_; }

    void warn(std::string_view problem) const;

private:
    MinecraftExport(const WorldFile& world, const SaveOptions& options, const CensusCheck& fits);

    void gather_entities();
    void gather_block_entities();
    void choose_data_version();
    [[nodiscard]] std::optional<int> version_of(std::optional<int> own) const {
        return own ? own : world_->data_version;
    }

    const WorldFile* world_;
    const SaveOptions* options_;
    std::shared_ptr<const ChunkSource> source_;
    Census census_;
    Box box_;
    std::vector<BlockEntity> block_entities_;
    std::vector<Entity> entities_;
    int data_version_ = 0;
    MinecraftPalette palette_;
};

/// @throws Error, naming `file`, if `box` has more cells than Java can index.
void require_dense_box(const Box& box, std::string_view file);

}  // namespace voxatlas::detail
