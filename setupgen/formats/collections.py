"""A collection of scenery, from a tree and back to plain data."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from setupgen.base import maxima
from setupgen.base.errors import InputError
from setupgen.formats import values
from setupgen.formats.fields import Fields, Mistake, Reading, all_keys
from setupgen.formats.item_keys import (
    PIECE_KEYS,
    PLACE_KEYS,
    ItemReader,
    centred,
    given_keys,
    item_data,
)
from setupgen.formats.tree import Node, parse
from setupgen.geometry.shapes import Polygon
from setupgen.model.collection import Collection
from setupgen.model.items import Item
from setupgen.text.messages import say

_ENTRY_KEYS = (*PIECE_KEYS, "box", "theme", "joins", "count")
_ROW_ENDINGS = (".csv", ".tsv", ".tab")


def read_collection(root: Node, file: str) -> Collection:
    reading = Reading(file)
    fields = reading.document(root, say("a collection"), ("name", "units", "pieces"))
    title = fields.get("name", values.multilingual)
    items = ItemReader(reading, fields.get("units", values.file_units) or "in")
    pieces = fields.need("pieces", lambda node: read_pieces(node, items), "[{rect: [6, 4]}]")
    return replace(finished(pieces, reading), name=title)


def finished(collection: Collection | None, reading: Reading) -> Collection:
    """Raise the file's problems, or else give its collection the file's name and its notes."""
    if not (collection and collection.pieces) and not reading.problems:
        reading.refuse(1, say("the collection has no pieces"))
    reading.finish()
    assert collection
    return replace(collection, file=reading.file, notes=tuple(reading.notes))


def is_spreadsheet(text: str, file: str) -> bool:
    """The name's ending decides, if it is a known one. Spreadsheets also save rows as .txt."""
    if file.lower().endswith(_ROW_ENDINGS):
        return True
    keys = (
        line.partition(":")[0].strip(' "{').casefold() for line in text.split("\n") if ":" in line
    )
    return not file.lower().endswith((".yaml", ".yml", ".json")) and "pieces" not in keys


def holds_a_collection(text: str, file: str) -> bool:
    """Tell a collection from a scenario, whose own collection may have `pieces` too."""
    if file.lower().endswith(_ROW_ENDINGS):
        return True
    try:
        keys = all_keys(parse(text, file))
    except InputError:
        keys = set(re.findall(r"(?m)^(table|rules|extends):", text))
    if keys & {"table", "rules", "extends", "scenery", "tables"}:
        return False
    return "pieces" in keys or is_spreadsheet(text, file)


def read_pieces(node: Node, items: ItemReader) -> Collection:
    def entry(node: Node) -> tuple[Item, int]:
        fields = Fields(items.reading, node, say("a piece"), _ENTRY_KEYS)
        if "joins" in fields and ("parts" in fields or "mirror" in fields):
            cause = say("a section is laid as a part, so it takes no parts or mirror")
            fields.refuse("joins", cause)
        count = fields.get("count", values.whole, 0, maxima.COLLECTION, "count")
        return replace(centred(items.piece(fields)), at=(0.0, 0.0)), 1 if count is None else count

    return repeated(items.reading.each(entry, node, "pieces", maxima.COLLECTION), node)


def pieces_data(collection: Collection) -> list[dict[str, Any]]:
    counts = Counter((it, it.box, it.themes, it.joins) for it in collection.pieces)
    counts.update({(it, it.box, it.themes, it.joins): 0 for it in collection.none_left})
    return [
        {key: it for key, it in item_data(piece).items() if key not in PLACE_KEYS}
        | given_keys(box=box, theme=list(themes) or None, joins=joins, count=count)
        for (piece, box, themes, joins), count in counts.items()
    ]


def repeated(entries: Iterable[tuple[Item, int]], node: Node) -> Collection:
    pieces: list[Item] = []
    none_left: list[Item] = []
    points = 0
    for piece, count in entries:
        where = Node(piece.line or node.line)
        pieces += [replace(piece, line=None)] * count
        none_left += [] if count else [piece]
        shapes = (it.shape for it in (piece, *piece.parts))
        points += count * (
            4 * len(piece.parts) + sum(len(it.points) for it in shapes if isinstance(it, Polygon))
        )
        if len(pieces) > maxima.COLLECTION:
            cause = say("there are too many pieces; the limit is {most:,}", most=maxima.COLLECTION)
            raise Mistake(where, cause)
        if points > maxima.COLLECTION_POINTS:
            most = maxima.COLLECTION_POINTS
            cause = say(
                "the outlines have too many points; the limit is {most:,} in all", most=most
            )
            raise Mistake(where, cause)
    return Collection(tuple(pieces), none_left=tuple(none_left))
