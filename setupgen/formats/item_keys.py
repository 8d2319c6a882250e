"""Reading shapes and items, which layouts, collections and scenarios write alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from setupgen.base import maxima
from setupgen.base.errors import InputError
from setupgen.formats import values
from setupgen.formats.fields import AlreadyNoted, Fields, Mistake, Reading, on_line, value_of
from setupgen.formats.shape_keys import SHAPE_KEYS, read_shape, shape_data
from setupgen.formats.tree import Node
from setupgen.geometry.shapes import Circle, Point, Polygon, Rect, extent
from setupgen.model.items import Group, Item, free_ids
from setupgen.text.messages import PER_INCH, Multilingual, say
from setupgen.text.scenery_kinds import kind_in

PLACE_KEYS = ("at", "angle")
_TRAIT_KEYS = ("name", "kind", "tags", "size", "height")
_LOOK_KEYS = (*_TRAIT_KEYS, "colour", "color", *SHAPE_KEYS)
_LENGTH_KEYS = (*SHAPE_KEYS, "height", "at", "point")
PIECE_KEYS = (*_LOOK_KEYS, "mirror", "parts")
OBJECTIVE_KEYS = ("id", *_TRAIT_KEYS, "owner", "locked", *SHAPE_KEYS, *PLACE_KEYS)
_NO_SHAPE = Circle(1)  # Stands in until the shape is known.


@dataclass(frozen=True)
class ItemReader:
    """`players` is None when they are not known, because the scenario could not be read."""

    reading: Reading
    units: str
    players: Sequence[str] | None = None
    parts_read: list[Node] = field(default_factory=list)

    def point(self, node: Node) -> Point:
        return values.point(node, self.units, self.reading)

    def player(self, node: Node) -> str:
        return (
            values.choice(node, self.players, say("player")) if self.players else values.word(node)
        )

    def described(self, fields: Fields, item: Item) -> Item:
        """Return an item with all that the keys say it is, apart from its shape and its parts."""
        if "colour" in fields and "color" in fields:
            fields.refuse("color", say("color is the same as colour; give one of them"))
        for key in ("colour", "color"):
            if key in fields.lines and key not in fields:
                fields.refuse(
                    key,
                    say('{key} has no value; put one with a # in quotes, as in "#aa5533"', key=key),
                )
        readers: dict[str, Callable[[Node], Any]] = {
            "id": values.word,
            "name": lambda node: values.multilingual(node) or None,
            "kind": lambda node: values.word(node) if values.text(node) else None,
            "tags": values.words,
            "size": values.size_class,
            "height": lambda node: values.height(node, self.units),
            "colour": values.colour,
            "color": values.colour,
            "mirror": values.flag,
            "box": lambda node: values.text(node) or None,
            "theme": values.themes,
            "joins": lambda node: values.text(node) or None,
            "owner": self.player,
            "locked": values.flag,
        }
        given: dict[str, Any] = {
            {"color": "colour", "theme": "themes"}.get(key, key): value
            for key, read in readers.items()
            if (value := fields.get(key, read)) is not None
        }
        return replace(item, line=fields.node.line or None, **given)

    def piece(self, fields: Fields, like: Item | None = None) -> Item:
        """Read what a piece is. Its keys override those of the one that it is `like`."""
        piece = self.described(fields, like or Item("scenery", "", _NO_SHAPE, has_base=False))
        if not piece.kind and piece.name:
            piece = replace(piece, kind=kind_in(piece.name))
        if "parts" in fields:
            piece = replace(piece, parts=tuple(fields.each("parts", self._part, maxima.PARTS)))
        has_parts = (like or "parts" in fields) and (piece.parts or not fields.error_free)
        if any(key in fields for key in SHAPE_KEYS) or not (piece.has_base or has_parts):
            piece = replace(piece, shape=read_shape(fields, self.units) or _NO_SHAPE, has_base=True)
        if not fields.error_free:
            raise AlreadyNoted
        if piece.parts and max(piece.outline.width, piece.outline.depth) > maxima.TABLE:
            raise Mistake(
                fields.node,
                say("the parts lie too far apart; the limit is {most:.0f} in", most=maxima.TABLE),
            )
        return piece

    def _part(self, node: Node) -> Item:
        if value_of(node, "parts"):
            raise Mistake(node, say("a part has no parts; list them all under the piece"))
        self.parts_read.append(node)
        if len(self.parts_read) > maxima.ALL_PARTS:
            cause = say(
                "there are too many parts; the limit is {most:,} in all", most=maxima.ALL_PARTS
            )
            raise InputError.in_file(cause, self.reading.file, node.line or None)
        fields = Fields(self.reading, node, say("a part"), (*_LOOK_KEYS, *PLACE_KEYS))
        part = self.shaped(fields, "scenery", usual_place=(0.0, 0.0))
        return replace(part, is_part=True)

    def shaped(self, fields: Fields, group: Group, usual_place: Point | None = None) -> Item:
        """Read a shape that stands `at` a point: an objective, a region or a part."""
        item = self.described(fields, Item(group, "", read_shape(fields, self.units) or _NO_SHAPE))
        at = fields.get("at", self.point) or drawn_place(fields, item) or usual_place
        if at is None and "polygon" not in fields:
            fields.require("at", "[10, 9]")
        angle = fields.get("angle", values.angle) or 0.0
        if at is None or not fields.error_free:
            raise AlreadyNoted
        return replace(item, at=at, angle=angle)

    def identified(self, items: Sequence[Item], others: Sequence[Item] = ()) -> list[Item]:
        """Refuse an id that is used twice, and give one to each item that has none."""
        first: dict[str, Item] = {other.id.casefold(): other for other in others}
        for item in sorted(items, key=lambda item: item.line or 0):
            if item.id and (twin := first.setdefault(item.id.casefold(), item)) is not item:
                where = say("the first is {where}", where=on_line(twin.line))
                if twin in others:
                    where = say("an objective has it")
                cause = say("the id {id} is used twice; {where}", id=item.id, where=where)
                self.reading.refuse(item.line or 0, cause)
        taken = set(first)
        return [
            item if item.id else replace(item, id=next(free_ids(item.group, item.owner, taken)))
            for item in items
        ]


def drawn_place(fields: Fields, item: Item) -> Point | None:
    """Return where a polygon stands by its own points."""
    if "polygon" not in fields or not isinstance(item.shape, Polygon):
        return None
    return rounded(item.shape.centre)


def centred(piece: Item) -> Item:
    """Give a piece that is only parts their box as its shape, and the box's centre as its `at`."""
    if piece.has_base:
        return piece
    west, south, east, north = extent(replace(piece, mirror=False).outline, 0)
    x, y = (
        (low + high) / 2 if abs(low + high) > 1e-5 else 0.0
        for low, high in ((west, east), (south, north))
    )
    parts = tuple(replace(it, at=rounded((it.at[0] - x, it.at[1] - y))) for it in piece.parts)
    at = rounded(piece.position((-x if piece.mirror else x, y)))
    box = Rect(round(east - west, 4), round(north - south, 4))
    return replace(piece, shape=box, parts=parts, at=at)


def rounded(point: Point) -> Point:
    return round(point[0], values.DECIMALS) + 0.0, round(point[1], values.DECIMALS) + 0.0


def item_data(item: Item) -> dict[str, Any]:
    """Spell an item out in full, in inches."""
    shaped = item.group == "scenery" and item.has_base
    return given_keys(
        id=item.id or None,
        name=text_data(item.name),
        kind=item.kind,
        tags=list(item.tags) or None,
        size=item.size,
        height=item.height,
        colour=item.colour,
        owner=item.owner,
        **(shape_data(item.shape) if shaped else {}),
        at=list(item.at),
        angle=item.angle if item.angle or (item.group == "scenery" and not item.is_part) else None,
        mirror=item.mirror or None,
        parts=[item_data(part) for part in item.parts] or None,
        marks=[{"point": list(it.point), "edge": it.edge} for it in item.marks] or None,
        locked=item.locked or None,
    )


def in_units(data: Any, units: str, is_length: bool = False) -> Any:
    """Convert the lengths in items' data, to the fewest decimals that read back the same."""
    if isinstance(data, dict):
        return {key: in_units(it, units, key in _LENGTH_KEYS) for key, it in data.items()}
    if isinstance(data, list):
        return [in_units(it, units, is_length) for it in data]
    if not is_length:
        return data
    options = [round(data * PER_INCH[units], decimals) for decimals in (2, 4, values.DECIMALS)]
    is_same = (it for it in options if round(it / PER_INCH[units], values.DECIMALS) == data)
    return next(is_same, options[-1])


def text_data(text: str | None) -> object:
    return dict(text.translations) if isinstance(text, Multilingual) else text


def given_keys(**entries: Any) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if value is not None}
