"""A set's page of boards, and its die to fold."""

from functools import cached_property

from setupgen.draw.document import body
from setupgen.draw.flow import paragraph
from setupgen.draw.svg import INK, MARGIN, MUTED, WHITE, Page, trace
from setupgen.draw.typesetting import fitted_size, wrapped
from setupgen.games.ghosts import art
from setupgen.games.ghosts.deal import NUMBERS, SIDE
from setupgen.games.ghosts.game import TRIES
from setupgen.games.ghosts.one_set import OneSet
from setupgen.games.ghosts.words import ANY_DIE
from setupgen.text.localizer import Localizer
from setupgen.text.messages import say

_TINTS = ("#ffe9c9", "#dff0ff", "#e2f5dd", "#f6e3f8")  # One for each seat.
# The die's faces, by column and row, and the sides of each that have a tab to glue.
_FACES = {(1, 0): "we", (0, 1): "", (1, 1): "", (2, 1): "", (3, 1): "nes", (1, 2): "we"}
_OUTWARD = {"n": (0, -1), "s": (0, 1), "e": (1, 0), "w": (-1, 0)}


class Boards(OneSet):
    @cached_property
    def page(self) -> Page:
        return self.new_page(say("The boards and the die"), say("Cut along the solid lines"))

    def drawn(self) -> Page:
        page, side, names = self.page, self.side, self.shuffle.names
        y = body(page)[1] - 1
        width, band = side * SIDE + 9, side * 0.4  # The band is above the slots.
        left, height = (page.width - width) / 2, band + side + 2
        for seat, colour in enumerate(_TINTS):
            tint = WHITE if self.style.ink else colour
            page.rect(left, y, width, height, fill=tint, stroke=INK, stroke_width=0.3)
            self._slots(left + 2, y + band)
            # The numbers are out of step with the slots, so that no slot seems to be a monster's.
            step, tries, middle = side * 0.56, left + width - side * 0.43, y + band / 2
            key = tries - side * 0.43 - step * SIDE
            self._name(names[seat] if seat < len(names) else "", left + 3, middle, key - left - 5)
            for which in NUMBERS:
                self._numbered(which, key + step * (which - 1), middle, step - 1)
            self._tries(tries, middle)
            y += height
        self._die(left, y + 3)
        return page

    def _slots(self, left: float, top: float) -> None:
        page, side = self.page, self.side
        for slot in range(SIDE):
            page.rect(
                *(left + slot * (side + 1), top, side, side),
                rx=2,
                fill=WHITE,
                stroke=MUTED,
                stroke_width=0.25,
                stroke_dasharray=".3 1",
            )
        y = top + side / 2
        art.arrow(page, (left + side * 0.3, y), (left + side * 0.7, y), side / 22, MUTED)
        self.mark(page, (left + SIDE * (side + 1) - 1, top + side), side / 6)

    def _name(self, name: str, x: float, y: float, room: float) -> None:
        if not name:  # A line to write one on.
            y += self.side / 8
            self.page.line((x, y), (x + room, y), stroke=MUTED, stroke_width=0.2)
        size = fitted_size(name, room, self.side / 5, self.side / 9.5, True)
        lines = wrapped(name, room, size, True, most=3)
        for index, line in enumerate(lines):
            down = (index - (len(lines) - 1) / 2) * size * 1.1
            self.page.text(line, x, y + down, size, bold=True)

    def _numbered(self, which: int, left: float, y: float, width: float) -> None:
        """Draw a monster beside the face of an ordinary die that stands for it."""
        page, height = self.page, self.side / 3
        corner = left, y - height / 2
        page.rect(*corner, width, height, rx=1.5, fill=WHITE, stroke=MUTED, stroke_width=0.2)
        x = left + height * 0.35
        art.die_face(page, which, x, y - height * 0.15, height / 2)
        page.text(str(which), x, y + height * 0.31, height * 0.3, anchor="middle", bold=True)
        art.monster(page, which, left + width - height / 2, y, height * 0.84, ink=self.style.ink)

    def _tries(self, x: float, y: float) -> None:
        size, text = self.side / 12, Localizer(self.style.lang)(say("Tries at stealing"))
        self.page.text(text, x, y - size * 1.1, size, anchor="middle")
        for mark in range(TRIES):
            at = x + (mark - (TRIES - 1) / 2) * size * 2.4, y + size * 0.8
            self.page.circle(*at, size * 0.9, fill=WHITE, stroke=INK, stroke_width=0.3)

    def _die(self, left: float, top: float) -> None:
        page, tab, localizer = self.page, 5.0, Localizer(self.style.lang)
        side = min(self.side, (page.height - MARGIN - top) / 3)
        for which, ((column, row), tabs) in enumerate(_FACES.items(), 1):
            x, y = left + side * (column + 0.5), top + side * (row + 0.5)
            art.monster(page, which, x, y, side * 0.78, ink=self.style.ink)
            self.mark(page, (x + side / 2, y + side / 2), side / 10)
            for way, (u, v) in _OUTWARD.items():
                half = side / 2
                steps = [(half, -half), (half + tab, tab - half), (half + tab, half - tab)]
                flap = [(x + u * a - v * b, y + v * a + u * b) for a, b in (*steps, (half, half))]
                neighbour = (column + u, row + v) in _FACES
                if way in tabs:
                    outline = trace(flap, closed=False)
                    page.path(outline, fill="#e6e6e6", stroke=INK, stroke_width=0.3)
                if not neighbour or way in "se":
                    dashes = "1.2 1.2" if neighbour or way in tabs else "none"
                    page.line(
                        flap[0], flap[3], stroke=INK, stroke_width=0.3, stroke_dasharray=dashes
                    )
        x, y, size = left + 4 * side + tab + 5, top + side * 0.7, self.side / 9
        room, title = page.width - MARGIN - x, localizer(ANY_DIE)
        page.text(title, x, y, fitted_size(title, room, size * 1.4, size, True), bold=True)
        y += size
        for text in (
            say("Each board shows which monster goes with each number."),
            say(
                "If you would rather make this die, fold along the dashes and glue the grey tabs "
                "inside."
            ),
        ):
            note = paragraph(localizer(text), room, size)
            note.draw(page, x, y)
            y += note.height + 1
