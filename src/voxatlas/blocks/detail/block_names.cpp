#include "voxatlas/blocks/detail/block_names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "voxatlas/blocks/detail/defined_state.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {
namespace {

BlockState renamed(BlockState state, std::string_view bare_name) {
    state.name = fmt::format("minecraft:{}", bare_name);
    return state;
}

// "oak" in "oak_stairs" means planks, "stone_brick" bricks and "quartz" a block.
std::optional<NameMatch> find_material(const BlockState& state) {
    for (const std::string& ending : BlockDefinitions::builtin().material_endings) {
        std::optional<NameMatch> found = find_block(renamed(state, std::string(state.bare_name()) + ending));
        if (found && DefinedState(found->definition, {}).traits()["shape"].starts_with("cube")) return found;
    }
    return std::nullopt;
}

std::optional<NameMatch> find_form(const BlockState& state) {
    const std::string_view name = state.bare_name();
    for (const auto& [ending, form] : BlockDefinitions::builtin().forms) {
        if (!name.ends_with(ending)) continue;
        const std::optional<NameMatch> material =
            find_material(renamed({}, name.substr(0, name.size() - ending.size())));
        if (!material) continue;

        const BlockTraits whole = DefinedState(material->definition, material->state).traits();
        BlockEntry entry = form;
        entry.traits.textures = whole.textures;
        for (const char* key : {"fill", "tint", "tinted"}) entry.traits.keys[key] = whole[key];
        BlockDefinition definition{std::make_shared<const BlockEntry>(std::move(entry))};
        definition.variables.properties["name"] = name;
        return NameMatch{std::move(definition), state};
    }
    return std::nullopt;
}

std::optional<NameMatch> guess_from_run(const BlockState& state, const std::string& run) {
    for (const std::string& name : {run, "oak_" + run, "stone_" + run, "white_" + run}) {
        std::optional<NameMatch> found = find_block_or_form(renamed(state, name));
        if (found && !DefinedState(found->definition, {}).shapes().empty()) return found;
    }
    std::optional<NameMatch> material = find_material(renamed(state, run));
    return material ? material : find_block(renamed(state, run + "_wool"));
}

}  // namespace

std::optional<NameMatch> find_block(const BlockState& state) {
    const BlockDefinitions& builtin = BlockDefinitions::builtin();
    BlockState meant = state;
    if (const auto alias = builtin.aliases.find(state.bare_name()); alias != builtin.aliases.end()) {
        meant = BlockState::parse(alias->second);
        meant.properties.insert(state.properties.begin(), state.properties.end());
    }
    const auto found = builtin.blocks.find(meant.bare_name());
    return found == builtin.blocks.end() ? std::nullopt : std::optional(NameMatch{found->second, meant});
}

std::optional<NameMatch> find_block_or_form(const BlockState& state) {
    std::optional<NameMatch> found = find_block(state);
    return found ? found : find_form(state);
}

// The longest run of its words that names a block, the later the better.
NameMatch guess_block(const BlockState& state) {
    constexpr std::size_t kMostWords = 8;
    const std::string lower = lower_case(state.bare_name());
    std::vector<std::string_view> all = split(lower, "_/ .:0123456789");
    const std::span words = std::span(all).last(std::min(all.size(), kMostWords));
    for (std::size_t end = words.size(); end > 0; --end) {
        for (std::size_t begin = 0; begin < end; ++begin) {
            const std::string run = fmt::to_string(fmt::join(words.subspan(begin, end - begin), "_"));
            if (std::optional<NameMatch> found = guess_from_run(state, run)) return *std::move(found);
        }
    }
    return find_block(renamed(state, "stone")).value();
}

}  // namespace voxatlas::detail
