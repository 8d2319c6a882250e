"""The printed sheet: a title, the map at a round scale, its key, and the lists."""

import heapq
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, product, takewhile, tee

from setupgen.base.options import Style
from setupgen.draw.details import Detail, holds
from setupgen.draw.document import body, write_title
from setupgen.draw.flow import FlowRow, columns, fits, flow
from setupgen.draw.ground import grid_steps
from setupgen.draw.key import key, key_entries
from setupgen.draw.legend import MOST_FINDINGS, Legend
from setupgen.draw.map import Map, Overlay
from setupgen.draw.names import dotted, seed_of
from setupgen.draw.page_plans import Plan, detail_plan, plans
from setupgen.draw.palette import Palette
from setupgen.draw.svg import INK, MARGIN, MUTED, WHITE, Page, trace
from setupgen.draw.typesetting import shortened, width_of, wrapped
from setupgen.model.findings import Report
from setupgen.model.layout import Layout
from setupgen.model.marks import MarkedItem
from setupgen.text.messages import PER_INCH, Length, Message, Word, capitalised, say, size_of

_CROWDED = say("too crowded to label everything")
_FEW = 4  # Items that get a detail page even if it is busy.


class SetUpSheet:
    """The sheet of an illegal table always says so. `note` goes under the title."""

    def __init__(
        self, layout: Layout, report: Report, style: Style, overlay: Overlay, note: Message = ""
    ) -> None:
        self.layout, self.report, self.style, self.overlay = layout, report, style, overlay
        self.note = note
        self.localizer = style.localizer(layout.scenario.units)
        self.palette = Palette(layout.scenery, layout.scenario.players, ink=style.ink)
        self.legend = Legend(layout, overlay, self.palette, self.localizer)
        self.key = partial(key, list(key_entries(layout, overlay, self.palette, self.localizer)))
        self.title = self.localizer(layout.name or layout.scenario.name)

    def pages(self) -> list[Page]:
        """Return the page with the map, any that the lists run on to, and any detail pages."""
        plan, rows = self._choose()
        width = plan.list_width
        overflows = not fits(rows, plan.frames)
        how_to_measure = list(self.legend.how_to_measure(width))
        for extra in (how_to_measure, *self.legend.extras(width)):
            if overflows or fits(rows + extra, plan.frames):
                rows += extra
        is_told = all(row in rows for row in how_to_measure)
        page, untaped = self._front(plan, [] if is_told else self.legend.how_to_turn)
        pages = [page]
        for number, row, x, y in flow(rows, plan.frames, columns(body(page), width)):
            if number == len(pages):
                pages.append(page := self._page(plan))
                self._header(page, page.width - MARGIN, say("page {n}", n=len(pages)))
            row.draw(page, x, y)
        details = [Detail(self.layout.scenario.table.bounds, untaped)] if untaped else []
        while details:
            detail = details.pop(0)
            if drawn := self._detail(detail, len(pages) + 1):
                pages.append(drawn)
            else:
                details[:0] = detail.halves()
        return pages

    def _page(self, plan: Plan) -> Page:
        style = self.style
        return Page(style.paper, landscape=plan.landscape, title=self.title, lang=style.lang)

    def _choose(self) -> tuple[Plan, list[FlowRow]]:
        """Take the largest map that leaves room for the lists, unless that costs it too much."""
        aspect = self.layout.scenario.width / self.layout.scenario.depth
        # A table that is nearly square may go either way.
        turns = [True] * (aspect > 0.87) + [False] * (aspect < 1.15)
        each_way = (plans(self.layout, self.style.paper, self.key, turn) for turn in turns)
        by_size = heapq.merge(*each_way, key=lambda plan: plan.ratio)
        largest = next(by_size)
        large = [largest, *takewhile(lambda plan: plan.ratio <= largest.ratio * 1.3, by_size)]
        # A smaller map saves nothing if its lines then need a detail page.
        large = [it for it in large if self._tape_choices(it) == self._tape_choices(largest)]
        # The note on measuring is worth a smaller map, but not a second page.
        for with_note, plan, compact in product((True, False), large, (False, True)):
            rows, tried = tee(self.legend.rows(plan.list_width, compact=compact))
            note = self.legend.how_to_measure(plan.list_width) if with_note else ()
            if fits(chain(tried, note), plan.frames):
                return plan, list(rows)

        def on_first_page(plan: Plan) -> int:
            placed = flow(self.legend.rows(plan.list_width, compact=True), plan.frames)
            return len(list(takewhile(lambda it: it[0] == 0, placed)))

        # The list runs on anyway. Of the largest maps, take the one whose page holds most of it.
        plan = max((it for it in large if it.ratio == largest.ratio), key=on_first_page)
        return plan, list(self.legend.rows(plan.list_width, compact=True))

    def _tape_choices(self, plan: Plan) -> list[Sequence[MarkedItem]]:
        """Return the sets of items whose lines a map is large enough for, the fullest first."""
        measured = self.overlay.listed
        scenery = [it for it in measured if it.item.group == "scenery"]
        return [it for it in (measured, scenery, ()) if holds(plan.view, it)]

    def _front(self, plan: Plan, hints: Sequence[Message]) -> tuple[Page, list[MarkedItem]]:
        """Return the first page, and the items whose lines it has no room for."""
        overlay, measured = self.overlay, self.overlay.listed
        for taped in self._tape_choices(plan):
            page = self._page(plan)
            chart = Map(page, plan.view, self.layout, self.palette, self.localizer)
            chart.draw(replace(overlay, taped=taped, findings=overlay.findings[:MOST_FINDINGS]))
            if not chart.labels.left_out or not taped:
                break
        ids = {it.item.id for it in taped}
        untaped = [it for it in measured if it.item.id not in ids]
        notes = [_CROWDED] if chart.labels.left_out else []
        notes += [say("more tape lines are on the detail pages")] if untaped else []
        self._header(page, plan.right, None)
        shown = self.key(plan.right - MARGIN)
        shown.draw(page, MARGIN, plan.key_top)
        self._footer(page, plan, plan.key_top + shown.height + 1.5, [*notes, *hints])
        return page, untaped

    def _detail(self, detail: Detail, number: int) -> Page | None:
        """Return a page with a part of the table drawn large, unless it is still too busy."""
        plan = detail_plan(detail.ground(self.layout), self.style.paper)
        measured, can_divide = detail.measured, len(detail.measured) > _FEW
        if can_divide and not holds(plan.view, measured):
            return None
        page = self._page(plan)
        chart = Map(page, plan.view, detail.shown(self.layout), self.palette, self.localizer)
        chart.draw(Overlay(measured=measured, taped=measured, names=self.legend.names))
        if can_divide and chart.labels.left_out:
            return None
        self._header(page, plan.right, say("page {n}: detail, with its tape lines", n=number))
        self._footer(page, plan, plan.key_top + 1.5, [_CROWDED] if chart.labels.left_out else [])
        return page

    def _header(self, page: Page, right: float, extra: Message | None) -> None:
        layout, localizer, width = self.layout, self.localizer, right - MARGIN
        told = self.overlay.verdict or self.report.partial or not self.report.legal
        status = capitalised(localizer(self.report.verdict)) if told else ""
        colour = INK if self.report.legal else self.palette.alarm
        page.text(status, right, MARGIN + 4.4, 3.4, anchor="end", bold=True, fill=colour)
        scenario = layout.scenario
        rules = layout.name and shortened(localizer(scenario.name), width / 2, 2.6)
        size = say("{size} table", size=size_of(scenario.width, scenario.depth))
        facts = rules, size if self.overlay.grid else None, seed_of(layout), extra
        line = localizer(dotted(*facts, localizer(self.note)))
        room = width_of(status, 3.4, True) + 4 if status else 0
        write_title(page, self.title, capitalised(line), width, room)

    def _footer(self, page: Page, plan: Plan, y: float, notes: Sequence[Message]) -> None:
        if self.overlay.grid:
            self._scale(page, plan, y, notes)
        x, north = plan.right - 2, self.localizer(Word("north"))
        page.path(trace([(x, y), (x + 1.6, y + 5), (x, y + 3.8), (x - 1.6, y + 5)]), fill=INK)
        page.text(north, x - 2.6, y + 3, 2.4, anchor="end", fill=MUTED)

    def _scale(self, page: Page, plan: Plan, y: float, notes: Sequence[Message]) -> None:
        localizer, units = self.localizer, self.localizer.units
        fine, step = grid_steps(units, plan.view.scale)
        part = step / PER_INCH[units] * plan.view.scale
        parts = max(1, int(48 // part))
        x = MARGIN + 1
        for index in range(parts + 1):
            label, left = str(index * step), x + index * part
            page.text(label, left, y + 4.4, 2.3, anchor="middle", fill=MUTED)
            if index < parts:
                fill = WHITE if index % 2 else INK
                page.rect(left, y + 1, part, 1.4, fill=fill, stroke=INK, stroke_width=0.2)
        x += parts * part + width_of(label, 2.3) / 2 + 1
        page.text(unit := localizer(Word(units)), x, y + 4.4, 2.3, fill=MUTED)
        x += width_of(unit, 2.3) + 4
        ratio = say("Scale 1:{ratio} when printed at 100%", ratio=plan.ratio)
        square = say("one square is {length}", length=Length(fine / PER_INCH[units]))
        lines = wrapped(localizer(dotted(ratio, square, *notes)), plan.right - 13 - x, 2.4, most=2)
        for number, line in enumerate(lines):
            page.text(line, x, y + 1.7 + 2.9 * number, 2.4, fill=MUTED)
