"""What a search starts from, and the refusal of a request that plainly cannot be met."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Literal, NamedTuple

from setupgen.base.budget import Budget
from setupgen.base.chance import Chance
from setupgen.base.errors import NoLayoutFound
from setupgen.model.collection import Collection
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.themes import suits, themes_of, with_enough
from setupgen.place.demand import count_range, usual_counts
from setupgen.place.partial_table import PartialTable
from setupgen.place.share_repair import ShareRepair
from setupgen.place.symmetry import centrepieces, why_not_symmetric
from setupgen.rules.judge import all_rules, judge
from setupgen.search.clashes import refuse_by_counting, refuse_odd_counts
from setupgen.search.request import Request
from setupgen.search.starts import starting_layouts, table_to_fill
from setupgen.search.supply import Supply, supply_for, unused
from setupgen.text.messages import Message, say

_MOST_CENTRED, _MOST_ROLLS = 16, 12
_OTHER_DRAWS = 10**40  # Added to a seed, so that the dice do not echo the table's first draws.
_SPARING: tuple[Literal["none", "twins"], ...] = ("none", "twins")


class Ways(NamedTuple):
    """`request` leaves nothing to the scenario. `note` says what was given up to have a way."""

    request: Request
    options: list[tuple[Request, Supply]]
    note: Message | None = None


def ways_in_turn(request: Request) -> Iterator[Ways]:
    """Yield the ways that are not plainly hopeless, or raise `NoLayoutFound` if there are none.

    A scenario's own pieces are repeated, and then its symmetry given up, only if they must be.
    """
    scenario = request.scenarios[0]
    is_own = request.repeatable and isinstance(scenario.collection, Collection)
    is_own = is_own and request.pieces != "all"
    wishes = (scenario.symmetric, False) if request.symmetric is None else (request.symmetric,)
    note = None
    for symmetric in dict.fromkeys(wishes):
        settled = replace(request, symmetric=symmetric)
        for repeats in _SPARING:
            if is_own and (symmetric or repeats != "twins"):
                with suppress(NoLayoutFound):
                    yield Ways(it := replace(settled, repeats=repeats), _options(it), note)
        try:
            options = _options(settled)
        except NoLayoutFound as why:
            if symmetric == wishes[-1]:
                raise
            note = say("the table is not symmetric. {why}", why=why.message)
        else:
            yield Ways(settled, options, note)
            return


def themed_ways(request: Request) -> list[Ways]:
    """Return a way for each theme that can fill a table, or else for one that has to borrow."""
    pieces, kept = request.collection.pieces, request.keep.scenery if request.keep else ()
    if request.is_boxed or (request.pieces == "all" and not request.theme):
        return []
    standing = {(it.name, it.shape) for it in kept}
    themes = themes_of(it for it in pieces if (it.name, it.shape) in standing)[:1]
    if not (themes := [request.theme] if request.theme else themes or themes_of(pieces)):
        return []
    needed = request.pieces or usual_counts(_empty_table(request), "scenery")[0]
    needed = 0 if needed == "all" or request.repeatable else needed

    def ways(theme: str, most: int) -> Iterator[Ways]:
        own = replace(request.collection, pieces=tuple(with_enough(pieces, theme, most)))
        with suppress(NoLayoutFound):
            yield next(ways_in_turn(replace(request, collection=own, theme=theme)))

    rich = (it for it in themes if sum(suits(piece, it) for piece in pieces) >= needed)
    whole = [found for theme in rich for found in ways(theme, 0)]
    return whole or list(islice((it for n in (1, 2) for it in ways(themes[0], n * needed)), 1))


def with_dice_rolled(ways: Ways, seed: int) -> list[tuple[Request, Supply]]:
    """Roll again if the request cannot take a total. What is kept was not rolled for."""
    request, chance = ways.request, Chance(seed + _OTHER_DRAWS)
    kept = {it.group for it in request.keep.items} if request.keep else set()
    rules = [it for it in all_rules(request.scenarios[0]) if it.subject.group not in kept]
    for _ in range(_MOST_ROLLS):
        rolls = {rule.id: total for rule in rules if (total := rule.roll(chance)) is not None}
        if not rolls:
            break
        rolled = replace(request, rolls=rolls)
        tokens = usual_counts(_empty_table(rolled), "tokens")
        if not request.symmetric or any(it % 2 == 0 for it in tokens):
            with suppress(NoLayoutFound):
                return _options(rolled)
    return ways.options


def _empty_table(request: Request) -> PartialTable:
    return table_to_fill(starting_layouts(request, 0, Chance(0)), request.rolls, advice=False)


def _options(request: Request) -> list[tuple[Request, Supply]]:
    """There is one, unless a symmetric table has a choice of pieces for its centre."""
    table = _empty_table(request)
    free = unused(request.collection.pieces, table.layout.scenery) if request.symmetric else ()
    pieces, is_needed = centrepieces(table, free)
    try:
        if is_needed:
            return [_centred(request, table, pieces[0])]
        return [(request, _supply(request, table))]
    except NoLayoutFound:
        if not (found := list(_all_centred(request, table, pieces[:_MOST_CENTRED]))):
            raise
    return [way for flaws, way in found if flaws == min(it for it, _ in found)]


def _all_centred(
    request: Request, table: PartialTable, pieces: Sequence[Item]
) -> Iterator[tuple[int, tuple[Request, Supply]]]:
    """Yield each way with the number of pairs that a half turn would change."""
    for piece in pieces:
        with suppress(NoLayoutFound):
            way = _centred(request, table, piece)
            yield len(way[1].near_twins) + (piece.outline.period == 360), way


def _centred(request: Request, table: PartialTable, piece: Item) -> tuple[Request, Supply]:
    table = table.adding(piece)
    start = request.keep or Layout(table.scenario, objectives=table.layout.objectives)
    request = replace(request, keep=replace(start, scenery=table.layout.scenery))
    return request, _supply(request, table)


def _supply(request: Request, table: PartialTable) -> Supply:
    for layout, rules in table.views:
        if request.symmetric and (why := why_not_symmetric(layout)):
            raise NoLayoutFound(
                say("{name} cannot be made symmetric: {why}.", name=layout.scenario.name, why=why)
            )
        findings = judge(layout, rules, frozenset({"scenery", "tokens"}))
        if errors := [finding for finding in findings if finding.level == "error"]:
            raise NoLayoutFound(
                say(
                    "What stands already breaks the rule {rule}: {message}. Move it "
                    "first; {fix} can do that.",
                    fix=request.names.fix,
                    rule=errors[0].rule,
                    message=errors[0].explanation,
                ),
                errors[0].rule,
            )
    supply = supply_for(request, table)
    if request.symmetric:
        refuse_odd_counts(table)
    if request.repeatable and request.repeats != "any":
        _refuse_unmet_shares(table, supply)
    asked = supply.counts[0] if request.pieces is not None else 0
    refuse_by_counting(table, supply.pieces, asked)
    return supply


def _refuse_unmet_shares(table: PartialTable, supply: Supply) -> None:
    kept, counts = table.layout.scenery, count_range(table, "scenery")
    if any(rule.sets_share for rule in table.rules):
        repair = ShareRepair(table, counts, lambda it: it not in kept, lambda _: 1, Budget())
        pieces = repair.run(kept, supply.pieces)
        for id in table.choice_misses(pieces):
            raise NoLayoutFound(table.rule(id).explain(), id)
