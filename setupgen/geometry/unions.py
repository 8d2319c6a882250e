"""Joining many shapes, or smoothing a detailed one, in steps short enough to be cancelled."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.base.budget import checkpoint

_FEW = 24
_DETAILED = 500  # Corners.


def union(shapes: Sequence[BaseGeometry]) -> BaseGeometry:
    """Shapes whose boxes do not meet need no joining, and on a legal table few meet."""
    if len(shapes) <= _FEW:
        return shapely.union_all(shapes)
    found = np.array([it for it in shapes if not it.is_empty], object)
    joined = [_joined(found[cluster]) for cluster in _clusters(found)]
    return shapely.MultiPolygon(list(shapely.get_parts(joined)))


def _clusters(shapes: np.ndarray) -> list[np.ndarray]:
    tree, left, clusters = shapely.STRtree(shapes), np.ones(len(shapes), bool), []
    for first in range(len(shapes)):
        members = [first] if left[first] else []
        left[first] = False
        for member in members:  # The list grows meanwhile.
            checkpoint()
            near = np.sort(tree.query(shapes[member]))
            members += near[left[near]].tolist()
            left[near] = False
        clusters += [np.array(members)] if members else []
    return clusters


def _joined(shapes: np.ndarray) -> BaseGeometry:
    checkpoint()
    if len(shapes) <= 8:
        return shapes[0] if len(shapes) == 1 else shapely.union_all(shapes)
    middles = shapely.bounds(shapes).reshape(-1, 2, 2).mean(axis=1)
    order = np.argsort(middles[:, np.ptp(middles, axis=0).argmax()], kind="stable")
    first, second = (_joined(shapes[half]) for half in np.array_split(order, 2))
    return first | second


def without_slits(outline: BaseGeometry, widest: float) -> BaseGeometry:
    """Fill the finest notches of a detailed outline, up to some width.

    To grow it at one go, GEOS would cross every tooth's offset with hundreds of its neighbours'.
    """
    radius = 0.02
    while shapely.get_num_coordinates(outline) > _DETAILED and 2 * radius <= widest:
        checkpoint()
        outline, radius = outline.buffer(radius, 2).buffer(-radius, 2).simplify(0.002), radius * 3
    return outline
