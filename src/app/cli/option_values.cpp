#include "app/cli/option_values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "voxatlas/core/text.hpp"
#include "voxatlas/image/colour.hpp"

namespace voxatlas::app {
namespace {

[[noreturn]] void reject(std::string_view text, std::string_view wanted) {
    throw UsageError(fmt::format("expected {}, not \"{}\"", wanted, text));
}

template <class Value>
Value choose(std::string_view text, std::initializer_list<std::pair<std::string_view, Value>> choices) {
    std::vector<std::string_view> names;
    for (const auto& [name, value] : choices) {
        if (name == lower_case(text)) return value;
        names.push_back(name);
    }
    reject(text, fmt::format("one of {}", fmt::join(names, ", ")));
}

}  // namespace

double parse_real(std::string_view text, double least, double most) {
    const std::optional<double> value = parse_number<double>(trim(text));
    if (value && *value >= least && *value <= most) return *value;
    reject(text, fmt::format("a number from {} to {}", least, most));
}

int parse_integer(std::string_view text, int least, int most) {
    const std::optional<int> value = parse_number<int>(trim(text));
    if (!value || *value < least || *value > most)
        reject(text, fmt::format("a whole number from {} to {}", least, most));
    return *value;
}

std::int64_t parse_seed(std::string_view text) {
    if (const auto seed = parse_number<std::int64_t>(text)) return *seed;
    if (const auto seed = parse_number<std::uint64_t>(text)) return static_cast<std::int64_t>(*seed);
    reject(text, "a whole number of at most 64 bits");
}

glm::ivec2 parse_pair(std::string_view text, int most) {
    const std::vector<std::string_view> parts = split(text, "xX");
    if (parts.size() != 2) reject(text, "two whole numbers with an x between them");
    return {parse_integer(parts[0], 1, most), parse_integer(parts[1], 1, most)};
}

Box parse_bounds(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ", ");
    if (parts.size() != 6) reject(text, "X0,Y0,Z0,X1,Y1,Z1");
    Box box;
    for (int axis = 0; axis < 3; ++axis) {
        box.min[axis] = parse_integer(parts[axis], -limits::kCoordinate, limits::kCoordinate);
        box.max[axis] = parse_integer(parts[axis + 3], -limits::kCoordinate, limits::kCoordinate);
    }
    if (box.empty()) reject(text, "X0 < X1, Y0 < Y1 and Z0 < Z1");
    return box;
}

LayerRange parse_layers(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ", ");
    if (parts.empty() || parts.size() > 2) reject(text, "LOW,HIGH");
    const LayerRange all;
    const LayerRange layers{parse_integer(parts.front(), all.low, all.high),
                            parse_integer(parts.back(), all.low, all.high)};
    if (layers.empty()) reject(text, "LOW,HIGH with LOW no greater than HIGH");
    return layers;
}

Pose parse_pose(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ", ");
    if (parts.size() != 5) reject(text, "X,Y,Z,YAW,PITCH");
    Pose pose;
    for (int axis = 0; axis < 3; ++axis)
        pose.position[axis] = parse_real(parts[axis], -limits::kCoordinate, limits::kCoordinate);
    pose.yaw = parse_real(parts[3], -1e6, 1e6);
    pose.pitch = parse_real(parts[4], -90, 90);
    return pose;
}

Pose parse_angles(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ", ");
    if (parts.size() != 2) reject(text, "YAW,PITCH");
    return {.yaw = parse_real(parts[0], -1e6, 1e6), .pitch = parse_real(parts[1], -90, 90)};
}

Pose parse_side(std::string_view text) {
    constexpr double kIsometricPitch = -35.264389682754654;  // Along a cube's diagonal.
    return choose<Pose>(text, {{"iso", {.yaw = 315, .pitch = kIsometricPitch}},
                               {"top", {.pitch = -90}},
                               {"north", {.yaw = 180}},
                               {"south", {.yaw = 0}},
                               {"east", {.yaw = 270}},
                               {"west", {.yaw = 90}}});
}

Rgba parse_background(std::string_view text) {
    const std::optional<Rgba> colour = parse_colour(text);
    if (!colour) reject(text, "RRGGBB or RRGGBBAA");
    return *colour;
}

MesherKind parse_mesher(std::string_view text) {
    return choose<MesherKind>(text, {{"greedy", MesherKind::greedy}, {"faces", MesherKind::faces}});
}

Isa parse_isa(std::string_view text) {
    return choose<Isa>(
        text,
        {{"auto", default_isa()}, {"portable", Isa::portable}, {"avx2", Isa::avx2}, {"avx512", Isa::avx512}});
}

int parse_library_version(std::string_view text) { return choose<int>(text, {{"v1", 1}, {"v2", 2}}); }

Codec parse_codec(std::string_view text) {
    const auto found = std::ranges::find(kCodecNames, lower_case(text));
    if (found == kCodecNames.end()) reject(text, fmt::format("one of {}", fmt::join(kCodecNames, ", ")));
    return static_cast<Codec>(found - kCodecNames.begin());
}

std::vector<std::size_t> parse_indices(std::string_view text) {
    constexpr int kLast = limits::kLibraryEntries;
    std::set<std::size_t> indices;
    for (const std::string_view range : split(text, ", ")) {
        const std::size_t dash = range.find('-', 1);
        const int first = parse_integer(range.substr(0, dash), 0, kLast);
        const int last =
            dash == std::string_view::npos ? first : parse_integer(range.substr(dash + 1), first, kLast);
        for (int index = first; index <= last; ++index) indices.insert(indices.end(), index);
    }
    if (indices.empty()) reject(text, "indices such as 0,5-9");
    return {indices.begin(), indices.end()};
}

std::string require_extension(const std::filesystem::path& output,
                              const std::vector<std::string_view>& known) {
    std::string extension = lower_case(output.extension().string());
    if (std::ranges::find(known, extension) != known.end()) return extension;
    throw UsageError(
        fmt::format("{}: this command writes {}; end the name so", output.string(), fmt::join(known, ", ")));
}

}  // namespace voxatlas::app
