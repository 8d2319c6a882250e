"""Reading a collection of scenery from YAML, JSON or CSV."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from setupgen.base import maxima
from setupgen.formats import values
from setupgen.formats.fields import Fields, Mistake, Reading
from setupgen.formats.items import LOOK_KEYS, SHAPE_KEYS, ItemReader
from setupgen.formats.tree import Node, parse
from setupgen.geometry.shapes import Polygon
from setupgen.model.collection import Collection
from setupgen.model.items import Item
from setupgen.store.builtin import find
from setupgen.store.reading import read_text


def load_collection(name: str | Path, folder: Path = Path()) -> Collection:
    path, builtin = find("collection", name, folder)
    reading = Reading(builtin or str(path))
    text = read_text(path)
    pieces: tuple[Item, ...] | None
    title = None
    if path.suffix.lower() in (".csv", ".tsv", ".tab") or _looks_like_rows(path, text):
        from setupgen.formats.spreadsheet import read_rows

        rows = read_rows(text, reading)
        pieces = reading.attempt(lambda node: _repeated(rows, node), Node(1))
    else:
        keys = ("name", "units", "pieces")
        fields = reading.document(parse(text, reading.file), "a collection", keys)
        title = fields.get("name", values.multilingual)
        items = ItemReader(reading, fields.get("units", values.file_units) or "in")
        pieces = fields.need("pieces", lambda node: read_pieces(node, items), "[{rect: [6, 4]}]")
    if not pieces and not reading.problems:
        reading.note(1, "the collection has no pieces")
    reading.finish()
    return Collection(pieces or (), title, reading.file)


def _looks_like_rows(path: Path, text: str) -> bool:
    """Spreadsheets also save rows as .txt."""
    return path.suffix.lower() not in (".yaml", ".yml", ".json") and "pieces" not in [
        line.partition(":")[0].strip(' "{').casefold() for line in text.split("\n") if ":" in line
    ]


def read_pieces(node: Node, items: ItemReader) -> tuple[Item, ...]:
    def entry(node: Node) -> tuple[Item, int]:
        fields = Fields(items.reading, node, "a piece", (*LOOK_KEYS, *SHAPE_KEYS, "count"))
        count = fields.get("count", lambda node: values.whole(node, 0, maxima.COLLECTION, "count"))
        return items.described(
            fields, "scenery", items.shape(fields)
        ), 1 if count is None else count

    return _repeated(items.reading.each(entry, node, "pieces", maxima.COLLECTION), node)


def _repeated(entries: Iterable[tuple[Item, int]], node: Node) -> tuple[Item, ...]:
    pieces: list[Item] = []
    points = 0
    for piece, count in entries:
        where = Node(piece.line or node.line)
        pieces += [replace(piece, line=None)] * count
        points += len(piece.shape.points) * count if isinstance(piece.shape, Polygon) else 0
        if len(pieces) > maxima.COLLECTION:
            raise Mistake(where, f"there are too many pieces; the limit is {maxima.COLLECTION:,}")
        if points > maxima.COLLECTION_POINTS:
            most = maxima.COLLECTION_POINTS
            raise Mistake(where, f"the outlines have too many points; the limit is {most:,} in all")
    return tuple(pieces)
