#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "voxatlas/blocks/face.hpp"
#include "voxatlas/packs/layout.hpp"

namespace voxatlas {
namespace {

using TomlEntries = std::vector<std::string>;

std::string toml_of(Tile tile) { return fmt::format("[{}, {}]", tile.column, tile.row); }

std::string toml_of(Rgba colour) {
    return fmt::format("\"#{:02x}{:02x}{:02x}\"", colour.r, colour.g, colour.b);
}

// A lone tile needs no table.
std::string toml_of(const TomlEntries& entries) {
    constexpr std::string_view kTileKey = "tile = ";
    if (entries.size() == 1 && entries[0].starts_with(kTileKey)) return entries[0].substr(kTileKey.size());
    return fmt::format("{{ {} }}", fmt::join(entries, ", "));
}

TomlEntries toml_entries(const AtlasArea& area) {
    TomlEntries entries{"tile = " + toml_of(area.tile)};
    if (!area.is_tile())
        entries.push_back(fmt::format("area = [{}, {}, {}, {}]", area.x, area.y, area.width, area.height));
    return entries;
}

TomlEntries toml_entries(const FaceLook& look) {
    TomlEntries entries = toml_entries(look.area);
    if (look.overlay) entries.push_back("overlay = " + toml_of(toml_entries(*look.overlay)));
    if (!look.tint_name.empty()) entries.push_back(fmt::format("tint = \"{}\"", look.tint_name));
    if (look.tint_name.empty() && look.tint != kWhite) entries.push_back("tint = " + toml_of(look.tint));
    if (look.quarter_turns != 0) entries.push_back(fmt::format("rotation = {}", 90 * look.quarter_turns));
    return entries;
}

TomlEntries toml_entries(const TypeLook& faces) {
    const FaceLook& side = faces[index_of(Face::east)];
    if (std::ranges::count(faces, side) == 6) return toml_entries(side);
    // A specific key inherits what a general one set, so only a plain side can stand for all four.
    const bool shares_side = side == FaceLook{.area = side.area};
    TomlEntries entries;
    if (shares_side) entries.push_back("side = " + toml_of(toml_entries(side)));
    for (const Face face : kFaces) {
        const FaceLook& look = faces[index_of(face)];
        if (shares_side && axis_of(face) != 1 && look == side) continue;
        entries.push_back(fmt::format("{} = {}", kFaceNames[index_of(face)], toml_of(toml_entries(look))));
    }
    return entries;
}

std::string line_of(const CustomBlock& block, const TypeLook& faces) {
    const CustomBlock usual;
    TomlEntries entries = toml_entries(faces);
    if (block.shape != usual.shape) entries.push_back(fmt::format("shape = \"{}\"", block.shape));
    for (const auto& [word, fill] : kOpacities) {
        if (fill == block.fill && fill != usual.fill)
            entries.push_back(fmt::format("opacity = \"{}\"", word));
    }
    if (block.light != usual.light) entries.push_back(fmt::format("light = {}", block.light));
    return fmt::format("\"{}\" = {}\n", block.name, toml_of(entries));
}

std::string format_blocks(const Layout& layout) {
    std::string text = "\n[blocks]\n";
    for (const auto& [type, faces] : layout.texture_map) {
        if (type.find(':') == std::string::npos)
            text += fmt::format("{} = {}\n", type, toml_of(toml_entries(faces)));
    }
    for (const CustomBlock& block : layout.blocks) {
        if (const auto row = layout.texture_map.find(block.name); row != layout.texture_map.end())
            text += line_of(block, row->second);
    }
    return text;
}

// A pack's model may name a texture with letters that the game refuses, as a layout does.
std::string format_textures(const Layout& layout) {
    std::string text;
    for (const auto& [name, texture] : layout.textures) {
        if (!is_full_name(name)) continue;
        const std::string stem = name.substr(name.rfind('/') + 1);
        const bool is_bare =
            name == block_texture(stem) && !stem.empty() && stem.find_first_of("-.") == std::string::npos;
        text +=
            fmt::format("{} = {}\n", is_bare ? stem : '"' + name + '"', toml_of(toml_entries(texture.area)));
    }
    return text.empty() ? text : "\n[textures]\n" + text;
}

std::string format_animation(const LayoutAnimation& animation) {
    std::vector<std::string> frames;
    std::vector<int> durations;
    for (const auto& [frame, ticks] : animation.steps) {
        frames.push_back(toml_of(toml_entries(frame)));
        durations.push_back(ticks);
    }
    return fmt::format("\n[[animations]]\ntile = {}\nseparate = {}\nframes = [{}]\nticks = [{}]\n",
                       toml_of(toml_entries(animation.area)), animation.separate, fmt::join(frames, ", "),
                       fmt::join(durations, ", "));
}

}  // namespace

std::string format_layout(const Layout& layout) {
    std::string text = fmt::format(
        "# A voxatlas layout. Tiles are [column, row], from [1, 1] at the top left.\nversion = {}\n",
        kLayoutVersion);
    if (layout.grid) text += fmt::format("grid = [{}, {}]\n", layout.grid->columns, layout.grid->rows);
    if (layout.numbered)
        text += fmt::format("numbered = [{}, {}]\n", layout.numbered->columns, layout.numbered->rows);
    if (layout.colour_key) text += fmt::format("colour_key = {}\n", toml_of(*layout.colour_key));
    text += "\n[tints]\n";
    for (const auto& [name, colour] : layout.tints) text += fmt::format("{} = {}\n", name, toml_of(colour));
    text += format_blocks(layout) + format_textures(layout);
    for (const LayoutAnimation& animation : layout.animations) text += format_animation(animation);
    return text;
}

}  // namespace voxatlas
