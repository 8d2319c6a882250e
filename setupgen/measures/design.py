"""What a table's designer would look at, as figures."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from setupgen.geometry.convex import polygons_of
from setupgen.geometry.footprint import Disc, Footprint
from setupgen.geometry.sight_lines import MANY_LINES, Blocker, Lines, SightLines, lines_between
from setupgen.measures import stance
from setupgen.measures.sides import sides_of
from setupgen.model.analysis import Design
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.model.support import wet_tokens
from setupgen.rules.sight import blockers_of


def design_of(layout: Layout) -> Design:
    scenario, pieces = layout.scenario, layout.scenery
    sides, least = sides_of(scenario), scenario.blocks_sight
    cover = [it.footprint for it in pieces if it.obstacles]
    tall = [it.footprint for it in pieces if it.blocks_sight(least)]
    return Design(
        *clear_shares(scenario, blockers_of(pieces, least)),
        centre=_furthest([Disc((scenario.width / 2, scenario.depth / 2))], cover),
        objective_cover=_furthest([it.footprint for it in layout.objectives], cover),
        zone_shelter=_furthest([it.zone for it in sides if it.zone], tall),
        slivers=[[a.id, b.id] for a, b, gap in stance.close_pairs(pieces) if stance.is_sliver(gap)],
        at_the_rim=[it.id for it in pieces if stance.depth_in_rim(it, scenario)],
        tilted=[it.id for it in pieces if stance.is_tilted(it)],
        end_on=[it.id for it in pieces if stance.is_end_on(it, sides)],
        sheltering_the_enemy=[it.id for it in pieces if stance.shelters_enemy(it, sides)],
        in_water=[it.id for it in wet_tokens(layout)],
    )


def clear_shares(
    scenario: Scenario, blockers: Sequence[Blocker]
) -> tuple[float | None, float | None]:
    """Return the share of the lines between two zones that are clear, and of the long lines."""
    table = scenario.table
    zones = (polygons_of(it.zone.core & table.core) for it in sides_of(scenario) if it.zone)
    pairs = list(combinations([Footprint(it) for it in zones if it.area], 2))
    between = [lines_between(*it, MANY_LINES // len(pairs)) for it in pairs]
    first, second = (
        round(SightLines(it).clear_share(blockers), 4) if len(it) else None
        for it in (np.vstack([np.empty((0, 4)), *between]), long_lines(table, MANY_LINES))
    )
    return first, second


def long_lines(table: Footprint, tries: int) -> Lines:
    lines = lines_between(table, table, tries)
    return np.asarray(lines[np.hypot(*(lines[:, 2:] - lines[:, :2]).T) > stance.LONG_LINE])


def _furthest(places: Sequence[Footprint], pieces: Sequence[Footprint]) -> float | None:
    """Return how far the worst served of some places is from its nearest piece."""
    gaps = (it.gap(pieces[it.nearest(pieces)]) for it in places if pieces)
    return max((round(it, 2) for it in gaps), default=None)
