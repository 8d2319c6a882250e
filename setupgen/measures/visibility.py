"""The corners that a walk can bend round, and the straight walks between them."""

import math
from collections.abc import Iterator
from functools import cached_property, lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from setupgen.base.budget import checkpoint
from setupgen.geometry.shapes import Points, cross
from setupgen.measures.open_ground import OpenGround

Corners = NDArray[np.intp]  # Places in a graph's `points`.

MOST_EXACT = 2_500  # With more corners, each is linked only to those around it.
_ROWS = 100  # Compared with the others at a time, which bounds the memory used.
_MOST_PAIRS, _MOST_LINKS = 12_000_000, 120_000


class VisibilityGraph:
    def __init__(self, ground: OpenGround) -> None:
        self.ground = ground
        jutting = cross(ground.ways[ground.before], ground.ways) < -1e-9
        self.points, self._rings = ground.starts[jutting], ground.ring[jutting]
        self._ways = ground.ways[ground.before][jutting], ground.ways[jutting]
        self.all = np.arange(len(self.points))
        self.is_exact = len(self.points) <= MOST_EXACT

    def grazed(self, origins: Points, corners: Corners) -> NDArray[np.bool_]:
        """Which of some corners does a line from an origin graze, and not run into?

        Origins are indexed by row, by corner or 1, then by axis.
        """
        x, y = (self.points[corners, axis] - origins[..., axis] for axis in (0, 1))
        before, after = (x * it[corners, 1] - y * it[corners, 0] for it in self._ways)
        return np.asarray(before * after <= 1e-9)

    def around(self, point: Points, count: int) -> Corners:
        if count >= len(self.points):
            return self.all
        away = ((self.points - point) ** 2).sum(axis=1).round(6)
        return np.flatnonzero(away <= np.partition(away, count)[count])

    @cached_property
    def links(self) -> list[list[tuple[int, float]]]:
        points = self.points
        pairs = np.vstack([np.empty((0, 2), int), *self._tangents()])
        if not self.is_exact:
            lengths = np.hypot(*(points[pairs[:, 0]] - points[pairs[:, 1]]).T).round(6)
            checkpoint()
            shortest = pairs[np.argsort(lengths, kind="stable")[: 2 * _MOST_LINKS]]
            checkpoint()
            a, b = np.vstack([shortest, self._bridges()]).T
            keys = np.sort(np.minimum(a, b) * len(points) + np.maximum(a, b))
            pairs = np.column_stack(np.divmod(keys[np.diff(keys, prepend=-1) > 0], len(points)))
        links: list[list[tuple[int, float]]] = [[] for _ in points]
        for start in range(0, len(pairs), 4_000):
            a, b = pairs[start : start + 4_000].T
            clear = self.ground.clear(points[a], points[b])
            a, b = a[clear], b[clear]
            lengths = np.hypot(*(points[a] - points[b]).T)
            for i, j, length in zip(a.tolist(), b.tolist(), lengths.tolist(), strict=True):
                links[i].append((j, length))
                links[j].append((i, length))
        return links

    def _tangents(self) -> Iterator[Corners]:
        """Yield the pairs of corners whose line grazes both."""
        points = self.points
        for rows in self._blocks():
            checkpoint()
            if self.is_exact:
                columns = self.all[rows[0] :]
            else:
                count = max(2 * _ROWS, _MOST_PAIRS // len(points))
                columns = self.around(points[rows].mean(axis=0), count)
            both = self.grazed(points[rows, None], columns)
            both &= self.grazed(points[columns, None], rows).T
            both &= rows[:, None] < columns if self.is_exact else rows[:, None] != columns
            row, column = np.nonzero(both)
            yield np.column_stack([rows[row], columns[column]])

    def _blocks(self) -> Iterator[Corners]:
        """Yield all the corners, a few at a time. On a large table, each few lie together."""
        order = self.all
        if not self.is_exact:
            x, y = self.points.T
            strips = np.array_split(np.argsort(x, kind="stable"), math.isqrt(len(order) // _ROWS))
            order = np.concatenate([it[np.argsort(y[it], kind="stable")] for it in strips])
        return (order[start : start + _ROWS] for start in range(0, len(order), _ROWS))

    def _bridges(self) -> Corners:
        """Link corners along each outline and across open ground, by a Delaunay triangulation."""
        along = np.flatnonzero(self._rings[:-1] == self._rings[1:])
        some = self.all[:: math.ceil(len(self.points) / 3_000)]
        places = dict(zip(map(tuple, self.points[some].tolist()), some.tolist(), strict=True))
        sides = shapely.delaunay_triangles(shapely.multipoints(self.points[some]), only_edges=True)
        ends = [places[x, y] for x, y in shapely.get_coordinates(sides).tolist()]
        return np.vstack([np.column_stack([along, along + 1]), np.array(ends, int).reshape(-1, 2)])


visibility_graph = lru_cache(maxsize=8)(VisibilityGraph)
