"""Tables that are the same after a half turn, with the owners swapped."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

import shapely

from setupgen.geometry.footprint import Disc, Footprint
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.place.demand import with_free_ids
from setupgen.place.partial_table import PartialTable
from setupgen.place.twins import unlikeness
from setupgen.rules.limits import Limit
from setupgen.text.messages import Message, say

_SAME = 0.01  # Inches, or square inches.


def placed_together(to_place: Sequence[Item], symmetric: bool) -> list[Sequence[Item]]:
    """Split items into what is placed together: one item, or an item and its twin.

    Of an odd number on a symmetric table, the first stands alone at the centre.
    """
    step = 2 if symmetric else 1
    starts = range(-(len(to_place) % step), len(to_place), step)
    return [to_place[max(0, start) : start + step] for start in starts]


def opposite(item: Item, twin: Item, scenario: Scenario) -> Item:
    """Return the twin, placed across the table's centre from the item."""
    at = round(scenario.width - item.at[0], 6), round(scenario.depth - item.at[1], 6)
    angle = round((item.angle + 180) % 360, 6) if twin.outline.angle_matters else 0.0
    return twin.placed(at, angle)


@lru_cache(maxsize=1024)
def half_turned(footprint: Footprint, width: float, depth: float) -> Footprint:
    if footprint.point:
        return Disc((width - footprint.point[0], depth - footprint.point[1]), footprint.radius)
    return Footprint(shapely.transform(footprint.core, lambda points: (width, depth) - points))


def twin_limits(
    table: PartialTable, item: Item, twin: Item, its: Iterable[Limit]
) -> Iterator[Limit]:
    """Yield the twin's limits as they bear on the item, and those that keep the two apart."""
    width, depth = table.scenario.width, table.scenario.depth
    own = None if twin.outline == item.outline else twin.outline
    for limit in its:
        targets = tuple(half_turned(it, width, depth) for it in limit.targets)
        yield limit._replace(targets=targets, part=limit.part or (None if limit.by_centre else own))
    centre, reach = Disc((width / 2, depth / 2)), max(0, table.safe_spacing(item, twin)) / 2
    for part in dict.fromkeys((None, own)):
        yield Limit(None, (centre,), reach, near=False, binding=False, part=part)


def unlike_twins(layout: Layout) -> Iterator[tuple[Item, Item]]:
    """Yield the pieces that face one that is only alike. One at the centre faces itself."""
    scenario = layout.scenario
    by_spot = {(round(it.at[0], 2), round(it.at[1], 2)): it for it in layout.scenery}
    for a in layout.scenery:
        b = by_spot.get((round(scenario.width - a.at[0], 2), round(scenario.depth - a.at[1], 2)))
        if not b or a.id > b.id or _matches(a.footprint, b.footprint, scenario):
            continue
        if a is b or unlikeness(a, b, scenario.blocks_sight) < math.inf:
            yield a, b


def _matches(a: Footprint, b: Footprint, scenario: Scenario) -> bool:
    turned = half_turned(a, scenario.width, scenario.depth).outline
    return bool(turned.symmetric_difference(b.outline).area < _SAME)


def why_not_symmetric(layout: Layout) -> Message | None:
    """Say what a half turn would change in a layout, before anything is added to it."""
    scenario = layout.scenario
    matches = partial(_matches, scenario=scenario)
    alike = {it.id for pair in unlike_twins(layout) for it in pair}
    if len(scenario.players) != 2:
        return say("it has {n} players, and a half turn swaps two", n=len(scenario.players))
    for item in layout.items:
        others = layout.group(item.group)
        if item.id not in alike and not any(matches(item.footprint, it.footprint) for it in others):
            return say("{id} has no twin across the centre of the table", id=item.id)
    for region in scenario.regions:
        if len(region.parts) == 2 and not matches(*region.parts.values()):
            return say(
                'a half turn does not swap the players\' parts of the region "{name}"',
                name=region.name,
            )
    return None


def centrepieces(table: PartialTable, supply: Sequence[Item]) -> tuple[list[Item], bool]:
    """Return the pieces that may stand at the centre, and whether an objective there needs one.

    Those that a half turn leaves the same come first, then those with no twin, then the largest.
    """
    centre = table.scenario.width / 2, table.scenario.depth / 2
    stacked = {it.rule for it in table.supports if it.stacked}
    quotas = [
        quota
        for quota in table.quotas("scenery")
        if quota.rule in stacked and quota.place and quota.place.footprint.reaches(Disc(centre), 0)
        if not any(map(quota.counts, table.layout.scenery))
    ]
    counts, found = Counter(piece for piece in supply if not piece.joins), []
    for piece in sorted(
        counts, key=lambda it: (it.outline.period == 360, not counts[it] % 2, -it.outline.area)
    ):
        placed = with_free_ids(table, [replace(piece, at=centre)])[0]
        is_wanted = all(quota.counts(placed) for quota in quotas)
        if is_wanted and all(limit.holds(placed) for limit in table.binding_limits(placed)):
            found.append(placed)
    return found, bool(quotas and found)
