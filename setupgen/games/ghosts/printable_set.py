"""The printable set: the tokens, the boards, a die to fold, and the rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from setupgen.base.options import Style
from setupgen.draw.printable import Printable
from setupgen.draw.svg import MARGIN, MUTED, Page
from setupgen.games.ghosts.boards import Boards
from setupgen.games.ghosts.deal import Shuffle
from setupgen.games.ghosts.rules_page import rules_page
from setupgen.games.ghosts.token_pages import TokenPages
from setupgen.games.ghosts.words import SET_LETTERS
from setupgen.text.localizer import Localizer
from setupgen.text.messages import say


@dataclass(frozen=True)
class GhostKit(Printable):
    """Unless its tokens `fold`, each page to cut has a back, so all may be printed two-sided."""

    shuffles: Sequence[Shuffle]  # One for each set.
    style: Style
    fold: bool = False

    def pages(self) -> list[Page]:
        letters = list(SET_LETTERS[: len(self.shuffles)]) if len(self.shuffles) > 1 else [""]
        pages: list[Page] = []
        for shuffle, letter in zip(self.shuffles, letters, strict=True):
            tokens = TokenPages(shuffle, self.style, letter)
            pages += tokens.to_fold() if self.fold else tokens.two_sided()
            pages += self._backed(Boards(shuffle, self.style, letter).drawn())
        for first in range(0, len(letters), 2):
            pages += self._backed(rules_page(self.style, letters[first : first + 2]))
        return pages if self.fold else pages[:-1]

    def _backed(self, page: Page) -> list[Page]:
        """A back has a few words on it, as some printers skip a page that is blank."""
        if self.fold:
            return [page]
        back, note = (
            page.blank(),
            Localizer(self.style.lang)(say("Left plain for two-sided printing")),
        )
        back.text(note, MARGIN, MARGIN + 2, 2.6, fill=MUTED)
        return [page, back]
