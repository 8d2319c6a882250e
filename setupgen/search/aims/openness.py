"""Each player sees as much of the opposing half as was asked."""

from collections.abc import Iterator

from setupgen.search.arrangement import Aim, Arrangement, Move
from setupgen.search.usual_moves import any_moves, in_place_of, nudged, spare_pieces


class Openness(Aim):
    work = 24

    def __init__(self, low: float, high: float) -> None:
        self.low, self.high = low, high

    def shortfall(self, table: Arrangement) -> float:
        shares = (it for view in table.fairness for it in (view.sight or {}).values())
        return max((max(self.low - it, it - self.high, 0) for it in shares), default=0)

    def moves(self, table: Arrangement) -> Iterator[Move]:
        """Often exchange a piece that blocks sight for a spare that does not, or the reverse."""
        chance, least = table.chance, table.layout.scenario.blocks_sight
        is_too_closed = min((table.fairness[0].sight or {}).values(), default=1) < self.low
        going = [it for it in table.loose_pieces if it.blocks_sight(least) == is_too_closed]
        coming = [it for it in spare_pieces(table) if it.blocks_sight(least) != is_too_closed]
        for other in any_moves(table, table.loose_blockers if is_too_closed else (), 0.2):
            if going and coming and chance.fraction() < 0.3:
                exchange = in_place_of(chance.pick(going), chance.pick(coming))
                yield nudged(table, [exchange], chance.pick((0.0, 1.0, 2.0)))
            else:
                yield other
