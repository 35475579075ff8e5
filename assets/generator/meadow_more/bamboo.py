"""Blocks made of bamboo."""

from ..canvas import Canvas
from ..color import Ramp
from ..meadow import wood
from ..meadow.brushes import SIZE, picture
from .palette import DRY_BAMBOO, around

GREEN_BAMBOO = around("7f9638", 1.1)


def planks() -> Canvas:
    tile = wood.planks(DRY_BAMBOO)
    for row, x in enumerate((3, 11, 6, 14)):
        tile.stamp("25 14 14", DRY_BAMBOO, at=(x, row * 4))
    return tile


def canes(shades: Ramp) -> Canvas:
    tile = picture("4331433143314331 " * SIZE, shades)
    for column, y in enumerate((2, 9, 5, 12)):
        tile.stamp("5541 2110 4421", shades, at=(column * 4, y))
    return tile


def cut_ends(skin: Ramp) -> Canvas:
    tile = Canvas(SIZE)
    for y in range(0, SIZE, 4):
        for x in range(0, SIZE, 4):
            tile.stamp("2442 4013 4123 2331", skin, at=(x, y))
    return tile


def mosaic() -> Canvas:
    across = "54444541 43333431 32222321 11111110 " * 2
    down = "54315431 " + "43214321 " * 4 + "54415441 32213221 11101110"
    tile = Canvas(SIZE)
    for art, spot in ((across, (0, 0)), (down, (8, 0)), (down, (0, 8)), (across, (8, 8))):
        tile.stamp(art, DRY_BAMBOO, at=spot)
    return tile


def fence() -> Canvas:
    """The post's side at the left and its end beside that; below the end, a rail's side, end and top."""
    post = "4332 4332 4332 5544 2111 4332 4332 4332 "
    tile = canes(DRY_BAMBOO).stamp(post * 2, DRY_BAMBOO).stamp("5443 4012 4142 3221", DRY_BAMBOO, at=(4, 0))
    tile.stamp("44445244443 33334133310 22223122232", DRY_BAMBOO, at=(4, 4))
    return tile.stamp("43 43 43 43 55 21 43 43 43", DRY_BAMBOO, at=(13, 7))


def fence_gate() -> Canvas:
    """The gate as seen from the front, with the tops of its parts above and their bottoms below."""
    tile = Canvas(SIZE, DRY_BAMBOO[3])
    for y in (3, 9):
        tile.stamp("4444444444444444 3333333333333333 2222222222222222", DRY_BAMBOO, at=(0, y))
    for x in (0, 14):
        tile.stamp("54 43 42 42 42 55 21 42 42 42 42 42 31 32 21", DRY_BAMBOO, at=(x, 0))
    return tile.stamp("5454 4343 4141 4141 4141 5454 2121 4141 4141 4141 3131", DRY_BAMBOO, at=(6, 1))


def tiles() -> dict[str, Canvas]:
    return {
        "bamboo_planks": planks(),
        "bamboo_mosaic": mosaic(),
        "bamboo_block": canes(GREEN_BAMBOO),
        "bamboo_block_top": cut_ends(GREEN_BAMBOO),
        "stripped_bamboo_block": canes(DRY_BAMBOO),
        "stripped_bamboo_block_top": cut_ends(DRY_BAMBOO),
        "bamboo_fence": fence(),
        "bamboo_fence_particle": canes(DRY_BAMBOO),
        "bamboo_fence_gate": fence_gate(),
        "bamboo_fence_gate_particle": canes(DRY_BAMBOO),
    }
