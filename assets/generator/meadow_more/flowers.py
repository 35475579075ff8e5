"""Flowers, one and two blocks tall. Digits are the stem, small letters the petals, capitals the heart."""

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import plants
from ..meadow.brushes import SIZE, picture
from ..meadow.palette import GOLD, OAK_BARK, PUMPKIN, RED, STEM
from .brushes import fourfold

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
    return {"sunflower_top": stalk(6).stamp(head, GOLD, OAK_BARK, at=(2, 0)), "sunflower_bottom": bottom}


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
        **sunflower(),
        **shrub("lilac", "..5.. .454. .343. 45342 .232. ..1..", LILAC),
        **shrub("rose_bush", ".443. 43132 32321 .211.", RED),
        **shrub("peony", ".454. 45443 44343 33432 .221.", PINK),
    }
