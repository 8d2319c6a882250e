"""Shapes as convex parts, and the sums of such parts, which keep the nooks of concave shapes."""

from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.geometry.footprint import Footprint
from setupgen.geometry.shapes import Point, Points, Shape
from setupgen.geometry.unions import without_slits

_MOST_CORNERS = 28
_ROUGHEST = 0.3  # Inches of error.
_NOTCH = 1.0  # The radius of the widest notch that is filled in.


def simplified(geometry: BaseGeometry, error: float) -> tuple[BaseGeometry, float]:
    """Return a shape with few corners, and how far it may stray from the true one.

    The work on a pair of shapes grows with the product of their corners. So the notches of a
    jagged outline are filled in, which the error leaves out: they only make it larger.
    """
    if shapely.get_num_coordinates(geometry) <= _MOST_CORNERS:
        return geometry, 0.0
    if shapely.get_num_coordinates(shapely.simplify(geometry, _ROUGHEST)) > 2 * _MOST_CORNERS:
        geometry = without_slits(geometry, _NOTCH).buffer(_NOTCH, 4).buffer(-_NOTCH, 4) | geometry
    rough = shapely.simplify(geometry, error)
    if not is_convex(rough):
        while shapely.get_num_coordinates(rough) > _MOST_CORNERS and error < _ROUGHEST:
            error *= 1.5
            rough = shapely.simplify(geometry, error)
    return rough, error


def is_convex(geometry: BaseGeometry) -> bool:
    if geometry.geom_type == "Polygon":
        hull = geometry.convex_hull
        return not shapely.get_num_interior_rings(geometry) and geometry.length - hull.length < 1e-9
    return geometry.geom_type == "Point"


def convex_parts(geometry: BaseGeometry) -> list[Points]:
    """Triangulate, then join neighbours while they stay convex (Hertel and Mehlhorn, 1983)."""
    if is_convex(geometry):
        return [shapely.get_coordinates(geometry)]
    triangles = shapely.orient_polygons(shapely.constrained_delaunay_triangles(geometry))
    corners = shapely.get_coordinates(triangles).reshape(-1, 4, 2)[:, :3].tolist()
    rings: dict[tuple[Point, Point], list[Point]] = {}  # By each of their sides.
    for ring in sorted([(x, y) for x, y in triangle] for triangle in corners):
        rings |= dict.fromkeys(zip(ring, ring[1:] + ring[:1], strict=True), ring)
    for a, b in sorted(rings):
        if (a, b) in rings and (b, a) in rings:
            left, right = _from(rings[a, b], b), _from(rings[b, a], a)
            if _turn(left[-2], a, right[1]) >= 0 and _turn(right[-2], b, left[1]) >= 0:
                del rings[a, b], rings[b, a]
                ring = left[:-1] + right[:-1]
                rings |= dict.fromkeys(zip(ring, ring[1:] + ring[:1], strict=True), ring)
    return [np.array(ring) for ring in {id(ring): ring for ring in rings.values()}.values()]


def _from(ring: list[Point], start: Point) -> list[Point]:
    index = ring.index(start)
    return ring[index:] + ring[:index]


def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])


def no_fit_polygons(fixed: list[Points], mover: list[Points]) -> list[BaseGeometry]:
    """Return convex shapes that hold every offset at which the mover meets the fixed shape.

    Together they are the no-fit polygon (Art, 1966), or Minkowski difference. Its distance from
    an offset is the gap at that offset.
    """
    sums = ((a[:, None] - b[None]).reshape(-1, 2) for a in fixed for b in mover)
    return [shapely.LineString(np.vstack([s, s[:1]])).convex_hull for s in sums]


def polygons_of(geometry: BaseGeometry) -> BaseGeometry:
    """Drop the stray lines and points that an overlay leaves."""
    if shapely.get_type_id(geometry) in (3, 6):  # Polygon and MultiPolygon.
        return geometry
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return shapely.MultiPolygon([part for part in parts if part.geom_type == "Polygon"])


@lru_cache(maxsize=1024)
def rough_parts(footprint: Footprint, shrink: float, detail: float) -> tuple[list[Points], float]:
    """Return a few convex parts that stand for a footprint's core, and their error."""
    rough, error = simplified(footprint.shrunk(shrink) if shrink else footprint.core, detail)
    return ([] if rough.is_empty else convex_parts(rough)), error


@lru_cache(maxsize=1024)
def shape_parts(
    shape: Shape, angle: float, detail: float, shrink: float = 0.0
) -> tuple[list[Points], float]:
    return rough_parts(Footprint.of(shape, (0, 0), angle), shrink, detail)


def no_fit_parts(
    target: Footprint, mover: Shape | None, angle: float, depth: float, detail: float
) -> tuple[list[BaseGeometry], float]:
    """Return where a shape, or else a point, overlaps a target's core by a depth, and the error."""
    parts, error = shape_parts(mover, angle, detail) if mover else ([np.zeros((1, 2))], 0.0)
    if depth and target.point and mover:  # A point cannot shrink, so the mover does.
        (parts, error), depth = shape_parts(mover, angle, detail, depth), 0.0
    fixed, fixed_error = rough_parts(target, depth, detail)
    return no_fit_polygons(fixed, parts), fixed_error + error
