"""Six shades a material, with 3 as its body colour. Shadows lean to violet and highlights to yellow."""

from ..color import Ramp, greys, mix, ramp, rgb

STONE = ramp("5a565e 726e73 817d7e 8e8a87 9b9690 afa9a0")
COBBLE = ramp("544f57 676369 7b777a 8c8886 9e9992 b1aba1")
DRESSED_STONE = ramp("5d5a64 7c797e 949090 a29e9a aeaaa3 c2bdb2")
BEDROCK = ramp("1d1b26 2b2935 3b3944 4d4a54 625f66 7d797c")
GRAVEL = ramp("5c5458 6e6666 807773 908780 a39a8f b8afa1")
RIVER_PEBBLE = ramp("5a4c48 6f5f55 837163 968371 a99682 bfae97")
OBSIDIAN = ramp("100c1c 1a142b 241b3a 31244d 493670 7659a3")
NETHERRACK = ramp("3f1824 56202a 6b2a2f 7e3636 93453e ab5c4b")
SOUL_SAND = ramp("2e2124 3e2d2b 4e3a33 5c463b 6b5444 7f6752")
GLOWSTONE = ramp("7d4a26 a96a2c d6983b f0bd52 fcdd7e fff6c4")
DIRT = ramp("55382c 6c4932 7d5738 8b633f 997148 aa8355")
SAND = ramp("bfa271 d0b682 dcc48e e2cc97 e9d5a2 f2e3b6")
SANDSTONE = ramp("a5835a bd9d6b d0b37c dcc28a e6d09a f0dfb0")
CLAY = ramp("7c7f93 8b8fa1 979cac a0a5b3 aaafbb babec6")
SNOW = ramp("aebdd8 cbd8ea e3ebf5 edf2f8 f5f8fb ffffff")
BRICK = ramp("64302e 833c33 9b4a39 ac5840 bb6a4a cd8259")
MORTAR = ramp("7d6c66 938279 a8988a b9aa99 c9bca9 dbd0bc")

WATER = ramp("1f55a6 2363b6 2770c2 2c7ccb 398cd5 55a3e0", alpha=185)
ICE = ramp("78a6dc 88b6e6 97c3ed a3cdf2 b9dcf7 e2f4fd", alpha=200)
GLASS = ramp("5f8598 7ca5b5 9cc3ce bcdde2 daf0ef f8fffb")
LAVA = ramp("9c2a16 c43d14 e35a16 f47d1c fca832 ffd866")
FLAME = ramp("5e1d1c b5361b ec6a1c fba22e ffd24f fff6bd")

OAK = ramp("6c492d 866035 a67b46 b58a50 c2995b d0aa6b")
DARK_WOOD = ramp("35231f 4b3125 62412b 795232 8f653c a67b4a")
CHEST_WOOD = ramp("53321f 764724 94602d a87035 b9833f cc9a50")
OAK_BARK = ramp("382721 493326 5b402b 6c4e32 7e5e3b 937249")
SPRUCE_BARK = ramp("261b1d 332320 422d25 50382a 604431 73543b")
BIRCH_BARK = ramp("3c363b 6c6563 c3bdb1 d9d4c5 e6e2d3 f5f2e4")

IRON = ramp("5d6070 8b8e9b b3b5bd cbccd0 dededd f7f6f0")
DARK_IRON = ramp("24232e 383843 4d4e59 656670 818189 a3a2a4")
GOLD = ramp("8a5420 c07f22 e2a72c f2c53d fbdf66 fff6b8")
DIAMOND = ramp("1f6a80 2a98a6 43c0c0 68dbd0 9cefdf e3fff5")
LAPIS = ramp("1a2160 1f3181 26429f 2f55b8 4470cf 79a0e8")
REDSTONE = ramp("56121f 861623 b51f26 da3229 f35c3e ffa07c")
RAW_IRON = ramp("6b4a42 946650 b98563 d3a17a e7be95 f9dfbd")
COAL = ramp("15141c 1e1c26 28262f 33313a 46444d 68666e")

STEM = ramp("23452e 2f5e31 427a35 58953c 76ae48 9dc95e")
MOSS = ramp("344a30 435e33 547338 66873e 7b9b48 96b159")
CACTUS = ramp("214a32 2c6137 39773b 488b40 5d9f48 7eb75a")
CANE = ramp("3c6634 55853c 70a348 8bbb58 a9d071 d0e59b")
PUMPKIN = ramp("7a3619 a9511a ca6b1c de8223 ec9b33 f7b953")
SPONGE = ramp("8a6a28 ab8b2f c7aa3b d8bf49 e6d25d f3e582")
RED = ramp("5d1a25 892229 b12f2e cd4335 e3623f f48d5c")
CREAM = ramp("8d7a6c b09e89 cfc0a5 e3d7bc f1e9d2 fffbec")

# The renderer multiplies these by a tint.
GRASS_GREY = greys(158, 174, 185, 196, 208, 220)
LEAF_GREY = greys(112, 140, 166, 190, 214, 238)


def dyed(code: str) -> Ramp:
    """A soft ramp round one colour, for cloth."""
    body, shadow, light = rgb(code), rgb("1a1030"), rgb("fff6dc")
    return (mix(body, shadow, 0.3), mix(body, shadow, 0.15), mix(body, shadow, 0.07),
            body, mix(body, light, 0.08), mix(body, light, 0.17))
