#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/block_table.hpp"

// The blocks that a builder chooses from. They belong to no world until they are placed.
namespace voxatlas::app {

struct Item : Block {
    std::shared_ptr<const Block> other_half;  ///< Of a door, a bed or a tall plant, for its icon.
    glm::ivec3 step_to_other_half{0};
};

/// The block of `state` as it is held, whichever way it was placed.
[[nodiscard]] Item item_of(const BlockRegistry& registry, const std::string& state);

/// All that the block list offers. The 255 colours of a .vox world come first, if it has them.
[[nodiscard]] std::vector<Item> all_items(const BlockRegistry& registry, bool with_colours);

/// "oak stairs", "colour 7"
[[nodiscard]] std::string item_name(const Block& item);

/// Those whose name holds every word of `query`, in any case; one with just that name comes first.
[[nodiscard]] std::vector<const Item*> search_items(const std::vector<Item>& items, std::string_view query);

class Hotbar {
public:
    static constexpr int kSlots = 9;

    /// Starts with common blocks, or with the colours that a .vox world has.
    explicit Hotbar(const BlockTable& world_blocks);

    /// Gives the blocks the models of another look.
    void set_registry(const std::shared_ptr<const BlockRegistry>& registry);

    /// Slots past either end wrap round.
    void choose(int slot) { chosen_ = (slot % kSlots + kSlots) % kSlots; }
    /// Chooses the slot that has this block; if none has, the chosen one gets it.
    void take(const Block& block);

    [[nodiscard]] const BlockRegistry& registry() const { return *registry_; }
    [[nodiscard]] int chosen() const { return chosen_; }
    [[nodiscard]] const Block& held() const { return slots_[chosen_]; }
    [[nodiscard]] const std::array<Item, kSlots>& slots() const { return slots_; }

private:
    std::shared_ptr<const BlockRegistry> registry_;
    std::array<Item, kSlots> slots_;
    int chosen_ = 0;
};

}  // namespace voxatlas::app
