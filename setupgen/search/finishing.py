"""From arranged scenery to a validated table with its tokens."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from setupgen.base.budget import Budget
from setupgen.base.chance import Chance
from setupgen.base.errors import NoLayoutFound
from setupgen.check.fit import WORK, TokenScatter, fit_tokens
from setupgen.check.validation import check
from setupgen.model.findings import Report
from setupgen.model.items import NO_TOKENS, label
from setupgen.model.layout import Layout
from setupgen.model.support import stands_on, wet_tokens
from setupgen.place.demand import tokens_to_place, usual_counts
from setupgen.place.partial_table import PartialTable
from setupgen.place.scatter import Clearances
from setupgen.place.symmetry import unlike_twins
from setupgen.rules.judge import turn_orders
from setupgen.search.arrangement import Arrangement
from setupgen.search.clashes import refuse_by_search
from setupgen.search.dry_ground import dried
from setupgen.search.failure import ClosestAttempts
from setupgen.search.request import Request
from setupgen.search.result import GeneratedTable
from setupgen.search.starts import table_to_fill
from setupgen.search.strategies import MARGIN, TOKEN_SPARES, Strategy
from setupgen.search.supply import Supply, left_out_notes, repeat_notes
from setupgen.search.whole_numbers import with_whole_tokens
from setupgen.text.messages import InUnits, Length, Message, say

_MOST_EXPLAINED, _TO_EXPLAIN = 3, 1_500  # Tables whose tokens failed, and the work on each.


@dataclass
class Finisher:
    """It tells `closest` why a table failed. The work of finding that out is `spent_explaining`."""

    request: Request
    supply: Supply
    starts: Sequence[Layout]
    tokens: TokenScatter
    closest: ClosestAttempts
    chance: Chance
    budget: Budget
    scale: float
    token_failures: int = 0
    spent_explaining: float = 0

    def finished(self, arrangement: Arrangement, strategy: Strategy) -> GeneratedTable | None:
        """Add the tokens to a table's scenery, and validate the whole."""
        request, table, margin = self.request, arrangement.table, arrangement.clearances.margin
        layout = self._with_tokens(table.first, margin, last_resort=not strategy.margin)
        if layout and not request.tokens:
            layout = replace(layout, tokens=self.starts[0].tokens, tosses=self._tosses_made(layout))
        if layout is None:
            self.token_failures += 1
            if self.token_failures == 1:
                refuse_by_search(table_to_fill(self.starts, {}, advice=False), self.budget)
            if self.token_failures > _MOST_EXPLAINED:
                return None
        reports, work = [], WORK / 10 if layout else _TO_EXPLAIN
        for view in (layout or table.layout, *(view for view, _ in table.views[1:])):
            unfinished = bool(view.tokens) and (layout is None or not request.tokens)
            before = self.budget.spent
            reports.append(check(view, self.budget, partial=unfinished, work=work))
            self.spent_explaining += 0 if layout else self.budget.spent - before
            if errors := reports[-1].errors:
                self.closest.findings.append(error := errors[0])
                if error.wants_more or (error.rule == "tokens-fit" and error.ground):
                    self.closest.too_few = len(view.scenery)
                return None
        if layout is None:
            return None
        notes = list(self._given_up(layout, reports[0], strategy))
        return GeneratedTable(layout, reports[0], notes, arrangement)

    def _given_up(self, layout: Layout, report: Report, strategy: Strategy) -> Iterator[Message]:
        request = self.request
        if not strategy.margin and request.margin is None:
            yield say(
                "the table is too crowded to leave {spare} to spare; measure with care",
                spare=InUnits(Length(MARGIN), layout.scenario.units),
            )
        if not strategy.free_angles and not (request.angle_step or layout.scenario.angle_step):
            yield say("the table is too crowded for free angles, so the pieces are square-on")
        advice = {rule.id for rule in layout.scenario.rules if rule.level == "advice"}
        if missed := ", ".join(
            dict.fromkeys(it.rule for it in report.findings if it.rule in advice)
        ):
            yield say("this advice is not met, as `setupgen validate` explains: {ids}", ids=missed)
        yield from left_out_notes(self.supply.left_out, symmetric=bool(request.symmetric))
        yield from repeat_notes(request, layout.scenery)
        for a, b in unlike_twins(layout) if request.symmetric else ():
            yield say(
                "{piece} stands at the centre, though a half turn changes it"
                if a is b
                else "{piece} has no twin, so it faces {other}, which is alike",
                piece=label(a),
                other=label(b),
            )
        barred = [piece for piece in layout.scenery if NO_TOKENS in piece.words]
        tokens = [token for token in layout.tokens if not token.given]
        if ids := [it.id for it in barred if any(stands_on(token, it) for token in tokens)]:
            yield say(
                "the tokens found no room off the pieces tagged {no_tokens}: {names}",
                no_tokens=NO_TOKENS,
                names=", ".join(ids),
            )
        if ids := [token.id for token in wet_tokens(layout) if not token.given]:
            yield say("these tokens found no dry ground: {names}", names=", ".join(ids))

    def _tosses_made(self, layout: Layout) -> dict[str, str]:
        """The players will toss for the tokens themselves, when they come to place them."""
        orders = (order for it in self.request.scenarios for order in turn_orders(it))
        made = {order.toss for order in orders if order.subject.group == "scenery"}
        made |= set(self.request.keep.tosses) if self.request.keep else set()
        return {toss: winner for toss, winner in layout.tosses.items() if toss in made}

    def _with_tokens(
        self, table: PartialTable, margin: float, *, last_resort: bool
    ) -> Layout | None:
        symmetric = bool(self.request.symmetric)
        standing = len(table.layout.tokens)
        counts = [n for n in usual_counts(table, "tokens") if n >= standing] or [standing]
        if symmetric and not (counts := [n for n in counts if n % 2 == 0]):
            raise NoLayoutFound(
                say("The tokens cannot be paired: a symmetric table needs an even number.")
            )
        spares = (*TOKEN_SPARES, 0.0) if last_resort else TOKEN_SPARES
        clearances = Clearances(margin, spares, symmetric, tidy=not last_resort)
        for total in (self.chance.pick(counts), counts[0]):
            to_place = tokens_to_place(table, total)
            if placed := self.tokens.seated(table, to_place, clearances):
                if symmetric or not wet_tokens(placed.layout):
                    return with_whole_tokens(placed, {it.id for it in to_place}, clearances)
                return dried(placed.layout, table, margin, self.budget)
        if last_resort and not margin and not symmetric:
            tokens = fit_tokens(table.layout, self.budget, 2 * _TO_EXPLAIN * self.scale).tokens
            return replace(table.layout, tokens=tokens) if tokens else None
        return None
