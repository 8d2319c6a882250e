"""An item's tape distances in a list: the name of an edge, then the number."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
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
    edge_at: float
    edge: str
    number_at: float
    number: str


@dataclass(frozen=True)
class MarkColumns:
    """Marks go on to a second line if they are too long for one."""

    marks: Sequence[Mark]
    width: float
    size: float
    colour: str
    localizer: Localizer
    dotted: bool  # Show which point each mark is of.

    @cached_property
    def _cells(self) -> list[_Cell]:
        cells: list[_Cell] = []
        line, x, small = 0, 0.0, self.size - 0.3
        edge_room = max(width_of(self.localizer(Word(side)), small) for side in SIDES) - 0.3
        for index, mark in enumerate(self.marks):
            number = typeset(self.localizer(distance(mark)))
            lead = _SYMBOL * (self.dotted and index != 1)
            room = lead + edge_room + width_of(number, self.size, True)
            if cells and x + room > self.width + 1:
                line, x = line + 1, 0
            edge = self.localizer(Word(mark.edge))
            cells.append(_Cell(line, x + lead, edge, x + lead + edge_room, number))
            x += max(room + 0.3, lead + (self.width - 2 * _SYMBOL) / (2 + self.dotted))
        return cells

    @property
    def lines(self) -> int:
        return self._cells[-1].line + 1 if self._cells else 0

    def draw(self, page: Page, x: float, top: float) -> None:
        for index, cell in enumerate(self._cells):
            y = top + cell.line * (self.size + 0.6)
            if self.dotted and index != 1:
                at, mark = (x + cell.edge_at - _SYMBOL + 0.9, y), self.marks[index]
                symbol(page, at, mark, self.colour, second=index > 1, radius=0.65)
            page.text(cell.edge, x + cell.edge_at, y + 0.1, self.size - 0.3, fill=MUTED)
            page.text(cell.number, x + cell.number_at, y, self.size, bold=True, fill=self.colour)
