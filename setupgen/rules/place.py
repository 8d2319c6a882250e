"""`place: X`: each item stands on, against, near, inside or outside something."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from typing import Any, Literal, TypeAlias, get_args

from setupgen.base.budget import checkpoint
from setupgen.base.options import TOLERANCE
from setupgen.geometry.footprint import Footprint
from setupgen.model.findings import Finding
from setupgen.model.items import GROUPS, Group, Item, label
from setupgen.model.layout import Layout
from setupgen.model.support import TOUCHING
from setupgen.rules.count import within
from setupgen.rules.entry import Entry
from setupgen.rules.gap import Gap
from setupgen.rules.limits import Limit, Quota, Support
from setupgen.rules.rule import Rule
from setupgen.rules.selectors import NO_AREA, Edges, Items, Selector, Target, Zone, lacks_area
from setupgen.text.messages import Length, Message, say

How: TypeAlias = Literal["atop", "touching", "near", "inside", "outside"]

_covering = lru_cache(maxsize=64)(Footprint.covering)


@dataclass(frozen=True, kw_only=True)
class Place(Rule):
    how: How
    other: Selector
    length: float = 0.0  # For `near`.
    subjects_first: bool = False  # They were placed ahead of their turn, as kept tokens are.

    key = "place"
    other_keys = (*get_args(How), "at_most")

    @classmethod
    def read(cls, entry: Entry) -> dict[str, Any]:
        ways = [how for how in get_args(How) if how in entry]
        if len(ways) != 1:
            names = ", ".join(get_args(How))
            entry.refuse("", say("a place rule has exactly one of: {names}", names=names))
            return {}
        how, other = ways[0], entry.selector(ways[0])
        if isinstance(other, Edges) and how not in ("touching", "near"):
            cause = say("nothing can be {how} an edge; use touching, near or a region", how=how)
            entry.refuse(how, cause)
        if how in ("inside", "outside") and lacks_area(other):
            entry.refuse(how, NO_AREA)
        if how == "near":
            entry.require("at_most", "3")
        elif "at_most" in entry:
            entry.refuse("at_most", say("at_most goes with near, not with {how}", how=how))
        length = entry.distance("at_most") if how == "near" else 0.0
        return {"subject": entry.items("place"), "how": how, "other": other, "length": length}

    def rules_out(self, other: Rule, players: int) -> bool:
        if other.selectors != self.selectors:
            return False
        if isinstance(other, Gap) and not other.rivals_only:
            return self.how != "outside" and other.reach >= self.most + TOLERANCE
        return isinstance(other, Place) and (self.how, other.how) == ("inside", "outside")

    @property
    def selectors(self) -> tuple[Selector, ...]:
        return self.subject, self.other

    @property
    def most(self) -> float:
        return TOUCHING if self._is_contact else self.length

    @property
    def _is_contact(self) -> bool:
        return self.how == "touching" or (self.how == "atop" and lacks_area(self.other))

    @cached_property
    def support(self) -> Support | None:
        if self.how == "outside":
            return None
        stacked, contact = self.how in ("atop", "inside"), self.how != "near"
        return Support(self.id, self.subject, self.other, stacked, contact)

    @property
    def survives_rounding(self) -> bool:
        # Only a token is placed with a whole step to spare from the rim of what it stands on.
        is_seated = self.how == "atop" and self.subject.group == "tokens" and not self._is_contact
        return self.how == "outside" or is_seated

    def after_placing(self, group: Group) -> Rule:
        return replace(self, subjects_first=True) if self.subject.group == group else self

    def _limit(self, grounds: tuple[Footprint, ...]) -> Limit:
        if self.how == "outside":
            return Limit(self.id, grounds, -TOLERANCE, near=False)
        if self.how == "inside" and grounds:
            return within(self.id, _covering(grounds), "whole")
        atop, contact = self.how == "atop", self._is_contact
        return Limit(self.id, grounds, self.most + TOLERANCE, True, by_centre=atop, contact=contact)

    def _awaits(self, group: Group) -> bool:
        """Could an item of this group, placed later, be what the subject needs?"""
        return (
            self.how != "outside"
            and isinstance(self.other, Items)
            and self.other.group == group
            and (self.subjects_first or GROUPS.index(group) >= GROUPS.index(self.subject.group))
        )

    def judge(self, layout: Layout, pending: frozenset[Group]) -> Iterator[Finding]:
        if any(self._awaits(group) for group in pending):
            return
        reported = None  # Several parts of one piece make one finding.
        for item in self.subject.select(layout):
            if item.id == reported or (self.needs_owners and item.owner is None):
                continue
            if not self._is_served(item, layout):
                reported = item.id
                yield self._misplaced(item, self.other.targets(layout, item))

    def _is_served(self, item: Item, layout: Layout) -> bool:
        checkpoint()
        targets = self.other.targets(layout, item, self.most + 2 * TOLERANCE)
        if self.how in ("inside", "outside"):
            return self._limit(tuple(target.footprint for target in targets)).holds(item)
        return any(self._limit((target.footprint,)).holds(item) for target in targets)

    def _misplaced(self, item: Item, targets: list[Target]) -> Finding:
        names = {"item": label(item), "other": self.other.one}
        if not targets:
            return self.finding(say("{item} needs {other}, and there is none", **names), [item])
        ground = item.centre if self.how == "atop" else item.footprint
        nearest = targets[ground.nearest([target.footprint for target in targets])]
        if self.how == "inside":
            where = nearest.label if isinstance(self.other, Zone) else self.other.one
            message = say("{item} is not wholly inside {other}", item=label(item), other=where)
            return self.finding(message, [item])
        if self.how == "outside":
            message = say("{item} must stay out of {other}", item=label(item), other=nearest.label)
            under = (it.thing for it in targets if ground.reaches(it.footprint, -TOLERANCE))
            ids = tuple(it.id for it in under if isinstance(it, Item))
            return replace(self.finding(message, [item]), overlapped=ids)
        gap = ground.gap(nearest.footprint)
        names |= {"gap": Length(gap, self.most), "nearest": nearest.label}
        if self.how == "atop":
            message = say("{item} is not on {other}; its centre is {gap} from {nearest}", **names)
        elif self.how == "touching":
            message = say("{item} does not touch {other}; it is {gap} from {nearest}", **names)
        else:
            names["most"] = Length(self.length, form="most")
            message = say("{item} is {gap} from {nearest}; it needs {other} within {most}", **names)
        between = ground, nearest.footprint
        return self.finding(message, [item], measured=gap, required=self.most, between=between)

    def limits(self, item: Item, layout: Layout) -> Iterator[Limit]:
        if self.how == "outside" and self.other.matches(item):
            others = self.subject.targets(layout, item)
            yield self._limit(tuple(target.footprint for target in others))
        if not self.subject.matches(item) or (self.needs_owners and item.owner is None):
            return
        grounds = tuple(target.footprint for target in self.other.targets(layout, item))
        binding = not any(self._awaits(group) for group in GROUPS[1:])
        if grounds or binding:
            yield self._limit(grounds)._replace(binding=binding)
        if self.how == "inside" and grounds and item.outline.inner_radius > 0:  # Where to aim.
            yield Limit(self.id, grounds, TOLERANCE, near=True, by_centre=True, binding=False)
        if self.how == "touching":  # Against it, not on it.
            yield Limit(self.id, grounds, 0.0, near=False, contact=True, binding=False)

    def quotas(self, group: Group, layout: Layout) -> Iterator[Quota]:
        """Ask for an item that is still to come beside each subject that already stands."""
        is_own = group == self.subject.group
        is_wanted = self._awaits(group) and (self.subjects_first or not is_own)
        if not is_wanted or not isinstance(self.other, Items):
            return
        for item in self.subject.select(layout):
            if not (is_own and self._is_served(item, layout)):
                limit, fixed = partial(self._beside, self.other, item), item.group == "objectives"
                place = Target(item.footprint, item) if fixed and self.how != "near" else None
                yield Quota(self.id, self.other, 1, math.inf, limit, place=place)

    def _beside(self, other: Items, subject: Item, item: Item) -> Limit:
        if item.id == subject.id:
            return Limit(self.id, (), 0.0, near=True)
        if self.how == "atop":
            limit = Limit(self.id, (subject.centre,), TOLERANCE, True)
        elif self.how == "inside":
            reach = TOLERANCE - max(0.0, subject.outline.inner_radius)
            limit = Limit(self.id, (subject.centre,), reach, True, holding=subject.footprint)
        else:
            limit = self._limit((subject.footprint,))
        return limit.for_members(other, item)

    def explain(self) -> Message:
        names = {"each": self.subject.every, "other": self.other.one}
        if self.other == self.subject:
            names["other"] = say("another {noun}", noun=self.subject.noun(1))
        if self.how == "atop":
            return say("{each} has its centre on {other}", **names)
        if self.how == "touching":
            return say("{each} touches {other}", **names)
        if self.how == "near":
            most = Length(self.length, form="most")
            return say("{each} is within {most} of {other}", most=most, **names)
        if self.how == "inside":
            return say("{each} is wholly inside {other}", **names)
        return say("{each} stays out of {other}", each=self.subject.every, other=self.other.every)
