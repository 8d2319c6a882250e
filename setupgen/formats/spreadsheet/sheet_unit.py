"""The unit of a sheet's bare numbers: the one that it states, or inches if nothing casts doubt."""

import re
from collections.abc import Iterator, Sequence

from setupgen.formats.spreadsheet import cells
from setupgen.formats.spreadsheet.body import Body
from setupgen.formats.spreadsheet.header import Header
from setupgen.formats.spreadsheet.headings import MEASURED, heading, is_english, is_french
from setupgen.formats.spreadsheet.sheets import Row, Sheet, SheetReading, listed, quoted
from setupgen.formats.spreadsheet.unit_notes import metric_unit_in, stated_unit, unit_in_title
from setupgen.text.messages import Message, say

_METRIC = ("cm", "mm", "m")
_NO_NAME = ("", "en", "in", "cm", "mm")  # Of a heading that is only a unit.


def settle_units(sheet: Sheet, header: Header, body: Body, reading: SheetReading) -> None:
    bare = [it for it in header.lengths.values() if any(_bare_rows(it, header, body))]
    stated = set(_stated_units(sheet, header, body))
    if len(stated | set(header.length_units)) == len(stated) == 1:
        header.stated_unit = stated.pop()
    elif bare and (doubt := next(_doubts(sheet, header, body), None)):
        return _refuse(bare, *doubt, header, reading)
    for column in (header.columns[it] for it in ("height", "walls") if it in header.columns):
        taken = {header.unit(row, column) for row in _bare_rows(column, header, body)}
        for unit, why in _metric_cells([column], body) if taken == {"in"} else ():
            return _refuse([column], unit, why, header, reading)
    return None


def _bare_rows(column: int, header: Header, body: Body) -> Iterator[Row]:
    for row in () if header.headings[column].unit else body.rows:
        text = row.text(column)
        is_bare = re.search("[1-9¼-¾]", text) and not cells.unit_typed_in(text)
        if is_bare and not header.cell(row, "units"):
            yield row


def _stated_units(sheet: Sheet, header: Header, body: Body) -> Iterator[str]:
    titles = [sheet.name or "", *(" ".join(row.cells) for row in header.titles)]
    notes = [" ".join(row.cells) for row in body.other_rows]
    on_rows = (it for row in body.rows for it in _unused_cells(row, header))
    beside = (stated_unit(it) for it in on_rows if re.match(r"(?i)\W*(all|tout)", it))
    titles += (it for it in _unused_cells(header.row, header) if heading(it).name in _NO_NAME)
    notes += _unused_cells(header.row, header)
    return filter(None, [*map(unit_in_title, titles), *map(stated_unit, notes), *beside])


def _unused_cells(row: Row, header: Header) -> Iterator[str]:
    return (it for n, it in enumerate(row.cells) if it and n not in header.columns.values())


def _metric_cells(columns: Sequence[int], body: Body) -> Iterator[tuple[str, Message]]:
    for row in body.rows:
        for text in map(row.text, columns):
            if (unit := cells.unit_typed_in(text)) in _METRIC:
                yield "mm" if unit == "mm" else "cm", _has(row, text)


def _doubts(sheet: Sheet, header: Header, body: Body) -> Iterator[tuple[str, Message]]:
    """Yield each sign that a bare number is not in inches, with the unit that it points to."""
    columns = [header.columns[it] for it in MEASURED if it in header.columns]
    yield from _metric_cells(columns, body)
    for row in (*header.titles, header.row, *body.rows, *body.other_rows):
        for text in row.cells:
            if unit := metric_unit_in(text):
                yield unit, _has(row, text)
    for text in (sheet.name or "", *sheet.asides):
        if unit := metric_unit_in(text):
            yield unit, say("the workbook has {text}", text=quoted(text))
    if "in" in header.length_units:
        return
    told = [header.row.text(it) for it in header.columns.values()]
    if not any(map(is_english, told)):  # "Type" and "Dimensions" are either, so the rest decides.
        told += (it for row in (*header.titles, *body.rows) for it in row.cells)
    if any(map(is_french, told)):
        yield "cm", say("the headings are French")
    for row in body.rows:
        for text in map(row.text, columns):
            if re.search(r"\d,\d" if header.has_decimal_comma else r"\d,(?!\d{3})\d", text):
                yield "cm", _has(row, text)


def _has(row: Row, text: str) -> Message:
    return say("row {line} has {text}", line=row.line, text=quoted(text))


def _refuse(
    columns: Sequence[int], unit: str, why: Message, header: Header, reading: SheetReading
) -> None:
    def headings(unit: str) -> Message:
        return listed(quoted(f"{header.label(it)} ({unit})") for it in sorted(columns))

    cause = say(
        "some sizes have no unit, and {why}; write {metric} or, for inches, {inches}",
        why=why,
        metric=headings(unit),
        inches=headings("in"),
    )
    reading.refuse(header.row.line, cause, min(columns))
