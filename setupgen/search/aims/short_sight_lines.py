"""Scenery hides much of the opposing half and, on a dense table, cuts the long lines of fire."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import numpy.typing as npt

from setupgen.geometry.footprint import Footprint
from setupgen.geometry.shapes import Points, Shape, turned
from setupgen.geometry.sight_lines import lines_between
from setupgen.measures.design import long_lines
from setupgen.measures.sides import sides_of
from setupgen.measures.stance import is_dense
from setupgen.model.items import Item
from setupgen.model.scenario import Scenario
from setupgen.search.arrangement import Aim, Arrangement, Move
from setupgen.search.usual_moves import any_moves, nudged

_HALF_SEEN, _ZONE_SEEN, _LONG_SEEN = 0.42, 0.12, 0.17  # The most, as shares of the lines.
_LIKELY_GAIN, _LEEWAY = 0.06, 0.05  # The second is between what the players see.
_HALF, _LINE_OF_FIRE, _LONG_LINE = 5.0, 25.0, 125.0  # Weights.


class ShortSightLines(Aim):
    """It estimates from a few hundred lines, as the exact measure is too slow for every move."""

    is_taste, work = True, 2

    def __init__(self, start: Arrangement) -> None:
        self.lines = _sample(start.layout.scenario, is_dense(start.layout))
        self.least = start.layout.scenario.blocks_sight
        self._known: dict[Footprint, tuple[int, int]] = {}
        # A few small pieces cannot hide much, and to go on trying would only line them up.
        gain = 1.0 if is_dense(start.layout) else _LIKELY_GAIN
        pairs = zip(self._clear(start), self.lines.families, strict=True)
        self.aims = [(max(most, share - gain), weight) for share, (_, most, weight) in pairs]

    def shortfall(self, table: Arrangement) -> float:
        pairs = list(zip(self._clear(table), self.aims, strict=True))
        halves = [share for share, (_, weight) in pairs if weight == _HALF]
        lopsided = max(halves, default=0) - min(halves, default=0) - _LEEWAY
        return _HALF * max(0.0, lopsided) + sum(
            weight * max(0.0, share - most) for share, (most, weight) in pairs
        )

    def _clear(self, table: Arrangement) -> Iterator[float]:
        cut = void = 0
        for piece in table.pieces if self.lines.families else ():
            if (masks := self._known.get(piece.footprint)) is None:
                masks = self._known[piece.footprint] = self._masks(piece)
            cut, void = cut | masks[0], void | masks[1]
        for lines, *_ in self.lines.families:
            yield cut and (lines & ~cut).bit_count() / (1 + (lines & ~void).bit_count())

    def moves(self, table: Arrangement) -> Iterator[Move]:
        chance, tall = table.chance, table.loose_blockers
        others = any_moves(table, tall)
        while tall:
            reach = chance.pick((0.75, 1.5, 3.0, 6.0))
            if chance.fraction() < 0.5:
                yield nudged(table, [chance.pick(tall)], reach)
            else:
                yield next(others)

    def _masks(self, piece: Item) -> tuple[int, int]:
        """Return, as bits, the lines that a piece cuts and those that start inside it."""
        cut = void = 0
        for it in piece.sight_blockers(self.least):
            crossed, along = self.lines.crossing(it)
            radius = 0.4 * math.sqrt(it.outline.area) * (-1 if it.is_obscuring else 1)
            crossed &= (along > -radius) & (along < self.lines.lengths + radius)
            cut, void = cut | _bits(crossed), void | _bits(crossed & (along < radius))
        return cut, void


class _Lines:
    """Each of the `families` is some of the lines as bits, the most that may be clear, a weight."""

    def __init__(self, families: list[tuple[Points, float, float]]) -> None:
        ends = np.vstack([np.empty((0, 4)), *(it[0] for it in families)])
        ways = ends[:, 2:] - ends[:, :2]
        self.lengths = np.hypot(*ways.T)
        self.x, self.y = (ways / self.lengths.clip(1e-9)[:, None]).T.copy()
        self.offset = ends[:, 1] * self.x - ends[:, 0] * self.y
        self.start = ends[:, 0] * self.x + ends[:, 1] * self.y
        owner = np.repeat(np.arange(len(families)), [len(it[0]) for it in families])
        self.families = [(_bits(owner == n), *it[1:]) for n, it in enumerate(families)]
        self._shadow = lru_cache(maxsize=256)(self._widths)

    def crossing(self, piece: Item) -> tuple[npt.NDArray[np.bool_], Points]:
        """Which lines, drawn on for ever, cross a piece? And how far along each is its centre?"""
        (x, y), (right, left) = piece.at, self._shadow(piece.outline, piece.angle)
        aside = self.offset + x * self.y - y * self.x
        return (right < aside) & (aside < left), x * self.x + y * self.y - self.start

    def _widths(self, shape: Shape, angle: float) -> tuple[Points, Points]:
        corners = turned(shape, angle)
        x, y = corners[:: 1 + len(corners) // 24].T
        aside = y[:, None] * self.x - x[:, None] * self.y
        return aside.min(axis=0), aside.max(axis=0)


@lru_cache(maxsize=8)
def _sample(scenario: Scenario, dense: bool) -> _Lines:
    sides, table, families = sides_of(scenario), scenario.table, []
    for side, enemy in zip(sides, (*sides[1:], sides[0]), strict=True):
        if side.zone and enemy.zone:
            families.append((lines_between(side.zone, enemy.half, 250), _HALF_SEEN, _HALF))
            if dense and side is sides[0]:
                lines_of_fire = lines_between(side.zone, enemy.zone, 1500)
                families.append((lines_of_fire, _ZONE_SEEN, _LINE_OF_FIRE))
    if dense:
        families.append((long_lines(table, 4000), _LONG_SEEN, _LONG_LINE))
    return _Lines(families)


def _bits(flags: npt.NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(flags).tobytes())
