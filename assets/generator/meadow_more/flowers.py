"""Flowers, one and two blocks tall. Digits are the stem, small letters the petals, capitals the heart."""

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import plants
from ..meadow.brushes import GRID, SIZE, emboss, picture
from ..meadow.palette import COAL, FLAME, GOLD, LEAF_GREY, MOSS, OAK_BARK, PUMPKIN, RED, STEM
from .brushes import fourfold, mirrored
from .cutouts import dotted, placed
from .palette import PALE_MOSS, around

WHITE = ramp("8c94a4 b0b6c0 d2d6d8 e8eae4 f6f6ee ffffff")
PINK = ramp("9c4c78 c0689a dc8ab4 eca8c8 f6c4da fde4ee")
LILAC = ramp("5c3484 7c48a8 9c62c4 b680d8 d0a2e8 ead0f6")
SKY = ramp("1a5a9c 2078bc 2a9ad8 44b6e8 7cd2f4 c4f0fc")
BLUE = ramp("222c80 2e40a4 3c58c8 5074e0 7498f0 a8c4fa")

STALK = " ....3.... ....3..4. .4..3.43. .34.332.. ..332.... ....2...."
TULIP = ("..e.e.d.. ..efedc.. ..eeddc.. ..eddcb.. ...dcb... ....3.... 4...3...4 43..3..43 .43.3.43. "
         ".3323332. ..22222..")
ALLIUM = "...efe... ..efded.. .efdedcd. .dedcdbc. ..dcdbc.. ...cbb... ....3.... ....3...." + STALK
DAISY = "...e.e... .e.fff.e. ..ffEfe.. .efEDCed. ..eeCed.. .d.edd.c." + STALK
CORNFLOWER = "..e.f.e.. ...eed... .eedbded. ...dcc... ..d.2.c.." + STALK
ORCHID = (".....e.e... ......fd... .e.e.dcd... ..fd..3.... .dcd..3.e.e ...3.3...fd ....33..dcd .....3.3... "
          ".4...33.... .34..3..4.. ..33.2.43.. ....222....")
BLUET = (".....e...... ....eEe..e.. .e...d..eEe. eEe..3...d.. .d...3.e.3.. ..3..3eEe... ..3..2.d.... "
         "4..3.2.3..4. .33.222.33..")
BELLS = ("....333... ...3...3.. ..ef.3.fe. ..dd.3.dd. .....33... 4.ef.3.ef. 43dd.3.dd4 .43..3..43 "
         ".433.3.432 ..3323332. ...22222..")
ROSE = "..eefe... .edccdd.. .dcedcb.. ..dccb... ...bb...." + STALK
PUFF = "...f.f... .f.efe.f. ..efffe.. .fefDfed. ..deeed.. .d.cdc.c." + STALK
SHUT_EYE = "...ee.... ..edcc... ..edcb... ..dccb... ...cb...." + STALK
OPEN_EYE = "...fff... .ffeeeff. fee...eef .dde.edd. ...ddd..." + STALK
CACTUS_FLOWER = mirrored("......5 ..5..54 ..44.44 5..443e 44.33ef .43323e ..33222 ....211")
SPORE_PETAL = mirrored(".......5 ......54 .....544 ....5443 ...54434 ..544334 ..443343 ..433343 ..333232 "
                       "...32232 ....222d .....1de ......de")
SHRUB = """
    ...43..32.54....
    ..5432.3.4432...
    ...21.332.21....
    .54...32...54...
    5443..32..4432..
    .3213.32.3321...
    .....332.3......
    ..54..323..54...
    .4432.32..5432..
    ..21.332.3321...
    ......323.......
    ...43.32..43....
    ..432332.432....
    ......2221......
    ......21........
    ......21........
"""
SHRUB_TOP = """
    ......43........
    ...54.32..43....
    ..443232.4432...
    ...2.332.321....
    .54...323..54...
    4432..32..4432..
    .21.3.32.3321...
    ..43.332.3......
    ...32.3233.43...
    ....3.322.32....
"""


def shrub(kind: str, bloom: str, petals: Ramp) -> dict[str, Canvas]:
    top, bottom = picture(SHRUB_TOP, STEM), picture(SHRUB, STEM)
    for spot in ((5, 2), (0, 6), (10, 5)):
        top.stamp(bloom, petals, at=spot)
    for spot in ((1, 1), (9, 5)):
        bottom.stamp(bloom, petals, at=spot)
    return {f"{kind}_top": top, f"{kind}_bottom": bottom}


def sunflower() -> dict[str, Canvas]:
    def stalk(height: int) -> Canvas:
        return picture("32 " * height, STEM)

    bottom = stalk(SIZE)
    for y in (1, 8):
        bottom.stamp(".544. 44332 .221.", STEM, at=(2, y)).stamp(".544. 34432 .221.", STEM, at=(9, y + 3))
    head = fourfold("....4. .4.434 ..4332 .43bcc 433cbd .42cdc")
    back = fourfold("....4. .4.434 ..43bb .43bcc 43bcdd .3bcde")
    return {"sunflower_top": stalk(8), "sunflower_bottom": bottom,
            "sunflower_front": placed(head, GOLD, OAK_BARK, at=(2, 2)),
            "sunflower_back": placed(back, GOLD, STEM, at=(2, 2))}


def flowerbed(name: str, large: Ramp, small: Ramp, heart: Ramp) -> dict[str, Canvas]:
    """Seen from above. Each flower lies over one of the model's stems."""
    tile = dotted(Canvas(SIZE), ((2, 9), (9, 1), (9, 11)), ".4.4. 45443 .4d3. 43332 .3.2.", large, heart)
    dotted(tile, ((3, 0), (0, 4), (5, 5), (8, 8), (13, 9)), ".5. 4d3 .3.", small, heart)
    return {name: tile, f"{name}_stem": placed("4 3 2", LEAF_GREY, at=(0, 4))}


def eyeblossoms() -> dict[str, Canvas]:
    stem = around("4c4a50", 1.2)
    iris = placed("343 .2.", FLAME, at=(6, 7))
    return {"closed_eyeblossom": picture(SHUT_EYE, stem, PALE_MOSS),
            "open_eyeblossom": picture(OPEN_EYE, stem, WHITE).overlay(iris),
            "open_eyeblossom_emissive": iris}


def spore_blossom() -> dict[str, Canvas]:
    base = Canvas(SIZE)
    for x, y in ((4.5, 4.5), (11.5, 4.5), (4.5, 11.5), (11.5, 11.5)):
        emboss(base, GRID.disc(x, y, 3.6), MOSS)
        base.paint(GRID.line(1, (8, 8), (x, y)), MOSS[5])
    emboss(base, GRID.disc(8, 8, 3), STEM)
    return {"spore_blossom": picture(SPORE_PETAL, around("e070a8", 1.2), GOLD), "spore_blossom_base": base}


def tiles() -> dict[str, Canvas]:
    tulips = {"red": RED, "orange": PUMPKIN, "white": WHITE, "pink": PINK}
    return {
        "poppy": plants.poppy(RED),
        "dandelion": plants.buttercups(GOLD),
        "blue_orchid": picture(ORCHID, STEM, SKY),
        "allium": picture(ALLIUM, STEM, LILAC),
        "azure_bluet": picture(BLUET, STEM, WHITE, GOLD),
        "oxeye_daisy": picture(DAISY, STEM, WHITE, GOLD),
        "cornflower": picture(CORNFLOWER, STEM, BLUE),
        "lily_of_the_valley": picture(BELLS, STEM, WHITE),
        **{f"{name}_tulip": picture(TULIP, STEM, petals) for name, petals in tulips.items()},
        "wither_rose": picture(ROSE, around("383a2c"), COAL),
        "golden_dandelion": picture(PUFF, around("b08828", 1.2), GOLD, PUMPKIN),
        "cactus_flower": picture(CACTUS_FLOWER, around("e87c90", 1.2), GOLD),
        **flowerbed("pink_petals", PINK, PINK, around("d0508c")),
        **flowerbed("wildflowers", GOLD, WHITE, PUMPKIN),
        **eyeblossoms(),
        **spore_blossom(),
        **sunflower(),
        **shrub("lilac", "..5.. .454. .343. 45342 .232. ..1..", LILAC),
        **shrub("rose_bush", ".443. 43132 32321 .211.", RED),
        **shrub("peony", ".454. 45443 44343 33432 .221.", PINK),
    }
