#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "voxatlas/look/theme.hpp"

namespace voxatlas::detail {

/// The textures of the default theme that a source lacks.
class StandIns {
public:
    explicit StandIns(const std::function<bool(const std::string& texture)>& source_has);

    /// One for each picture, which several textures may share. An ordinary one gets `side` texels a side.
    [[nodiscard]] std::vector<glm::ivec2> sizes(int side) const;

    /// Scales the pictures into `areas`, which are in the order of sizes().
    void add_to(Theme& theme, std::span<const AtlasArea> areas) const;

private:
    std::map<AtlasArea, std::vector<std::string>> textures_;  // By their place in the default theme.
};

/// The side of the default theme's tiles.
inline constexpr int kStandInSide = 16;

/// Adds what a theme of an atlas image lacks, with `side` texels a side if there is room, and smaller if not.
/// The image's own tiles keep their places. Returns the side that it used, or 0 if the atlas is full.
int add_stand_ins(Theme& theme, int side = kStandInSide);

}  // namespace voxatlas::detail
