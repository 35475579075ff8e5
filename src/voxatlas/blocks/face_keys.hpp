#pragma once

#include <array>
#include <string_view>

#include "voxatlas/blocks/face.hpp"

namespace voxatlas {

/// The keys that can name a face in a layout, from the most general to the most specific.
constexpr std::array<std::string_view, 4> keys_for(Face face) {
    const std::string_view own = kFaceNames[index_of(face)];
    const std::string_view group = axis_of(face) == 1 ? "ends" : "side";
    return {"all", group, face == Face::north ? "front" : group, own};
}

}  // namespace voxatlas
