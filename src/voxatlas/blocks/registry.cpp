#include "voxatlas/blocks/registry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <span>

#include "voxatlas/blocks/detail/orientation.hpp"
#include "voxatlas/blocks/detail/shape_library.hpp"
#include "voxatlas/blocks/luanti.hpp"
#include "voxatlas/blocks/shape.hpp"
#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas {
namespace {

constexpr int kMostRulesInARow = 5;

Fill fill_named(std::string_view name) {
    return name == "leaves"    ? Fill::leaves
           : name == "glass"   ? Fill::glass
           : name == "blended" ? Fill::blended
                               : Fill::opaque;
}

// What the pattern's one "*" stands for, if `name` fits it.
std::optional<std::string_view> fit_pattern(std::string_view pattern, std::string_view name) {
    const std::size_t star = pattern.find('*');
    if (star == std::string_view::npos) return pattern == name ? std::optional(name) : std::nullopt;
    if (name.size() < pattern.size() || !name.starts_with(pattern.substr(0, star)) ||
        !name.ends_with(pattern.substr(star + 1)))
        return std::nullopt;
    return name.substr(star, name.size() - pattern.size() + 1);
}

}  // namespace

BlockDefinitions BlockDefinitions::builtin() {
    return {.types = as_text(embedded_file("assets/blocks.toml")),
            .rules = as_text(embedded_file("assets/block_rules.toml")),
            .shapes = as_text(embedded_file("assets/shapes.toml"))};
}

BlockRegistry::BlockRegistry(const BlockDefinitions& definitions)
    : shapes_(std::make_unique<detail::ShapeLibrary>(definitions.shapes)) {
    const toml::table types = toml::parse(definitions.types);
    std::map<std::uint32_t, std::string> by_line;
    for (const auto& [name, node] : *types["types"].as_table()) {
        const toml::table& entry = *node.as_table();
        types_[std::string(name.str())] = {fill_named(entry["fill"].value_or("")),
                                           entry["shape"].value_or(""),
                                           detail::face_named(entry["points"].value_or("north")).value(),
                                           entry["wet"].value_or(false), entry["liquid"].value_or(false)};
        by_line[node.source().begin.line] = name.str();
    }
    for (const auto& [line, name] : by_line) catalogue_.push_back("minecraft:" + name);

    const toml::table rules = toml::parse(definitions.rules);
    for (const toml::node& state : *rules["showcase"].as_array())
        catalogue_.push_back("minecraft:" + state.value_or(std::string()));
    for (const toml::node& node : *rules["lamps"].as_array()) {
        const toml::table& lamp = *node.as_table();
        for (const std::string_view pattern : split(lamp["match"].value_or(std::string_view()), " ")) {
            lamps_.push_back({std::string(pattern), lamp["if"].value_or(""), lamp["level"].value_or(0)});
        }
    }
    for (const toml::node& node : *rules["rules"].as_array()) {
        const toml::table& rule = *node.as_table();
        for (const std::string_view pattern : split(rule["match"].value_or(std::string_view()), " ")) {
            rules_.push_back({std::string(pattern), rule["if"].value_or(""), rule["type"].value_or("*"),
                              rule["shape"].value_or("")});
        }
    }
}

BlockRegistry::~BlockRegistry() = default;

// "oak" in "oak_stairs" means planks, "stone_brick" bricks and "quartz" a block.
std::optional<BlockRegistry::Match> BlockRegistry::material(const std::string& name, const BlockState& state,
                                                            int depth) const {
    for (const char* ending : {"_planks", "_block", "", "s"}) {
        if (const auto found = types_.find(name + ending); found != types_.end())
            return Match{found->first, found->second.shape};
    }
    for (const char* ending : {"", "s"}) {
        if (auto found = match(name + ending, state, depth + 1)) return found;
    }
    return std::nullopt;
}

std::optional<BlockRegistry::Match> BlockRegistry::match(std::string_view name, const BlockState& state,
                                                         int depth) const {
    const auto own = types_.find(name);
    for (auto rule = rules_.begin(); rule != rules_.end() && depth < kMostRulesInARow; ++rule) {
        // A type's own name gives way only to a rule that spells it out.
        const std::optional<std::string_view> star = fit_pattern(rule->pattern, name);
        if (!star || (own != types_.end() && rule->pattern != name) || !state.satisfies(rule->condition))
            continue;
        std::string type = rule->type;
        if (const std::size_t at = type.find('*'); at != std::string::npos) type.replace(at, 1, *star);
        std::optional<Match> found = rule->type != "*" && types_.contains(type)
                                         ? Match{type, types_.at(type).shape}
                                         : material(type, state, depth);
        if (found && !rule->shape.empty()) found->shape = rule->shape;
        if (found) return found;
    }
    return own == types_.end() ? std::nullopt : std::optional(Match{own->first, own->second.shape});
}

// The longest run of its words that names a block, the later the better: "maple_stairs" is still stairs.
BlockRegistry::Match BlockRegistry::guess(std::string_view name, const BlockState& state) const {
    constexpr std::size_t kMostWords = 8;
    const std::string lower = lower_case(name);
    std::vector<std::string_view> all = split(lower, "_/ .0123456789");
    const std::span words = std::span(all).last(std::min(all.size(), kMostWords));
    for (std::size_t end = words.size(); end > 0; --end) {
        for (std::size_t begin = 0; begin < end; ++begin) {
            const std::string run = fmt::to_string(fmt::join(words.subspan(begin, end - begin), "_"));
            for (const char* kind : {"", "oak_", "stone_", "white_"}) {
                if (auto found = match(kind + run, state); found && found->shape != "none") return *found;
            }
            if (auto found = material(run, state, 0); found && found->shape != "none") return *found;
            if (types_.contains(run + "_wool")) return {run + "_wool"};
        }
    }
    return {"stone"};
}

int BlockRegistry::light_of(const BlockState& state) const {
    for (const LampRule& lamp : lamps_) {
        if (fit_pattern(lamp.pattern, state.bare_name()) && state.satisfies(lamp.condition))
            return lamp.level;
    }
    return 0;
}

Block BlockRegistry::resolve(std::string_view text) const {
    Block block{.state = std::string(text)};
    BlockState state = BlockState::parse(text);
    if (state.name_space() == "vox")
        block.tile_number = parse_number<std::uint8_t>(state.bare_name()).value_or(0);
    if (block.tile_number > 0) {
        block.fill = Fill::opaque;
        return block;
    }
    if (state.name_space() != "minecraft") state = from_luanti(state).value_or(state);
    const std::string_view name = state.bare_name();
    const bool vanilla = state.name_space() == "minecraft";
    if (vanilla && (name == "air" || name == "cave_air" || name == "void_air" || name == "structure_void"))
        return block;

    const std::optional<Match> known = vanilla ? match(name, state) : std::nullopt;
    const Match found = known ? *known : guess(name, state);
    const BlockType& type = types_.at(found.type);
    block.known = known.has_value();
    block.type = found.type;
    block.light = light_of(state);
    if (found.shape.empty() || found.shape == "cube") {
        block.fill = type.fill;
        block.liquid = type.liquid;
        block.shades = type.liquid || type.fill == Fill::leaves;
        block.faces = detail::Orientation::of(state, type.pointer).cube_faces();
    } else if (found.shape != "none") {
        const Pass pass =
            type.shape.empty() || type.fill == Fill::blended ? pass_of(type.fill) : Pass::cutout;
        block.fill = Fill::shape;
        block.shape = &shapes_->get(found.shape, state, pass, type.wet || state["waterlogged"] == "true");
        const auto closes = [&](Face face) { return block.shape->cover[index_of(face)].all(); };
        block.roof = pass == Pass::opaque && (closes(Face::top) || closes(Face::bottom));
        block.shades = block.roof || block.shape->wet;
    }
    return block;
}

std::shared_ptr<const BlockRegistry> make_builtin_registry() {
    return std::make_shared<const BlockRegistry>(BlockDefinitions::builtin());
}

std::string vox_colour_state(int index) { return fmt::format("vox:{}", index); }

}  // namespace voxatlas
