"""A workbook's bytes as sheets of text."""

import io
import struct
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, partial
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

import python_calamine as calamine

from setupgen.base.errors import InputError
from setupgen.formats.spreadsheet.sheets import Row, Sheet, tidied
from setupgen.formats.workbooks.archives import survey_archive, without_styles
from setupgen.formats.workbooks.survey import DAMAGED, LOCKED, Grid, SheetSurvey, Unreadable

_DAMAGE = (
    *(calamine.CalamineError, BadZipFile, ParseError, zlib.error, struct.error),
    *(EOFError, LookupError, NotImplementedError, OSError, OverflowError, ValueError),
)


def sheets_of(data: bytes, file: str) -> list[Sheet]:
    with _explained(file):
        if not data.startswith(b"PK"):
            from setupgen.formats.workbooks.old_excel import xls_sheets

            return [
                Sheet(_Rows(file, read), name, is_hidden=hidden)
                for name, hidden, read in xls_sheets(data)
            ]
        survey = survey_archive(data)
        surveys, book = {sheet.name: sheet for sheet in survey.sheets}, _opened(data)
        return [
            Sheet(
                _Rows(file, partial(_grid, data, book, surveys[it.name])),
                it.name,
                asides=survey.asides,
                is_hidden=it.visible != calamine.SheetVisibleEnum.Visible,
            )
            for it in book.sheets_metadata
            if it.typ == calamine.SheetTypeEnum.WorkSheet
        ]


def _grid(data: bytes, book: calamine.CalamineWorkbook, survey: SheetSurvey) -> Grid:
    if survey.too_far:
        raise Unreadable(survey.too_far)
    try:
        return _cells(book, survey)
    except OverflowError:  # Some number is too great for the duration that it is shown as.
        return _cells(_opened(without_styles(data)), survey)


def _cells(book: calamine.CalamineWorkbook, survey: SheetSurvey) -> Grid:
    is_ods = not survey.is_read_alone  # calamine cannot tell its merged cells, so the survey has.
    sheet = book.get_sheet_by_name(survey.name, load_merged_cells=not is_ods)
    merged = survey.merged if is_ods else sheet.merged_cell_ranges or []
    return sheet.to_python(skip_empty_area=False), replace(survey, merged=merged)


@dataclass(frozen=True)
class _Rows:
    """A sheet is read only when its rows are asked for, so one that is not used cannot fail."""

    file: str
    read: Callable[[], Grid]

    @cached_property
    def _all(self) -> list[Row]:
        with _explained(self.file):
            return _rows(*self.read())

    def __iter__(self) -> Iterator[Row]:
        return iter(self._all)


def _opened(data: bytes) -> calamine.CalamineWorkbook:
    return calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))


@contextmanager
def _explained(file: str) -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        if isinstance(error, Unreadable):
            cause = error.message
        elif isinstance(error, calamine.PasswordError):
            cause = LOCKED
        elif isinstance(error, _DAMAGE) or type(error).__name__ == "PanicException":
            cause = DAMAGED  # The class of a panic in calamine cannot be imported.
        else:
            raise
        raise InputError.in_file(cause, file) from None


def _rows(grid: Sequence[Sequence[object]], survey: SheetSurvey) -> list[Row]:
    width = max([survey.columns, *map(len, grid)])
    filled = {n: [*map(_text, row)] for n, row in enumerate(grid) if row.count("") < len(row)}
    rows = {n: row + [""] * (width - len(row)) for n, row in filled.items() if any(row)}
    for (row, column), error in survey.errors.items():
        rows.setdefault(row, [""] * width)[column] = error
    for (top, column), (bottom, _) in survey.merged:
        if top in rows and column < width:  # A cell that is merged down holds for each row.
            for row in filter(rows.__contains__, range(top + 1, min(bottom + 1, len(grid)))):
                rows[row][column] = rows[top][column]
    return [Row(n + 1, cells) for n, cells in sorted(rows.items())]


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, date):
        return value.isoformat()[:10]
    return tidied(str(value)) if value != "" else ""
