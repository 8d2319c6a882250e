"""The printed map in separate pieces of SVG, for a screen that moves them about.

The table's north-west corner is at 0, 0, and each item is drawn about its own centre.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from setupgen.draw.ground import NUMBERS, draw_borders, draw_ground, draw_numbers, draw_seats
from setupgen.draw.palette import Palette
from setupgen.draw.svg import Page
from setupgen.draw.tape import draw_front
from setupgen.draw.view import View
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.text.localizer import Localizer

_SIDE = 165.0  # Millimetres: the mean side of a map on A4, which its patterns and its text suit.


def table_view(scenario: Scenario) -> View:
    return View(scenario.table.bounds, 0, 0, 2 * _SIDE / (scenario.width + scenario.depth))


def appearance(item: Item) -> Item:
    """Return what is left of an item without its name and its place: all that a picture shows."""
    owner = item.owner if item.group == "tokens" else None
    return replace(item, id="", name=None, at=(0.0, 0.0), angle=0.0, owner=owner, locked=False)


class Pictures:
    """Each picture is markup that may refer to the `patterns`. The `pieces` are all that show."""

    def __init__(self, pieces: Sequence[Item]) -> None:
        self.palette = cache(lambda players: Palette(pieces, players, ink=False))
        self._page = Page("a4", landscape=True, title="")
        self._page.taken()  # The paper.

    def patterns(self) -> str:
        return self._page.patterns()

    def layer(self, scenario: Scenario, draw: Callable[[Page, View], None]) -> str:
        draw(self._page, table_view(scenario))
        return self._page.taken()

    def ground(self, scenario: Scenario, localizer: Localizer | None = None) -> str:
        """With a `localizer`, it has its grid, its numbers and its sides' names."""
        page, view, palette = self._page, table_view(scenario), self.palette(scenario.players)
        draw_ground(page, view, scenario, palette, localizer.units if localizer else None)
        if localizer:
            draw_numbers(page, view, scenario, localizer.units)
            draw_seats(page, view, Layout(scenario), palette, localizer, NUMBERS)
        return page.taken()

    def borders(self, scenario: Scenario) -> str:
        """They go over the scenery."""
        return self.layer(scenario, partial(draw_borders, scenario=scenario))

    def item(self, look: Item, scenario: Scenario) -> str:
        page, palette = self._page, self.palette(scenario.players)
        reach, scale = look.outline.outer_radius + 5, table_view(scenario).scale
        view = View((-reach, -reach, reach, reach), -reach * scale, -reach * scale, scale)
        if look.group == "scenery":
            palette.pieces(page, [look], view)
            draw_front(page, view, look)
        else:
            outline = view.path(look.footprint.outline) if look.outline.angle_matters else ""
            palette.marker(page, (0, 0), look.outline.inner_radius * scale, look, outline)
        return page.taken()
