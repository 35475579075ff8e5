#include "voxatlas/blocks/detail/defined_state.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "voxatlas/blocks/face_keys.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {
namespace {

// Its own first, then those of its cases.
std::vector<const BlockTraits*> all_traits(const BlockEntry& entry) {
    std::vector<const BlockTraits*> traits{&entry.traits};
    for (const BlockEntry::Case& other : entry.cases) traits.push_back(&other.traits);
    return traits;
}

// Whether a texture's name is made from that property.
bool is_filled_in(const BlockEntry& entry, const std::string& property) {
    const std::string placeholder = '{' + property + '}';
    const auto has_it = [&](const auto& pair) { return pair.second.find(placeholder) != std::string::npos; };
    return std::ranges::any_of(all_traits(entry), [&](const BlockTraits* traits) {
        return std::ranges::any_of(traits->keys, has_it) || std::ranges::any_of(traits->textures, has_it);
    });
}

bool is_tested(const BlockEntry& entry, const std::string& property) {
    return std::ranges::any_of(entry.cases, [&](const BlockEntry::Case& other) {
        return std::ranges::any_of(split(other.condition, " "), [&](std::string_view term) {
            return term.substr(0, term.find_first_of("!=")) == property;
        });
    });
}

}  // namespace

Properties properties_of(const BlockDefinition& definition) {
    const ShapeDefinitions& shapes = BlockDefinitions::builtin().shapes;
    Properties properties = definition.entry->properties;
    for (const BlockTraits* traits : all_traits(*definition.entry)) {
        const std::string names = fill_in(std::string((*traits)["shape"]), definition.variables);
        for (const std::string_view name : split(names, " ")) {
            if (const auto shape = shapes.find(name); shape != shapes.end())
                properties.insert(shape->second.properties.begin(), shape->second.properties.end());
        }
    }
    return properties;
}

std::set<std::string> textures_of(const BlockDefinition& definition) {
    std::vector<BlockState> states(1);
    for (const auto& [property, values] : properties_of(definition)) {
        if (!is_filled_in(*definition.entry, property) && !is_tested(*definition.entry, property)) continue;
        std::vector<BlockState> more;
        for (const BlockState& state : states) {
            for (const std::string& value : values) more.emplace_back(state).properties[property] = value;
        }
        states = std::move(more);
    }
    std::set<std::string> textures;
    for (const BlockState& state : states) {
        const DefinedState defined(definition, state);
        for (const ShapeDefinition* shape : defined.shapes()) {
            for (const ShapePart& part : shape->parts) {
                for (const Face side : kFaces) {
                    if (const auto& face = part.element.faces[index_of(side)])
                        textures.insert(defined.material(face->material.texture, side).texture);
                }
            }
        }
    }
    return textures;
}

DefinedState::DefinedState(const BlockDefinition& definition, const BlockState& state)
    : traits_{.keys = {{"shape", "cube"}, {"fill", "opaque"}, {"type", "{name}"}},
              .textures = {{"all", "{name}"}}} {
    const BlockEntry& entry = *definition.entry;
    const Properties properties = properties_of(definition);
    state_ = with_defaults(state, properties);
    with_variables_ = definition.variables;
    for (const auto& [key, value] : state_.properties) {
        // A value that the game lacks would name a texture that nobody has.
        const auto known = properties.find(key);
        const bool unusable = known != properties.end() && std::ranges::count(known->second, value) == 0 &&
                              is_filled_in(entry, key);
        with_variables_.properties.emplace(key, unusable ? known->second.front() : value);
    }

    traits_.merge(entry.traits);
    for (const BlockEntry::Case& other : entry.cases) {
        if (with_variables_.satisfies(other.condition)) traits_.merge(other.traits);
    }
    for (auto& [key, value] : traits_.keys) value = fill_in(std::move(value), with_variables_);
    for (auto& [variable, name] : traits_.textures) name = fill_in(std::move(name), with_variables_);

    const ShapeDefinitions& shapes = BlockDefinitions::builtin().shapes;
    for (const std::string_view name : split(traits_["shape"], " ")) {
        const auto shape = shapes.find(name);
        if (shape == shapes.end()) throw Error(fmt::format("{}: no shape is named \"{}\"", state.name, name));
        shapes_.push_back(&shape->second);
    }
    if (entry.own_shape) shapes_ = {entry.own_shape.get()};
}

Joining DefinedState::joining() const {
    for (const ShapeDefinition* shape : shapes_) {
        if (shape->joining != Joining::none) return shape->joining;
    }
    return Joining::none;
}

Material DefinedState::material(const std::string& variable, Face side) const {
    auto found = traits_.textures.end();
    const auto prefer = [&](std::string_view key) {
        if (traits_.textures.contains(key)) found = traits_.textures.find(key);
    };
    for (const std::string_view key : keys_for(side)) prefer(key);
    prefer(variable);

    const auto& [key, name] = *found;
    const std::vector<std::string_view> tinted = split(traits_["tinted"], " ");
    const bool is_path = name.find('/') != std::string::npos;
    return {.texture = name.empty() ? name
                       : is_path    ? "minecraft:" + name
                                    : block_texture(name),
            .side = side,
            .tinted = !traits_["tint"].empty() &&
                      (tinted.empty() ||
                       std::ranges::count(tinted, key) + std::ranges::count(tinted, variable) > 0)};
}

BlockModel DefinedState::model(bool only_with_pack) const {
    const ShapeDress dress{[&](const std::string& variable, Face side) { return material(variable, side); },
                           pass_of_fill(traits_["fill"]), only_with_pack};
    BlockModel model{.name = fmt::format("built-in {}", traits_["shape"])};
    for (const ShapeDefinition* shape : shapes_)
        model.parts.push_back({{bake_shape(*shape, with_variables_, dress)}});
    return model;
}

}  // namespace voxatlas::detail
