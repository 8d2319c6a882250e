"""Shortest walks around scenery, by Dijkstra's algorithm on a visibility graph.

A walk bends only at the corners of the open ground (Lozano-Pérez and Wesley, 1979).
"""

import heapq
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.base.budget import checkpoint
from setupgen.geometry.convex import polygons_of
from setupgen.geometry.predicates import holds_points, meets
from setupgen.geometry.shapes import Point, Points, rings_of
from setupgen.measures.open_ground import OpenGround, blocked_by
from setupgen.measures.visibility import Corners, VisibilityGraph, visibility_graph
from setupgen.model.items import Item

_STEP = 0.2  # Between the points tried along the outline that a walk ends at.
_MOST_ENDS = 2_000
_AT_A_TIME = 200_000  # Pairs of points, which bounds the memory used.
_NEAREST_CORNERS, _NEAREST_SIDES = 150, 4  # Tried first on a table too large for an exact graph.


@dataclass(frozen=True)
class Walk:
    """Its length is infinite when there is no way."""

    to: Item
    length: float
    path: tuple[Point, ...] = ()


class Walks:
    """The walks of a base that starts wholly inside a zone, or on its middle if it is too thin."""

    def __init__(self, graph: VisibilityGraph, zone: BaseGeometry) -> None:
        self.graph, self.ground = graph, graph.ground
        inner = shapely.buffer(zone, -self.ground.radius, join_style="mitre")
        self.start = polygons_of((zone if inner.is_empty else inner) & self.ground.area)
        rings, none = rings_of(self.start), np.empty((0, 2))
        self._from = np.vstack([none, *(ring[:-1] for ring in rings)])
        self._sides = np.vstack([none, *(np.diff(ring, axis=0) for ring in rings)])
        self._known: dict[Item, Walk] = {}

    def _feet(self, points: Points) -> Points:
        """Return, for each point, the nearest point of each side of the start."""
        offsets = points[:, None] - self._from[None]
        squares = np.maximum((self._sides**2).sum(axis=1), 1e-18)
        along = (offsets * self._sides).sum(axis=2) / squares
        return np.asarray(self._from + along.clip(0, 1)[..., None] * self._sides)

    def _first_legs(self) -> Iterator[tuple[float, int, Point]]:
        """Yield the straight walks from the start to a corner: their length, corner and foot."""
        graph, count = self.graph, max(1, _AT_A_TIME // len(self._sides))
        for corners in (graph.all[n : n + count] for n in range(0, len(graph.all), count)):
            checkpoint()
            points = graph.points[corners]
            feet = self._feet(points)
            lengths = np.hypot(*(feet - points[:, None]).T).T
            grazed = graph.grazed(feet.swapaxes(0, 1), corners)
            if not graph.is_exact and len(self._sides) > _NEAREST_SIDES:
                grazed &= np.partition(lengths, _NEAREST_SIDES)[:, _NEAREST_SIDES] >= lengths.T
            side, row = np.nonzero(grazed)
            clear = self.ground.clear(feet[row, side], points[row])
            for i, j in zip(row[clear].tolist(), side[clear].tolist(), strict=True):
                yield lengths.item(i, j), corners.item(i), _point(feet[i, j])

    @cached_property
    def _tree(self) -> tuple[Points, list[int | Point | None]]:
        """Return the shortest walk to each corner: its length, and the corner or foot before."""
        links = self.graph.links
        best, before = [math.inf] * len(links), list[int | Point | None]([None] * len(links))
        for length, corner, foot in self._first_legs():
            if length < best[corner]:
                best[corner], before[corner] = length, foot
        queue = sorted((length, corner) for corner, length in enumerate(best) if length < math.inf)
        while queue:
            length, corner = heapq.heappop(queue)
            if length == best[corner]:
                checkpoint()
                for other, step in links[corner]:
                    if length + step < best[other]:
                        best[other], before[other] = length + step, corner
                        heapq.heappush(queue, (length + step, other))
        return np.array(best), before

    def _path_to(self, corner: int) -> list[Point]:
        path: list[Point] = []
        step: int | Point | None = corner
        while isinstance(step, int):
            path.append(_point(self.graph.points[step]))
            step = self._tree[1][step]
        return [*filter(None, [step]), *reversed(path)]

    @cached_property
    def _reachable(self) -> BaseGeometry:
        parts = shapely.get_parts(self.ground.roomy)
        return shapely.MultiPolygon([it for it in parts if meets(self.start, it)])

    def to(self, item: Item) -> Walk:
        """Return the shortest walk that ends with the base touching an item."""
        if item not in self._known:
            self._known[item] = self._search(item)
        return self._known[item]

    def _search(self, item: Item) -> Walk:
        checkpoint()
        goal = blocked_by(item, self.ground.radius)
        if self.start.is_empty:
            return Walk(item, math.inf)
        line = shapely.get_coordinates(shapely.shortest_line(self.start, goal))
        if self.ground.clear(line[:1], line[1:])[0]:
            return Walk(item, math.dist(*line), tuple(map(_point, line)))
        rim = shapely.segmentize(goal.boundary, max(_STEP, goal.length / _MOST_ENDS))
        ends = shapely.get_coordinates(rim)
        ends = ends[holds_points(self._reachable, *ends.T)]
        if not len(ends):
            return Walk(item, math.inf)
        graph = self.graph
        if not graph.is_exact:
            ends = ends[:: math.ceil(len(ends) / 64)]
            for count in (_NEAREST_CORNERS, 10 * _NEAREST_CORNERS):
                if walk := self._last_leg(item, ends, graph.around(ends.mean(axis=0), count)):
                    return walk
            return Walk(item, math.inf)
        pairs = len(ends) * (len(graph.all) + len(self._sides))
        parts = np.array_split(ends, math.ceil(pairs / _AT_A_TIME))
        walks = filter(None, (self._last_leg(item, part, graph.all) for part in parts))
        return min(walks, key=lambda walk: walk.length, default=Walk(item, math.inf))

    def _last_leg(self, item: Item, ends: Points, corners: Corners) -> Walk | None:
        """Try the ways to some ends from some corners, or from the start, the shortest first."""
        checkpoint()
        best, points = self._tree[0][corners], self.graph.points[corners]
        end, corner = np.nonzero(self.graph.grazed(ends[:, None], corners) & (best < math.inf))
        feet = self._feet(ends)
        if not self.graph.is_exact:
            nearest = np.argsort(np.hypot(*(feet[0] - ends[0]).T).round(6), kind="stable")
            feet = feet[:, nearest[:_NEAREST_SIDES]]
        starts = np.vstack([points[corner], feet.reshape(-1, 2)])
        stops = np.vstack([ends[end], ends.repeat(feet.shape[1], axis=0)])
        lengths = np.hypot(*(starts - stops).T)
        lengths[: len(corner)] += best[corner]
        order = np.argsort(lengths.round(9), kind="stable")
        for batch in np.split(order, [32, *range(160, len(order), 384)]):
            for way in batch[self.ground.clear(starts[batch], stops[batch])][:1].tolist():
                if way < len(corner):
                    path = self._path_to(corners.item(corner[way]))
                else:
                    path = [_point(starts[way])]
                return Walk(item, lengths.item(way), (*path, _point(stops[way])))
        return None


@lru_cache(maxsize=32)
def walks_from(ground: OpenGround, zone: BaseGeometry) -> Walks:
    return Walks(visibility_graph(ground), zone)


def _point(point: Points) -> Point:
    return point.item(0), point.item(1)
