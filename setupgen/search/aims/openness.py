"""Each player sees as much of the opposing half as was asked."""

from collections.abc import Iterator

from setupgen.search.arrangement import Arrangement, Move
from setupgen.search.improving import Aim
from setupgen.search.usual_moves import any_moves


class Openness(Aim):
    work = 24

    def __init__(self, low: float, high: float) -> None:
        self.low, self.high = low, high

    def shortfall(self, table: Arrangement) -> float:
        shares = (it for view in table.fairness for it in (view.sight or {}).values())
        return max((max(self.low - it, it - self.high, 0) for it in shares), default=0)

    def moves(self, table: Arrangement) -> Iterator[Move]:
        is_too_closed = min((table.fairness[0].sight or {}).values(), default=1) < self.low
        return any_moves(table, table.loose_blockers if is_too_closed else (), exchanging=0.35)
