#include "voxatlas/blocks/registry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "voxatlas/blocks/detail/block_assembly.hpp"
#include "voxatlas/blocks/detail/defined_state.hpp"
#include "voxatlas/blocks/luanti.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas {
namespace {

bool is_air(const BlockState& state) {
    const std::string_view name = state.bare_name();
    return state.name_space() == "minecraft" &&
           (name == "air" || name == "cave_air" || name == "void_air" || name == "structure_void");
}

std::shared_ptr<const detail::ShapeDefinition> shape_of_boxes(const std::vector<BlockBox>& boxes) {
    if (boxes.empty()) return nullptr;
    const auto shape = std::make_shared<detail::ShapeDefinition>();
    for (const BlockBox& box : boxes) {
        Element element{.from = box.from, .to = box.to};
        element.faces.fill(ElementFace());
        shape->parts.push_back({.element = element, .turns = {0}});
    }
    return shape;
}

detail::BlockDefinition definition_of(const CustomBlock& block) {
    if (!detail::BlockDefinitions::builtin().shapes.contains(block.shape))
        throw Error(fmt::format("{}: no shape is named \"{}\"", block.name, block.shape));
    const char* fill = block.fill == Fill::leaves    ? "leaves"
                       : block.fill == Fill::glass   ? "glass"
                       : block.fill == Fill::blended ? "blended"
                                                     : "opaque";
    const detail::BlockTraits traits{
        .keys = {{"shape", block.shape}, {"fill", fill}, {"light", std::to_string(block.light)}},
        .textures = {{"all", ""}}};
    detail::BlockDefinition definition{std::make_shared<const detail::BlockEntry>(
        detail::BlockEntry{.traits = traits, .own_shape = shape_of_boxes(block.boxes)})};
    definition.variables.properties["name"] = block.name;
    return definition;
}

Properties properties_in(const ModelSource& models, const BlockState& state) {
    Properties properties = detail::properties_of(detail::guess_block(state).definition);
    properties.merge(detail::parse_properties("facing=north|east|south|west axis=y|x|z"));
    const BlockState usual = detail::with_defaults(state, properties);
    const std::optional<BlockModel> usual_model = models.model_of(usual);
    std::erase_if(properties, [&](const auto& property) {
        if (!usual_model || property.second.size() < 2) return true;
        BlockState changed = usual;
        changed.properties[property.first] = property.second[1];
        const std::optional<BlockModel> model = models.model_of(changed);
        return !model || model->parts == usual_model->parts;
    });
    return properties;
}

}  // namespace

BlockRegistry::BlockRegistry(RegistryOptions options)
    : options_(std::move(options)), custom_(std::make_unique<detail::BlockDefinitions>()) {
    for (const CustomBlock& block : options_.blocks) custom_->blocks[block.name] = definition_of(block);
}

BlockRegistry::~BlockRegistry() = default;

Block BlockRegistry::resolve(std::string_view text) const {
    Block block{.state = std::string(text)};
    const BlockState given = BlockState::parse(text);
    if (given.name_space() == "vox")
        block.tile_number = parse_number<std::uint8_t>(given.bare_name()).value_or(0);
    if (block.tile_number > 0) {
        const VoxMaterial material = vox_material_of(text);
        block.fill = material.clear > 0 ? Fill::blended : Fill::opaque;
        block.light = material.light;
        return block;
    }
    if (const auto custom = custom_->blocks.find(given.name); custom != custom_->blocks.end()) {
        detail::assemble_block(block, {custom->second, given}, nullptr);
        return block;
    }

    const BlockState state = given.name_space() == "minecraft" ? given : from_luanti(given).value_or(given);
    if (is_air(state)) return block;
    const std::optional<detail::NameMatch> found =
        state.name_space() == "minecraft" ? detail::find_block_or_form(state) : std::nullopt;
    const detail::NameMatch match = found ? *found : detail::guess_block(state);
    const ModelSource* models = options_.models.get();
    const bool is_builtin = given.name_space() == "minecraft" && detail::find_block(given);
    if (const auto model = models != nullptr && !is_builtin ? models->model_of(given) : std::nullopt) {
        detail::assemble_foreign_block(block, given, *model, match);
    } else {
        detail::assemble_block(block, match, models);
        block.known = found.has_value();
    }
    return block;
}

std::vector<std::string> BlockRegistry::catalogue() const {
    const detail::BlockDefinitions& builtin = detail::BlockDefinitions::builtin();
    std::vector<std::string> states;
    for (const CustomBlock& block : options_.blocks) states.push_back(block.name);
    for (const std::string& name : options_.models ? options_.models->blocks() : std::vector<std::string>()) {
        const BlockState state{name};
        const bool is_builtin = state.name_space() == "minecraft" && detail::find_block(state);
        if (!is_builtin && !is_air(state) && !custom_->blocks.contains(name)) states.push_back(name);
    }
    for (const std::string& name : builtin.names) {
        const std::vector<std::string>& shown = builtin.blocks.at(name).entry->showcase;
        if (shown.empty()) states.push_back("minecraft:" + name);
        for (std::string properties : shown) {
            std::ranges::replace(properties, ' ', ',');
            states.push_back(BlockState::parse(fmt::format("{}[{}]", name, properties)).text());
        }
    }
    return states;
}

Properties BlockRegistry::properties_of(std::string_view name) const {
    const BlockState state{BlockState::parse(name).name};
    if (const auto custom = custom_->blocks.find(state.name); custom != custom_->blocks.end())
        return detail::properties_of(custom->second);
    const std::optional<detail::NameMatch> found =
        state.name_space() == "minecraft" ? detail::find_block_or_form(state) : std::nullopt;
    if (found) return detail::properties_of(found->definition);
    return options_.models ? properties_in(*options_.models, state) : Properties();
}

void BlockRegistry::require_valid(std::string_view text) const {
    require_well_formed(text);
    const BlockState state = BlockState::parse(text);
    const auto custom = custom_->blocks.find(state.name);
    if (custom == custom_->blocks.end()) {
        const std::string prefix = fmt::format("{}:", state.name_space());
        const auto next = custom_->blocks.lower_bound(prefix);
        if (next == custom_->blocks.end() || !next->first.starts_with(prefix)) return;
        throw Error(fmt::format("block state \"{}\": no block is named {}", text, state.name));
    }
    for (const auto& [key, values] : detail::properties_of(custom->second)) {
        if (state[key].empty() || std::ranges::count(values, state[key]) > 0) continue;
        throw Error(
            fmt::format("block state \"{}\": {} must be one of {}", text, key, fmt::join(values, ", ")));
    }
}

std::vector<std::string> BlockRegistry::builtin_names() { return detail::BlockDefinitions::builtin().names; }

std::set<std::string> BlockRegistry::builtin_textures(std::string_view name) {
    const std::optional<detail::NameMatch> found = detail::find_block(BlockState::parse(name));
    return found ? detail::textures_of(found->definition) : std::set<std::string>();
}

BlockState BlockRegistry::with_defaults(BlockState state) {
    const std::optional<detail::NameMatch> found =
        state.name_space() == "minecraft" ? detail::find_block(state) : std::nullopt;
    return found ? detail::with_defaults(std::move(state), detail::properties_of(found->definition)) : state;
}

std::vector<std::string> BlockRegistry::shape_names() {
    std::vector<std::string> names;
    for (const auto& [name, shape] : detail::BlockDefinitions::builtin().shapes) names.push_back(name);
    return names;
}

std::shared_ptr<const BlockRegistry> make_builtin_registry() {
    return std::make_shared<const BlockRegistry>();
}

std::string vox_colour_state(int index, const VoxMaterial& material) {
    BlockState state{fmt::format("vox:{}", index)};
    if (material.clear > 0) state.properties["clear"] = std::to_string(material.clear);
    if (material.light > 0) state.properties["light"] = std::to_string(material.light);
    return state.text();
}

VoxMaterial vox_material_of(std::string_view state) {
    const BlockState parsed = BlockState::parse(state);
    return {.clear = std::clamp(parse_number<int>(parsed["clear"]).value_or(0), 0, 100),
            .light = std::clamp(parse_number<int>(parsed["light"]).value_or(0), 0, kFullLight)};
}

}  // namespace voxatlas
