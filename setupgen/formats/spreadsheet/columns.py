"""Deciding, from their cells, which tentative columns are read, and saying which are not."""

import re
from collections.abc import Callable
from itertools import pairwise

from setupgen.formats.fields import Mistake
from setupgen.formats.spreadsheet import cells
from setupgen.formats.spreadsheet.body import Body
from setupgen.formats.spreadsheet.header import Header
from setupgen.formats.spreadsheet.headings import LENGTHS, meaning_of, precedence
from setupgen.formats.spreadsheet.pieces import is_armed, lacks_a_size
from setupgen.formats.spreadsheet.sheets import Row, SheetReading, listed, quoted
from setupgen.formats.spreadsheet.walls import lists_walls
from setupgen.formats.tree import Node
from setupgen.text.messages import Message, counted, joined, say

_MANY = 6  # So many counts are hardly ever all different, and rows' numbers always are.


def adopt_columns(header: Header, body: Body, reading: SheetReading) -> None:
    candidates = [(group, n) for n, it in enumerate(header.headings) for group in it.tentative]
    for group, column in sorted(candidates, key=lambda it: precedence(it[0])):
        meaning = meaning_of(group)
        rows = [row for row in body.rows if header.cell(row, meaning, column)]
        if meaning in header.columns or not rows:
            continue
        if header.columns.get("size") == column:
            if any(_is_footprint(row.text(column)) for row in rows):
                header.columns[meaning] = header.columns.pop("size")
        elif column in header.columns.values() or (group == "number" and _is_serial(body, column)):
            continue
        elif _is_wanted(meaning, column, rows, header):
            header.columns[meaning] = column
    _note_count(header, body, reading)


def _is_footprint(text: str) -> bool:
    return bool(re.search(r"\d", text)) and (cells.numbers_in(text) > 1 or cells.is_diameter(text))


def _is_wanted(meaning: str, column: int, rows: list[Row], header: Header) -> bool:
    """One cell that fits is enough, so a bad cell is refused and never costs its column."""
    if meaning in (*LENGTHS, "thickness"):
        is_needed = any(lacks_a_size(row, header) for row in rows)
        return is_needed or (meaning == "thickness" and any(is_armed(row, header) for row in rows))
    return any(_fits(meaning, Node(row.line, row.text(column), quoted=True)) for row in rows)


def _fits(meaning: str, cell: Node) -> bool:
    readers: dict[str, Callable[[Node], object]] = {
        "count": cells.count,
        "shape": cells.form,
        "height": lambda node: re.search(r"\d", node.text or "") or cells.height(node, "in"),
        "colour": cells.colour,
        "walls": lambda node: lists_walls(node.text or "") or None,
    }
    if cells.is_failed_formula(cell.text or ""):
        return True
    try:
        return readers.get(meaning, str)(cell) is not None
    except Mistake:
        return False


def _numbers(body: Body, column: int) -> list[tuple[int, int]] | None:
    """Return each number and the line of its section, if a column holds only whole numbers."""
    found = [
        (re.fullmatch(r"([0-9]{1,9})([.,]0*)?", row.text(column)), section.line if section else 0)
        for row, section in body.pieces
        if not cells.is_blank(row.text(column))
    ]
    numbers = [(int(match[1]), section) for match, section in found if match]
    return numbers if numbers and len(numbers) == len(found) else None


def _runs_from_one(body: Body, column: int) -> bool:
    """A new section may start again from 1, or take a number itself."""
    numbers = _numbers(body, column) or []
    return bool(numbers) and all(
        number == last + 1 or (section != before and number in (1, last + 2) and len(numbers) > 2)
        for (last, before), (number, section) in pairwise([(0, 0), *numbers])
    )


def _is_serial(body: Body, column: int) -> bool:
    """Numbers that were 1, 2, 3... may have been sorted since, or have lost some rows."""
    numbers = [number for number, _ in _numbers(body, column) or []]
    return _runs_from_one(body, column) or len(set(numbers)) == len(numbers) >= _MANY


def _note_count(header: Header, body: Body, reading: SheetReading) -> None:
    column = header.columns.get("count")
    if column is not None and not header.headings[column].firm:
        notes = [say("{quoted} is read as the count", quoted=quoted(header.label(column)))]
        if not all(header.cell(row, "count") for row in body.rows):
            notes.append(say("and a blank in it as 1"))
        reading.remark(None, joined(notes, ", "))


def unused_columns(header: Header, body: Body, reading: SheetReading) -> tuple[Message, ...]:
    """Return the columns that were not read, and leave one note that names them all."""
    filled = {column for row in body.rows for column, text in enumerate(row.cells) if text}
    headed = {column for column, text in enumerate(header.row.cells) if text}
    unused = sorted((filled | headed) - set(header.columns.values()))
    if not unused:
        return ()
    names = {it: quoted(header.label(it)) if it in headed else header.title(it) for it in unused}

    notes: list[Message] = [
        counted(
            len(unused),
            "this column was not used: {listed}",
            "these columns were not used: {listed}",
            listed=listed(names.values(), 30),
        )
    ]
    if "count" not in header.columns:
        numbering = [n for n, it in enumerate(header.headings) if "number" in it.tentative]
        serial = [column for column in numbering if _runs_from_one(body, column)]
        if whole := [names[it] for it in unused[:30] if _numbers(body, it) and it not in serial]:
            question = say(
                'Each row counts as one piece: is {which} the count? If so, head it "count"',
                which=joined(whole, " or "),
            )
            notes.append(question)
    if "name" not in header.columns:
        notes.append(say('The pieces have no names: head their column "name"'))
    reading.remark(None, joined(notes, ". "))
    return tuple(map(header.title, unused))
