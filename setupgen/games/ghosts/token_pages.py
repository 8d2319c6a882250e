"""The ghost game's tokens on paper: two-sided, or one-sided to fold and glue."""

from collections.abc import Sequence

from setupgen.draw.cutting import Cards, flipped, two_sided_advice
from setupgen.draw.document import body
from setupgen.draw.flow import bulleted
from setupgen.draw.svg import INK, MUTED, WHITE, XY, Page, number
from setupgen.games.ghosts import art
from setupgen.games.ghosts.deal import SIDE, Token
from setupgen.games.ghosts.one_set import OneSet
from setupgen.games.ghosts.pages import label_grid
from setupgen.games.ghosts.words import TITLE, seed_of
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Message, joined, say

DRIFT = 3.0  # Millimetres that a back may be off, with its ghost still whole on the token.

_STRIPS = 3  # On a page. Each is a row of the grid: its monsters, and their ghosts to fold under.


class TokenPages(OneSet):
    def _page(self) -> Page:
        return self.new_page(say("The tokens"), joined([TITLE, *seed_of(self.shuffle)], " · "))

    @property
    def _tokens(self) -> list[Token]:
        """In a game in progress, the tokens on the boards fill the gaps in the grid."""
        taken = (token for board in self.shuffle.boards for token in board if token)
        return [it or next(taken) for row in self.shuffle.grid for it in row]

    @property
    def _tint(self) -> str:
        return WHITE if self.style.ink else "#eef0fa"

    def two_sided(self) -> list[Page]:
        side, front = self.side, self._page()
        back, front.flip = front.blank(), self.style.flip
        cards = Cards((front.width - side * SIDE) / 2, body(front)[1] + 8, side, SIDE, SIDE)
        width, height = cards.size
        cards.rule(front)
        label_grid(front, cards, 3)
        for place, token in enumerate(self._tokens):
            self._monster(front, token, cards.centre(place))
        with flipped(back, self.style.flip):
            corner = cards.left - DRIFT, cards.top - DRIFT
            back.rect(*corner, width + 2 * DRIFT, height + 2 * DRIFT, fill=self._tint)
            cards.rule(back, back=True)
            for place, token in enumerate(self._tokens):
                at = cards.behind(back, cards.centre(place))
                art.ghost(back, token.ghost, *at, side - 2 * DRIFT - 0.7, ink=self.style.ink)
        steps = [
            two_sided_advice(self.style.flip),
            say("Use card, or paper thick enough to hide the ghosts."),
            say(
                "Keep this side up. Cut off one row at a time, then cut it into tokens and lay "
                "them down in the same order. The game is then set up, and nobody has seen a ghost."
            ),
        ]
        self._explain(front, steps, cards.left, cards.top + height + 8)
        return [front, back]

    def to_fold(self) -> list[Page]:
        """A ghost is printed upside down below its monster, so that it folds up behind it."""
        pages, side, tokens = [], self.side, self._tokens
        for first in range(0, len(tokens), _STRIPS * SIDE):
            pages.append(page := self._page())
            left, top = (page.width - side * SIDE) / 2, body(page)[1] + 1
            for strip in range(_STRIPS):
                row = tokens[first + strip * SIDE :][:SIDE]
                self._strip(page, row, left, top + strip * (2 * side + 4))
            steps = [
                say("Print one-sided at 100%. Cut out the three strips along their outer lines."),
                say("Fold each strip along the dashes, pictures outward, and glue it shut."),
                say("When it is dry, cut it into six tokens. Thin paper needs card glued inside."),
                say("Whoever makes the tokens sees the ghosts, so mix them before you play."),
            ]
            self._explain(page, steps, left, top + _STRIPS * (2 * side + 4))
        return pages

    def _strip(self, page: Page, row: Sequence[Token], left: float, top: float) -> None:
        side, fold = self.side, top + self.side
        page.rect(left, fold, side * SIDE, side, fill=self._tint)
        page.rect(left, top, side * SIDE, 2 * side, fill="none", stroke=INK, stroke_width=0.3)
        ends = (left, fold), (left + side * SIDE, fold)
        page.line(*ends, stroke=INK, stroke_width=0.3, stroke_dasharray="1.2 1.2")
        for column, token in enumerate(row):
            x, y = left + side * (column + 0.5), fold + side / 2
            if column:
                cut = (x - side / 2, top), (x - side / 2, fold)
                page.line(*cut, stroke=MUTED, stroke_width=0.15)
            self._monster(page, token, (x, fold - side / 2))
            with page.group(transform=f"rotate(180 {number(x)} {number(y)})"):
                art.ghost(page, token.ghost, x, y, side * 0.8, ink=self.style.ink)

    def _monster(self, page: Page, token: Token, at: XY) -> None:
        (x, y), side = at, self.side
        lift = side * 0.04 * bool(self.letter)
        size = side * 0.8 - 2 * lift
        art.monster(page, token.monster, x - lift, y - lift, size, ink=self.style.ink)
        self.mark(page, (x + side / 2, y + side / 2), side / 8)

    def _explain(self, page: Page, steps: Sequence[Message], x: float, y: float) -> None:
        for step in steps:
            row = bulleted(Localizer(self.style.lang)(step), self.side * SIDE, 3.3)
            row.draw(page, x, y)
            y += row.height
