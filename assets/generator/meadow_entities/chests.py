"""Chests, single and double.

A chest's boxes are stored upside down: its sides are turned by half a turn, a net's top is the underside,
and a net's back is the chest's front.
"""

from dataclasses import dataclass

import numpy as np

from ..canvas import Canvas
from ..color import Ramp
from ..meadow import rock, wood
from ..meadow.palette import CHEST_WOOD, DARK_IRON, DARK_WOOD, GOLD, IRON, REDSTONE
from ..meadow_more.brushes import speckled
from ..meadow_more.materials import ENDER, ENDER_EYE, PATINAS
from .sheet import Net, Pixels, Sheet

DEPTH = 14
HEIGHT = 14
LID_HEIGHT = 5
BASE_HEIGHT = 10  # The lid overlaps it by one row.


@dataclass(frozen=True)
class Style:
    boards: Canvas
    frame: Ramp
    straps: Ramp
    lock: Ramp


def panel(style: Style, width: int, has_straps: bool = True) -> Sheet:
    face = Sheet(width, HEIGHT)
    face.fill((0, 0, width, HEIGHT), style.boards.pixels)
    face.bevel(0, 0, width, HEIGHT, style.frame[2], style.frame[0])
    for x in (2, width - 4) if has_straps else ():
        face.stamp("32 " * HEIGHT, style.straps, at=(x, 0))
        for y in (2, 7, 11):
            face.dot(x, y, style.straps[5])
    return face


def wall(style: Style, width: int, is_front: bool = False) -> Pixels:
    """One side of the closed chest, as it is stored."""
    face = panel(style, width, has_straps=is_front or width > DEPTH)
    face.rect(0, LID_HEIGHT - 1, width, 1, style.frame[0])
    if is_front:
        face.stamp(".11. 1221 1221 1221 1221 .11.", style.lock, at=(width // 2 - 2, 2))
    return np.rot90(face.image(), 2)


def chest(style: Style, half: str = "") -> Sheet:
    """A half is cut from the faces of a chest that is twice as wide."""
    width, whole = (15, 30) if half else (14, 14)
    front_start = width if half == "right" else 0
    start = width if half == "left" else 0
    top = panel(style, whole).image()[:, start:]
    inside = panel(style, whole).rect(1, 1, whole - 2, DEPTH - 2, style.frame[0]).pixels[:DEPTH, start:]
    end = wall(style, DEPTH)
    walls = (end, wall(style, whole)[:, start:], end, wall(style, whole, is_front=True)[:, front_start:])

    sheet = Sheet(64, 64)
    lid, base = Net(0, 0, width, LID_HEIGHT, DEPTH), Net(0, 19, width, BASE_HEIGHT, DEPTH)
    for face, pixels in ((lid.top, inside), (lid.bottom, top), (base.top, top), (base.bottom, inside)):
        sheet.fill(face, pixels)
    for lid_side, base_side, pixels in zip(lid.sides, base.sides, walls):
        sheet.fill(lid_side, pixels[HEIGHT - LID_HEIGHT:])
        sheet.fill(base_side, pixels)
    sheet.stamp("444444 333333 222222 444444 555555", style.lock)
    return sheet


def sheets() -> dict[str, Sheet]:
    boards = wood.planks(CHEST_WOOD)
    styles = {"normal": Style(boards, DARK_WOOD, DARK_IRON, GOLD),
              "trapped": Style(boards, DARK_WOOD, DARK_IRON, REDSTONE)}
    for stage, metal in PATINAS.items():
        plates = speckled(metal, ("444", "22", "44"), 14, 3)
        styles[f"copper_{stage}".rstrip("_")] = Style(plates, metal, (*metal[:3], *metal[4:], metal[5]), IRON)
    ender = Style(rock.obsidian(), ENDER, (*ENDER[2:], *ENDER_EYE[2:4]), ENDER_EYE)
    drawn = {"entity/chest/ender": chest(ender)}
    for name, style in styles.items():
        drawn[f"entity/chest/{name}"] = chest(style)
        for half in ("left", "right"):
            drawn[f"entity/chest/{name}_{half}"] = chest(style, half)
    return drawn
