#include "app/viewer/items.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "app/viewer/placed_state.hpp"
#include "app/viewer/placement.hpp"
#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/world/material_list.hpp"

namespace voxatlas::app {
Item item_of(const BlockRegistry& registry, const std::string& state) {
    Item item{registry.resolve(item_state(state))};
    if (!item.has_form("door bed tall_plant pitcher_plant small_dripleaf")) return item;
    BlockState first_half = BlockState::parse(item.state);
    for (const auto& [key, values] : registry.properties_of(first_half.name))
        first_half.properties.try_emplace(key, values.front());
    if (const std::optional<PlannedBlock> other = other_half_of(first_half, {0, 0, 0})) {
        item.other_half = std::make_shared<const Block>(registry.resolve(other->state));
        item.step_to_other_half = other->position;
    }
    return item;
}

std::vector<Item> all_items(const BlockRegistry& registry, bool with_colours) {
    std::vector<Item> items;
    std::set<std::string> names;
    const auto add = [&](const std::string& state) {
        if (Item item = item_of(registry, state); names.insert(item.name()).second)
            items.push_back(std::move(item));
    };
    for (int colour = 1; with_colours && colour <= 255; ++colour) add(vox_colour_state(colour));
    for (const std::string& state : registry.catalogue()) add(state);
    return items;
}

std::string item_name(const Block& item) { return lower_case(display_name(item.name())); }

std::vector<const Item*> search_items(const std::vector<Item>& items, std::string_view query) {
    const std::string wanted = identifier_of(trim(query));
    const std::vector<std::string_view> words = split(wanted, "_");
    std::vector<const Item*> found;
    for (const Item& item : items) {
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
    for (Item& slot : slots_) slot = item_of(*registry_, slot.state);
}

void Hotbar::take(const Block& block) {
    Item item = item_of(*registry_, block.state);
    for (int slot = 0; slot < kSlots; ++slot) {
        if (slots_[slot].state == item.state) return choose(slot);
    }
    slots_[chosen_] = std::move(item);
}

}  // namespace voxatlas::app
