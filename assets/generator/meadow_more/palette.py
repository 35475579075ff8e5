"""Ramps for the materials that several families share. As in meadow, shade 3 is the body colour."""

from ..color import Color, Ramp, mix, ramp, rgb
from ..meadow.palette import OAK

SHADOW = rgb("140a24")
SUNLIGHT = (1.0, 0.97, 0.8)


def brightened(color: Color, amount: float) -> Color:
    """Scales instead of mixing with white, so that dark materials keep their hue."""
    red, green, blue = (min(255, round(level + (level * 0.55 + 55) * amount * sun))
                        for level, sun in zip(color, SUNLIGHT))
    return (red, green, blue, color[3])


def around(code: str, contrast: float = 1) -> Ramp:
    """Six shades round a body colour. A contrast of 1 is about that of meadow's planks."""
    body = rgb(code)
    return (*(mix(body, SHADOW, step * contrast) for step in (0.42, 0.26, 0.11)), body,
            *(brightened(body, step * contrast) for step in (0.11, 0.24)))


def translucent(shades: Ramp, *alphas: int) -> Ramp:
    return tuple((red, green, blue, alpha) for (red, green, blue, _), alpha in zip(shades, alphas))


WOODS = {
    "oak": OAK,
    "spruce": ramp("422c20 573b26 6d4c2e 795634 85613b 946f45"),
    "birch": ramp("927a50 af9763 cbb67c d6c389 e0cf98 ebddab"),
    "jungle": ramp("633c2c 80513a a06c4b ae7955 ba8762 c79872"),
    "acacia": ramp("6a3322 884428 a85630 b66236 c27040 cf824e"),
    "dark_oak": ramp("24160f 311e14 412a19 4b311c 563a21 644628"),
    "mangrove": ramp("421c20 562527 6d312f 793834 85433a 945244"),
    "cherry": ramp("a06c70 bf8b8a daaaa4 e3b7af eac3ba f2d2c7"),
    "pale_oak": ramp("9c8e8c bdb0ac d9cec8 e4dad4 ece4de f7f1ea"),
    "crimson": ramp("3a1a2e 4d2239 642e48 703550 7e3d59 8f4a66"),
    "warped": ramp("173a40 1e4e51 286663 2e726c 378077 459385"),
}

DEEPSLATE = ramp("1f1e27 2d2c35 3c3b43 48474e 56555a 68676a")
BLACKSTONE = ramp("141018 1e1a23 2a252f 342e39 413b45 534c56")
RED_SANDSTONE = ramp("7c3c1f 974c22 ad5c26 b9672b c47434 d28642")
QUARTZ = ramp("b3a69f cec3b8 e2dacf ebe5da f2ede3 fcf9f1")
COPPER = ramp("753a2c 974d36 b46042 c26f4c d2825a e6a078")
END_STONE = ramp("9c9668 b8b47e d0cf94 dcdca0 e6e6ae f2f1c4")
AMETHYST = ramp("452c78 5d3f98 7654b2 8a66c4 a883da d6b4f2")
EMERALD = ramp("0e5634 147a40 1fa350 36c264 68dc86 c2f8cc")
SOUL_FLAME = ramp("123a52 17688a 22a0bc 4cd0dc 9af0ee e8fffb")
CRIMSON_GROWTH = ramp("480f1a 66141e 821b22 962428 b0352f d4563c")
WARPED_GROWTH = ramp("0e3f48 11585c 15716f 1a857c 26a08c 4cc8a4")
STRAW = ramp("75551e 977224 b68f2b c8a233 d9b745 ead068")
DRY_BAMBOO = around("c8b252")
MUD = around("423b3d")
PALE_MOSS = ramp("474e48 5a6258 6c7569 7c8577 8f9888 a8b09e")
RESIN = ramp("82300f ac4412 cc5a16 de6e1c ee8a2a fbb450")
TUFF = around("6d6e66")
