"""Rows of a list, run down columns and on to further pages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, pairwise, repeat
from typing import NamedTuple

from setupgen.draw.svg import INK, RULE, XY, Page
from setupgen.draw.typesetting import wrapped
from setupgen.draw.view import Box

Symbol = Callable[[Page, XY], None]  # Draws at a centre.

GUTTER = 6.0


class FlowRow(NamedTuple):
    height: float
    draw: Callable[[Page, float, float], None]  # Given its top left corner.
    is_heading: bool = False
    heading: "FlowRow | None" = None  # To be repeated if this row starts a column.


def columns(frame: Box, width: float) -> list[Box]:
    left, top, right, bottom = frame
    count = max(1, int((right - left + GUTTER + 1e-6) // (width + GUTTER)))
    starts = (left + index * (width + GUTTER) for index in range(count))
    return [(start, top, start + width, bottom) for start in starts]


def column_width(frame: Box, least: float) -> float:
    """Return the width of the most equal columns that a frame holds."""
    room = frame[2] - frame[0] + GUTTER
    return room / max(1, room // (least + GUTTER)) - GUTTER


def flow(
    rows: Iterable[FlowRow], first: Sequence[Box], later: Sequence[Box] = ()
) -> Iterator[tuple[int, FlowRow, float, float]]:
    """Yield each row's page, from 0, and its place there. A heading stays with the row after it.

    The `first` page's frames serve the `later` ones too, unless those have their own.
    """
    pages = enumerate(chain([first], repeat(later or first)))
    frames = ((page, frame) for page, its in pages for frame in its)
    page, (left, top, _, bottom) = next(frames)
    y = top
    for row, following in pairwise(chain(rows, [space(0)])):
        y += 2.5 * (row.is_heading and y > top)
        need = row.height + following.height * row.is_heading
        while y + need > bottom + 1e-6 and (y > top or not page):
            page, (left, top, _, bottom) = next(frames)
            y, need = top, row.heading.height + row.height if row.heading else need
        if y == top and row.heading:
            yield page, row.heading, left, y
            y += row.heading.height
        yield page, row, left, y
        y += row.height


def fits(rows: Iterable[FlowRow], frames: Sequence[Box]) -> bool:
    """No more rows are asked for once one has run over."""
    return not any(page for page, *_ in flow(rows, frames))


def space(height: float) -> FlowRow:
    return FlowRow(height, lambda page, x, y: None)


def stacked(*rows: FlowRow) -> FlowRow:
    """Return one row, which is never split between columns."""

    def draw(page: Page, x: float, y: float) -> None:
        for row in rows:
            row.draw(page, x, y)
            y += row.height

    return FlowRow(sum(row.height for row in rows), draw)


def heading(
    text: str, width: float, colour: str = INK, size: float = 3.3, *, ruled: bool = True
) -> FlowRow:
    def draw(page: Page, x: float, y: float) -> None:
        under = y + size * 4 / 3
        page.text(text, x, y + size * 0.58, size, bold=True, fill=colour, room=width)
        if ruled:
            page.line((x, under), (x + width, under), stroke=RULE, stroke_width=0.25)

    return FlowRow(size * 4 / 3 + ruled, draw, is_heading=True)


def paragraph(
    text: str,
    width: float,
    size: float = 2.7,
    *,
    fill: str = INK,
    indent: float = 0.0,
    bullet: Symbol | None = None,
) -> FlowRow:
    """`bullet` draws in the indent, given the middle of its room on the first line."""
    lines, leading = wrapped(text, width - indent, size, most=14), size * 1.28

    def draw(page: Page, x: float, y: float) -> None:
        if bullet:
            bullet(page, (x + (indent - 1) / 2, y + 0.5 + leading / 2))
        for number, line in enumerate(lines):
            page.text(line, x + indent, y + 0.5 + leading * (number + 0.5), size, fill=fill)

    return FlowRow(leading * len(lines) + 1, draw)


def bulleted(text: str, width: float, size: float, fill: str = INK) -> FlowRow:
    def dot(page: Page, at: XY) -> None:
        page.circle(*at, 0.4, fill=fill)

    return paragraph(text, width, size, fill=fill, indent=2.6, bullet=dot)
