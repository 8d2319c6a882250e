"""Rows of text, and how a message points at one of their cells."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from setupgen.formats.fields import Reading, shown
from setupgen.formats.tree import Node
from setupgen.text.messages import Message, joined, say

T = TypeVar("T")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def text(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(NamedTuple):
    rows: Iterable[Row]
    name: str | None = None  # A CSV file's one sheet has none.
    has_semicolons: bool = False
    is_hidden: bool = False
    asides: Sequence[str] = ()  # Its workbook's comments, number formats and sheets of notes.


def tidied(text: str) -> str:
    return " ".join(text.replace("\u200b", "").split())


def quoted(text: str) -> Message:
    return shown(Node(0, text))


def listed(texts: Iterable[Message], most: int = 12) -> Message:
    texts = list(texts)
    first = joined(texts[:most], ", ")
    return (
        say("{first} and {n:,} more", first=first, n=len(texts) - most) if texts[most:] else first
    )


def column_letters(column: int) -> str:
    """Name a column as spreadsheets do: 0 is A, and 26 is AA."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


class SheetReading(Reading):
    """Each problem and each note names its cell and, in a workbook, its sheet."""

    def __init__(self, file: str, sheet: str | None) -> None:
        super().__init__(file)
        self.sheet = sheet
        self._column: int | None = None

    def refuse(self, line: int, cause: Message, column: int | None = None) -> None:
        super().refuse(line, self._placed(line, column, cause))

    def remark(self, line: int | None, text: Message, column: int | None = None) -> None:
        super().remark(line, self._placed(line, column, text))

    def attempt_cell(self, read: Callable[[Node], T], cell: Node, column: int) -> T | None:
        self._column = column
        try:
            return self.attempt(read, cell)
        finally:
            self._column = None

    def _placed(self, line: int | None, column: int | None, text: Message) -> Message:
        column = self._column if column is None else column
        spot = say("row {line}", line=line or 0)
        if column is not None:
            spot = say("cell {name}", name=f"{column_letters(column)}{line}")
        if self.sheet is not None:
            sheet = say("sheet {name}", name=quoted(self.sheet))
            place = joined([sheet, spot], ", ") if line else sheet
            return say("{title}: {text}", title=place, text=text)
        return text if self._column is None else say("{finding} ({note})", finding=text, note=spot)
