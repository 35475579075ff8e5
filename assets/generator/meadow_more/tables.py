"""Villagers' tables, the crafter and the chiseled bookshelf."""

from itertools import product

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import furniture, wood
from ..meadow.brushes import SIZE, framed, picture
from ..meadow.palette import (COAL, CREAM, DARK_IRON, DARK_WOOD, DRESSED_STONE, GOLD, IRON, OAK, RED,
                              REDSTONE, STONE, dyed)
from .brushes import crossings, flat, fourfold, mirrored, raised, sunken
from .joinery import panel
from .machines import boxed, cast_iron, riveted
from .palette import WOODS, around
from .terrain import polished

BIRCH, DARK_OAK, REDWOOD = WOODS["birch"], WOODS["dark_oak"], WOODS["mangrove"]
INKS = ramp("3c6ea8 5a94c8 4c8046 7aa850 c03a30")
WIRE_OFF = ramp("2c1218 3e141a 52161d 661a20 7a2224 8e322c")
BLACK_IRON = around("40404a", 1.3)
BOW_WOOD = around("452c22")

MAP = """
    555545555454
    5bbbbdd44443
    5babddcd4e43
    4bbbdcdd4443
    5abbbdd44143
    5bbabbd41443
    5bddbbdd4dd3
    4ddcdbbddcd3
    5bddbbabddd3
    433323333232
"""
WALL_MAP = "55555554 5bbdd443 5abdcd43 5bbbde43 5dbbddd3 5cdbabd3 5ddbbbb3 43333232"
COMPASSES = "...ed... ...dc... ..5..4.. ..4..3.. .5eddd4. .4....3. 5......4 3......2"
SCROLLS = ".5554a5553 5144ab4442 .3332a2221 .......... 5555a554.. 4444ba4413 2222a3332."
BOW = "...cd5.. ..dc.4.. .dc..4.. .ec..4.. .BA..4.. .ec..4.. .dc..4.. ..dc.4.. ...cd5.."
ARROW = ".E. EDC .c. .c. .c. .c. 5c4 5c4 4.3"
BULLSEYE = fourfold("..dd .d55 d555 d55d")
HAMMER = "5444443. 4333332. 2222211. ..ec.... ..ec.... ..ec.... ..ec.... ..db...."
TONGS = ".4..3. 4....3 .4..2. ..43.. ..32.. .4..2. .4..2. 4....2"
SQUARE_AND_MALLET = """
    FE.....eeed FD.....eddc EC.....dccb FD......e.. EC......e.. FD......e.. FEFEFE..e.. EDCDCD..c..
"""

# The left edge and width of each place on a shelf. The game's model cuts the tile at columns 6 and 11.
SLOTS = ((1, 4), (6, 4), (11, 4))
BOOKS = ("30.. E0da 30Ea 30da 50fa 30da", "..da 30Ea E0da 30da 50fa 30da")
COVERS = ("a83a36", "3f6aa8", "4c8046", "c98f35", "74478c", "3d8584")


def table_side(boards: Ramp, legs: Ramp, top: Ramp) -> Canvas:
    tile = wood.planks(boards)
    for x in (0, 14):
        tile.stamp("42 " * SIZE, legs, at=(x, 0))
    return furniture.with_worktop(tile, top)


def cartography_table() -> dict[str, Canvas]:
    def side() -> Canvas:
        return table_side(DARK_OAK, DARK_WOOD, DARK_WOOD)

    return {
        "cartography_table_top": boxed(wood.planks(DARK_OAK), DARK_WOOD).stamp(MAP, CREAM, INKS, at=(2, 3)),
        "cartography_table_side1": side().stamp(SCROLLS, CREAM, RED[2:], at=(3, 6)),
        "cartography_table_side2": side().stamp(COMPASSES, IRON, GOLD, at=(4, 6)),
        "cartography_table_side3": side().stamp(WALL_MAP, CREAM, INKS, at=(4, 5)),
    }


def fletching_table() -> dict[str, Canvas]:
    def side() -> Canvas:
        return table_side(OAK, BIRCH, BIRCH)

    top = boxed(flat(BIRCH), BIRCH)
    for x in (3, 9):
        top.stamp(".ED. EDDC .dc. .dc. .dc. .dc. 4dc2 4dc2 3dc2 3..1", RED, DARK_WOOD, DARK_IRON, at=(x, 3))
    front = side().stamp(BOW, CREAM, BOW_WOOD, RED[2:], at=(2, 5))
    return {
        "fletching_table_top": top,
        "fletching_table_front": front.stamp(ARROW, CREAM, DARK_WOOD, IRON, at=(10, 5)),
        "fletching_table_side": side().stamp(BULLSEYE, CREAM, RED, at=(4, 6)),
    }


def smithing_table() -> dict[str, Canvas]:
    def side() -> Canvas:
        return table_side(REDWOOD, BLACK_IRON, BLACK_IRON)

    return {
        "smithing_table_top": raised(sunken(cast_iron(), DARK_IRON, 3), DARK_IRON, 4),
        "smithing_table_front": side().stamp(TONGS, IRON, at=(5, 6)),
        "smithing_table_side": side().stamp(HAMMER, IRON, OAK, at=(5, 6)),
        "smithing_table_bottom": boxed(wood.planks(REDWOOD), DARK_IRON),
    }


def crafter() -> dict[str, Canvas]:
    def housing() -> Canvas:
        tile = furniture.with_worktop(table_side(OAK, STONE, STONE), DRESSED_STONE)
        return tile.rect(0, 13, SIZE, 3, STONE[3]).bevel(0, 13, SIZE, 3, STONE[5], STONE[1])

    def top(corners: Ramp, grid: Ramp) -> Canvas:
        tile = polished(DRESSED_STONE).rect(2, 2, 12, 12, DARK_IRON[1])
        for spot in crossings(2, 6, 10):
            tile.stamp("2111 1ed3 1dc3 1333", DARK_IRON, grid, at=spot)
        for spot in crossings(0, 14):
            tile.stamp("54 32", corners, at=spot)
        return tile

    def flank(lamp: Ramp, gear: str) -> Canvas:
        return housing().stamp(gear, DARK_IRON, lamp, at=(4, 4))

    def back(lamp: Ramp) -> Canvas:
        return housing().stamp("41dc20 41ed20 41dc20 " * 3, STONE, lamp, at=(5, 4))

    def front(mouth: str) -> Canvas:
        return housing().stamp(mirrored(mouth), IRON, COAL, REDSTONE, at=(3, 5))

    upright = "...33... .2.32.2. ..3221.. 332ed211 222dc100 ..2110.. .1.10.0. ...10..."
    turned = ".33..32. 33322221 .322211. .22ed11. .22dc10. .211100. 22110000 .10..00."
    drawn = {
        "crafter_top": top(WIRE_OFF, WIRE_OFF),
        "crafter_top_triggered": top(REDSTONE, WIRE_OFF),
        "crafter_top_crafting": top(REDSTONE, REDSTONE),
        "crafter_bottom": riveted(),
        "crafter_north": front("44444 3b222 3b333 3b111 3b333 3bbbb 11111"),
        "crafter_north_crafting": front("44444 3aaaa 3aaaa 3aaaa 3aBCC 3BDEE 11111"),
        "crafter_south": back(WIRE_OFF),
        "crafter_south_triggered": back(REDSTONE),
    }
    for face in ("east", "west"):
        drawn[f"crafter_{face}"] = flank(WIRE_OFF, upright)
        drawn[f"crafter_{face}_triggered"] = flank(REDSTONE, upright)
        drawn[f"crafter_{face}_crafting"] = flank(REDSTONE, turned)
    return drawn


def empty_shelves() -> Canvas:
    tile = picture("4444444444444443 " + "4333333333333332 " * 14 + "2222222222222221", OAK)
    for y, (x, width) in product((1, 9), SLOTS):
        tile.rect(x, y, width, 6, DARK_WOOD[1]).bevel(x, y, width, 6, DARK_WOOD[0], DARK_WOOD[2])
    return tile


def full_shelves() -> Canvas:
    tile = empty_shelves()
    covers = [dyed(code) for code in COVERS]
    for index, (y, (x, _)) in enumerate(product((1, 9), SLOTS)):
        tile.stamp(BOOKS[index % 2], covers[index], covers[index - 2], GOLD, at=(x, y))
    return tile


def tiles() -> dict[str, Canvas]:
    panelled = panel(panel(framed(flat(OAK), OAK), OAK, 2, 2, 12, 5), OAK, 2, 9, 12, 5)
    workbench = table_side(DARK_WOOD, OAK, OAK).stamp(SQUARE_AND_MALLET, OAK, BIRCH, IRON, at=(3, 6))
    return {
        **cartography_table(), **fletching_table(), **smithing_table(), **crafter(),
        "crafting_table_front": workbench,
        "chiseled_bookshelf_empty": empty_shelves(),
        "chiseled_bookshelf_occupied": full_shelves(),
        "chiseled_bookshelf_side": panelled,
        "chiseled_bookshelf_top": sunken(framed(wood.planks(OAK), OAK), OAK, 2),
    }
