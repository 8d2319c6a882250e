"""A collection as a club keeps it in a spreadsheet: one row for each sort of piece."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from setupgen.base.errors import InputError
from setupgen.formats.collections import finished, repeated
from setupgen.formats.fields import Reading
from setupgen.formats.spreadsheet.columns import unused_columns
from setupgen.formats.spreadsheet.headings import TITLE_ROWS
from setupgen.formats.spreadsheet.piece_rows import PieceRows, table_in
from setupgen.formats.spreadsheet.sheets import Sheet, listed, quoted
from setupgen.formats.spreadsheet.unit_notes import stated_unit
from setupgen.formats.tree import Node
from setupgen.model.collection import Collection
from setupgen.model.items import Item
from setupgen.text.messages import Message, folded, say

_START = say("start with: name, kind, shape, width, depth, size, count")


class SeveralSheets(InputError):
    """More than one sheet holds pieces, and none was picked."""

    names: Sequence[str]


def read_inventory(sheets: Sequence[Sheet], file: str, picked: str = "") -> Collection:
    """Read the sheets that are `picked`, with commas between them, or else the one with pieces."""
    sheets = _with_asides(sheets)
    chosen = [[it] for it in _named(sheets, file, picked)] if picked else [sheets]
    reading, entries, unused = Reading(file), list[tuple[Item, int]](), list[Message]()
    for table in (_only_table(some, file) for some in chosen):
        table.check()
        unused += unused_columns(table.header, table.body, table.reading)
        entries += table.entries()
        reading.problems += table.reading.problems
        reading.notes += table.reading.notes
    collection = finished(reading.attempt(repeated, entries, Node(1)), reading)
    return replace(collection, unused_columns=tuple(dict.fromkeys(unused)))


def _with_asides(sheets: Sequence[Sheet]) -> Sequence[Sheet]:
    """A unit that is stated at the top of one sheet, such as "Read me", may be meant for all."""
    if len(sheets) < 2:
        return sheets
    notes = [it for sheet in sheets if not sheet.is_hidden for it in _notes_atop(sheet)]
    return [it._replace(asides=[*it.asides, *notes]) for it in sheets]


def _notes_atop(sheet: Sheet) -> Iterator[str]:
    with suppress(InputError):  # It fails the file only if it is read for pieces.
        texts = (" ".join(row.cells).strip() for row in islice(sheet.rows, TITLE_ROWS))
        yield from filter(stated_unit, texts)


def _named(sheets: Sequence[Sheet], file: str, picked: str) -> list[Sheet]:
    by_name = {folded(it.name or ""): it for it in sheets}
    known = "|".join(map(re.escape, sorted(by_name, key=len, reverse=True)))
    names = re.findall(rf" ?((?:{known})(?= ?,|$)|[^,]+) ?,?", folded(picked))  # Some hold commas.
    for name in (it for it in names if folded(it) not in by_name):
        cause = say(
            "there is no sheet {name}; the sheets are {names}",
            name=quoted(name.strip()),
            names=listed(quoted(it.name or "") for it in sheets),
        )
        raise InputError.in_file(cause, file)
    return [by_name[name] for name in dict.fromkeys(map(folded, names))]


def _only_table(sheets: Sequence[Sheet], file: str) -> PieceRows:
    """A hidden sheet is only a last resort."""
    tables: list[PieceRows] = []
    for hidden in (False, True):
        tables += filter(None, (table_in(it, file) for it in sheets if it.is_hidden == hidden))
        if len(full := [it for it in tables if it.holds_pieces]) > 1:
            raise _several([it.sheet.name or "" for it in full], file)
        if full:
            return full[0]
    if tables:
        return max(tables, key=lambda it: (bool(it.header.lengths), len(it.body.pieces)))
    names = [quoted(sheet.name) for sheet in sheets if sheet.name is not None]
    cause = say(
        "no row of headings was found{text}; {start}",
        text=say(" in the sheets {names}", names=listed(names)) if names else "",
        start=_START,
    )
    raise InputError.in_file(cause, file, None if names else 1)


def _several(names: Sequence[str], file: str) -> SeveralSheets:
    cause = say(
        'several sheets hold pieces: {names}; write "{one}" for one, or "{all}" to join them',
        names=listed(map(quoted, names)),
        one=f"{file}#{names[0]}",
        all=f"{file}#{','.join(names[:12])}",
    )
    error = SeveralSheets.in_file(cause, file)
    error.names = names
    return error
