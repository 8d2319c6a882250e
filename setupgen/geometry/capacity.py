"""An upper bound on how many points some ground holds, a distance apart (Oler, 1961)."""

import math

import shapely
from shapely.geometry.base import BaseGeometry


def most_points(ground: BaseGeometry, apart: float) -> float:
    if ground.is_empty:
        return 0
    if apart <= 0:
        return math.inf
    hulls = shapely.convex_hull([ground, *shapely.get_parts(shapely.get_parts(ground))])
    bounds = 2 / math.sqrt(3) * shapely.area(hulls) / apart**2 + shapely.length(hulls) / apart / 2
    whole, *parts = (math.floor(bound + 1 + 1e-9) for bound in bounds.tolist())
    return min(whole, sum(parts))
