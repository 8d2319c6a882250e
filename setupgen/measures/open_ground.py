"""Where the centre of a round base may go: on the table, and clear of impassable scenery."""

import math
from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from setupgen.base.budget import checkpoint
from setupgen.geometry.predicates import holds_lines, holds_points
from setupgen.geometry.shapes import Point, Points, Shape, rings_of, rotated_points
from setupgen.geometry.unions import union, without_slits
from setupgen.model.items import Item
from setupgen.model.layout import Layout

BASE = 1.0  # Inches across, for the figure that walks.
PASSABLE = "passable"  # The tag of scenery that does not stop a figure.

_AT_A_TIME = 128
_ARC_STEPS = 4  # In a quarter turn.
_DETAIL = 0.015  # How far a simplified curve may stray.


@lru_cache(maxsize=1024)
def _grown(shape: Shape, radius: float) -> list[Points]:
    """Return rings of few corners that lie at least `radius` outside a shape, and barely more."""
    if shape.disc_radius:
        radius += shape.disc_radius
        sides = 4 * max(3, math.ceil(math.pi / 4 / math.acos(radius / (radius + _DETAIL))))
        turns = np.arange(sides) * math.tau / sides
        return [np.c_[np.cos(turns), np.sin(turns)] * radius / math.cos(math.pi / sides)]
    outline = shape.ground()
    if shapely.get_num_coordinates(outline) > 16:
        outline, radius = without_slits(outline, radius / 2).simplify(_DETAIL), radius + _DETAIL
    # Corners are cut across by chords, which can span half as much again as a step.
    radius /= math.cos(0.75 * math.pi / 2 / _ARC_STEPS)
    grown = shapely.get_parts(shapely.buffer(outline, radius, quad_segs=_ARC_STEPS))
    return [shapely.get_coordinates(ring) for ring in shapely.get_exterior_ring(grown)]


@lru_cache(maxsize=1024)
def blocked_by(item: Item, radius: float) -> BaseGeometry:
    """Return the centres from which a base of this radius would overlap an item."""
    checkpoint()
    rings = [
        shapely.Polygon(rotated_points(ring, item.angle) + item.at)
        for ring in _grown(item.outline, radius)
    ]
    return rings[0] if len(rings) == 1 else shapely.union_all(rings)


def impassable(layout: Layout) -> list[Item]:
    return [it for piece in layout.scenery for it in piece.obstacles if PASSABLE not in it.words]


class OpenGround:
    """Its border is a list of sides, each with the open ground on its left."""

    def __init__(self, width: float, depth: float, pieces: Iterable[Item], radius: float) -> None:
        self.radius = radius
        self.frame = frame = shapely.box(radius, radius, width - radius, depth - radius)
        blocked = union([blocked_by(piece, radius) for piece in pieces])
        self.area = shapely.orient_polygons(frame if blocked.is_empty else frame - blocked)
        rings = [it[:-1][np.hypot(*np.diff(it, axis=0).T) > 1e-9] for it in rings_of(self.area)]
        self.starts: Points = np.vstack([np.empty((0, 2)), *rings])
        self.ring = np.repeat(np.arange(len(rings)), [len(it) for it in rings])
        places = np.split(np.arange(len(self.ring)), np.cumsum([len(it) for it in rings])[:-1])
        self.after, self.before = (
            np.concatenate([np.roll(it, step) for it in places]) for step in (-1, 1)
        )
        sides = self.starts[self.after] - self.starts
        self.lengths: Points = np.hypot(*sides.T)
        self.ways: Points = sides / self.lengths[:, None]

    @cached_property
    def roomy(self) -> BaseGeometry:
        return shapely.buffer(self.area, 1e-6, join_style="mitre")

    @cached_property
    def is_edge(self) -> NDArray[np.bool_]:
        """Which sides run along the table's edge?"""
        middles = self.starts + self.ways * self.lengths[:, None] / 2
        west, south, east, north = self.frame.bounds
        inside = np.minimum(middles - (west, south), (east, north) - middles)
        return np.asarray((inside < 1e-9).any(axis=1))

    def nearest_to(self, point: Point) -> Point:
        checkpoint()
        if holds_points(self.area, *point):
            return point
        x, y = shapely.get_coordinates(shapely.shortest_line(self.area, shapely.Point(point)))[0]
        return x, y

    def clear(self, starts: Points, ends: Points) -> np.ndarray:
        """Which of some straight walks stay on open ground?"""
        if not len(starts):
            return np.zeros(0, bool)
        nudged = ends + 1e-9 * (starts == ends).all(axis=1, keepdims=True)
        lines, found = np.stack([starts, nudged], 1), []
        for start in range(0, len(lines), _AT_A_TIME):
            checkpoint()
            found.append(holds_lines(self.roomy, lines[start : start + _AT_A_TIME]))
        return np.concatenate(found)


_ground = lru_cache(maxsize=8)(OpenGround)  # Rounds and trial tokens share their scenery.


def open_ground(layout: Layout, radius: float) -> OpenGround:
    return _ground(layout.scenario.width, layout.scenario.depth, tuple(impassable(layout)), radius)
