#include "voxatlas/formats/detail/lossy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "voxatlas/formats/vox.hpp"

namespace voxatlas::lossy {

Palette palette_of(const WorldFile& world) { return world.palette.value_or(default_vox_palette()); }

std::size_t nearest_colour(Rgba colour, std::span<const Rgba> choices) {
    const auto distance = [&](Rgba other) {
        const int r = colour.r - other.r, g = colour.g - other.g, b = colour.b - other.b;
        return 3 * r * r + 4 * g * g + 2 * b * b;  // The eye tells greens apart best.
    };
    return std::ranges::min_element(choices, {}, distance) - choices.begin();
}

std::string entities_in_words(const WorldFile& world) {
    std::string words;
    const auto add = [&](std::size_t count, std::string_view kind) {
        if (count == 0) return;
        words += fmt::format("{}{} {}{}", words.empty() ? "" : " and ", count, kind,
                             count == 1 ? "entity" : "entities");
    };
    // Counting a save's would take one more pass over all its files.
    if (world.spawn) return "any block entities";
    add(all_block_entities(*world.source, 1).size(), "block ");
    add(world.entities.size(), "");
    return words;
}

void warn(const SaveOptions& options, const std::string& message) {
    if (options.warn) options.warn(fmt::format("{}: {}", options.file, message));
}

}  // namespace voxatlas::lossy
