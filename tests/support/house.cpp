#include "support/house.hpp"

#include <string>

#include "support/sources.hpp"

namespace voxatlas::test {

std::shared_ptr<Build> furnished_house() {
    BlockList blocks = list_blocks(*build_of({
        {{{0, 0, 0}, {17, 1, 15}}, "grass_block"},
        {{{2, 0, 2}, {15, 2, 11}}, "cobblestone"},
        {{{2, 2, 2}, {15, 5, 11}}, "birch_planks"},
        {{{3, 0, 3}, {14, 1, 10}}, "spruce_planks"},
        {{{4, 2, 2}, {7, 4, 11}}, "glass"},
        {{{10, 2, 2}, {13, 4, 11}}, "glass"},
        {{{2, 2, 5}, {15, 4, 8}}, "glass"},
        {{{8, 0, 11}, {9, 1, 15}}, "gravel"},
    }));
    std::erase_if(blocks, [](const auto& block) {
        const auto [x, y, z] = block.first;
        return Box{{3, 1, 3}, {14, 5, 10}}.contains({x, y, z});
    });
    blocks.merge(list_blocks(*build_of({
        {{{3, 1, 3}, {4, 4, 5}}, "bookshelf"},
        {{{6, 1, 5}, {10, 2, 8}}, "red_carpet"},
        {{{3, 1, 11}, {7, 2, 12}}, "poppy"},
        {{{10, 1, 11}, {14, 2, 12}}, "cornflower"},
    })));
    blocks[{8, 1, 10}] = "oak_door[facing=north,half=lower]";
    blocks[{8, 2, 10}] = "oak_door[facing=north,half=upper]";
    blocks[{12, 1, 3}] = "blue_bed[facing=north,part=head]";
    blocks[{12, 1, 4}] = "blue_bed[facing=north,part=foot]";
    blocks[{10, 1, 3}] = "chest[facing=south]";
    blocks[{7, 1, 3}] = "furnace[facing=south]";
    blocks[{6, 1, 3}] = "crafting_table";
    blocks[{6, 2, 3}] = "lantern";
    for (const int x : {2, 14}) {
        for (int y = 1; y < 5; ++y) blocks[{x, y, 2}] = blocks[{x, y, 10}] = "spruce_log";
    }
    for (int step = 0; step < 5; ++step) {
        for (int x = 1; x < 16; ++x) {
            blocks[{x, 5 + step, 1 + step}] = "brick_stairs[facing=south]";
            blocks[{x, 5 + step, 11 - step}] = "brick_stairs[facing=north]";
            blocks[{x, 9, 6}] = "bricks";
        }
        for (int z = 2 + step; z < 11 - step && step < 4; ++z)
            blocks[{2, 5 + step, z}] = blocks[{14, 5 + step, z}] = "birch_planks";
    }
    return build_from(blocks);
}

}  // namespace voxatlas::test
