#include "voxatlas/blocks/detail/shape_library.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "voxatlas/blocks/detail/orientation.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::array<std::string_view, 8> kJoiningNames{"",     "fence", "wall",   "pane",
                                                        "wire", "gate",  "stairs", "door"};

template <int Count>
std::optional<glm::vec<Count, int>> numbers_at(toml::node_view<const toml::node> list, int first = 0) {
    if (!list) return std::nullopt;
    glm::vec<Count, int> numbers;
    for (int i = 0; i < Count; ++i) numbers[i] = list[first + i].value_or(0);
    return numbers;
}

std::vector<Face> faces_in(std::string_view names) {
    std::vector<Face> faces;
    for (const std::string_view name : split(names, " ")) faces.push_back(face_named(name).value());
    return faces;
}

ShapePart read_shape_part(const toml::table& entry) {
    ShapePart part{.condition = entry["if"].value_or(""),
                   .low = numbers_at<3>(entry["box"]).value_or(glm::ivec3(0)),
                   .high = numbers_at<3>(entry["box"], 3).value_or(glm::ivec3(0)),
                   .sides = faces_in(entry["only"].value_or("east west top bottom south north")),
                   .mirrored = faces_in(entry["mirror"].value_or("")),
                   .tile = face_named(entry["tile"].value_or("")),
                   .side_window = numbers_at<4>(entry["side_uv"]),
                   .end_window = numbers_at<4>(entry["end_uv"]),
                   .shift = numbers_at<3>(entry["shift"]).value_or(glm::ivec3(0)),
                   .lean = entry["lean"].value_or(0),
                   .turns = {entry["turn"].value_or(0)},
                   .joined = entry["joined"].value_or(false)};
    if (const auto sheet = entry["sheet"])
        part.sheet = {*numbers_at<3>(sheet[0]), *numbers_at<3>(sheet[1]), *numbers_at<3>(sheet[2])};
    if (part.joined || entry["round"].value_or(false)) part.turns = {0, 1, 2, 3};
    return part;
}

ShapeDefinition read_shape_definition(const toml::table& entry) {
    ShapeDefinition definition{
        .flip_if = entry["flip_if"].value_or(""),
        .top_tile_if = entry["top_tile_if"].value_or(""),
        .locked = entry["locked"].value_or(false),
        .tilts = entry["tilts"].value_or(false),
        .fixed = entry["fixed"].value_or(false),
        .joining = static_cast<Joining>(std::ranges::find(kJoiningNames, entry["joins"].value_or("")) -
                                        kJoiningNames.begin()),
        .properties = {"facing", "axis", "rotation", "north", "east", "south", "west"}};
    std::string conditions = definition.flip_if + ' ' + definition.top_tile_if;
    for (const toml::node& part : *entry["parts"].as_array())
        conditions += ' ' + definition.parts.emplace_back(read_shape_part(*part.as_table())).condition;
    for (const std::string_view condition : split(conditions, " "))
        definition.properties.emplace_back(condition.substr(0, condition.find('=')));
    return definition;
}

// The complete states that neighbours can make of `state`, numbered as in shape.hpp. None if it is complete.
std::vector<BlockState> completions_of(const BlockState& state, Joining joining) {
    std::vector<BlockState> states;
    if (joining == Joining::stairs && state["shape"].empty()) {
        for (const char* shape : {"straight", "inner_left", "inner_right", "outer_left", "outer_right"})
            states.emplace_back(state).properties["shape"] = shape;
    } else if (joining == Joining::door && (state["facing"].empty() || state["hinge"].empty())) {
        // The inverse of door_variant().
        constexpr int kFacingMask = 0b0011;
        constexpr int kOpenBit = 0b0100;
        constexpr int kRightHingeBit = 0b1000;
        for (int variant = 0; variant < 16; ++variant) {
            auto& properties = states.emplace_back(state).properties;
            properties["facing"] = kFaceNames[index_of(kCompass[variant & kFacingMask])];
            properties["open"] = (variant & kOpenBit) != 0 ? "true" : "false";
            properties["hinge"] = (variant & kRightHingeBit) != 0 ? "right" : "left";
        }
    } else if (joining >= Joining::fence && joining <= Joining::wire &&
               state.satisfies("north= east= south= west=")) {
        for (int sides = 0; sides < 16; ++sides) {
            auto& properties = states.emplace_back(state).properties;
            for (int i = 0; i < 4; ++i)
                properties[std::string(kFaceNames[index_of(kCompass[i])])] =
                    (sides >> i & 1) != 0 ? "true" : "false";
            constexpr int kNorthAndSouth = 0b0101;
            constexpr int kEastAndWest = 0b1010;
            const bool straight = sides == kNorthAndSouth || sides == kEastAndWest;
            properties["up"] = straight ? "false" : "true";
        }
    }
    return states;
}

}  // namespace

ShapeLibrary::ShapeLibrary(std::string_view definitions) {
    const toml::table file = toml::parse(definitions);
    for (const auto& [name, entry] : file)
        definitions_[std::string(name.str())] = read_shape_definition(*entry.as_table());
}

const Shape& ShapeLibrary::get(const std::string& name, const BlockState& state, Pass pass, bool wet) const {
    const std::scoped_lock lock(mutex_);
    return find_or_make(name, state, pass, wet);
}

const Shape& ShapeLibrary::find_or_make(const std::string& name, const BlockState& state, Pass pass,
                                        bool wet) const {
    const ShapeDefinition& definition = definitions_.at(name);
    BlockState relevant{fmt::format("{} {} {}", name, static_cast<int>(pass), wet), state.properties};
    std::erase_if(relevant.properties, [&](const auto& property) {
        return std::ranges::count(definition.properties, property.first) == 0;
    });
    const auto [entry, is_new] = shapes_.try_emplace(relevant.text());
    Shape& shape = entry->second;
    if (!is_new) return shape;

    shape = {.pass = pass,
             .faces = build_faces(definition, relevant),
             .wet = wet,
             .joining = definition.joining,
             .facing = face_named(state["facing"]).value_or(Face::north),
             .upper = state.satisfies("half=top|upper"),
             .open = state["open"] == "true",
             .right_hinge = state["hinge"] == "right"};
    for (const ShapeFace& face : shape.faces) {
        if (face.normal) shape.cover[index_of(*face.normal)] |= face.boundary;
    }
    for (const BlockState& complete : completions_of(relevant, definition.joining))
        shape.variants.push_back(&find_or_make(name, complete, pass, wet));
    return shape;
}

}  // namespace voxatlas::detail
