#pragma once

#include <optional>
#include <string>

#include "voxatlas/formats/detail/save_layout.hpp"
#include "voxatlas/world/pose.hpp"

namespace voxatlas::detail {

/// Where a player was when the game last saved.
struct PlayerPlace {
    std::string dimension;  ///< As Dimension::name.
    Pose eye;
};

/// The player of the save whose level.dat this is: the one in that file, the one that it names, or else the
/// one whose own file was written last. Nothing if none of them can be read.
[[nodiscard]] std::optional<PlayerPlace> find_player(const SaveTree& tree,
                                                     const std::filesystem::path& level_file);

}  // namespace voxatlas::detail
