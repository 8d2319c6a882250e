"""The page that shows how fair a table is: the walks, the bankers, and what each side sees."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from setupgen.base.options import Style
from setupgen.draw.document import Columns, body, document, titled_page
from setupgen.draw.flow import GUTTER, FlowRow, bulleted, heading, paragraph, space
from setupgen.draw.map import Map, Overlay
from setupgen.draw.palette import Palette
from setupgen.draw.printable import Printable
from setupgen.draw.svg import INK, MUTED, Page, number
from setupgen.draw.view import View, ground_shown
from setupgen.geometry.shapes import Point, Points
from setupgen.measures import fairness_words
from setupgen.measures.fairness import Fairness
from setupgen.measures.sight import HalfSeen
from setupgen.model.analysis import Analysis
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Message, capitalised, joined, player_name, say

Layer = Callable[[Page, View], None]

_SHADES = 6
_SMALLEST = 2_500.0  # Square millimetres, for a map.
_FRAME = 12.0  # Round a map, for the sides' names.
_WORDS = 19.0  # Its heading and its caption.


@dataclass(frozen=True)
class Panel:
    title: Message
    caption: Message
    layer: Layer


@dataclass(frozen=True)
class FairnessPages(Printable):
    fairness: Fairness
    analysis: Analysis
    style: Style

    @property
    def localizer(self) -> Localizer:
        return self.style.localizer(self.fairness.layout.message_units)

    @property
    def palette(self) -> Palette:
        layout = self.fairness.layout
        return Palette(layout.scenery, layout.scenario.players, ink=self.style.ink)

    def pages(self) -> list[Page]:
        layout, localizer = self.fairness.layout, self.localizer
        facts: list[Message] = [say("How fair is this table?")]
        facts += [layout.scenario.name] if layout.name else []
        facts += [say("seed {seed}", seed=str(layout.seed))] if layout.seed is not None else []
        title = localizer(layout.name or layout.scenario.name)
        new_page = partial(titled_page, self.style, title, localizer(joined(facts, " · ")))
        _, top, _, bottom = body(new_page())
        return document(new_page, lambda width: self._rows(width, bottom - top), least=190)

    def _rows(self, width: float, height: float) -> Iterator[FlowRow]:
        fairness, localizer = self.fairness, self.localizer
        rows = [
            paragraph(localizer(fairness_words.verdict(self.analysis, localizer)), width, 3.8),
            space(1),
        ]
        table = list(fairness_words.rows(self.analysis, localizer))
        columns = Columns(
            width,
            [1.5, *[1.5] * len(fairness.players), 0.8, max(2, 7.5 - 1.5 * len(fairness.players))],
            2.7,
        )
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
        caption = say("Solid lines go to the objectives, and dashed ones to the tokens’ scenery.")
        has_walks = fairness.approach_walks or fairness.component_walks
        yield Panel(
            say("Walks") if has_walks else say("The table"),
            caption if has_walks else "",
            self._walks,
        )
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
                left = x + index * (width + GUTTER)
                heading(localizer(panel.title), width).draw(page, left, y + 3)
                view = View(
                    ground, left + (width - (east - west) * scale) / 2, y + 8.5 + _FRAME / 2, scale
                )
                Map(page, view, layout, self.palette, localizer).draw(
                    Overlay(grid=False, layer=panel.layer)
                )
                paragraph(localizer(panel.caption), width, 2.4, fill=MUTED).draw(
                    page, left, y + 8.5 + height
                )

        return FlowRow(height + _WORDS, draw)

    def _walks(self, page: Page, view: View) -> None:
        fairness = self.fairness
        for walks, dashes in (
            (fairness.approach_walks, "none"),
            (fairness.component_walks, "1 .9"),
        ):
            for player, its in walks.items():
                colour = self.palette.colour(player)
                for path in (walk.path for walk in its if walk.path):
                    page.line(
                        *map(view, path), stroke=colour, stroke_width=0.5, stroke_dasharray=dashes
                    )
                    page.circle(*view(path[0]), 0.6, fill=colour)

    def _heat(self, at: Points, page: Page, view: View) -> None:
        scenario = self.fairness.layout.scenario
        step = math.sqrt(scenario.width * scenario.depth / 768)
        bins = [max(1, round(side / step)) for side in (scenario.width, scenario.depth)]
        counts, xs, ys = np.histogram2d(
            at[:, 0], at[:, 1], bins, [(0, scenario.width), (0, scenario.depth)]
        )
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
