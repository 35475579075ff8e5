#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/formats/detail/block_reader.hpp"
#include "voxatlas/formats/world_file.hpp"
#include "voxatlas/world/build.hpp"

namespace voxatlas::detail {

/// Gathers what one of Minecraft's builds holds, in the file's own coordinates.
class MinecraftImport {
public:
    /// Borrows `file` and `options`. `data_version` is the file's, if it states one.
    MinecraftImport(std::string_view file, const OpenOptions& options, std::optional<int> data_version);

    [[nodiscard]] Build& build() { return *build_; }
    [[nodiscard]] const BlockReader& reader() const { return reader_; }

    /// Of a state, or a palette, of the file's version. `owner` names the file in errors.
    [[nodiscard]] BlockId read_state(const std::string& state);
    [[nodiscard]] std::vector<BlockId> read_palette(const nbt::Fields& owner, const nbt::List& list);

    /// Places a block that one of those two gave.
    void place(glm::ivec3 position, BlockId block) {
        build_->set(position, block);
        if (block < plant_tops_.size() && plant_tops_[block]) plant_top_cells_.push_back(position);
    }

    /// `position` counts from `base`. A record that has none is left out, with a warning.
    void add_block_entity(std::optional<glm::ivec3> position, nbt::Compound data, glm::ivec3 base = {});
    void add_entity(std::optional<glm::dvec3> position, nbt::Compound data, glm::ivec3 base = {});
    void add(std::vector<BlockEntity> block_entities, std::vector<Entity> entities);

    /// Moves everything with the build, whose tight box then starts at the origin. Call it once.
    [[nodiscard]] WorldFile finish(std::string format);

private:
    void match_plant_tops();
    void place_block_entity(BlockEntity entity);

    std::string_view file_;
    const OpenOptions* options_;
    std::optional<int> data_version_;
    std::shared_ptr<Build> build_;
    BlockReader reader_;
    std::vector<bool> plant_tops_;  // By id: upper halves from before 1.13, which do not know their plant.
    std::vector<glm::ivec3> plant_top_cells_;
    std::vector<BlockEntity> block_entities_;
    std::vector<Entity> entities_;
    std::size_t damaged_records_ = 0;
};

/// The elements of a list that a file need not have.
[[nodiscard]] std::span<const nbt::Tag> optional_list(const nbt::Fields& owner, std::string_view name);

[[noreturn]] void fail_palette_index(const nbt::Fields& owner, std::int64_t index);

}  // namespace voxatlas::detail
