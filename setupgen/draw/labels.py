"""Putting labels on a map so that none covers another, or a token."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from setupgen.draw.svg import INK, WHITE, XY, Page
from setupgen.draw.typesetting import shortened, width_of
from setupgen.draw.view import Box
from setupgen.geometry.shapes import Points

Flags: TypeAlias = NDArray[np.bool_]

_CLEAR = 0.25
_ON_A_PIECE = 2.0  # What it costs a label to stand on one, against millimetres of distance.
_DEEPEST = 40  # Of the spots on a piece: those that are worth a move off a tape line.
_MANY_PAIRS = 10_000  # Of boxes, beyond which it pays to set the far ones aside first.
# Above first: a label to the side of an objective would hide the midline.
_TURNS = [math.radians(turn) for turn in (-90, 90, 0, 180, -35, 35, -145, 145, -60, 60, -120, 120)]
_WAYS = np.array([(math.cos(turn), math.sin(turn)) for turn in _TURNS])
_STEPS = np.array([0, 1.2, 2.5, 4, 6, 9, 13, 18, 25])[:, None]


class Label(NamedTuple):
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

    def boxes(self, spots: Points) -> Points:
        """Return the box that it would fill at each spot."""
        half = self.half
        return np.concatenate([spots - half, spots + half], axis=1)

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

    def reserve(self, at: XY, half: XY) -> None:
        """Keep labels off a box, given its middle and half its size."""
        (x, y), (width, height) = at, half
        self._taken = np.concatenate(
            [self._taken, [(x - width, y - height, x + width, y + height)]]
        )

    def avoid(self, lines: Sequence[Box]) -> None:
        """Keep labels off some upright or level lines, where that is easy."""
        self._lines = np.array(lines).reshape(-1, 4)

    def cheapest(self, label: Label, spots: Points, costs: Points, most: float) -> bool:
        """Put a label at the free spot that costs least, if any costs at most `most`."""
        boxes = label.boxes(spots)
        usable = (costs <= most) & self._free(boxes)
        costs = costs[usable] + _ON_A_PIECE * self._covering(boxes[usable], None)
        if found := bool((costs <= most).any()):
            self._place(label, spots[usable][costs.round(6).argmin()])
        return found

    def on(
        self, label: Label, piece: BaseGeometry, fallback: XY, *, off_pieces: bool = False
    ) -> None:
        """Put a label on a piece, as deep inside it as is free, or else beside it."""
        if not piece.area:
            self.beside(label, fallback, 0)
            return
        spots = _spots_on(piece, label.half[1] + 1.2)
        boxes = label.boxes(spots)
        usable = self._free(boxes)
        if off_pieces:
            usable &= ~self._covering(boxes, None)
        small = piece.area < 6 * label.half[0] * label.half[1]  # The label would hide it.
        if small or not usable.any():
            left, top, right, bottom = piece.bounds
            reach = min(right - left, bottom - top) / 2 if small else 0
            self.beside(
                label, spots[0].tolist() if len(spots) else fallback, reach, piece, leader=True
            )
            return
        clear = ~self._hiding(boxes, piece)
        best = clear & (clear.cumsum() <= _DEEPEST) & ~_meeting(boxes, self._lines)
        choice = next(it for it in (usable & best, usable & clear, usable) if it.any())
        self._place(label, spots[choice][0])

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
        reaches = label.half + (radius + _CLEAR + 0.1 + _STEPS)
        far = (reaches[:, None] / abs(_WAYS).clip(min=1e-9)).min(axis=2, keepdims=True)
        spots = (point + far * _WAYS).reshape(-1, 2)
        free = np.flatnonzero(self._free(label.boxes(spots)))
        if not len(free):
            self.left_out += 1
            return
        spots, steps, ranks = spots[free], _STEPS[free // len(_WAYS), 0], free % len(_WAYS)
        boxes = label.boxes(spots)
        costs = steps + ranks / 20 + 1.5 * _meeting(boxes, self._lines)
        costs += _ON_A_PIECE * self._covering(boxes, own) + 5 * self._hiding(boxes, own)
        spot, step = spots[costs.argmin()], steps[costs.argmin()]
        pull = radius / math.dist(point, spot) * (not leader)
        start = (point + (spot - point) * pull).tolist()
        self._place(label, spot, start if leader or step > 1 else None)

    def _free(self, boxes: Points) -> Flags:
        left, top, right, bottom = self.frame
        across = (boxes[:, 0] >= left) & (boxes[:, 2] <= right)
        return (
            across & (boxes[:, 1] >= top) & (boxes[:, 3] <= bottom) & ~_meeting(boxes, self._taken)
        )

    def _covering(self, boxes: Points, own: BaseGeometry | None) -> Flags:
        """Which boxes lie on a piece that is not the label's own?"""
        box, piece = self._pieces.query(shapely.box(*boxes.T), "intersects")
        is_other = [it is not own for it in self._pieces.geometries[piece]]
        return np.bincount(box[is_other], minlength=len(boxes)) > 0

    def _hiding(self, boxes: Points, own: BaseGeometry | None) -> Flags:
        """Which boxes would hide a wall, or a piece that stands on the label's own piece?"""
        met = self._pieces.geometries[self._pieces.query(own, "intersects")]
        hidden = [it for it in met if own and it.area < own.area]
        trees = [it for it in (self._walls, shapely.STRtree(hidden)) if len(it)]
        flags = np.zeros(len(boxes), bool)
        for tree in trees:
            flags[tree.query(shapely.box(*boxes.T), "intersects")[0]] = True
        return flags

    def _place(self, label: Label, spot: Points, tie: XY | None = None) -> None:
        self.reserve(at := spot.tolist(), label.half)
        self.placed.append((label, at, tie))

    def draw(self, page: Page) -> None:
        for label, at, tie in self.placed:
            if tie:
                page.line(tie, at, stroke=label.border or label.colour, stroke_width=0.2)
        for label, at, _ in self.placed:
            label.draw(page, at)


def _spots_on(piece: BaseGeometry, deep_enough: float) -> Points:
    """Return a grid of spots on a piece: the deepest first, and of those the most central."""
    left, top, right, bottom = piece.bounds
    xs, ys = np.tile(np.linspace(left, right, 15), 15), np.linspace(top, bottom, 15).repeat(15)
    spots = np.stack([xs, ys], axis=1)[shapely.contains_xy(piece, xs, ys)]
    depth = shapely.distance(piece.boundary, shapely.points(spots)).clip(max=deep_enough)
    away = np.linalg.norm(spots - shapely.get_coordinates(piece.centroid), axis=1)
    best_first: Points = spots[np.argsort((away / 20 - depth).round(3), kind="stable")]
    return best_first


def overlapping(boxes: Points, others: Points, clear: float) -> Flags:
    """Return a row for each box, which says whether it comes within `clear` of each other."""
    left, top, right, bottom = (boxes + np.array([-clear, -clear, clear, clear])).T[..., None]
    across = (others[:, 0] < right) & (others[:, 2] > left)
    flags: Flags = across & (others[:, 1] < bottom) & (others[:, 3] > top)
    return flags


def _meeting(boxes: Points, others: Points) -> Flags:
    if len(boxes) * len(others) > _MANY_PAIRS:
        around = np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])
        others = others[overlapping(around[None], others, _CLEAR)[0]]
    return np.asarray(overlapping(boxes, others, _CLEAR).any(axis=1))
