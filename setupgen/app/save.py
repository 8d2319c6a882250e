"""Saving a table, as data or as its sheet, and a scenario's kit."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from setupgen.app.load import load_each, with_notes
from setupgen.base.budget import Budget
from setupgen.base.errors import InputError
from setupgen.base.options import Style
from setupgen.check.validation import check
from setupgen.draw.guide.content import GuideGame, GuideTable, both_units
from setupgen.draw.printable import Printable
from setupgen.formats.layouts import layout_data
from setupgen.model.collection import Collection
from setupgen.model.findings import Report
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.marks import MarkedItem
from setupgen.store.loading import Folder, Source, load_collection, load_scenario
from setupgen.store.outputs import PAGE_ENDINGS, Outputs, Warn
from setupgen.text.messages import Message, joined, say, spellings

if TYPE_CHECKING:
    from setupgen.draw.svg import Page

_MOST_NAMED = 5  # Faults, on a sheet.
MapContent: TypeAlias = Literal["measures", "findings", "players"]


@dataclass(frozen=True)
class TablePages(Printable):
    """The map shows tape `measures`, the report's `findings`, or only what `players` may see."""

    layout: Layout
    style: Style
    report: Report | None = None
    shows: MapContent = "measures"
    note: Message = ""
    budget: Budget = field(default_factory=Budget)
    also: Sequence[Layout] = ()  # Its scenery under other scenarios, which the marks must suit.
    zones: bool = False  # List where each zone lies, even if the key says it.
    before: Sequence[Item] = ()  # Show how these have moved.
    cautions: Sequence[Message] = ()
    link: str | None = None  # To the table in its event's guide.

    def data(self, folder: Path | None) -> dict[str, Any]:
        return layout_data(self.layout, folder)

    def embedded(self, folder: Path | None) -> dict[str, Any]:
        return layout_data(self.layout, folder, alone=True)

    def as_typed(self, path: Path, warn: Warn) -> bytes | None:
        if not (before := self.layout.revises) or not before.source:
            return None
        from setupgen.store.revised_files import revised_file

        return revised_file(before, self.layout, before.source, path, warn)

    @cached_property
    def _report(self) -> Report:
        return self.report or check(self.layout, self.budget)

    def measured(self, units: str) -> list[MarkedItem]:
        from setupgen.measures.rounding import measure

        return measure(self.layout, self._report, units, self.budget, self.also)

    def guide(self, number: int) -> GuideTable:
        from setupgen.draw.names import seed_of

        layout = self.layout
        title = layout.name or joined(filter(None, [layout.scenario.name, seed_of(layout)]), ", ")
        game = self.in_guide(self.style.units or layout.scenario.units)
        return GuideTable(number, title, [game], self.style.lang, self.note)

    def in_guide(self, first_units: str) -> GuideGame:
        report, units = self._report, () if self.shows == "players" else both_units(first_units)
        cautions = [*self.cautions, *([report.verdict] * (not report.legal or report.partial))]
        faults = [it.explanation for it in report.errors[:_MOST_NAMED] if units]
        measured = {it: self.measured(it) for it in units}
        return GuideGame(_in_every_language(self.layout), measured, cautions, faults)

    def pages(self) -> list["Page"]:
        from setupgen.draw.map import Overlay
        from setupgen.draw.sheet import SetUpSheet
        from setupgen.measures.building_order import pairs

        layout, report = self.layout, self._report
        style, overlay = self.style, Overlay(grid=False)
        if self.shows == "measures":
            measured = self.measured(self.style.units or layout.scenario.units)
            zones: Literal["all", "unkeyed"] = "all" if self.zones else "unkeyed"
            overlay = Overlay(measured=measured, twins=pairs(layout, measured), zones=zones)
        elif self.shows == "findings":
            overlay = Overlay(verdict=True, findings=report.findings)
            style = replace(style, units=style.units or layout.message_units)
            if report.partial and report.witness:
                from setupgen.check.next_token import next_room

                room, player = next_room(layout, report.witness, self.budget)
                if not room.core.is_empty:
                    overlay = replace(overlay, room=room, next_player=player)
            elif report.witness:
                overlay = replace(overlay, suggested=report.witness)
        faults = report.errors[:_MOST_NAMED] if self.shows == "measures" else ()
        cautions = [*self.cautions, *(it.explanation for it in faults)]
        overlay = replace(overlay, before=self.before, cautions=cautions, link=self.link)
        return SetUpSheet(layout, report, style, overlay, self.note).pages()


def _in_every_language(layout: Layout) -> Layout:
    """A table names its pieces in one language, where its collection may have had several."""
    collections = [layout.collection] if isinstance(layout.collection, Collection) else []
    with suppress(InputError):
        collections.append(Folder().usual_scenery(layout.scenario))
    names = {
        (spelling, piece.shape): piece.name
        for collection in reversed(collections)
        for piece in collection.pieces
        for spelling in spellings(piece.name)
    }
    named = (
        replace(it, name=names.get((it.name or "", it.shape), it.name)) for it in layout.scenery
    )
    return replace(layout, scenery=tuple(named))


def render(
    files: Sequence[str],
    scenario: Source | None,
    paths: Sequence[str],
    style: Style,
    shows: MapContent,
    *,
    force: bool,
    warn: Warn,
    budget: Budget,
) -> Iterator[Path]:
    """Save several tables, and yield each file once it is written."""
    loaded = load_each(files, scenario, warn)
    if problems := [p for it in loaded if isinstance(it, InputError) for p in it.problems]:
        raise InputError(*problems)
    layouts = [it for it in loaded if isinstance(it, Layout)]
    inputs = [file for layout in layouts for file in layout.sources]
    outputs = Outputs(paths, len(files), inputs, warn=warn, force=force)
    for number, layout in enumerate(layouts, 1):
        if not (report := check(layout, budget)).legal:
            warn(not_legal(layout))
        yield from outputs.add(number, TablePages(layout, style, report, shows, budget=budget))
    yield from outputs.close()


def not_legal(layout: Layout) -> Message:
    return say("{file} is not legal; `setupgen validate` says why", file=layout.file or "")


def write_kit(
    scenario: Source, scenery: Source | None, paths: Sequence[str | Path], style: Style, warn: Warn
) -> list[Path]:
    from setupgen.games.kit import Kit

    rules = with_notes(load_scenario(scenario), warn)
    collection = Collection(()) if scenery is None else with_notes(load_collection(scenery), warn)
    outputs = Outputs(paths, 1, [rules.path, collection.file], PAGE_ENDINGS, warn)
    return outputs.only(Kit(rules, collection.pieces, style, warn))
