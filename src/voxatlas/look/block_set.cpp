#include "voxatlas/blocks/block_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/vector_relational.hpp>
#include <utility>

#include "voxatlas/look/block_set_state.hpp"

namespace voxatlas {
namespace {

constexpr std::size_t kMostBlockBoxes = 256;

bool lies_in_cell(const BlockBox& box) {
    return glm::all(glm::lessThanEqual(glm::vec3(0), box.from)) &&
           glm::all(glm::lessThanEqual(box.from, box.to)) &&
           glm::all(glm::lessThanEqual(box.to, glm::vec3(kModelUnits)));
}

CustomBlock custom_block_of(const BlockType& type) {
    const auto require = [&](bool holds, std::string_view rule) {
        if (!holds) throw Error(fmt::format("block \"{}\": {}", type.name, rule));
    };
    require_well_formed(type.name);
    const BlockState state = BlockState::parse(type.name);
    require(state.name_space() != "minecraft" && state.name_space() != "vox",
            "its name needs a namespace of your own, as in mygame:ruby");
    require(state.name == type.name, "a name has no properties; list its states in the options");
    require(type.light >= 0 && type.light <= kFullLight, "its light must be from 0 to 15");
    require(type.boxes.empty() || type.shape == "cube", "it may have a shape or boxes, but not both");
    require(type.boxes.size() <= kMostBlockBoxes, "it has more than 256 boxes");
    require(std::ranges::all_of(type.boxes, lies_in_cell), "a box must run upward from 0 to 16 on each axis");
    return {type.name, type.shape, detail::fill_of(type.opacity), type.light, type.boxes};
}

}  // namespace

Fill detail::fill_of(Opacity opacity) {
    switch (opacity) {
        case Opacity::opaque: return Fill::opaque;
        case Opacity::leaves: return Fill::leaves;
        case Opacity::glass: return Fill::glass;
        case Opacity::blended: return Fill::blended;
    }
    throw Error(fmt::format("{} is no opacity", static_cast<int>(opacity)));
}

Theme detail::theme_for_grid(Grid grid) {
    const auto [least, most] = std::minmax(grid.columns, grid.rows);
    if (least < 1 || most > kMaxGridSide) {
        throw Error(fmt::format("a grid of {}x{} tiles: each side must be 1 to {}", grid.columns, grid.rows,
                                kMaxGridSide));
    }
    return {.name = "atlas", .atlas = {.grid = grid}};
}

void detail::add_tiles(Theme& theme, const std::string& type, const std::array<Tile, 6>& tiles,
                       std::string_view subject) {
    for (const Face face : kFaces) {
        const Tile tile = tiles[index_of(face)];
        theme.texture_map[type][index_of(face)].area = tile;
        if (std::min(tile.column, tile.row) >= 1 && theme.atlas.holds(tile)) continue;
        throw Error(fmt::format("{}: tile [{}, {}] is outside the {}x{} grid; tiles count from 1", subject,
                                tile.column, tile.row, theme.atlas.grid.columns, theme.atlas.grid.rows));
    }
}

detail::BlockSetState::BlockSetState(BlockTableOptions options, Theme tiles)
    : table_options(std::move(options)), table(table_options), theme(std::move(tiles)) {}

BlockSet detail::BlockSetState::make(std::shared_ptr<const BlockRegistry> registry,
                                     const std::vector<std::string>& states, Theme tiles) {
    BlockTableOptions options{.registry = std::move(registry)};
    for (const std::string& state : states) {
        options.registry->require_valid(state);
        options.first_states.push_back(BlockState::parse(state).text());
    }
    BlockSet blocks;
    blocks.state_ = std::make_shared<const BlockSetState>(options, std::move(tiles));
    for (std::size_t index = 0; index < states.size(); ++index) {
        const std::optional<BlockId> id = blocks.state_->table.find(options.first_states[index]);
        if (!id)
            throw Error(
                fmt::format("block \"{}\" is air, which always has id 0; leave it out", states[index]));
        if (*id != index + 1) throw Error(fmt::format("block \"{}\" is given twice", states[index]));
    }
    return blocks;
}

BlockSet::BlockSet(const std::vector<BlockType>& types, const BlockSetOptions& options) {
    Theme theme = detail::theme_for_grid(options.grid);
    RegistryOptions registry;
    std::vector<std::string> states;
    for (const BlockType& type : types) {
        registry.blocks.push_back(custom_block_of(type));
        detail::add_tiles(theme, type.name, type.tiles, fmt::format("block \"{}\"", type.name));
        states.push_back(type.name);
    }
    states.insert(states.end(), options.states.begin(), options.states.end());
    *this = detail::BlockSetState::make(std::make_shared<const BlockRegistry>(std::move(registry)), states,
                                        std::move(theme));
}

std::size_t BlockSet::size() const { return state_->table.size(); }

Grid BlockSet::grid() const { return state_->theme.atlas.grid; }

BlockId BlockSet::id_of(std::string_view state) const {
    require_well_formed(state);
    const std::string text = BlockState::parse(state).text();
    if (text == state_of(kAir)) return kAir;
    if (const std::optional<BlockId> id = state_->table.find(text)) return *id;
    throw Error(fmt::format("block state \"{}\" is not in the block set", state));
}

const std::string& BlockSet::state_of(BlockId id) const {
    if (id >= size()) throw Error(fmt::format("block id {} is not one of this set's {}", id, size()));
    return state_->table[id].state;
}

}  // namespace voxatlas
