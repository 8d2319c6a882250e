"""The ways to share a page between a map, at a round scale, and its lists."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from setupgen.base.options import PAPERS
from setupgen.draw.document import HEADER
from setupgen.draw.flow import GUTTER, FlowRow, column_width, columns
from setupgen.draw.ground import NUMBERS, SIDE_NAME, seats
from setupgen.draw.svg import MARGIN
from setupgen.draw.view import MM_PER_INCH, Box, View, ground_shown
from setupgen.model.layout import Layout
from setupgen.model.scenario import SIDES

_FOOTER = 6.8
_LIST = 68.0, 48.0  # The least width of a list beside the map, and height of one below it.
_UNDER = 22.0  # The least height beneath a map that is worth more columns.
_SCALES = (
    *(n / 2 for n in range(2, 20)),
    *range(10, 20),
    *range(20, 50, 2),
    *range(50, 200, 5),
    *range(200, 2001, 50),
)


class Plan(NamedTuple):
    """One way to share a page between the map and the lists."""

    landscape: bool
    ratio: float  # The scale is 1 to this.
    view: View
    right: float  # Of the title, the map and the key.
    key_top: float
    frames: list[Box]

    @property
    def list_width(self) -> float:
        return self.frames[0][2] - self.frames[0][0]


def plans(
    layout: Layout, paper: str, key: Callable[[float], FlowRow], landscape: bool
) -> Iterator[Plan]:
    """`key` gives the key at any width."""
    page_width, page_height = sorted(PAPERS[paper], reverse=landscape)
    right, bottom = page_width - MARGIN, page_height - MARGIN
    west, south, east, north = ground = ground_shown(layout)
    seated = seats(layout)
    pad = {side: NUMBERS + SIDE_NAME * (side in seated) for side in SIDES}
    for ratio in _SCALES:
        scale = MM_PER_INCH / ratio
        width = (east - west) * scale + pad["west"] + pad["east"]
        height = (north - south) * scale + pad["north"] + pad["south"]
        for beside in (True, False) if width < right and height < bottom else ():
            edge = MARGIN + max(width, 115) if beside else right
            key_top = MARGIN + HEADER + height
            end = key_top + key(edge - MARGIN).height + _FOOTER
            aside, under = (
                (edge + GUTTER - 1, MARGIN, right, bottom),
                (MARGIN, end + 3, edge, bottom),
            )
            frame = aside if beside else under
            if MARGIN + width > edge + 1e-6 or end > bottom:
                continue
            if frame[2] - frame[0] < _LIST[0] or frame[3] - frame[1] < _LIST[1]:
                continue
            frames = columns(frame, column_width(frame, _LIST[0]))
            if beside and bottom - end > _UNDER:
                # The list goes on under the map, so its columns must suit both places.
                across = min(column_width(it, _LIST[0]) for it in (frame, under))
                frames, slack = columns(frame, across) + columns(under, across), 0.0
            else:
                slack = min(8.0, bottom - end) / 2 * beside
            left = (MARGIN + edge - width) / 2 + pad["west"]
            view = View(ground, left, MARGIN + HEADER + pad["north"] + slack, scale)
            yield Plan(landscape, ratio, view, edge, key_top + 2 * slack, frames)


def detail_plan(ground: Box, paper: str) -> Plan:
    """Return the plan that shows some ground largest, with no list."""
    west, south, east, north = ground
    pad = NUMBERS + SIDE_NAME

    def turned(landscape: bool) -> Plan:
        width, height = sorted(PAPERS[paper], reverse=landscape)
        across, down = width - 2 * (MARGIN + pad), height - 2 * (MARGIN + pad) - HEADER - _FOOTER
        least = MM_PER_INCH * max((east - west) / across, (north - south) / down)
        ratio = next((it for it in _SCALES if it >= least), _SCALES[-1])
        scale = MM_PER_INCH / ratio
        view = View(ground, (width - (east - west) * scale) / 2, MARGIN + HEADER + pad, scale)
        return Plan(landscape, ratio, view, width - MARGIN, view.box(ground)[3] + pad, [])

    is_wide = east - west > north - south
    return min(turned(is_wide), turned(not is_wide), key=lambda plan: plan.ratio)
