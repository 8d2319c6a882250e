"""The point of some ground that is furthest from some outlines, by branch and bound."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.base.budget import checkpoint
from setupgen.geometry.shapes import Point, Points
from setupgen.geometry.unions import union

_PRECISION = 0.001
_MOST_CELLS = 2_000  # Only a long, even corridor has more that are as good as the best.
_QUARTERS = np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)])


def furthest_point(
    ground: BaseGeometry, outlines: Sequence[BaseGeometry], beyond: float = -1.0
) -> tuple[float, Point] | None:
    """Return its distance and its place, or None if no point is `beyond` a distance."""
    tree = shapely.STRtree(shapely.get_parts(union(outlines) if len(outlines) > 40 else outlines))
    low, high = np.reshape(ground.bounds, (2, 2))
    is_box, corners = ground.equals(ground.envelope), shapely.get_coordinates(ground)
    gaps = _gaps(tree, corners)
    best, spot = max(beyond, gaps.max()), corners[gaps.argmax()]
    centres, half = np.array([(low + high) / 2]), (high - low) / 2
    while len(centres) and (reach := math.hypot(*half)) > _PRECISION:
        spots = centres
        if not is_box:  # A cell stands for the nearest point of the ground, if that is in it.
            lines = shapely.shortest_line(ground, shapely.points(centres))
            spots = shapely.get_coordinates(lines)[::2]
            is_on_it = np.hypot(*(spots - centres).T) <= reach
            spots, centres = spots[is_on_it], centres[is_on_it]
        if len(gaps := _gaps(tree, spots)) and gaps.max() > best:
            best, spot = gaps.max(), spots[gaps.argmax()]
        at_most = gaps + reach + np.hypot(*(spots - centres).T)
        hopeful = np.argsort(-gaps, kind="stable")[:_MOST_CELLS]
        hopeful = hopeful[at_most[hopeful] > best + _PRECISION / 2]
        half = half / 2
        centres = (centres[hopeful, None] + _QUARTERS * half).reshape(-1, 2)
    return (float(best), (float(spot[0]), float(spot[1]))) if best > beyond else None


def _gaps(tree: shapely.STRtree, spots: Points) -> Points:
    found = [np.empty(0)]
    for start in range(0, len(spots), 200):
        checkpoint()
        points = shapely.points(spots[start : start + 200])
        found.append(tree.query_nearest(points, return_distance=True, all_matches=False)[1])
    return np.concatenate(found)
