"""Finding the few footprints that lie near another, among many."""

from collections.abc import Sequence

import numpy as np
import shapely

from setupgen.geometry.footprint import Footprint

_FEW = 24  # To try them all is quicker than to build a tree.


class SpatialIndex:
    """A packed R-tree of the footprints' bounds."""

    def __init__(self, grounds: Sequence[Footprint]) -> None:
        self._grounds, self._tree = grounds, None
        if len(grounds) > _FEW:
            self._tree = shapely.STRtree(shapely.box(*np.array([it.bounds for it in grounds]).T))

    def near(self, ground: Footprint, reach: float) -> Sequence[int]:
        """Return, in order, the places of those whose bounds are within reach."""
        (west, south, east, north), out = ground.bounds, max(reach, 0.0) + 1e-6
        if self._tree is None:
            return [place for place, it in enumerate(self._grounds) if ground.may_reach(it, out)]
        found = self._tree.query(shapely.box(west - out, south - out, east + out, north + out))
        places: list[int] = np.sort(found).tolist()
        return places
