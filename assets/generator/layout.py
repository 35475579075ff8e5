"""Where each tile lies: the positions of Minecraft Beta's terrain.png, from 0, row by row."""

from collections.abc import Mapping, Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from .canvas import Canvas

TILES_PER_ROW = 16


class Tile(IntEnum):
    GRASS_TOP = 0
    STONE = 1
    DIRT = 2
    GRASS_SIDE = 3
    PLANKS = 4
    SLAB_SIDE = 5
    SLAB_TOP = 6
    BRICKS = 7
    TNT_SIDE = 8
    TNT_TOP = 9
    TNT_BOTTOM = 10
    WEB = 11
    RED_FLOWER = 12
    YELLOW_FLOWER = 13
    SAPLING = 15
    COBBLESTONE = 16
    BEDROCK = 17
    SAND = 18
    GRAVEL = 19
    OAK_BARK = 20
    LOG_TOP = 21
    IRON_BLOCK = 22
    GOLD_BLOCK = 23
    DIAMOND_BLOCK = 24
    CHEST_TOP = 25
    CHEST_SIDE = 26
    CHEST_FRONT = 27
    RED_MUSHROOM = 28
    BROWN_MUSHROOM = 29
    GOLD_ORE = 32
    IRON_ORE = 33
    COAL_ORE = 34
    BOOKSHELF = 35
    MOSSY_COBBLESTONE = 36
    OBSIDIAN = 37
    GRASS_OVERLAY = 38
    TALL_GRASS = 39
    CRAFTING_TOP = 43
    FURNACE_FRONT = 44
    FURNACE_SIDE = 45
    SPONGE = 48
    GLASS = 49
    DIAMOND_ORE = 50
    REDSTONE_ORE = 51
    LEAVES = 52
    STONE_BRICKS = 54
    DEAD_BUSH = 55
    CRAFTING_SIDE = 59
    FURNACE_TOP = 62
    WHITE_WOOL = 64
    SNOW = 66
    ICE = 67
    SNOWY_GRASS_SIDE = 68
    CACTUS_TOP = 69
    CACTUS_SIDE = 70
    CACTUS_BOTTOM = 71
    CLAY = 72
    SUGAR_CANE = 73
    TORCH = 80
    WOOD_DOOR_UPPER = 81
    IRON_DOOR_UPPER = 82
    LADDER = 83
    TRAPDOOR = 84
    IRON_BARS = 85
    WOOD_DOOR_LOWER = 97
    IRON_DOOR_LOWER = 98
    PUMPKIN_TOP = 102
    NETHERRACK = 103
    SOUL_SAND = 104
    GLOWSTONE = 105
    BLACK_WOOL = 113
    GREY_WOOL = 114
    SPRUCE_BARK = 116
    BIRCH_BARK = 117
    PUMPKIN_SIDE = 118
    PUMPKIN_FACE = 119
    RAIL = 128
    RED_WOOL = 129
    PINK_WOOL = 130
    SPRUCE_LEAVES = 132
    LAPIS_BLOCK = 144
    GREEN_WOOL = 145
    LIME_WOOL = 146
    LAPIS_ORE = 160
    BROWN_WOOL = 161
    YELLOW_WOOL = 162
    SANDSTONE_TOP = 176
    BLUE_WOOL = 177
    LIGHT_BLUE_WOOL = 178
    SANDSTONE_SIDE = 192
    PURPLE_WOOL = 193
    MAGENTA_WOOL = 194
    WATER = 205
    SANDSTONE_BOTTOM = 208
    CYAN_WOOL = 209
    ORANGE_WOOL = 210
    LIGHT_GREY_WOOL = 225
    LAVA = 237


def assemble(tiles: Mapping[int, Canvas]) -> Canvas:
    """Lays tiles of one size out as an atlas. Positions without a tile stay transparent."""
    size = next(iter(tiles.values())).size
    atlas = Canvas(size * TILES_PER_ROW)
    for position, tile in tiles.items():
        row, column = divmod(position, TILES_PER_ROW)
        atlas.pixels[row * size:(row + 1) * size, column * size:(column + 1) * size] = tile.pixels
    return atlas


def in_rows(tiles: Sequence[Canvas]) -> NDArray[np.uint8]:
    """Lays tiles of one size out in order, in as many rows as they need."""
    padded = [*tiles, *[Canvas(tiles[0].size)] * (-len(tiles) % TILES_PER_ROW)]
    return np.vstack([np.hstack([tile.pixels for tile in padded[start:start + TILES_PER_ROW]])
                      for start in range(0, len(padded), TILES_PER_ROW)])
