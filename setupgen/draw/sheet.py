"""The printed sheet: a title, the map at a round scale, its key, and the lists."""

import heapq
from dataclasses import replace
from itertools import product, takewhile

from setupgen.base.options import PER_INCH, Style
from setupgen.draw.document import HEADER, write_title
from setupgen.draw.flow import Row, columns, flow
from setupgen.draw.ground import grid_steps
from setupgen.draw.key import Key
from setupgen.draw.legend import MOST_FINDINGS, Legend
from setupgen.draw.map import Map, Overlay
from setupgen.draw.page_plans import Plan, plans
from setupgen.draw.palette import Palette
from setupgen.draw.svg import INK, MARGIN, MUTED, WHITE, Page, trace
from setupgen.draw.typesetting import shortened, width_of, wrapped
from setupgen.model.findings import Report
from setupgen.model.layout import Layout
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Length, Message, Word, capitalised, joined, say, size_of


class Sheet:
    """The sheet of an illegal table always says so. `note` goes under the title."""

    def __init__(
        self, layout: Layout, report: Report, style: Style, overlay: Overlay, note: Message = ""
    ) -> None:
        self.layout, self.report, self.style, self.overlay = layout, report, style, overlay
        self.note = note
        self.localizer = Localizer.of(style, layout.scenario.units)
        self.palette = Palette(layout.scenery, layout.scenario.players, ink=style.ink)
        self.legend = Legend(layout, overlay, self.palette, self.localizer)
        self.key = Key(layout, overlay, self.palette, self.localizer)
        self.title = self.localizer(layout.name or layout.scenario.name)

    def pages(self) -> list[Page]:
        """Return the page with the map, and any that the lists run on to."""
        plan, rows = self._choose()
        width = plan.list_width
        overflows = len(flow(rows, plan.frames)) < len(rows)
        for extra in self.legend.extras(width):
            if overflows or len(flow(rows + extra, plan.frames)) == len(rows + extra):
                rows += extra
        pages: list[Page] = []
        frames = plan.frames
        while rows or not pages:
            page = Page(
                self.style.paper, landscape=plan.landscape, title=self.title, lang=self.style.lang
            )
            if pages:
                self._header(page, page.width - MARGIN, say("page {n}", n=len(pages) + 1))
                frames = columns(
                    (MARGIN, MARGIN + HEADER + 2, page.width - MARGIN, page.height - MARGIN), width
                )
            else:
                self._front(page, plan)
            placed = flow(rows, frames)
            for row, x, y in placed:
                row.draw(page, x, y)
            rows = rows[len(placed) :]
            pages.append(page)
        return pages

    def _choose(self) -> tuple[Plan, list[Row]]:
        """Take the largest map that leaves room for the lists, unless that costs it too much."""
        aspect = self.layout.scenario.width / self.layout.scenario.depth
        turns = [True] * (aspect > 0.87) + [False] * (
            aspect < 1.15
        )  # A square table may go either way.
        each_way = (plans(self.layout, self.style.paper, self.key, turn) for turn in turns)
        by_size = heapq.merge(*each_way, key=lambda plan: plan.ratio)
        largest = next(by_size)
        large = [largest, *takewhile(lambda plan: plan.ratio <= largest.ratio * 1.3, by_size)]
        options = list(product(large, (False, True)))
        # The note on measuring is worth a smaller map, but not a second page.
        for with_note, (plan, compact) in product((True, False), options):
            rows = self.legend.rows(plan.list_width, compact=compact)
            needed = [*rows, *self.legend.how_to_measure(plan.list_width)] if with_note else rows
            if len(flow(needed, plan.frames)) == len(needed):
                return plan, rows
        return largest, self.legend.rows(largest.list_width, compact=True)

    def _front(self, page: Page, plan: Plan) -> None:
        self._header(page, plan.right, None)
        chart = Map(page, plan.view, self.layout, self.palette, self.localizer)
        overlay = self.overlay
        chart.draw(replace(overlay, findings=overlay.findings[:MOST_FINDINGS]))
        self.key.draw(page, plan.key_top, plan.right - MARGIN)
        y = plan.key_top + self.key.height(plan.right - MARGIN)
        self._footer(page, plan, y + 1.5, chart.labels.left_out)

    def _header(self, page: Page, right: float, extra: Message | None) -> None:
        layout, localizer, width = self.layout, self.localizer, right - MARGIN
        told = self.overlay.verdict or not self.report.legal
        status = capitalised(localizer(self.report.verdict)) if told else ""
        colour = INK if self.report.legal else self.palette.alarm
        page.text(status, right, MARGIN + 4.4, 3.4, anchor="end", bold=True, fill=colour)
        scenario = layout.scenario
        facts: list[Message] = (
            [shortened(localizer(scenario.name), width / 2, 2.6)] if layout.name else []
        )
        if self.overlay.grid:
            facts.append(say("{size} table", size=size_of(scenario.width, scenario.depth)))
        facts += [say("seed {seed}", seed=str(layout.seed))] if layout.seed is not None else []
        line = localizer(joined(filter(None, (*facts, extra, self.note)), " · "))
        room = width_of(status, 3.4, True) + 4 if status else 0
        write_title(page, self.title, capitalised(line), width, room)

    def _footer(self, page: Page, plan: Plan, y: float, left_out: int) -> None:
        if self.overlay.grid:
            self._scale(page, plan, y, left_out)
        x, north = plan.right - 2, self.localizer(Word("north"))
        page.path(trace([(x, y), (x + 1.6, y + 5), (x, y + 3.8), (x - 1.6, y + 5)]), fill=INK)
        page.text(north, x - 2.6, y + 3, 2.4, anchor="end", fill=MUTED)

    def _scale(self, page: Page, plan: Plan, y: float, left_out: int) -> None:
        localizer, units = self.localizer, self.localizer.units
        fine, step = grid_steps(units, plan.view.scale)
        part = step / PER_INCH[units] * plan.view.scale
        parts = max(1, int(48 // part))
        x = MARGIN + 1
        for index in range(parts + 1):
            label = str(index * step)
            page.text(label, x + index * part, y + 4.4, 2.3, anchor="middle", fill=MUTED)
            if index < parts:
                fill = WHITE if index % 2 else INK
                page.rect(
                    x + index * part, y + 1, part, 1.4, fill=fill, stroke=INK, stroke_width=0.2
                )
        x += parts * part + width_of(label, 2.3) / 2 + 1
        page.text(localizer(Word(units)), x, y + 4.4, 2.3, fill=MUTED)
        x += 8
        facts: list[Message] = [
            say("Scale 1:{ratio} when printed at 100%", ratio=plan.ratio),
            say("one square is {length}", length=Length(fine / PER_INCH[units])),
        ]
        facts += [say("too crowded to label everything")] if left_out else []
        for number, line in enumerate(
            wrapped(localizer(joined(facts, " · ")), plan.right - 13 - x, 2.4, most=2)
        ):
            page.text(line, x, y + 1.7 + 2.9 * number, 2.4, fill=MUTED)
