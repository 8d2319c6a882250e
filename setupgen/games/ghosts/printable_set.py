"""The printable set: the tokens, the boards, a die to fold, and the rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from setupgen.base.options import Style
from setupgen.draw.document import document, space, titled_page
from setupgen.draw.flow import FlowRow, bulleted, heading
from setupgen.draw.printable import Printable
from setupgen.draw.svg import MUTED, Page
from setupgen.games.ghosts import art
from setupgen.games.ghosts.boards import Boards
from setupgen.games.ghosts.deal import GHOSTS, MONSTERS, NUMBERS, SIDE, Shuffle
from setupgen.games.ghosts.token_pages import TokenPages
from setupgen.games.ghosts.words import CREDIT, RULES, SET_LETTERS, TITLE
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
        pages: list[Page] = []
        for index, shuffle in enumerate(self.shuffles):
            letter = SET_LETTERS[index] if len(self.shuffles) > 1 else ""
            pages += self._set(shuffle, letter)
        return [*pages, *self._rules()]

    def _set(self, shuffle: Shuffle, letter: str) -> list[Page]:
        def title(text: Message) -> Message:
            return say("Set {letter}: {title}", letter=letter, title=text) if letter else text

        facts: list[Message] = [TITLE]
        facts += [say("seed {seed}", seed=str(shuffle.seed))] if shuffle.seed is not None else []
        new_page = partial(self._page, title(say("The tokens")), joined(facts, " · "))
        tokens = TokenPages(shuffle, self.style, self.side, letter, new_page)
        boards = self._page(title(say("The boards and the die")), say("Cut along the solid lines"))
        Boards(boards, self.style, self.side, letter).draw(shuffle.names)
        if self.fold:
            return [*tokens.to_fold(), boards]
        plain = self._page(say("Back of the boards"), say("Left plain for two-sided printing"))
        return [*tokens.two_sided(), boards, plain]

    def _page(self, title: Message, subtitle: Message) -> Page:
        page = titled_page(self.style, self.localizer(title), self.localizer(subtitle))
        page.bookmarks = [(1, page.title)]
        return page

    def _rules(self) -> list[Page]:
        localizer, size = self.localizer, self.side / 7

        def gallery(draw: Callable[..., None], names: tuple[Message, ...], width: float) -> FlowRow:
            step = width / SIDE

            def show(page: Page, x: float, y: float) -> None:
                for which, name in zip(NUMBERS, names, strict=True):
                    middle = x + step * (which - 0.5)
                    draw(page, which, middle, y + step * 0.42, step * 0.7, ink=self.style.ink)
                    text = f"{which} {localizer(name)}"
                    page.text(text, middle, y + step * 0.9, 3, anchor="middle", fill=MUTED)

            return FlowRow(step, show)

        def rows(width: float) -> list[FlowRow]:
            found = [gallery(art.monster, MONSTERS, width), gallery(art.ghost, GHOSTS, width)]
            for title, rules in RULES.items():
                found += [space(2), heading(localizer(title), width, size=size * 1.3)]
                found += [bulleted(localizer(rule), width, size) for rule in rules]
            return found

        return document(lambda: self._page(TITLE, CREDIT), rows, least=190)
