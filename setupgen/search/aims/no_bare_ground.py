"""No spot is far from all scenery."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import count

import numpy as np
import numpy.typing as npt
import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.geometry.footprint import Disc, Footprint
from setupgen.geometry.predicates import holds_points
from setupgen.geometry.shapes import Point, Points, Shape
from setupgen.measures.stance import covered_share
from setupgen.model.items import Item
from setupgen.rules.bare import BORDER, Bare, bare, inner_ground
from setupgen.rules.judge import all_rules
from setupgen.rules.limits import Limit
from setupgen.search.arrangement import Aim, Arrangement, Move
from setupgen.search.usual_moves import nudged, settled, slid

Field = npt.NDArray[np.float32]

# The barest spot may be this share of the pieces' mean spacing, and a little more: 9.5 in for 8
# pieces on 48 x 36 in, and 6.5 in for 6 on 24 x 24 in. Much less would force a lattice.
_BAREST, _LEEWAY = 0.6, 0.61
_FAR = 9.49  # Inches. A table that is only a little sparser, such as 48 x 48 in, is held to this.
_FEWEST = 5  # With fewer pieces, an even spread would always be the same one.
_SAMPLES = 50  # Along the side of a square table.
_SAMPLING_ERROR = 0.8  # Inches.
_WHOLE_FIRST, _AIMED_EVERY = 5, 20  # Of the moves from one table.


class NoBareGround(Aim):
    """Its shortfall is in inches, and the other aims of the looks are weighed against it."""

    work = 2

    def __init__(self, start: Arrangement) -> None:
        scenario, pieces = start.layout.scenario, len(start.pieces)
        self.border = max(BORDER, *(rule.rim for rule in all_rules(scenario)))
        barred = 2 * (self.border - BORDER)  # Ground that no piece may reach is bound to be bare.
        area = max(1, scenario.width - barred) * max(1, scenario.depth - barred)
        self.spacing = math.sqrt(area / max(pieces, 1))
        between = self._sample(inner_ground(scenario, self.border), math.sqrt(area) / _SAMPLES)
        has_ground = min(scenario.width, scenario.depth) > 2 * self.border
        self.barest_allowed = math.inf
        if pieces >= _FEWEST and has_ground:
            usual = _BAREST * self.spacing + _LEEWAY
            usual *= min(1, max(0.8, 1.15 * (1 - covered_share(start.layout))))  # Large pieces.
            self.barest_allowed = min(usual, _FAR) if usual < 1.15 * _FAR else usual
        self.aim = self.barest_allowed - between

    def _sample(self, ground: BaseGeometry, step: float) -> float:
        """Lay a grid over some ground. Return how far a point may be from the nearest sample."""
        west, south, east, north = (0, 0, 0, 0) if ground.is_empty else ground.bounds
        self.xs, self.ys = (
            np.linspace(low, high, 2 + int((high - low + 2 * BORDER) / step), dtype=np.float32)
            for low, high in ((west, east), (south, north))
        )
        self._fields: dict[tuple[Shape, Point, float], Field] = {}
        return math.hypot(self.xs[1] - self.xs[0], self.ys[1] - self.ys[0]) / 2

    def _useful(self, table: Arrangement) -> Sequence[Item]:
        return table.loose_pieces

    def shortfall(self, table: Arrangement) -> float:
        if self.aim == math.inf:
            return 0.0
        gaps = self._gaps(table.pieces)
        over = gaps[gaps > self.aim] - self.aim
        return round(float(0.2 + over.max() + 50 * over.sum() / gaps.size), 3) if len(over) else 0.0

    def exact_shortfall(self, table: Arrangement) -> float:
        """The samples err towards bare ground, so measure any that is close to the aim."""
        if not (sampled := self.shortfall(table)) or self._barest(table)[1] >= _SAMPLING_ERROR:
            return sampled
        over = (bare(table.layout, self.border) or 0) - self.barest_allowed
        return round(0.2 + over, 3) if over > 0 else 0.0

    def moves(self, table: Arrangement) -> Iterator[Move]:
        """Move one of the nearest pieces part of the way to the spot, or any piece all of it."""
        chance, (spot, excess) = table.chance, self._barest(table)
        loose = sorted(self._useful(table), key=lambda piece: math.dist(piece.at, spot))
        covering = Limit(None, (Disc(spot),), self.aim - 0.1, near=True)
        for number in count(1) if loose else ():
            if number % _AIMED_EVERY == 0:
                yield settled(table, [chance.pick(loose[:4])], covering, thorough=True)
                continue
            if number >= _WHOLE_FIRST and chance.fraction() < 0.6:
                yield slid(table, chance.pick(loose[:2] + loose[:4]), spot)
                continue
            if chance.fraction() < 0.15:
                piece, share, reach = chance.pick(loose), 0.85, self.spacing / 3
            else:
                piece = chance.pick(loose[:1] + loose[:3])
                reach = self.spacing / chance.pick((8, 24))
                length = excess * chance.between(0.5, 1.5) + reach * chance.fraction()
                share = length / max(math.dist(piece.at, spot), length)
            x, y = (old + (aim - old) * share for old, aim in zip(piece.at, spot, strict=True))
            # The last of the bare ground may need a finer move than to a whole number.
            is_far = excess > _SAMPLING_ERROR or number < _WHOLE_FIRST
            yield nudged(table, [piece.placed((x, y), piece.angle)], reach, whole=is_far)

    def _barest(self, table: Arrangement) -> tuple[Point, float]:
        """Return the barest spot, and how much too far from scenery it is."""
        gaps = self._gaps(table.pieces).round(3)
        column, row = np.unravel_index(gaps.argmax(), gaps.shape)
        return (float(self.xs[column]), float(self.ys[row])), float(gaps[column, row]) - self.aim

    def _gaps(self, pieces: Sequence[Item]) -> Field:
        return reduce(np.minimum, map(self._field, pieces))

    def _field(self, piece: Item) -> Field:
        """Return each sample's distance from a piece, or a little more."""
        if (key := (piece.outline, piece.at, piece.angle)) not in self._fields:
            cos, sin = math.cos(turn := math.radians(piece.angle)), math.sin(turn)
            u, v = _landmarks(piece.outline).T
            x, y = piece.at[0] + u * cos - v * sin, piece.at[1] + u * sin + v * cos
            across = (self.xs - x[:, None].astype(np.float32)) ** 2
            along = (self.ys - y[:, None].astype(np.float32)) ** 2
            self._fields[key] = np.sqrt((across[:, :, None] + along[:, None, :]).min(axis=0))
        return self._fields[key]


class BareWithin(NoBareGround):
    """What a `bare` rule asks."""

    work = 3

    def __init__(self, rule: Bare, start: Arrangement) -> None:
        ground, self.subject = rule.ground(start.layout.scenario), rule.subject
        self.spacing = 2 * rule.length
        step = max(rule.length / 8, ground.envelope.length / 300)
        between = self._sample(ground, step)
        is_near = holds_points(ground.buffer(between), self.xs[:, None], self.ys[None, :])
        self._furthest = (is_near * ground.envelope.length).astype(np.float32)
        self.aim = rule.length
        if not self.shortfall(start):  # Then any bare ground lies between the samples.
            self.aim = max(rule.length - between, rule.length / 2)

    def _useful(self, table: Arrangement) -> Sequence[Item]:
        return [it for it in table.loose_pieces if self.subject.members(it)]

    def _gaps(self, pieces: Sequence[Item]) -> Field:
        members = (it for piece in pieces for it in self.subject.members(piece))
        return reduce(np.minimum, map(self._field, members), self._furthest)


@lru_cache(maxsize=1024)
def _landmarks(shape: Shape) -> Points:
    """Return some points of a shape's rim, and one inside it."""
    outline = Footprint.of(shape, (0, 0)).outline
    rim = outline.simplify(0.1).segmentize(max(3, outline.length / 16))
    found = shapely.get_coordinates([rim, outline.representative_point()]).tolist()
    points = np.array(sorted(set(map(tuple, found))))
    return points[:: math.ceil(len(points) / 40)]
