"""The walls that a cell stands on a row's footprint."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import shapely

from setupgen.base import maxima
from setupgen.formats import values
from setupgen.formats.fields import Mistake, Reading
from setupgen.formats.item_keys import rounded
from setupgen.formats.shape_keys import armed_shape
from setupgen.formats.spreadsheet import cells
from setupgen.formats.tree import Node
from setupgen.geometry.footprint import Footprint
from setupgen.geometry.shapes import LShape, Rect, Shape, UShape, extent
from setupgen.model.items import Item
from setupgen.text.messages import say

_BETWEEN = re.compile(r"[;+&\n]|,\s|,(?=[LUI])|\s(?:and|et)\s", re.IGNORECASE)
_WALL = re.compile(r"(?:(\d\d?) ?[x×*]? ?(?=[^\W\dx]))?([^\d¼-¾⅐-⅞]*?)[ :=]*([\d.¼-¾⅐-⅞].*)", re.I)
_CORNERS = ((-1, -1, 0), (1, 1, 180), (1, -1, 90), (-1, 1, 270))  # East, north, and the angle.
_LEDGE = 0.25  # Of the base that shows outside a wall, if there is room.
_STRAIGHT = ("", "i", "straight", "droit")


def lists_walls(text: str) -> bool:
    """A column that says only whether there are walls, or how many, is not read."""
    return bool(re.search(r"\d\D{0,6}[x×*] ?[\d.¼-¾⅐-⅞]", text[:500], re.IGNORECASE))


def wall_shapes(cell: Node, units: str, reading: Reading) -> list[Shape]:
    """Read `L 7 x 5 x 0.5; 2 L 3 x 2 x 0.5`. A straight wall is its length and its thickness."""
    if values.says_no(cell):
        return []
    texts = filter(None, map(str.strip, _BETWEEN.split(values.text(cell))))
    found = [it for text in texts for it in _walls(replace(cell, text=text), units, reading)]
    return found[: maxima.PARTS]


def _walls(entry: Node, units: str, reading: Reading) -> list[Shape]:
    match = _WALL.fullmatch(entry.text or "")
    form = match and ("I" if match[2].casefold() in _STRAIGHT else cells.form_named(match[2]))
    numbers = 2 if form == "I" else 3
    if not match or form not in ("I", *cells.ARMED) or cells.numbers_in(match[3]) != numbers:
        cause = say(
            "{value} is not a wall; write L 7 x 5 x 0.5 or U 7 x 5 x 0.5, with the thickness "
            "last, or 6 x 0.5 for a straight one"
        )
        raise Mistake(entry, cause)
    sizes = values.dimensions(replace(entry, text=match[3]), units, reading, numbers)
    if 2 * sizes[-1] >= min(sizes[:-1]):
        cause = say(
            "{value} is too thick for a wall; its last number is its thickness, and its "
            "height is the row's"
        )
        raise Mistake(entry, cause)
    kind = LShape if form == "L" else UShape
    wall = Rect(*sizes) if form == "I" else armed_shape(kind, entry, *sizes)
    return [wall] * int(match[1] or 1)


def stood_on(base: Shape, walls: list[Shape], row: Node) -> tuple[Item, ...]:
    """Each takes the first corner in which it fits clear of the others, starting south-west."""
    ground, parts = Footprint.of(base, (0, 0)).outline.buffer(1e-4), list[Item]()
    for wall in walls:
        free = ground - shapely.union_all([it.footprint.outline.buffer(-1e-4) for it in parts])
        fitting = (it for it in _places(base, wall) if free.covers(it.footprint.outline))
        if (part := next(fitting, None)) is None:
            cause = say(
                "the wall of {wall} finds no room on this base of {base}",
                wall=wall.dimensions,
                base=base.dimensions,
            )
            raise Mistake(row, cause)
        parts.append(part)
    return tuple(parts)


def _places(base: Shape, wall: Shape) -> Iterator[Item]:
    """On a round base, or a crowded one, a wall stands further in."""
    for inwards in np.linspace(0, 1, 9).tolist():
        for east, north, angle in _CORNERS:
            *_, right, top = extent(wall, angle)
            x, y = (
                way * max(0.0, side / 2 - reach - _LEDGE) * (1 - inwards)
                for way, side, reach in ((east, base.width, right), (north, base.depth, top))
            )
            yield Item("scenery", "", wall, rounded((x, y)), angle, kind="wall", is_part=True)
