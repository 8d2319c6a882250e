"""Rearranging a generated table until it is balanced, or as open as was asked: hill climbing.

A few pieces at a time are moved, and the change is kept if it helps. The measures are met in
order of cost, so that a dear one is taken only on tables that pass the cheaper ones.
"""

import math
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from setupgen.base.budget import Budget
from setupgen.base.chance import MAX_SEED, Chance
from setupgen.base.errors import InputError, NoLayoutFound
from setupgen.base.options import BALANCED
from setupgen.check.answers import tokens_legal
from setupgen.check.fit import WORK, seat_tokens
from setupgen.check.validation import check
from setupgen.measures.fairness import Fairness, imbalance_of, region_by_player
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.place.demand import tokens_to_place, usual_counts
from setupgen.place.problem import Problem
from setupgen.search.generate import Generator
from setupgen.search.generated import Generated, has_round_marks
from setupgen.search.looks import Looks, flaws_of
from setupgen.search.perturbation import rearranged
from setupgen.search.request import Request
from setupgen.search.strategies import TOKEN_SPARES
from setupgen.text.localizer import Localizer

_AIM = BALANCED - 0.002  # So that the figure is still met when it is rounded.
_MEASURES_BY_COST = ("cover", "openness", "sight", "approach", "bankers")
_TABLES, _MOVES, _TOKEN_TRIES = 7, 500, 4
_HANDSOME_TABLES = 2  # After these, balance comes before looks.
_PATIENCE = 120  # Moves without a gain, after which a measure is left as it is.

Score = tuple[int, float]  # The stages still to meet, and how far the next one is missed.


class FairGenerator(Generator):
    """A generator that also honours a request's `balance` and `sight`."""

    def __init__(self, request: Request) -> None:
        first = request.scenarios[0]
        regions = [region_by_player(first, name) for name in ("half", "deployment")]
        if not (all(regions) if request.sight else any(regions)):
            raise InputError(
                f"{first.name} has no measure to {'set' if request.sight else 'balance'}: it needs "
                "the regions half and deployment, each with a part for every player"
            )
        super().__init__(request)

    def generate(self, seed: int, budget: Budget) -> Generated:
        return self.improved(super().generate(seed, budget), seed, budget)

    def improved(self, start: Generated, seed: int, budget: Budget) -> Generated:
        """Rearrange a legal table, or failing that a few new ones. A miss is noted."""
        chance, best, least = Chance(-seed - 1), start, math.inf
        kept = {piece.id for piece in self.request.keep.scenery} if self.request.keep else set()
        is_all_kept = kept.issuperset(piece.id for piece in start.layout.scenery)
        for attempt in range(2 if is_all_kept else _TABLES):
            with suppress(NoLayoutFound):
                start = super().generate(chance.below(MAX_SEED), budget) if attempt else start
            balancer = Balancer(self.request, self.supply.pieces, kept, start, chance, budget)
            handsome = _HANDSOME_TABLES // len(self.request.scenarios)
            balancer.keeps_looks = attempt < handsome and not start.flaws
            for found, miss in balancer.run():
                if miss < least:
                    best, least = replace(found, layout=replace(found.layout, seed=seed)), miss
                if not least:
                    return replace(best, misses=list(_unmeasured(self.request, best)))
        return replace(best, misses=list(_misses(self.request, best)))


def _unmeasured(request: Request, generated: Generated) -> Iterator[str]:
    for why in Fairness(generated.layout).left_out if request.balance else ():
        yield f"the table may not be balanced, as {Localizer()(why)}"


def _misses(request: Request, generated: Generated) -> Iterator[str]:
    yield from _unmeasured(request, generated)
    fairness = Fairness(generated.layout)
    views = [fairness, *(Fairness(view) for view, _ in generated.problem.views[1:])]
    worst = max(view.imbalance or 0 for view in views)
    if request.balance and worst > BALANCED:
        yield (
            f"the table is not balanced: its imbalance is {max(worst, BALANCED + 0.001):.3f}, "
            f"and the aim was {BALANCED}; try another seed or other pieces"
        )
    if request.sight and _off_sight(request, fairness):
        seen = " and ".join(f"{it:.1%}" for it in (fairness.sight or {}).values())
        low, high = (Localizer().number(100 * it) for it in request.sight)
        mend = "try other pieces, or more or fewer"
        least = generated.layout.scenario.blocks_sight
        if not any(piece.blocks_sight(least) for piece in generated.layout.scenery):
            tall = f"size {least.size}, or {least.height:g} in high"
            mend = f"only pieces from {tall}, block the view, and the table has none"
        yield f"the players see {seen}, not {low}-{high}%; {mend}"


def _off_sight(request: Request, view: Fairness) -> float:
    low, high = request.sight or (0, 1)
    shares = (view.sight or {}).values() if request.sight else ()
    return max((max(low - share, share - high, 0) for share in shares), default=0)


class Balancer:
    """Moves all but the `fixed` pieces, and may exchange them for others of the `supply`."""

    def __init__(
        self,
        request: Request,
        supply: Sequence[Item],
        fixed: Container[str],
        start: Generated,
        chance: Chance,
        budget: Budget,
    ) -> None:
        self.request, self.supply, self.fixed = request, supply, fixed
        self.start, self.chance, self.budget = start, chance, budget.begin("balance")
        self.moves = _MOVES if any(it.id not in fixed for it in start.layout.scenery) else 0
        self.looks = Looks(start.layout.scenario, len(start.layout.scenery))
        self.keeps_looks = False
        self.conceded = dict.fromkeys(_MEASURES_BY_COST, 0.0)

    def run(self) -> Iterator[tuple[Generated, float]]:
        """Yield legal tables, each with how far it misses."""
        problem, idle = self.start.problem, 0
        score = self._score(problem)
        yield from () if score[0] else self._finished(problem)
        for _ in range(self.moves):
            if not score[0] and any(self.conceded.values()):
                return
            self.budget.spend(len(problem.layout.items))
            moved = rearranged(
                problem, self.request, self.supply, self.fixed, self.start, self.chance, self.budget
            )
            # When only the tokens stand in the way, any other table that is as fair is progress.
            if moved and self.keeps_looks and self.looks.flaws(moved.layout.scenery):
                continue
            if moved and (new := self._score(moved)) < (score if score[0] else (1, 0.0)):
                problem, score, idle = moved, new, 0
            elif (idle := idle + 1) == _PATIENCE and score[0]:
                self.conceded[_MEASURES_BY_COST[-score[0]]] += score[1] + 0.005
                score, idle = self._score(problem), 0
            else:
                continue
            yield from () if score[0] else self._finished(problem)
        yield from self._finished(problem) if score[0] else ()
        others = [view for view, _ in self.start.problem.views[1:]]
        yield self.start, self._miss([self.start.layout, *others])

    def _score(self, problem: Problem) -> Score:
        views = [Fairness(view) for view, _ in problem.views]
        for index, stage in enumerate(_MEASURES_BY_COST):
            miss = 0.0
            if stage == "openness":
                miss = _off_sight(self.request, views[0])
            elif self.request.balance:
                found = filter(None, (view.figures(stage) for view in views))
                miss = max(map(imbalance_of, found), default=0) - _AIM
            if (miss := round(miss - self.conceded[stage], 6)) > 0:
                return len(_MEASURES_BY_COST) - index, miss
        return 0, 0.0

    def _miss(self, layouts: Sequence[Layout]) -> float:
        views = [Fairness(layout) for layout in layouts]
        worst = max(view.imbalance or 0 for view in views) if self.request.balance else 0
        return max(0, worst - _AIM) + _off_sight(self.request, views[0])

    def _finished(self, problem: Problem) -> Iterator[tuple[Generated, float]]:
        """Place tokens under each scenario so that their walks are even, and validate the whole."""
        start = self.start
        layouts: list[Layout] = []
        for view in problem.views:
            alone = Problem((view,))
            total = usual_counts(alone, "tokens")[0] if layouts else len(start.layout.tokens)
            if not (
                layout := self._with_tokens(alone, total)
                if self.request.tokens
                else replace(view[0], tosses=start.layout.tosses)
            ):
                return
            layouts.append(layout)
        report = check(layouts[0], self.budget, partial=start.report.partial, work=WORK / 10)
        found = replace(start, layout=layouts[0], report=report, problem=problem)
        if (
            report.legal
            and not (self.keeps_looks and any(map(flaws_of, layouts)))
            and all(check(layout, self.budget, work=WORK / 10).legal for layout in layouts[1:])
            and has_round_marks(found, self.request.units or problem.scenario.units, self.budget)
        ):
            yield found, self._miss(layouts)

    def _with_tokens(self, problem: Problem, total: int) -> Layout | None:
        to_place, clearances = (
            tokens_to_place(problem, total),
            replace(self.start.clearances, spares=TOKEN_SPARES),
        )
        options = []
        for _ in range(_TOKEN_TRIES * (1 if self.moves else 5)):
            if placed := seat_tokens(problem, to_place, self.chance, 1, clearances, self.budget):
                options.append(self._evened(placed, len(to_place)))
                if options[-1][0] <= _AIM:
                    break
        return min(options, key=lambda option: option[0])[1] if options else None

    def _evened(self, problem: Problem, loose: int) -> tuple[float, Layout]:
        """Let rivals' tokens change places for as long as that evens their walks."""

        def gap(problem: Problem) -> float:
            figures = Fairness(problem.layout).components if self.request.balance else None
            return imbalance_of(figures) if figures else 0

        least = gap(problem)
        for i, j in [] if self.request.symmetric else combinations(range(-loose, 0), 2):
            a, b = problem.layout.tokens[i], problem.layout.tokens[j]
            if least > _AIM and a.owner != b.owner:
                swapped = problem.replacing([replace(a, at=b.at), replace(b, at=a.at)])
                if (new := gap(swapped)) < least and tokens_legal(swapped):
                    problem, least = swapped, new
        return least, problem.layout
