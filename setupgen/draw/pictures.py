"""The printed map in separate pieces of SVG, for a screen that moves them about.

The table's north-west corner is at 0, 0, and each item is drawn about its own centre.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from setupgen.draw.ground import NUMBERS, draw_borders, draw_ground, draw_numbers, draw_seats
from setupgen.draw.palette import Palette
from setupgen.draw.svg import INK, MUTED, RULE, Page
from setupgen.draw.tape import draw_front
from setupgen.draw.view import View
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.text.localizer import Localizer

_SIDE = 165.0  # Millimetres: the mean side of a map on A4, which its patterns and its text suit.


@dataclass(frozen=True)
class Pictures:
    scale: float  # Units for an inch.
    patterns: str
    ground: str
    borders: str  # They go over the scenery.
    items: Sequence[str]
    colours: dict[str, str]
    players: dict[str, str]  # Their colours.


def table_view(scenario: Scenario) -> View:
    return View(scenario.table.bounds, 0, 0, 2 * _SIDE / (scenario.width + scenario.depth))


def appearance(item: Item) -> Item:
    """Return what is left of an item without its name and its place: all that a picture shows."""
    owner = item.owner if item.group == "tokens" else None
    return replace(item, id="", name=None, at=(0.0, 0.0), angle=0.0, owner=owner, locked=False)


def pictures(scenario: Scenario, items: Sequence[Item], localizer: Localizer) -> Pictures:
    page, view = blank_page(), table_view(scenario)
    palette = Palette([it for it in items if it.group == "scenery"], scenario.players, ink=False)
    draw_ground(page, view, scenario, palette, localizer.units)
    draw_numbers(page, view, scenario, localizer.units)
    draw_seats(page, view, Layout(scenario), palette, localizer, NUMBERS)
    ground = page.taken()
    draw_borders(page, view, scenario)
    borders, drawn = page.taken(), []
    for item in items:
        draw_item(page, item, palette, view.scale)
        drawn.append(page.taken())
    colours = {
        "ink": INK,
        "muted": MUTED,
        "rule": RULE,
        "alarm": palette.alarm,
        "tape": palette.tape,
        "highlight": palette.highlight,
    }
    players = {player: palette.colour(player) for player in scenario.players}
    return Pictures(view.scale, page.patterns(), ground, borders, drawn, colours, players)


def layer_picture(scenario: Scenario, layer: Callable[[Page, View], None]) -> str:
    layer(page := blank_page(), table_view(scenario))
    return page.taken()


def blank_page() -> Page:
    page = Page("a4", landscape=True, title="")
    page.taken()  # The paper.
    return page


def draw_item(page: Page, item: Item, palette: Palette, scale: float) -> None:
    reach = item.outline.outer_radius + 5
    view = View((-reach, -reach, reach, reach), -reach * scale, -reach * scale, scale)
    if item.group == "scenery":
        palette.pieces(page, [item], view)
        draw_front(page, view, item)
        return
    radius = item.outline.inner_radius * scale
    outline = view.path(item.footprint.outline) if item.outline.angle_matters else ""
    palette.marker(page, (0, 0), radius, item, outline)
