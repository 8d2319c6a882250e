"""The page that shows how fair a table is: the walks, the bankers, and what each side sees."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from setupgen.base.options import Style
from setupgen.draw.document import Columns, body, document, titled_page
from setupgen.draw.flow import GUTTER, FlowRow, bulleted, heading, paragraph, space
from setupgen.draw.map import Map, Overlay
from setupgen.draw.names import dotted, seed_of
from setupgen.draw.palette import Palette
from setupgen.draw.printable import Printable
from setupgen.draw.svg import INK, MUTED, Page, number, trace
from setupgen.draw.view import View, ground_shown
from setupgen.geometry.shapes import Point, Points
from setupgen.measures import fairness_words
from setupgen.measures.fairness import Fairness
from setupgen.measures.sight import HalfSeen
from setupgen.model.analysis import Analysis
from setupgen.text.messages import Message, capitalised, player_name, say

Layer = Callable[[Page, View], None]

_SHADES = 6
_SMALLEST = 2_500.0  # Square millimetres, for a map.
_FRAME = 12.0  # Round a map, for the sides' names.
_WORDS = 19.0  # Its heading and its caption.


class Panel(NamedTuple):
    title: Message
    caption: Message
    layer: Layer


class FairnessPages(Printable):
    def __init__(self, fairness: Fairness, analysis: Analysis, style: Style) -> None:
        self.fairness, self.analysis, self.style = fairness, analysis, style
        layout = fairness.layout
        self.localizer = style.localizer(layout.message_units)
        self.palette = Palette(layout.scenery, layout.scenario.players, ink=style.ink)

    def pages(self) -> list[Page]:
        layout, localizer = self.fairness.layout, self.localizer
        rules = layout.name and layout.scenario.name
        facts = dotted(say("How fair is this table?"), rules, seed_of(layout))
        title = localizer(layout.name or layout.scenario.name)
        new_page = partial(titled_page, self.style, title, localizer(facts))
        _, top, _, bottom = body(new_page())
        return document(new_page, lambda width: self._rows(width, bottom - top), least=190)

    def _rows(self, width: float, height: float) -> Iterator[FlowRow]:
        fairness, localizer = self.fairness, self.localizer
        verdict = localizer(fairness_words.verdict(self.analysis, localizer))
        rows = [paragraph(verdict, width, 3.8), space(1)]
        table, players = list(fairness_words.rows(self.analysis, localizer)), len(fairness.players)
        columns = Columns(width, [1.5, *[1.5] * players, 0.8, max(2, 7.5 - 1.5 * players)], 2.7)
        for index, (cells, meaning) in enumerate(table if len(table) > 1 else ()):
            rows.append(columns.row([*cells, capitalised(meaning)], head=not index))
        rows += [space(1), paragraph(localizer(fairness_words.CAVEAT), width, 2.5, fill=MUTED)]
        if remarks := " ".join(map(localizer, fairness_words.remarks(self.analysis))):
            rows += [space(1), paragraph(remarks, width, 2.7)]
        for warning in self.analysis.warnings:
            text = localizer(say("warning: {text}", text=warning))
            rows.append(bulleted(capitalised(text) + ".", width, 2.9, self.palette.alarm))
        yield from rows
        left = max(height - 3 - sum(row.height for row in rows), height * 0.6)
        panels = list(self.panels())
        west, south, east, north = ground_shown(fairness.layout)

        def scale(across: int) -> float:
            """Maps that would be too small run on to another page instead."""
            room = left / math.ceil(len(panels) / across) - _WORDS - _FRAME
            if room * room * (east - west) / (north - south) < _SMALLEST and across > 1:
                room = left - _WORDS - _FRAME
            each = (width + GUTTER) / across - GUTTER - _FRAME
            return min(each / (east - west), room / (north - south))

        across = max((1, 2), key=scale)
        for start in range(0, len(panels), across):
            each = (width + GUTTER) / across - GUTTER
            yield self._maps(panels[start : start + across], each, scale(across))

    def panels(self) -> Iterator[Panel]:
        fairness = self.fairness
        if fairness.approach_walks or fairness.component_walks:
            text = say("Solid lines go to the objectives, and dashed ones to the tokens’ scenery.")
            yield Panel(say("Walks"), text, self._walks)
        else:
            yield Panel(say("The table"), "", self._walks)
        if (at := fairness.banker_positions) is not None and len(at):
            caption = say("The darker the ground, the more often a banker ends a move there.")
            yield Panel(say("Bankers"), caption, partial(self._heat, at))
        for player, sight in fairness.views.items():
            caption = say("The darker the ground, the less of their deployment zone sees it.")
            title = say("What {player} sees", player=player_name(player))
            yield Panel(title, caption, partial(_hidden, sight))

    def _maps(self, panels: list[Panel], width: float, scale: float) -> FlowRow:
        layout, localizer = self.fairness.layout, self.localizer
        west, south, east, north = ground = ground_shown(layout)
        height = (north - south) * scale + _FRAME

        def draw(page: Page, x: float, y: float) -> None:
            for index, panel in enumerate(panels):
                left, top = x + index * (width + GUTTER), y + 8.5
                heading(localizer(panel.title), width).draw(page, left, y + 3)
                margin = (width - (east - west) * scale) / 2
                view = View(ground, left + margin, top + _FRAME / 2, scale)
                overlay = Overlay(grid=False, layer=panel.layer)
                Map(page, view, layout, self.palette, localizer).draw(overlay)
                caption = paragraph(localizer(panel.caption), width, 2.4, fill=MUTED)
                caption.draw(page, left, top + height)

        return FlowRow(height + _WORDS, draw)

    def _walks(self, page: Page, view: View) -> None:
        solid, dashed = self.fairness.approach_walks, self.fairness.component_walks
        for walks, dashes in ((solid, "none"), (dashed, "1 .9")):
            for player, its in walks.items():
                colour = self.palette.colour(player)
                for path in (walk.path for walk in its if walk.path):
                    page.outline(trace(map(view, path), closed=False), colour, 0.5, dashes)
                    page.circle(*view(path[0]), 0.6, fill=colour)

    def _heat(self, at: Points, page: Page, view: View) -> None:
        width, deep = self.fairness.layout.scenario.table.bounds[2:]
        bins = [max(1, round(side / math.sqrt(width * deep / 768))) for side in (width, deep)]
        counts, xs, ys = np.histogram2d(at[:, 0], at[:, 1], bins, [(0, width), (0, deep)])
        across, up = np.meshgrid((xs[1:] + xs[:-1]) / 2, (ys[1:] + ys[:-1]) / 2, indexing="ij")
        depth = (counts / np.quantile(counts[counts > 0], 0.97)).clip(0, 1).ravel()
        colour = INK if self.style.ink else "#d6451b"
        _shade(page, view, np.c_[across.ravel(), up.ravel()], (xs[1], ys[1]), depth, colour)


def _hidden(sight: HalfSeen, page: Page, view: View) -> None:
    _shade(page, view, sight.spots, sight.step, 1 - sight.seen, INK)


def _shade(page: Page, view: View, spots: Points, step: Point, depth: Points, colour: str) -> None:
    """Tint a cell around each spot, by a depth from 0 to 1."""
    levels = np.rint(depth.round(6) * _SHADES)
    for level in range(1, _SHADES + 1):
        cells = (
            view.box((x - step[0] / 2, y - step[1] / 2, x + step[0] / 2, y + step[1] / 2))
            for x, y in spots[levels == level].tolist()
        )
        data = "".join("M{0} {1}H{2}V{3}H{0}Z".format(*map(number, cell)) for cell in cells)
        page.path(data, fill=colour, fill_opacity=0.72 * level / _SHADES)
