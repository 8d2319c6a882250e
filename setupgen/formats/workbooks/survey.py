"""What is learnt about a workbook before calamine opens it.

calamine holds a sheet as a full grid, so one far cell can ask for more memory than there is, which
ends the process. It also gives a formula's error as a blank, which would read as a count of 1.
"""

from dataclasses import dataclass, field
from typing import TypeAlias

from setupgen.base import maxima
from setupgen.formats.spreadsheet.sheets import column_letters, quoted

Cell: TypeAlias = tuple[int, int]  # Its row and its column, from 0.

FORMULA_ERROR = "#VALUE!"
DAMAGED = "this workbook is damaged; open it in your spreadsheet program, and save it again"
LOCKED = "this workbook is protected by a password; save a copy that has none"
FOREIGN = "this is an office file, but not a workbook; save the list as .xlsx, .ods or CSV"


class Unreadable(Exception):
    """Its text is the cause."""


@dataclass
class SheetSurvey:
    name: str
    cells_left: int  # Of the whole workbook's allowance.
    rows: int = 0
    columns: int = 0
    errors: dict[Cell, str] = field(default_factory=dict)
    merged: list[tuple[Cell, Cell]] = field(default_factory=list)

    def fill(self, row: int, column: int) -> None:
        if row < self.rows and column < self.columns:
            return
        self.rows, self.columns = max(self.rows, row + 1), max(self.columns, column + 1)
        if self.rows > maxima.SHEET_ROWS or self.columns > maxima.SHEET_COLUMNS:
            limit = f"{maxima.SHEET_ROWS:,} rows and {maxima.SHEET_COLUMNS} columns"
        elif self.rows * self.columns > self.cells_left:
            limit = f"{maxima.WORKBOOK_CELLS:,} cells in all the sheets"
        else:
            return
        raise Unreadable(
            f"sheet {quoted(self.name)}, cell {column_letters(column)}{row + 1}: this cell is too "
            f"far out; the limit is {limit}. Clear it, or copy the pieces to a new workbook"
        )


@dataclass
class Survey:
    sheets: list[SheetSurvey] = field(default_factory=list)

    def start_sheet(self, name: str) -> SheetSurvey:
        if len(self.sheets) >= maxima.SHEETS:
            raise Unreadable(f"this workbook has too many sheets; the limit is {maxima.SHEETS}")
        used = sum(sheet.rows * sheet.columns for sheet in self.sheets)
        self.sheets.append(SheetSurvey(name, maxima.WORKBOOK_CELLS - used))
        return self.sheets[-1]
