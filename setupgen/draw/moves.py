"""The moves that mended a table: each item's old outline, and an arrow to where it now stands."""

import math
from collections.abc import Iterator, Sequence

import shapely

from setupgen.draw.labels import Labels
from setupgen.draw.svg import INK, WHITE, XY, Page, trace
from setupgen.draw.view import View
from setupgen.model.items import Item
from setupgen.model.layout import Layout

_HEAD, _SHORTEST = 1.8, 6.0  # Millimetres.


def moved(before: Sequence[Item], layout: Layout) -> Iterator[tuple[Item, Item]]:
    """A token that only travels with its piece is left out."""
    now, shifts = {item.id: item for item in layout.items}, set()
    for old in before:
        if (new := now.get(old.id)) and (new.at, new.angle) != (old.at, old.angle):
            shift = round(new.at[0] - old.at[0], 3), round(new.at[1] - old.at[1], 3)
            if new.group == "scenery":
                shifts.add(shift)
            if new.group == "scenery" or shift not in shifts:
                yield old, new


def draw_move(page: Page, view: View, old: Item, new: Item, labels: Labels) -> None:
    outline = view.path(old.footprint.outline)
    page.outline(outline, INK, 0.3, dashes="1 .7")
    start, end = view.nearest(old.at), view.nearest(new.at)
    if length := math.dist(start, end):
        way = (end[0] - start[0]) / length, (end[1] - start[1]) / length
        aside = _HEAD * (length > 2 * _SHORTEST)  # Or two that change places would share a line.
        end = end[0] - way[1] * aside, end[1] + way[0] * aside
        rim = shapely.get_coordinates(view.on_page(new.footprint.outline))
        behind = float(((end - rim) @ way).max())  # The arrow pushes the item from its back.
        draw_arrow(page, end, way, max(length, behind + _SHORTEST), behind)
        x, y = (at - it * (behind + _HEAD) for at, it in zip(end, way, strict=True))
        labels.reserve((x, y), (_HEAD, _HEAD))


def draw_arrow(page: Page, end: XY, way: XY, length: float, short: float) -> None:
    """The tip stops `short` of the end."""

    def point(back: float, aside: float = 0.0) -> XY:
        return end[0] - way[0] * back - way[1] * aside, end[1] - way[1] * back + way[0] * aside

    head = [point(short), point(short + _HEAD, _HEAD / 2), point(short + _HEAD, -_HEAD / 2)]
    for colour, width in ((WHITE, 1.1), (INK, 0.45)):
        page.line(point(length), point(short + _HEAD), stroke=colour, stroke_width=width)
        page.path(trace(head), fill=colour, stroke=colour, stroke_width=width - 0.4)
