"""Filling a crowded table by guided local search (Voudouris and Tsang, 1999).

Every piece is put down, and those that clash move to their cheapest position on the whole grid. A
pair that keeps clashing weighs more and more, which breaks up arrangements that no single move
would improve. Weighting pairs by their overlap follows sparrow (arXiv:2509.13329).
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from setupgen.base.budget import OutOfWork
from setupgen.base.options import PER_INCH
from setupgen.geometry.shapes import Point, rotated
from setupgen.model.items import Item
from setupgen.place.grid import Costs, Grid, Pose, penetration_depths
from setupgen.place.problem import Problem
from setupgen.place.scatter import Clearances, NoSpotFound, limits_for
from setupgen.place.spots import GRID, SpotFinder
from setupgen.place.symmetry import opposite, placed_together

_BARRED = np.float32(1e9)
_UNMET_QUOTA = np.float32(1e5)
_ANGLES_TRIED = 4  # For each sort of piece. Every further angle needs its own arrays.
_GROWTH, _DECAY, _HEAVIEST = 1.25, 0.95, 1e3


@dataclass
class _Orientation:
    """A piece at one angle: where the fixed things let it stand, and where it meets each quota."""

    angle: float
    poses: Sequence[int]  # Its own, then its twin's.
    barred: Costs
    counts: Sequence[NDArray[np.int32]]


@dataclass
class _Piece:
    items: Sequence[Item]  # The piece, then its twin if it has one.
    orientations: Sequence[_Orientation]
    orientation: _Orientation | None = None
    spots: list[tuple[int, int, int]] = field(default_factory=list)  # Pose, row and column.
    clashes: dict[int, float] = field(default_factory=dict)  # By the other piece's index.


def guided_local_search(
    problem: Problem, to_place: Sequence[Item], finder: SpotFinder, clearances: Clearances
) -> Problem:
    """Add all the pieces, or raise `NoSpotFound` with as many as could be placed."""
    packing = _Packing(problem, to_place, finder, clearances)
    best: tuple[list[Item], list[int]] = [], list(range(len(packing.pieces)))
    with suppress(OutOfWork):
        packing.start()
        while True:
            if len(dropped := packing.worst_clashing()) < len(best[1]):
                best = packing.standing(dropped), dropped
            if not dropped:
                return problem.with_group("scenery", (*problem.layout.scenery, *best[0]))
            packing.reweight_and_move()
    problem = problem.with_group("scenery", (*problem.layout.scenery, *best[0]))
    item, *twins = packing.pieces[best[1][0]].items
    raise NoSpotFound(
        problem, item, clearances.applied(limits_for(problem, item, twins), clearances.spares[-1])
    )


class _Packing:
    def __init__(
        self, problem: Problem, to_place: Sequence[Item], finder: SpotFinder, clearances: Clearances
    ) -> None:
        self.problem, self.finder, self.clearances = problem, finder, clearances
        step = 1 / PER_INCH["cm"] if clearances.metric else GRID
        self.grid = Grid.over(problem.scenario, step, centred=clearances.symmetric)
        self.tape = step / 2
        # Numbers from the far edges fall between the tape's marks, and rounding moves a piece.
        sides = problem.scenario.width, problem.scenario.depth
        self.slack = round(max(abs(math.remainder(side, self.tape)) for side in sides), 6)
        self.shape = len(self.grid.ys), len(self.grid.xs)
        self.quotas = problem.placing_quotas("scenery", to_place)
        self.counts = [sum(map(quota.counts, problem.layout.scenery)) for quota in self.quotas]
        self.poses: list[Pose] = []
        self.kernels: dict[tuple[int, int, float], Costs] = {}
        self.pieces = [_Piece(turn, ()) for turn in placed_together(to_place, clearances.symmetric)]
        self.weights = [[1.0] * len(self.pieces) for _ in self.pieces]
        self.gaps: list[list[list[float]]] = []
        cells = self.shape[0] * self.shape[1]
        self.noise = np.array([finder.chance.fraction() for _ in range(2 * cells)], np.float32) / 20

    def start(self) -> None:
        orientations: dict[object, list[_Orientation]] = {}
        angles: dict[object, list[float]] = {}
        gaps: dict[object, float] = {}
        kinds = {it.id: self.problem.sort_of(it) for piece in self.pieces for it in piece.items}
        for piece in self.pieces:
            item = piece.items[0]
            if item.outline not in angles:
                angles[item.outline] = self._angles(item)
            sort = item.outline, item.parts, kinds[item.id]
            if sort not in orientations:
                orientations[sort] = [
                    self._orientation(piece.items, angle) for angle in angles[item.outline]
                ]
            piece.orientations = orientations[sort]
            self.gaps.append([])
            for other in self.pieces:
                sorts = [(kinds[item.id], kinds[it.id]) for it in other.items]
                for pair, it in zip(sorts, other.items, strict=True):
                    if pair not in gaps:
                        gaps[pair] = self.problem.safe_spacing(item, it) + max(
                            self.clearances.margin, self.slack
                        )
                self.gaps[-1].append([gaps[pair] for pair in sorts])
        for index in sorted(range(len(self.pieces)), key=self._bulk, reverse=True):
            self._move(index)

    def _bulk(self, index: int) -> float:
        return self.pieces[index].items[0].outline.area

    def _angles(self, item: Item) -> list[float]:
        if not (period := item.outline.period):
            return [0.0]
        angles = list({angle % period: angle for angle in reversed(self.finder.angles)}.values())
        return self.finder.chance.shuffled(angles)[:_ANGLES_TRIED]

    def _orientation(self, items: Sequence[Item], angle: float) -> _Orientation:
        self.finder.budget.spend(50)
        item, *twins = replace(items[0], angle=angle), *items[1:]
        spare = max(self.clearances.spares[0], self.slack)
        shift = self._shift(item)
        grid = self.grid.shifted(shift)
        limits = self.clearances.applied(limits_for(self.problem, item, twins), spare)
        free = grid.meeting(limits, item)
        both = [item, *(opposite(item, twin, self.problem.scenario) for twin in twins)]
        counts = []
        for quota in self.quotas:
            count = np.zeros(self.shape, np.int32)
            for it, way in zip(both, (1, -1), strict=False):
                if quota.limit and quota.concerns(it):
                    limit = quota.limit(it)
                    its = self.grid.shifted((way * shift[0], way * shift[1]))
                    inside = its.meeting([limit.with_spare(spare)], it)[::way, ::way]
                    outside = its.meeting([limit.opposite.with_spare(spare)], it)[::way, ::way]
                    free &= inside | outside
                    count += inside * quota.concerns(it)
            counts.append(count)
        poses = [
            self._pose(it, (way * shift[0], way * shift[1]))
            for it, way in zip(both, (1, -1), strict=False)
        ]
        return _Orientation(angle, poses, np.where(free, np.float32(0), _BARRED), counts)

    def _shift(self, item: Item) -> Point:
        """Return the nudge off the grid that brings a corner of a piece on to the tape's marks."""
        x, y = min(rotated(corner, item.angle) for corner in item.outline.tape_points)
        return (
            round(-math.remainder(x + self.grid.xs[0], self.tape), 6) + 0.0,
            round(-math.remainder(y + self.grid.ys[0], self.tape), 6) + 0.0,
        )

    def _pose(self, item: Item, shift: Point) -> int:
        angle = item.angle % (item.outline.period or 360)
        pose = item.outline, angle, shift
        if pose not in self.poses:
            self.poses.append(pose)
        return self.poses.index(pose)

    def _kernel(self, fixed: int, mover: int, gap: float) -> Costs:
        if (kernel := self.kernels.get((fixed, mover, gap))) is None:
            self.finder.budget.spend(5)
            kernel = penetration_depths(self.poses[fixed], self.poses[mover], gap, self.grid.step)
            self.kernels[fixed, mover, gap] = kernel
            self.kernels[mover, fixed, gap] = kernel[::-1, ::-1].copy()
        return kernel

    def _costs(self, index: int, orientation: _Orientation) -> Costs:
        rows, columns = self.shape
        start = self.finder.chance.below(rows * columns)
        noise = self.noise[start : start + rows * columns].reshape(self.shape)
        costs: Costs = np.add(orientation.barred, noise, dtype=np.float32)
        for other, weight, gaps in zip(
            self.pieces, self.weights[index], self.gaps[index], strict=True
        ):
            for (pose, row, column), gap in zip(other.spots, gaps, strict=False):
                kernel = self._kernel(pose, orientation.poses[0], gap)
                top, left = row - kernel.shape[0] // 2, column - kernel.shape[1] // 2
                part = kernel[max(0, -top) : rows - top, max(0, -left) : columns - left]
                top, left = max(0, top), max(0, left)
                window = costs[top : top + part.shape[0], left : left + part.shape[1]]
                window += part if weight == 1 else part * np.float32(weight)
        for quota, have, count in zip(self.quotas, self.counts, orientation.counts, strict=True):
            total = count.astype(np.float32) + have
            costs += (_UNMET_QUOTA / quota.unit) * np.maximum(
                np.maximum(quota.low - total, total - quota.high), 0
            )
        return costs

    def _move(self, index: int) -> None:
        piece = self.pieces[index]
        cells = self.shape[0] * self.shape[1]
        self.finder.budget.spend(len(piece.orientations) * (len(self.pieces) / 10 + cells / 20_000))
        self._count(piece, -1)
        piece.spots = []
        best = []
        for orientation in piece.orientations:
            costs = self._costs(index, orientation)
            cell = int(costs.argmin())
            best.append((float(costs.flat[cell]), cell, orientation))
        cost, cell, piece.orientation = min(best, key=lambda entry: entry[0])
        if cost >= _BARRED:
            raise OutOfWork  # The fixed things alone leave it no room, so more work is no use.
        row, column = divmod(cell, self.shape[1])
        across = self.shape[0] - 1 - row, self.shape[1] - 1 - column
        spots = zip(piece.orientation.poses, ((row, column), across), strict=False)
        piece.spots = [(pose, *spot) for pose, spot in spots]
        self._count(piece, 1)
        for other_index, other in enumerate(self.pieces):
            if other is not piece:
                self._note_clash(index, other_index)

    def _count(self, piece: _Piece, sign: int) -> None:
        if piece.orientation and piece.spots:
            for quota, count in enumerate(piece.orientation.counts):
                self.counts[quota] += sign * int(count[piece.spots[0][1:]])

    def _note_clash(self, index: int, other_index: int) -> None:
        piece, other = self.pieces[index], self.pieces[other_index]
        mine, row, column = piece.spots[0]
        depth = 0.0
        for (pose, top, left), gap in zip(other.spots, self.gaps[index][other_index], strict=False):
            kernel = self._kernel(pose, mine, gap)
            y, x = row - top + kernel.shape[0] // 2, column - left + kernel.shape[1] // 2
            if 0 <= y < kernel.shape[0] and 0 <= x < kernel.shape[1]:
                depth += kernel.item(y, x)
        if depth:
            piece.clashes[other_index] = other.clashes[index] = depth
        elif other_index in piece.clashes:
            del piece.clashes[other_index], other.clashes[index]

    def reweight_and_move(self) -> None:
        deepest = max(depth for piece in self.pieces for depth in piece.clashes.values())
        for piece, weights in zip(self.pieces, self.weights, strict=True):
            for other, weight in enumerate(weights):
                if other in piece.clashes:
                    growth = _GROWTH + 0.75 * piece.clashes[other] / deepest
                    weights[other] = min(_HEAVIEST, weight * growth)
                elif weight > 1:
                    weights[other] = max(1.0, weight * _DECAY)
        for index in self.finder.chance.shuffled(range(len(self.pieces))):
            if self.pieces[index].clashes:
                self._move(index)

    def worst_clashing(self) -> list[int]:
        """Return a few pieces without which nothing would clash."""
        clashes = {i: set(piece.clashes) for i, piece in enumerate(self.pieces) if piece.clashes}
        dropped = []
        while any(clashes.values()):
            dropped.append(max(clashes, key=lambda index: len(clashes[index])))
            for other in clashes.pop(dropped[-1]):
                clashes[other].remove(dropped[-1])
        return dropped

    def standing(self, dropped: Sequence[int]) -> list[Item]:
        items = []
        for index, piece in enumerate(self.pieces):
            if piece.orientation and index not in dropped:
                pose, row, column = piece.spots[0]
                x, y = self.poses[pose][2]
                at = round(self.grid.xs.item(column) + x, 6), round(self.grid.ys.item(row) + y, 6)
                item = replace(piece.items[0], at=at, angle=piece.orientation.angle)
                items += [
                    item,
                    *(opposite(item, it, self.problem.scenario) for it in piece.items[1:]),
                ]
        return items
