"""The key beneath a map."""

from collections.abc import Callable, Iterator
from functools import partial

from setupgen.draw.ground import Marking, markings
from setupgen.draw.map import Overlay, shade_room, suggested_token
from setupgen.draw.moves import draw_arrow, moved
from setupgen.draw.names import full_name
from setupgen.draw.palette import Palette
from setupgen.draw.svg import INK, MARGIN, Page, trace
from setupgen.draw.tape import has_front
from setupgen.draw.typesetting import shortened, width_of
from setupgen.model.layout import Layout
from setupgen.text.localizer import Localizer
from setupgen.text.messages import capitalised, joined, player_name, say

Symbol = Callable[[Page, float, float], None]  # Draws at a centre.

MOST_IN_THE_KEY = 12  # Regions. Any more are only in the list.
_KEY_LINE = 4.2
_KEY_SIZE = 2.5


class Key:
    def __init__(
        self, layout: Layout, overlay: Overlay, palette: Palette, localizer: Localizer
    ) -> None:
        self._entries = list(_entries(layout, overlay, palette, localizer))

    def height(self, width: float) -> float:
        return len(self._lines(width)) * _KEY_LINE

    def draw(self, page: Page, top: float, width: float) -> None:
        for number, line in enumerate(self._lines(width)):
            y = top + _KEY_LINE * (number + 0.5)
            for symbol, text, x in line:
                symbol(page, MARGIN + x + 3.7, y)
                page.text(text, MARGIN + x + 8.5, y, _KEY_SIZE)

    def _lines(self, width: float) -> list[list[tuple[Symbol, str, float]]]:
        lines: list[list[tuple[Symbol, str, float]]] = []
        x = width
        for symbol, text in self._entries:
            text = shortened(text, width - 9, _KEY_SIZE)
            need = 8.5 + width_of(text, _KEY_SIZE)
            if x + need > width:
                lines.append([])
                x = 0
            lines[-1].append((symbol, text, x))
            x += need + 2
        return lines


def _entries(
    layout: Layout, overlay: Overlay, palette: Palette, localizer: Localizer
) -> Iterator[tuple[Symbol, str]]:
    for owner in (*layout.scenario.players, None):
        if any(token.owner == owner for token in layout.tokens):
            who = owner and player_name(owner)
            name = say("{player}’s token", player=who) if who else say("Token")
            yield partial(_token, palette, owner), localizer(name)
        elif owner and any(piece.owner == owner for piece in layout.scenery):
            yield partial(_token, palette, owner), localizer(player_name(owner))
    if layout.objectives:
        names = {localizer(full_name(it)).rstrip("0123456789 ") for it in layout.objectives}
        text = (
            names.pop() if len(names) == 1 and len(min(names)) > 2 else localizer(say("Objective"))
        )
        yield (lambda page, x, y: palette.objective(page, (x, y), 1.8)), text
    for marking in markings(layout.scenario)[:MOST_IN_THE_KEY]:
        text = localizer(
            joined(filter(None, [marking.name, overlay.grid and marking.measure]), ", ")
        )
        yield partial(_marking, palette, marking), capitalised(text)
    if overlay.measured and any(map(has_front, layout.scenery)):
        yield _front, localizer(say("Front of a piece"))
    if any(moved(overlay.before, layout)):
        yield _move, localizer(say("Moved from the dashed outline"))
    if overlay.suggested:
        text = localizer(say("One way to place the tokens"))
        yield (lambda page, x, y: suggested_token(page, (x, y), 1.7, INK)), text
    if overlay.room:
        message = say("Where the centre of the next token may go")
        if overlay.next_player:
            who = player_name(overlay.next_player)
            message = say("Where the centre of {player}’s next token may go", player=who)
        yield (lambda page, x, y: shade_room(page, _swatch(x, y), palette)), localizer(message)


def _move(page: Page, x: float, y: float) -> None:
    draw_arrow(page, (x + 2.5, y), (1, 0), 5, 0)


def _token(palette: Palette, owner: str | None, page: Page, x: float, y: float) -> None:
    palette.token(page, (x, y), 1.8, owner)


def _front(page: Page, x: float, y: float) -> None:
    page.outline(_swatch(x, y - 0.2), INK, 0.2)
    page.line((x - 1, y + 1.5), (x + 1, y + 1.5), stroke=INK, stroke_width=0.9)


def _swatch(x: float, y: float) -> str:
    return trace([(x - 3, y - 1.7), (x + 3, y - 1.7), (x + 3, y + 1.7), (x - 3, y + 1.7)])


def _marking(palette: Palette, marking: Marking, page: Page, x: float, y: float) -> None:
    if marking.is_points:
        for way in (1.5, -1.5):
            page.line((x - 1.5, y - way), (x + 1.5, y + way), **marking.stroke)
    elif marking.divides:
        page.line((x - 3.5, y), (x + 3.5, y), **marking.stroke)
    else:
        palette.zone(page, _swatch(x, y), marking.style)
