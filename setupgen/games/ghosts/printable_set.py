"""The printable set: the tokens, the boards, a die to fold, and the rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from setupgen.base.options import Style
from setupgen.draw.document import titled_page
from setupgen.draw.printable import Printable
from setupgen.draw.svg import MARGIN, MUTED, Page
from setupgen.games.ghosts.boards import Boards
from setupgen.games.ghosts.deal import Shuffle
from setupgen.games.ghosts.rules_page import rules_page
from setupgen.games.ghosts.token_pages import TokenPages
from setupgen.games.ghosts.words import SET_LETTERS, TITLE, of_set
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Message, joined, say


@dataclass(frozen=True)
class GhostKit(Printable):
    """Unless its tokens `fold`, each page to cut has a back, so all may be printed two-sided."""

    shuffles: Sequence[Shuffle]  # One for each set.
    style: Style
    fold: bool = False

    @property
    def localizer(self) -> Localizer:
        return Localizer(self.style.lang)

    @property
    def side(self) -> float:
        """Of a token, in millimetres."""
        return 42.0 if self.style.paper == "a3" else 30.0

    def pages(self) -> list[Page]:
        letters = list(SET_LETTERS[: len(self.shuffles)]) if len(self.shuffles) > 1 else [""]
        pages: list[Page] = []
        for shuffle, letter in zip(self.shuffles, letters, strict=True):
            pages += self._set(shuffle, letter)
        for first in range(0, len(letters), 2):
            pages += self._backed(rules_page(self.style, letters[first : first + 2]))
        return pages if self.fold else pages[:-1]

    def _set(self, shuffle: Shuffle, letter: str) -> list[Page]:
        facts: list[Message] = [TITLE]
        facts += [say("seed {seed}", seed=str(shuffle.seed))] if shuffle.seed is not None else []
        new_page = partial(self._page, of_set(letter, say("The tokens")), joined(facts, " · "))
        tokens = TokenPages(shuffle, self.style, self.side, letter, new_page)
        title = of_set(letter, say("The boards and the die"))
        boards = self._page(title, say("Cut along the solid lines"))
        Boards(boards, self.style, self.side, letter).draw(shuffle.names)
        return [*(tokens.to_fold() if self.fold else tokens.two_sided()), *self._backed(boards)]

    def _backed(self, page: Page) -> list[Page]:
        """A back has a few words on it, as some printers skip a page that is blank."""
        if self.fold:
            return [page]
        back, note = page.blank(), self.localizer(say("Left plain for two-sided printing"))
        back.text(note, MARGIN, MARGIN + 2, 2.6, fill=MUTED)
        return [page, back]

    def _page(self, title: Message, subtitle: Message) -> Page:
        page = titled_page(self.style, self.localizer(title), self.localizer(subtitle))
        page.bookmarks = [(1, page.title)]
        return page
