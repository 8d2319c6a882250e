"""What the commands and the API both do with tables: ask for one, and save one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from setupgen.base.budget import Budget
from setupgen.base.options import DEFAULT_SCENARIO, Style
from setupgen.check.plans import next_room
from setupgen.check.validation import check
from setupgen.draw.printable import Printable
from setupgen.formats.layouts import layout_data
from setupgen.model.collection import Collection
from setupgen.model.findings import Report
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.search.request import Request, SettingNames
from setupgen.store.loading import Folder, Source, load_collection, load_layout, load_scenario
from setupgen.text.messages import Message

if TYPE_CHECKING:
    from setupgen.draw.svg import Page

MapContent: TypeAlias = Literal["measures", "findings", "players"]

_FLAGS = SettingNames("--pieces", "--scenery", "--symmetric", "--margin", "--angle-step")


def request_for(
    scenarios: Sequence[str | Path],
    scenery: str | Path | None,
    keep: Layout | str | Path | None,
    lang: str,
    **options: Any,
) -> Request:
    """Read the files that a request names."""
    loaded = tuple(map(load_scenario, scenarios))
    if keep is not None and not isinstance(keep, Layout):
        keep = load_layout(keep, loaded[0] if loaded else None)
    loaded = loaded or (keep.scenario if keep else load_scenario(DEFAULT_SCENARIO),)
    collection = collection_for(loaded[0], scenery, lang)
    return Request(
        loaded, collection, repeatable=scenery is None, keep=keep, names=_FLAGS, **options
    )


def collection_for(scenario: Scenario, scenery: Source | None, lang: str) -> Collection:
    """Read a collection, or else the scenario's own. The pieces take their names in `lang`."""
    found = Folder().usual_scenery(scenario) if scenery is None else load_collection(scenery)
    return found.in_language(lang)


def sources(layout: Layout) -> list[str | Path | None]:
    """Return the files that a layout was read from."""
    return [layout.file, layout.scenario.path]


@dataclass(frozen=True)
class TablePages(Printable):
    """The map shows tape `measures`, the report's `findings`, or only what `players` may see."""

    layout: Layout
    style: Style
    report: Report | None = None
    shows: MapContent = "measures"
    note: Message = ""
    budget: Budget = field(default_factory=Budget)

    def data(self, folder: Path | None) -> dict[str, Any]:
        return layout_data(self.layout, folder)

    def pages(self) -> list["Page"]:
        from setupgen.draw.map import Overlay
        from setupgen.draw.sheet import Sheet
        from setupgen.measures.rounding import measure

        layout, report = self.layout, self.report or check(self.layout, self.budget)
        overlay = Overlay(grid=False)
        if self.shows == "measures":
            units = self.style.units or layout.scenario.units
            overlay = Overlay(measured=measure(layout, report, units, self.budget))
        elif self.shows == "findings":
            overlay = Overlay(verdict=True, findings=report.findings)
            if report.partial and report.tokens_fit:
                room, player = next_room(layout, self.budget)
                if not room.core.is_empty:
                    overlay = replace(overlay, room=room, next_player=player)
            elif report.witness:
                overlay = replace(overlay, suggested=report.witness)
        return Sheet(layout, report, self.style, overlay, self.note).pages()
