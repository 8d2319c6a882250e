"""The bare table: its regions, its grid, its numbered edges and the players' sides."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.draw.palette import Palette
from setupgen.draw.svg import INK, MUTED, Page, Paint, trace
from setupgen.draw.view import View
from setupgen.geometry.convex import polygons_of
from setupgen.geometry.shapes import Point
from setupgen.measures.zones import border_distances, ends_of, strips_depth
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.scenario import SIDES, Region, Scenario
from setupgen.rules.selectors import Zone
from setupgen.text.localizer import Localizer
from setupgen.text.messages import PER_INCH, Message, player_name, say

NUMBERS = 5.0  # The room that the numbers take beside the table.
SIDE_NAME = 5.0
_NUMBER_SIZE = 2.4
_ARM = 1.2  # Inches, each way.
_STEPS = {
    "in": (1, 3, 6, 12, 24, 48, 96),
    "cm": (1, 5, 10, 20, 50, 100, 200, 500),
    "mm": (10, 50, 100, 200, 500, 1000, 2000, 5000),
}
_DASHES = ("3 1.2 .5 1.2", "1.2 1.2", "4 1.5", ".4 1")


def grid_steps(units: str, scale: float) -> tuple[int, int]:
    """Return the distance between grid lines, and between numbers, in the units shown."""
    steps, per_unit = _STEPS[units], scale / PER_INCH[units]
    fine = next((step for step in steps if step * per_unit >= 1.9), steps[-1])
    coarse = (it for it in steps if it * per_unit >= 9.5 and it > fine and it % fine == 0)
    return fine, next(coarse, fine)


class Marking(NamedTuple):
    """A region as it is drawn: a line that divides the table, or a tinted zone."""

    name: Message
    ground: BaseGeometry
    style: int  # Which dashes, or which tint.
    divides: bool
    regions: Sequence[Region]
    measure: Message | None  # Where it lies, if that can be said in a few words.

    @property
    def is_points(self) -> bool:
        return self.regions[0].is_points

    @property
    def stroke(self) -> dict[str, Paint]:
        dashes = "none" if self.is_points else _DASHES[self.style % len(_DASHES)]
        return {"stroke": INK, "stroke_width": 0.35, "stroke_dasharray": dashes}


@lru_cache(maxsize=16)
def markings(scenario: Scenario) -> list[Marking]:
    """Return the dividing lines, and the zones from the largest down, so that none is hidden."""
    table = scenario.table.core
    lines: list[Marking] = []
    zones: list[Marking] = []

    def add_line(name: Message, drawn: BaseGeometry, regions: Sequence[Region]) -> None:
        distances = border_distances(drawn, scenario)
        lines.append(Marking(name, drawn, len(lines), True, regions, distances))

    large = [it for it in scenario.regions if it.shared and it.whole.core.area > table.area / 10]
    tiles = large if _tiles_table([region.whole.core for region in large], table) else []
    for region in scenario.regions:
        parts = [polygons_of(part.core.intersection(table)) for part in region.parts.values()]
        name = Zone(region).noun
        if not region.whole.has_area:
            shapes = (line for its in region.shapes.values() for line in its)
            strokes = [it for line in shapes for it in _strokes(line)]
            add_line(name, shapely.MultiLineString(strokes), [region])
        elif _tiles_table(parts, table):
            name = say("midline") if region.name.casefold() == "half" else name
            add_line(name, _borders(parts, table), [region])
        elif region not in tiles:
            ground, depth = shapely.GeometryCollection(parts), strips_depth(region, scenario)
            zones.append(Marking(name, ground, len(zones), False, [region], depth))
    if tiles:
        parts = [region.whole.core.intersection(table) for region in tiles]
        add_line(say("border between zones"), _borders(parts, table), tiles)
    return [*lines, *sorted(zones, key=lambda zone: -round(zone.ground.area, 3))]


def _strokes(line: Item) -> list[list[Point]]:
    """A point is drawn as a cross, which shows round a token that stands on it."""
    (x, y), ends = line.at, ends_of(line)
    cross = [[(x - _ARM, y - _ARM * it), (x + _ARM, y + _ARM * it)] for it in (1, -1)]
    return cross if ends[0] == ends[1] else [ends]


def _tiles_table(parts: Sequence[BaseGeometry], table: BaseGeometry) -> bool:
    """Do the parts share the whole table out between them?"""
    covered = shapely.union_all(parts).intersection(table).area
    total = sum(part.intersection(table).area for part in parts)
    return len(parts) > 1 and covered > table.area * 0.999 and total < table.area * 1.001


def _borders(parts: Sequence[BaseGeometry], table: BaseGeometry) -> BaseGeometry:
    borders = shapely.union_all([part.boundary for part in parts])
    return shapely.line_merge(borders.difference(table.boundary.buffer(0.01)))


def seats(layout: Layout) -> dict[str, str]:
    """Return which player sits at each side, as far as their names and regions tell."""
    scenario = layout.scenario
    owned = [region for region in scenario.regions if not region.shared]
    if not owned and not any(item.owner for item in layout.items):
        return {}
    seated = {
        player.casefold(): player for player in scenario.players if player.casefold() in SIDES
    }
    options = []
    for player, home in home_regions(scenario).items():
        away = {it: round(scenario.edges[it].core.distance(home.centroid), 3) for it in SIDES}
        nearest = [side for side in SIDES if away[side] == min(away.values())]
        options.append([(side, player) for side in nearest if side not in seated])
    # A corner is as near one side as another. If players would share a side, none is named.
    apart = (dict(seats) for seats in product(*options) if len(dict(seats)) == len(seats))
    return seated | (next(apart, {}) if len(options) <= len(SIDES) else {})


def home_regions(scenario: Scenario) -> dict[str, BaseGeometry]:
    """Return the smallest region of each player whose name does not say where they sit."""
    owned = {
        player: [it.parts[player].core for it in scenario.regions if player in it.parts]
        for player in scenario.players
        if player.casefold() not in SIDES
    }
    return {it: min(parts, key=lambda part: part.area) for it, parts in owned.items() if parts}


def draw_ground(
    page: Page, view: View, scenario: Scenario, palette: Palette, units: str | None
) -> None:
    """With no `units`, there is no grid."""
    left, top, right, bottom = view.on_page(scenario.table.core).bounds
    page.rect(left, top, right - left, bottom - top, fill="#ffffff" if palette.ink else "#fdfcf8")
    for zone in (it for it in markings(scenario) if not it.divides):
        palette.zone(page, view.path(zone.ground), zone.style)
    if not units:
        return
    fine, coarse = grid_steps(units, view.scale)
    for step, shade, width in ((fine, 0.13, 0.1), (coarse, 0.3, 0.15)):
        xs, ys = (_ticks(view, scenario, axis, step, units) for axis in (0, 1))
        ends = [*(((x, top), (x, bottom)) for x in xs), *(((left, y), (right, y)) for y in ys)]
        grid = "".join(trace(line, closed=False) for line in ends)
        page.outline(grid, INK, width, stroke_opacity=shade)


def draw_borders(page: Page, view: View, scenario: Scenario) -> None:
    """The regions' borders and the table's edge go over the scenery, which would hide them."""
    for marking in markings(scenario):
        if marking.divides:
            page.path(view.path(marking.ground), fill="none", **marking.stroke)
        else:
            border = shapely.union_all(shapely.boundary(shapely.get_parts(marking.ground)))
            page.outline(view.path(border), INK, 0.2, opacity=0.35)
    if view.shows((0, 0)) and view.shows((scenario.width, scenario.depth)):
        left, top, right, bottom = view.box(scenario.table.bounds)
        page.rect(left, top, right - left, bottom - top, fill="none", stroke=INK, stroke_width=0.5)
    else:
        page.outline(view.path(scenario.table.core.boundary), INK, 0.5)


def _ticks(view: View, scenario: Scenario, axis: int, step: int, units: str) -> dict[float, int]:
    """Return each number that is shown along an axis, by its place on the page.

    They count from the nearer edge, as the tape's numbers do.
    """
    size, unit = (scenario.width, scenario.depth)[axis], PER_INCH[units]
    ticks: dict[float, int] = {}
    for value in range(0, math.floor(size * unit / 2 + 1e-4) + 1, step):
        between = size * unit - 2 * value  # Two that nearly meet in the middle would be a blur.
        for at in (value / unit, size - value / unit) if not 1e-3 < between < step / 2 else ():
            if view.ground[axis] - 1e-6 <= at <= view.ground[axis + 2] + 1e-6:
                ticks[round(view((at, at))[axis], 4)] = value
    return dict(sorted(ticks.items()))


def draw_numbers(page: Page, view: View, scenario: Scenario, units: str) -> None:
    """The numbers stand clear of anything that hangs over an edge."""
    left, top, right, bottom = view.box(view.ground)
    step = grid_steps(units, view.scale)[1]
    write = partial(page.text, size=_NUMBER_SIZE, anchor="middle", fill=MUTED)
    for x, value in _ticks(view, scenario, 0, step, units).items():
        for y in (top - 2.3, bottom + 2.3):
            write(str(value), x, y)
    upright = scenario.depth * PER_INCH[units] < 200  # Longer numbers would not fit across.
    for y, value in _ticks(view, scenario, 1, step, units).items():
        for x in (left - 2.8, right + 2.8):
            write(str(value), x, y, turn=0 if upright else -90)


def draw_seats(
    page: Page, view: View, layout: Layout, palette: Palette, localizer: Localizer, clear: float
) -> None:
    """Name each player's side, `clear` of the table."""
    left, top, right, bottom = view.box(view.ground)
    out = clear + SIDE_NAME / 2 - 0.4
    table = view.on_page(layout.scenario.table.core).centroid
    x, y = table.x, table.y
    places = {
        "north": (x, top - out, 0),
        "south": (x, bottom + out, 0),
        "west": (left - out, y, -90),
        "east": (right + out, y, 90),
    }
    write = partial(page.text, size=3.1, smallest=2.2, anchor="middle", bold=True)
    for side, player in seats(layout).items():
        if not view.on_page(layout.scenario.edges[side].core).length:
            continue  # A detail page does not reach that edge.
        x, y, turn = places[side]
        room = max(28, bottom - top if turn else right - left)
        name = localizer(say("{player}’s side", player=player_name(player)))
        write(name, x, y, fill=palette.colour(player), turn=turn, room=room)
