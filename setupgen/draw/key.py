"""The key beneath a map."""

from collections.abc import Iterator, Sequence
from functools import partial

from setupgen.draw.flow import FlowRow, Symbol
from setupgen.draw.ground import Marking, markings
from setupgen.draw.map import Overlay, shade_room, suggested_token
from setupgen.draw.moves import draw_arrow, moved
from setupgen.draw.names import full_name, token_title
from setupgen.draw.palette import Palette
from setupgen.draw.svg import INK, XY, Page, trace
from setupgen.draw.tape import has_front
from setupgen.draw.typesetting import shortened, width_of
from setupgen.model.layout import Layout
from setupgen.text.localizer import Localizer
from setupgen.text.messages import capitalised, joined, player_name, say

MOST_IN_THE_KEY = 12  # Regions. Any more are only in the list.
_LINE = 4.2
_SIZE = 2.5


def key(entries: Sequence[tuple[Symbol, str]], width: float) -> FlowRow:
    """Set the entries side by side, on as many lines as they need."""
    placed, lines, end = [], 0, width
    for symbol, whole in entries:
        text = shortened(whole, width - 9, _SIZE)
        need = 8.5 + width_of(text, _SIZE)
        if end + need > width:
            lines, end = lines + 1, 0
        placed.append((symbol, text, end, _LINE * (lines - 0.5)))
        end += need + 2

    def draw(page: Page, left: float, top: float) -> None:
        for symbol, text, x, y in placed:
            symbol(page, (left + x + 3.7, top + y))
            page.text(text, left + x + 8.5, top + y, _SIZE)

    return FlowRow(lines * _LINE, draw)


def key_entries(
    layout: Layout, overlay: Overlay, palette: Palette, localizer: Localizer
) -> Iterator[tuple[Symbol, str]]:
    for owner in (*layout.scenario.players, None):
        token = partial(palette.token, radius=1.8, owner=owner)
        if any(it.owner == owner for it in layout.tokens):
            yield token, localizer(token_title(owner))
        elif owner and any(piece.owner == owner for piece in layout.scenery):
            yield token, localizer(player_name(owner))
    if layout.objectives:
        name, *others = {localizer(full_name(it)).rstrip("0123456789 ") for it in layout.objectives}
        text = localizer(say("Objective")) if others or len(name) < 3 else name
        yield partial(palette.marker, radius=1.8, item=layout.objectives[0]), text
    for marking in markings(layout.scenario)[:MOST_IN_THE_KEY]:
        facts = joined(filter(None, [marking.name, overlay.grid and marking.measure]), ", ")
        yield partial(_marking, palette, marking), capitalised(localizer(facts))
    if overlay.measured and any(map(has_front, layout.scenery)):
        yield _front, localizer(say("Front of a piece"))
    if any(moved(overlay.before, layout)):
        yield _move, localizer(say("Moved from the dashed outline"))
    if overlay.suggested:
        text = localizer(say("One way to place the tokens"))
        yield partial(suggested_token, radius=1.7, colour=INK), text
    if overlay.room:
        message = say("Where the centre of the next token may go")
        if overlay.next_player:
            who = player_name(overlay.next_player)
            message = say("Where the centre of {player}’s next token may go", player=who)
        yield (lambda page, at: shade_room(page, _swatch(*at), palette)), localizer(message)


def _move(page: Page, at: XY) -> None:
    draw_arrow(page, (at[0] + 2.5, at[1]), (1, 0), 5, 0)


def _front(page: Page, at: XY) -> None:
    x, y = at
    page.outline(_swatch(x, y - 0.2), INK, 0.2)
    page.line((x - 1, y + 1.5), (x + 1, y + 1.5), stroke=INK, stroke_width=0.9)


def _swatch(x: float, y: float) -> str:
    return trace([(x - 3, y - 1.7), (x + 3, y - 1.7), (x + 3, y + 1.7), (x - 3, y + 1.7)])


def _marking(palette: Palette, marking: Marking, page: Page, at: XY) -> None:
    x, y = at
    if marking.is_points:
        for way in (1.5, -1.5):
            page.line((x - 1.5, y - way), (x + 1.5, y + way), **marking.stroke)
    elif marking.divides:
        page.line((x - 3.5, y), (x + 3.5, y), **marking.stroke)
    else:
        palette.zone(page, _swatch(x, y), marking.style)
