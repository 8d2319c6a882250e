"""The players have as far to walk to their tokens."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from setupgen.measures.fairness import Fairness
from setupgen.measures.stance import gap
from setupgen.model.analysis import imbalance_of
from setupgen.search.aims.even_sides import CLOSE, EvenMeasure
from setupgen.search.arrangement import Arrangement, Move
from setupgen.search.usual_moves import any_moves, scattered

_MOST_SWAPPED = 16


class EvenWalks(EvenMeasure):
    measure, work = "components", 60

    def moves(self, table: Arrangement) -> Iterator[Move]:
        chance, tokens = table.chance, table.loose_tokens
        pairs = combinations(chance.shuffled(tokens)[:_MOST_SWAPPED], 2)
        swaps = chance.shuffled((a, b) for a, b in pairs if a.owner != b.owner)
        of_pieces = any_moves(table)
        spares = table.clearances.spares[-1:]
        seated = replace(table.clearances, seated=True, dry=True, spares=spares)
        finder = replace(table.finder, angles=[tokens[0].angle] if tokens else (), spreads=False)
        anywhere = replace(table, finder=finder, clearances=seated)
        while tokens:
            if swaps:
                a, b = swaps.pop()
                yield [replace(a, at=b.at), replace(b, at=a.at)]
            yield scattered(anywhere, [chance.pick(tokens)])
            yield from filter(None, [next(of_pieces, ())])


class EvenNearness(EvenMeasure):
    """Before the tokens are placed: the pieces that they need do not crowd towards one player."""

    work = 5

    def __init__(self, start: Arrangement) -> None:
        needs = (it.groups for it in start.table.supports if it.subject.group == "tokens")
        self.bears_tokens = bool(start.loose) and any("scenery" in it for it in needs)
        self.is_halved = any(it.place and it.low == it.high for it in start.table.quotas("tokens"))

    def shortfall(self, table: Arrangement) -> float:
        gaps = map(self._imbalance, table.fairness if self.bears_tokens else ())
        return max(0.0, max(gaps, default=0) - 0.8 * CLOSE) / 2

    def _imbalance(self, view: Fairness) -> float:
        groups = [list(view.layout.scenery)]
        if view.halves and self.is_halved:
            halves = view.halves.parts.values()
            groups = [[it for it in groups[0] if it.centre.reaches(half, 0)] for half in halves]
        walks = {
            str(player): math.fsum(
                gap(piece.footprint, zone) / len(group) for group in groups for piece in group
            )
            for player, zone in (view.zones.parts.items() if view.zones else ())
        }
        return imbalance_of(walks) if walks else 0.0
