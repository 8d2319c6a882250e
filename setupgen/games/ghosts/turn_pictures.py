"""One turn of the ghost game, as a strip of pictures."""

from collections.abc import Sequence
from dataclasses import dataclass

from setupgen.draw.svg import INK, MUTED, WHITE, XY, Page
from setupgen.games.ghosts import art
from setupgen.games.ghosts.deal import SIDE, Token

_TOKEN = Token(monster=3, ghost=2)  # The one that is taken.


@dataclass(frozen=True)
class TurnPicture:
    """Lengths are in `unit`s, from the picture's `centre`. A picture is 22 of them high."""

    page: Page
    centre: XY
    unit: float
    ink: bool

    def roll(self) -> None:
        art.die_face(self.page, _TOKEN.monster, *self._at(-8.3, 0), 8.5 * self.unit)
        self._arrow((-3, 0), (2, 0))
        art.monster(self.page, _TOKEN.monster, *self._at(7.3, 0), 11 * self.unit, ink=self.ink)

    def pick(self) -> None:
        for place, monster in enumerate((5, 1, 4, 2, _TOKEN.monster, 6)):
            row, column = divmod(place, 3)
            x, y = (column - 1) * 7.8 + 0.6, row * 7.8 - 5.4
            self._token(x, y, 7.2, monster=monster, bold=monster == _TOKEN.monster)
        self._arrow((0.6, 10.6), (0.6, 6.7))

    def turn_over(self) -> None:
        self._token(-8.6, 0, 10.5, monster=_TOKEN.monster)
        self._arrow((-2.6, 0), (2.6, 0))
        self._token(8.6, 0, 10.5, ghost=_TOKEN.ghost, bold=True)

    def keep(self) -> None:
        self._board((3, 5))
        self._token(-3.4, -5.4, 9, ghost=_TOKEN.ghost, bold=True)
        self._arrow((-3.4, -0.2), (-3.4, 7.4))

    def put_back(self) -> None:
        self._board((3, _TOKEN.ghost, 5))
        self._token(-10.2, -5.4, 9, ghost=_TOKEN.ghost, bold=True)
        self._arrow((-4.2, -5.4), (4.2, -5.4))
        self._token(10.2, -5.4, 9, monster=_TOKEN.monster)
        self.page.text("=", *self._at(-10.2, 0.7), 4.5 * self.unit, anchor="middle", bold=True)

    def _at(self, x: float, y: float) -> XY:
        return self.centre[0] + x * self.unit, self.centre[1] + y * self.unit

    def _arrow(self, start: XY, end: XY) -> None:
        art.arrow(self.page, self._at(*start), self._at(*end), 0.8 * self.unit)

    def _board(self, ghosts: Sequence[int]) -> None:
        size, tint = (42 * self.unit, 7.8 * self.unit), WHITE if self.ink else "#ffe9c9"
        self.page.rect(*self._at(-21, 2.4), *size, fill=tint, stroke=INK, stroke_width=0.25)
        for slot in range(SIDE):
            ghost = ghosts[slot] if slot < len(ghosts) else 0
            self._token((slot - 2.5) * 6.8, 6.3, 6.3, ghost=ghost, bold=ghost == _TOKEN.ghost)

    def _token(
        self, x: float, y: float, side: float, monster: int = 0, ghost: int = 0, bold: bool = False
    ) -> None:
        """With neither a monster nor a ghost, it is an empty slot."""
        corner, size = self._at(x - side / 2, y - side / 2), side * self.unit
        self.page.rect(
            *(*corner, size, size),
            rx=size / 12,
            fill=WHITE,
            stroke=INK if bold else MUTED,
            stroke_width=(0.55 if bold else 0.2) * self.unit,
            stroke_dasharray="none" if monster or ghost else ".3 .6",
        )
        if which := monster or ghost:
            draw = art.monster if monster else art.ghost
            draw(self.page, which, *self._at(x, y), size * 0.8, ink=self.ink)
