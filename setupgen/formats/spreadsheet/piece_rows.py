"""One sheet as a table of pieces."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from setupgen.formats.spreadsheet import cells
from setupgen.formats.spreadsheet.body import Body, read_body
from setupgen.formats.spreadsheet.columns import adopt_columns
from setupgen.formats.spreadsheet.header import Header, check_header, read_header
from setupgen.formats.spreadsheet.headings import MEASURED, TITLE_ROWS, likeness
from setupgen.formats.spreadsheet.pieces import RowReader
from setupgen.formats.spreadsheet.sections import guessed_kinds
from setupgen.formats.spreadsheet.sheet_unit import settle_units
from setupgen.formats.spreadsheet.sheets import Sheet, SheetReading, quoted
from setupgen.model.items import Item
from setupgen.text.messages import say


@dataclass(frozen=True)
class PieceRows:
    sheet: Sheet
    header: Header
    body: Body
    reading: SheetReading

    @property
    def holds_pieces(self) -> bool:
        sizes = (row.text(it) for row in self.body.rows for it in self.header.lengths.values())
        return any(re.search(r"\d", it) for it in sizes)

    def check(self) -> None:
        """Raise if the headings or the units leave the rows unreadable."""
        check_header(self.header, self.reading)
        if not self.reading.problems:
            settle_units(self.sheet, self.header, self.body, self.reading)
        self.reading.finish()

    def entries(self) -> Iterator[tuple[Item, int]]:
        """Yield each piece and its count."""
        kinds = guessed_kinds(self.body, self.header, self.reading)
        for row in self.body.rows:
            reader = RowReader(row, self.header, self.reading)
            if entry := self.reading.attempt(reader.piece, kinds.get(row.line)):
                yield entry


def table_in(sheet: Sheet, file: str) -> PieceRows | None:
    """Return a sheet's table, unless it has no row of headings. Problems are kept, not raised."""
    rows = iter(sheet.rows)
    top = list(islice(rows, TITLE_ROWS))
    likenesses = [likeness(row.cells) for row in top]
    if not any(map(any, likenesses)):
        return None
    index = likenesses.index(max(likenesses))
    reading = SheetReading(file, sheet.name)
    header = read_header(top[index], top[:index], reading)
    body = read_body(chain(top[index + 1 :], rows), header, reading)
    _settle_commas(sheet, header, body, reading)
    adopt_columns(header, body, reading)
    return PieceRows(sheet, header, body, reading)


def _settle_commas(sheet: Sheet, header: Header, body: Body, reading: SheetReading) -> None:
    """`2,375` is a decimal where the semicolons or the other lengths show that commas are."""
    columns = header.may_hold(*MEASURED)

    def found(pattern: str | re.Pattern[str]) -> Iterator[tuple[int, int, re.Match[str]]]:
        for row in body.rows:
            for column in columns:
                if match := re.search(pattern, row.text(column)[:120]):
                    yield row.line, column, match

    doubtful = next(found(cells.THREE_DECIMALS), None)
    if not doubtful or any(found(r"\d\.\d")):
        return
    if sheet.has_semicolons or any(found(r"\d,\d\d?(?!\d)|(?<!\d)0,\d")):
        header.has_decimal_comma = True
        line, column, match = doubtful
        note = say(
            "commas are read as decimal marks, so {quoted} is {whole}.{decimals}",
            quoted=quoted(match[0]),
            whole=match[1],
            decimals=match[2],
        )
        reading.remark(line, note, column)
