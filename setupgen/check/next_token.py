"""Where the next token may go and still leave room for all the others.

In a whole placement, each token may move anywhere that the others leave it. The room is the union
of those regions over many placements, so all of it is certain, though a sliver may be missed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.base.budget import Budget
from setupgen.base.chance import Chance
from setupgen.check.fit import TokenScatter
from setupgen.check.token_plans import is_next, legal_room
from setupgen.geometry.convex import polygons_of
from setupgen.geometry.footprint import Footprint
from setupgen.geometry.shapes import Point
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.place.areas import allowed
from setupgen.place.demand import fewest_items, tokens_to_place, with_free_ids
from setupgen.place.partial_table import PartialTable
from setupgen.place.scatter import Clearances
from setupgen.rules.judge import obeys

_WORK = 40_000  # For further placements.
_SPARE = 0.05  # Inches on each gap, so that the fit never turns on a hair.
_SLIVER = 0.02  # Square inches.
_MISS = 0.75  # Inches round a spot that left no room, where no other is tried.
_MOST_MOVED = 16  # Of the tokens of one placement.


def next_room(
    layout: Layout, witness: Sequence[Item], budget: Budget
) -> tuple[Footprint, str | None]:
    """`witness` is one whole placement. Also return whose turn it is, if that is known."""
    untried, due = legal_room(layout, budget)
    table, end = PartialTable.of(layout), budget.spent + _WORK
    regions, scatter = list[BaseGeometry](), TokenScatter(Chance(0), budget, tries=2)
    whole: PartialTable | None = table.with_group("tokens", witness)
    while True:
        new = list(_room_in(whole, table, due, budget)) if whole else []
        regions += new
        untried = polygons_of(untried.difference(shapely.union_all(new))) if new else untried
        largest = max(shapely.get_parts(untried), key=lambda it: round(it.area, 6), default=None)
        if largest is None or largest.area < _SLIVER or budget.spent > end:
            return Footprint(polygons_of(shapely.union_all(regions))), due
        spot = shapely.get_coordinates(shapely.maximum_inscribed_circle(largest, 0.05))[0].tolist()
        untried = polygons_of(untried.difference(shapely.Point(spot).buffer(_MISS, 3)))
        whole = _completed(table, witness[len(layout.tokens) :], due, (spot[0], spot[1]), scatter)
        budget.spend(50)


def _completed(
    table: PartialTable, rest: Sequence[Item], due: str | None, at: Point, scatter: TokenScatter
) -> PartialTable | None:
    like = next((it for it in rest if is_next(it, table, due)), None)
    started = table.adding(*with_free_ids(table, [replace(like, at=at)])) if like else table
    to_place = tokens_to_place(started, fewest_items(started.quotas("tokens")))
    return scatter.anyhow(started, to_place, Clearances(0.0, (0.2, 0.0)))


def _room_in(
    whole: PartialTable, before: PartialTable, due: str | None, budget: Budget
) -> Iterator[BaseGeometry]:
    to_come = whole.layout.tokens[len(before.layout.tokens) :]
    theirs = [it for it in to_come if is_next(it, before, due)]
    for token in theirs[:_MOST_MOVED]:
        rest = whole.without({token.id})
        limits = [it.with_spare(_SPARE * it.is_gap) for it in rest.binding_limits(token)]
        for quota in rest.quotas("tokens"):
            count = quota.total(rest.layout.tokens)
            limits += filter(None, [quota.forced_limit(token, count, still_to_come=0)])
        budget.spend(10 * sum(len(it.targets) for it in limits))
        if _needs_nothing_of(token, rest):
            yield allowed(whole.scenario.table.core, limits, token)


def _needs_nothing_of(token: Item, rest: PartialTable) -> bool:
    """A token that something else must stand by is not free to move."""
    rules = (it for it in rest.rules if it.support and it.support.other.matches(token))
    return obeys(rest.layout, rules)
