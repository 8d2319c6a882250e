"""The ground that something covers, and exact distances between two such things."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from setupgen.geometry.predicates import holds_points, meets
from setupgen.geometry.shapes import Bounds, Oval, Point, Points, Rect, Shape, extent

FAR = 1e6  # Beyond any position that a file may hold.
HAIR = 1e-7  # The width of a point or a line, so that every region is a polygon.
_DOUBT = 0.002  # An estimate that is this close to a limit is left to the exact test.
_NOWHERE = math.inf, math.inf, -math.inf, -math.inf


class Footprint:
    """Everything within `radius` of `core`. A circle is a point and a radius, so it is exact.

    The solver makes thousands of these and settles most questions from their `bounds` alone, so
    the subclasses build their `core` only when it is needed.
    """

    radius = 0.0
    point: Point | None = None  # The core, if it is a point.
    inscribed_disc: tuple[float, float, float] | None = None  # Its x, y and radius.
    bounds: Bounds
    _outer_radius = 0.0  # Of the core, about the middle of that disc.
    _is_its_bounds = False  # The core is a point, or a box that is square-on.

    def __init__(self, core: BaseGeometry) -> None:
        self.core = core
        self.bounds = _NOWHERE if core.is_empty else core.bounds

    @staticmethod
    def of(shape: Shape, at: Point, angle: float = 0.0) -> "Footprint":
        if shape.disc_radius is not None:
            return Disc(at, shape.disc_radius)
        return _Placed(shape, at, angle)

    @staticmethod
    @lru_cache(maxsize=64)
    def shared(core: BaseGeometry) -> "Footprint":
        """Scenarios with the same region get one footprint, and so share what is known of it."""
        return Footprint(core)

    @staticmethod
    def covering(footprints: Iterable["Footprint"]) -> "Footprint":
        return Footprint.shared(shapely.union_all([it.outline for it in footprints]))

    @cached_property
    def core(self) -> BaseGeometry:
        raise NotImplementedError

    @cached_property
    def outline(self) -> BaseGeometry:
        """The same ground as a polygon, unless it is a point."""
        if self.point is None or not self.radius:
            return self.core
        return Footprint.of(Oval(2 * self.radius, 2 * self.radius), self.point).core

    @cached_property
    def has_area(self) -> bool:
        """A point and a line have none."""
        return bool(self.radius) or self.core.area > HAIR * self.core.length

    @cached_property
    def is_box(self) -> bool:
        """Most regions are, and a point's depth in one is plain."""
        return bool(self.core.equals(self.core.envelope))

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

    def holds_deep(self, points: Points, depth: float) -> NDArray[np.bool_]:
        """Which points lie at least this far inside?"""
        return holds_points(self.shrunk(depth), *points.T)

    def gap(self, other: "Footprint") -> float:
        """Return the least distance between two outlines: 0 when they touch or overlap."""
        return max(0.0, self._core_gap(other) - self.radius - other.radius)

    def _core_gap(self, other: "Footprint") -> float:
        if not (self._is_its_bounds and other._is_its_bounds):
            return float(shapely.distance(self.core, other.core))
        a, b = ((*it.point, *it.point) if it.point else it.bounds for it in (self, other))
        return math.hypot(max(0, a[0] - b[2], b[0] - a[2]), max(0, a[1] - b[3], b[1] - a[3]))

    def nearest(self, others: Sequence["Footprint"]) -> int:
        """Return the place of the first that is nearest. Bounds rule most of them out."""
        boxes, mine = np.array([it.bounds for it in others]), np.array(self.bounds)
        apart = np.maximum(boxes[:, :2] - mine[2:], mine[:2] - boxes[:, 2:]).clip(0, FAR)
        at_least, best = np.hypot(*apart.T), (math.inf, 0)
        for place in np.argsort(at_least, kind="stable").tolist():
            if at_least[place] > best[0] + 1e-9 or not best[0]:
                break
            best = min(best, (self.gap(others[place]), place))
        return best[1]

    def may_reach(self, other: "Footprint", reach: float) -> bool:
        """Are the bounds within reach of each other?"""
        a, b = self.bounds, other.bounds
        return not (
            a[0] - b[2] > reach or b[0] - a[2] > reach or a[1] - b[3] > reach or b[1] - a[3] > reach
        )

    def reaches(self, other: "Footprint", reach: float) -> bool:
        """Is the gap at most `reach`? A negative reach asks for an overlap that deep."""
        if not self.may_reach(other, reach):
            return False
        if isinstance(other, BeyondEdge):
            return True
        if other.point and not self.point and reach + other.radius < 0:
            return other.reaches(self, reach)
        reach += self.radius + other.radius
        if self.point and other.point:
            return math.dist(self.point, other.point) <= reach
        for mine, theirs in ((self, other), (other, self)) if reach >= 0 else ((self, other),):
            if (plain := mine._plainly_reaches(theirs, reach)) is not None:
                return plain
        if reach >= 0:
            return self._core_gap(other) <= reach
        # A piece is asked this too seldom to repay shrinking it.
        if self.point and other.inscribed_disc:
            inside = holds_points(other.core, *self.point)
            return bool(inside and shapely.distance(other.core.boundary, self.core) >= -reach)
        if self.point and other.is_box:
            (x, y), (west, south, east, north) = self.point, other.bounds
            if abs(spare := min(x - west, east - x, y - south, north - y) + reach) > _DOUBT:
                return spare > 0
        if self.point:
            return bool(holds_points(other.shrunk(-reach), *self.point))
        return meets(other.shrunk(-reach), self.core)

    def _plainly_reaches(self, other: "Footprint", reach: float) -> bool | None:
        """Compare two cores by the discs within and around this one. None: too close to tell."""
        if not self.inscribed_disc or not isinstance(other, _Placed):
            return None
        x, y, inner = self.inscribed_disc
        low, high = other.distance_range(x, y)
        if low - self._outer_radius > (reach if self.point else max(reach, 0)) + _DOUBT:
            return False
        inner -= self.radius
        if inner >= 0 and high - (inner if reach >= 0 else 0) < reach - _DOUBT:
            return True
        return None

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
    _is_its_bounds = True

    def __init__(self, at: Point, radius: float = 0.0) -> None:
        self.point, self.radius, self.inscribed_disc = at, radius, (*at, radius)
        self.bounds = at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius

    @cached_property
    def core(self) -> BaseGeometry:
        return cast(BaseGeometry, shapely.points(self.point))

    def holds_deep(self, points: Points, depth: float) -> NDArray[np.bool_]:
        return np.asarray(np.hypot(*(points - self.point).T) <= self.radius - depth)


class BeyondEdge(Footprint):
    """All the ground past one straight edge. Another shape's bounds tell its gap exactly."""


class _Placed(Footprint):
    def __init__(self, shape: Shape, at: Point, angle: float) -> None:
        self._shape, self._at, self._angle = shape, at, angle
        self.inscribed_disc, self._outer_radius = (*at, shape.inner_radius), shape.outer_radius
        self._cos, self._sin = math.cos(turn := math.radians(angle)), math.sin(turn)
        self._is_its_bounds = type(shape) is Rect and not angle % 90
        west, south, east, north = extent(shape, angle)
        self.bounds = at[0] + west, at[1] + south, at[0] + east, at[1] + north

    @cached_property
    def core(self) -> BaseGeometry:
        return self._shape.ground(self._at, self._angle)

    def distance_range(self, x: float, y: float) -> tuple[float, float]:
        x, y = x - self._at[0], y - self._at[1]
        across, up = x * self._cos + y * self._sin, y * self._cos - x * self._sin
        return self._shape.distance_range(across, up)

    def holds_deep(self, points: Points, depth: float) -> NDArray[np.bool_]:
        x, y = (points - self._at).T
        across, up = x * self._cos + y * self._sin, y * self._cos - x * self._sin
        return holds_points(_at_origin(self._shape).shrunk(depth), across, up)


@lru_cache(maxsize=1024)
def _at_origin(shape: Shape) -> Footprint:
    """Every piece of one shape shares what is worked out for this one."""
    return Footprint.of(shape, (0, 0))
