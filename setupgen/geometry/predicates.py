"""Containment and intersection tests that any thread may ask of a shared geometry.

GEOS builds a prepared geometry's index on first use, without the interpreter's lock and without
one of its own. Footprints and cached areas are shared between threads, so these tests take turns.
"""

from collections.abc import Sequence
from threading import Lock
from typing import Any, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

Coordinates: TypeAlias = float | Sequence[float] | NDArray[np.floating[Any]]

_PREPARED = Lock()


def holds_points(ground: BaseGeometry, xs: Coordinates, ys: Coordinates) -> NDArray[np.bool_]:
    """Which points lie on some ground, its border included?"""
    with _PREPARED:
        return np.asarray(shapely.intersects_xy(ground, xs, ys))


def meets(ground: BaseGeometry, other: BaseGeometry) -> bool:
    with _PREPARED:
        shapely.prepare(ground)
        return bool(shapely.intersects(ground, other))


def holds_lines(ground: BaseGeometry, ends: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Which straight lines, given by their two ends, lie wholly on some ground?"""
    lines = shapely.linestrings(ends)
    with _PREPARED:
        shapely.prepare(ground)
        return np.asarray(shapely.covers(ground, lines))


def any_meet(grounds: NDArray[np.object_]) -> bool:
    with _PREPARED:
        return len(shapely.STRtree(grounds).query(grounds, "intersects")[0]) > len(grounds)
