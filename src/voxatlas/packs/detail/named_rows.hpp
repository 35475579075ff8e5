#pragma once

#include <map>
#include <set>
#include <string>

#include "voxatlas/look/layout_types.hpp"
#include "voxatlas/packs/detail/texture_finder.hpp"

namespace voxatlas::detail {

/// The rows for the files that an artist named after a block, "furnace.png", or one face of it,
/// "furnace_top.png".
class NamedRows {
public:
    NamedRows(const PackStack& packs, const TextureFinder& finder);

    /// Those that the rows need in the atlas, besides the game's.
    [[nodiscard]] std::set<std::string> textures() const;

    /// Adds the rows once the atlas has their textures, and takes those textures' names away again.
    void add_to(Theme& theme) const;

private:
    std::map<std::string, LayoutTypes::Textures> stems_;  // By type and face; empty where no file is named.
};

}  // namespace voxatlas::detail
