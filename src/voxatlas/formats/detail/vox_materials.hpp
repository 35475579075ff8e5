#pragma once

#include <map>
#include <string>
#include <string_view>

#include "voxatlas/blocks/registry.hpp"

namespace voxatlas::detail {

/// The attributes of a MATL chunk, in the order of their names.
using VoxAttributes = std::map<std::string_view, std::string_view>;

/// Metal, roughness and refraction are left out. An attribute that is no number counts as absent.
[[nodiscard]] VoxMaterial read_vox_material(const VoxAttributes& attributes);

/// The inverse. Empty for a plain colour.
[[nodiscard]] std::map<std::string, std::string> vox_attributes_of(const VoxMaterial& material);

}  // namespace voxatlas::detail
