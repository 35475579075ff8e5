#include "voxatlas/blocks/registry.hpp"

#include <toml++/toml.h>

#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas {
namespace {

constexpr std::string_view kVoxPrefix = "vox:";

Fill fill_named(std::string_view name) {
    return name == "leaves"    ? Fill::leaves
           : name == "glass"   ? Fill::glass
           : name == "blended" ? Fill::blended
                               : Fill::opaque;
}

}  // namespace

BlockRegistry::BlockRegistry() {
    const toml::table file = toml::parse(as_text(embedded_file("assets/blocks.toml")));
    std::map<int, std::string> by_line;
    for (const auto& [name, entry] : *file["types"].as_table()) {
        types_[std::string(name.str())] = {.fill = fill_named(entry.at_path("fill").value_or(""))};
        by_line[entry.source().begin.line] = "minecraft:" + std::string(name.str());
    }
    for (const auto& [line, state] : by_line) catalogue_.push_back(state);
    for (const auto& [state, type] : *file["states"].as_table())
        state_types_[std::string(state.str())] = type.value_or("");
}

const BlockRegistry& BlockRegistry::builtin() {
    static const BlockRegistry kRegistry;
    return kRegistry;
}

Block BlockRegistry::resolve(std::string_view state) const {
    Block block{.state = std::string(state)};
    if (state.starts_with(kVoxPrefix)) {
        block.tile_number = parse_number<std::uint8_t>(state.substr(kVoxPrefix.size())).value_or(0);
        block.fill = Fill::opaque;
        if (block.tile_number > 0) return block;
    }
    const std::string_view bare_state = state.substr(state.find(':') + 1);
    const auto special = state_types_.find(bare_state);
    const std::string bare_name(special != state_types_.end() ? special->second
                                                              : bare_state.substr(0, bare_state.find('[')));
    if (bare_name == "air") return block;
    const auto found = types_.find(bare_name);
    block.known = found != types_.end();
    block.type = block.known ? bare_name : "stone";
    block.fill = types_.at(block.type).fill;
    return block;
}

std::string vox_colour_state(int index) { return std::string(kVoxPrefix) + std::to_string(index); }

}  // namespace voxatlas
