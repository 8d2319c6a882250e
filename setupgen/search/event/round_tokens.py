"""Making one arrangement ready for a round: keeping its tokens, or placing them again."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from setupgen.base.budget import OutOfWork
from setupgen.base.errors import NoLayoutFound
from setupgen.base.options import BALANCED
from setupgen.check.fit import WORK
from setupgen.check.validation import check
from setupgen.measures.fairness import Fairness
from setupgen.measures.likeness import outside
from setupgen.measures.rounding import measure
from setupgen.model.findings import Report
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.support import carrier_of
from setupgen.place.partial_table import PartialTable
from setupgen.place.scatter import Clearances, NoSpotFound, scatter
from setupgen.place.spots import SpotFinder
from setupgen.place.symmetry import why_not_symmetric
from setupgen.rules.judge import turn_orders
from setupgen.search.event.table_generator import TableGenerator
from setupgen.search.looks import awkward_tokens
from setupgen.search.strategies import MARGIN, TOKEN_SPARES

Games = dict[int, Layout]  # By round.

_DEALS, _LIFTS = 8, 9


class Outcome(NamedTuple):
    games: Games
    excess: float  # Of imbalance, or of sight.
    is_steady: bool  # The scenery has the same numbers on every round's sheet.

    @property
    def rank(self) -> tuple[int, bool]:
        """A small gain in balance is not worth a larger change."""
        return math.ceil(self.excess / 0.02), not self.is_steady


class RoundTokens:
    """`accepted` has, by round, an imbalance that was the best to be had, and so will do."""

    def __init__(
        self, generator: TableGenerator, before: Games, accepted: dict[int, float]
    ) -> None:
        self.generator, self.event = generator, generator.event
        self.before, self.accepted = before, accepted
        self.report, self.marks = cache(self._report), cache(self._marks)
        self.fairness = cache(Fairness)
        for round, saved in before.items():
            self._accept_kinds(saved, round)

    def _report(self, layout: Layout) -> Report:
        return check(layout, self.generator.budget, work=WORK / 10)

    def _marks(self, layout: Layout) -> object:
        units = self.generator.style.units or layout.scenario.units
        marked = measure(layout, Report(()), units, self.generator.budget)
        return [it.marks for it in marked if it.item.group == "scenery"]

    def excess(self, layout: Layout, round: int) -> float:
        """Return how much further a game is from what was asked than the event allows."""
        return max(0.0, self.gap(layout) - self._allowed(round))

    def _allowed(self, round: int) -> float:
        return max(BALANCED, self.accepted.get(round, 0) + 1e-5)

    def gap(self, layout: Layout) -> float:
        """Return its imbalance, if that matters. A view out of its range counts as too much."""
        bounds = self.event.options.get("sight")
        seen = (self.fairness(layout).sight or {}).values() if bounds else ()
        miss = max((outside(it, bounds) for it in seen), default=0)
        imbalance = self.fairness(layout).imbalance if self.event.balance else 0
        return max(imbalance or 0, miss and BALANCED + miss)

    def _accept_kinds(self, saved: Layout, round: int) -> None:
        """A saved table may be printed, so uneven kinds alone are no reason to move it."""
        if self.event.balance and self.excess(saved, round):
            gaps = self.fairness(saved).gaps
            kinds = gaps.pop("kinds", 0)
            if max(gaps.values(), default=0) <= self._allowed(round):
                self.accepted[round] = kinds

    def all_ready(self, sharing: Games) -> Outcome | None:
        """Make ready each of some games that share their scenery, if that allows it."""
        games: Games = {}
        for round, game in sharing.items():
            if not (ready := self.ready(game, round)):
                return None
            games[round] = ready
        excess = max(self.excess(game, round) for round, game in games.items())
        is_new = any(game != self.before.get(round) for round, game in games.items())
        tapes = {self.generator.style.units or it.scenario.units for it in games.values()}
        is_compared = is_new and len(tapes) == 1 and self.event.tokens
        first, *others = games.values()
        is_steady = not is_compared or all(self.marks(it) == self.marks(first) for it in others)
        return Outcome(games, excess, is_steady)

    def ready(self, layout: Layout, round: int) -> Layout | None:
        """Return a legal game with this scenery, as like the round's `before` as can be found."""
        layout, before = self._with_true_tosses(layout), self.before.get(round)
        if not self.event.tokens or not layout.scenario.token:
            layout = replace(layout, tokens=())
            report = self.report(layout)
            if layout == before and report.tokens_fit == "undecided":
                report = check(layout, self.generator.budget)
            return layout if report.legal else None
        best, scenery = None, replace(layout, tokens=())
        if layout.tokens and self.report(layout).legal:
            is_fair = not self.excess(layout, round) or self.excess(scenery, round)
            is_unmoved = before and before.scenery == layout.scenery
            if is_fair and (is_unmoved or not awkward_tokens(layout)):
                return layout
            best = layout
        elif not self.report(scenery).legal:
            return None
        for game in self._retokened(layout, round, before):
            if best is None or self._miss(game, round) < self._miss(best, round):
                best = game
            if self._miss(best, round) <= (self.excess(scenery, round), False, 0):
                break
        return best

    def _miss(self, game: Layout, round: int) -> tuple[float, bool, int]:
        """Scenery that stays is built once, so tokens must not change its numbers."""
        stays, scenery = self.event.scenery_stays, replace(game, tokens=())
        is_unsteady = stays and self.marks(game) != self.marks(scenery)
        return self.excess(game, round), is_unsteady, len(awkward_tokens(game))

    def _with_true_tosses(self, layout: Layout) -> Layout:
        """Leave out a toss that nobody has made, or that the list no longer follows."""
        if not self.event.tokens:
            return replace(layout, tosses={})
        orders = (it for it in turn_orders(layout.scenario) if it.subject.group == "scenery")
        untrue = {order.toss for order in orders if order.first_breach(layout)}
        tosses = {toss: it for toss, it in layout.tosses.items() if toss not in untrue}
        return replace(layout, tosses=tosses)

    def _retokened(self, layout: Layout, round: int, before: Layout | None) -> Iterator[Layout]:
        """Yield legal games: first with a few tokens placed again, then with all."""
        scenery, chance = replace(layout, tokens=()), self.generator.chance(round)
        symmetric = self.event.symmetric and not why_not_symmetric(scenery)
        troubled = self._troubled_tokens(layout, before)
        for attempt in range(_LIFTS if layout.tokens and not symmetric else 0):
            others = chance.shuffled(it for it in layout.tokens if it not in troubled)
            table = PartialTable.of(layout)
            lifted = [*troubled, *others[: attempt // 3]]
            finder = SpotFinder(chance, self.generator.budget.allot(10_000), [0.0])
            rest = table.without({token.id for token in lifted})
            clearances = Clearances(
                MARGIN, TOKEN_SPARES, tidy=True, seated=attempt % 3 < 2, dry=True
            )
            with suppress(NoSpotFound, OutOfWork):
                placed = scatter(rest, lifted, finder, clearances)
                if self.report(game := table.replacing(placed.layout.tokens).layout).legal:
                    yield game
        balance = self.event.balance and (self.fairness(scenery).imbalance or 0) <= BALANCED
        for attempt in range(_DEALS):
            try:
                game = self.generator.with_tokens(
                    layout, round, attempt, symmetric=symmetric, balance=balance
                ).layout
            except NoLayoutFound:
                return
            yield replace(game, seed=None)
            if self.excess(game, round):
                return  # The generator has tried many placements already.

    def _troubled_tokens(self, layout: Layout, before: Layout | None) -> list[Item]:
        """Return the tokens that break a rule, hang off their piece, or whose piece has moved."""
        blamed = {id for error in self.report(layout).errors for id in error.items}
        blamed |= {token.id for token in awkward_tokens(layout)}
        grounds = {(piece.outline, piece.at, piece.angle) for piece in layout.scenery}
        for token in before.tokens if before else ():
            piece = carrier_of(token, before) if before else None
            if piece and (piece.outline, piece.at, piece.angle) not in grounds:
                blamed.add(token.id)
        return [token for token in layout.tokens if token.id in blamed]
