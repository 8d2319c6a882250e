"""A table of an event is as open as the others, and looks like none of them."""

from collections.abc import Iterator

from setupgen.measures.likeness import ALIKE, difference, openness, outside, pattern_of
from setupgen.search.arrangement import Arrangement, Move
from setupgen.search.improving import Aim
from setupgen.search.usual_moves import any_moves

_SPARE = 0.01  # Balancing may take some of the difference away.


class AsOpenAsPeers(Aim):
    def __init__(self, start: Arrangement) -> None:
        self.bounds = start.peers and start.peers.sight
        self.work = 12 if self.bounds else 0

    def shortfall(self, table: Arrangement) -> float:
        miss = outside(openness(table.fairness[0]), self.bounds) if self.bounds else 0.0
        return miss and 0.2 + 25 * miss

    def moves(self, table: Arrangement) -> Iterator[Move]:
        return any_moves(table, table.loose_blockers)


class UnlikePeers(Aim):
    is_taste = True

    def __init__(self, start: Arrangement) -> None:
        self.patterns = start.peers.patterns if start.peers else ()
        self.work = len(self.patterns)

    def shortfall(self, table: Arrangement) -> float:
        own = pattern_of(table.layout) if self.patterns else ()
        misses = (ALIKE + _SPARE - difference(own, it) for it in self.patterns)
        return sum(0.2 + 40 * it for it in misses if it > 0)
