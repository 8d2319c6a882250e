"""A table that people have laid out changes little: few items move, and not far."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.support import carried, carrier_of
from setupgen.search.arrangement import Aim, Arrangement, Move
from setupgen.search.usual_moves import swapped

_PER_ITEM, _PER_INCH = 0.008, 0.002  # The gain in balance that a move must bring.


class NearHome(Aim):
    """A token that travels on its piece has not moved."""

    work = 2

    def __init__(self, home: Layout, weight: float = 1.0) -> None:
        self.homes, self.weight = {item.id: item for item in home.items}, weight
        self.carriers = {token.id: carrier_of(token, home) for token in home.tokens}

    def shortfall(self, table: Arrangement) -> float:
        return self.weight * sum(
            _PER_ITEM
            + _PER_INCH * math.dist(item.at, home.at)
            + _PER_INCH * abs(math.remainder(item.angle - home.angle, 360)) / 45
            for item, home in self._away(table)
        )

    def moves(self, table: Arrangement) -> Iterator[Move]:
        """Take each item home, or part of the way, or exchange two that are away."""
        away = table.chance.shuffled(it for it in self._away(table) if it[0].id in table.loose)
        for item, home in away:
            yield [replace(item, at=home.at, angle=home.angle)]
        for (a, home_a), (b, home_b) in combinations(away, 2):
            if a.group == b.group:
                yield [home_a, home_b]
                yield swapped(a, b)
        for item, home in away:
            yield [replace(item, angle=home.angle)]
            for across, up in ((1, 0), (0, 1), (0.5, 0.5), (0.5, 0), (0, 0.5), (0.2, 0.2)):
                (x, y), (home_x, home_y) = item.at, home.at
                at = round(x + (home_x - x) * across, 6), round(y + (home_y - y) * up, 6)
                yield [replace(item, at=at)]

    def _away(self, table: Arrangement) -> Iterator[tuple[Item, Item]]:
        pieces = {piece.id: piece for piece in table.pieces}
        for item in (*table.pieces, *table.layout.tokens):
            home, before = self.homes.get(item.id, item), self.carriers.get(item.id)
            if before and (now := pieces.get(before.id, before)) is not before:
                home = carried(home, before, now)
            if math.dist(item.at, home.at) > 0.001 or item.angle != home.angle:
                yield item, home
