"""How much of a region lies under some footprints."""

import math
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.base.budget import checkpoint
from setupgen.geometry.footprint import Footprint
from setupgen.geometry.predicates import any_meet
from setupgen.geometry.unions import union

_MOST_PAIRED = 100


@lru_cache(maxsize=64)
def covered_area(grounds: tuple[Footprint, ...], region: Footprint) -> float:
    """Ground that two share counts once. If none do, a move costs only the one that has moved."""
    return math.fsum(area_within(it, region) for it in _apart(grounds))


@lru_cache(maxsize=2048)
def area_within(ground: Footprint, region: Footprint) -> float:
    checkpoint()
    return float((ground.outline & region.core).area) if ground.may_reach(region, 0) else 0.0


@lru_cache(maxsize=2)
def _apart(grounds: tuple[Footprint, ...]) -> tuple[Footprint, ...]:
    outlines: list[BaseGeometry] = [it.outline for it in grounds]
    if len(outlines) > _MOST_PAIRED or any_meet(np.array(outlines, object)):
        return tuple(map(Footprint, shapely.get_parts(union(outlines))))
    return grounds
