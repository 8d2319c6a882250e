"""Sharing tape lines out between maps, when one map is too busy for them all."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import shapely

from setupgen.draw.view import Box, View, around, ground_shown
from setupgen.model.layout import Layout
from setupgen.model.marks import MarkedItem

_ROOM_FOR_A_LINE = 310.0  # Square millimetres of map.
_MOST_NEIGHBOURS = 80
_SMALLEST_SIDE = 4.0  # Inches.


def holds(view: View, measured: Sequence[MarkedItem]) -> bool:
    """Is a map large enough for these items' lines to be followed?"""
    left, top, right, bottom = view.box(view.ground)
    lines = sum(len(it.marks) for it in measured)
    return lines <= max(12, (right - left) * (bottom - top) / _ROOM_FOR_A_LINE)


class Detail(NamedTuple):
    """A part of a table, and the items in it whose lines are still to be drawn."""

    area: Box
    measured: Sequence[MarkedItem]

    def ground(self, layout: Layout) -> Box:
        """Return its area, widened to show its items whole."""
        boxes = [self.area, *(it.item.footprint.bounds for it in self.measured)]
        return around(boxes, 1, within=ground_shown(layout))

    def shown(self, layout: Layout) -> Layout:
        """Return the table with only what this shows. In a heap, that is just its own items."""
        ground = shapely.box(*self.ground(layout))
        items = [it for it in layout.items if ground.covers(shapely.Point(it.at))]
        ids = {it.item.id for it in self.measured}
        ids |= {it.id for it in items} if len(items) < len(ids) + _MOST_NEIGHBOURS else set()
        return replace(
            layout,
            objectives=tuple(it for it in layout.objectives if it.id in ids),
            scenery=tuple(it for it in layout.scenery if it.id in ids),
            tokens=tuple(it for it in layout.tokens if it.id in ids),
        )

    def halves(self) -> list["Detail"]:
        """Cut it across its longer side. An item goes with its first point, and so its edges."""
        west, south, east, north = self.area
        if max(east - west, north - south) < 2 * _SMALLEST_SIDE:
            middle = len(self.measured) // 2
            parts = [(self.area, self.measured[:middle]), (self.area, self.measured[middle:])]
        else:
            axis = int(north - south > east - west)
            cut = (self.area[axis] + self.area[axis + 2]) / 2
            low = (west, south, east, cut) if axis else (west, south, cut, north)
            high = (west, cut, east, north) if axis else (cut, south, east, north)
            sides: tuple[list[MarkedItem], list[MarkedItem]] = [], []
            for it in self.measured:
                sides[it.item.position(it.marks[0].point)[axis] > cut + 1e-9].append(it)
            parts = [(low, sides[0]), (high, sides[1])]
        return [Detail(area, measured) for area, measured in parts if measured]
