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

std::string toml_of(Tile tile) { return fmt::format("[{}, {}]", tile.column, tile.row); }

std::string toml_of(Rgba colour) {
    return fmt::format("\"#{:02x}{:02x}{:02x}\"", colour.r, colour.g, colour.b);
}

std::string toml_of(const FaceLook& look) {
    std::string extras;
    if (look.overlay) extras += ", overlay = " + toml_of(look.overlay->tile);
    if (!look.tint_name.empty()) extras += fmt::format(", tint = \"{}\"", look.tint_name);
    if (look.tint_name.empty() && look.tint != kWhite) extras += ", tint = " + toml_of(look.tint);
    if (look.quarter_turns != 0) extras += fmt::format(", rotation = {}", 90 * look.quarter_turns);
    return extras.empty() ? toml_of(look.area.tile) : fmt::format("{{ tile = {}{} }}", toml_of(look.area.tile), extras);
}

std::string toml_of(const TypeLook& faces) {
    const FaceLook& side = faces[index_of(Face::east)];
    if (std::ranges::count(faces, side) == 6) return toml_of(side);
    // A specific key inherits what a general one set, so only a plain side can stand for all four.
    const bool shares_side = side == FaceLook{.area = side.area};
    std::vector<std::string> entries;
    if (shares_side) entries.push_back("side = " + toml_of(side));
    for (const Face face : kFaces) {
        if (shares_side && axis_of(face) != 1 && faces[index_of(face)] == side) continue;
        entries.push_back(fmt::format("{} = {}", kFaceNames[index_of(face)], toml_of(faces[index_of(face)])));
    }
    return fmt::format("{{ {} }}", fmt::join(entries, ", "));
}

}  // namespace

// Every name here is one of ours, so none needs quoting.
std::string format_layout(const Layout& layout) {
    std::string text = fmt::format(
        "# A voxatlas layout. Tiles are [column, row], from [1, 1] at the top left.\nversion = {}\n",
        kLayoutVersion);
    if (layout.grid) text += fmt::format("grid = [{}, {}]\n", layout.grid->columns, layout.grid->rows);
    if (layout.colour_key) text += fmt::format("colour_key = {}\n", toml_of(*layout.colour_key));

    std::map<std::string, Rgba> tints;
    std::string blocks;
    for (const auto& [type, faces] : layout.texture_map) {
        for (const FaceLook& look : faces) tints.emplace(look.tint_name, look.tint);
        blocks += fmt::format("{} = {}\n", type, toml_of(faces));
    }
    tints.erase("");
    text += "\n[tints]\n";
    for (const auto& [name, colour] : tints) text += fmt::format("{} = {}\n", name, toml_of(colour));
    text += "\n[blocks]\n" + blocks;

    for (const LayoutAnimation& animation : layout.animations) {
        std::vector<std::string> frames;
        std::vector<int> durations;
        for (const auto& [frame, ticks] : animation.steps) {
            frames.push_back(toml_of(frame));
            durations.push_back(ticks);
        }
        text += fmt::format("\n[[animations]]\ntile = {}\nseparate = {}\nframes = [{}]\nticks = [{}]\n",
                            toml_of(animation.tile), animation.separate, fmt::join(frames, ", "),
                            fmt::join(durations, ", "));
    }
    return text;
}

}  // namespace voxatlas
