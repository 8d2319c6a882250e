"""What is learnt about a workbook before calamine opens it.

calamine holds a sheet as a full grid, so one far cell can ask for more memory than there is, which
ends the process. It also gives a formula's error as a blank, which would read as a count of 1.
"""

from dataclasses import dataclass, field
from typing import TypeAlias

from setupgen.base import maxima
from setupgen.base.errors import SetupgenError
from setupgen.formats.spreadsheet.sheets import column_letters, quoted
from setupgen.text.messages import say

Cell: TypeAlias = tuple[int, int]  # Its row and its column, from 0.

FORMULA_ERROR = "#VALUE!"
DAMAGED = say("this workbook is damaged; open it in your spreadsheet program, and save it again")
LOCKED = say("this workbook is protected by a password; save a copy that has none")
FOREIGN = say("this is an office file, but not a workbook; save the list as .xlsx, .ods or CSV")


class Unreadable(SetupgenError):
    """Its message is the cause."""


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
            limit = say(
                "{most:,} rows and {most2} columns",
                most=maxima.SHEET_ROWS,
                most2=maxima.SHEET_COLUMNS,
            )
        elif self.rows * self.columns > self.cells_left:
            limit = say("{most:,} cells in all the sheets", most=maxima.WORKBOOK_CELLS)
        else:
            return
        raise Unreadable(
            say(
                "sheet {quoted}, cell {column_letters}{row}: this cell is too far out; the "
                "limit is {limit}. Clear it, or copy the pieces to a new workbook",
                quoted=quoted(self.name),
                column_letters=column_letters(column),
                row=row + 1,
                limit=limit,
            )
        )


@dataclass
class Survey:
    sheets: list[SheetSurvey] = field(default_factory=list)

    def start_sheet(self, name: str) -> SheetSurvey:
        if len(self.sheets) >= maxima.SHEETS:
            raise Unreadable(
                say("this workbook has too many sheets; the limit is {most}", most=maxima.SHEETS)
            )
        used = sum(sheet.rows * sheet.columns for sheet in self.sheets)
        self.sheets.append(SheetSurvey(name, maxima.WORKBOOK_CELLS - used))
        return self.sheets[-1]
