"""The row of headings: which column holds what, and in which unit."""

from dataclasses import dataclass, field
from itertools import chain

from setupgen.base.errors import closest
from setupgen.formats import values
from setupgen.formats.spreadsheet import cells
from setupgen.formats.spreadsheet.headings import (
    COLUMNS,
    FIRM,
    LENGTHS,
    MEANINGS,
    MEASURED,
    STAND_IN_NAMES,
    Heading,
    heading,
)
from setupgen.formats.spreadsheet.sheets import Row, SheetReading, column_letters, quoted
from setupgen.formats.tree import Node
from setupgen.text.messages import PER_INCH, Message, say

_LITERAL = ("name", "kind", "tags", "count")  # Where "?" or "n/a" is not as good as a blank.


@dataclass
class Header:
    row: Row
    titles: list[Row]  # The rows above it.
    headings: list[Heading]
    columns: dict[str, int] = field(default_factory=dict)  # By meaning.
    has_decimal_comma: bool = False
    stated_unit: str = ""  # In a title or a note, for all the sizes.

    def title(self, column: int) -> Message:
        return self.row.text(column) or say("column {letters}", letters=column_letters(column))

    def label(self, column: int) -> str:
        return self.row.text(column) or column_letters(column)

    def may_hold(self, *meanings: str) -> list[int]:
        return [n for n, it in enumerate(self.headings) if it.meanings.intersection(meanings)]

    def text(self, row: Row, meaning: str) -> str:
        cell = self.cell(row, meaning)
        return cell.text or "" if cell else ""

    def cell(self, row: Row, meaning: str, column: int | None = None) -> Node | None:
        """Return a cell, unless it is blank. `column` is one that is being tried for `meaning`."""
        column = self.columns.get(meaning) if column is None else column
        text = "" if column is None else row.text(column)
        is_literal = meaning in _LITERAL and column is not None and self.headings[column].firm
        if text in ("", "-") or (not is_literal and cells.is_blank(text)):
            return None
        if self.has_decimal_comma and meaning in MEASURED:
            text = cells.THREE_DECIMALS.sub(r"\1.\2", text)
        return Node(row.line, text, quoted=True)

    @property
    def lengths(self) -> dict[str, int]:
        return {it: self.columns[it] for it in LENGTHS if it in self.columns}

    @property
    def length_units(self) -> list[str]:
        return [unit for it in self.lengths.values() if (unit := self.headings[it].unit)]

    def unit(self, row: Row, column: int) -> str:
        """Return the unit of a bare number. A height that has none takes that of the sizes."""
        on_row = values.unit_named(self.text(row, "units")) if "units" in self.columns else None
        if own := self.headings[column].unit or (on_row if on_row in PER_INCH else None):
            return own
        if column in self.lengths.values():
            return self.stated_unit or "in"
        typed = (cells.unit_typed_in(self.text(row, meaning)) for meaning in self.lengths)
        known = (it for it in chain(self.length_units, typed) if it in PER_INCH)
        return next(known, self.stated_unit or "in")


def read_header(row: Row, titles: list[Row], reading: SheetReading) -> Header:
    """Give each firm heading its column."""
    header = Header(row, titles, [heading(cell) for cell in row.cells[:COLUMNS]])
    for column, it in enumerate(header.headings):
        if it.firm in header.columns:
            first, second = row.cells[header.columns[it.firm]], row.cells[column]
            cause = say(
                "{both} both give the {column}; rename one of them",
                both=say('"{cells}" and "{other_cells}"', cells=first, other_cells=second),
                column=MEANINGS[it.firm],
            )
            reading.refuse(row.line, cause, column)
        if it.firm:
            header.columns[it.firm] = column
    if "name" in header.columns:
        header.headings = [it.apart_from(STAND_IN_NAMES) for it in header.headings]
    return header


def check_header(header: Header, reading: SheetReading) -> None:
    _refuse_misspellings(header, reading)
    if not header.lengths:
        cause = say("there is no column for the width, the diameter or the dimensions")
        reading.refuse(header.row.line, cause)
    elif {"width", "depth", "length"} <= set(header.lengths):
        reading.refuse(header.row.line, say("keep two of the columns width, depth and length"))
    else:
        _refuse_unknown_units(header, reading)


def _refuse_misspellings(header: Header, reading: SheetReading) -> None:
    missing = [name for name, meaning in FIRM.items() if meaning not in header.columns]
    for column, it in enumerate(header.headings):
        start = it.name.partition(" ")[0]
        starts_as_one = len(start) > 4 and start in missing and FIRM[start] != "count"
        close = closest(it.name, missing, 0.8) or (start if starts_as_one else None)
        if close and not it.meanings:
            mend = say(
                "did you mean {close}? If it is an extra column, give it another name", close=close
            )
            typed = quoted(header.label(column))
            cause = say("unknown heading {quoted}; {advice}", quoted=typed, advice=mend)
            reading.refuse(header.row.line, cause, column)


def _refuse_unknown_units(header: Header, reading: SheetReading) -> None:
    for meaning, column in header.columns.items():
        it = header.headings[column]
        if meaning in (*LENGTHS, "height", "thickness") and it.aside and not it.unit:
            cause = say('unknown unit in "{item}"; use in, cm or mm', item=header.label(column))
            reading.refuse(header.row.line, cause, column)
