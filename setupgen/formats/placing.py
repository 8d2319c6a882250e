"""Where an item of a layout stands: `at` a point, by `tape` from two edges, or by two `corners`."""

import math
import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from setupgen.formats import values
from setupgen.formats.fields import AlreadyNoted, Fields, Mistake
from setupgen.formats.item_keys import ItemReader, centred, drawn_place, rounded
from setupgen.formats.tree import Node
from setupgen.geometry.shapes import Point, Rect, extent, rotated
from setupgen.model.items import Item, TapeLine
from setupgen.model.marks import Mark
from setupgen.model.scenario import SIDES
from setupgen.text.messages import InUnits, Length, joined, say

WAYS = ("at", "tape", "corners")

_EDGES = {
    name: edge
    for edge, names in {
        "north": "n north nord",
        "south": "s south sud",
        "east": "e east est",
        "west": "w west o ouest",
    }.items()
    for name in names.split()
}
_EDGE = rf"(?i)(?<![a-z])({'|'.join(_EDGES)})(?![a-z])[\s:=]*"
_MOST_MISMATCH = 0.5  # Inches, between two corners and the side that they stand for.


class TapeReading(NamedTuple):
    """One distance, with its edge's name and its number as they were typed."""

    mark: Mark
    letter: str
    number: str
    units: str


def read_tape(node: Node, items: ItemReader) -> list[TapeReading]:
    """Read `W 4 S 6`, in the order that it was typed."""
    text = " ".join(values.text(part) for part in node.children or [node])
    before, *parts = re.split(_EDGE, text)
    typed = Node(node.line, text)
    if before.strip() or len(parts) != 4:
        cause = say(
            "{value} is not two distances from the edges; write N, S, E or W before each, "
            "as in W 4 S 6"
        )
        raise Mistake(typed, cause)
    numbers = [Node(node.line, part.strip(" ,;/")) for part in parts[1::2]]
    units = values.shared_unit(numbers, typed, items.units, items.reading)
    first, second = readings = [
        TapeReading(
            Mark((0, 0), _EDGES[letter.casefold()], values.length(number, units)),
            letter,
            number.text or "",
            units,
        )
        for letter, number in zip(parts[::2], numbers, strict=True)
    ]
    if first.mark.axis == second.mark.axis:
        cause = say(
            "{value} has two distances from {edges}; give one from W or E, and one from S or N",
            edges=say("the same edge" if first.mark.edge == second.mark.edge else "opposite edges"),
        )
        raise Mistake(typed, cause)
    return readings


@dataclass(frozen=True)
class Placer:
    items: ItemReader
    table: Point  # Its width and its depth.

    def placed(self, fields: Fields, item: Item | None) -> Item:
        """Put an item in its place. With none, the place is read only for its problems."""
        ways = [key for key in WAYS if key in fields]
        angle = fields.get("angle", values.angle)
        if len(ways) > 1:
            names = joined(ways, " and ")
            cause = say("{what} has one place, not {names}", what=fields.what, names=names)
            fields.refuse(ways[1], cause)
        if "corners" in fields and "angle" in fields:
            fields.refuse("angle", say("the corners give the angle; leave one of them out"))
        at = fields.get("at", self.items.point)
        tape = fields.get("tape", self._marks)
        ends = fields.get("corners", self.corners)
        marks = fields.get("marks", self._tape_lines) or ()
        if item and not ways and not (at := drawn_place(fields, item)):
            cause = say(
                "{what} needs at or tape, as in at: [10, 9] or tape: W 4 S 6", what=fields.what
            )
            fields.refuse("at", cause)
        if item is None or not fields.error_free:
            raise AlreadyNoted
        angle = item.angle if angle is None else angle
        item = centred(replace(item, at=at or (0, 0), angle=angle, marks=marks, given=True))
        if tape:
            return replace(item, at=self._by_tape(item, tape))
        return self._by_corners(item, ends, fields.values["corners"]) if ends else item

    def _marks(self, node: Node) -> list[Mark]:
        return sorted((it.mark for it in read_tape(node, self.items)), key=lambda mark: mark.axis)

    def _tape_lines(self, node: Node) -> tuple[TapeLine, ...]:
        def line(node: Node) -> TapeLine:
            fields = Fields(self.items.reading, node, "marks", TapeLine._fields)
            point = fields.need("point", self.items.point, "[3, 2]")
            edge = fields.need("edge", lambda it: values.choice(it, SIDES, say("edge")), "west")
            if not (point and edge):
                raise AlreadyNoted
            return TapeLine(point, edge)

        lines = self.items.reading.each(line, node, "marks", 3)
        axes = [it.edge in ("south", "north") for it in lines[:2]]
        if axes != [False, True] or lines[0].point != lines[1].point:
            cause = say(
                "marks starts with one point, from the west or east and then the south or north"
            )
            raise Mistake(node, cause)
        return tuple(lines)

    def corners(self, node: Node) -> list[Point]:
        if len(node.elements) != 2:
            cause = say(
                "corners is two points, each with no comma in it, as in {example}",
                example="[W 6 N 11, W 12 N 11]",
            )
            raise Mistake(node, cause)
        return [self._corner(child) for child in node.elements]

    @staticmethod
    def is_point(corner: Node) -> bool:
        """Is it written as `[10, 9]`, and not as distances from edges?"""
        return bool(corner.children and not re.search(_EDGE, corner.children[0].text or ""))

    def _corner(self, node: Node) -> Point:
        if self.is_point(node):
            return self.items.point(node)
        across, up = self._marks(node)
        return across.coordinate(self.table), up.coordinate(self.table)

    def _by_tape(self, item: Item, marks: list[Mark]) -> Point:
        x, y = (mark.coordinate(self.table) - tape_reach(item, mark.edge) for mark in marks)
        return rounded((x, y))

    def _by_corners(self, item: Item, ends: list[Point], node: Node) -> Item:
        (x, y), (u, v) = ends
        length, width, depth = math.dist(*ends), item.shape.width, item.shape.depth
        sides = [width, depth] if isinstance(item.shape, Rect) and not item.parts else [width]
        side = min(sides, key=lambda side: round(abs(side - length), 6))
        if abs(side - length) > _MOST_MISMATCH + 1e-6 or not length:
            apart, *sizes = (InUnits(Length(it), self.items.units) for it in (length, *sides))
            has = say("front is {sizes}", sizes=sizes[0])
            if len(sizes) > 1:
                has = say("sides are {names}", names=joined(sizes))
            raise Mistake(
                node,
                say("the corners are {apart} apart, but the piece's {fact}", apart=apart, fact=has),
            )
        angle, first = math.degrees(math.atan2(v - y, u - x)), (-width / 2, -depth / 2)
        if side != width:  # The east side, from the south.
            angle, first = angle - 90, (width / 2, -depth / 2)
        across, up = rotated(first, angle)
        return replace(
            item, at=rounded((x - across, y - up)), angle=round(angle % 360, values.DECIMALS)
        )


def tape_reach(item: Item, edge: str) -> float:
    """Return where a tape from an edge meets an item, along that axis and from its `at`."""
    if item.group == "tokens" or item.outline.is_round:
        return 0.0
    return extent(item.outline, item.angle)[("west", "south", "east", "north").index(edge)]
