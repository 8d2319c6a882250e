"""The ghost game's rules, on half a page for each set."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from setupgen.base.options import Style
from setupgen.draw.flow import FlowRow, bulleted, heading, paragraph, stacked
from setupgen.draw.svg import INK, MARGIN, MUTED, RULE, WHITE, Page
from setupgen.draw.typesetting import fitted_size, width_of
from setupgen.games.ghosts import art
from setupgen.games.ghosts.deal import GHOSTS, MONSTERS, NUMBERS, SIDE
from setupgen.games.ghosts.turn_pictures import TurnPicture
from setupgen.games.ghosts.words import ANY_DIE, TITLE, of_set
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Message, say

_CREDIT = say("An unofficial aid for the game by Luca Borsa and Luca Bellini")
_GOAL = say("Be the first to have six different ghosts on your board.")
_SET_UP = say(
    "Two to four can play, with a board each. Lay the 36 tokens in six rows of six, monsters up. "
    "The youngest starts, then go round to the left."
)
# Each step's number, its share of the width, its picture and its words. A turn has two endings.
_TURN = (
    ("1", 0.16, TurnPicture.roll, say("Roll the die to get a monster.")),
    ("2", 0.175, TurnPicture.pick, say("In the middle, pick a token that shows it.")),
    ("3", 0.175, TurnPicture.turn_over, say("Turn it over for all to see.")),
    ("4", 0.245, TurnPicture.keep, say("A new ghost? Put it on your first free slot.")),
    (
        say("or"),
        0.245,
        TurnPicture.put_back,
        say("You have it already? Turn it back, in its place. Try to remember it!"),
    ),
)
_STEALING = (
    say(
        "On someone else’s board, turn over a ghost that you lack. If it hides the monster you "
        "rolled, it goes on your first free slot. If not, it stays where it was."
    ),
    say("You have two tries in the whole game. Tick a circle on your board for each, even a miss."),
    say("Is your monster gone from the middle? Then try to steal, or pass."),
)
_WIDTH, _HEIGHT = 190.0, 123.0  # What the rules need, in units. On A4, those are millimetres.
_CUT_MARGIN = 6.0


def rules_page(style: Style, letters: Sequence[str]) -> Page:
    """Return the rules of one set or two, to be cut apart."""
    title = Localizer(style.lang)(say("The rules"))
    page = Page(style.paper, landscape=False, title=title, lang=style.lang)
    page.bookmarks = [(1, " ".join([title, ", ".join(letters)]).strip())]
    middle = page.height / 2
    page.line((MARGIN, middle), (page.width - MARGIN, middle), stroke=INK, stroke_width=0.3)
    room = middle - MARGIN - _CUT_MARGIN
    rules = _Rules(style, min((page.width - 2 * MARGIN) / _WIDTH, room / _HEIGHT))
    for letter, y in zip(letters, (MARGIN, middle + _CUT_MARGIN), strict=False):
        rows = rules.rows(letter)
        gap = (room - sum(row.height for row in rows)) / (len(rows) - 1)
        for row in rows:
            row.draw(page, (page.width - rules.width) / 2, y)
            y += row.height + gap
    return page


def _beside(*cells: tuple[float, FlowRow]) -> FlowRow:
    """Each cell comes with its distance from the left."""

    def draw(page: Page, x: float, y: float) -> None:
        for left, cell in cells:
            cell.draw(page, x + left, y)

    return FlowRow(max(cell.height for _, cell in cells), draw)


@dataclass(frozen=True)
class _Rules:
    style: Style
    unit: float  # In millimetres.

    @property
    def width(self) -> float:
        return _WIDTH * self.unit

    @property
    def size(self) -> float:
        return 3.3 * self.unit

    def rows(self, letter: str) -> list[FlowRow]:
        width, half = self.width, self.width * 0.49
        goal = stacked(self._heading(say("How to win"), half), self._text(_GOAL, half))
        start = stacked(self._heading(say("Before you start"), half), self._text(_SET_UP, half))
        die = stacked(self._heading(ANY_DIE, half), self._monsters(half))
        stealing = (bulleted(self._worded(it), width, self.size) for it in _STEALING)
        return [
            self._title(letter),
            _beside((0, goal), (width - half, self._ghosts(half))),
            _beside((0, start), (width - half, die)),
            stacked(self._heading(say("Your turn"), width), self._turn()),
            stacked(
                self._heading(say("Instead of steps 2 to 4, you may try to steal"), width),
                *stealing,
            ),
        ]

    def _worded(self, text: Message) -> str:
        return Localizer(self.style.lang)(text)

    def _heading(self, text: Message, width: float) -> FlowRow:
        return heading(self._worded(text), width, size=self.size * 1.15)

    def _text(self, text: Message, width: float) -> FlowRow:
        return paragraph(self._worded(text), width, self.size)

    def _title(self, letter: str) -> FlowRow:
        unit, title, credit = self.unit, self._worded(of_set(letter, TITLE)), self._worded(_CREDIT)
        room = self.width - width_of(credit, 2.4 * unit)

        def draw(page: Page, x: float, y: float) -> None:
            size = fitted_size(title, room, 6.5 * unit, 3, True)
            page.text(title, x, y + 2.8 * unit, size, bold=True)
            page.text(credit, x + self.width, y + 4 * unit, 2.4 * unit, anchor="end", fill=MUTED)

        return FlowRow(6.5 * unit, draw)

    def _label(self, page: Page, name: Message, x: float, y: float) -> None:
        page.text(self._worded(name), x, y, 2.5 * self.unit, anchor="middle", fill=MUTED)

    def _ghosts(self, width: float) -> FlowRow:
        def draw(page: Page, left: float, y: float) -> None:
            for which, name in zip(NUMBERS, GHOSTS, strict=True):
                x = left + width * (which - 0.5) / SIDE
                art.ghost(page, which, x, y + 6 * self.unit, 12 * self.unit, ink=self.style.ink)
                self._label(page, name, x, y + 14 * self.unit)

        return FlowRow(15.5 * self.unit, draw)

    def _monsters(self, width: float) -> FlowRow:
        unit = self.unit

        def draw(page: Page, left: float, y: float) -> None:
            for which, name in zip(NUMBERS, MONSTERS, strict=True):
                x = left + width * (which - 0.5) / SIDE
                art.die_face(page, which, x, y + 2.8 * unit, 5 * unit)
                art.monster(page, which, x, y + 11 * unit, 10 * unit, ink=self.style.ink)
                self._label(page, name, x, y + 17.8 * unit)

        return FlowRow(19 * unit, draw)

    def _turn(self) -> FlowRow:
        unit, cells, left = self.unit, [], 0.0
        for label, share, picture, words in _TURN:
            width = self.width * share
            frame = self._frame(label, width, picture)
            cells.append((left, stacked(frame, self._text(words, width - unit))))
            left += width
        return _beside(*cells)

    def _frame(
        self, label: Message, width: float, picture: Callable[[TurnPicture], None]
    ) -> FlowRow:
        unit = self.unit
        width -= 1.5 * unit

        def draw(page: Page, x: float, y: float) -> None:
            y += unit
            page.rect(x, y, width, 23 * unit, rx=2, fill="none", stroke=RULE, stroke_width=0.3)
            picture(TurnPicture(page, (x + width / 2, y + 11.6 * unit), unit, self.style.ink))
            badge = x + 2 * unit, y + 1.8 * unit
            page.circle(*badge, 2.6 * unit, fill=INK)
            page.text(
                self._worded(label), *badge, self.size, anchor="middle", bold=True, fill=WHITE
            )

        return FlowRow(24.3 * unit, draw)
