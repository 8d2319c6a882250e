"""Grids of cards to cut out, and their backs in two-sided printing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from setupgen.draw.svg import INK, MUTED, XY, Page, number
from setupgen.text.messages import Message, say

_TICK = 1.5, 4.5  # How far from the grid a cut mark starts and ends.


@dataclass(frozen=True)
class Cards:
    """Square cards, edge to edge, on an upright page."""

    left: float
    top: float
    side: float
    across: int
    down: int

    @property
    def size(self) -> XY:
        return self.side * self.across, self.side * self.down

    def centre(self, index: int) -> XY:
        row, column = divmod(index, self.across)
        return self.left + (column + 0.5) * self.side, self.top + (row + 0.5) * self.side

    def behind(self, page: Page, at: XY) -> XY:
        """Return the point of the back page that lies behind a point of the front.

        The back is drawn for a flip on the long edge. `flipped` makes it suit the short edge.
        """
        return page.width - at[0], at[1]

    def rule(self, page: Page, *, back: bool = False) -> None:
        """Draw the cut marks, and the lines too on the front: on the back, drift would show."""
        width, height = self.size
        left = self.behind(page, (self.left + width, 0))[0] if back else self.left
        right, top, bottom = left + width, self.top, self.top + height
        xs = [left + self.side * n for n in range(self.across + 1)]
        ys = [top + self.side * n for n in range(self.down + 1)]
        ticks = [
            [(x, y + out * t) for t in _TICK] for x in xs for y, out in ((top, -1), (bottom, 1))
        ]
        ticks += [
            [(x + out * t, y) for t in _TICK] for y in ys for x, out in ((left, -1), (right, 1))
        ]
        for tick in ticks:
            page.line(*tick, stroke=INK, stroke_width=0.2)
        lines = [*(((x, top), (x, bottom)) for x in xs), *(((left, y), (right, y)) for y in ys)]
        for line in () if back else lines:
            page.line(*line, stroke=MUTED, stroke_width=0.15)


@contextmanager
def flipped(page: Page, flip: str) -> Iterator[None]:
    """A sheet that flips on its short edge has its back upside down."""
    if flip == "long":
        yield
        return
    with page.group(transform=f"rotate(180 {number(page.width / 2)} {number(page.height / 2)})"):
        yield


def two_sided_advice(flip: str) -> Message:
    if flip == "short":
        return say("Print two-sided at 100%, flipping on the short edge.")
    return say("Print two-sided at 100%, flipping on the long edge.")


def with_backs(pages: Sequence[Page]) -> list[Page]:
    """Give each page a blank back, so that cutting it up spoils no other."""
    return [side for page in pages for side in (page, page.blank())]


def on_whole_sheets(pages: Sequence[Page]) -> list[Page]:
    """End on a back, so that what follows starts on a sheet of its own."""
    return [*pages, *[pages[-1].blank()] * (len(pages) % 2)]
