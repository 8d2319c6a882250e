"""Measurements in words, for the sheet and for `setupgen measure`."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from setupgen.geometry.shapes import rotated
from setupgen.measures.building_order import in_building_order
from setupgen.model.items import Item, localized_id
from setupgen.model.layout import Layout
from setupgen.model.marks import Mark, MarkedItem, distance
from setupgen.model.support import beside, carrier_of
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Message, Word, capitalised, counted, joined, say

FINE = say("Some gaps are too tight for round numbers. Measure those with care.")

_NORTHERN = ("east", "north-east", "north", "north-west")
_COMPASS = (*_NORTHERN, "west", "south-west", "south", "south-east")  # Anticlockwise.


def short(mark: Mark) -> Message:
    """Return "west 7 1/2". A letter for the edge could be taken for an id, such as N1 or E."""
    return joined([Word(mark.edge), distance(mark)], " ")


def support(token: Item, layout: Layout, names: Mapping[str, str] | None = None) -> Message:
    """`names` stand for the pieces' ids."""
    piece = carrier_of(token, layout) if token.group == "tokens" else None
    if piece and names:
        piece = replace(piece, id=names[piece.id])
    return beside(token, piece) if piece else ""


def point_name(item: Item, marks: Sequence[Mark]) -> Message:
    """Name what some marks run to. A corner is named by the way in which it stands out most."""
    if sides := [Word(it.side) for it in marks if it.side]:
        return counted(len(sides), "{way} side", "{way} sides", way=joined(sides))
    if (point := marks[0].point) == (0, 0):
        return say("centre")
    x, y = rotated(point, item.angle)
    others = [rotated(it, item.angle) for it in item.outline.tape_points if it != point]

    def lead(way: int) -> float:
        cos, sin = math.cos(way * math.pi / 4), math.sin(way * math.pi / 4)
        leads = (((x - u) * cos + (y - v) * sin) / math.hypot(x - u, y - v) for u, v in others)
        return round(min(leads), 6)

    way = Word(_COMPASS[max(range(len(_COMPASS)), key=lead)])
    return item.outline.name_point(way)


def orientation(item: Item) -> Message:
    """Say what two marks leave open: which way round a piece lies."""
    if item.outline.period == 360 or (item.outline.angle_matters and item.angle % 90):
        return say("turned as on the map")
    west, south, east, north = item.footprint.bounds
    if abs(east - west - north + south) < 0.01:
        return ""
    return say("lengthwise west–east" if east - west > north - south else "lengthwise south–north")


def table(layout: Layout, measured: Sequence[MarkedItem], localizer: Localizer) -> Iterator[str]:
    """Yield the measurements as lines of aligned columns."""

    def long(mark: Mark) -> Message:
        return say("{length} from {side}", length=distance(mark, unit=True), side=Word(mark.edge))

    rows: list[list[Message]] = [
        ["", say("What"), say("Point"), say("West or east"), say("South or north"), say("Then")]
    ]
    for it in in_building_order(layout, measured):
        item, (across, up, *more) = it.item, it.marks
        facts = [item.name or item.token_kind or "", support(item, layout)]
        facts += [item.shape.dimensions] if item.group == "scenery" else []
        then = joined([point_name(item, more), long(more[0])], " ") if more else orientation(item)
        what, point = joined(filter(None, facts), ", "), point_name(item, [across, up])
        rows.append([localized_id(item), what, point, long(across), long(up), then])
    cells = [[localizer(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    yield capitalised(localizer(say("distances run from the table’s edges, in building order")))
    for row in cells:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
    if any(it.fine for it in measured):
        yield localizer(FINE)
