"""The players' figures for a measure of fairness are close."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from setupgen.base.options import BALANCED
from setupgen.search.aims.shared_out import SharedOut
from setupgen.search.arrangement import Aim, Arrangement, Move
from setupgen.search.usual_moves import any_moves

CLOSE = BALANCED - 0.001  # So that the figure is still met when it is rounded.


class EvenMeasure(Aim):
    measure: str

    def shortfall(self, table: Arrangement) -> float:
        return max(0.0, max(view.gap(self.measure) for view in table.fairness) - CLOSE)


class EvenKinds(EvenMeasure):
    measure, work = "kinds", 2

    def __init__(self, start: Arrangement) -> None:
        self.sharing = SharedOut(start)

    def moves(self, table: Arrangement) -> Iterator[Move]:
        pairs = zip_longest(self.sharing.moves(table), any_moves(table), fillvalue=())
        return chain.from_iterable(pairs)


class EvenSight(EvenMeasure):
    measure, work = "sight", 25

    def moves(self, table: Arrangement) -> Iterator[Move]:
        return any_moves(table, table.loose_blockers)


class EvenApproach(EvenMeasure):
    measure, work = "approach", 100


class EvenBankers(EvenMeasure):
    measure = "bankers"

    def __init__(self, start: Arrangement) -> None:
        self.work = 150 if any(view.scenario.bankers for view, _ in start.table.views) else 0
