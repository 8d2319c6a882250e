"""Pieces leave a lane that a base can use, unless a low one butts squarely against another."""

from collections.abc import Iterator

from setupgen.measures.stance import close_pairs, is_sliver
from setupgen.model.items import Item
from setupgen.search.arrangement import Aim, Arrangement, Move
from setupgen.search.usual_moves import nudged


class NoSlivers(Aim):
    is_taste = True

    def shortfall(self, table: Arrangement) -> float:
        return sum(weight for *_, weight in _awkward_pairs(table))

    def moves(self, table: Arrangement) -> Iterator[Move]:
        pieces = [it for *pair, _ in _awkward_pairs(table) for it in pair if it.id in table.loose]
        while pieces:
            # Whole numbers seldom leave two pieces just touching, so the shortest moves are free.
            piece, reach = table.chance.pick(pieces), table.chance.pick((1.0, 1.0, 2.0, 3.0))
            yield nudged(table, [piece], reach, whole=reach > 1)


def _awkward_pairs(table: Arrangement) -> Iterator[tuple[Item, Item, float]]:
    least = table.layout.scenario.blocks_sight
    for a, b, gap in close_pairs(table.pieces):
        is_askew = a.outline.angle_matters and b.outline.angle_matters and (a.angle - b.angle) % 90
        if is_sliver(gap):
            yield a, b, 1.5
        elif is_askew or (a.blocks_sight(least) and b.blocks_sight(least)):
            yield a, b, 0.5
