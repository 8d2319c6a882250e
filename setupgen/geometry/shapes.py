"""The outlines that an item or a region may have. Each answers every question about its form."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, ClassVar, TypeAlias, cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from setupgen.text.messages import Length, Message, say, size_of

Point: TypeAlias = tuple[float, float]
Bounds: TypeAlias = tuple[float, float, float, float]  # West, south, east and north.
Points: TypeAlias = NDArray[np.float64]

CURVE_ERROR = 0.0002  # How far inside a curve the polygon that stands for it may lie.
_MOST_TAPE_POINTS = 12


class Shape(ABC):
    """An outline about its centre. A new kind needs only a width, a depth and its `corners`."""

    period: ClassVar[int] = 360  # The least turn that leaves it the same, in degrees.
    has_front: ClassVar[bool] = False  # Its outline does not show which way round it lies.

    if TYPE_CHECKING:

        @property
        def width(self) -> float: ...

        @property
        def depth(self) -> float: ...

    @abstractmethod
    def corners(self) -> Points:
        """Return the outline as a ring of points."""

    def ground(self, at: Point = (0.0, 0.0), angle: float = 0.0) -> BaseGeometry:
        return cast(BaseGeometry, shapely.polygons(turned(self, angle) + at))

    @cached_property
    def angle_matters(self) -> bool:
        return self.period > 0

    @cached_property
    def disc_radius(self) -> float | None:
        """The radius, if the shape is exactly a disc."""
        return None

    @property
    def is_round(self) -> bool:
        """Is it measured to its centre?"""
        return self.disc_radius is not None

    @property
    def as_polygon(self) -> "Shape":
        """The same outline, for work that needs corners."""
        return self

    @cached_property
    def area(self) -> float:
        corners = turned(self, 0)
        x, y = corners.T
        next_x, next_y = np.roll(corners, -1, axis=0).T
        return abs(math.fsum(x * next_y - next_x * y)) / 2

    @cached_property
    def outer_radius(self) -> float:
        """How far it reaches from its centre, at any angle."""
        return max(math.hypot(x, y) for x, y in turned(self, 0).tolist())

    @cached_property
    def inner_radius(self) -> float:
        """How deep its centre lies inside it: negative, if it lies in a nook."""
        outline, centre = self.ground(), shapely.Point(0, 0)
        return outline.boundary.distance(centre) * (1 if outline.covers(centre) else -1)

    def distance_range(self, x: float, y: float) -> tuple[float, float]:
        """Bracket a point's distance from the outline, cheaply. It is negative inside."""
        away = math.hypot(x, y)
        return away - self.outer_radius, away - self.inner_radius

    def widest_disc(self, angle: float) -> tuple[Point, float]:
        """Return the centre and the radius of the largest disc inside the turned shape."""
        if self.period < 360:
            return (0.0, 0.0), self.inner_radius
        ground = cast(shapely.Polygon, self.ground(angle=angle))
        spoke = shapely.maximum_inscribed_circle(ground, 0.01)
        return (spoke.coords[0][0], spoke.coords[0][1]), spoke.length

    @cached_property
    def has_corners(self) -> bool:
        """Would a person see corners on it? A traced rock's are not on the real one."""
        sides = np.roll(corners := turned(self, 0), -1, axis=0) - corners
        turns = np.arctan2(sides[:, 1], sides[:, 0])
        square = abs(np.cos(turns - np.roll(turns, 1))) < 0.1
        return len(corners) <= 4 or 2 * int(square.sum()) >= len(corners)

    @cached_property
    def tape_points(self) -> list[Point]:
        """The points that a tape can find: outer corners, the ends of an oval, or a centre."""
        hull = self.ground().convex_hull
        error = 0.0
        while shapely.get_num_coordinates(rough := hull.simplify(error)) > _MOST_TAPE_POINTS + 1:
            error = 1.5 * error + 0.01  # A traced outline keeps only its sharpest corners.
        points = shapely.get_coordinates(rough)[:-1].tolist()
        return sorted((round(x, 6), round(y, 6)) for x, y in points)

    def name_point(self, way: Message) -> Message:
        """Name the tape point that stands out in a direction."""
        return say("{way} corner", way=way)

    @cached_property
    def lines_up_by_eye(self) -> bool:
        """Has it a side or an axis that can be set parallel to a table's edge?"""
        points = turned(self, 0).tolist()
        sides = zip(points, [*points[1:], points[0]], strict=True)
        square = ((a, b) for a, b in sides if min(abs(a[0] - b[0]), abs(a[1] - b[1])) < 1e-6)
        return any(math.dist(a, b) >= min(self.width, self.depth) / 4 for a, b in square)

    @property
    def dimensions(self) -> Message:
        return size_of(self.width, self.depth)


@dataclass(frozen=True)
class Rect(Shape):
    width: float
    depth: float

    period = 180
    has_front = True

    def corners(self) -> Points:
        x, y = self.width / 2, self.depth / 2
        return np.array([[-x, -y], [x, -y], [x, y], [-x, y]])

    @cached_property
    def inner_radius(self) -> float:
        return min(self.width, self.depth) / 2

    def distance_range(self, x: float, y: float) -> tuple[float, float]:
        across, up = abs(x) - self.width / 2, abs(y) - self.depth / 2
        exact = math.hypot(across, up) if across > 0 < up else max(across, up)
        return exact, exact


@dataclass(frozen=True)
class Oval(Shape):
    width: float
    depth: float

    period = 180
    has_front = True
    lines_up_by_eye = True

    def corners(self) -> Points:
        step = math.sqrt(16 * CURVE_ERROR / max(self.width, self.depth))
        sides = 4 * max(4, math.ceil(math.pi / 2 / step))  # Fours put a corner on each axis.
        turns = [math.tau * side / sides for side in range(sides)]
        x, y = self.width / 2, self.depth / 2
        return np.array([(x * math.cos(turn), y * math.sin(turn)) for turn in turns])

    @cached_property
    def inner_radius(self) -> float:
        return min(self.width, self.depth) / 2 - CURVE_ERROR

    def distance_range(self, x: float, y: float) -> tuple[float, float]:
        """The point lies on an oval that is so many times as large."""
        times = math.hypot(x / self.width, y / self.depth) * 2
        low, high = sorted(((times - 1) * self.width / 2, (times - 1) * self.depth / 2))
        return low - CURVE_ERROR, high + CURVE_ERROR

    @cached_property
    def tape_points(self) -> list[Point]:
        if self.width == self.depth:
            return [(0.0, 0.0)]
        x, y = (self.width / 2, 0.0) if self.width > self.depth else (0.0, self.depth / 2)
        return [(-x + 0.0, -y + 0.0), (x, y)]

    def name_point(self, way: Message) -> Message:
        return say("{way} end", way=way)

    @property
    def dimensions(self) -> Message:
        return say("{size} oval", size=super().dimensions)


@dataclass(frozen=True)
class Circle(Shape):
    diameter: float

    period = 0

    @property
    def width(self) -> float:
        return self.diameter

    @property
    def depth(self) -> float:
        return self.diameter

    @cached_property
    def disc_radius(self) -> float:
        return self.diameter / 2

    @property
    def as_polygon(self) -> Shape:
        return Oval(self.diameter, self.diameter)

    def corners(self) -> Points:
        return self.as_polygon.corners()

    @cached_property
    def outer_radius(self) -> float:
        return self.disc_radius

    @cached_property
    def inner_radius(self) -> float:
        return self.disc_radius

    @cached_property
    def tape_points(self) -> list[Point]:
        return [(0.0, 0.0)]

    @property
    def dimensions(self) -> Message:
        return say("{diameter} across", diameter=Length(self.diameter, form="size"))


@dataclass(frozen=True)
class Polygon(Shape):
    """A simple outline, with its points as they were typed."""

    points: tuple[Point, ...]

    @cached_property
    def _hash(self) -> int:
        return hash(self.points)

    def __hash__(self) -> int:
        return self._hash

    @property
    def width(self) -> float:
        return max(x for x, _ in self.points) - min(x for x, _ in self.points)

    @property
    def depth(self) -> float:
        return max(y for _, y in self.points) - min(y for _, y in self.points)

    @property
    def centre(self) -> Point:
        """The middle of the bounding box, which is what `at` places."""
        xs, ys = zip(*self.points, strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    def corners(self) -> Points:
        x, y = self.centre
        return np.array([(u - x, v - y) for u, v in self.points])

    @property
    def dimensions(self) -> Message:
        """One that was typed at a tilt is measured along its own sides."""
        corners = self.corners()
        sides = np.roll(corners, -1, axis=0) - corners
        lengths = np.hypot(*sides.T)
        turns = np.append(0, np.arctan2(sides[:, 1], sides[:, 0]))
        # For the table's axes, and then each side: how much of the outline is square to it.
        square = (abs(np.sin(2 * (turns[:, None] - turns[1:]))) < 0.02) @ lengths
        best = int(square.round(6).argmax())
        own = np.ptp(rotated_points(corners, -math.degrees(turns[best])), axis=0).tolist()
        has_sides = square[best] > math.fsum(lengths) / 2
        if best and (has_sides or own[0] * own[1] < 0.85 * self.width * self.depth):
            return size_of(max(own), min(own))
        return super().dimensions


@dataclass(frozen=True)
class LShape(Shape):
    """Arms along the south and west sides of a box."""

    width: float
    depth: float
    thickness: float

    def corners(self) -> Points:
        x, y, arm = self.width / 2, self.depth / 2, self.thickness
        return np.array(
            [(-x, -y), (x, -y), (x, arm - y), (arm - x, arm - y), (arm - x, y), (-x, y)]
        )

    @property
    def dimensions(self) -> Message:
        return say("{size} L", size=super().dimensions)


@dataclass(frozen=True)
class UShape(Shape):
    """Arms along the west, south and east sides of a box."""

    width: float
    depth: float
    thickness: float

    def corners(self) -> Points:
        x, y, arm = self.width / 2, self.depth / 2, self.thickness
        nook = [(x - arm, y), (x - arm, arm - y), (arm - x, arm - y), (arm - x, y)]
        return np.array([(-x, -y), (x, -y), (x, y), *nook, (-x, y)])

    @property
    def dimensions(self) -> Message:
        return say("{size} U", size=super().dimensions)


def rotated(point: Point, angle: float) -> Point:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


@lru_cache(maxsize=4096)
def turned(shape: Shape, angle: float) -> Points:
    """Return a shape's corners about its centre, turned counter-clockwise by degrees."""
    corners = rotated_points(turned(shape, 0) if angle else shape.corners(), angle)
    corners.flags.writeable = False
    return corners


def rotated_points(points: Points, angle: float) -> Points:
    x, y = points.T
    # Rounding makes quarter turns exact, and hides the last digit, which differs between systems.
    cos, sin = (round(f(math.radians(angle)), 14) for f in (math.cos, math.sin))
    return np.column_stack([x * cos - y * sin, x * sin + y * cos])


@lru_cache(maxsize=4096)
def extent(shape: Shape, angle: float) -> Bounds:
    """Return the bounds of a turned shape, about its centre."""
    corners = turned(shape, angle)
    (west, south), (east, north) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
    return west, south, east, north


def rings_of(ground: BaseGeometry) -> list[Points]:
    return [shapely.get_coordinates(it) for it in shapely.get_rings(shapely.get_parts(ground))]


def cross(a: Points, b: Points) -> Points:
    product: Points = a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]
    return product
