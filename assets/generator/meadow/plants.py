"""Leaves, flowers and other things that grow."""

from ..canvas import Canvas
from ..color import Ramp
from .brushes import SIZE, framed, picture, strew
from .palette import CACTUS, CANE, CREAM, FLAME, LEAF_GREY, OAK, OAK_BARK, PUMPKIN, RED, STEM

POPPY = """
    ...ee.e...
    ..efeeed..
    ..eeAAdc..
    ..ddAAcc..
    ...ccbb...
    ....21....
    ....3...4.
    .4..3..43.
    .34.3.432.
    ..33232...
    ...221....
    ....2.....
"""

BUTTERCUPS = """
    ..ee......
    .effe.....
    .efbd.....
    ..dc...e..
    ..3...efd.
    ..3....c..
    ...3...3..
    4..3..3..4
    34.2..2.43
    .33.22.32.
    ..222122..
"""

SAPLING = """
    ......54......
    .....5443.....
    .....4432.54..
    ..54..32.5443.
    .5443..d.4332.
    .4332..d.d21..
    ..21d..dd.....
    .....d.c...54.
    .54...dc..5432
    5433..dc.d321.
    .321d.dcd.....
    .....ddc......
    ......dc......
    ......dc......
    .....ddcb.....
"""

TOADSTOOL = """
    ...4443...
    ..4f4332..
    .44433f32.
    43f3333221
    3333e22e11
    .11111110.
    ....cb....
    ....ec....
    ....ec....
    ...eedc...
"""

BROWN_MUSHROOMS = """
    ..5544......
    .544433.....
    44333322....
    .111111.....
    ...cb...543.
    ...ec..43321
    ...ec....c..
    ...edc...d..
"""

TALL_GRASS = """
    ......5.........
    ......5.....5...
    ..5...4....5....
    ..5...44...4....
    ...4...4..44..5.
    ...4.5.4..4...4.
    5..4.4.3..4..4..
    .4.34..3.43..4..
    .4..3.43.3..43.5
    .34.3.42.3.43..4
    ..3.33323324.34.
    ..332.32322.332.
    ...32232223232..
    ...2212212212...
"""

DEAD_BUSH = """
    ......3.......
    ..3...2....3..
    ..2...2.3..2..
    ...2..22..2...
    3..2..2...2..3
    .2..1.2..2122.
    ..221.1..1....
    .....11.1.....
    ......21......
    ......10......
    .....2100.....
"""

PUMPKIN_RIBS = """
    1221123321123211
    2343134443134321
    2453245443145432
    3453245443244432
    3443245433244332
    3443244433244332
    3443244433244332
    3433244333243332
    3433244333243332
    3433243333243322
    3333243332233322
    2332133332133321
    2332133332133221
    2322123322123221
    1221122221122210
    0110011110011100
"""

PUMPKIN_CROWN = """
    1122232112322211
    1223443223443221
    2322444234442232
    2442244234422442
    3444225245224443
    2344522112254432
    22334410b1443322
    112221beeb122211
    122221bdca122221
    2334441aa1444332
    3444422112244443
    2444224234224442
    2342244234422432
    2222444234442222
    1223333223333221
    1112222112222111
"""

CARVED_FACE = """
    ..0......0..
    .010....010.
    01110..01110
    ............
    .....00.....
    00........00
    1100.00.0011
    .1110110111.
    ..11111111..
"""


def leaves() -> Canvas:
    """Lit leaves over shaded ones. The gaps are the holes; these seeds spread them evenly."""
    shaded = (".22. 2221 2110 .10.", "22.. 2221 .110")
    lit = (".55. 5443 4432 .21.", "54.. 4443 .432 ..21", "..54 .543 4432 321.", ".44 433 321")
    tile = strew(Canvas(SIZE), LEAF_GREY, shaded, count=13, seed=1245)
    return strew(tile, LEAF_GREY, lit, count=15, seed=245)


def spruce_leaves() -> Canvas:
    shaded = ("..2.. .212. 21.12", ".2. 212 1.1")
    lit = ("..5.. .443. 43232 2.1.1", "..4.. .534. 4.2.3")
    tile = strew(Canvas(SIZE), LEAF_GREY, shaded, count=20, seed=4)
    return strew(tile, LEAF_GREY, lit, count=17, seed=9)


def tall_grass() -> Canvas:
    return picture(TALL_GRASS, LEAF_GREY)


def poppy(petals: Ramp) -> Canvas:
    return picture(POPPY, STEM, petals, OAK_BARK)


def buttercups(petals: Ramp) -> Canvas:
    return picture(BUTTERCUPS, STEM, petals)


def sapling(foliage: Ramp, trunk: Ramp) -> Canvas:
    return picture(SAPLING, foliage, trunk)


def red_mushroom() -> Canvas:
    return picture(TOADSTOOL, RED, CREAM)


def brown_mushroom() -> Canvas:
    return picture(BROWN_MUSHROOMS, OAK, CREAM)


def dead_bush() -> Canvas:
    return picture(DEAD_BUSH, OAK)


def sugar_cane(shades: Ramp = CANE) -> Canvas:
    tile = Canvas(SIZE)
    for x, y in ((2, 0), (7, 3), (12, 6)):
        for top in (y, y + 8):
            tile.stamp("43 43 42 32 55 10 43 43", shades, at=(x, top))
    for spot in ((4, 1), (9, 12), (14, 7)):
        tile.stamp(".4 43 2.", shades, at=spot)
    return tile.stamp("4. 34 .2", shades, at=(0, 9)).stamp("4. 34 .2", shades, at=(5, 5))


def cactus_side() -> Canvas:
    tile = picture("2443134431344321 " * SIZE, CACTUS)
    for x, y in ((2, 1), (7, 5), (12, 2)):
        for top in (y, y + 8):
            tile.stamp(".e 5. 1.", CACTUS, CREAM, at=(x, top))
    return tile


def cactus_end(heart: Ramp) -> Canvas:
    tile = framed(Canvas(SIZE, CACTUS[3]), CACTUS)
    for offset in (4, 11):
        tile.rect(offset, 0, 1, SIZE, CACTUS[2]).rect(0, offset, SIZE, 1, CACTUS[2])
    tile.rect(3, 3, 10, 10, CACTUS[3])
    art = "..4444.. .455443. 45444432 454ee432 444ed332 44433332 .333322. ..2222.."
    tile.stamp(art, CACTUS, heart, at=(4, 4))
    for spine in ((2, 2), (13, 2), (2, 12), (13, 12)):
        tile.stamp("e 1", CACTUS, CREAM, at=spine)
    return tile


def pumpkin_top() -> Canvas:
    return picture(PUMPKIN_CROWN, PUMPKIN, STEM)


def pumpkin_side() -> Canvas:
    return picture(PUMPKIN_RIBS, PUMPKIN)


def pumpkin_face() -> Canvas:
    hollow = (OAK_BARK[0], FLAME[0])
    return pumpkin_side().stamp(CARVED_FACE, hollow, at=(2, 4))
