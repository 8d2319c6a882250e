"""The distances that fix one item on a table, and where an item built from them ends up.

A `table` here is its width and its depth.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product

import numpy as np

from setupgen.base.options import TAPE_STEPS, TOLERANCE
from setupgen.geometry.shapes import Point, Points, Shape, extent, rotated, turned
from setupgen.model.items import Item
from setupgen.model.marks import Mark, opposite_side
from setupgen.model.scenario import Scenario

_BOX = ("west", "south", "east", "north")  # In the order of an extent.
_BY_EYE = 10.0  # Degrees. How well a person copies an angle from a picture.


def nearest_mark(at: Point, axis: int, table: Point) -> Mark:
    """Measure a place on the table from the nearer edge on one axis."""
    near = at[axis] <= table[axis] / 2 + 1e-9
    edge = (("east", "west"), ("north", "south"))[axis][near]
    return Mark((0.0, 0.0), edge, at[axis] if near else table[axis] - at[axis])


def ways_to_mark(item: Item, table: Point, *, beyond_edges: bool = False) -> Iterator[list[Mark]]:
    """Yield exact marks for each corner in turn, starting with the one nearest to its edges.

    With `beyond_edges`, a corner that is off the table counts, and its distance is negative.
    """

    def mark(point: Point, axis: int) -> Mark:
        near = nearest_mark(item.position(point), axis, table)
        return Mark(point, near.edge, near.distance, _side(item, point, axis) if to_sides else None)

    if typed := typed_marks(item, table):
        yield typed
    points, to_sides = tape_points(item), item.is_measured_to_sides
    tilted = len(points) > 1 and bool(item.angle % 90 or not item.outline.lines_up_by_eye)
    if item.group != "scenery" and not tilted:
        points = [(0.0, 0.0)]
    # A tape cannot be laid to a corner that hangs over the edge.
    on_table = [it for it in points if all(mark(it, axis).distance > -TOLERANCE for axis in (0, 1))]
    if len(on_table) <= tilted and mark((0, 0), 0).distance >= 0 <= mark((0, 0), 1).distance:
        on_table = on_table if to_sides else list(dict.fromkeys([*on_table, (0.0, 0.0)]))
    points = on_table if len(on_table) > (tilted and not to_sides) and not beyond_edges else points
    pairs = ([mark(point, 0), mark(point, 1)] for point in points)
    for marks in sorted(pairs, key=lambda pair: round(pair[0].distance + pair[1].distance, 6)):
        if tilted and to_sides:
            marks += _far_side(item, marks, table)
        elif tilted:
            # A turn moves a point across the line from the pivot, so the longer lever is the
            # one measured on the other axis.
            x, y = marks[0].point
            levers = (
                (round(abs(rotated((u - x, v - y), item.angle)[1 - axis]), 6), (u, v), axis)
                for u, v in points
                for axis in (0, 1)
            )
            marks.append(mark(*max(levers)[1:]))
        yield marks


def tape_span(mark: Mark, item: Item, scenario: Scenario) -> tuple[Point, Point]:
    """Return where the tape meets an item, and where it meets the table's edge."""
    x, y = start = mark.on(item)
    edge = {"east": scenario.width, "north": scenario.depth}.get(mark.edge, 0)
    return start, (x, edge) if mark.axis else (edge, y)


def tape_points(item: Item) -> Sequence[Point]:
    if not item.is_measured_to_sides:
        return item.outline.tape_points
    return [_box_corner(item, sides) for sides in product(_BOX[::2], _BOX[1::2])]


def _box_corner(item: Item, sides: Sequence[str | None]) -> Point:
    box = dict(zip(_BOX, extent(item.outline, item.angle), strict=True))
    x, y = (box[side] for side in sides if side)
    x, y = rotated((x, y), -item.angle)
    return round(x, 9) + 0.0, round(y, 9) + 0.0


def _side(item: Item, point: Point, axis: int) -> str:
    box = extent(item.outline, item.angle)
    return _BOX[axis + 2 * (rotated(point, item.angle)[axis] > (box[axis] + box[axis + 2]) / 2)]


def _far_side(item: Item, near: Sequence[Mark], table: Point) -> list[Mark]:
    """Return the mark that fixes a piece's angle by its breadth, if a tape can tell that."""
    turns = item.angle + np.array([-_BY_EYE, 0, _BY_EYE])
    changes = [round(np.ptp(_breadths(item.outline, turns, axis)), 6) for axis in (0, 1)]
    first = near[changes.index(max(changes))]
    point = _box_corner(item, [opposite_side(it.side) for it in near])
    far = Mark(point, first.edge, item.position(point)[first.axis], opposite_side(first.side))
    far = replace(far, distance=far.coordinate(table))
    return [far] if max(changes) > TAPE_STEPS["in"][0] and far.distance >= 0 else []


def _breadths(shape: Shape, angles: Points, axis: int) -> Points:
    turns = np.radians(angles) - axis * math.pi / 2
    breadths: Points = np.ptp(turned(shape, 0) @ [np.cos(turns), -np.sin(turns)], axis=0)
    return breadths


@lru_cache(maxsize=1024)
def _angle_for(shape: Shape, angle: float, axis: int, breadth: float) -> float | None:
    """Return the nearest angle at which a shape is so broad."""
    for span in (45, 1, 0.02):
        angles = angle + np.linspace(-span, span, 91)
        over = _breadths(shape, angles, axis) - breadth
        if abs(over[45]) < TOLERANCE / 100:
            break
        if not len(crossings := np.flatnonzero(over[:-1] * over[1:] <= 0)):
            return None
        angle = float(angles[crossings[abs(crossings - 44.5).argmin()]])
    return round(angle, 6)


def typed_marks(item: Item, table: Point) -> list[Mark]:
    """Return the marks that a person chose, unless the item has since been tilted without them."""
    if not item.marks or (len(item.marks) == 2 and item.angle % 90 and _is_cornered(item)):
        return []
    marks = [Mark(point, edge, 0) for point, edge in item.marks]
    if item.is_measured_to_sides and not _is_cornered(item):
        marks = pointed([replace(it, side=_side(item, it.point, it.axis)) for it in marks], item)
    marks = [replace(it, distance=item.position(it.point)[it.axis]) for it in marks]
    marks = [replace(it, distance=it.coordinate(table)) for it in marks]
    is_open = len(marks) == 2 and marks[0].side and item.angle % 90
    return marks + _far_side(item, marks, table) if is_open else marks


def _is_cornered(item: Item) -> bool:
    """Are its typed marks to points of its own, such as an oval's end, and not to its sides?"""
    own = (math.dist(item.marks[0].point, it) < 0.01 for it in item.outline.tape_points)
    return item.outline.angle_matters and (not item.is_measured_to_sides or any(own))


def pointed(marks: Sequence[Mark], item: Item) -> list[Mark]:
    """Return marks to an item's sides with the points that they have at its angle."""
    if not marks[0].side:
        return list(marks)
    near = [it.side for it in marks[:2]]
    corners: Sequence[Sequence[str | None]] = near, near, [opposite_side(it) for it in near]
    return [
        replace(it, point=_box_corner(item, at)) for it, at in zip(marks, corners, strict=False)
    ]


def is_on_tape(distance: float, step: float) -> bool:
    return abs(math.remainder(distance, step)) < TOLERANCE / 10


def roundings(
    marks: Sequence[Mark], step: float, reach: int = 0, *, spared: float = 0
) -> Iterator[tuple[Mark, ...]]:
    """Yield the marks rounded down and up to whole steps, and `reach` steps beyond that.

    One that is a whole number of `spared` steps stays as it is.
    """
    choices = []
    for mark in marks:
        if spared and is_on_tape(mark.distance, spared):
            choices.append([replace(mark, distance=round(mark.distance / spared) * spared)])
            continue
        low, high = math.floor(mark.distance / step + 1e-4), math.ceil(mark.distance / step - 1e-4)
        steps = range(min(low, high) - reach, max(low, high) + reach + 1)
        choices.append([replace(mark, distance=round(n * step, 9) + 0.0) for n in steps])
    return product(*choices)


def built(item: Item, marks: Sequence[Mark], table: Point) -> Item | None:
    """Return the item as it stands when it is placed by its marks, if it can be."""
    first = marks[0].coordinate(table), marks[1].coordinate(table)
    pivot, angle = marks[0].point, item.angle
    if len(marks) > 2 and marks[2].side:
        axis = marks[2].axis
        breadth = round(abs(marks[2].coordinate(table) - first[axis]), 6)
        if (found := _angle_for(item.outline, angle, axis, breadth)) is None:
            return None
        angle = found
        pivot = pointed(marks, item.placed(item.at, angle))[0].point
    elif len(marks) > 2:
        arm = marks[2].point[0] - pivot[0], marks[2].point[1] - pivot[1]
        axis, length = marks[2].axis, math.hypot(*arm)
        along = marks[2].coordinate(table) - first[axis]
        if abs(along) >= length:
            return None
        # Of the two angles that give this distance, the picture shows which is meant.
        across = math.copysign(math.sqrt(length**2 - along**2), rotated(arm, angle)[1 - axis])
        x, y = (across, along) if axis else (along, across)
        turn = math.degrees(math.atan2(y, x) - math.atan2(arm[1], arm[0])) - angle
        angle += (turn + 180) % 360 - 180
    x, y = rotated(pivot, angle)
    return replace(item, at=(first[0] - x, first[1] - y), angle=angle)
