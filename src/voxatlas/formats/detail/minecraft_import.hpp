#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/formats/world_file.hpp"
#include "voxatlas/world/build.hpp"

namespace voxatlas::detail {

/// Gathers what a Sponge, Litematica or structure file holds, in the file's own coordinates.
class MinecraftImport {
public:
    /// Borrows both.
    MinecraftImport(std::string_view file, const OpenOptions& options);

    [[nodiscard]] Build& build() { return *build_; }

    /// The blocks of `list`, whose entries have a Name and Properties. `owner` names the file in errors.
    [[nodiscard]] std::vector<BlockId> intern_palette(const nbt::Fields& owner, const nbt::List& list);

    /// `position` counts from `base`. A record that has none is left out, with a warning.
    void add_block_entity(std::optional<glm::ivec3> position, nbt::Compound data, glm::ivec3 base = {});
    void add_entity(std::optional<glm::dvec3> position, nbt::Compound data, glm::ivec3 base = {});

    /// Moves everything with the build, whose tight box then starts at the origin. Call it once.
    [[nodiscard]] WorldFile finish(std::string format, std::optional<std::int64_t> data_version);

private:
    void name_block_entities();

    std::string_view file_;
    const OpenOptions* options_;
    std::shared_ptr<Build> build_;
    WorldFile world_;
    std::size_t damaged_records_ = 0;
};

/// The elements of a list that a file need not have.
[[nodiscard]] std::span<const nbt::Tag> optional_list(const nbt::Fields& owner, std::string_view name);

[[noreturn]] void fail_palette_index(const nbt::Fields& owner, std::int64_t index);

}  // namespace voxatlas::detail
