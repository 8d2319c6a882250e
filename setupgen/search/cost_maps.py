"""What it would cost a piece to stand at each point of a grid, at each of its angles."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from setupgen.place.grid import Costs, Mask

Cell = tuple[int, int, int]  # Row, column and angle.


# What one standing piece costs its neighbour; the first row and column where it does, and the
# ends; and that part of the map's total, and of its working copy. Every move makes several.
Stamp = tuple[Costs, int, int, int, int, Costs, Costs]


class CostMap:
    """Pieces of one sort share a map. Costs are whole numbers, so taking one away is exact.

    Only the box around the `free` cells is kept. A move then costs as much as the pieces that have
    moved or clashed lately, and not as much as all that stand. `pull` is each cell's own cost.
    """

    def __init__(self, free: Mask, counts: Sequence[NDArray[np.int32]], pull: Costs) -> None:
        rows, columns = (np.flatnonzero(free.any(axis=it)) for it in ((1, 2), (0, 2)))
        self.top, self.left = int(rows[0]), int(columns[0])
        box = np.s_[self.top : rows[-1] + 1, self.left : columns[-1] + 1]
        self._total = np.where(free[box], pull[box][..., None], np.float32(np.inf))
        self._working = np.empty_like(self._total)
        self._counts = [count[box].astype(np.float32) for count in counts]
        self._stamps: dict[int, list[Stamp]] = {}
        self.size = self._total.size

    def put(self, piece: int, kernels: Sequence[tuple[Costs, int, int]]) -> None:
        """Say where a piece now stands, by each of its kernels with its middle's row and column."""
        for costs, _, _, _, _, total, _ in self._stamps.get(piece, ()):
            total -= costs
        stamps = self._stamps[piece] = []
        rows, columns, _ = self._total.shape
        for kernel, row, column in kernels:
            tall, wide, _ = kernel.shape
            row, column = row - self.top - tall // 2, column - self.left - wide // 2
            top, bottom = max(0, row), min(rows, row + tall)
            left, right = max(0, column), min(columns, column + wide)
            if top < bottom and left < right:
                costs = kernel[top - row : bottom - row, left - column : right - column]
                total = self._total[box := (slice(top, bottom), slice(left, right))]
                total += costs
                stamps.append((costs, top, left, bottom, right, total, self._working[box]))

    def cheapest(
        self, extra: Mapping[int, float], noise: Costs, wanted: Sequence[tuple[float, float, float]]
    ) -> Cell:
        """Each piece costs once, and `extra` times more. `wanted` is, for each quota, the least
        and the most that this piece should add, and the cost of each unit that it misses by.
        """
        costs = np.add(self._total, noise.reshape(self._total.shape), out=self._working)
        for piece, times in extra.items():
            for stamp, _, _, _, _, _, working in self._stamps.get(piece, ()):
                working += stamp * times
        for count, (low, high, cost) in zip(self._counts, wanted, strict=True):
            if low > 0 or high < count.max():
                costs += cost * np.maximum(np.maximum(low - count, count - high), 0)
        cell, angle = divmod(int(costs.argmin()), costs.shape[2])
        row, column = divmod(cell, costs.shape[1])
        return row + self.top, column + self.left, angle

    def clashes(self, cell: Cell) -> dict[int, float]:
        """Return what each piece costs at a cell, if anything."""
        row, column, angle = cell[0] - self.top, cell[1] - self.left, cell[2]
        found: dict[int, float] = {}
        for piece, stamps in self._stamps.items():
            for costs, top, left, bottom, right, _, _ in stamps:
                within = top <= row < bottom and left <= column < right
                if within and (depth := costs.item(row - top, column - left, angle)):
                    found[piece] = found.get(piece, 0) + depth
        return found

    def counts(self, cell: Cell) -> list[int]:
        row, column, angle = cell
        return [int(it[row - self.top, column - self.left, angle]) for it in self._counts]


def stacked(kernels: Sequence[Costs]) -> Costs:
    """Join the kernels of several angles about their middles."""
    rows, columns = (max(it.shape[axis] for it in kernels) for axis in (0, 1))
    stack = np.zeros((rows, columns, len(kernels)), np.float32)
    for angle, kernel in enumerate(kernels):
        top, left = (rows - kernel.shape[0]) // 2, (columns - kernel.shape[1]) // 2
        stack[top : rows - top, left : columns - left, angle] = kernel
    return stack
