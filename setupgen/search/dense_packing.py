"""Filling a crowded table by guided local search (Voudouris and Tsang, 1999).

Every piece is put down, and those that clash move to their cheapest position on the whole grid. A
pair that keeps clashing weighs more and more, which breaks up arrangements that no single move
would improve. Weighting pairs by their overlap follows sparrow (arXiv:2509.13329).
"""

import math
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from operator import mul

import numpy as np
from numpy.typing import NDArray

from setupgen.base.budget import OutOfWork
from setupgen.geometry.convex import is_convex
from setupgen.geometry.shapes import Point, Shape, rotated
from setupgen.measures.tape_marks import tape_points
from setupgen.model.items import Item
from setupgen.place.grid import Costs, Grid, Mask, Pose, penetration_depths
from setupgen.place.partial_table import PartialTable
from setupgen.place.scatter import Clearances, NoSpotFound, limits_for
from setupgen.place.spots import GRID, SpotFinder
from setupgen.place.symmetry import opposite, placed_together
from setupgen.rules.limits import aligned, grid_of
from setupgen.search.cost_maps import Cell, CostMap, stacked
from setupgen.text.messages import PER_INCH

_UNMET_QUOTA = 1e7
_ANGLES_TRIED = 4  # For each sort of piece. Every further angle needs its own arrays.
# Slow changes of weight suit concave pieces, which take many moves to nest.
_GROWTH, _DEEP_GROWTH, _DECAY, _HEAVIEST = 1.07, 0.25, 0.985, 1e3
_DECAYED = list(accumulate([_DECAY] * 500, mul, initial=1.0))  # By then any weight is under 1.
_PULL, _DRIFT = 25, 0.2
_NOISE, _NOISE_PERIOD = 20.0, 4_099  # It breaks ties, and is worth a third of an inch.


@dataclass(eq=False)
class _PackedSort:
    """The pieces that the rules cannot tell apart. `stale` ones have moved since `map` was told."""

    item: Item
    angles: Sequence[float]
    poses: Sequence[Sequence[int]]  # By angle: its own, then its twin's.
    map: CostMap
    stale: set[int] = field(default_factory=set)
    kernels: dict[tuple[int, Hashable], Costs] = field(default_factory=dict)

    @cached_property
    def is_convex(self) -> bool:
        return is_convex(self.item.footprint.core)


@dataclass
class _Piece:
    items: Sequence[Item]  # The piece, then its twin if it has one.
    sort: _PackedSort
    cell: Cell | None = None
    clashes: dict[int, float] = field(default_factory=dict)  # By the other piece's index.
    # Those that are over 1, each with the round in which it was set. They decay from then.
    weights: dict[int, tuple[float, int]] = field(default_factory=dict)


def guided_local_search(
    table: PartialTable, to_place: Sequence[Item], finder: SpotFinder, clearances: Clearances
) -> PartialTable:
    """Add all the pieces, or raise `NoSpotFound` with as many as could be placed."""
    packing = _Packing(table, to_place, finder, clearances)
    best: tuple[list[Item], list[int]] = [], list(range(len(packing.turns)))
    with suppress(OutOfWork):
        packing.start()
        while True:
            if not (clashing := packing.clashing()):
                return table.with_group("scenery", (*table.layout.scenery, *packing.standing(())))
            if len(best[1]) > 1 and len(dropped := packing.worst_clashing()) < len(best[1]):
                best = packing.standing(dropped), dropped
            packing.reweight_and_move(clashing)
    table = table.with_group("scenery", (*table.layout.scenery, *best[0]))
    item, *twins = packing.turns[best[1][0]]
    raise NoSpotFound(
        table, item, clearances.applied(limits_for(table, item, twins), clearances.spares[-1])
    )


class _Packing:
    def __init__(
        self,
        table: PartialTable,
        to_place: Sequence[Item],
        finder: SpotFinder,
        clearances: Clearances,
    ) -> None:
        self.table, self.finder, self.clearances = table, finder, clearances
        step = 1 / PER_INCH["cm"] if clearances.metric else GRID
        self.grid = Grid.over(table.scenario, step, centred=clearances.symmetric)
        self.tape = step / 2
        # Numbers from the far edges fall between the tape's marks, and rounding moves a piece.
        sides = table.scenario.width, table.scenario.depth
        self.slack = round(max(abs(math.remainder(side, self.tape)) for side in sides), 6)
        self.shape = len(self.grid.ys), len(self.grid.xs)
        self.quotas = table.placing_quotas("scenery", to_place)
        self.counts = [quota.total(table.layout.scenery) for quota in self.quotas]
        self.poses: list[Pose] = []
        self.turns = placed_together(to_place, clearances.symmetric)
        self.kinds = {item.id: table.sort_of(item) for item in to_place}
        self.gaps: dict[Hashable, float] = {}
        self.sorts: dict[Hashable, _PackedSort] = {}
        self.pieces: list[_Piece] = []
        self.round = 0
        self.noise: Costs = np.empty(0, np.float32)

    def start(self) -> None:
        angles: dict[Shape, list[float]] = {}
        for turn in self.turns:
            item = turn[0]
            if item.outline not in angles:
                angles[item.outline] = self._angles(item)
            if (key := (item.outline, item.parts, self.kinds[item.id])) not in self.sorts:
                limits = self.table.limits(item)
                turned = (replace(item, angle=it) for it in angles[item.outline])
                own = (aligned(it, limits).angle for it in turned)
                self.sorts[key] = self._sort(turn, list(dict.fromkeys(own)))
            self.pieces.append(_Piece(turn, self.sorts[key]))
        draws = np.array([self.finder.chance.fraction() for _ in range(_NOISE_PERIOD)], np.float32)
        size = max((sort.map.size for sort in self.sorts.values()), default=0)
        self.noise = np.resize(draws * _NOISE, size + _NOISE_PERIOD)
        for index in sorted(range(len(self.pieces)), key=self._bulk, reverse=True):
            self._move(index)

    def _bulk(self, index: int) -> float:
        return self.pieces[index].items[0].outline.area

    def _sort(self, items: Sequence[Item], angles: Sequence[float]) -> _PackedSort:
        poses, free, counts = zip(*(self._at_angle(items, angle) for angle in angles), strict=True)
        if not np.any(free):
            raise OutOfWork  # The fixed things alone leave it no room, so more work is no use.
        by_quota = [np.dstack(its) for its in zip(*counts, strict=True)]
        return _PackedSort(items[0], angles, poses, CostMap(np.dstack(free), by_quota, self._pull))

    @cached_property
    def _pull(self) -> Costs:
        """On the fullest tables pieces lean towards the edges, which leaves the middle free."""
        y, x = (np.linspace(-1, 1, side) ** 2 for side in self.shape)
        strength = 0 if self.clearances.tidy else _PULL
        return np.floor(strength * (2 - x - y[:, None]) + 0.01).astype(np.float32)

    def _angles(self, item: Item) -> list[float]:
        if not (period := item.outline.period):
            return [0.0]
        angles = list({angle % period: angle for angle in reversed(self.finder.angles)}.values())
        return self.finder.chance.shuffled(angles)[:_ANGLES_TRIED]

    def _at_angle(
        self, items: Sequence[Item], angle: float
    ) -> tuple[list[int], Mask, list[NDArray[np.int32]]]:
        """Return the poses, where the fixed things let it stand, and what it adds to quotas."""
        self.finder.budget.spend(50)
        item, *twins = replace(items[0], angle=angle), *items[1:]
        spare = max(self.clearances.spares[0], self.slack)
        limits = self.clearances.applied(limits_for(self.table, item, twins), spare)
        shift = (0.0, 0.0) if grid_of(limits) else self._shift(item)
        grid = self.grid.shifted(shift)
        free = grid.meeting(limits, item)
        both = [item, *(opposite(item, twin, self.table.scenario) for twin in twins)]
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
        return poses, free, counts

    def _shift(self, item: Item) -> Point:
        """Return the nudge off the grid that brings a corner of a piece on to the tape's marks."""
        x, y = min(rotated(corner, item.angle) for corner in tape_points(item))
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

    def _kernel(self, sort: _PackedSort, pose: int, other: Item) -> Costs:
        """Return what a standing piece costs one of a sort, at each offset and angle."""
        kind = self.kinds[other.id]
        if (kernel := sort.kernels.get((pose, kind))) is None:
            if (pair := (self.kinds[sort.item.id], kind)) not in self.gaps:
                spare = max(self.clearances.margin, self.slack)
                self.gaps[pair] = self.table.safe_spacing(sort.item, other) + spare
            depths = []
            for mover, *_ in sort.poses:
                self.finder.budget.spend(3)
                first, second = (self.poses[it] for it in sorted((pose, mover)))
                way = 1 if pose <= mover else -1
                found = penetration_depths(first, second, self.gaps[pair], self.grid.step)
                depths.append(found[::way, ::way])
            kernel = sort.kernels[pose, kind] = stacked(depths)
        return kernel

    def _kernels(self, sort: _PackedSort, piece: _Piece) -> list[tuple[Costs, int, int]]:
        assert piece.cell
        row, column, angle = piece.cell
        spots = (row, column), (self.shape[0] - 1 - row, self.shape[1] - 1 - column)
        placed = zip(piece.sort.poses[angle], piece.items, spots, strict=False)
        return [(self._kernel(sort, pose, item), *spot) for pose, item, spot in placed]

    def _move(self, index: int) -> None:
        piece, sort = self.pieces[index], self.pieces[index].sort
        extra: dict[int, float] = {index: -1}
        for other in list(piece.weights):
            if (weight := self._weight(piece, other)) > 1:
                extra[other] = weight - 1
            else:
                del piece.weights[other]
        stamps = len(sort.stale) + len(extra) - 1
        self.finder.budget.spend(
            0.5 + stamps / 10 + sort.map.size / 40_000 + len(self.pieces) / 100
        )
        for moved in sort.stale:
            sort.map.put(moved, self._kernels(sort, self.pieces[moved]))
        sort.stale.clear()
        self._count(piece, -1)
        wanted = [
            (quota.low - have, quota.high - have, _UNMET_QUOTA / quota.unit)
            for quota, have in zip(self.quotas, self.counts, strict=True)
        ]
        start = int(self.finder.chance.fraction() * _NOISE_PERIOD)
        noise = self.noise[start : start + sort.map.size]
        before, piece.cell = piece.cell, sort.map.cheapest(extra, noise, wanted)
        self._count(piece, 1)
        if piece.cell != before:
            for each in self.sorts.values():
                each.stale.add(index)
            for other in piece.clashes:
                del self.pieces[other].clashes[index]
            piece.clashes = sort.map.clashes(piece.cell)
            piece.clashes.pop(index, None)
            for other, depth in piece.clashes.items():
                self.pieces[other].clashes[index] = depth

    def _count(self, piece: _Piece, sign: int) -> None:
        if piece.cell and self.quotas:
            for quota, count in enumerate(piece.sort.map.counts(piece.cell)):
                self.counts[quota] += sign * count

    def _weight(self, piece: _Piece, other: int) -> float:
        weight, since = piece.weights.get(other, (1.0, self.round))
        rounds = self.round - since
        return max(1.0, weight * _DECAYED[rounds]) if rounds < len(_DECAYED) else 1.0

    def clashing(self) -> list[int]:
        return [index for index, piece in enumerate(self.pieces) if piece.clashes]

    def reweight_and_move(self, clashing: Sequence[int]) -> None:
        pieces = [self.pieces[index] for index in clashing]
        deepest = max(max(piece.clashes.values()) for piece in pieces)
        for piece in pieces:
            for other, depth in piece.clashes.items():
                weight = self._weight(piece, other) * (_GROWTH + _DEEP_GROWTH * depth / deepest)
                piece.weights[other] = min(_HEAVIEST, weight), self.round + 1
        self.round += 1
        for index in sorted(clashing, key=lambda _: self.finder.chance.fraction()):
            if self.pieces[index].clashes:
                self._move(index)
        # Blocks jam in rows unless one that is in nobody's way drifts. Nested pieces should not.
        if self.finder.chance.fraction() < _DRIFT:
            index = self.finder.chance.below(len(self.pieces))
            if self.pieces[index].sort.is_convex:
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
            if piece.cell and index not in dropped:
                row, column, angle = piece.cell
                x, y = self.poses[piece.sort.poses[angle][0]][2]
                at = round(self.grid.xs.item(column) + x, 6), round(self.grid.ys.item(row) + y, 6)
                item = replace(piece.items[0], at=at, angle=piece.sort.angles[angle])
                twins = (opposite(item, it, self.table.scenario) for it in piece.items[1:])
                items += [item, *twins]
        return items
