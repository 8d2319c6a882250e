"""What a figure in a deployment zone can see of the opposing half."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from setupgen.base.budget import checkpoint
from setupgen.geometry.convex import shape_parts
from setupgen.geometry.footprint import Footprint
from setupgen.geometry.predicates import holds_points
from setupgen.geometry.shapes import Point, Points, Shape, cross
from setupgen.model.items import Item

# A shape, its centre and its angle. Unlike an item, it is the same for any piece that stands so.
_Pose = tuple[Shape, Point, float]

_VIEWERS, _SPOTS = 100, 900  # About how many points stand for a zone, and for a half.


@dataclass(frozen=True)
class HalfSeen:
    """`hidden` has a row for each viewer, with a bit for each of the `spots`."""

    spots: Points
    hidden: NDArray[np.uint8]
    step: Point

    @property
    def seen(self) -> Points:
        """For each spot, the share of the zone that sees it."""
        blind = np.unpackbits(self.hidden, axis=1, count=len(self.spots)).sum(axis=0)
        return np.asarray((len(self.hidden) - blind) / max(1, len(self.hidden)))

    @cached_property
    def share(self) -> float:
        lines = len(self.hidden) * len(self.spots)
        return (lines - int(np.count_nonzero(np.unpackbits(self.hidden)))) / max(1, lines)


@lru_cache(maxsize=32)
def _samples(region: Footprint, table: Footprint, count: int) -> tuple[Points, Point]:
    """Return the middles of a grid that fits a region exactly, so a mirror image gets its like."""
    ground = region.core & table.core
    west, south, east, north = ground.bounds
    side = max(math.sqrt(ground.area / count), math.sqrt(ground.envelope.area / 200_000))
    across, up = (max(1, round(length / side)) for length in (east - west, north - south))
    step = (east - west) / across, (north - south) / up
    xs, ys = np.meshgrid(
        west + step[0] * (np.arange(across) + 0.5), south + step[1] * (np.arange(up) + 0.5)
    )
    inside = shapely.contains_xy(ground.buffer(-1e-6), xs, ys)
    if not inside.any():
        return shapely.get_coordinates(ground.representative_point()), step
    return np.c_[xs[inside], ys[inside]], step


def sight(
    table: Footprint,
    zone: Footprint,
    half: Footprint,
    blockers: Sequence[Item],
    solid: Sequence[Item],
) -> HalfSeen:
    """Nobody stands in a `solid` piece, or in one that blocks the view."""
    hiding = tuple((_pose(it), it.is_obscuring) for it in blockers)
    return _sight(table, zone, half, hiding, tuple(map(_pose, solid)))


@lru_cache(maxsize=32)
def _sight(
    table: Footprint,
    zone: Footprint,
    half: Footprint,
    blockers: tuple[tuple[_Pose, bool], ...],
    solid: tuple[_Pose, ...],
) -> HalfSeen:
    """A search asks again after each move, and most move nothing that blocks the view."""
    viewers, (spots, step) = _samples(zone, table, _VIEWERS)[0], _samples(half, table, _SPOTS)
    standing = np.ones(len(viewers), bool)
    hidden = np.zeros((len(viewers), math.ceil(len(spots) / 8)), np.uint8)
    for pose in (*(it for it, is_obscuring in blockers if not is_obscuring), *solid):
        checkpoint()
        standing &= ~_covered(pose, zone, table)
    for pose, is_obscuring in blockers:
        hidden |= _shadow(pose, is_obscuring, zone, half, table)
    return HalfSeen(spots, hidden[standing], step)


def _pose(piece: Item) -> _Pose:
    return piece.outline, piece.at, piece.angle


@lru_cache(maxsize=1024)
def _covered(pose: _Pose, zone: Footprint, table: Footprint) -> NDArray[np.bool_]:
    viewers, ground = _samples(zone, table, _VIEWERS)[0], Footprint.of(*pose)
    if not ground.may_reach(zone, 1e-5):
        return np.zeros(len(viewers), bool)
    return holds_points(ground.outline.buffer(1e-6, 1), *viewers.T)


@lru_cache(maxsize=512)
def _shadow(
    pose: _Pose, is_obscuring: bool, zone: Footprint, half: Footprint, table: Footprint
) -> NDArray[np.uint8]:
    """Return, as bits, the spots that one piece hides from each viewer."""
    viewers, spots = _samples(zone, table, _VIEWERS)[0], _samples(half, table, _SPOTS)[0]
    inside = holds_points(Footprint.of(*pose).outline, *spots.T)
    hidden = _behind(pose, viewers, spots)
    if is_obscuring:
        hidden[_covered(pose, zone, table)] = False
    hidden[:, inside] = not is_obscuring
    return np.packbits(hidden, axis=1)


def _behind(pose: _Pose, viewers: Points, spots: Points) -> NDArray[np.bool_]:
    shape, at, angle = pose
    hidden = np.zeros((len(viewers), len(spots)), bool)
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    spots_and_ones = np.vstack([spots.T, np.ones(len(spots))])
    for part in shape_parts(shape.as_polygon, 0, 0.01)[0]:
        checkpoint()
        corners = part[:, :1] * (cos, sin) + part[:, 1:] * (-sin, cos) + at
        lines = corners[None] - viewers[:, None]
        ahead = (corners.sum(axis=0) / len(corners) - viewers)[:, None]
        bearings = np.arctan2(cross(ahead, lines), (lines @ ahead.swapaxes(1, 2))[..., 0])
        right, left = corners[bearings.argmin(axis=1)], corners[bearings.argmax(axis=1)]
        # Behind a convex part is between its two outermost corners, and past the line joining them.
        start, end = np.array([viewers, left, left]), np.array([right, viewers, right])
        way = end - start
        sides = np.stack([-way[..., 1], way[..., 0], -cross(way, start)], axis=2)
        hidden |= (sides @ spots_and_ones > 1e-9).all(axis=0)
    return hidden
