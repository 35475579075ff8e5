#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "voxatlas/atlas/atlas.hpp"
#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/core/bytes.hpp"
#include "voxatlas/look/theme.hpp"

namespace voxatlas {

inline constexpr int kLayoutVersion = 2;

struct LayoutAnimation {
    AtlasArea area;
    bool separate = false;  ///< Its frames are tiles of NAME.frames.png, and not of the atlas.
    std::vector<std::pair<AtlasArea, int>> steps;  ///< A frame, and its ticks.
};

/// The words for CustomBlock::fill.
inline constexpr std::array<std::pair<std::string_view, Fill>, 4> kOpacities{
    {{"opaque", Fill::opaque}, {"leaves", Fill::leaves}, {"glass", Fill::glass}, {"blended", Fill::blended}}};

/// Which tile of an atlas image each block shows: a TOML file, described in docs/atlases.md.
struct Layout {
    std::string name;
    bool builtin = false;
    std::optional<Grid> grid;
    std::optional<Grid> numbered;    ///< As Theme::numbered.
    std::optional<Rgba> colour_key;  ///< Texels of this colour are transparent.
    std::map<std::string, Rgba> tints;
    TextureMap texture_map;
    std::map<std::string, NamedTexture, std::less<>> textures;
    std::vector<CustomBlock> blocks;  ///< Each has a row in `texture_map`.
    std::vector<LayoutAnimation> animations;
};

/// @throws Error with the line of a mistake, and a suggestion where there is one.
[[nodiscard]] Layout parse_layout(ByteSpan bytes, std::string_view file);

/// Whether a layout can hold this name of a custom block or a texture: "mygame:ruby".
[[nodiscard]] bool is_full_name(std::string_view name);

/// The colour of each named tint, where a layout or pack gives no other.
[[nodiscard]] const std::map<std::string, Rgba>& default_tints();

/// The text that parse_layout() reads back as `layout`.
[[nodiscard]] std::string format_layout(const Layout& layout);

/// "beta", "classic", "craft", "weekend", or the path of a layout file.
[[nodiscard]] Layout load_layout(const std::string& name_or_path);

}  // namespace voxatlas
