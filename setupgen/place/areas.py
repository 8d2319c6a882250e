"""Limits as areas: where an item's centre may go.

Curves become polygons, so an area errs on a chosen side. Every point of an inner area is legal,
and an outer area holds every legal point, which is what a proof needs.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, TypeAlias

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.base.budget import checkpoint
from setupgen.base.options import TOLERANCE
from setupgen.geometry.convex import (
    convex_parts,
    is_convex,
    no_fit_parts,
    no_fit_polygons,
    polygons_of,
)
from setupgen.geometry.footprint import Footprint
from setupgen.geometry.shapes import Shape
from setupgen.geometry.unions import union
from setupgen.model.items import Item
from setupgen.rules.limits import Limit

Side: TypeAlias = Literal["inner", "outer"]

_ARC_STEPS = 32  # In a quarter turn.
_MOST_CUT = 100  # An outline with more corners is too dear to cut into convex parts.
_ARC_ERROR = 0.0007  # As a share of the radius: twice what those steps lose.


def allowed(
    area: BaseGeometry, limits: Iterable[Limit], item: Item, side: Side = "inner"
) -> BaseGeometry:
    """Return the part of an area where the item, at its angle, meets all the limits."""
    # What attracts comes first, as most of the other targets are then too far to matter.
    for limit in sorted(limits, key=lambda it: (not it.near, len(it.targets))):
        if area.is_empty:
            break
        around = limit.around(area.bounds, item)
        if not around.targets and not limit.near:
            continue
        zone = _zone(around, limit.shape_of(item), item.angle, side)
        area = polygons_of(area.intersection(zone) if limit.near else area.difference(zone))
    return area


@lru_cache(maxsize=128)
def _zone(limit: Limit, shape: Shape, angle: float, side: Side) -> BaseGeometry:
    """One token after another asks about the same scenery."""
    zones = [_zone_of(limit, target, shape, angle, side) for target in limit.targets]
    return zones[0] if len(zones) == 1 else union(zones)


def _zone_of(
    limit: Limit, target: Footprint, shape: Shape, angle: float, side: Side
) -> BaseGeometry:
    """Return the centres from which a shape comes within a limit's reach of one target."""
    checkpoint()
    grow = 1 if limit.near == (side == "outer") else -1
    reach = limit.reach + target.radius
    is_disc = limit.by_centre or not shape.angle_matters or side == "outer"
    if is_disc and not limit.by_centre:
        # A proof must allow for any angle, so it takes the disc that is kindest to the item.
        reach += shape.outer_radius if limit.near else shape.inner_radius
    error = TOLERANCE if side == "inner" else TOLERANCE / 3
    reach += grow * error + (_ARC_ERROR * abs(reach) if grow * reach > 0 else 0) * grow
    if is_disc:
        return _around(target, reach, grow)
    return _around_shape(target, shape, angle, reach, grow, 0.004 if limit.contact else 0.02)


@lru_cache(maxsize=1024)
def _around(target: Footprint, reach: float, grow: int) -> BaseGeometry:
    if reach <= 0:
        return target.shrunk(-reach) if reach < -1e-9 else target.core
    if reach < 0.1 or is_convex(target.core):
        return shapely.buffer(target.core, reach, quad_segs=_ARC_STEPS)
    # GEOS smooths a concave outline by a hundredth of the distance before it buffers it.
    if shapely.get_num_coordinates(target.core) > _MOST_CUT:
        return shapely.buffer(target.core, reach * (1 + grow * 0.011), quad_segs=_ARC_STEPS)
    parts = no_fit_polygons(convex_parts(target.core), [np.zeros((1, 2))])
    return shapely.union_all(shapely.buffer(parts, reach, quad_segs=_ARC_STEPS))


@lru_cache(maxsize=1024)
def _around_shape(
    target: Footprint, shape: Shape, angle: float, reach: float, grow: int, detail: float
) -> BaseGeometry:
    parts, error = no_fit_parts(target, shape, angle, max(0.0, -reach), detail)
    meeting = shapely.union_all(parts)
    reach = max(0.0, reach) + grow * error
    return shapely.buffer(meeting, reach, quad_segs=_ARC_STEPS) if reach else meeting
