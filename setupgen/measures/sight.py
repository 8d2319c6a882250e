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
    """`seen` is, for each of the `spots`, the share of the zone that sees it."""

    spots: Points
    seen: Points
    step: Point

    @cached_property
    def share(self) -> float:
        return math.fsum(self.seen.tolist()) / len(self.seen)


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
    viewers, (spots, step) = _samples(zone, table, _VIEWERS)[0], _samples(half, table, _SPOTS)
    standing = np.ones(len(viewers), bool)
    hidden = np.zeros((len(viewers), math.ceil(len(spots) / 8)), np.uint8)
    for piece in (*(it for it in blockers if not it.is_obscuring), *solid):
        checkpoint()
        standing &= ~_covered(_pose(piece), zone, table)
    for piece in blockers:
        hidden |= _shadow(_pose(piece), piece.is_obscuring, zone, half, table)
    blind = np.unpackbits(hidden[standing], axis=1, count=len(spots)).sum(0, np.int32)
    return HalfSeen(spots, (standing.sum() - blind) / max(1, standing.sum()), step)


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
        x, y = part.T
        corners = np.c_[x * cos - y * sin, x * sin + y * cos] + at
        lines = corners[None] - viewers[:, None]
        ahead = lines.mean(axis=1, keepdims=True)
        bearings = np.arctan2(cross(ahead, lines), (ahead * lines).sum(axis=2))
        right, left = corners[bearings.argmin(axis=1)], corners[bearings.argmax(axis=1)]
        # Behind a convex part is between its two outermost corners, and past the line joining them.
        start, end = np.array([viewers, left, left]), np.array([right, viewers, right])
        way = end - start
        sides = np.stack([-way[..., 1], way[..., 0], -cross(way, start)], axis=2)
        hidden |= (sides @ spots_and_ones > 1e-9).all(axis=0)
    return hidden
