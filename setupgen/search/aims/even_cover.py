"""The halves have as much scenery as each other."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product

import shapely

from setupgen.geometry.covered_area import area_within
from setupgen.geometry.footprint import Footprint
from setupgen.measures.sides import sides_of
from setupgen.model.analysis import imbalance_of
from setupgen.model.items import Item
from setupgen.rules.limits import Limit
from setupgen.search.aims.even_sides import CLOSE, EvenMeasure
from setupgen.search.arrangement import Arrangement, Move
from setupgen.search.usual_moves import (
    any_moves,
    in_place_of,
    nudged,
    scattered,
    settled,
    spare_pieces,
    swapped,
)

FEWEST_EVENED = 5  # Pieces. Fewer would have to line the midline.
_MOST_COMPARED = 12  # Pieces of one half, or of the supply.


class EvenCover(EvenMeasure):
    measure, work = "cover", 4

    def moves(self, table: Arrangement) -> Iterator[Move]:
        """Some sets of pieces have no even split, unless one lies in both halves."""
        chance, halves = table.chance, tuple(it.half for it in sides_of(table.layout.scenario))
        exchanges, others = _helpful_exchanges(table, halves), any_moves(table)
        while table.loose_pieces:
            draw = chance.fraction()
            if draw < 0.08 and (midline := _midline(halves)):
                piece = chance.pick(table.loose_pieces)
                yield settled(table, [piece], midline, thorough=draw < 0.03)
            elif draw < 0.6 and exchanges:
                old, new = exchanges[int(len(exchanges) * chance.fraction() ** 3)]
                move = swapped(old, new) if new.id else [in_place_of(old, new)]
                move = move[:1] if new.id in table.loose[old.id] else move  # Its twin follows.
                # Pieces of another shape seldom fit just where the old ones stood.
                yield nudged(table, move, chance.pick((0.0, 1.0, 2.0))) or (
                    scattered(table, move) if draw < 0.2 else ()
                )
            else:
                yield next(others)


class AlikeInCover(EvenCover):
    """The same for every table's looks. It is quicker, as it takes no pieces to be stacked."""

    work = 1

    def __init__(self, start: Arrangement) -> None:
        self.halves = tuple(it.half for it in sides_of(start.layout.scenario))
        may_differ = not start.clearances.symmetric or any(_unlike_their_twins(start))
        self.is_wanted = len(start.pieces) >= FEWEST_EVENED and may_differ

    def shortfall(self, table: Arrangement) -> float:
        excess = imbalance_of(_cover(table, self.halves)) - CLOSE if self.is_wanted else 0
        return 0.1 + 6 * excess if excess > 0 else 0.0


def _unlike_their_twins(table: Arrangement) -> Iterator[tuple[Item, Item]]:
    pairs = ((it, twin) for it in table.loose_pieces for twin in table.twins_of(it))
    return ((a, b) for a, b in pairs if area_of(a) > area_of(b))


def _cover(table: Arrangement, halves: Sequence[Footprint]) -> dict[Footprint, float]:
    grounds = [(it.footprint, it.outline.area) for piece in table.pieces for it in _covering(piece)]
    return {half: math.fsum([_area_in(half, *it) for it in grounds]) for half in halves}


def _covering(piece: Item) -> Sequence[Item]:
    return piece.obstacles if piece.is_flat or not piece.has_base else (piece,)


@lru_cache(maxsize=1024)
def _area_in(half: Footprint, ground: Footprint, area: float) -> float:
    (west, south, east, north), box = ground.bounds, half.bounds
    is_within = box[0] <= west and box[1] <= south and east <= box[2] and north <= box[3]
    return area if is_within and half.is_box else area_within(ground, half)


@lru_cache(maxsize=16)
def _midline(halves: tuple[Footprint, ...]) -> Limit | None:
    grounds = [it.core.buffer(0.01) for it in halves]
    line = shapely.union_all([a & b for a, b in combinations(grounds, 2)])
    return None if line.is_empty else Limit(None, (Footprint(line),), 0.0, near=True)


def _helpful_exchanges(table: Arrangement, halves: Sequence[Footprint]) -> list[tuple[Item, Item]]:
    """Pair pieces with those, standing or spare, that would narrow the gap. The best come first."""
    if table.clearances.symmetric:
        return list(_unlike_their_twins(table))

    def some(pieces: Sequence[Item]) -> list[Item]:
        return table.chance.shuffled(pieces)[:_MOST_COMPARED]

    cover = _cover(table, halves)
    most, least = max(cover, key=cover.__getitem__), min(cover, key=cover.__getitem__)
    heavy, light = (
        some([it for it in table.loose_pieces if it.centre.reaches(half, 0)])
        for half in (most, least)
    )
    gap, spare = cover[most] - cover[least], some(spare_pieces(table))
    gains = [
        (way * (area_of(old) - area_of(new)), old, new)
        for way, olds, news in ((2, heavy, light), (1, heavy, spare), (-1, light, spare))
        for old, new in product(olds, news)
    ]
    helpful = (it for it in gains if 0 < it[0] < 2 * gap)
    return [it[1:] for it in sorted(helpful, key=lambda it: round(abs(gap - it[0]), 6))]


def area_of(piece: Item) -> float:
    return math.fsum(it.outline.area for it in _covering(piece))
