"""What the pages of one printed set share."""

from dataclasses import dataclass

from setupgen.base.options import Style
from setupgen.draw.document import titled_page
from setupgen.draw.svg import MUTED, XY, Page
from setupgen.games.ghosts.deal import Shuffle
from setupgen.games.ghosts.words import of_set
from setupgen.text.messages import Message


@dataclass(frozen=True)
class OneSet:
    """`letter` marks one set among several. It is on every token, so it gives nothing away."""

    shuffle: Shuffle
    style: Style
    letter: str

    @property
    def side(self) -> float:
        """Of a token, in millimetres."""
        return 42.0 if self.style.paper == "a3" else 30.0

    def new_page(self, title: Message, subtitle: Message) -> Page:
        localizer = self.style.localizer()
        page = titled_page(self.style, localizer(of_set(self.letter, title)), localizer(subtitle))
        page.bookmarks = [(1, page.title)]
        return page

    def mark(self, page: Page, corner: XY, size: float) -> None:
        """Put the letter just inside the bottom right corner of something."""
        if self.letter:
            x, y = corner[0] - size * 0.8, corner[1] - size * 0.85
            page.text(self.letter, x, y, size, anchor="middle", bold=True, fill=MUTED)
