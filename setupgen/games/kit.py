"""The kit for a scenario: what to cut out, and what to keep beside the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from setupgen.base.options import Style
from setupgen.draw.cutouts import Cutout, arranged, gauge, outlined
from setupgen.draw.document import body, titled_page
from setupgen.draw.palette import Palette
from setupgen.draw.printable import Printable
from setupgen.draw.svg import Page
from setupgen.draw.view import MM_PER_INCH
from setupgen.games import vault_rental
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.place.demand import tokens_to_place, usual_counts
from setupgen.place.problem import Problem
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Message, joined, say

_GAUGES = (3.0, 5.0)  # Inches. The scenario's own gaps are added to these.


@dataclass(frozen=True)
class Kit(Printable):
    scenario: Scenario
    pieces: Sequence[Item]
    style: Style
    warn: Callable[[str], None]

    @property
    def localizer(self) -> Localizer:
        return Localizer.of(self.style, self.scenario.units)

    def pages(self) -> list[Page]:
        scenario, localizer = self.scenario, self.localizer
        palette = Palette(self.pieces, scenario.players, ink=self.style.ink)
        problem = Problem.of([Layout(scenario)], advice=False)
        markers = [
            *tokens_to_place(problem, usual_counts(problem, "tokens")[-1]),
            *scenario.objectives,
        ]
        markers.sort(key=lambda item: (item.group != "tokens", item.owner or ""))
        gaps = sorted({*_GAUGES, *(gap for rule in problem.rules for gap in rule.gauges)})
        gauges = [gauge(it, localizer) for it in gaps if 10 <= it * MM_PER_INCH <= self._room[0]]
        pages = self._cut(say("Markers and gauges"), [*self._outlines(markers, palette), *gauges])
        if scenario.play_aid == "vault-rental":
            # The daomings go first, so that they have both sides of one sheet.
            coins = vault_rental.daomings(scenario, self._page, palette, localizer, self.style.flip)
            pages = [*coins, *pages, *vault_rental.score_sheet(scenario, self._page, localizer)]
            pages += vault_rental.summary(scenario, self._page, localizer)
        footprints = sorted(self._outlines(self.pieces, palette), key=lambda it: -it.height)
        pages += self._cut(say("Scenery footprints"), footprints)
        for before, page in zip([None, *pages], pages, strict=False):
            page.bookmarks = [(1, page.title)] * (not before or before.title != page.title)
        return pages

    def _page(self, title: Message, subtitle: Message) -> Page:
        return titled_page(self.style, self.localizer(title), self.localizer(subtitle))

    @property
    def _room(self) -> tuple[float, float]:
        left, top, right, bottom = body(self._page("", ""))
        return right - left, bottom - top

    def _outlines(self, items: Sequence[Item], palette: Palette) -> list[Cutout]:
        room, localizer = self._room, self.localizer
        cutouts = {item: outlined(item, room, palette, localizer) for item in dict.fromkeys(items)}
        for item in (item for item in cutouts if not cutouts[item]):
            name = localizer(
                joined(filter(None, (item.name or item.id, item.shape.dimensions)), ", ")
            )
            self.warn(f"{name} does not fit on {self.style.paper} paper, so it is left out")
        return [cutout for item in items if (cutout := cutouts[item])]

    def _cut(self, title: Message, cutouts: Sequence[Cutout]) -> list[Page]:
        how = say("Print one-sided at 100%, and check a gauge with a ruler")
        return arranged(
            cutouts, partial(self._page, title, joined([self.scenario.name, how], " · "))
        )
