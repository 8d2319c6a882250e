"""Rearranging a generated table until it is balanced, or as open as was asked.

A few pieces at a time are lifted and put down again, and the change is kept if it helps. The
measures are taken in order of cost, and a dear one only once the cheaper ones are met.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations

from setupgen.chance import MAX_SEED, Chance
from setupgen.errors import InputError, NoLayoutFound
from setupgen.fairness.measures import Fairness, divided, imbalance_of
from setupgen.language import Voice
from setupgen.model.items import Item
from setupgen.options import BALANCED
from setupgen.rules.judge import obeys
from setupgen.solve.fit import WORK, scatter_tokens, tokens_legal
from setupgen.solve.generate import TOKEN_SPARES, Generated, Generator, is_round
from setupgen.solve.hands import token_hand
from setupgen.solve.request import Request
from setupgen.solve.scatter import Stuck, scatter
from setupgen.solve.shelf import unused
from setupgen.solve.spots import Finder
from setupgen.solve.symmetry import turns_of
from setupgen.solve.table import Table
from setupgen.solve.work import OutOfWork, Work
from setupgen.validation import check

_AIM = BALANCED - 0.002  # So that the figure is still met when it is rounded.
_STAGES = (("cover", "sight"), ("approach",), ("bankers",))
_TABLES, _MOVES, _TOKEN_TRIES = 5, 250, 5


@dataclass(frozen=True)
class _Standing:
    table: Table
    views: Sequence[Fairness]
    score: tuple[int, float]  # The stages still to meet, and how far the next one is missed.


class FairGenerator(Generator):
    """A generator that also honours a request's `balance` and `sight`."""

    def __init__(self, request: Request) -> None:
        first = request.scenarios[0]
        regions = [divided(first, name) for name in ("half", "deployment")]
        if not (all(regions) if request.sight else any(regions) or not request.balance):
            raise InputError(
                f"{first.name} has no measure to {'set' if request.sight else 'balance'}: it needs "
                "the regions half and deployment, each with a part for every player"
            )
        super().__init__(request)

    def generate(self, seed: int) -> Generated:
        request, best = self.request, super().generate(seed)
        if not request.balance and not request.sight:
            return best
        chance, least, start = Chance(-seed - 1), math.inf, best
        for attempt in range(_TABLES):
            with suppress(NoLayoutFound):
                start = super().generate(chance.below(MAX_SEED)) if attempt else start
            search = _Search(self, start, chance)
            for found, miss in search.run():
                if miss < least:
                    best, least = replace(found, layout=replace(found.layout, seed=seed)), miss
                if not least:
                    return best
            if not search.loose:
                break
        return replace(best, notes=[*best.notes, *_misses(request, best)])


def _misses(request: Request, generated: Generated) -> Iterator[str]:
    fairness = Fairness(generated.layout)
    views = [fairness, *(Fairness(view) for view, _ in generated.table.views[1:])]
    worst = max(view.imbalance or 0 for view in views)
    if request.balance and worst > BALANCED:
        yield (
            f"the table is not balanced: its imbalance is {math.ceil(worst * 1000) / 1000}, "
            f"and the aim was {BALANCED}; try another seed or other pieces"
        )
    if request.sight and _off_sight(request, fairness):
        seen = " and ".join(f"{it:.1%}" for it in (fairness.sight or {}).values())
        low, high = (Voice().number(100 * it) for it in request.sight)
        yield f"the players see {seen}, not {low}-{high}%; try other pieces, or more or fewer"


def _off_sight(request: Request, view: Fairness) -> float:
    low, high = request.sight or (0, 1)
    shares = (view.sight or {}).values() if request.sight else ()
    return max((max(low - share, share - high, 0) for share in shares), default=0)


class _Search:
    def __init__(self, generator: Generator, start: Generated, chance: Chance) -> None:
        self.request, self.shelf = generator.request, generator.shelf
        self.start, self.chance = start, chance
        self.kept = len(self.request.keep.scenery) if self.request.keep else 0
        self.loose = len(start.layout.scenery) - self.kept

    def run(self) -> Iterator[tuple[Generated, float]]:
        """Yield legal tables, each with how far it misses. The last may be the best."""
        now = self._judged(self.start.table, None)
        assert now
        yield from self._finished(now) if not now.score[0] else ()
        for _ in range(_MOVES if self.loose else 0):
            table = self._moved(now.table)
            if table and (better := self._judged(table, now.score if now.score[0] else (1, 0.02))):
                now = better
                yield from self._finished(now) if not now.score[0] else ()
        yield from self._finished(now) if now.score[0] else ()
        yield self.start, self._miss([Fairness(self.start.layout), *self._others(self.start.table)])

    def _others(self, table: Table) -> list[Fairness]:
        return [Fairness(view) for view, _ in table.views[1:]]

    def _miss(self, views: Sequence[Fairness]) -> float:
        worst = max(view.imbalance or 0 for view in views) if self.request.balance else 0
        return max(0, worst - _AIM) + _off_sight(self.request, views[0])

    def _judged(self, table: Table, to_beat: tuple[int, float] | None) -> _Standing | None:
        views = [Fairness(view) for view, _ in table.views]
        score = 0, 0.0
        for index, measures in enumerate(_STAGES):
            miss = 0.0 if index else 3 * _off_sight(self.request, views[0])
            for measure in measures if self.request.balance else ():
                if to_beat and miss and (len(_STAGES) - index, miss) >= to_beat:
                    return None
                found = filter(None, (view.figures(measure) for view in views))
                miss += max(0, max(map(imbalance_of, found), default=0) - _AIM)
            if miss := round(miss, 6):
                score = len(_STAGES) - index, miss
                break
        return _Standing(table, views, score) if to_beat is None or score < to_beat else None

    def _moved(self, table: Table) -> Table | None:
        chance, scenery = self.chance, table.layout.scenery
        turns = chance.shuffled(turns_of(scenery[self.kept :], self.request.symmetric))
        lifted = turns[: chance.pick((1, 1, 2, 2, 3))]
        if chance.fraction() < (0.6 if self.request.sight else 0.2):
            lifted[0] = self._swapped(table, lifted[0])
        hand = [piece for turn in lifted for piece in turn]
        finder = Finder(chance, Work(3_000), self.start.angles)
        with suppress(Stuck, OutOfWork):
            placed = scatter(table.without({it.id for it in hand}), hand, finder, self.start.care)
            table = table.replacing(placed.layout.scenery)
            if all(obeys(view, rules, frozenset({"tokens"})) for view, rules in table.views):
                return table
        return None

    def _swapped(self, table: Table, turn: Sequence[Item]) -> Sequence[Item]:
        """Exchange a piece, and its twin, for another from the shelf."""
        spare = unused(self.shelf.pieces, table.layout.scenery[self.kept :])
        spare = [it for it in dict.fromkeys(spare) if spare.count(it) >= len(turn)]
        if not spare:
            return turn
        new = self.chance.pick(spare)
        return [replace(new, id=old.id, owner=old.owner) for old in turn]

    def _finished(self, now: _Standing) -> Iterator[tuple[Generated, float]]:
        """Place the tokens so that their walks are even, and validate the whole."""
        request, start, table = self.request, self.start, now.table
        fairness, care = now.views[0], replace(start.care, spares=TOKEN_SPARES)
        hand = token_hand(table.first, len(start.layout.tokens))
        options = [] if hand else [(0.0, fairness)]
        for _ in range(_TOKEN_TRIES if hand else 0):
            if placed := scatter_tokens(table.first, hand, self.chance, 1, care):
                options.append(self._evened(fairness, placed, len(hand)))
                if options[-1][0] <= _AIM:
                    break
        if not options:
            return
        full = min(options, key=lambda option: option[0])[1]
        report = check(full.layout, partial=start.report.partial, work=WORK / 10)
        others = [check(view, work=WORK / 10) for view, _ in table.views[1:]]
        found = replace(start, layout=full.layout, report=report, table=table)
        units = request.units or table.scenario.units
        if all(it.legal for it in (report, *others)) and is_round(found, units):
            yield found, self._miss([full, *now.views[1:]])

    def _evened(self, fairness: Fairness, table: Table, loose: int) -> tuple[float, Fairness]:
        """Let rivals' tokens change places for as long as that evens their walks."""

        def judged(table: Table) -> tuple[float, Fairness]:
            full = fairness.with_tokens(table.layout.tokens)
            figures = full.components if self.request.balance else None
            return imbalance_of(figures) if figures else 0, full

        best = judged(table)
        for i, j in [] if self.request.symmetric else combinations(range(-loose, 0), 2):
            a, b = table.layout.tokens[i], table.layout.tokens[j]
            if best[0] > _AIM and a.owner != b.owner:
                swapped = table.replacing([replace(a, at=b.at), replace(b, at=a.at)])
                if (option := judged(swapped))[0] < best[0] and tokens_legal(swapped):
                    table, best = swapped, option
        return best
