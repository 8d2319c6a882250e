"""`sight: [A, B]`: the share of the lines between two regions or edges that are clear."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np
import shapely

from setupgen.geometry.clear_line import clear_line
from setupgen.geometry.convex import polygons_of
from setupgen.geometry.footprint import HAIR, Disc, Footprint
from setupgen.geometry.sight_lines import MANY_LINES, Blocker, sight_between
from setupgen.model.findings import Finding
from setupgen.model.items import Group, Item, SightBlock
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.rules.bounds import ShareBounds, unmet
from setupgen.rules.entry import BOUNDS, Entry, refuse_owned
from setupgen.rules.rule import OverallRule, Rule
from setupgen.rules.selectors import Edges, Selector, Zone
from setupgen.text.messages import Message, say

_PER_INCH = 0.04  # How much a share may change when every piece is that far out.


def blockers_of(pieces: Iterable[Item], least: SightBlock) -> list[Blocker]:
    found = (it for piece in pieces for it in piece.sight_blockers(least))
    return [Blocker(it.footprint, it.is_obscuring) for it in found]


@dataclass(frozen=True, kw_only=True)
class Sight(OverallRule):
    ends: tuple[Edges | Zone, Edges | Zone]
    bounds: ShareBounds

    key = "sight"
    other_keys = BOUNDS

    @classmethod
    def read(cls, entry: Entry) -> dict[str, Any]:
        for end in (ends := entry.places("sight")) or ():
            refuse_owned(entry, "sight", end)
        if (bounds := ShareBounds.read(entry, cls.key)).least > 1:
            entry.refuse(cls.key, say("no more than 100% of the lines can be clear"))
        return {"subject": entry.blockers, "ends": ends, "bounds": bounds}

    def rules_out(self, other: Rule, players: int) -> bool:
        if not isinstance(other, Sight) or set(other.ends) != set(self.ends):
            return False
        return self.bounds.least > other.bounds.most

    @property
    def selectors(self) -> tuple[Selector, ...]:
        return self.subject, *self.ends

    def with_spare(self, spare: float) -> Rule:
        low, high, _ = self.bounds
        by = min(spare * _PER_INCH, (min(high, 1) - low) / 4)
        bounds = self.bounds._replace(low=low and low + by, high=high - by * (high < 1))
        return replace(self, bounds=bounds)

    def grounds(self, scenario: Scenario) -> tuple[Footprint, Footprint]:
        return _ground(self.ends[0], scenario), _ground(self.ends[1], scenario)

    def is_idle(self, layout: Layout) -> bool:
        return not all(it.core.area for it in self.grounds(layout.scenario))

    def judge(self, layout: Layout, pending: frozenset[Group]) -> Iterator[Finding]:
        if "scenery" in pending or self.is_idle(layout):
            return
        grounds, bounds = self.grounds(layout.scenario), self.bounds
        blockers = blockers_of(layout.scenery, layout.scenario.blocks_sight)
        share, line = sight_between(*grounds).clear_share(blockers), None
        is_exact = not bounds.high or (bounds.strict and not bounds.low)
        if share > bounds.most or is_exact:
            line = clear_line(*grounds, blockers)
            share = 0.0 if line is None else max(share, 1 / MANY_LINES)
        if not bounds.miss(share):
            return
        message = say("a line of sight is clear between {first} and {second}", **self._names)
        if bounds.high:
            message = unmet(self._clear(bounds.shown(share)), bounds.message)
        finding = self.finding(
            message,
            measured=share,
            required=bounds.broken_by(share),
            line=layout.lines.get("scenery"),
            between=None if line is None else (Disc(line[0]), Disc(line[1])),
        )
        yield replace(finding, is_share=True, wants_more=share > bounds.most)

    @property
    def _names(self) -> dict[str, Message]:
        return {"first": self.ends[0].one, "second": self.ends[1].one}

    def _clear(self, share: Message) -> Message:
        return say(
            "{share} of the lines of sight between {first} and {second} are clear",
            share=share,
            **self._names,
        )

    def explain(self) -> Message:
        if not self.bounds.high:
            return say("no line of sight is clear between {first} and {second}", **self._names)
        return self._clear(self.bounds.message)


@lru_cache(maxsize=64)
def _ground(end: Edges | Zone, scenario: Scenario) -> Footprint:
    if isinstance(end, Zone):
        ground = end.part_for(None).footprint.core
    else:
        low, high = np.reshape(scenario.edges[end.side or ""].bounds, (2, 2))
        ground = shapely.box(*(low - HAIR), *(high + HAIR))
    return Footprint(polygons_of(ground & scenario.table.core))
