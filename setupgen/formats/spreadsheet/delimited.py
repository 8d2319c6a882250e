"""CSV text as a sheet, whichever character stands between its cells."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from setupgen.base import maxima
from setupgen.base.errors import InputError
from setupgen.formats.spreadsheet.headings import TITLE_ROWS, Likeness, likeness
from setupgen.formats.spreadsheet.sheets import Row, Sheet, tidied
from setupgen.text.messages import say


def sheet_of(text: str, file: str) -> Sheet:
    delimiter = max(",;\t|", key=lambda delimiter: _best_headings(text, delimiter))
    return Sheet(_rows(text, delimiter, file), has_semicolons=delimiter == ";")


def _best_headings(text: str, delimiter: str) -> Likeness:
    best = Likeness()
    with suppress(InputError):  # Quotes only make sense with the right delimiter.
        for row in islice(_rows(text, delimiter, ""), TITLE_ROWS):
            best = max(best, likeness(row.cells))
    return best


def _rows(text: str, delimiter: str, file: str) -> Iterator[Row]:
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in rows:
            if line > maxima.VALUES:
                raise InputError.in_file(say("the file has too many lines"), file, line)
            if any(tidy := [tidied(cell) for cell in cells]):
                yield Row(line, tidy)
            line = rows.line_num + 1
    except csv.Error:
        cause = say(
            "a quote on this row is not closed where its cell ends; save the sheet as CSV again"
        )
        raise InputError.in_file(cause, file, line) from None
