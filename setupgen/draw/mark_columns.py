"""An item's tape distances in a list: the name of an edge, then the number."""

from collections.abc import Sequence
from typing import NamedTuple

from setupgen.draw.svg import MUTED, Page
from setupgen.draw.tape import symbol, typeset
from setupgen.draw.typesetting import width_of
from setupgen.model.marks import Mark, distance
from setupgen.model.scenario import SIDES
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Word

_SYMBOL = 2.4  # The room for a dot, a bar or a diamond.


class _Cell(NamedTuple):
    line: int
    mark: Mark | None  # If its symbol is shown.
    edge_at: float
    edge: str
    number_at: float
    number: str


class MarkColumns:
    """Marks go on to a second line if they are too long for one. `dotted` shows their points."""

    def __init__(
        self, marks: Sequence[Mark], width: float, size: float, localizer: Localizer, dotted: bool
    ) -> None:
        self._size, self._cells = size, list[_Cell]()
        line, x = 0, 0.0
        edge_room = max(width_of(localizer(Word(side)), size - 0.3) for side in SIDES) - 0.3
        for index, mark in enumerate(marks):
            number = typeset(localizer(distance(mark)))
            lead = _SYMBOL * (dotted and index != 1)
            room = lead + edge_room + width_of(number, size, True)
            if index and x + room > width + 1:
                line, x = line + 1, 0
            edge, shown = localizer(Word(mark.edge)), mark if lead else None
            self._cells.append(_Cell(line, shown, x + lead, edge, x + lead + edge_room, number))
            x += max(room + 0.3, lead + (width - 2 * _SYMBOL) / (2 + dotted))
        self.lines = line + 1 if marks else 0

    def draw(self, page: Page, x: float, top: float, colour: str) -> None:
        for index, cell in enumerate(self._cells):
            y = top + cell.line * (self._size + 0.6)
            if cell.mark:
                at = x + cell.edge_at - _SYMBOL + 0.9, y
                symbol(page, at, cell.mark, colour, second=index > 1, radius=0.65)
            page.text(cell.edge, x + cell.edge_at, y + 0.1, self._size - 0.3, fill=MUTED)
            page.text(cell.number, x + cell.number_at, y, self._size, bold=True, fill=colour)
