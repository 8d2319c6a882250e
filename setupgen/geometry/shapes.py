"""The outlines that an item or a region may have."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray

Point: TypeAlias = tuple[float, float]
Bounds: TypeAlias = tuple[float, float, float, float]  # West, south, east and north.
Points: TypeAlias = NDArray[np.float64]

CURVE_ERROR = 0.0002  # How far inside a curve the polygon that stands for it may lie.


@dataclass(frozen=True)
class Rect:
    width: float
    depth: float

    def corners(self) -> Points:
        x, y = self.width / 2, self.depth / 2
        return np.array([[-x, -y], [x, -y], [x, y], [-x, y]])


@dataclass(frozen=True)
class Oval:
    width: float
    depth: float

    def corners(self) -> Points:
        step = math.sqrt(16 * CURVE_ERROR / max(self.width, self.depth))
        sides = 4 * max(4, math.ceil(math.pi / 2 / step))  # Fours put a corner on each axis.
        turns = [math.tau * side / sides for side in range(sides)]
        x, y = self.width / 2, self.depth / 2
        return np.array([(x * math.cos(turn), y * math.sin(turn)) for turn in turns])


@dataclass(frozen=True)
class Circle:
    diameter: float

    @property
    def width(self) -> float:
        return self.diameter

    @property
    def depth(self) -> float:
        return self.diameter

    def corners(self) -> Points:
        return Oval(self.diameter, self.diameter).corners()


@dataclass(frozen=True)
class Polygon:
    """A simple outline, with its points as they were typed."""

    points: tuple[Point, ...]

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


Shape: TypeAlias = Rect | Circle | Oval | Polygon


def rotated(point: Point, angle: float) -> Point:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


@lru_cache(maxsize=4096)
def turned(shape: Shape, angle: float) -> Points:
    """Return a shape's corners about its centre, turned counter-clockwise by degrees."""
    x, y = (turned(shape, 0) if angle else shape.corners()).T
    # Rounding makes quarter turns exact, and hides the last digit, which differs between systems.
    cos, sin = (round(f(math.radians(angle)), 14) for f in (math.cos, math.sin))
    corners = np.column_stack([x * cos - y * sin, x * sin + y * cos])
    corners.flags.writeable = False
    return corners


@lru_cache(maxsize=4096)
def extent(shape: Shape, angle: float) -> Bounds:
    """Return the bounds of a turned shape, about its centre."""
    corners = turned(shape, angle)
    (west, south), (east, north) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
    return west, south, east, north


@lru_cache(maxsize=1024)
def area(shape: Shape) -> float:
    corners = turned(shape, 0)
    x, y = corners.T
    next_x, next_y = np.roll(corners, -1, axis=0).T
    return abs(math.fsum(x * next_y - next_x * y)) / 2


@lru_cache(maxsize=1024)
def outer_radius(shape: Shape) -> float:
    """Return how far a shape reaches from its centre, at any angle."""
    if isinstance(shape, Circle):
        return shape.diameter / 2
    return max(math.hypot(x, y) for x, y in turned(shape, 0).tolist())


@lru_cache(maxsize=1024)
def inner_radius(shape: Shape) -> float:
    """Return how deep a shape's centre lies inside it: negative, if it lies in a nook."""
    if not isinstance(shape, Polygon):
        return min(shape.width, shape.depth) / 2 - CURVE_ERROR * isinstance(shape, Oval)
    outline, centre = shapely.Polygon(turned(shape, 0)), shapely.Point(0, 0)
    return outline.boundary.distance(centre) * (1 if outline.covers(centre) else -1)
