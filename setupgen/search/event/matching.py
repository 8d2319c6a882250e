"""What an event's tables should have in common, and what keeps them from differing."""

import statistics
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from setupgen.base.errors import NoLayoutFound
from setupgen.measures.fairness import Fairness
from setupgen.measures.likeness import (
    COVER_SPREAD,
    SIGHT_SPREAD,
    Peers,
    cover_of,
    openness,
    pattern_of,
)
from setupgen.model.event import Event
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.place.areas import allowed
from setupgen.place.partial_table import PartialTable
from setupgen.search.event.differences import rounds_named
from setupgen.search.event.plans import TablePlan
from setupgen.search.event.table_generator import TableGenerator
from setupgen.text.messages import Message, joined, say

_SAMPLES, _TRIAL = 5, 99  # How many tables are dealt on trial, and the number of that deal.
_CRAMPED = 0.6  # Of the room that the easiest round has.
_CRAMPING = 0.9  # A rule that leaves less of the room than this shapes the table.


def usual_figures(plans: Sequence[TablePlan], generator: TableGenerator) -> dict[int, Peers]:
    """Return, by round, the ranges for new games, from a trial deal that every run repeats."""
    event, found, by_rules = generator.event, {}, dict[object, Peers]()
    for round in sorted({n for it in plans if not it.lead for n in it.rounds_to_deal(event)}):
        rounds = event.rounds[event.played :] if event.scenery_stays else (event.scenario(round),)
        if rounds not in by_rules:
            by_rules[rounds] = _middle(event, [*_trials(plans, generator, rounds, round)])
        found[round] = by_rules[rounds]
    return found


def _trials(
    plans: Sequence[TablePlan], generator: TableGenerator, rounds: Sequence[Scenario], round: int
) -> Iterator[Layout]:
    for plan in [it for it in plans if not it.lead][:_SAMPLES]:
        trial = replace(
            generator, number=plan.record.number, theme=plan.theme, deal=0, retry=_TRIAL, effort=0.2
        )
        request = trial.request(rounds, plan.box, tokens=False, balance=False, sight=None)
        with suppress(NoLayoutFound):
            yield trial.generate(request, round).layout


def _middle(event: Event, tables: Sequence[Layout]) -> Peers:
    if not tables:
        return Peers()
    sights = [it for table in tables if (it := openness(Fairness(table))) is not None]
    cover, sight = statistics.median(map(cover_of, tables)), event.options.get("sight")
    if sights and not sight:
        middle = statistics.median(sights)
        sight = middle - 0.7 * SIGHT_SPREAD, middle + 0.7 * SIGHT_SPREAD
    patterns = [pattern_of(it) for it in tables]  # Together, they are the usual one.
    covers = cover * (1 - 0.7 * COVER_SPREAD), cover * (1 + 0.7 * COVER_SPREAD)
    return Peers(patterns, sight, covers)


def cramping_rules(event: Event, piece: Item) -> Message | None:
    """If the rounds together leave a piece far less room than one does, name the rules why."""
    rounds = event.round_numbers[event.played :]
    table = PartialTable.empty(*event.rounds[event.played :])
    limits = [
        (round, limit)
        for round, view in zip(rounds, table.views, strict=True)
        for limit in PartialTable((view,)).limits(piece)
        if limit.rule and limit.rule != "on-table"
    ]
    ground = table.scenario.table.core
    room = allowed(ground, [it for _, it in limits], piece).area
    alone = (allowed(ground, [it for n, it in limits if n == round], piece) for round in rounds)
    if room > _CRAMPED * max(it.area for it in alone):
        return None
    named: list[Message] = []
    for id in dict.fromkeys(str(it.rule) for _, it in limits):
        without = allowed(ground, [it for _, it in limits if it.rule != id], piece).area
        if room < _CRAMPING * without:
            its = rounds_named(list(dict.fromkeys(n for n, it in limits if it.rule == id)))
            named.append(
                say("{rule} ({id}, {rounds})", rule=table.rule(id).explain(), id=id, rounds=its)
            )
    return joined(named, "; ") if named else None
