#include "app/viewer/go_to.hpp"

#include <fmt/format.h>

#include <cmath>
#include <optional>
#include <vector>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/world/layer_range.hpp"

namespace voxatlas::app {
namespace {

std::vector<double> coordinates_in(std::string_view text) {
    // The game's debug screen parts them with slashes.
    const std::vector<std::string_view> words = split(text, ", /\t");
    std::vector<double> numbers;
    for (const std::string_view word : words) {
        const std::optional<double> number = parse_number<double>(word);
        if (number && std::abs(*number) < limits::kCoordinate) numbers.push_back(*number);
    }
    if (numbers.size() == words.size() && (numbers.size() == 2 || numbers.size() == 3)) return numbers;
    throw Error(fmt::format("\"{}\" is no place: give x and z, or x, y and z, such as 120, -340", text));
}

std::optional<int> highest_block_at(World& world, glm::ivec3 place) {
    const auto column = world.column(column_of(place));
    for (auto entry = column->rbegin(); entry != column->rend(); ++entry) {
        const LayerRange layers = LayerRange::of_chunk(entry->first);
        for (place.y = layers.high; place.y >= layers.low; --place.y) {
            if (entry->second->block(cell_of(place)) != kAir) return place.y;
        }
    }
    return std::nullopt;
}

}  // namespace

Destination find_destination(World& world, std::string_view text, double present_height) {
    const std::vector<double> numbers = coordinates_in(text);
    if (numbers.size() == 3) return {{numbers[0], numbers[1], numbers[2]}};
    const glm::ivec3 place(std::floor(numbers[0]), 0, std::floor(numbers[1]));
    const std::optional<int> ground = highest_block_at(world, place);
    if (!ground) {
        throw Error(
            fmt::format("This world has no blocks at x {}, z {}. Give a y as well to go there anyway.",
                        place.x, place.z));
    }
    if (world.source().environment() == Environment::nether)
        return {{numbers[0], present_height, numbers[1]}};
    return {{numbers[0], *ground + 1, numbers[1]}, true};
}

}  // namespace voxatlas::app
