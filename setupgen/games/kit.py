"""The kit for a scenario: what to cut out, and what to keep beside the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from setupgen.base.options import Style
from setupgen.draw.cutouts import Cutout, gauge, outlined, pages_needed, shelved
from setupgen.draw.cutting import on_whole_sheets, two_sided_advice, with_backs
from setupgen.draw.document import body, titled_page
from setupgen.draw.palette import Palette
from setupgen.draw.printable import Printable
from setupgen.draw.svg import Page
from setupgen.draw.view import MM_PER_INCH, Box
from setupgen.games import vault_rental
from setupgen.model.items import Item
from setupgen.model.scenario import Scenario
from setupgen.place.demand import most_tokens
from setupgen.place.partial_table import PartialTable
from setupgen.text.localizer import Localizer
from setupgen.text.messages import InUnits, Message, counted, joined, say

_HOW = say("print at 100%, and check a gauge with a ruler")
_GAUGES = (3.0, 5.0)  # Inches. The scenario's own gaps are added to these.


@dataclass(frozen=True)
class Kit(Printable):
    scenario: Scenario
    pieces: Sequence[Item]
    style: Style
    warn: Callable[[Message], None]

    @property
    def localizer(self) -> Localizer:
        return self.style.localizer(self.scenario.units)

    def pages(self) -> list[Page]:
        scenario, localizer = self.scenario, self.localizer
        palette = Palette(self.pieces, scenario.players, ink=self.style.ink)
        if scenario.play_aid == "vault-rental":
            pages = self._with_daomings(self._markers(palette), palette)
            pages += vault_rental.score_sheet(scenario, self._page, localizer)
            pages += vault_rental.summary(scenario, self._page, localizer)
        else:
            pages = self._in_sets(self._markers(palette))
        if footprints := sorted(self._outlines(self.pieces, palette), key=lambda it: -it.height):
            subtitle = joined([scenario.name, _HOW], " · ")
            cut = self._cut(say("Scenery footprints"), subtitle, footprints)
            pages = [*on_whole_sheets(pages), *with_backs(cut)] if pages[0].flip else pages + cut
        titles: set[str] = set()
        for page in pages:
            page.bookmarks = [(1, page.title)] * (page.title not in titles)
            titles.add(page.title)
        return pages

    def _markers(self, palette: Palette) -> list[Cutout]:
        """Return one table's tokens, objectives and gauges."""
        table = PartialTable.empty(self.scenario)
        markers = [*most_tokens(table), *self.scenario.objectives]
        markers.sort(key=lambda item: (item.group != "tokens", item.owner or ""))
        usual = _GAUGES if self.scenario.units == "in" else ()
        gaps = sorted({*usual, *(gap for rule in table.rules for gap in rule.gauges)})
        lengths = (it for it in gaps if 10 <= it * MM_PER_INCH <= self._room[0])
        return [*self._outlines(markers, palette), *(gauge(it, self.localizer) for it in lengths)]

    def _in_sets(self, markers: Sequence[Cutout]) -> list[Page]:
        """Fill the pages that one set needs with as many more whole sets as they hold."""
        sets, room = 1, pages_needed(shelved(markers, self._frame))
        while pages_needed(shelved([*markers] * (sets + 1), self._frame)) == room:
            sets += 1
        facts: list[Message] = [
            self.scenario.name,
            counted(sets, "for {n} table", "for {n} tables"),
            _HOW,
        ]
        return self._cut(say("Markers and gauges"), joined(facts, " · "), [*markers] * sets)

    def _with_daomings(self, markers: Sequence[Cutout], palette: Palette) -> list[Page]:
        """The daomings need both sides of a sheet, and the markers share it."""
        flip, scenario = self.style.flip, self.scenario
        title, subtitle = say("Daomings, markers and gauges"), two_sided_advice(flip)
        back = self._page(title, subtitle).blank()
        coins = vault_rental.daomings(scenario, self._frame, back, palette, self.localizer, flip)
        fronts = self._cut(title, subtitle, [coins, *markers])
        fronts[0].flip = flip
        return [fronts[0], back, *with_backs(fronts[1:])]

    def _page(self, title: Message, subtitle: Message) -> Page:
        return titled_page(self.style, self.localizer(title), self.localizer(subtitle))

    @cached_property
    def _frame(self) -> Box:
        return body(self._page("", ""))

    @property
    def _room(self) -> tuple[float, float]:
        left, top, right, bottom = self._frame
        return right - left, bottom - top

    def _outlines(self, items: Sequence[Item], palette: Palette) -> list[Cutout]:
        room, localizer = self._room, self.localizer
        cutouts = {item: outlined(item, room, palette, localizer) for item in dict.fromkeys(items)}
        for item in (item for item in cutouts if not cutouts[item]):
            facts = joined(filter(None, (item.name or item.id, item.shape.dimensions)), ", ")
            note = say(
                "{name} does not fit on {paper} paper, so it is left out",
                name=InUnits(facts, localizer.units),
                paper=self.style.paper,
            )
            self.warn(note)
        return [cutout for item in items if (cutout := cutouts[item])]

    def _cut(self, title: Message, subtitle: Message, cutouts: Sequence[Cutout]) -> list[Page]:
        placed = shelved(cutouts, self._frame)
        pages = [self._page(title, subtitle) for _ in range(pages_needed(placed))]
        for it in placed:
            it.cutout.draw(pages[it.page], it.x, it.y)
        return pages
