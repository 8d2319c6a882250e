"""The order in which one person builds a table, going once round it."""

import math
from collections.abc import Sequence
from dataclasses import replace

from setupgen.base.options import TOLERANCE
from setupgen.geometry.shapes import Point
from setupgen.model.items import Item, unplaced
from setupgen.model.layout import Layout
from setupgen.model.marks import MarkedItem, opposite_side
from setupgen.model.support import carrier_of

CORNERS = ("south-west", "south-east", "north-east", "north-west")


def by_corner(layout: Layout, measured: Sequence[MarkedItem]) -> dict[str, list[MarkedItem]]:
    """Return the scenery and the tokens that are laid from each corner. Each follows its piece."""
    marked = {it.item.id: it for it in measured if it.item.group != "objectives"}
    width, depth = layout.scenario.width, layout.scenario.depth

    def rank(it: MarkedItem) -> tuple[int, float, str, bool, float]:
        under = _piece_under(it.item, layout)
        lead = marked.get(under.id, it) if under else it
        (x, y), corner = lead.item.at, CORNERS.index(f"{lead.marks[1].edge}-{lead.marks[0].edge}")
        across, up = abs(x / width - 0.5), abs(y / depth - 0.5)
        bearing = math.atan2(up, across) * (-1) ** corner
        return corner, round(bearing, 6), lead.item.id, it is not lead, -it.item.outline.area

    corners: dict[str, list[MarkedItem]] = {}
    for (corner, *_), id in sorted((rank(it), id) for id, it in marked.items()):
        corners.setdefault(CORNERS[corner], []).append(marked[id])
    return corners


def in_building_order(layout: Layout, measured: Sequence[MarkedItem]) -> list[MarkedItem]:
    objectives = [it for it in measured if it.item.group == "objectives"]
    return objectives + [it for its in by_corner(layout, measured).values() for it in its]


def _piece_under(item: Item, layout: Layout) -> Item | None:
    """Return the largest piece that an item stands on, or that a token stands against."""
    if item.group == "tokens":
        piece = carrier_of(item, layout)
        return piece and (_piece_under(piece, layout) or piece)
    near = layout.near(item.footprint, 0, "scenery")
    larger = (it for it in near if it.outline.area > item.outline.area)
    under = (it for it in larger if item.footprint.reaches(it.footprint, -TOLERANCE))
    return max(under, key=lambda it: it.outline.area, default=None)


def twins_of(layout: Layout) -> dict[str, Item]:
    """Return, by the id of each item in the south half, its like across the table's centre."""
    width, depth = layout.scenario.width, layout.scenario.depth
    items = [*layout.scenery, *layout.tokens]

    def pose(item: Item, at: Point, angle: float) -> object:
        turn = round(angle, 3) % 360 * item.outline.angle_matters
        return unplaced(item), round(at[0], 3), round(at[1], 3), round(turn, 3)

    by_pose = {pose(it, it.at, it.angle): it for it in items}
    across = (
        (it, by_pose.get(pose(it, (width - it.at[0], depth - it.at[1]), it.angle + 180)))
        for it in items
    )
    return {it.id: twin for it, twin in across if twin and it.at[::-1] < twin.at[::-1]}


def half_turned(it: MarkedItem, twin: Item) -> MarkedItem:
    """Return an item's numbers as its twin has them, from the opposite edges."""
    marks = (
        replace(mark, edge=opposite_side(mark.edge), side=mark.side and opposite_side(mark.side))
        for mark in it.marks
    )
    return MarkedItem(twin, tuple(marks), it.fine)


def pairs(layout: Layout, measured: Sequence[MarkedItem]) -> dict[str, Item]:
    """Return the twins that share their numbers, if most of the table is made of such."""
    marked = {it.item.id: it for it in measured}
    found = {
        id: twin
        for id, twin in twins_of(layout).items()
        if id in marked and marked[twin.id].marks == half_turned(marked[id], twin).marks
    }
    return found if 4 * len(found) > len(layout.scenery) + len(layout.tokens) else {}
