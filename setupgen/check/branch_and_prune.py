"""Can points be chosen from some areas, each pair far enough apart? Branch and prune decides it.

Each point keeps the region where it may still be. Whatever is too close to all of another's
region is pruned, and when that stalls, one region is halved and both halves are tried. Nothing
that could be part of an answer is ever cut, so running out of regions is a proof. The scheme is
that of Van Hentenryck, McAllester and Kapur (1997), with polygons in place of intervals.
"""

import heapq
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.base.budget import Budget, checkpoint
from setupgen.base.options import TOLERANCE
from setupgen.geometry.capacity import most_points
from setupgen.geometry.convex import polygons_of
from setupgen.geometry.shapes import Point, Points
from setupgen.model.findings import Answer

_FINEST = 0.003  # A region this small is not halved again.
_MOST_COMPARED = 5_000
_RAYS = np.array([(math.cos(math.tau * k / 160), math.sin(math.tau * k / 160)) for k in range(160)])


@dataclass(frozen=True)
class SpacingProblem:
    """The outer areas and the least distances are kind to the points, the others are strict."""

    outer: Sequence[BaseGeometry]
    inner: Sequence[BaseGeometry]
    least: Points  # Between each two centres.
    enough: Points


@dataclass(frozen=True)
class _Region:
    ground: BaseGeometry
    corners: Points
    hull: Points
    low: Point
    high: Point

    @property
    def size(self) -> float:
        return math.dist(self.low, self.high)

    @property
    def centre(self) -> Points:
        return np.add(self.low, self.high) / 2


def _region(ground: BaseGeometry) -> _Region | None:
    ground = polygons_of(ground)
    if ground.is_empty:
        return None
    west, south, east, north = ground.bounds
    hull = shapely.get_coordinates(ground.convex_hull)
    return _Region(ground, shapely.get_coordinates(ground), hull, (west, south), (east, north))


def branch_and_prune(
    spacing: SpacingProblem, budget: Budget, accept: Callable[[list[Point]], bool]
) -> Answer:
    """Answer "yes" as soon as `accept` takes some points. Raise `OutOfWork` on the way, if so."""
    distinct = {id(ground): ground for ground in spacing.outer}
    budget.spend(int(shapely.get_num_coordinates(list(distinct.values())).sum()) / 100)
    starts = {key: _region(ground) for key, ground in distinct.items()}
    regions = [region for ground in spacing.outer if (region := starts[id(ground)])]
    if len(regions) < len(spacing.outer):
        return "no"
    if len(regions) > 2:
        apart = float(spacing.least[~np.eye(len(regions), dtype=bool)].min())
        ground = shapely.GeometryCollection(list(distinct.values()))
        if most_points(ground, apart) < len(regions):
            return "no"
    search = _BranchAndPrune(spacing, budget, regions)
    answer: Answer = "no"
    order = count()
    queue = [(0.0, next(order), regions, set(range(len(regions))))]
    while queue:
        _, _, regions, changed = heapq.heappop(queue)
        if not search.prune(regions, changed):
            continue
        points = search.guess(regions)
        short = spacing.enough - _distances(points, points)
        if short.max(initial=0) < 0.02 and (legal := search.settle(points)) and accept(legal):
            return "yes"
        crowded = np.flatnonzero(short.max(axis=1, initial=0) > -0.01).tolist()
        truly = [i for i in crowded if short[i].max() > 0 and regions[i].size > _FINEST]
        widest = max(truly or crowded, key=lambda i: regions[i].size, default=None)
        if widest is None or regions[widest].size <= _FINEST:
            answer = "undecided"
            continue
        for half in _halves(regions[widest]):
            branch = [*regions[:widest], half, *regions[widest + 1 :]]
            heapq.heappush(queue, (float(short.clip(0).sum()), -next(order), branch, {widest}))
    return answer


class _BranchAndPrune:
    def __init__(self, spacing: SpacingProblem, budget: Budget, regions: list[_Region]) -> None:
        self.spacing, self.budget = spacing, budget
        # Points that could swap places are kept in order along an axis, to try each set once.
        self.twins: dict[tuple[int, int], int] = {}  # The axis, by the first and the second.
        for i, region in enumerate(regions):
            later = range(i + 1, len(regions))
            if (twin := next((j for j in later if self._may_swap(i, j)), None)) is not None:
                width, depth = np.subtract(region.high, region.low).round(3)
                self.twins[i, twin] = int(depth > width)

    def _may_swap(self, i: int, j: int) -> bool:
        checkpoint()
        spacing = self.spacing
        if not same_ground(spacing.outer[i], spacing.outer[j]):
            return False
        return set(np.flatnonzero(spacing.least[i] != spacing.least[j]).tolist()) <= {i, j}

    def prune(self, regions: list[_Region], changed: set[int]) -> bool:
        """Cut from each region what the others rule out. Return False if one is left empty."""
        while changed:
            j = min(changed, key=lambda index: regions[index].size)
            changed.remove(j)
            self.budget.spend(len(regions) // 20)
            shadows: dict[float, BaseGeometry | None] = {}
            for i, region in enumerate(regions):
                ground = self._ordered(i, j, regions)
                least = float(self.spacing.least[i, j])
                if i != j and _box_gap(region, regions[j]) < least:
                    if least not in shadows:
                        shadows[least] = _shadow(regions[j], least)
                    if (shadow := shadows[least]) is not None:
                        ground = ground.difference(shadow)
                if ground is region.ground:
                    continue
                self.budget.spend(3 + len(region.corners) / 50)
                if (smaller := _region(ground)) is None:
                    return False
                regions[i] = smaller
                if smaller.ground.area < 0.9 * region.ground.area and region.size > _FINEST / 10:
                    changed.add(i)
        return True

    def _ordered(self, i: int, j: int, regions: list[_Region]) -> BaseGeometry:
        mine, theirs = regions[i], regions[j]
        if (axis := self.twins.get((min(i, j), max(i, j)))) is None:
            return mine.ground
        low, high = [v - 1 for v in mine.low], [v + 1 for v in mine.high]
        if j < i and mine.low[axis] < theirs.low[axis] - TOLERANCE:
            low[axis] = theirs.low[axis] - TOLERANCE / 2
        elif i < j and mine.high[axis] > theirs.high[axis] + TOLERANCE:
            high[axis] = theirs.high[axis] + TOLERANCE / 2
        else:
            return mine.ground
        if low[axis] >= high[axis]:
            return shapely.Polygon()
        return polygons_of(mine.ground.intersection(shapely.box(low[0], low[1], high[0], high[1])))

    def guess(self, regions: list[_Region]) -> Points:
        """Move each point in turn to the corner of its region that is clearest of the others."""
        corners = sum(len(region.corners) for region in regions)
        self.budget.spend(2 * len(regions) + corners / 100 * max(1, len(regions) / 20))
        points = np.array([region.centre for region in regions]).reshape(-1, 2)
        for _ in range(3):
            for i, region in enumerate(regions):
                checkpoint()
                spare = _distances(region.corners, points) - self.spacing.enough[i]
                spare[:, i] = np.inf
                points[i] = region.corners[spare.min(axis=1).argmax()]
        return points

    def settle(self, points: Points) -> list[Point] | None:
        """Move points from the outer areas into the inner ones, if they stay far enough apart."""
        if any(ground.is_empty for ground in self.spacing.inner):
            return None
        lines = shapely.shortest_line(list(self.spacing.inner), shapely.points(points))
        moved = shapely.get_coordinates(lines)[::2].round(5)
        if (_distances(moved, moved) < self.spacing.enough).any():
            return None
        return [(x, y) for x, y in moved.tolist()]


def same_ground(a: BaseGeometry, b: BaseGeometry) -> bool:
    """A false answer proves nothing for ground with many corners, which is dear to compare."""
    if a is b or a.equals_exact(b, 0):
        return True
    is_plain = shapely.get_num_coordinates(a) < _MOST_COMPARED
    return bool(is_plain and math.isclose(a.area, b.area) and a.equals(b))


def _distances(a: Points, b: Points) -> Points:
    across, up = a[:, :1] - b[:, 0], a[:, 1:] - b[:, 1]
    distances: Points = np.sqrt(across * across + up * up)  # `hypot` takes five times as long.
    return distances


def _box_gap(a: _Region, b: _Region) -> float:
    return math.hypot(*(max(a.low[k] - b.high[k], b.low[k] - a.high[k], 0) for k in (0, 1)))


def _shadow(region: _Region, least: float) -> BaseGeometry | None:
    """Return a polygon whose every point is closer than `least` to the whole of a region."""
    centre = region.centre
    offsets = region.hull - centre
    room = (least - 1e-7) ** 2 - (offsets**2).sum(axis=1, keepdims=True)
    if room.min() <= 0:
        return None
    along = offsets[:, :1] * _RAYS[:, 0] + offsets[:, 1:] * _RAYS[:, 1]
    reach = (along + np.sqrt(room + along**2)).min(axis=0)
    shadow: BaseGeometry = shapely.polygons(centre + reach[:, None] * _RAYS)
    return shadow


def _halves(region: _Region) -> list[_Region]:
    (west, south), (east, north) = region.low, region.high
    if east - west > north - south:
        x = (west + east) / 2
        boxes = [(west - 1, south - 1, x, north + 1), (x, south - 1, east + 1, north + 1)]
    else:
        y = (south + north) / 2
        boxes = [(west - 1, south - 1, east + 1, y), (west - 1, y, east + 1, north + 1)]
    halves = (_region(region.ground.intersection(shapely.box(*box))) for box in boxes)
    return [half for half in halves if half]
