"""`count: X`: how many there are, in all or for each player, anywhere or in a region."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, TypeAlias, get_args

from setupgen.base.options import TOLERANCE
from setupgen.geometry.footprint import Footprint
from setupgen.model.findings import Finding
from setupgen.model.items import Group, Item
from setupgen.model.layout import Layout
from setupgen.model.support import TOUCHING
from setupgen.rules.bounds import read_counts, unmet, worded
from setupgen.rules.entry import BOUNDS, Entry
from setupgen.rules.limits import Limit, Quota
from setupgen.rules.rule import Rule
from setupgen.rules.selectors import NO_AREA, Selector, Zone, lacks_area
from setupgen.text.messages import Message, counted, joined, player_name, say

By: TypeAlias = Literal["centre", "any-part", "whole"]


def within(rule: str, ground: Footprint, by: By) -> Limit:
    """Return the limit that puts an item in a region. To touch its border is not to cross it."""
    if not ground.has_area:
        reach, by_centre = TOUCHING + TOLERANCE, by == "centre"
        return Limit(rule, (ground,), reach, near=True, by_centre=by_centre, contact=True)
    if by == "whole":
        return Limit(rule, (ground.surroundings,), -TOLERANCE, near=False)
    return Limit(rule, (ground,), -TOLERANCE, near=True, by_centre=by == "centre")


def read_scope(entry: Entry, pers: Sequence[str]) -> dict[str, Any]:
    """Read what is counted, for whom and where."""
    if "by" in entry and "in" not in entry:
        entry.refuse("by", say("by says what counts as in a region, so the rule needs in: REGION"))
    by = entry.choice("by", (*get_args(By), "center"))
    zone = entry.zone("in")
    if by == "whole" and lacks_area(zone):
        entry.refuse("by", NO_AREA)
    return {
        "per_player": bool(entry.choice("per", pers)),
        "subject": entry.items("count"),
        "by": "centre" if by in (None, "center") else by,
        **({"zone": zone} if "in" in entry else {}),
    }


@dataclass(frozen=True, kw_only=True)
class Count(Rule):
    low: int = 0
    high: float = math.inf
    per_player: bool = False
    zone: Zone | None = None
    by: By = "centre"

    key = "count"
    other_keys: ClassVar[tuple[str, ...]] = (*BOUNDS, "per", "in", "by")
    blames_positions = False

    @classmethod
    def read(cls, entry: Entry) -> dict[str, Any]:
        bounds = read_counts(entry)
        return {**bounds, **read_scope(entry, ["player", "piece"])}

    def rules_out(self, other: Rule, players: int) -> bool:
        """Does all that this asks for count towards the most that another count allows?"""
        if not isinstance(other, Count) or self.sets_share or other.sets_share:
            return False
        same_things = other.subject.includes(self.subject)
        same_place = other.zone is None or (self.zone, self.by) == (other.zone, other.by)
        least = self.low * (players if self.per_player else 1)
        most = other.high * (players if other.per_player else 1)
        return same_things and same_place and least > most

    @property
    def selectors(self) -> tuple[Selector, ...]:
        return (self.subject, self.zone) if self.zone else (self.subject,)

    @property
    def needs_owners(self) -> bool:
        return self.per_player or super().needs_owners

    def _limit(self, item: Item) -> Limit:
        assert self.zone
        limit = within(self.id, self.zone.part_for(item.owner).footprint, self.by)
        return limit.for_members(self.subject, item) if item.parts else limit

    def _quotas(self, layout: Layout) -> Iterator[tuple[str | None, Quota]]:
        zone, players = self.zone, layout.scenario.players
        limit = self._limit if zone else None
        for player in players if self.per_player else [None]:
            owners = (player,) if player else players if self.needs_owners else None
            place = zone.part_for(player) if zone and (player or not zone.relative) else None
            yield player, Quota(self.id, self.subject, self.low, self.high, limit, owners, place)

    def quotas(self, group: Group, layout: Layout) -> Iterator[Quota]:
        if group == self.subject.group:
            yield from (quota for _, quota in self._quotas(layout))

    def judge(self, layout: Layout, pending: frozenset[Group]) -> Iterator[Finding]:
        items = self.subject.select(layout)
        low = 0 if self.subject.group in pending else self.low
        clauses: list[Message] = []
        counts: list[int] = []
        involved: list[Item] = []
        on_border: list[Item] = []
        for player, quota in self._quotas(layout):
            found = [item for item in items if quota.counts(item)]
            if low <= len(found) <= self.high:
                continue
            clauses.append(self._has(player, self.subject.some(len(found))))
            counts.append(len(found))
            if self.zone or len(found) > self.high:
                involved += found
            if len(found) < low and self.by == "centre":
                on_border += [item for item in items if _on_border(quota, item)]
        if not clauses:
            return
        fact = joined(clauses)
        if self.per_player:
            message = say("{fact}; each player needs {bound}", fact=fact, bound=self._bound)
        else:
            message = unmet(fact, self._bound)
        if on_border:
            note = counted(
                len(on_border),
                "{items} is on the line, so it does not count",
                "{items} are on the line, so they do not count",
                items=joined(item.id for item in on_border),
            )
            message = say("{finding} ({note})", finding=message, note=note)
        yield self.finding(
            message,
            on_border or involved,
            measured=counts[0],
            required=self.low if counts[0] < self.low else self.high,
            line=on_border[0].line if on_border else layout.lines.get(self.subject.group),
        )

    def _has(self, player: str | None, things: Message) -> Message:
        who = player_name(player) if player else say("the table")
        return say("{who} has {things}", who=who, things=self._where(things))

    def _where(self, things: Message) -> Message:
        if self.zone is None:
            return things
        if not self.zone.has_area:
            return say("{things} on {zone}", things=things, zone=self.zone.one)
        if self.by == "whole":
            return say("{things} wholly in {zone}", things=things, zone=self.zone.one)
        if self.by == "any-part":
            return say("{things} at least partly in {zone}", things=things, zone=self.zone.one)
        return say("{things} in {zone}", things=things, zone=self.zone.one)

    @property
    def _bound(self) -> Message:
        return worded(self.low, self.high)

    def explain(self) -> Message:
        noun = self.subject.noun(self.low if self.high == math.inf else int(self.high))
        things = self._where(say("{n} {noun}", n=self._bound, noun=noun))
        who = say("each player") if self.per_player else say("the table")
        message = say("{who} has {things}", who=who, things=things)
        if self.zone and self.by == "centre":
            return say("{rule}, counted by the centre", rule=message)
        return message


def _on_border(quota: Quota, item: Item) -> bool:
    if quota.limit is None or not quota.concerns(item) or quota.counts(item):
        return False
    return quota.limit(item).with_spare(-2 * TOLERANCE).holds(item)
