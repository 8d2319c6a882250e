"""Tape measurements on a map: the marked points, and their lines to the table's edges."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.draw.labels import Label, Labels, overlapping
from setupgen.draw.svg import INK, WHITE, XY, Page, trace
from setupgen.draw.view import Box, View, path_of
from setupgen.geometry.shapes import Points
from setupgen.measures.tape_marks import tape_span
from setupgen.model.items import Item
from setupgen.model.marks import Mark, MarkedItem
from setupgen.model.scenario import Scenario

_FRACTIONS = dict(zip(["1/4", "1/2", "3/4", "1/8", "3/8", "5/8", "7/8"], "¼½¾⅛⅜⅝⅞", strict=True))
_DOT = 0.75
_HEAD = 1.6  # The length of an arrowhead.
_WAYS = {"west": (-1, 0), "east": (1, 0), "north": (0, -1), "south": (0, 1)}
_ARROWS = {"west": "←", "east": "→", "north": "↑", "south": "↓"}
# The most that a spot may cost: on the line, and beside it. Beyond that, a number gets a leader.
_CLEAR, _DOUBTFUL = 5.0, 12.0


def typeset(text: str) -> str:
    """Write "11 1/2" as "11½", which cannot be misread as 111/2 in small type."""
    return re.sub(r"(?:(?<=\d) )?\b(\d/\d)\b", lambda match: _FRACTIONS[match[1]], text)


def symbol(
    page: Page, at: XY, mark: Mark, colour: str, *, second: bool = False, radius: float = _DOT
) -> None:
    """A point is a dot, and a side a bar. The third is a diamond, as a ring would read as O."""
    x, y = at
    if second:
        tip = radius * 1.2
        diamond = trace([(x - tip, y), (x, y - tip), (x + tip, y), (x, y + tip)])
        page.path(diamond, fill=WHITE, stroke=colour, stroke_width=0.3, stroke_linejoin="miter")
    elif mark.side:
        across, down = (2 * radius * (mark.axis == axis) for axis in (1, 0))
        ends = (x - across, y - down), (x + across, y + down)
        page.line(*ends, stroke=colour, stroke_width=0.7 * radius)
    else:
        page.circle(x, y, radius + 0.25, fill=WHITE)
        page.circle(x, y, radius, fill=colour)


def has_front(piece: Item) -> bool:
    return piece.outline.has_front and not piece.is_measured_to_sides


def draw_front(page: Page, view: View, piece: Item, size: float = _DOT) -> None:
    """Thicken the middle of a piece's front, like a door. No token looks like that."""
    half, front = piece.outline.width / 6, -piece.outline.depth / 2
    ends = [piece.position((x, front)) for x in (-half, half)]
    if has_front(piece) and all(map(view.shows, ends)):
        page.line(*map(view, ends), stroke=INK, stroke_width=1.3 * size)


def draw_points(
    page: Page, view: View, measured: MarkedItem, colour: str, radius: float = _DOT
) -> list[XY]:
    """Draw where the tape meets an item, and return those points."""
    points = {mark.on(measured.item): (n, mark) for n, mark in enumerate(measured.marks)}
    for point, (index, mark) in points.items():
        if view.shows(point):
            symbol(page, view(point), mark, colour, second=index > 1, radius=radius)
    return [view.nearest(point) for point in points]


class DrawnLine(NamedTuple):
    """A line on the page, from a marked point to the edge that it is measured from."""

    item: Item
    mark: Mark
    is_second: bool  # Of the point that fixes the angle.
    start: XY
    end: XY
    reaches_edge: bool  # If not, the edge lies beyond what a detail page shows.

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    @property
    def box(self) -> Box:
        (x, y), (u, v) = self.start, self.end
        return min(x, u), min(y, v), max(x, u), max(y, v)

    def draw(self, page: Page, colour: str, piece: BaseGeometry | None) -> None:
        """Over its own `piece` it is edged in white, to stand out from the pattern there."""
        if self.length < 0.01:
            return
        over = piece and shapely.LineString([self.start, self.end]).intersection(piece)
        if over and over.length > _DOT:
            page.outline(path_of(over), WHITE, 0.8)
        dashes = "1.1 .7" if self.is_second else "none"
        width = 0.22 if self.item.group == "scenery" else 0.14
        page.line(self.start, self.end, stroke=colour, stroke_width=width, stroke_dasharray=dashes)
        if self.length > _HEAD + _DOT:
            (x, y), (u, v) = self.start, self.end
            across, down = (x - u) / self.length * _HEAD, (y - v) / self.length * _HEAD
            left, right = ((u + across + s * down / 3, v + down - s * across / 3) for s in (1, -1))
            if self.reaches_edge:
                page.path(trace([left, self.end, right]), fill=colour)
            else:
                page.line(left, self.end, right, stroke=colour, stroke_width=width)


def tape_lines(view: View, scenario: Scenario, measured: Sequence[MarkedItem]) -> list[DrawnLine]:
    lines = []
    for it in measured:
        for index, mark in enumerate(it.marks):
            start, foot = tape_span(mark, it.item, scenario)
            ends = view.nearest(start), view.nearest(foot)
            lines.append(DrawnLine(it.item, mark, index > 1, *ends, view.shows(foot)))
    return lines


def place_numbers(lines: Sequence[DrawnLine], numbers: Sequence[Label], labels: Labels) -> None:
    """Put each number on its line. One that has to stand aside gets an arrow, to show its edge."""
    spots = _Spots(lines)
    for index in sorted(range(len(lines)), key=lambda n: round(lines[n].length, 3)):
        line, plain = lines[index], numbers[index]
        if labels.cheapest(plain, *spots.of(line, plain, on_line=True), most=_CLEAR):
            continue
        pointing = plain._replace(text=_ARROWS[line.mark.edge] + plain.text)
        if not labels.cheapest(pointing, *spots.of(line, pointing, on_line=False), most=_DOUBTFUL):
            labels.beside(pointing, line.start, _DOT, leader=True)


class _Spots:
    """Where a number may stand among all the lines, and what each spot costs in doubt."""

    def __init__(self, lines: Sequence[DrawnLine]) -> None:
        self.boxes = np.array([line.box for line in lines]).reshape(-1, 4)
        self.starts = np.array([line.start for line in lines]).reshape(-1, 2)
        self.axes = np.array([line.mark.axis for line in lines])

    def of(self, line: DrawnLine, label: Label, *, on_line: bool) -> tuple[Points, Points]:
        axis, way, half = line.mark.axis, np.array(_WAYS[line.mark.edge]), np.array(label.half)
        first, beside = half[axis] + _DOT + 0.9, half[1 - axis] + 0.35
        steps, sides = first + 1.2 * np.arange(24), [0.0]
        if on_line:
            steps = steps[steps + half[axis] < line.length - _HEAD]
        else:
            steps = np.concatenate([steps[steps < line.length + first], -steps[:3], [0]])
            sides += [-beside, beside, -beside - 1, beside + 1]
        along, aside = np.concatenate([steps] * len(sides)), np.array(sides).repeat(len(steps))
        spots = line.start + along[:, None] * way + aside[:, None] * abs(way[::-1])
        costs = abs(along) * 0.12 + abs(aside) * 0.3 + 3 * (along <= 0)
        # Past another point on the same line, it would seem to be that point's number.
        offsets = self.starts - line.start
        in_line, parallel = abs(offsets[:, 1 - axis]) < 0.5, self.axes == axis
        ahead = (offsets @ way)[in_line & parallel]
        costs += 12 * (along > ahead[ahead > 0.5].min(initial=np.inf))
        crossed = overlapping(label.boxes(spots), self.boxes, 0.2)
        return spots, costs + crossed @ np.where(parallel, 7 * ~in_line, 3.5)
