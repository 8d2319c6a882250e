"""Plain place-and-retry, beside setupgen, with 6 x 4 in pieces on a 48 x 36 in table."""

import random
import time

import shapely
from shapely import affinity

import setupgen

SEEDS = range(20)
THROWS, THROWS_FOR_A_PIECE = 20_000, 500
ROOM = shapely.box(3, 3, 45, 33)


def place_and_retry(count, seed):
    """Throw each piece at random until it is legal, and start again when one finds no spot."""
    chance, placed, misses = random.Random(seed), [], 0
    for _ in range(THROWS):
        x, y = chance.uniform(5, 43), chance.uniform(5, 31)
        piece = affinity.rotate(shapely.box(x - 3, y - 2, x + 3, y + 2), 15 * chance.randrange(12))
        if ROOM.covers(piece) and not shapely.dwithin(placed, piece, 3).any():
            placed, misses = [*placed, piece], 0
        elif (misses := misses + 1) == THROWS_FOR_A_PIECE:
            placed, misses = [], 0
        if len(placed) == count:
            return True
    return False


def with_setupgen(count, seed):
    try:
        setupgen.generate("clover-fields", seed=seed, scenery=f"barns-{count}.yaml", pieces="all")
    except setupgen.NoLayoutFound:
        return False
    return True


def compare():
    with_setupgen(8, 0)  # Imports are not part of the comparison.
    print(
        "| Pieces | Retry found | setupgen found | setupgen's time / retry's |\n|---|---|---|---|"
    )
    for count in range(8, 23, 2):
        found, seconds = [], []
        for method in (place_and_retry, with_setupgen):
            start = time.perf_counter()
            found.append(f"{sum(method(count, seed) for seed in SEEDS)}/{len(SEEDS)}")
            seconds.append(time.perf_counter() - start)
        print(f"| {count} | {found[0]} | {found[1]} | {seconds[1] / seconds[0]:.2f}x |")
    print()
