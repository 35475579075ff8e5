#include "support/patch.hpp"

#include <fmt/format.h>

#include <array>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace voxatlas::test {

std::vector<BlockId> Patch::variants(std::initializer_list<std::string_view> types, int count) {
    std::vector<BlockId> ids(count);
    for (int i = 0; i < count; ++i)
        ids[i] = id(fmt::format("{}[variant={}]", types.begin()[i % types.size()], i));
    return ids;
}

void Patch::set(glm::ivec3 position, BlockId block) {
    const glm::ivec3 slot = chunk_of(position) + 1;
    cells_[slot.x + 3 * slot.y + 9 * slot.z][cell_of(position)] = block;
}

void Patch::fill(const Box& box, BlockId block) {
    fill(box, [block](glm::ivec3 /*position*/) { return block; });
}

void Patch::fill(const Box& box, const std::function<BlockId(glm::ivec3)>& block_at) {
    for (int z = box.min.z; z < box.max.z; ++z) {
        for (int y = box.min.y; y < box.max.y; ++y) {
            for (int x = box.min.x; x < box.max.x; ++x) set({x, y, z}, block_at({x, y, z}));
        }
    }
}

void Patch::scatter(std::span<const BlockId> choices, unsigned seed) {
    std::mt19937 random(seed);
    const auto any_block = [&] { return random() % 3 == 0 ? kAir : choices[random() % choices.size()]; };
    const auto any_position = [&] {
        return kCentreAndRim.min + glm::ivec3{random() % 36, random() % 36, random() % 36};
    };
    for (int boxes = 3 << seed % 4; boxes > 0; --boxes) {
        // Pushed outward, so that many boxes cross the chunk's borders and corners.
        const glm::ivec3 a = any_position() * 3 / 2 - 8, b = any_position() * 3 / 2 - 8;
        fill({glm::min(a, b), glm::max(a, b) + 1}, any_block());
    }
    constexpr std::array kSpeckles{0, 30, 300, 3000, 12000};
    for (int speckles = kSpeckles[seed % kSpeckles.size()]; speckles > 0; --speckles) {
        const glm::ivec3 position = any_position();
        set(position, any_block());
    }
}

Neighbourhood Patch::chunks() {
    chunks_.clear();
    Neighbourhood around;
    for (int slot = 0; slot < 27; ++slot) {
        around.set(glm::ivec3(slot % 3, slot / 3 % 3, slot / 9) - 1,
                   chunks_.emplace_back(cells_[slot], blocks_));
    }
    return around;
}

}  // namespace voxatlas::test
