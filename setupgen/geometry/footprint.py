"""The ground that something covers, and exact distances between two such things."""

import math
from collections.abc import Iterable
from functools import cached_property
from typing import cast

import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.geometry.predicates import holds_points, meets
from setupgen.geometry.shapes import Bounds, Oval, Point, Shape, extent

FAR = 1e6  # Beyond any position that a file may hold.
_NOWHERE = math.inf, math.inf, -math.inf, -math.inf


class Footprint:
    """Everything within `radius` of `core`. A circle is a point and a radius, so it is exact.

    The solver makes thousands of these and settles most questions from their `bounds` alone, so
    the subclasses build their `core` only when it is needed.
    """

    radius = 0.0
    point: Point | None = None  # The core, if it is a point.
    inscribed_disc: tuple[float, float, float] | None = (
        None  # The x, y and radius of a disc within it.
    )
    bounds: Bounds

    def __init__(self, core: BaseGeometry) -> None:
        self.core = core
        self.bounds = _NOWHERE if core.is_empty else core.bounds

    @staticmethod
    def of(shape: Shape, at: Point, angle: float = 0.0) -> "Footprint":
        if shape.disc_radius is not None:
            return Disc(at, shape.disc_radius)
        return _Placed(shape, at, angle)

    @staticmethod
    def covering(footprints: Iterable["Footprint"]) -> "Footprint":
        return Footprint(shapely.union_all([footprint.outline for footprint in footprints]))

    @cached_property
    def core(self) -> BaseGeometry:
        raise NotImplementedError

    @cached_property
    def outline(self) -> BaseGeometry:
        """The same ground as a polygon."""
        if self.point is None:
            return self.core
        return Footprint.of(Oval(2 * self.radius, 2 * self.radius), self.point).core

    @cached_property
    def surroundings(self) -> "Footprint":
        """All the ground that this does not cover."""
        return Footprint(shapely.box(-FAR, -FAR, FAR, FAR).difference(self.outline))

    @cached_property
    def _shrunk(self) -> dict[float, BaseGeometry]:
        return {}

    def shrunk(self, depth: float) -> BaseGeometry:
        """Return the part of the core that is at least `depth` inside it."""
        if depth not in self._shrunk:
            self._shrunk[depth] = shapely.buffer(self.core, -depth, quad_segs=32)
        return self._shrunk[depth]

    def gap(self, other: "Footprint") -> float:
        """Return the least distance between two outlines: 0 when they touch or overlap."""
        return max(0.0, float(shapely.distance(self.core, other.core)) - self.radius - other.radius)

    def reaches(self, other: "Footprint", reach: float) -> bool:
        """Is the gap at most `reach`? A negative reach asks for an overlap that deep."""
        a, b = self.bounds, other.bounds
        if a[0] - b[2] > reach or b[0] - a[2] > reach or a[1] - b[3] > reach or b[1] - a[3] > reach:
            return False
        if isinstance(other, BeyondEdge):
            return True
        if other.point and not self.point and reach + other.radius < 0:
            return other.reaches(self, reach)
        reach += self.radius + other.radius
        if self.point and other.point:
            return math.dist(self.point, other.point) <= reach
        if reach >= 0:
            return bool(shapely.distance(self.core, other.core) <= reach)
        if (
            self.point and other.inscribed_disc
        ):  # A piece is asked this too seldom to repay shrinking it.
            if math.dist(self.point, other.inscribed_disc[:2]) - reach < other.inscribed_disc[2]:
                return True
            inside = holds_points(other.core, *self.point)
            return bool(inside and shapely.distance(other.core.boundary, self.core) >= -reach)
        if self.point:
            return bool(holds_points(other.shrunk(-reach), *self.point))
        return meets(other.shrunk(-reach), self.core)

    def span(self, other: "Footprint") -> tuple[Point, Point]:
        """Return where a tape would measure the gap: one point twice, if there is no gap."""
        (x, y), (u, v) = shapely.get_coordinates(shapely.shortest_line(self.core, other.core))
        length = math.hypot(u - x, v - y)
        if length <= self.radius + other.radius:
            shared = self.outline.intersection(other.outline)
            if not shared.is_empty:
                x, y = shapely.get_coordinates(shared.representative_point())[0]
                return (x, y), (x, y)
        start, end = (self.radius / length, 1 - other.radius / length) if length else (0, 0)
        return (x + (u - x) * start, y + (v - y) * start), (x + (u - x) * end, y + (v - y) * end)


class Disc(Footprint):
    point: Point

    def __init__(self, at: Point, radius: float = 0.0) -> None:
        self.point, self.radius, self.inscribed_disc = at, radius, (*at, radius)
        self.bounds = at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius

    @cached_property
    def core(self) -> BaseGeometry:
        return cast(BaseGeometry, shapely.points(self.point))


class BeyondEdge(Footprint):
    """All the ground past one straight edge. Another shape's bounds tell its gap exactly."""


class _Placed(Footprint):
    def __init__(self, shape: Shape, at: Point, angle: float) -> None:
        self._shape, self._at, self._angle = shape, at, angle
        self.inscribed_disc = *at, shape.inner_radius
        west, south, east, north = extent(shape, angle)
        self.bounds = at[0] + west, at[1] + south, at[0] + east, at[1] + north

    @cached_property
    def core(self) -> BaseGeometry:
        return self._shape.ground(self._at, self._angle)
