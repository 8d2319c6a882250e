"""Is there any clear line between two grounds, however thin the crack?

A clear line can be slid and turned until it is tangent at two corners, of the blockers or of the
ground that they leave. So it is enough to try the lines just beside each such bitangent.
"""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from setupgen.base.budget import checkpoint
from setupgen.geometry.convex import polygons_of
from setupgen.geometry.footprint import Footprint
from setupgen.geometry.predicates import holds_points
from setupgen.geometry.shapes import Point, Points, cross
from setupgen.geometry.sight_lines import (
    GRAZE,
    Blocker,
    Lines,
    crossings,
    grown,
    sight_between,
    truly_clear,
)
from setupgen.geometry.unions import union

_BESIDE = 1e-9
_ROOMS = (0.02, 2e-4)  # A line that is shown keeps this far from the blockers, if one can.
_MOST_PAIRS, _MOST_COMPARED = 100_000, 60


def clear_line(
    here: Footprint, there: Footprint, blockers: Sequence[Blocker]
) -> tuple[Point, Point] | None:
    """Return the two ends of one, or None if there is none."""
    lines = truly_clear(sight_between(here, there).clear(blockers)[:_MOST_COMPARED], blockers)
    if not len(lines) and len(lines := lines_in_cracks(here, there, blockers)):
        roomier = (lines_in_cracks(here, there, blockers, it) for it in _ROOMS)
        lines = next(filter(len, roomier), lines)
    if not len(lines):
        return None
    ends = lines[:_MOST_COMPARED].reshape(-1, 2, 2)
    outlines = shapely.GeometryCollection([it.ground.outline for it in blockers])
    rooms = np.nan_to_num(shapely.distance(shapely.linestrings(ends), outlines))
    (x, y), (u, v) = ends[rooms.round(6).argmax()].tolist()
    return (x, y), (u, v)


def lines_in_cracks(
    here: Footprint, there: Footprint, blockers: Sequence[Blocker], room: float = GRAZE
) -> Lines:
    """Return some clear lines, if there are any with so much `room` on each side."""
    between = Footprint(shapely.GeometryCollection([here.core, there.core]).convex_hull)
    blockers = [it for it in blockers if it.ground.reaches(between, 2 * room)]
    solid = union([grown(it.ground, room) for it in blockers if not it.is_obscuring])
    veils = [grown(it.ground, room) for it in blockers if it.is_obscuring]
    starts, ends = (_cells(polygons_of(it.core - solid), veils) for it in (here, there))
    for lines in _beside_bitangents([solid, *veils, *starts, *ends]) if starts and ends else ():
        (rows, firsts), (others, lasts) = (_middles(lines, it) for it in (starts, ends))
        low, high = (np.searchsorted(others, rows, side) for side in ("left", "right"))
        pairs = (
            np.hstack([firsts[has], lasts[low[has] + n]])
            for n in range((high - low).max(initial=0))
            for has in [low + n < high]
        )
        if len(found := truly_clear(np.vstack([np.empty((0, 4)), *pairs]), blockers)):
            return found
    return np.empty((0, 4))


def _cells(ground: BaseGeometry, veils: Sequence[BaseGeometry]) -> list[BaseGeometry]:
    """Cut some ground so that no border of a veil runs through a part of it."""
    cells = [ground]
    for veil in veils:
        checkpoint()
        cut = (polygons_of(it) for cell in cells for it in (cell & veil, cell - veil))
        cells = [it for it in cut if not it.is_empty]
    return [it for it in cells if not it.is_empty]


def _middles(lines: Lines, cells: Sequence[BaseGeometry]) -> tuple[NDArray[np.intp], Points]:
    """Return the middle of each stretch of a line that is in a cell, in the lines' order."""
    found = []
    for cell in cells:
        rows, along = crossings(lines, cell)
        order = np.lexsort((along, rows))
        rows, along = rows[order][::2], along[order].reshape(-1, 2).mean(axis=1)
        middles = lines[rows, :2] + (lines[rows, 2:] - lines[rows, :2]) * along[:, None]
        is_in = holds_points(cell, *middles.T)
        found.append((rows[is_in], middles[is_in]))
    rows, middles = map(np.concatenate, zip(*found, strict=True))
    order = np.argsort(rows, kind="stable")
    return rows[order], middles[order]


def _beside_bitangents(grounds: Sequence[BaseGeometry]) -> Iterator[Lines]:
    corners, arriving, leaving = _convex_corners(grounds)
    for first in range(0, len(corners), step := 1 + _MOST_PAIRS // len(corners)):
        checkpoint()
        mine, later = np.s_[first : first + step, None], np.s_[first:]
        ways = corners[later] - corners[mine]
        lengths = np.hypot(ways[..., 0], ways[..., 1])
        is_wanted = np.triu(lengths > 10 * _BESIDE)
        for its in (mine, later):
            is_wanted &= cross(ways, arriving[its]) * cross(ways, leaving[its]) <= 1e-6 * lengths**2
        a, b = np.nonzero(is_wanted)
        aside = ways[a, b, ::-1] * (-_BESIDE, _BESIDE) / lengths[a, b, None]
        starts, ends, shifts = corners[first + a], corners[first + b], (-aside, aside)
        yield np.vstack([np.hstack([starts + x, ends + y]) for x, y in product(shifts, repeat=2)])


def _convex_corners(grounds: Sequence[BaseGeometry]) -> tuple[Points, Points, Points]:
    """Return them with the unit steps along the sides that arrive at each and leave it."""
    polygons = shapely.orient_polygons(shapely.get_parts(shapely.remove_repeated_points(grounds)))
    found = []
    for ring in map(shapely.get_coordinates, shapely.get_rings(polygons)):
        sides = np.diff(ring, axis=0)
        leaving = sides / np.hypot(*sides.T)[:, None]
        arriving = np.roll(leaving, 1, axis=0)
        found.append(np.array([ring[:-1], arriving, leaving])[:, cross(arriving, leaving) > 0])
    corners, arriving, leaving = np.concatenate(found, axis=1)
    return corners, arriving, leaving
