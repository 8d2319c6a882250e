"""How far from all scenery a model can be: the largest empty circle, by branch and bound."""

import math

import numpy as np
import shapely

from setupgen.model.layout import Layout

BORDER = 3.0  # Ground that is closer to an edge does not count.
_PRECISION = 0.002
_MOST_CELLS = 2_000  # Only a long, even corridor has more that are as good as the best.


def bare(layout: Layout) -> float | None:
    """Return None for a table with no scenery, or no ground inside its border."""
    size = np.array([layout.scenario.width, layout.scenario.depth]) - 2 * BORDER
    if not layout.scenery or size.min() < 0:
        return None
    scenery = shapely.union_all([piece.footprint.outline for piece in layout.scenery])
    corners = np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)])
    centres, half, best = np.array([BORDER + size / 2]), size / 2, 0.0
    while len(centres) and (reach := math.hypot(*half)) > _PRECISION:
        gaps = np.asarray(shapely.distance(scenery, shapely.points(centres)))
        best = max(best, gaps.max())
        hopeful = [it for it in np.argsort(-gaps)[:_MOST_CELLS] if gaps[it] + reach > best]
        half = half / 2
        centres = (centres[hopeful, None] + corners * half).reshape(-1, 2)
    return round(float(best), 2)
