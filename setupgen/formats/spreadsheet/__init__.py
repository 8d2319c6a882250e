"""A collection as a club keeps it in a spreadsheet: one row for each sort of piece."""

from setupgen.base.errors import InputError, InputProblem
from setupgen.formats.spreadsheet.delimited import sheet_of
from setupgen.formats.spreadsheet.tables import START_WITH, Inventory, table_in


def read_csv(text: str, file: str) -> Inventory:
    if table := table_in(sheet_of(text, file), file):
        return table.inventory()
    raise InputError(InputProblem(f"no row of headings was found; {START_WITH}", file, 1))
