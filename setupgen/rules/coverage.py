"""`coverage: X`: the ground under some X, as a share of the table, a region or other items'."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from setupgen.geometry.covered_area import area_within, covered_area
from setupgen.geometry.footprint import Footprint
from setupgen.model.findings import Finding
from setupgen.model.items import Group, Item
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.rules.bounds import ShareBounds, unmet
from setupgen.rules.count import within
from setupgen.rules.entry import BOUNDS, Entry, refuse_owned
from setupgen.rules.limits import Limit, Quota
from setupgen.rules.rule import Rule
from setupgen.rules.selectors import NO_AREA, Items, Selector, Zone, lacks_area
from setupgen.text.messages import Message, say

_PER_SQUARE_INCH = 100  # A quota counts in whole numbers.


@dataclass(frozen=True, eq=False)
class _AreaQuota(Quota):
    """Counts the area that lies in its `place`."""

    unit = 20 * _PER_SQUARE_INCH

    def concerns(self, item: Item) -> int:
        return round(sum(it.outline.area for it in self._members(item)) * _PER_SQUARE_INCH)

    def counts(self, item: Item) -> int:
        assert self.place
        inside = (area_within(it.footprint, self.place.footprint) for it in self._members(item))
        return round(sum(inside) * _PER_SQUARE_INCH)


@dataclass(frozen=True, kw_only=True)
class Coverage(Rule):
    bounds: ShareBounds
    zone: Zone | None = None
    of: Items | None = None  # With it, a region narrows only the X.

    key = "coverage"
    other_keys = (*BOUNDS, "in", "of")
    blames_positions = False
    sets_share = True

    @classmethod
    def read(cls, entry: Entry) -> dict[str, Any]:
        bounds = ShareBounds.read(entry, cls.key)
        if bounds.least > 1 and "of" not in entry:
            entry.refuse(cls.key, say("no more than 100% can be covered"))
        if lacks_area(zone := entry.zone("in")):
            entry.refuse("in", NO_AREA)
        refuse_owned(entry, "in", zone)
        found: dict[str, Any] = {"subject": entry.items(cls.key), "bounds": bounds}
        found |= {"zone": zone} if "in" in entry else {}
        return found | ({"of": entry.items("of")} if "of" in entry else {})

    def rules_out(self, other: Rule, players: int) -> bool:
        if not isinstance(other, Coverage) or (other.zone, other.of) != (self.zone, self.of):
            return False
        return other.subject.includes(self.subject) and self.bounds.least > other.bounds.most

    @property
    def selectors(self) -> tuple[Selector, ...]:
        return tuple(filter(None, (self.subject, self.zone, self.of)))

    @property
    def survives_rounding(self) -> bool:
        return self.zone is None

    def _whole(self, standing: Sequence[Item], loose: Sequence[Item], layout: Layout) -> float:
        """Return the area that it is a share of, with these pieces of scenery."""
        if not (of := self.of):
            return float(_ground(self.zone, layout.scenario).core.area)
        fixed = of.select(layout.with_group("scenery", tuple(standing)))
        more = math.fsum(it.outline.area for piece in loose for it in of.members(piece))
        return _covered(fixed, layout.scenario.table) + more

    def judge(self, layout: Layout, pending: frozenset[Group]) -> Iterator[Finding]:
        if self.of and self.of.group in pending:
            return
        bounds = self.bounds.upper_only if self.subject.group in pending else self.bounds
        ground, items = _ground(self.zone, layout.scenario), self.subject.select(layout)
        whole = self._whole(layout.scenery, (), layout)
        if whole and bounds.miss(share := _covered(items, ground) / whole):
            finding = self.finding(
                unmet(self._covers(bounds.shown(share)), self.bounds.message),
                items if self.of else (),
                measured=share,
                required=bounds.broken_by(share),
                line=layout.lines.get(self.subject.group),
            )
            wants_more = share < bounds.least
            yield finding if self.of else replace(finding, ground=ground, wants_more=wants_more)

    def choice_miss(self, pieces: Sequence[Item], layout: Layout) -> float:
        standing, loose = layout.standing_and_loose(pieces)
        if self.subject.group != "scenery" or not (whole := self._whole(standing, loose, layout)):
            return 0.0
        fixed = self._covered_by(standing, layout)
        more = math.fsum(it.outline.area for piece in loose for it in self.subject.members(piece))
        rivals = _rivals(self, layout.scenario)
        elsewhere = math.fsum(it._lacking(standing, loose, layout) for it in rivals)
        if (spare := more - elsewhere) < 0 and not self._lacking(standing, loose, layout):
            spare = 0
        least = fixed + (0 if self.zone else more)
        return self.bounds.miss_between(least / whole, (fixed + spare) / whole)

    def _covered_by(self, pieces: Sequence[Item], layout: Layout) -> float:
        members = (it for piece in pieces for it in self.subject.members(piece))
        return _covered(members, _ground(self.zone, layout.scenario))

    def _lacking(self, standing: Sequence[Item], loose: Sequence[Item], layout: Layout) -> float:
        least = self.bounds.least * self._whole(standing, loose, layout)
        return max(0.0, least - self._covered_by(standing, layout))

    def share_quotas(self, group: Group, layout: Layout) -> Iterator[Quota]:
        if group != self.subject.group or not self.zone:
            return
        place = self.zone.part_for(None)
        whole = self._whole((), layout.scenery, layout) * _PER_SQUARE_INCH
        quota = partial(_AreaQuota, self.id, self.subject, place=place)
        if self.bounds.least > 0:
            least = math.ceil(self.bounds.least * whole)
            yield quota(least, math.inf, partial(self._well_in, place.footprint))
        if self.bounds.most < 1:
            yield quota(0, int(self.bounds.most * whole), partial(self._partly_in, place.footprint))

    def _well_in(self, region: Footprint, item: Item) -> Limit:
        fits = not region.shrunk(math.ceil(item.outline.outer_radius)).is_empty
        limit = within(self.id, region, "whole" if fits else "centre")
        return limit.for_members(self.subject, item)

    def _partly_in(self, region: Footprint, item: Item) -> Limit:
        return within(self.id, region, "any-part").for_members(self.subject, item)

    def _covers(self, share: Message) -> Message:
        things: Message = self.subject.noun(2)
        where: Message = self.zone.one if self.zone else say("the table")
        if self.zone and not (self.zone.part or self.zone.region.shared):
            where = say("{zone}, taken together", zone=self.zone.every)
        if self.of:
            things = say("{things} in {zone}", things=things, zone=where) if self.zone else things
            where = say("the ground under {things}", things=self.of.noun(2))
        return say("{things} cover {share} of {where}", things=things, share=share, where=where)

    def explain(self) -> Message:
        return self._covers(self.bounds.message)


@lru_cache(maxsize=64)
def _ground(zone: Zone | None, scenario: Scenario) -> Footprint:
    table = scenario.table
    return Footprint(zone.part_for(None).footprint.core & table.core) if zone else table


def _covered(items: Iterable[Item], ground: Footprint) -> float:
    return covered_area(tuple(item.footprint for item in items), ground)


@lru_cache(maxsize=64)
def _rivals(first: Coverage, scenario: Scenario) -> list[Coverage]:
    """Return the rules that need the same pieces on other ground, no two of which overlap."""
    found = [first]
    binding = (it for it in scenario.rules if isinstance(it, Coverage) and it.level == "error")
    for rule in binding:
        if first.subject.includes(rule.subject):
            ground = _ground(rule.zone, scenario).core
            if all((ground & _ground(it.zone, scenario).core).area < 1e-6 for it in found):
                found.append(rule)
    return found[1:]
