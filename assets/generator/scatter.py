"""Repeatable, even placement of details."""

import random

Spot = tuple[int, int]

CANDIDATES_PER_SPOT = 24


def scatter(size: int, count: int, seed: int) -> list[Spot]:
    """Spots that keep apart, across the tile's edges too: clumps and gaps show as a motif in a field."""
    # Only random() is promised to give the same sequence in every version of Python.
    draw = random.Random(seed).random
    spots: list[Spot] = []

    def clearance(spot: Spot) -> int:
        gaps = ((abs(spot[0] - x), abs(spot[1] - y)) for x, y in spots)
        return min((min(dx, size - dx) ** 2 + min(dy, size - dy) ** 2 for dx, dy in gaps), default=0)

    for _ in range(count):
        candidates = [(int(draw() * size), int(draw() * size)) for _ in range(CANDIDATES_PER_SPOT)]
        spots.append(max(candidates, key=clearance))
    return spots
