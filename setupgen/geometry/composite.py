"""Several shapes that move as one, perhaps mirrored."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.geometry.shapes import (
    CURVE_ERROR,
    Point,
    Points,
    Polygon,
    Shape,
    rings_of,
    rotated,
    rotated_points,
)
from setupgen.text.messages import Message

_SEAM = 1e-5  # Members this close are one piece of ground, whatever rounding did to them.


class Member(NamedTuple):
    shape: Shape
    at: Point = (0.0, 0.0)
    angle: float = 0.0


@dataclass(frozen=True)
class Composite(Shape):
    """Its centre is that of the members' frame, and may be far from its middle.

    It may have holes and separate islands, so its `corners` are no single ring. If it `has_base`,
    the first member is that base, by which a person finds its place.
    """

    members: tuple[Member, ...]
    mirrored: bool
    has_base: bool

    @cached_property
    def _hash(self) -> int:
        return hash((self.members, self.mirrored))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _ground(self) -> BaseGeometry:
        first, *others = (it.shape.ground(it.at, it.angle) for it in self.members)
        ground = first
        if others and not shapely.covers(first.buffer(CURVE_ERROR + _SEAM), others).all():
            grown = shapely.buffer([first, *others], _SEAM, join_style="mitre")
            ground = shapely.union_all(grown).buffer(-_SEAM, join_style="mitre").simplify(_SEAM)
        flipped = shapely.transform(ground, lambda points: self._flipped(points).round(7))
        return shapely.normalize(flipped)

    def _flipped(self, points: Points) -> Points:
        return points * (-1 if self.mirrored else 1, 1) + 0.0

    def ground(self, at: Point = (0.0, 0.0), angle: float = 0.0) -> BaseGeometry:
        if self._is_one_ring:  # As most are, and the searches ask at every move.
            return super().ground(at, angle)
        return shapely.transform(self._ground, lambda points: rotated_points(points, angle) + at)

    @cached_property
    def _is_one_ring(self) -> bool:
        return len(rings_of(self._ground)) == 1

    def corners(self) -> Points:
        return shapely.get_coordinates(self._ground)

    @property
    def width(self) -> float:
        return float(np.ptp(self.corners()[:, 0]))

    @property
    def depth(self) -> float:
        return float(np.ptp(self.corners()[:, 1]))

    @cached_property
    def area(self) -> float:
        return self._ground.area

    @property
    def is_round(self) -> bool:
        base = self.members[0].shape
        if not (self.has_base and base.is_round):
            return False
        return self.outer_radius < base.outer_radius + 2 * CURVE_ERROR

    @cached_property
    def _landmarks(self) -> tuple[Member, ...]:
        """The base, or all the members if it has no corners to fix an angle by."""
        if self.has_base and len(self.members[0].shape.tape_points) > 1:
            return self.members[:1]
        return self.members

    @cached_property
    def tape_points(self) -> list[Point]:
        found = [
            np.add(rotated(point, it.angle), it.at)
            for it in self._landmarks
            for point in it.shape.tape_points
        ]
        flipped = self._flipped(np.array(found)).round(6)
        points = sorted({(x + 0.0, y + 0.0) for x, y in flipped.tolist()})
        hull = shapely.multipoints(points).convex_hull
        if len(self._landmarks) == 1 or not hull.area:
            return points
        outer = Polygon(tuple(map(tuple, shapely.get_coordinates(hull)[:-1].tolist())))
        x, y = outer.centre
        return [(round(u + x, 6), round(v + y, 6)) for u, v in outer.tape_points]

    @cached_property
    def has_corners(self) -> bool:
        return any(it.shape.has_corners for it in self._landmarks)

    def name_point(self, way: Message) -> Message:
        return self._landmarks[-1].shape.name_point(way)

    @cached_property
    def lines_up_by_eye(self) -> bool:
        straight = (it for it in self._landmarks if it.shape.angle_matters and not it.angle % 90)
        return any(it.shape.lines_up_by_eye for it in straight)


# An item is copied at every move, and this lets the copies share all that has been worked out.
composite = lru_cache(maxsize=4096)(Composite)
