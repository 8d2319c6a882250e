"""A layout for every table in every round.

Each table's layouts depend only on its own box, its number and the rounds so far. So a table or a
round that is added at the end changes nothing before it, unless scenery that stays must move.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any

from setupgen.base import maxima
from setupgen.base.budget import Budget
from setupgen.base.chance import Chance
from setupgen.base.errors import NoLayoutFound
from setupgen.base.options import LANGUAGES, Style
from setupgen.check.validation import check
from setupgen.measures.rounding import measure
from setupgen.model.collection import Collection
from setupgen.model.event import Event
from setupgen.model.findings import Report
from setupgen.model.items import Group, Item, unplaced
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.rules.judge import all_rules, judge
from setupgen.search.balance import FairGenerator
from setupgen.search.event.stock import piece_count, shared_out
from setupgen.search.generate import Generated
from setupgen.search.generators import generator_for
from setupgen.search.request import Request, SettingNames
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Message, Multilingual, say

_TRIES = 8
_KEYS = SettingNames(
    "the event's `pieces`", "the event's `scenery`", "the event's `symmetric`", knows_seed=False
)


@dataclass(frozen=True)
class Game:
    """One table in one round. Both count from 1."""

    table: int
    round: int
    layout: Layout
    report: Report
    notes: Sequence[str] = ()


class Schedule:
    """Raises `NoLayoutFound` at once for a shortage, or for a fixed layout that is illegal."""

    def __init__(
        self, event: Event, style: Style, budget: Budget, *, smallest_only: bool = False
    ) -> None:
        self.event, self.style, self.budget = event, style, budget
        self.club = event.scenery.in_language(style.lang).pieces if event.scenery else ()
        self.shares = (
            shared_out(event, self.club, smallest_only=smallest_only) if event.scenery else {}
        )
        groups = [event.rounds] if event.scenery_stays else [(it,) for it in event.rounds]
        for index, table in enumerate(event.tables):
            with self._naming_table(index):
                for scenario in dict.fromkeys(event.rounds) if table.layout else ():
                    assert table.layout
                    if errors := check(_for_scenario(table.layout, scenario), budget).errors:
                        raise NoLayoutFound(
                            f"{table.layout.file} is not legal for {scenario.name}: "
                            f"{errors[0].message}.",
                            errors[0].rule,
                        )
                for scenarios in () if table.layout else dict.fromkeys(groups):
                    generator_for(self._request(index, scenarios))

    def table_name(self, index: int) -> Message:
        name = self.event.tables[index].name
        table = say("Table {n}", n=index + 1)
        return say("{id} ({name})", id=table, name=name) if name else table

    @contextmanager
    def _naming_table(self, index: int) -> Iterator[None]:
        try:
            yield
        except NoLayoutFound as error:
            table = Localizer()(self.table_name(index))
            raise NoLayoutFound(f"{table}: {error}", error.rule) from None

    def _request(self, index: int, scenarios: Sequence[Scenario], **options: Any) -> Request:
        event, own = self.event, self.event.tables[index].scenery
        if index in self.shares:
            own = Collection(tuple(self.shares[index]), file="Its share of the scenery")
        lang = self.style.lang
        usual: dict[str, Any] = {
            "collection": (own or event.usual_scenery[scenarios[0]]).in_language(lang),
            "repeatable": own is None,
            "pieces": piece_count(event, event.rounds if event.scenery_stays else scenarios),
            "symmetric": event.symmetric,
            "balance": event.balance,
            "units": self.style.units,
            "names": _KEYS,
        }
        return Request(tuple(dict.fromkeys(scenarios)), **usual | options)

    def _generate(self, index: int, draw: int, request: Request) -> Generated:
        chance = Chance(self.event.seed * 1_000_000 + index * 1_000 + draw)
        return generator_for(request).generate(chance.below(1_000_000), self.budget)

    def games(self, index: int) -> list[Game]:
        """Return one table's games, round by round."""
        with self._naming_table(index):
            if fixed := self.event.tables[index].layout:
                found = [
                    self._set_for_round(fixed, index, round)
                    for round in range(len(self.event.rounds))
                ]
            else:
                found = self._staying(index) if self.event.scenery_stays else self._moving(index)
        games = []
        for round, (layout, report, notes) in enumerate(found, 1):
            title = say("{table}, round {n}", table=say("Table {n}", n=index + 1), n=round)
            if own := self.event.tables[index].name:  # Last, where a long one can be cut short.
                title = say("{id} ({name})", id=title, name=own)
            name = Multilingual.of({lang: Localizer(lang)(title) for lang in LANGUAGES})
            layout = replace(layout, name=name, seed=None, file=None, lines={})
            games.append(Game(index + 1, round, layout, report, notes))
        return games

    def _set_for_round(
        self, standing: Layout, index: int, round: int
    ) -> tuple[Layout, Report, Sequence[str]]:
        """Give standing scenery the objectives and the tokens of a round."""
        scenario = self.event.rounds[round]
        keep = _for_scenario(standing, scenario)
        if keep.tokens:
            return keep, check(keep, self.budget), ()
        options: dict[str, Any] = {"keep": keep, "pieces": len(keep.scenery)}
        if self.event.tables[index].layout:
            options |= {"symmetric": False, "collection": Collection(()), "repeatable": False}
        request, scenery = self._request(index, [scenario], **options), replace(standing, tokens=())
        for draw in _attempt_numbers(round):
            made = self._generate(index, draw, request)
            if not self._pieces_with_varying_marks([scenery, made.layout]):
                return made.layout, made.report, made.notes
        note = f"in round {round + 1}, some pieces have slightly different numbers; check them"
        return made.layout, made.report, [*made.notes, note]

    def _pieces_with_varying_marks(self, layouts: Sequence[Layout]) -> set[str]:
        """Return the pieces whose numbers would differ between the sheets of one arrangement.

        Scenery is built once, from the first sheet, so that sheet must suit every round.
        """
        marks = {
            (it.item.id, it.marks)
            for layout in layouts
            for it in measure(
                layout, Report(()), self.style.units or layout.scenario.units, self.budget
            )
            if it.item.group == "scenery"
        }
        units = {self.style.units or layout.scenario.units for layout in layouts}
        counts = Counter(id for id, _ in marks if len(units) == 1)
        return {id for id, count in counts.items() if count > 1}

    def _moving(self, index: int) -> list[tuple[Layout, Report, Sequence[str]]]:
        """Arrange a table afresh for each round, from the pieces that it has used if they do."""
        found: list[tuple[Layout, Report, Sequence[str]]] = []
        used: dict[object, Collection] = {}
        for round, scenario in enumerate(self.event.rounds):
            request, made = self._request(index, [scenario]), None
            if box := used.get(key := (request.collection, request.pieces)):
                with suppress(NoLayoutFound):
                    made = self._generate(
                        index, round, replace(request, collection=box, repeatable=False)
                    )
            made = made or self._generate(index, round, request)
            used.setdefault(key, Collection(tuple(map(unplaced, made.layout.scenery))))
            found.append((made.layout, made.report, made.notes))
        return found

    def _staying(self, index: int) -> list[tuple[Layout, Report, Sequence[str]]]:
        """Arrange a table for the first round, then move only what each later one requires."""
        rounds, made = self.event.rounds, None
        for round, scenario in enumerate(rounds):
            varying: set[str] = set()
            for draw in () if scenario in rounds[:round] else _attempt_numbers(round):
                request = self._request(index, rounds[: round + 1])
                made = self._adapted(made, index, draw, request, varying)
                if not (
                    varying := self._pieces_with_varying_marks(
                        [view for view, _ in made.problem.views]
                    )
                ):
                    break
        assert made
        scenery = replace(made.layout, tokens=())
        found = [self._set_for_round(scenery, index, round) for round in range(len(rounds))]
        return [(layout, report, [*made.concessions, *notes]) for layout, report, notes in found]

    def _adapted(
        self, before: Generated | None, index: int, draw: int, request: Request, lifted: set[str]
    ) -> Generated:
        """Lift more and more pieces, the last placed first, until the table suits every round."""
        if before is None:
            return self._generate(index, draw, request)
        scenery = before.layout.scenery
        boxed = replace(
            request, collection=Collection(tuple(map(unplaced, scenery))), repeatable=False
        )
        kept = _pieces_that_may_stay(
            _for_scenario(before.layout, request.scenarios[-1]), lifted, request.symmetric
        )
        for count in dict.fromkeys((len(kept), max(0, len(kept) - 2), 0)):
            keep = replace(before.layout, scenery=_in_first_turns(kept[:count], scenery), tokens=())
            with suppress(NoLayoutFound):
                made = self._generate(index, draw, replace(boxed, keep=keep, balance=False))
                if len(made.notes) <= len(before.notes) or not count:
                    return (
                        FairGenerator(request).improved(made, made.layout.seed or 0, self.budget)
                        if request.balance
                        else made
                    )
        return self._generate(index, draw, request)


def _attempt_numbers(round: int) -> range:
    """Return the numbers of a round's tries, which no other round uses."""
    return range(round, _TRIES * maxima.ROUNDS, maxima.ROUNDS)


def _for_scenario(layout: Layout, scenario: Scenario) -> Layout:
    """Return a layout as it stands for a round. Its tokens belong to its own scenario only."""
    if scenario == layout.scenario:
        return layout
    return replace(layout, scenario=scenario, objectives=scenario.objectives, tokens=())


def _pieces_that_may_stay(layout: Layout, lifted: set[str], symmetric: bool) -> list[Item]:
    """Return the pieces that may stay. Of two that clash, the earlier one does."""
    scenery, rules = list(layout.scenery), all_rules(layout.scenario, advice=False)
    pending: frozenset[Group] = frozenset(("scenery", "tokens"))
    while True:
        findings = judge(replace(layout, scenery=tuple(scenery), tosses={}), rules, pending)
        blamed = lifted | {id for it in findings if it.level == "error" for id in it.items}
        last = max((n for n, piece in enumerate(scenery) if piece.id in blamed), default=None)
        if last is None:
            return scenery
        first = last - last % 2 * symmetric
        del scenery[first : first + 1 + symmetric]


def _in_first_turns(kept: Sequence[Item], before: Sequence[Item]) -> tuple[Item, ...]:
    """Give kept pieces the first turns, so that the others can follow in order."""
    return tuple(
        replace(it, id=turn.id, owner=turn.owner) for it, turn in zip(kept, before, strict=False)
    )
