"""`bare: X, at_most: L`: no point of the ground is far from all X."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.base.options import TOLERANCE
from setupgen.geometry.convex import polygons_of
from setupgen.geometry.empty_circle import furthest_point
from setupgen.geometry.footprint import Disc
from setupgen.model.findings import Finding
from setupgen.model.items import Group, label
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.rules.entry import Entry, refuse_owned
from setupgen.rules.rule import OverallRule, Rule
from setupgen.rules.selectors import Selector, Zone
from setupgen.text.messages import Length, Message, say

BORDER = 3.0  # Ground that is closer to an edge does not count.


def inner_ground(scenario: Scenario, border: float = BORDER) -> BaseGeometry:
    if min(scenario.width, scenario.depth) <= 2 * border:
        return shapely.Polygon()
    return shapely.box(border, border, scenario.width - border, scenario.depth - border)


def bare(layout: Layout, border: float = BORDER) -> float | None:
    """Return how far the barest spot is from scenery, if there is any, and any inner ground."""
    ground = inner_ground(layout.scenario, border)
    if ground.is_empty or not layout.scenery:
        return None
    found = furthest_point(ground, [it.footprint.outline for it in layout.scenery])
    return round(found[0], 2) if found else None


@dataclass(frozen=True, kw_only=True)
class Bare(OverallRule):
    length: float
    zone: Zone | None = None

    key = "bare"
    other_keys = ("at_most", "in")

    @classmethod
    def read(cls, entry: Entry) -> dict[str, Any]:
        entry.require("at_most", "6")
        if (subject := entry.items("bare")) and subject.group == "tokens":
            entry.refuse("bare", say("bare is about scenery or objectives, not tokens"))
        refuse_owned(entry, "in", zone := entry.zone("in"))
        where = {"zone": zone} if "in" in entry else {}
        return {"subject": subject, "length": entry.distance("at_most"), **where}

    @property
    def selectors(self) -> tuple[Selector, ...]:
        return (self.subject, self.zone) if self.zone else (self.subject,)

    def with_spare(self, spare: float) -> Rule:
        return replace(self, length=self.length - spare)

    def ground(self, scenario: Scenario) -> BaseGeometry:
        if not self.zone:
            return inner_ground(scenario)
        return polygons_of(self.zone.part_for(None).footprint.core & scenario.table.core)

    def is_idle(self, layout: Layout) -> bool:
        return bool(self.ground(layout.scenario).is_empty)

    def judge(self, layout: Layout, pending: frozenset[Group]) -> Iterator[Finding]:
        if self.subject.group in pending or (ground := self.ground(layout.scenario)).is_empty:
            return
        line, items = layout.lines.get(self.subject.group), self.subject.select(layout)
        if not items:
            names = {"item": say("the table"), "other": self.subject.one}
            message = say("{item} needs {other}, and there is none", **names)
            yield replace(self.finding(message, line=line), wants_more=True)
            return
        outlines = [it.footprint.outline for it in items]
        if found := furthest_point(ground, outlines, self.length + TOLERANCE):
            gap, spot = found[0], Disc(found[1])
            nearest = items[spot.nearest([it.footprint for it in items])]
            message = say(
                "the spot {x} from the west edge and {y} from the south edge is {gap} from "
                "{nearest}; it needs {other} within {most}",
                x=Length(spot.point[0], form="size"),
                y=Length(spot.point[1], form="size"),
                gap=Length(gap, self.length),
                nearest=label(nearest),
                other=self.subject.one,
                most=Length(self.length, form="most"),
            )
            between = spot, nearest.footprint
            finding = self.finding(
                message, measured=gap, required=self.length, line=line, between=between
            )
            yield replace(finding, wants_more=self.subject.group == "scenery")

    def explain(self) -> Message:
        where = (
            say("every spot of {zone}", zone=self.zone.every)
            if self.zone
            else say("every spot {length} or more from the edges", length=Length(BORDER))
        )
        most, other = Length(self.length, form="most"), self.subject.one
        return say("{each} is within {most} of {other}", each=where, most=most, other=other)
