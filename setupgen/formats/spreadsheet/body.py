"""Sorting the rows under the headings into pieces, sections, totals and remarks."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from setupgen.base import maxima
from setupgen.formats import values
from setupgen.formats.spreadsheet import cells
from setupgen.formats.spreadsheet.header import Header
from setupgen.formats.spreadsheet.headings import LENGTHS
from setupgen.formats.spreadsheet.sheets import Row, SheetReading
from setupgen.formats.spreadsheet.unit_notes import stated_unit
from setupgen.text.messages import folded, say

_TOTAL = re.compile(r"((sous.|sub|grand )?total|totaux)\W*", re.IGNORECASE)
_TOTAL_WORD = re.compile(r"\b((sub)?totals?|totaux|totale|sum|somme)\b")
_UNFILLED = ("0", "false", "faux")  # Formulas and boxes, copied down.


class RowHeading(NamedTuple):
    line: int
    text: str


class PieceRow(NamedTuple):
    row: Row
    section: RowHeading | None


@dataclass
class Body:
    pieces: list[PieceRow] = field(default_factory=list)
    remarks: list[RowHeading] = field(default_factory=list)  # Rows that are nothing else.
    other_rows: list[Row] = field(default_factory=list)  # All that are no piece.

    @property
    def rows(self) -> list[Row]:
        return [it.row for it in self.pieces]


def read_body(rows: Iterable[Row], header: Header, reading: SheetReading) -> Body:
    body, section = Body(), None
    labels: list[RowHeading] = []
    sizes, words = header.may_hold(*LENGTHS), header.may_hold("name", "kind", "shape")
    for row in rows:
        if row.cells == header.row.cells:
            if section and len(labels) == 1:
                _put_under_title(body, header)
            continue
        filled = _filled(row)
        is_sized = any(re.search(r"[\d¼-¾]", filled.get(column, "")) for column in sizes)
        if not is_sized or _is_comment(row):
            body.other_rows.append(row)
        if _is_comment(row) or _is_total(row, header, is_sized=is_sized):
            continue
        if any(cells.is_failed_formula(row.text(column)) for column in (*sizes, *words)):
            is_sized = True  # It may well be, so it is read, and refused by its cell.
        elif not is_sized:
            filled = _without_padding(filled, header)
            if stated_unit(" ".join(row.cells)):
                continue
        if not filled:
            continue
        text = next(iter(filled.values()))
        if not is_sized and _is_label(filled, header):
            labels.append(section := RowHeading(row.line, text))
        elif filled.keys().isdisjoint((*sizes, *words)):
            body.remarks.append(RowHeading(row.line, text))
        elif is_sized or any(re.search(r"\w", text) for text in filled.values()):
            body.pieces.append(PieceRow(row, section))
        if len(body.pieces) > maxima.COLLECTION:
            cause = say("there are too many rows; the limit is {most:,}", most=maxima.COLLECTION)
            reading.refuse(row.line, cause)
            break
    used = {it.section for it in body.pieces}
    body.remarks = sorted([*body.remarks, *(it for it in labels if it not in used)])
    return body


def _filled(row: Row) -> dict[int, str]:
    return {column: text for column, text in enumerate(row.cells) if not cells.is_blank(text)}


def _without_padding(filled: dict[int, str], header: Header) -> dict[int, str]:
    """Drop what a sheet has on every row, used or not, such as the row's number."""
    first = min(header.columns.values(), default=0)
    return {
        column: text
        for column, text in filled.items()
        if text.casefold() not in _UNFILLED
        and not cells.is_failed_formula(text)
        and not (column < first and text.isdecimal())
    }


def _is_label(filled: dict[int, str], header: Header) -> bool:
    """Beside a label there may be a remark or, if it is in capitals, a subtotal."""
    (column, text), *others = filled.items()
    last = max(header.may_hold("name", "kind"), default=min(header.may_hold(*LENGTHS), default=0))
    if column > last or not re.search(r"[^\W\d_]", text) or values.unit_named(text.strip("()[]")):
        return False
    allowed = {"count"} if text.isupper() else set()
    headings = header.headings
    return all(n < len(headings) and headings[n].meanings <= allowed for n, _ in others)


def _is_comment(row: Row) -> bool:
    first, *others = filter(None, row.cells)
    return first.startswith("#") and not others and not cells.is_failed_formula(first)


def _is_total(row: Row, header: Header, *, is_sized: bool) -> bool:
    if header.cell(row, "shape") and is_sized:
        return False
    if _TOTAL.fullmatch(next(filter(None, row.cells))):
        return True
    return not is_sized and any(_TOTAL_WORD.search(folded(text[:100])) for text in row.cells)


def _put_under_title(body: Body, header: Header) -> None:
    """When each section repeats the headings, the line above the first ones is a section too."""
    for title in header.titles[-1:]:
        if len(texts := [*_filled(title).values()]) == 1:
            first = RowHeading(title.line, texts[0])
            body.pieces = [PieceRow(row, section or first) for row, section in body.pieces]
