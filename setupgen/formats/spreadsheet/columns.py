"""Deciding, from their cells, which tentative columns are read, and saying which are not."""

import re
from collections.abc import Callable
from itertools import pairwise

from setupgen.base import maxima
from setupgen.formats.fields import Mistake
from setupgen.formats.spreadsheet import cells
from setupgen.formats.spreadsheet.body import Body
from setupgen.formats.spreadsheet.header import Header
from setupgen.formats.spreadsheet.headings import LENGTHS, MEANINGS, meaning_of, precedence
from setupgen.formats.spreadsheet.pieces import is_armed, lacks_a_size
from setupgen.formats.spreadsheet.sheets import Row, SheetReading, listed, quoted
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
        elif _is_wanted(meaning, column, body, header, reading):
            header.columns[meaning] = column
    _note_count(header, body, reading)
    _note_height_unit(header, body, reading)


def _is_footprint(text: str) -> bool:
    return bool(re.search(r"\d", text)) and (cells.numbers_in(text) > 1 or cells.is_diameter(text))


def _is_wanted(
    meaning: str, column: int, body: Body, header: Header, reading: SheetReading
) -> bool:
    rows = [row for row in body.rows if header.cell(row, meaning, column)]
    if meaning in (*LENGTHS, "thickness"):
        if any(lacks_a_size(row, header) for row in rows):
            return True
        if meaning != "thickness" or not any(is_armed(row, header) for row in rows):
            return False
    if meaning == "count" and "name" in header.headings[column].tentative:  # "Pieces" is either.
        return not _first_mistake(meaning, column, body.rows, header)
    if mistake := _first_mistake(meaning, column, body.rows, header):
        note = say(
            "{quoted} is not read as the {meaning}: {cause}",
            quoted=quoted(header.label(column)),
            meaning=MEANINGS[meaning],
            cause=mistake.cause,
        )
        reading.remark(mistake.line, note, column)
    return not mistake


def _first_mistake(meaning: str, column: int, rows: list[Row], header: Header) -> Mistake | None:
    heading, whole_column = header.headings[column], Node(header.row.line)
    if meaning in ("height", "thickness") and heading.aside and not heading.unit:
        return Mistake(whole_column, say("its unit is unknown; use in, cm or mm"))
    try:
        read = [
            _reader(meaning, header.unit(row, column))(cell)
            for row in rows
            if (cell := header.cell(row, meaning, column))
        ]
    except Mistake as mistake:
        return mistake
    total = sum(it for it in read if isinstance(it, int)) + len(rows) - len(read)
    if meaning == "count" and not 0 < total <= maxima.COLLECTION:
        return Mistake(
            whole_column,
            say("it adds up to {total:,}, not 1 to {most:,}", total=total, most=maxima.COLLECTION),
        )
    return None


def _reader(meaning: str, unit: str) -> Callable[[Node], object]:
    readers: dict[str, Callable[[Node], object]] = {
        "count": cells.count,
        "shape": cells.form,
        "height": lambda node: cells.height(node, unit),
        "thickness": lambda node: cells.thickness(node, unit),
    }
    return (readers | cells.TRAITS)[meaning]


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
        has_blanks = not all(header.cell(row, "count") for row in body.rows)
        note = say("{quoted} is read as the count", quoted=quoted(header.label(column)))
        reading.remark(
            None, joined([note, say("and a blank in it as 1")], ", ") if has_blanks else note
        )


def _note_height_unit(header: Header, body: Body, reading: SheetReading) -> None:
    """Speak up when only one of the height and the sizes is said to be metric."""
    if (column := header.columns.get("height")) is None or "units" in header.columns:
        return
    name, own = quoted(header.label(column)), header.headings[column].unit
    if not own:
        bare = (row for row in body.rows if re.search(r"\d$", header.text(row, "height")))
        if units := sorted({header.unit(row, column) for row in bare} - {"in"}):
            reading.remark(
                None,
                say(
                    "{name} has no unit, so it takes the sizes': {listed}",
                    name=name,
                    listed=listed(units),
                ),
            )
    elif own != "in" and not header.length_units:
        texts = (header.text(row, meaning) for row in body.rows for meaning in header.lengths)
        if any(text and not cells.unit_typed_in(text) for text in texts):
            note = say(
                "{name} is in {own}, but sizes with no unit are read in inches", name=name, own=own
            )
            reading.remark(
                None,
                say(
                    "{note}; if they are in {own}, add ({own}) to their headings",
                    note=note,
                    own=own,
                ),
            )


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
        whole = [it for it in unused[:30] if _numbers(body, it) and it not in serial]
        if whole:
            which = joined((names[column] for column in whole), " or ")
            notes.append(
                say(
                    'Each row counts as one piece: is {which} the count? If so, head it "count"',
                    which=which,
                )
            )
    if "name" not in header.columns:
        notes.append(say('The pieces have no names: head their column "name"'))
    reading.remark(None, joined(notes, ". "))
    return tuple(map(header.title, unused))
