"""Shortest walks around scenery, by Dijkstra's algorithm on a visibility graph.

A walk bends only at the corners of the open ground (Lozano-Pérez and Wesley, 1979).
"""

import heapq
import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from setupgen.geometry.convex import polygons_of
from setupgen.geometry.shapes import Point, Points
from setupgen.measures.open_ground import OpenGround, blocked_by, cross
from setupgen.model.items import Item

_STEP = 0.2  # Between the points tried along the outline that a walk ends at.
_ROWS = 400  # Compared with all the corners at a time, which bounds the memory used.


@dataclass(frozen=True)
class Walk:
    """Its length is infinite when there is no way."""

    to: Item
    length: float
    path: tuple[Point, ...] = ()


class VisibilityGraph:
    """The corners that a walk can bend round, and the straight walks between them."""

    def __init__(self, ground: OpenGround) -> None:
        self.ground = ground
        jutting = cross(ground.ways[ground.before], ground.ways) < -1e-9
        self.points = ground.starts[jutting]
        self._ways = ground.ways[ground.before][jutting], ground.ways[jutting]

    def grazed(self, origins: Points) -> NDArray[np.bool_]:
        """Which corners does a line from an origin graze, and not run into?

        Origins are indexed by row, by corner or 1, then by axis.
        """
        lines = self.points[None] - origins
        return np.asarray(cross(lines, self._ways[0]) * cross(lines, self._ways[1]) <= 1e-9)

    @cached_property
    def links(self) -> list[list[tuple[int, float]]]:
        points = self.points
        links: list[list[tuple[int, float]]] = [[] for _ in points]
        if len(points):
            parts = [self.grazed(points[n : n + _ROWS, None]) for n in range(0, len(points), _ROWS)]
            both = np.vstack(parts)
            a, b = np.nonzero(np.triu(both & both.T, 1))
            clear = self.ground.clear(points[a], points[b])
            a, b = a[clear], b[clear]
            for i, j, length in zip(
                a.tolist(), b.tolist(), np.hypot(*(points[a] - points[b]).T).tolist(), strict=True
            ):
                links[i].append((j, length))
                links[j].append((i, length))
        return links


class Walks:
    """The walks of a base that starts wholly inside a zone, or on its middle if it is too thin."""

    def __init__(self, graph: VisibilityGraph, zone: BaseGeometry) -> None:
        self.graph, self.ground = graph, graph.ground
        inner = shapely.buffer(zone, -self.ground.radius, join_style="mitre")
        self.start = polygons_of((zone if inner.is_empty else inner) & self.ground.area)
        rings = [
            shapely.get_coordinates(it) for it in shapely.get_rings(shapely.get_parts(self.start))
        ]
        self._from, to = (
            np.vstack([np.empty((0, 2)), *(it[cut] for it in rings)])
            for cut in (np.s_[:-1], np.s_[1:])
        )
        self._sides = to - self._from
        self._known: dict[Item, Walk] = {}

    def _feet(self, points: Points) -> Points:
        """Return, for each point, the nearest point of each side of the start."""
        offsets = points[:, None] - self._from[None]
        along = (offsets * self._sides).sum(axis=2) / np.maximum(
            (self._sides**2).sum(axis=1), 1e-18
        )
        return np.asarray(self._from + along.clip(0, 1)[..., None] * self._sides)

    @cached_property
    def _tree(self) -> tuple[Points, list[tuple[Point, ...]]]:
        """Return the length and the path of the shortest walk to each corner."""
        points = self.graph.points
        feet = self._feet(points)
        lengths = np.linalg.norm(feet - points[:, None], axis=2)
        side, corner = np.nonzero(self.graph.grazed(feet.swapaxes(0, 1)))
        clear = self.ground.clear(feet[corner, side], points[corner])
        queue: list[tuple[float, int, tuple[Point, ...]]] = [
            (lengths.item(i, j), i, (_point(feet[i, j]),))
            for i, j in zip(corner[clear].tolist(), side[clear].tolist(), strict=True)
        ]
        heapq.heapify(queue)
        best = np.full(len(points), math.inf)
        paths: list[tuple[Point, ...]] = [()] * len(points)
        while queue:
            length, index, path = heapq.heappop(queue)
            if not paths[index]:
                best[index], paths[index] = length, (*path, _point(points[index]))
                for other, step in self.graph.links[index]:
                    if not paths[other]:
                        heapq.heappush(queue, (length + step, other, paths[index]))
        return best, paths

    def to(self, item: Item) -> Walk:
        """Return the shortest walk that ends with the base touching an item."""
        if item not in self._known:
            self._known[item] = self._search(item)
        return self._known[item]

    def _search(self, item: Item) -> Walk:
        goal = blocked_by(item, self.ground.radius)
        if self.start.is_empty:
            return Walk(item, math.inf)
        line = shapely.get_coordinates(shapely.shortest_line(self.start, goal))
        if self.ground.clear(line[:1], line[1:])[0]:
            return Walk(item, math.dist(*line), tuple(map(_point, line)))
        ends = shapely.get_coordinates(shapely.segmentize(goal.boundary, _STEP))
        (best, paths), points = self._tree, self.graph.points
        feet = self._feet(ends)
        direct = np.linalg.norm(feet - ends[:, None], axis=2)
        bent = best + np.linalg.norm(points[None] - ends[:, None], axis=2)
        lengths = np.hstack([np.where(self.graph.grazed(ends[:, None]), bent, math.inf), direct])
        order = np.argsort(lengths.round(9), axis=None, kind="stable")[: np.isfinite(lengths).sum()]
        origins = np.concatenate(
            [np.broadcast_to(points, (len(ends), *points.shape)), feet], axis=1
        )
        for batch in np.split(order, range(64, len(order), 512)):
            end, origin = np.unravel_index(batch, lengths.shape)
            for found in np.flatnonzero(self.ground.clear(origins[end, origin], ends[end]))[:1]:
                i, j = int(end[found]), int(origin[found])
                path = paths[j] if j < len(points) else (_point(origins[i, j]),)
                return Walk(item, lengths.item(i, j), (*path, _point(ends[i])))
        return Walk(item, math.inf)


_visibility_graph = lru_cache(maxsize=8)(VisibilityGraph)


@lru_cache(maxsize=32)
def walks_from(ground: OpenGround, zone: BaseGeometry) -> Walks:
    return Walks(_visibility_graph(ground), zone)


def _point(point: Points) -> Point:
    return point.item(0), point.item(1)
