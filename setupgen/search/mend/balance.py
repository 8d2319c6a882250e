"""Making a legal table fair with few and short moves: steepest descent, then shortening."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from setupgen.base.budget import Budget
from setupgen.base.chance import Chance
from setupgen.base.options import BALANCED, PER_INCH, TAPE_STEPS
from setupgen.check.fit import WORK
from setupgen.check.validation import check
from setupgen.measures.fairness import Fairness, imbalance_of
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.support import carrier_of
from setupgen.place.problem import Problem
from setupgen.rules.judge import obeys
from setupgen.search.mend.moves import carried, needs
from setupgen.search.mend.nearest import NearestMove, shifted

_AIM = BALANCED - 0.001
_QUICK = ("cover", "sight", "approach")  # The measures that every move is tried against.
_ALL = (*_QUICK, "components", "bankers")
_REACHES = (0.01, 0.025, 0.05, 0.1, 0.18, 0.3)  # Of the table's side.
_DIRECTIONS, _STEPS, _STALLS, _FULL_TRIALS, _DESCENTS = 5, 12, 2, 25, 3
_WORK = 3_500  # Moves tried. One that is tried against every measure counts for several.
_PER_ITEM, _PER_INCH = 0.01, 0.0005  # The gain in balance that a move must bring.


def balanced(layout: Layout, start: Layout, units: str, budget: Budget, effort: float) -> Layout:
    """Return a legal layout that is as fair as could be found. Moves are counted from `start`."""
    results, budget = [], budget.begin("balance")
    work = int(_WORK * effort)
    for seed in range(math.ceil(_DESCENTS * effort)):
        descent = _Descent(layout, start, NearestMove(units, budget), Chance(seed), work)
        results.append(descent.run())
        if not results[-1][1] or (work := descent.work) <= 0:
            break
    return min(results, key=lambda result: result[1])[0]


class _Descent:
    def __init__(
        self, layout: Layout, start: Layout, mover: NearestMove, chance: Chance, work: int
    ) -> None:
        self.problem, self.budget = Problem.of([layout], advice=False), mover.budget
        self.homes = {item.id: item for item in (*layout.items, *start.items)}
        self.mover, self.chance, self.work = mover, chance, work
        self.step = TAPE_STEPS[mover.units][0] / PER_INCH[mover.units]
        self.riders = {it.id: carrier_of(it, start) for it in start.tokens}

    def run(self) -> tuple[Layout, float]:
        excess, stalls = _excess(self.problem.layout, math.inf), 0
        for _ in range(_STEPS):
            if not excess or stalls == _STALLS or self.work <= 0:
                break
            if better := self._best(excess, thrift=0.1**stalls):
                self.problem, excess, stalls = *better, 0
            else:
                stalls += 1
        self._shorten(excess)
        return self.problem.layout, excess

    def _best(self, excess: float, thrift: float) -> tuple[Problem, float] | None:
        """Return the best next table, with its excess. One that is fair beats any that is not."""
        spent, hopeful = self._effort(self.problem.layout), []

        def worth(problem: Problem, excess: float) -> float:
            return excess + max(0.0, self._effort(problem.layout) - spent) * thrift - (not excess)

        for moved in filter(None, map(self._with_scenery, self._moves())):
            self.budget.spend(1)
            self.work -= 1
            if (quick := _excess(moved.layout, excess, _QUICK)) < excess:
                hopeful.append((worth(moved, quick), moved))
        best, least, trials = None, excess - 1e-4, _FULL_TRIALS
        for at_best, moved in sorted(hopeful, key=lambda entry: entry[0]):
            if at_best >= least or not trials:
                break
            if problem := self._with_tokens(moved):
                new, trials = _excess(problem.layout, max(least, 1e-9)), trials - 1
                self.work -= 15 if problem.scenario.bankers else 2
                if worth(problem, new) < least and self._is_legal(problem):
                    best, least = (problem, new), worth(problem, new)
        return best

    def _moves(self) -> Iterator[list[Item]]:
        """Yield moves of one item, the shortest first, and then exchanges of two pieces."""
        layout = self.problem.layout
        pinned = [carrier_of(token, layout) for token in layout.tokens if token.locked]
        pieces = [it for it in layout.scenery if not it.locked and it not in pinned]
        is_uneven = imbalance_of(Fairness(layout).components or {"": 0}) > _AIM
        tokens = [token for token in layout.tokens if is_uneven and not token.locked]
        side = math.sqrt(layout.scenario.width * layout.scenario.depth)
        for reach in _REACHES:
            for piece in pieces:
                first = self.chance.fraction()
                for way in range(_DIRECTIONS):
                    turn = math.tau * (first + way) / _DIRECTIONS
                    x, y = (self._taped(side * reach * it(turn)) for it in (math.cos, math.sin))
                    yield [shifted(piece, (x, y))]
        for piece in (piece for piece in pieces if piece.outline.angle_matters):
            yield from ([replace(piece, angle=(piece.angle + it) % 360)] for it in (-45, 45, 90))
        for token in tokens:
            yield from ([self._towards(token, piece)] for piece in layout.scenery)
        for a, b in (*combinations(tokens, 2), *combinations(pieces, 2)):
            yield [self._towards(a, b), self._towards(b, a)]

    def _taped(self, length: float) -> float:
        return round(length / self.step) * self.step

    def _towards(self, item: Item, other: Item, share: float = 1.0) -> Item:
        x, y = (self._taped((b - a) * share) for a, b in zip(item.at, other.at, strict=True))
        return shifted(item, (x, y))

    def _with_scenery(self, move: Sequence[Item]) -> Problem | None:
        """Make a move, with each piece's tokens, unless the scenery would then break a rule."""
        layout = self.problem.layout
        before = {piece.id: piece for piece in layout.scenery}
        bare = self.problem.with_group("tokens", ())
        pieces = [item for item in move if item.group == "scenery"]
        bare = bare.replacing(pieces)
        for piece in pieces:
            if not all(it.holds(piece) for it in needs(bare.without({piece.id}), piece, ())):
                return None
        riders = [
            carried(token, before[piece.id], piece)
            for piece in pieces
            for token in layout.tokens
            if carrier_of(token, layout) is before[piece.id]
        ]
        return self.problem.replacing([*move, *riders])

    def _with_tokens(self, problem: Problem) -> Problem | None:
        """A token that cannot follow its piece takes the nearest legal spot to where it was."""
        if obeys(*problem.views[0], frozenset(() if problem.layout.tokens else ("tokens",))):
            return problem
        pairs = zip(self.problem.layout.tokens, problem.layout.tokens, strict=True)
        lifted = [old for old, new in pairs if old != new]
        rest = problem.without({token.id for token in lifted})
        for index, token in enumerate(lifted):
            limits = needs(rest, token, lifted[index + 1 :])
            if not (moved := self.mover.nearest(rest, [(token, limits)])):
                return None
            rest = rest.adding(moved[0])
        return problem.replacing(rest.layout.tokens)

    def _is_legal(self, problem: Problem) -> bool:
        return check(problem.layout, self.budget, work=WORK / 10).legal

    def _effort(self, layout: Layout) -> float:
        """A token that travels on its piece costs nothing."""
        pieces, effort = {piece.id: piece for piece in layout.scenery}, 0.0
        for item in (*layout.scenery, *layout.tokens):
            home = self.homes[item.id]
            if (piece := self.riders.get(item.id)) and piece.id in pieces:
                home = carried(home, piece, pieces[piece.id])
            turn = abs(math.remainder(item.angle - home.angle, 360))
            if (way := math.dist(item.at, home.at) + turn / 45) > 0.001:
                effort += _PER_ITEM + _PER_INCH * way
        return effort

    def _shorten(self, excess: float) -> None:
        """Take each piece back towards where it stood, for as long as nothing is lost."""
        for index, home in enumerate(self.homes[it.id] for it in self.problem.layout.scenery):
            for share in (1.0, 0.5, 0.5, 0.25, 0.25):
                piece = self.problem.layout.scenery[index]
                whole = replace(piece, at=home.at, angle=home.angle)
                back = whole if share == 1 else self._towards(piece, home, share)
                moved = back != piece and self._with_scenery([back])
                if (
                    moved
                    and _excess(moved.layout, excess + 1e-9) <= excess
                    and self._is_legal(moved)
                ):
                    self.problem = moved


def _excess(layout: Layout, bound: float, measures: Sequence[str] = _ALL) -> float:
    """Add up how far each measure's gap is over the aim, until the sum passes a bound."""
    fairness, total = Fairness(layout), 0.0
    for measure in measures:
        if figures := fairness.figures(measure):
            total += max(0.0, round(imbalance_of(figures) - _AIM, 6))
        if total >= bound:
            break
    return total
