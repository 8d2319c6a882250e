"""A random legal layout, found by trying easy, good-looking ways first and harder ones after."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile

from setupgen.base.budget import Budget, OutOfWork
from setupgen.base.chance import Chance
from setupgen.base.errors import NoLayoutFound
from setupgen.check.fit import TokenScatter
from setupgen.measures.sides import sides_of
from setupgen.model.items import unplaced
from setupgen.model.themes import shortage_note, themes_on
from setupgen.model.themes import suits as suits_theme
from setupgen.place.demand import tokens_to_place, usual_counts
from setupgen.place.joined_sections import with_corners
from setupgen.place.partial_table import PartialTable
from setupgen.place.scatter import MANY_TOKENS, Clearances, NoSpotFound
from setupgen.place.spots import SpotFinder
from setupgen.rules.limits import Limit
from setupgen.rules.rule import Rule
from setupgen.rules.spelling import refuse_misspelt_words
from setupgen.search.aims.good_angles import suits
from setupgen.search.arrangement import Arrangement
from setupgen.search.failure import ClosestAttempts
from setupgen.search.finishing import Finisher
from setupgen.search.looks import awkward_tokens, polished
from setupgen.search.piece_choice import PieceChoice
from setupgen.search.preparing import Ways, themed_ways, ways_in_turn, with_dice_rolled
from setupgen.search.request import Request
from setupgen.search.result import GeneratedTable, has_round_marks
from setupgen.search.starts import (
    starting_layouts,
    table_to_fill,
    without_hopeless_advice,
)
from setupgen.search.strategies import (
    ALL_WORK,
    LEAST_WORK,
    MARGIN,
    STRATEGIES,
    Strategy,
    angles_by,
)
from setupgen.search.supply import Supply
from setupgen.text.messages import say

_MOST_FLAWED = 10  # How many arrangements may be passed over for their looks.
_MOST_POLISHING = 22_000  # Work on the looks is extra, up to this. Then it is hurried.
_OVERALL, _MOST_OVERALL = 10_000, 120_000  # So is work on the overall rules: for a try, and in all.
_MOST_AWKWARD = 5  # How many tables may be passed over for a token that is badly placed.
_MOST_THEMES = 4  # How many may be tried, for a balance or a sight.
_MOST_UNROUNDED = 8  # How many tables may be passed over for lack of round numbers.


class Generator:
    """Makes layouts for one request. Raises `NoLayoutFound` at once if it plainly cannot be met."""

    def __init__(self, request: Request) -> None:
        if request.balance or request.sight:
            from setupgen.search.balancing import refuse_unmeasured  # Most tables never need it.

            refuse_unmeasured(request.scenarios[0], for_sight=bool(request.sight))
        for scenario in request.scenarios:
            refuse_misspelt_words(scenario, request.collection.pieces, request.collection.file)
            if request.keep:
                refuse_misspelt_words(scenario, request.keep.items, request.keep.file)
        self.request, self.choices = request, themed_ways(request) or [next(ways_in_turn(request))]

    def generate(self, seed: int, budget: Budget) -> GeneratedTable:
        """Return a layout that has passed the validator, or raise `NoLayoutFound`."""
        turn = seed % len(self.choices)
        ways, *others = (self.choices[turn:] + self.choices[:turn])[:_MOST_THEMES]
        table = self._in_theme(ways, seed, budget)
        for ways in others if table.misses else ():
            with suppress(NoLayoutFound):
                if not (other := self._in_theme(ways, seed, budget)).misses:
                    return other
        return table

    def _in_theme(self, ways: Ways, seed: int, budget: Budget) -> GeneratedTable:
        options = with_dice_rolled(ways, seed)
        try:
            table = self._generated(ways._replace(options=options), seed, budget)
        except NoLayoutFound:
            last_resort = [*ways_in_turn(self.request)][-1]
            if last_resort.request == ways.request and options is ways.options:
                raise
            table = self._generated(last_resort, seed, budget)
        if theme := ways.request.theme:
            pieces = table.layout.scenery
            if borrowed := [it for it in pieces if not suits_theme(it, theme)]:
                note = shortage_note(theme, len(borrowed), themes_on(borrowed))
                return replace(table, concessions=[*table.concessions, note])
        return table

    def _generated(self, ways: Ways, seed: int, budget: Budget) -> GeneratedTable:
        request, supply = Chance(seed).pick(ways.options)

        def legal(seed: int) -> GeneratedTable:
            table = _Search(request, supply, seed, budget.begin("scenery")).run()
            return replace(table, concessions=[*filter(None, [ways.note]), *table.concessions])

        with budget.in_force():
            table = legal(seed)
            if not request.balance and not request.sight:
                return table
            from setupgen.search.balancing import Balancing

            return Balancing(request, supply.owned, seed, budget).best(table, legal)


class _Search:
    def __init__(self, request: Request, supply: Supply, seed: int, budget: Budget) -> None:
        self.budget = budget
        self.request, self.supply, self.seed = request, supply, seed
        self.chance = Chance(seed)
        self.starts = starting_layouts(request, seed, self.chance)
        self.closest, self.tokens = ClosestAttempts(), TokenScatter(self.chance, budget)
        self.polishing, self.overall = 0.0, 0.0
        self.spent_before = budget.spent
        self.choice = PieceChoice(request, supply, self.closest, self.chance, budget)
        # Larger tables need more than their share, as each step meets more neighbours.
        self.scale = request.effort * max(1, supply.counts[0] / 25) ** 1.5
        self.units = request.units or request.scenarios[0].units
        self.finisher = Finisher(
            request, supply, self.starts, self.tokens, self.closest, self.chance, budget, self.scale
        )

    def run(self) -> GeneratedTable:
        has_advice = any(rule.level == "advice" for it in self.starts for rule in it.scenario.rules)
        has_choice = self.supply.counts[-1] > len(self.starts[0].scenery)
        strategies = [
            it
            for it in STRATEGIES
            if (self.units != "in" or not it.metric) and (has_choice or not it.wild)
        ]
        unrounded: list[GeneratedTable] = []
        awkward: list[GeneratedTable] = []
        for advice in (True, False) if has_advice else (False,):
            table = table_to_fill(self.starts, self.request.rolls, advice=advice)
            table = without_hopeless_advice(table, self.supply.pieces)
            for strategy in [it for it in strategies if it.margin] if advice else strategies:
                if awkward and not strategy.is_roomy:
                    return min(awkward, key=lambda it: it.flaws)
                for generated in self._attempts(table, strategy):
                    is_safe = _rounding_is_safe(generated, strategy)
                    is_fussy = strategy.is_roomy and len(generated.layout.tokens) <= MANY_TOKENS
                    if not is_safe and not has_round_marks(generated, self.units, self.budget):
                        unrounded.append(generated)
                        is_last = strategy.work is None and self.units != "in"
                        if is_last or len(unrounded) == _MOST_UNROUNDED:
                            return awkward[0] if awkward else self._roundest(unrounded)
                    elif is_fussy and awkward_tokens(generated.layout):
                        awkward.append(generated)
                        if len(awkward) == _MOST_AWKWARD:
                            return min(awkward, key=lambda it: it.flaws)
                    else:
                        return generated
            if unrounded:
                return self._roundest(unrounded)
        raise self.closest.failure(self.request, self.supply, table, self.seed)

    def _roundest(self, tables: list[GeneratedTable]) -> GeneratedTable:
        for generated in tables:
            if has_round_marks(generated, self.units, self.budget, alone=True):
                return generated
        note = say("the rules leave no room for round numbers, so the sheet may have finer ones")
        return replace(tables[0], concessions=[*tables[0].concessions, note])

    @property
    def _spent(self) -> float:
        extra = self.finisher.spent_explaining + min(self.polishing, 2 * _MOST_POLISHING)
        extra += min(self.overall, _MOST_OVERALL * self.scale)
        return self.budget.spent - self.spent_before - extra

    def _attempts(self, so_far: PartialTable, strategy: Strategy) -> Iterator[GeneratedTable]:
        request = self.request
        margin = (MARGIN if strategy.margin else 0.0) if request.margin is None else request.margin
        step = request.angle_step or so_far.scenario.angle_step
        angles = [angle for angle in angles_by(step) if strategy.free_angles or angle % 90 == 0]
        spares = (min(margin, MARGIN), 0.0) if margin else (0.0,)
        clearances = Clearances(
            margin, spares, bool(request.symmetric), strategy.metric, strategy.margin
        )
        # Concave pieces nest only after many moves, but then a longer search often succeeds.
        nesting = 0 if strategy.wild or strategy.work else self.supply.concave_share
        left = ALL_WORK * (1 + nesting) - self._spent / self.scale
        work = (strategy.work or max(left, LEAST_WORK)) * self.scale
        finder = SpotFinder(
            self.chance,
            self.budget.allot(work),
            angles,
            may_follow_regions=not step,
            suits=partial(suits, sides=sides_of(so_far.scenario)) if strategy.is_roomy else None,
        )
        end = self._spent + work
        start = Arrangement(so_far, finder, clearances)
        if request.balance or request.sight or request.peers:
            from setupgen.search.balancing import asked_of

            spare = self.supply.owned if request.sight else ()
            start = replace(start, asked=asked_of(request, start), supply=spare)
        arrange = partial(self._arranged, start, strategy)
        tries = range(math.ceil(strategy.tries * request.effort))
        for table in arrange(takewhile(lambda _: self._spent < end, tries)):
            if strategy.margin and table.loose:
                is_cheap = strategy.is_roomy and not so_far.has_overall_rules
                has_time, before = self.polishing < _MOST_POLISHING, self.budget.spent
                others = arrange(range(_MOST_FLAWED if is_cheap and has_time else 0))
                hurried = not (strategy.is_roomy and has_time)
                table = polished(table, self.budget, others, hurried=hurried)
                self.polishing += self.budget.spent - before
            if finished := self.finisher.finished(table, strategy):
                yield finished

    def _arranged(
        self, empty: Arrangement, strategy: Strategy, attempts: Iterable[int]
    ) -> Iterator[Arrangement]:
        """Yield the table with its scenery, for each attempt that places it all."""
        table, finder, clearances = empty.table, empty.finder, empty.clearances
        for attempt in attempts:
            self.budget.spend(8 * self.supply.counts[0])
            if (to_place := self.choice.as_covered_as_peers(table, strategy, attempt)) is None:
                continue
            to_place = self.supply.with_near_twins(to_place)
            wishes: dict[str, Limit] = {}
            if strategy.is_roomy and not clearances.symmetric and not empty.pieces:
                to_place, wishes = self.choice.evenly_dealt(to_place, table, strategy, attempt)
            to_place = with_corners(to_place, self.chance)
            fill = self.supply.fill(to_place, clearances.margin)
            if finder.budget.left <= 0 or fill > strategy.fullest:
                return
            try:
                wishful = replace(finder, wishes=wishes)
                if strategy.wild and attempt % 2:  # The tokens will have to come to the pieces.
                    start = table.without_rules(_needs_a_token)
                    placed = strategy.method(start, to_place, wishful, clearances)
                    placed = table.with_group("scenery", placed.layout.scenery)
                else:
                    start = self._place_tokens_first(table, clearances)
                    placed = strategy.method(start, to_place, wishful, clearances)
                new = placed.layout.scenery[len(empty.pieces) :]
                yield from self._meeting_overall_rules(replace(empty, table=placed).loosened(new))
            except NoSpotFound as stuck:
                self.choice.misfits[unplaced(stuck.item)] += strategy.wild
                self.closest.note_stuck(stuck, len(table.layout.scenery) + len(to_place))
            except OutOfWork:
                return

    def _meeting_overall_rules(self, table: Arrangement) -> Iterator[Arrangement]:
        if not table.table.has_overall_rules:
            yield table
            return
        from setupgen.search import overall_rules  # Most tables never need it.

        before = self.budget.spent
        table = overall_rules.towards_overall_rules(table, self.budget.allot(_OVERALL * self.scale))
        self.overall += self.budget.spent - before
        if fault := next(overall_rules.faults(table.table), None):
            if fault.level == "error":
                self.closest.findings.append(fault)
            self.closest.too_few = len(table.pieces) * 9 // 8 if fault.wants_more else 0
        else:
            yield table

    def _place_tokens_first(self, table: PartialTable, clearances: Clearances) -> PartialTable:
        """Place the tokens first, if the scenery must stand by them and they need no scenery."""
        leaders = {it.subject.group for it in table.supports if it.groups == {"scenery", "tokens"}}
        if leaders != {"scenery"} or len(table.views) > 1:
            return table
        alone = table.without_rules(lambda it: it.sets_share and "scenery" in it.groups)
        to_place = tokens_to_place(table, usual_counts(table, "tokens")[-1])
        placed = self.tokens.anyhow(alone, to_place, clearances)
        return table.with_group("tokens", placed.layout.tokens) if placed else table


def _needs_a_token(rule: Rule) -> bool:
    return bool(rule.support) and rule.subject.group == "scenery" and "tokens" in rule.groups


def _rounding_is_safe(generated: GeneratedTable, strategy: Strategy) -> bool:
    """Is the table loose enough to take its rounding on trust? Checking would double the time.

    Scattered items with a margin can each round away from whatever is close.
    """
    return (
        strategy.is_roomy
        and 0 <= strategy.small_piece_bias < 1
        and generated.arrangement.clearances.margin >= MARGIN
        and all(rule.survives_rounding for rule in generated.arrangement.table.rules)
    )
