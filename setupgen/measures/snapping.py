"""Setting an item down where its tape distances are round numbers."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product

import shapely

from setupgen.base.options import TAPE_STEPS, WHOLE_STEPS
from setupgen.formats.item_keys import rounded
from setupgen.geometry.shapes import Point, Shape, extent, rotated
from setupgen.measures.tape_marks import built, roundings, ways_to_mark
from setupgen.model.items import Item
from setupgen.model.scenario import Scenario
from setupgen.place.areas import allowed
from setupgen.rules.limits import Limit
from setupgen.text.messages import PER_INCH

_PULL = 1.0  # Inches. No finger can place a token to within a twentieth of an inch of a piece.


def snapped(item: Item, table: Point, units: str, limits: Sequence[Limit]) -> Item:
    """Round the two distances of its first point. That never breaks a limit that it meets."""
    item = _pulled(item, [it for it in limits if it.near and it.contact and not it.by_centre])
    marks = next(ways_to_mark(item, table))[:2]
    for step in TAPE_STEPS[units]:
        options = (built(item, it, table) for it in roundings(marks, step / PER_INCH[units]))
        for option in sorted(filter(None, options), key=lambda it: math.dist(it.at, item.at)):
            if all(limit.holds(option) or not limit.holds(item) for limit in limits):
                return replace(option, at=rounded(option.at))
    return replace(item, at=rounded(item.at))


def whole_spots(item: Item, scenario: Scenario, parts: int = 1) -> Iterator[Item]:
    """Return an item at the spots around it where its two distances are whole, nearest first.

    The searches ask this at every move, so it finds the marked point without making the marks.
    """
    step = WHOLE_STEPS[scenario.units] / PER_INCH[scenario.units] / parts
    (x, y), width, depth = item.at, scenario.width, scenario.depth
    offsets = _offsets(item.outline, item.angle, item.is_measured_to_sides)
    u, v = min(
        offsets if item.group == "scenery" else [(0.0, 0.0)],
        key=lambda it: round(-abs(x + it[0] - width / 2) - abs(y + it[1] - depth / 2), 6),
    )

    def around(at: float, offset: float, size: float) -> set[float]:
        start = offset - size * (at + offset > size / 2 + 1e-9)
        steps = round((at + start) / step, 4)
        return {round(it(steps) * step - start, 6) for it in (math.floor, math.ceil)}

    spots = product(around(x, u, width), around(y, v, depth))
    nearest = sorted(spots, key=lambda it: (round(math.dist(it, item.at), 6), it))
    return (item.placed(it, item.angle) for it in nearest)


@lru_cache(maxsize=4096)
def _offsets(outline: Shape, angle: float, to_sides: bool) -> list[Point]:
    west, south, east, north = extent(outline, angle)
    corners = product((west, east), (south, north))
    return list(corners) if to_sides else [rotated(it, angle) for it in outline.tape_points]


def _pulled(item: Item, contacts: Sequence[Limit]) -> Item:
    """Bring an item that is nearly against what it must touch into contact with it."""
    if all(limit.holds(item) for limit in contacts):
        return item
    centre = shapely.Point(item.at)
    ground = allowed(centre.buffer(_PULL), contacts, item).buffer(-0.02)
    if ground.is_empty:
        return item
    x, y = shapely.get_coordinates(shapely.shortest_line(ground, centre))[0].tolist()
    return replace(item, at=(x, y))
