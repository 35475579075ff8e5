#include "app/viewer/items.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "app/viewer/placement.hpp"
#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::app {
namespace {

Block item_of(const BlockRegistry& registry, const std::string& state) {
    return registry.resolve(item_state(state));
}

}  // namespace

std::vector<Block> all_items(const BlockRegistry& registry, bool with_colours) {
    std::vector<Block> items;
    std::set<std::string> names;
    const auto add = [&](const std::string& state) {
        if (Block item = item_of(registry, state); names.insert(item.name()).second)
            items.push_back(std::move(item));
    };
    for (int colour = 1; with_colours && colour <= 255; ++colour) add(vox_colour_state(colour));
    for (const std::string& state : registry.catalogue()) add(state);
    return items;
}

std::string item_name(const Block& item) {
    if (item.tile_number > 0) return fmt::format("colour {}", item.tile_number);
    std::string name(BlockState::parse(item.state).bare_name());
    std::ranges::replace(name, '_', ' ');
    return name;
}

std::vector<const Block*> search_items(const std::vector<Block>& items, std::string_view query) {
    const std::string wanted = identifier_of(trim(query));
    const std::vector<std::string_view> words = split(wanted, "_");
    std::vector<const Block*> found;
    for (const Block& item : items) {
        const std::string name = identifier_of(item_name(item));
        if (std::ranges::all_of(words,
                                [&](std::string_view word) { return name.find(word) != std::string::npos; }))
            found.insert(name == wanted ? found.begin() : found.end(), &item);
    }
    return found;
}

Hotbar::Hotbar(const BlockTable& world_blocks) : registry_(world_blocks.registry()) {
    std::vector<std::string> states;
    for (std::size_t id = 0; id < world_blocks.size(); ++id) {
        if (world_blocks[id].tile_number > 0) states.push_back(world_blocks[id].state);
    }
    if (states.empty())
        states = {"stone_bricks", "cobblestone", "oak_planks", "oak_log", "oak_stairs",
                  "oak_slab",     "glass",       "oak_door",   "torch"};
    for (int colour = 1; std::ssize(states) < kSlots; ++colour) {
        if (std::ranges::count(states, vox_colour_state(colour)) == 0)
            states.push_back(vox_colour_state(colour));
    }
    for (int slot = 0; slot < kSlots; ++slot) slots_[slot] = item_of(*registry_, states[slot]);
}

void Hotbar::set_registry(const std::shared_ptr<const BlockRegistry>& registry) {
    if (std::exchange(registry_, registry) == registry) return;
    for (Block& slot : slots_) slot = registry_->resolve(slot.state);
}

void Hotbar::take(const Block& block) {
    Block item = item_of(*registry_, block.state);
    for (int slot = 0; slot < kSlots; ++slot) {
        if (slots_[slot].state == item.state) return choose(slot);
    }
    slots_[chosen_] = std::move(item);
}

}  // namespace voxatlas::app
