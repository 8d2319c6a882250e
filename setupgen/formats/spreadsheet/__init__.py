"""A collection as a club keeps it in a spreadsheet: one row for each sort of piece."""

from collections.abc import Sequence

from setupgen.base.errors import InputError, InputProblem
from setupgen.formats.spreadsheet.sheets import Sheet, listed, quoted
from setupgen.formats.spreadsheet.tables import Inventory, table_in
from setupgen.text.messages import say

_START = say("start with: name, kind, shape, width, depth, size, count")


def read_inventory(sheets: Sequence[Sheet], file: str) -> Inventory:
    """Read the sheet with the most rows of pieces. A hidden one is only a last resort."""
    tables = [table for sheet in sheets if (table := table_in(sheet, file))]
    if not tables:
        has_names = any(sheet.name is not None for sheet in sheets)
        names = listed(quoted(sheet.name) for sheet in sheets if sheet.name is not None)
        cause = say(
            "no row of headings was found{text}; {start}",
            text=say(" in the sheets {names}", names=names) if has_names else "",
            start=_START,
        )
        raise InputError(InputProblem(cause, file, None if has_names else 1))
    best = max(
        tables,
        key=lambda it: (
            it.sized_rows > 0 and not it.sheet.is_hidden,
            it.sized_rows,
            bool(it.header.lengths),
        ),
    )
    if others := [it.sheet.name or "" for it in tables if it is not best and it.sized_rows]:
        note = say(
            "only this sheet was read, but there are also pieces in {listed}",
            listed=listed(map(quoted, others)),
        )
        best.reading.remark(None, say("{note}; to use them, put them all on one sheet", note=note))
    return best.inventory()
