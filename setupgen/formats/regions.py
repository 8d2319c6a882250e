"""Reading a scenario's regions."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from setupgen.base import maxima
from setupgen.base.options import TOLERANCE
from setupgen.formats import values
from setupgen.formats.fields import AlreadyNoted, Fields, Mistake, all_keys, spelling
from setupgen.formats.item_keys import PLACE_KEYS, ItemReader
from setupgen.formats.shape_keys import SHAPE_KEYS
from setupgen.formats.tree import Node
from setupgen.geometry.convex import polygons_of
from setupgen.geometry.footprint import HAIR, Footprint
from setupgen.geometry.shapes import Point, Rect
from setupgen.model.items import GROUPS, Item
from setupgen.model.scenario import Region
from setupgen.text.messages import say


class Ground(NamedTuple):
    footprint: Footprint
    shapes: list[Item]
    cut_outs: list[Item]


_KEYS = (*SHAPE_KEYS, *PLACE_KEYS)
_NO_AREA = ("point", "line")


@dataclass(frozen=True)
class RegionReader:
    items: ItemReader
    width: float
    depth: float

    def add(self, key: Node, value: Node, regions: dict[str, Region | None]) -> None:
        """Read a region, and list it by its folded name. One that has a problem is None."""
        reading = self.items.reading
        name = reading.attempt(values.word, key) or ""
        if spelling(name) in (*GROUPS, "edge") or "." in name:
            cause = say('a region cannot be called "{name}"; choose another name', name=name)
            reading.refuse(key.line, cause)
        elif spelling(name) in regions:
            reading.refuse(key.line, say("the region {name} is given twice", name=name))
        else:
            regions[spelling(name)] = reading.attempt(self._region, name, value)

    def _region(self, name: str, node: Node) -> Region:
        keys, players = [key.text or "" for key, _ in node.entries], self.items.players or ()
        grounds: dict[str | None, Ground]
        shape_keys = {*_KEYS, *_NO_AREA} - set(map(spelling, players))
        if not keys or shape_keys.intersection(map(spelling, keys)):
            grounds = {None: self._ground(node)}
        else:
            fields = Fields(self.items.reading, node, say("a region"), players or keys)
            grounds = {who: it for who in players or keys if (it := fields.get(who, self._ground))}
            if not fields.error_free:
                raise AlreadyNoted
        if not grounds:
            raise Mistake(node, say("a region needs at least one shape"))
        if len({it.footprint.has_area for ground in grounds.values() for it in ground.shapes}) > 1:
            cause = say("a region is of shapes, or of points and lines; make two regions of this")
            raise Mistake(node, cause)
        return Region(
            name,
            parts={who: it.footprint for who, it in grounds.items()},
            cut_outs={who: it.cut_outs for who, it in grounds.items()},
            shapes={who: it.shapes for who, it in grounds.items()},
        )

    def _ground(self, node: Node) -> Ground:
        if node.is_mapping:
            return self._shape(node)
        shapes = self.items.reading.each(self._shape, node, say("a region"), maxima.REGIONS)
        if not node.children:
            raise Mistake(node, say("a region needs at least one shape"))
        if len(shapes) < len(node.children):
            raise AlreadyNoted
        return Ground(
            Footprint.covering(it.footprint for it in shapes),
            [shape for it in shapes for shape in it.shapes],
            [cut for it in shapes for cut in it.cut_outs],
        )

    def _shape(self, node: Node) -> Ground:
        if key := next((it for it in _NO_AREA if it in all_keys(node)), None):
            return self._point_or_line(node, key)
        keys = (*_KEYS, *_NO_AREA, "minus")
        fields = Fields(self.items.reading, node, say("a region"), keys)
        cut_outs = fields.get("minus", self._cut_outs) or []
        shape = self.items.shaped(fields, "objectives")
        whole = shape.footprint
        west, south, east, north = whole.bounds
        if east <= 0 or north <= 0 or west >= self.width or south >= self.depth:
            raise Mistake(node, say("this region lies off the table; `at` is where its centre is"))
        ground = whole.outline
        for cut in cut_outs:
            if not cut.footprint.reaches(whole, 0):
                cause = say(
                    "this cuts nothing out; its `at` is on the table, not from the region's centre"
                )
                self.items.reading.remark(cut.line, cause)
            ground = polygons_of(ground - cut.footprint.outline)
        if ground.area < maxima.SMALLEST**2:
            raise Mistake(node, say("minus cuts the whole of this region away"))
        return Ground(Footprint.shared(ground), [shape], cut_outs)

    def _point_or_line(self, node: Node, key: str) -> Ground:
        def ends(node: Node) -> list[Point]:
            if key == "point":
                return [self.items.point(node)] * 2
            if len(node.elements) != 2:
                raise Mistake(node, say("a line is its two ends, as in [[0, 24], [72, 24]]"))
            return list(map(self.items.point, node.elements))

        fields = Fields(self.items.reading, node, say("a region"), [key])
        found = fields.need(key, ends, "[36, 24]" if key == "point" else "[[0, 24], [72, 24]]")
        if not found or not fields.error_free:
            raise AlreadyNoted
        if not all(
            -TOLERANCE <= x <= self.width + TOLERANCE and -TOLERANCE <= y <= self.depth + TOLERANCE
            for x, y in found
        ):
            raise Mistake(fields.values[key], say("this goes off the table"))
        (x, y), (u, v) = found
        shape = Rect(max(HAIR, math.dist(*found)), HAIR)
        angle = math.degrees(math.atan2(v - y, u - x))
        item = Item("objectives", "", shape, ((x + u) / 2, (y + v) / 2), angle)
        return Ground(Footprint.shared(item.footprint.outline), [item], [])

    def _cut_outs(self, node: Node) -> list[Item]:
        def cut_out(node: Node) -> Item:
            fields = Fields(self.items.reading, node, say("a cut-out"), _KEYS)
            return self.items.shaped(fields, "objectives")

        if node.is_mapping:
            return [cut_out(node)]
        return self.items.reading.each(cut_out, node, "minus", maxima.REGIONS)
