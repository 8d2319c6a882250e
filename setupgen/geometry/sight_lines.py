"""Which straight lines between two grounds are clear of some blockers."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from setupgen.base.budget import checkpoint
from setupgen.geometry.footprint import Footprint
from setupgen.geometry.predicates import holds_points
from setupgen.geometry.shapes import Points, cross

Flags: TypeAlias = NDArray[np.bool_]
Lines: TypeAlias = Points  # Each row is the x and y of one end, and then of the other.

MANY_LINES = 20_000  # A share of so many is good to well under 1 in 100.
GRAZE = 2e-6  # A line this close to a blocker touches it. Positions are kept to a millionth.
_CURVES, _DETAILED = 0.02, 40  # The error allowed in a sample, for an outline of so many corners.
_MOST_PAIRS = 30_000  # Of a line and a corner, compared at one go.
# Roberts's additive recurrence spreads pairs of points evenly: powers of the root of x⁵ = x + 1.
_STEPS: Points = 1.1673039782614187 ** -np.arange(1.0, 5.0)


class Blocker(NamedTuple):
    ground: Footprint
    is_obscuring: bool = False  # It lets through the lines that start or end on it.


def lines_between(here: Footprint, there: Footprint, count: int) -> Lines:
    """Return an even sample. A smaller one is the start of a larger."""
    draws: Points = (0.5 + np.arange(count)[:, None] * _STEPS) % 1
    starts, ends = _spread_over(here.core, draws[:, :2]), _spread_over(there.core, draws[:, 2:])
    return np.hstack([starts, ends])


def _spread_over(ground: BaseGeometry, draws: Points) -> Points:
    if ground.equals(ground.envelope):
        low, high = np.reshape(ground.bounds, (2, 2))
        return np.asarray(low + (high - low) * draws)
    triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(ground))
    areas = shapely.area(triangles) / shapely.area(triangles).sum()
    which = np.searchsorted(np.cumsum(areas), draws[:, 0]).clip(0, len(areas) - 1)
    out = np.sqrt(((np.cumsum(areas)[which] - draws[:, 0]) / areas[which]).clip(0, 1))[:, None]
    a, b, c, _ = shapely.get_coordinates(triangles).reshape(-1, 4, 2)[which].swapaxes(0, 1)
    return np.asarray(a + out * (b - a + draws[:, 1:] * (c - b)))


class SightLines:
    """Some lines, which remember what each blocker does to them. Curves are taken roughly."""

    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self._effect = lru_cache(maxsize=256)(
            lambda it: np.packbits(effect(it, lines, _CURVES), axis=1)
        )

    def _flags(self, blockers: Sequence[Blocker]) -> Flags:
        bits = np.zeros((2, (len(self.lines) + 7) // 8), np.uint8)
        for blocker in blockers:
            bits |= self._effect(blocker)
        return np.asarray(np.unpackbits(bits, axis=1, count=len(self.lines)) == 0)

    def clear(self, blockers: Sequence[Blocker]) -> Lines:
        return np.asarray(self.lines[self._flags(blockers)[0]])

    def clear_share(self, blockers: Sequence[Blocker]) -> float:
        """Leave out the lines that have an end under a blocker."""
        clear, counted = np.count_nonzero(self._flags(blockers), axis=1).tolist()
        return float(clear / max(counted, 1))


@lru_cache(maxsize=16)
def sight_between(here: Footprint, there: Footprint) -> SightLines:
    return SightLines(lines_between(here, there, MANY_LINES))


def effect(blocker: Blocker, lines: Lines, error: float = 0.0) -> Flags:
    """Return two rows: the lines that it stops, and those that have an end under it."""
    checkpoint()
    outline, found = grown(blocker.ground, GRAZE), np.zeros((2, len(lines)), bool)
    if error and shapely.get_num_coordinates(outline) > _DETAILED:
        outline = outline.simplify(error)
    low, high = np.reshape(outline.bounds, (2, 2))
    start, way = lines[:, :2], lines[:, 2:] - lines[:, :2]
    aside = np.abs(cross(way, (low + high) / 2 - start))
    near = np.flatnonzero(aside <= np.abs(way) @ (high - low)[::-1] / 2)
    is_on = holds_points(outline, *lines[near, :2].T) | holds_points(outline, *lines[near, 2:].T)
    rows, along = crossings(lines[near], outline)
    found[0, near[rows[(along >= 0) & (along <= 1)]]] = True
    found[:, near[is_on]] = not blocker.is_obscuring
    return found


def truly_clear(lines: Lines, blockers: Sequence[Blocker]) -> Lines:
    for blocker in blockers:
        lines = lines[~effect(blocker, lines)[0]] if len(lines) else lines
    return lines


@lru_cache(maxsize=1024)
def grown(ground: Footprint, by: float) -> BaseGeometry:
    return shapely.buffer(ground.outline, by, join_style="mitre")


def crossings(lines: Lines, ground: BaseGeometry) -> tuple[NDArray[np.intp], Points]:
    """Find where lines, drawn on for ever, cross a border: which line, and how far along it."""
    borders = shapely.get_rings(shapely.get_parts(ground))
    corners, rings = shapely.get_coordinates(borders, return_index=True)
    found = [(np.empty(0, np.intp), np.empty(0))]
    for first in range(0, len(lines), step := 1 + _MOST_PAIRS // (1 + len(corners))):
        checkpoint()
        start, end = np.hsplit(lines[first : first + step], 2)
        way = end - start
        across, up = corners[:, 0] - start[:, :1], corners[:, 1] - start[:, 1:]
        sides = way[:, :1] * up - way[:, 1:] * across
        is_left = sides > 0
        rows, edges = np.nonzero((is_left[:, 1:] != is_left[:, :-1]) & (rings[1:] == rings[:-1]))
        before, after = sides[rows, edges, None], sides[rows, edges + 1, None]
        met = corners[edges] + (corners[edges + 1] - corners[edges]) * before / (before - after)
        along = ((met - start[rows]) * way[rows]).sum(axis=1) / (way[rows] ** 2).sum(axis=1)
        found.append((rows + first, along))
    return np.concatenate([it for it, _ in found]), np.concatenate([it for _, it in found])
