"""The trial spawner and the vault. Their lights are orange, or the blue of soul fire when ominous."""

from ..canvas import Canvas
from ..color import Ramp
from ..meadow.brushes import picture
from ..meadow.palette import COAL, FLAME
from .brushes import crossings, fourfold, mirrored, sunken
from .palette import SOUL_FLAME, around
from .terrain import polished

STEEL = around("44586a", 1.3)
# By suffix: the frame, and its lights when on and off.
MOODS = {
    "": (STEEL, FLAME, around("6a4a3a")),
    "_ominous": (around("3c464c", 1.3), SOUL_FLAME, around("2c5460")),
}

# Digits are the frame, small letters the lights and capitals the dark inside.
SPAWNER_SIDE = mirrored("""
    55555555 4ed33333 3dc11111 42__3__3 42__4__4 42__4__4 42__3_5d 4344445e
    4222223e 42__3_1c 42__4__3 42__4__4 42__3__4 4ed44444 3dc33333 11111111
""")
SPAWNER_FLOOR = fourfold("44444444 43222222 42__3__3 42__3__3 42334334 42__3__3 42__3__3 42334334")
VAULT_SIDE = mirrored("""
    55555555 43333333 32222222 4311111d 42_4__4c 42_4__4_ 42_3__3_ 42444444
    42_2__2_ 42_4__4_ 42_4__4_ 42_3__3_ 43555555 4332cdee 3222bccc 11111111
""")
LOCKS = {
    "off": ".5555 54444 4333B 433BB 433BB 4333B 4333B 32222 .1111",
    "on": ".5555 54444 4333e 433ef 433de 4333d 4333d 32222 .1111",
    "ejecting": ".5555 54444 43ccc 4cdee 4ceff 4ceff 4cdee 32ccc .1111",
}
SHUT = fourfold("11111 14442 14332 1432c 122ce")
OPEN = fourfold("bcccc cAAAA cABBB cABAA cABAA")


def lid(frame: Ramp, lights: Ramp, hatch: str) -> Canvas:
    return sunken(polished(frame), frame, 2).stamp(hatch, frame, lights, COAL, at=(3, 3))


def spawner_top(frame: Ramp, lights: Ramp, hatch: str) -> Canvas:
    tile = lid(frame, lights, hatch)
    for spot in crossings(1, 13):
        tile.stamp("43 32", lights, at=spot)
    return tile


def tiles() -> dict[str, Canvas]:
    drawn = {"trial_spawner_bottom": picture(SPAWNER_FLOOR, STEEL)}
    for mood, (frame, on, off) in MOODS.items():
        faces = {
            "trial_spawner_side_inactive": picture(SPAWNER_SIDE, frame, off),
            "trial_spawner_side_active": picture(SPAWNER_SIDE, frame, on),
            "trial_spawner_top_inactive": spawner_top(frame, off, SHUT),
            "trial_spawner_top_active": spawner_top(frame, on, SHUT),
            "trial_spawner_top_ejecting_reward": spawner_top(frame, on, OPEN),
            "vault_side_off": picture(VAULT_SIDE, frame, off),
            "vault_side_on": picture(VAULT_SIDE, frame, on),
            "vault_top": lid(frame, off, fourfold("33324 33245 32443 24431 4531d")),
            "vault_top_ejecting": lid(frame, on, OPEN),
            "vault_bottom": sunken(polished(frame), frame, 4),
        }
        for state, lock in LOCKS.items():
            lights = off if state == "off" else on
            front = picture(VAULT_SIDE, frame, lights)
            faces[f"vault_front_{state}"] = front.stamp(mirrored(lock), frame, lights, COAL, at=(3, 3))
        drawn.update({name + mood: tile for name, tile in faces.items()})
    return drawn
