"""How one table compares with the others of its event."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from setupgen.geometry.shapes import Point
from setupgen.measures.fairness import Fairness
from setupgen.model.layout import Layout

ALIKE = 0.15  # Two tables whose difference is less look the same.
SIGHT_SPREAD, COVER_SPREAD = 0.05, 0.15  # Either way: a share of the view, and of the cover.

Pattern = tuple[Point, ...]


class Peers(NamedTuple):
    """The tables that a new one should not look like, and the ranges that it should fall in."""

    patterns: Sequence[Pattern] = ()
    sight: tuple[float, float] | None = None
    cover: tuple[float, float] | None = None


def pattern_of(layout: Layout) -> Pattern:
    """Return the pieces' centres from the table's, with their mean spacing as the unit."""
    width, depth = layout.scenario.width, layout.scenario.depth
    spacing = math.sqrt(width * depth / max(1, len(layout.scenery)))
    centres = (it.at for it in layout.scenery)
    return tuple(((x - width / 2) / spacing, (y - depth / 2) / spacing) for x, y in centres)


def difference(a: Pattern, b: Pattern) -> float:
    """Return the mean distance from a piece to the other table's nearest, seen from either side."""
    if not a or not b:
        return math.inf
    mine, theirs = np.array(a) @ [1, 1j], np.array(b) @ [1, 1j]
    apart = abs(mine[:, None] - np.array([theirs, -theirs])[:, None])
    both_ways = apart.min(axis=1).mean(axis=1) + apart.min(axis=2).mean(axis=1)
    return round(float(both_ways.min()) / 2, 4)


def openness(fairness: Fairness) -> float | None:
    """Return how much of the opposing half the players see."""
    shares = [*(fairness.sight or {}).values()]
    return math.fsum(shares) / len(shares) if shares else None


def cover_of(layout: Layout) -> float:
    """Return the share of the table that is under pieces which are not flat."""
    area = math.fsum(it.outline.area for it in layout.scenery if not it.is_flat)
    return area / (layout.scenario.width * layout.scenario.depth)


def outside(value: float | None, bounds: tuple[float, float] | None) -> float:
    return 0.0 if value is None or not bounds else max(0.0, bounds[0] - value, value - bounds[1])
