#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "voxatlas/atlas/atlas.hpp"
#include "voxatlas/atlas/texture_map.hpp"
#include "voxatlas/core/bytes.hpp"

namespace voxatlas {

/// Which tile of an atlas image each block shows: a TOML file, described in docs/atlases.md.
struct Layout {
    std::string name;
    std::optional<Grid> grid;
    std::optional<Rgba> colour_key;  ///< Texels of this colour are transparent.
    TextureMap texture_map;
};

/// @throws Error with the line of a mistake, and a suggestion where there is one.
[[nodiscard]] Layout parse_layout(ByteSpan bytes, std::string_view file);

/// "beta", "classic", "craft", or the path of a layout file.
[[nodiscard]] Layout load_layout(const std::string& name_or_path);

}  // namespace voxatlas
