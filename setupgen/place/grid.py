"""Exact gaps for every position of a grid at once."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Self, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from setupgen.geometry.convex import no_fit_parts, no_fit_polygons, shape_parts
from setupgen.geometry.shapes import Point, Points, Shape
from setupgen.model.items import Item
from setupgen.model.scenario import Scenario
from setupgen.rules.limits import Limit

Mask: TypeAlias = NDArray[np.bool_]
Costs: TypeAlias = NDArray[np.float32]
# A shape at an angle, and how far its centre is from the grid point where it stands.
Pose: TypeAlias = tuple[Shape, float, Point]

_MOST_CELLS = 80_000
_DETAIL = 0.02
_POINT = [np.zeros((1, 2))]


@dataclass(frozen=True)
class Grid:
    """Arrays are indexed by row, then column."""

    step: float
    xs: Points
    ys: Points

    @classmethod
    def over(cls, scenario: Scenario, step: float, *, centred: bool) -> Self:
        """A centred grid is the same after a half turn."""
        width, depth = scenario.width, scenario.depth
        step *= math.ceil(math.sqrt(width * depth / _MOST_CELLS) / step)
        xs, ys = (
            np.arange(side // step + 1) * step + (side % step / 2 if centred else 0)
            for side in (width, depth)
        )
        return cls(step, xs, ys)

    def shifted(self, by: Point) -> "Grid":
        return Grid(self.step, self.xs + by[0], self.ys + by[1])

    def meeting(self, limits: Iterable[Limit], item: Item) -> Mask:
        """Return where an item, at its angle, meets all the limits."""
        mask = np.ones((len(self.ys), len(self.xs)), dtype=bool)
        for limit in limits:
            if step := limit.alignment and limit.alignment.grid:
                xs, ys = (abs(it - np.rint(it / step) * step) < 1e-6 for it in (self.xs, self.ys))
                mask &= ys[:, None] & xs
            shape = limit.shape_of(item)
            radius = 0.0 if limit.by_centre else shape.disc_radius or 0.0
            mover = None if limit.by_centre or radius else shape
            reached = np.zeros_like(mask)
            for target in limit.targets:
                reach = limit.reach + target.radius + radius
                parts, error = no_fit_parts(target, mover, item.angle, max(0.0, -reach), _DETAIL)
                reach = max(reach, 0.0) + error * (-1 if limit.near else 1)
                for part in parts:
                    window, distances = self.around(part, reach)
                    reached[window] |= distances <= reach
            mask &= reached if limit.near else ~reached
        return mask

    def around(self, convex: BaseGeometry, reach: float) -> tuple[tuple[slice, slice], Points]:
        """Return the rows and columns that may be within reach of a shape, and their distances."""
        west, south, east, north = convex.bounds
        rows = _span(self.ys, south - reach, north + reach)
        columns = _span(self.xs, west - reach, east + reach)
        return (rows, columns), _distance(convex, self.xs[columns], self.ys[rows])


def _span(line: Points, low: float, high: float) -> slice:
    return slice(np.searchsorted(line, low - 1e-6), np.searchsorted(line, high + 1e-6))


def _mover(shape: Shape, angle: float) -> tuple[list[Points], float, float]:
    """Return a shape's convex parts, the radius around them, and their error."""
    if shape.disc_radius is not None:
        return _POINT, shape.disc_radius, 0.0
    parts, error = shape_parts(shape, angle, _DETAIL)
    return parts, 0.0, error


@lru_cache(maxsize=4096)
def penetration_depths(fixed: Pose, mover: Pose, gap: float, step: float) -> Costs:
    """Return how badly the mover breaks a gap, at each offset from the fixed shape.

    The middle of the array is no offset. A value is 0 exactly where the gap is kept, and
    elsewhere the depth and a quarter inch more, in whole 64ths.
    """
    (a, a_radius, a_error), (b, b_radius, b_error) = _mover(*fixed[:2]), _mover(*mover[:2])
    reach = gap + a_radius + b_radius + a_error + b_error
    parts = no_fit_polygons([part + fixed[2] for part in a], [part + mover[2] for part in b])
    extent = np.abs(shapely.get_coordinates(parts)).max(axis=0) + reach
    xs, ys = (np.arange(-cells, cells + 1) * step for cells in (extent // step).astype(int))
    offsets, depth = Grid(step, xs, ys), np.full((len(ys), len(xs)), -1.0)
    for part in parts:
        window, distances = offsets.around(part, reach)
        np.maximum(depth[window], reach - distances, out=depth[window])
    # Rounding hides the last digits, which differ between systems.
    costs: Costs = np.where(depth >= 0, np.floor(64 * depth + 16.01), 0).astype(np.float32)
    return costs


def _distance(convex: BaseGeometry, xs: Points, ys: Points) -> Points:
    """Return each grid point's distance from a convex shape: negative inside it."""
    corners = shapely.get_coordinates(convex)
    if len(corners) < 4:
        distances: Points = np.hypot(xs[None, :] - corners[0, 0], ys[:, None] - corners[0, 1])
        return distances
    x, y = corners[:-1].T[:, :, None, None]
    run, rise = np.diff(corners, axis=0).T[:, :, None, None]
    length = np.hypot(run, rise)
    run, rise = run / length, rise / length
    across, up = xs[None, None, :] - x, ys[None, :, None] - y
    along, aside = across * run + up * rise, across * rise - up * run
    along -= along.clip(0, length)
    distances = np.sqrt((along**2 + aside**2).min(axis=0))
    inside = (aside.min(axis=0) >= 0) | (aside.max(axis=0) <= 0)
    distances[inside] *= -1
    return np.asarray(distances)
