"""Redstone dust, and the small parts that switch, pass and sense a signal."""

from ..canvas import Canvas
from ..color import Ramp, greys, ramp
from ..meadow import building, fixtures, wood
from ..meadow.brushes import SIZE, picture, strew
from ..meadow.palette import CREAM, DARK_WOOD, DRESSED_STONE, IRON, OAK, REDSTONE
from .brushes import courses, flat, fourfold, laid, mirrored, speckled
from .cutouts import cropped, dotted, placed, upside_down
from .lights import torch
from .machines import boxed
from .materials import BONE
from .palette import AMETHYST, SOUL_FLAME, around

DUST = greys(150, 176, 200, 222, 240, 255)
UNPOWERED = ramp("2c0e16 3e1119 52151c 661a1f 7a2224 8e302c")
POWERED = ramp("a81820 d82424 f83c2c ff6440 ff9c68 ffe0b0")
SCULK = around("123440", 1.3)

TRAIL = ".43. .53. 343. .432 .54. .43. .353 .43. 254. .43. .44. .532 .43. 353. .44. .43."
REPEATER = """
    ...a..a... ..aa..aa.. .aaa33aaa. ....32.... ....43.... ..bb32bb.. ....32.... ..bb43bb.. ....32....
    ..bb32bb.. ....43.... ..bb32bb.. ....21....
"""
COMPARATOR = mirrored("....3 ....3 ...33 ...3f ..33f ..3ff .33ff .3fff .3444 .2222")


def diode(art: str, wire: Ramp, top: int) -> Canvas:
    return building.smooth_stone(DRESSED_STONE).stamp(art, wire, DRESSED_STONE, at=(3, top))


def dust() -> dict[str, Canvas]:
    heap = "..33.. .4543. 345543 345432 .4332. ..22.."
    return {
        "redstone_wire": speckled(REDSTONE, ("54", "2", "4 2", "22", "4"), 44, 2),
        "redstone_dust_dot": placed(heap, DUST, at=(5, 5)),
        "redstone_dust_line0": picture(TRAIL, DUST),
        "redstone_dust_line1": upside_down(picture(TRAIL, DUST)),
        "redstone_dust_overlay": Canvas(SIZE),  # A pack's untinted layer over the dust.
    }


def switches() -> dict[str, Canvas]:
    hook = ".5443. 543332 43..31 43..31 332221 .2111. ..ec.. ..ec.. ..dc.. ..ec.. ..ec.. ..dc.. ..cb.."
    ring = "554443 5....2 4....2 4....2 4....1 322111"
    string = "4554455445544554 3443344334433443 5555555555555555 4444444444444444"
    return {
        # The lit torch's model takes its glow from the texels round the head.
        "redstone_torch": torch(REDSTONE).stamp("3333 3..3 3..3 3..3", REDSTONE, at=(6, 5)),
        "redstone_torch_off": fixtures.torch().stamp("43 21", UNPOWERED, at=(7, 6)),
        "lever": picture("ed cb 42 42 32 42 42 32 32 21", OAK, IRON),
        "tripwire_hook": picture(hook, IRON, OAK).stamp(ring, IRON, at=(5, 3)),
        "tripwire": placed(string, CREAM, at=(0, 4)),
    }


def daylight_detector() -> dict[str, Canvas]:
    def cells(code: str) -> Canvas:
        return boxed(laid(courses(4, 4, 0), around(code)), DARK_WOOD)

    side = wood.planks(DARK_WOOD).bevel(0, 10, SIZE, 6, DARK_WOOD[5], DARK_WOOD[0])
    return {"daylight_detector_top": cells("b8b0a4"), "daylight_detector_inverted_top": cells("5c7cb4"),
            "daylight_detector_side": side}


def sculk(body: int, seed: int) -> Canvas:
    tile = strew(flat(SCULK, body), SCULK[body - 1:], ("22", "00", "2 0"), 22, seed)
    return strew(tile, SOUL_FLAME, ("1", "2", "1"), 6, seed + 1)


def sculk_side() -> Canvas:
    tile = sculk(2, 4).stamp("5555555555555555 4454444544445444 .44..4.44.4..44.", SCULK, at=(0, 8))
    return cropped(tile, (0, 8, SIZE, 8))


def sensors() -> dict[str, Canvas]:
    def top() -> Canvas:
        return sculk(4, 2).stamp(fourfold("...11 .11.. .1... 1...1 1..12"), SOUL_FLAME, at=(3, 3))

    tendril = "...55... ..54.... ..43.... ...43... ....32.. ...332.. ..332... ..2221.."
    crystal = "..5... .554.. .5442. 55432. 544322 544321 544321 443321 .43221 .4321. .3221. ..21.."
    setting = "..44.. .4532. 453321 .3321. ..21.. ..32.. ..21.."
    return {
        "sculk_sensor_top": top(),
        "sculk_sensor_side": sculk_side(),
        "sculk_sensor_bottom": sculk(1, 6),
        "sculk_sensor_tendril_inactive": picture(tendril, around("17586a")),
        "sculk_sensor_tendril_active": picture(tendril, SOUL_FLAME),
        "calibrated_sculk_sensor_top": top().stamp("53 42 " * 4, AMETHYST, at=(7, 8)),
        "calibrated_sculk_sensor_input_side": sculk_side().stamp(setting, AMETHYST, at=(5, 8)),
        "calibrated_sculk_sensor_amethyst": picture(crystal, AMETHYST),
    }


def shrieker() -> dict[str, Canvas]:
    def throat(glow: Ramp) -> Canvas:
        art = fourfold("....11 ..1122 .122.. .12..3 12..34 12.345")
        return sculk(1, 3).stamp(art, glow, at=(2, 2)).bevel(0, 0, SIZE, SIZE, BONE[3], BONE[2])

    jaws = mirrored("55..... 544.... 443...5 4432..4 4332.43 3322333 2221222")
    fangs = fourfold("5544... 543.... 43..... 4...... " + "....... " * 3)
    return {
        "sculk_shrieker_side": sculk_side().stamp(jaws, BONE, at=(1, 1)),
        "sculk_shrieker_top": placed(fangs, BONE, at=(1, 1)),
        "sculk_shrieker_bottom": sculk(1, 8),
        "sculk_shrieker_inner_top": throat(around("17586a")),
        "sculk_shrieker_can_summon_inner_top": throat(SOUL_FLAME),
    }


def sculk_vein() -> Canvas:
    patches = ("..3... .3432. 34.321 ..21.. ...1..", "3.... .343. .3221 ..1..", ".3. 342 .21")
    tile = strew(Canvas(SIZE), SCULK, patches, 12, 7)
    return dotted(tile, ((2, 3), (10, 2), (7, 9), (13, 12), (3, 13)), ".3. 3c2 .2.", SCULK, SOUL_FLAME)


def tiles() -> dict[str, Canvas]:
    return {
        **dust(), **switches(), **daylight_detector(), **sensors(), **shrieker(),
        "repeater": diode(REPEATER, UNPOWERED, 1),
        "repeater_on": diode(REPEATER, POWERED, 1),
        "comparator": diode(COMPARATOR, UNPOWERED, 3),
        "comparator_on": diode(COMPARATOR, POWERED, 3),
        "sculk_vein": sculk_vein(),
    }
