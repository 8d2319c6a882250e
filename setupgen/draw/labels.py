"""Putting labels on a map so that none covers another, or a token."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice, tee

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.draw.svg import INK, WHITE, XY, Page
from setupgen.draw.typesetting import shortened, width_of
from setupgen.draw.view import Box
from setupgen.geometry.shapes import Points

_CLEAR = 0.25
_ON_A_PIECE = 2.0  # What it costs a label to stand on one, against millimetres of distance.
# Above first: a label to the side of an objective would hide the midline.
_TURNS = [math.radians(turn) for turn in (-90, 90, 0, 180, -35, 35, -145, 145, -60, 60, -120, 120)]
_STEPS = (0, 1.2, 2.5, 4, 6, 9, 13, 18, 25)


@dataclass(frozen=True)
class Label:
    text: str
    size: float
    colour: str = INK
    fill: str = WHITE
    border: str | None = None
    bold: bool = True
    widest: float = 30.0

    @property
    def shown(self) -> str:
        return shortened(self.text, self.widest, self.size, self.bold)

    @property
    def half(self) -> XY:
        """Half its width and half its height."""
        width = width_of(self.shown, self.size, self.bold) / 2
        if self.border is None:
            return width + 0.1, self.size * 0.6
        return max(width + self.size * 0.2, self.size * 0.72), self.size * 0.72

    def draw(self, page: Page, at: XY) -> None:
        (x, y), (width, height) = at, self.half
        box = x - width, y - height, 2 * width, 2 * height
        if self.border:
            page.rect(*box, rx=height, fill=self.fill, stroke=self.border, stroke_width=0.25)
        else:
            page.rect(*box, rx=0.7, fill=self.fill, fill_opacity=0.88)
        page.text(self.shown, x, y, self.size, anchor="middle", bold=self.bold, fill=self.colour)


class Labels:
    """Labels are placed in the order that they are added, and drawn together at the end."""

    def __init__(
        self, frame: Box, pieces: Sequence[BaseGeometry], walls: Sequence[BaseGeometry]
    ) -> None:
        self.frame = frame
        self._pieces, self._walls = shapely.STRtree(pieces), shapely.STRtree(walls)
        self._taken = np.empty((0, 4))
        self._lines = np.empty((0, 4))
        self.placed: list[tuple[Label, XY, XY | None]] = []
        self.left_out = 0

    def reserve(self, box: Box) -> None:
        self._taken = np.vstack([self._taken, box])

    def free(self, box: Box) -> bool:
        left, top, right, bottom = box
        frame = self.frame
        if left < frame[0] or top < frame[1] or right > frame[2] or bottom > frame[3]:
            return False
        return not _meets(box, self._taken)

    def at(self, label: Label, spots: Iterable[XY], *, off_pieces: bool = False) -> bool:
        """Put a label at the first of some spots that is free. Return whether one was."""
        for spot in spots:
            box = _box(label, spot)
            if self.free(box) and not (off_pieces and self._covered(box, None)):
                self._place(label, spot, None)
                return True
        return False

    def cheapest(self, label: Label, spots: Points, costs: Points, most: float) -> bool:
        """Put a label at the free spot that costs least, if any costs at most `most`."""
        boxes = np.hstack([spots - label.half, spots + label.half])
        costs = costs.copy()
        costs[self._pieces.query(shapely.box(*boxes.T), "intersects")[0]] += _ON_A_PIECE
        order = np.argsort(costs.round(6), kind="stable")
        return self.at(label, map(tuple, spots[order[costs[order] <= most]].tolist()))

    def avoid(self, lines: Sequence[Box]) -> None:
        """Keep labels off some upright or level lines, where that is easy."""
        self._lines = np.array(lines).reshape(-1, 4)

    def on(
        self, label: Label, piece: BaseGeometry, fallback: XY, *, off_pieces: bool = False
    ) -> None:
        """Put a label on a piece, as deep inside it as is free, or else beside it."""
        if piece.is_empty or not piece.area:
            self.beside(label, fallback, 0)
            return
        left, top, right, bottom = piece.bounds
        xs, ys = np.meshgrid(np.linspace(left, right, 15), np.linspace(top, bottom, 15))
        inside = shapely.contains_xy(piece, xs, ys)
        points = shapely.points(xs[inside], ys[inside])
        depth = shapely.distance(piece.boundary, points).clip(max=label.half[1] + 1.2)
        order = np.argsort(
            (shapely.distance(piece.centroid, points) / 20 - depth).round(3), kind="stable"
        )
        spots = [(x, y) for x, y in shapely.get_coordinates(points)[order].tolist()]
        small = piece.area < 6 * label.half[0] * label.half[1]  # The label would hide it.
        clear, again = tee(spot for spot in spots if not self._hides(_box(label, spot), piece))
        best = (spot for spot in islice(clear, 40) if not _meets(_box(label, spot), self._lines))
        if small or not self.at(label, chain(best, again, spots), off_pieces=off_pieces):
            reach = min(right - left, bottom - top) / 2 if small else 0
            self.beside(label, spots[0] if spots else fallback, reach, piece, leader=True)

    def beside(
        self,
        label: Label,
        point: XY,
        radius: float,
        own: BaseGeometry | None = None,
        *,
        leader: bool = False,
    ) -> None:
        """Put a label near a point. One that has to stand off is tied to it by a line."""
        width, height = label.half
        best: tuple[float, XY, float] | None = None
        for step in _STEPS:
            if best and best[0] <= step:
                break
            for rank, turn in enumerate(_TURNS):
                cos, sin = math.cos(turn), math.sin(turn)
                out = radius + _CLEAR + 0.1 + step
                far = min((width + out) / max(abs(cos), 1e-9), (height + out) / max(abs(sin), 1e-9))
                spot = point[0] + far * cos, point[1] + far * sin
                if self.free(box := _box(label, spot)):
                    cost = step + rank / 20 + 1.5 * _meets(box, self._lines)
                    cost += _ON_A_PIECE * self._covered(box, own) + 5 * self._hides(box, own)
                    if not best or cost < best[0]:
                        best = cost, spot, step
        if best is None:
            self.left_out += 1
            return
        _, spot, step = best
        pull = radius / math.dist(point, spot) * (not leader)
        start = point[0] + (spot[0] - point[0]) * pull, point[1] + (spot[1] - point[1]) * pull
        self._place(label, spot, start if leader or step > 1 else None)

    def _covered(self, box: Box, own: BaseGeometry | None) -> bool:
        found = self._pieces.query(shapely.box(*box), predicate="intersects")
        return any(self._pieces.geometries[index] is not own for index in found)

    def _hides(self, box: Box, own: BaseGeometry | None) -> bool:
        """Would a label here cover a wall, or a piece that stands on its own piece?"""
        area = shapely.box(*box)
        if own is not None:
            pieces = self._pieces.geometries[self._pieces.query(area, "intersects")]
            if any(it.area < own.area and it.intersects(own) for it in pieces):
                return True
        return len(self._walls) > 0 and self._walls.query(area, "intersects").size > 0

    def _place(self, label: Label, at: XY, tie: XY | None) -> None:
        self.reserve(_box(label, at))
        self.placed.append((label, at, tie))

    def draw(self, page: Page) -> None:
        for label, at, tie in self.placed:
            if tie:
                page.line(tie, at, stroke=label.border or label.colour, stroke_width=0.2)
        for label, at, _ in self.placed:
            label.draw(page, at)


def _box(label: Label, at: XY) -> Box:
    (x, y), (width, height) = at, label.half
    return x - width, y - height, x + width, y + height


def _meets(box: Box, others: Points) -> bool:
    left, top, right, bottom = box
    across = (others[:, 0] < right + _CLEAR) & (others[:, 2] > left - _CLEAR)
    return bool((across & (others[:, 1] < bottom + _CLEAR) & (others[:, 3] > top - _CLEAR)).any())
