"""The shortest legal move for one item, in steps that a tape shows."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.base.budget import Budget
from setupgen.base.options import TAPE_STEPS
from setupgen.geometry.convex import polygons_of
from setupgen.geometry.predicates import holds_points
from setupgen.geometry.shapes import Point
from setupgen.model.items import Item
from setupgen.place.areas import allowed
from setupgen.place.partial_table import PartialTable
from setupgen.place.scatter import Clearances, forced, limits_for
from setupgen.place.symmetry import opposite, placed_together
from setupgen.rules.limits import Limit, aligned, grid_of
from setupgen.text.messages import PER_INCH

LimitedItem = tuple[Item, Sequence[Limit]]  # An item, and what it must meet once it has moved.

_TURNS = (0, 15, -15, 30, -30, 45, -45, 90, -90, 180)
_MANY, _REACHES = 40, (4.0, 16.0)  # Among so many things, short moves are looked for first.
_SECOND_DIRECTION = 0.1  # A move along one axis is easier, and worth this much more length.


def shifted(item: Item, by: Point) -> Item:
    return replace(item, at=(round(item.at[0] + by[0], 6), round(item.at[1] + by[1], 6)))


@dataclass(frozen=True)
class NearestMove:
    units: str
    budget: Budget

    def nearest(self, table: PartialTable, loads: Sequence[LimitedItem]) -> list[Item] | None:
        """Move the first item, and the others with it. It turns only if nothing else fits."""
        item, limits = loads[0]
        rigid = len(loads) > 1 or item.group == "tokens" or not item.outline.angle_matters
        for turn in _TURNS[: 1 if rigid else None]:
            angle = aligned(replace(item, angle=round(item.angle + turn, 6)), limits).angle
            if len(loads) > 1 and angle != item.angle:
                return None
            turned = [(replace(item, angle=angle), limits), *loads[1:]]
            for by in self._moves(table, turned):
                moved = [shifted(it, by) for it, _ in turned]
                pairs = zip(moved, turned, strict=True)
                if all(limit.holds(it) for it, (_, its) in pairs for limit in its):
                    return moved
        return None

    def _moves(self, table: PartialTable, loads: Sequence[LimitedItem]) -> Iterator[Point]:
        """Yield moves that may be legal, best first."""
        yield 0.0, 0.0
        is_busy = any(len(limit.targets) > _MANY for _, its in loads for limit in its)
        for reach in (*_REACHES * is_busy, math.inf):
            moves = self._moves_within(table, loads, reach)
            yield from (it for it in moves if math.hypot(*it) < reach)

    def _moves_within(
        self, table: PartialTable, loads: Sequence[LimitedItem], reach: float
    ) -> Iterator[Point]:
        rooms = [self._room(table, item, limits, reach) for item, limits in loads]
        room = polygons_of(shapely.intersection_all(rooms))
        lines = shapely.shortest_line(shapely.get_parts(room), shapely.Point(0, 0))
        closest = sorted(map(tuple, shapely.get_coordinates(lines)[::2].tolist()), key=_effort)
        options: dict[Point, float] = {}
        steps = [step / PER_INCH[self.units] for step in TAPE_STEPS[self.units]]
        steps.append(0.01 / PER_INCH[self.units])
        (item, limits), start = loads[0], (0.0, 0.0)
        if grid := grid_of(limits):
            on_grid = aligned(item, limits).at
            steps, start = [grid], (on_grid[0] - item.at[0], on_grid[1] - item.at[1])
        # A finer step is used only where it saves more than a whole usual one.
        for fineness, step in enumerate(steps):
            for x, y in closest[:4]:
                for across in range(round(x / step) - 5, round(x / step) + 6):
                    for up in range(round(y / step) - 5, round(y / step) + 6):
                        by = round(start[0] + across * step, 6), round(start[1] + up * step, 6)
                        options.setdefault(by, _effort(by) + fineness * 1.5 * steps[0])
        moves = sorted(options, key=options.__getitem__)
        if moves:
            inside = holds_points(room, *zip(*moves, strict=True))
            yield from (by for by, fits in zip(moves, inside, strict=True) if fits)

    def _room(
        self, table: PartialTable, item: Item, limits: Sequence[Limit], reach: float
    ) -> BaseGeometry:
        """Return the moves that suit one item, with enough over to hold an exact fit."""
        (x, y), ground = item.at, table.scenario.table.core
        if reach < math.inf:
            ground = polygons_of(ground & shapely.box(x - reach, y - reach, x + reach, y + reach))
            limits = [limit.around(ground.bounds, item) for limit in limits]
        self.budget.spend(20 + 10 * sum(len(limit.targets) for limit in limits))
        loose = [
            limit._replace(contact=False).with_spare(-0.01 if limit.contact else -0.05)
            for limit in limits
        ]
        room = allowed(ground, loose, item)
        return shapely.transform(room, lambda points: points - item.at)


def _effort(by: Sequence[float]) -> float:
    return round(math.hypot(*by) + _SECOND_DIRECTION * all(by), 6)


def put_back_near(
    table: PartialTable,
    lifted: Sequence[Item],
    ids: Collection[str],
    clearances: Clearances,
    units: str,
    budget: Budget,
) -> PartialTable:
    """Put each of the lifted pieces with those ids as close to its place as the rules allow."""
    waiting = list(lifted)
    for piece, *twins in placed_together(lifted, clearances.symmetric):
        if piece.id not in ids:
            continue
        later = [it for it in waiting if it is not piece]
        limits = [*limits_for(table, piece, twins), *forced(table, piece, later)]
        load = piece, clearances.applied(limits, clearances.margin)
        if moved := NearestMove(units, budget).nearest(table, [load]):
            waiting = [it for it in later if it not in twins]
            for new in (moved[0], *(opposite(moved[0], it, table.scenario) for it in twins)):
                table = table.adding(new)
    return table
