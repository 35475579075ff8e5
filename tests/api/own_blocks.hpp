#pragma once

#include "voxatlas/scene/voxel_world.hpp"

namespace voxatlas::test::own {

constexpr BlockId kRock = 1, kStep = 2, kLamp = 3, kPost = 4, kHerb = 5, kTurf = 6, kUpperStep = 7;

/// Block i shows tile i of one row, and the rock's top the last.
inline BlockSet blocks() {
    return BlockSet(
        {{.name = "own:rock", .tiles = tiles_of({1, 1}, {8, 1}, {1, 1})},
         {.name = "own:step", .tiles = tiles_of({2, 1}), .shape = "slab"},
         {.name = "own:lamp", .tiles = tiles_of({3, 1}), .light = 14},
         {.name = "own:post", .tiles = tiles_of({4, 1}), .boxes = {{{4, 0, 4}, {12, 12, 12}}}},
         {.name = "own:herb", .tiles = tiles_of({5, 1}), .opacity = Opacity::leaves, .shape = "cross"},
         {.name = "own:turf", .tiles = tiles_of({6, 1})}},
        {.grid = {8, 1}, .states = {"own:step[type=top]"}});
}

/// Rock from y = -5, under turf whose top is at 10.
inline Generator plain() {
    const auto fill = [](const GeneratedColumn& column) {
        for (int line = 0; line < kChunkSide * kChunkSide; ++line) {
            column.fill(line % kChunkSide, line / kChunkSide, -100, 9, kRock);
            column.fill(line % kChunkSide, line / kChunkSide, 9, 10, kTurf);
        }
    };
    return {fill, -5, 20};
}

}  // namespace voxatlas::test::own
