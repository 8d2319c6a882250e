"""A table of an event is as open as the others, and looks like none of them."""

from collections.abc import Iterator, Sequence

from setupgen.measures.likeness import (
    ALIKE,
    Pattern,
    Peers,
    difference,
    openness,
    outside,
    pattern_of,
)
from setupgen.search.arrangement import Aim, Arrangement, Move
from setupgen.search.usual_moves import any_moves

_SPARE = 0.01  # Balancing may take some of the difference away.


def among(peers: Peers | None) -> list[Aim]:
    return [AsOpenAsPeers(peers.sight), UnlikePeers(peers.patterns)] if peers else []


class AsOpenAsPeers(Aim):
    def __init__(self, bounds: tuple[float, float] | None) -> None:
        self.bounds, self.work = bounds, 12 if bounds else 0

    def shortfall(self, table: Arrangement) -> float:
        miss = outside(openness(table.fairness[0]), self.bounds) if self.bounds else 0.0
        return miss and 0.2 + 25 * miss

    def moves(self, table: Arrangement) -> Iterator[Move]:
        return any_moves(table, table.loose_blockers)


class UnlikePeers(Aim):
    is_taste = True

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self.patterns, self.work = patterns, len(patterns)

    def shortfall(self, table: Arrangement) -> float:
        own = pattern_of(table.layout) if self.patterns else ()
        misses = (ALIKE + _SPARE - difference(own, it) for it in self.patterns)
        return sum(0.2 + 40 * it for it in misses if it > 0)
