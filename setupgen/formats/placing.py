"""Where an item of a layout stands."""

from dataclasses import dataclass, replace

from setupgen.formats import values
from setupgen.formats.fields import AlreadyNoted, Fields
from setupgen.formats.items import ItemReader, centred, drawn_place
from setupgen.model.items import Item


@dataclass(frozen=True)
class Placer:
    items: ItemReader

    def placed(self, fields: Fields, item: Item) -> Item:
        angle = fields.get("angle", values.angle)
        at = None if "at" in fields else drawn_place(fields, item)
        at = at or fields.need("at", self.items.point, "[10, 9]")
        if at is None or not fields.error_free:
            raise AlreadyNoted
        return centred(
            replace(item, at=at, angle=item.angle if angle is None else angle, given=True)
        )
