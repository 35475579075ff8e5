#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace voxatlas::detail {

/// What packs call our blocks and their pictures. Its data is `assets/textures.toml`.
class TextureNames {
public:
    [[nodiscard]] static const TextureNames& builtin();

    /// `texture`, then its other names in order of preference. "a^b" is b drawn over texture a.
    /// A block's texture goes by its stem, "stone"; any other by its path, "entity/bed/red".
    [[nodiscard]] std::vector<std::string> names_of(const std::string& texture) const;

    /// Whether an image with this stem is one of the textures of the default theme, by any name.
    [[nodiscard]] bool is_known(const std::string& stem) const;

    /// Today's full name of a texture that a model names: "minecraft:blocks/web" is "minecraft:block/cobweb".
    [[nodiscard]] std::string current_name(const std::string& texture) const;

    /// Today's name of the block of a blockstate file. `old` is for a pack from before version 1.13.
    [[nodiscard]] std::string current_block_name(const std::string& block, bool old) const;

    /// Whether a tall image of this name is a strip of frames even with no .mcmeta.
    [[nodiscard]] bool is_always_animated(const std::string& name) const {
        return name.ends_with("_animated") || moving_.contains(name);
    }

    /// Whether no model shows the textures of this row of LayoutTypes, so that only the row can.
    [[nodiscard]] bool needs_row(const std::string& type) const { return needing_rows_.contains(type); }

private:
    TextureNames();

    std::map<std::string, std::vector<std::string>> aliases_;
    std::map<std::string, std::string> by_alias_;
    std::map<std::string, std::string> old_blocks_;
    std::map<std::string, std::string> renamed_blocks_;
    std::set<std::string> moving_;
    std::set<std::string> needing_rows_;
};

}  // namespace voxatlas::detail
