"""Tape measurements on a map: the marked points, and their lines to the table's edges."""

import math
import re
from collections.abc import Sequence
from itertools import islice

import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.draw.labels import Label, Labels
from setupgen.draw.svg import INK, WHITE, XY, Page, trace
from setupgen.draw.view import View, path_of
from setupgen.model.marks import Mark, MarkedItem, distance
from setupgen.model.scenario import Scenario
from setupgen.text.localizer import Localizer

_FRACTIONS = dict(zip(["1/4", "1/2", "3/4", "1/8", "3/8", "5/8", "7/8"], "¼½¾⅛⅜⅝⅞", strict=True))
_DOT = 0.75
_MOST_HIDDEN = 6.0  # Millimetres of a line that its own piece may cover.
_MOST_LINES = 60  # Beyond this, they would bury the map.


def typeset(text: str) -> str:
    """Write "11 1/2" as "11½", which cannot be misread as 111/2 in small type."""
    return re.sub(r"(?:(?<=\d) )?\b(\d/\d)\b", lambda match: _FRACTIONS[match[1]], text)


def dot(page: Page, at: XY, colour: str, *, second: bool = False, radius: float = _DOT) -> None:
    """The first point is a solid dot. The second is a hollow diamond, as a ring would read as O."""
    if second:
        (x, y), tip = at, radius * 1.2
        diamond = trace([(x - tip, y), (x, y - tip), (x + tip, y), (x, y + tip)])
        page.path(diamond, fill=WHITE, stroke=colour, stroke_width=0.3, stroke_linejoin="miter")
    else:
        page.circle(*at, radius + 0.25, fill=WHITE)
        page.circle(*at, radius, fill=colour)


def draw_points(
    page: Page, view: View, measured: MarkedItem, colour: str, radius: float = _DOT
) -> list[XY]:
    """Draw a piece's marked points and the arrow at its front, and return the points."""
    item = measured.item
    if item.outline.has_front:
        size, front = 1.2 * radius / view.scale, -item.outline.depth / 2
        arrow = [(-size, front), (size, front), (0, front - 1.2 * size)]
        if view.shows(item.position(arrow[2])):
            page.path(trace(view(item.position(it)) for it in arrow), fill=INK)
    points = [item.position(mark.point) for mark in measured.marks[1:]]
    for index, point in enumerate(points):
        if view.shows(point):
            dot(page, view(point), colour, second=bool(index), radius=radius)
    return [view.nearest(point) for point in points]


def draw_lines(
    page: Page,
    view: View,
    scenario: Scenario,
    measured: Sequence[MarkedItem],
    labels: Labels,
    solid: Sequence[BaseGeometry],
    look: tuple[Localizer, str, float],
) -> None:
    """Draw each line whose number finds a clear spot on it. Lines pass beneath what is `solid`."""
    localizer, colour, size = look
    shown = (
        (index, mark, *_ends(view, scenario, it, mark))
        for it in measured
        for index, mark in enumerate(it.marks)
        if mark.distance > 0 and not _is_hidden(view, scenario, it, mark)
    )
    if len(lines := list(islice(shown, _MOST_LINES + 1))) > _MOST_LINES:
        return
    paths = shapely.linestrings([line[2:] for line in lines]) if lines else []
    crossing, covered = shapely.STRtree(paths), shapely.union_all(solid)
    dots = [shapely.Point(start) for _, _, start, _ in lines]
    drawn: list[list[BaseGeometry]] = [[], []]
    for (index, mark, start, end), path in zip(lines, paths, strict=True):
        if (
            shapely.dwithin(path, dots, _DOT) & ~shapely.dwithin(dots, shapely.Point(start), 0.01)
        ).any():
            continue  # It runs through another marked point, and would seem to start there.
        label = Label(typeset(localizer(distance(mark))), size, colour)
        length, half = math.dist(start, end), label.half
        first = half[mark.axis] + _DOT + 1.6
        (x, y), (u, v) = start, end
        steps = [(first + 1.5 * n) / length for n in range(14) if first + 1.5 * n < length]
        spots = [(x + (u - x) * step, y + (v - y) * step) for step in steps]
        # A number that two lines run through could belong to either.
        clear = (
            (a, b)
            for a, b in spots
            if len(crossing.query(shapely.box(a - half[0], b - half[1], a + half[0], b + half[1])))
            < 2
        )
        if labels.at(label, clear, off_pieces=True):
            drawn[index > 1].append(path)
            out = 1.6 / length
            back, side = (
                (u + (x - u) * out, v + (y - v) * out),
                ((v - y) * out / 3, (x - u) * out / 3),
            )
            head = [end, *((back[0] + way * side[0], back[1] + way * side[1]) for way in (1, -1))]
            page.path(trace(head), fill=colour)
    for group, dashes in zip(drawn, ("none", "1.1 .7"), strict=True):
        data = "".join(path_of(line.difference(covered)) for line in group)
        page.path(data, fill="none", stroke=colour, stroke_width=0.22, stroke_dasharray=dashes)


def _is_hidden(view: View, scenario: Scenario, measured: MarkedItem, mark: Mark) -> bool:
    """A line that starts along or under its own piece would seem to start where it comes out."""
    if mark.point == (0, 0):
        return False
    line = shapely.LineString(_ends(view, scenario, measured, mark))
    piece = view.on_page(measured.item.footprint.outline) & line.buffer(0.1, 1)
    piece = piece.buffer(0.05, 1)
    return bool(line.intersection(piece).length > _MOST_HIDDEN)


def _ends(view: View, scenario: Scenario, measured: MarkedItem, mark: Mark) -> tuple[XY, XY]:
    x, y = measured.item.position(mark.point)
    foot = {"west": (0, y), "east": (scenario.width, y), "south": (x, 0)}
    return view.nearest((x, y)), view.nearest(foot.get(mark.edge, (x, scenario.depth)))
