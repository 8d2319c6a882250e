"""Reading shapes and items, which layouts, collections and scenarios write alike."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from setupgen.formats import values
from setupgen.formats.fields import AlreadyNoted, Fields, Reading, on_line
from setupgen.formats.shapes import SHAPE_KEYS, read_shape
from setupgen.formats.tree import Node
from setupgen.geometry.shapes import Circle, Point, Polygon, Shape
from setupgen.model.items import Group, Item, free_ids

PLACE_KEYS = ("at", "angle")
LOOK_KEYS = ("name", "kind", "tags", "size")
ITEM_KEYS = ("id", *LOOK_KEYS, "owner", "locked", *SHAPE_KEYS, *PLACE_KEYS)


@dataclass(frozen=True)
class ItemReader:
    """`players` is None when they are not known, because the scenario could not be read."""

    reading: Reading
    units: str
    players: Sequence[str] | None = None

    def point(self, node: Node) -> Point:
        return values.point(node, self.units, self.reading)

    def player(self, node: Node) -> str:
        return values.choice(node, self.players, "player") if self.players else values.word(node)

    def shape(self, fields: Fields) -> Shape | None:
        return read_shape(fields, self.units)

    def described(self, fields: Fields, group: Group, shape: Shape | None) -> Item:
        """Read what an item is. Raise `AlreadyNoted` if anything in `fields` has had a problem."""
        item = Item(
            group,
            fields.get("id", values.word) or "",
            shape or Circle(1),
            name=fields.get("name", values.multilingual) or None,
            kind=fields.get("kind", lambda node: values.text(node) and values.word(node)) or None,
            tags=fields.get("tags", values.words) or (),
            size=fields.get("size", values.size_class),
            owner=fields.get("owner", self.player),
            locked=bool(fields.get("locked", values.flag)),
            line=fields.node.line or None,
        )
        if not fields.error_free or shape is None:
            raise AlreadyNoted
        return item

    def placed(self, fields: Fields, group: Group, shape: Shape | None) -> Item:
        """Read what an item is and where it stands."""
        angle = fields.get("angle", values.angle) or 0.0
        at: Point | None = None
        if "polygon" not in fields or "at" in fields:
            at = fields.need("at", self.point, "[10, 9]")
        elif isinstance(shape, Polygon):
            x, y = shape.centre
            at = round(x, values.DECIMALS), round(y, values.DECIMALS)
        item = self.described(fields, group, shape)
        return replace(item, at=at or (math.nan, math.nan), angle=angle, given=True)

    def standing(self, node: Node, group: Group, what: str) -> Item:
        """Read a piece of scenery or an objective."""
        fields = Fields(self.reading, node, what, ITEM_KEYS)
        return self.placed(fields, group, self.shape(fields))

    def identified(self, items: Sequence[Item], others: Sequence[Item] = ()) -> list[Item]:
        """Refuse an id that is used twice, and give one to each item that has none."""
        first: dict[str, Item] = {other.id.casefold(): other for other in others}
        for item in sorted(items, key=lambda item: item.line or 0):
            if item.id and (twin := first.setdefault(item.id.casefold(), item)) is not item:
                where = (
                    "an objective has it"
                    if twin in others
                    else f"the first is {on_line(twin.line)}"
                )
                self.reading.refuse(item.line or 0, f"the id {item.id} is used twice; {where}")
        taken = set(first)
        return [
            item if item.id else replace(item, id=next(free_ids(item.group, item.owner, taken)))
            for item in items
        ]
