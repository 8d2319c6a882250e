"""Pages of text and tables under a title."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from setupgen.base.options import Style
from setupgen.draw.flow import FlowRow, column_width, columns, flow
from setupgen.draw.svg import INK, MARGIN, MUTED, RULE, Page
from setupgen.draw.typesetting import wrapped
from setupgen.draw.view import Box

HEADER = 14.0


def write_title(page: Page, title: str, subtitle: str, width: float, room: float = 0) -> None:
    """`room` is kept free at the end of the title's line."""
    page.text(title, MARGIN, MARGIN + 3.6, 7, bold=True, room=width - room, smallest=4.2)
    page.text(subtitle, MARGIN, MARGIN + 10.2, 3.1, fill=MUTED, room=width, smallest=2.3)


def titled_page(style: Style, title: str, subtitle: str, *, landscape: bool = False) -> Page:
    page = Page(style.paper, landscape=landscape, title=title, lang=style.lang)
    write_title(page, title, subtitle, page.width - 2 * MARGIN)
    return page


def body(page: Page) -> Box:
    return MARGIN, MARGIN + HEADER + 2, page.width - MARGIN, page.height - MARGIN


def document(
    new_page: Callable[[], Page], rows: Callable[[float], Iterable[FlowRow]], least: float = 150
) -> list[Page]:
    """Run rows down columns at least `least` wide, on as many pages as they need."""
    pages = [new_page()]
    width = column_width(body(pages[0]), least)
    for number, row, x, y in flow(rows(width), columns(body(pages[0]), width)):
        if number == len(pages):
            pages.append(new_page())
        row.draw(pages[number], x, y)
    return pages


class Columns(NamedTuple):
    """A ruled table. `shares` are the columns' relative widths."""

    width: float
    shares: Sequence[float]
    size: float = 3.0
    boxed: bool = False  # Rule between the columns too, for a table to write in.

    def row(
        self, cells: Sequence[str], *, head: bool = False, least: float = 0, below: float = 0
    ) -> FlowRow:
        """`below` is kept free under the text."""
        widths = [self.width * share / sum(self.shares) for share in self.shares]
        size, leading = self.size, self.size * 1.3
        lines = [
            wrapped(cell, width - 2.5, size, head, most=5)
            for cell, width in zip(cells, widths, strict=True)
        ]
        height = max(least, leading * max(1, *map(len, lines)) + size * 0.6) + below

        def draw(page: Page, x: float, y: float) -> None:
            colour = INK if head else MUTED if self.boxed else RULE
            under = y + height
            page.line((x, under), (x + self.width, under), stroke=colour, stroke_width=0.2)
            for index, (cell, width) in enumerate(zip(lines, widths, strict=True)):
                if self.boxed and index:
                    page.line((x, y), (x, under), stroke=MUTED, stroke_width=0.2)
                top = y + (height - below - leading * (len(cell) - 1)) / 2
                for number, line in enumerate(cell):
                    page.text(line, x + 1.2 * bool(index), top + leading * number, size, bold=head)
                x += width

        return FlowRow(height, draw, is_heading=head)
