"""`gap: [X, Y]`: every pair keeps its distance."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

from setupgen.base.budget import checkpoint
from setupgen.base.options import TOLERANCE
from setupgen.model.findings import Finding
from setupgen.model.items import Group, Item, label
from setupgen.model.layout import Layout
from setupgen.rules.entry import BOUNDS, Entry, Pair
from setupgen.rules.limits import Limit
from setupgen.rules.rule import Rule
from setupgen.rules.selectors import Edges, Items, Selector, Target
from setupgen.text.messages import Length, Message, say

_NOISE = 1e-9  # Keeps a gap that is short by exactly the tolerance legal, whatever the rounding.


@dataclass(frozen=True, kw_only=True)
class Gap(Rule):
    other: Selector
    length: float
    strict: bool = False  # `more_than`, not `at_least`.
    spared: tuple[Pair, ...] = ()
    rivals_only: bool = False

    key = "gap"
    other_keys: ClassVar[tuple[str, ...]] = ("at_least", "more_than", "except", "only")

    @classmethod
    def read(cls, entry: Entry) -> dict[str, Any]:
        pair = entry.pair("gap")
        bounds = [key for key in ("at_least", "more_than") if key in entry]
        if len(bounds) != 1:
            entry.refuse("gap", say("a gap needs one lower bound: at_least or more_than"))
        length = entry.distance(bounds[0]) if bounds else None
        return {**cls.read_pairs(entry, pair), "length": length, "strict": "more_than" in entry}

    @classmethod
    def read_pairs(cls, entry: Entry, pair: Pair | None) -> dict[str, Any]:
        spared = entry.pairs("except") if "except" in entry else ()
        rivals = entry.choice("only", ["rivals"])
        if pair and rivals and not isinstance(pair[1], Items):
            cause = say("only: rivals needs two things with owners, not an edge or a region")
            entry.refuse("only", cause)
        for exception in spared or ():
            if pair and (why := _why_useless(exception, pair)):
                entry.refuse("except", why)
        subject, other = pair or (None, None)
        return {"subject": subject, "other": other, "spared": spared, "rivals_only": bool(rivals)}

    @classmethod
    def why_not_key(cls, key: str) -> Message:
        if key in BOUNDS:
            return say(
                "a gap takes a lower bound, not {key}; to keep things close, use place with near",
                key=key,
            )
        return super().why_not_key(key)

    @property
    def selectors(self) -> tuple[Selector, ...]:
        return self.subject, self.other, *(each for pair in self.spared for each in pair)

    @property
    def needs_owners(self) -> bool:
        return self.rivals_only or super().needs_owners

    def ownerless(self, layout: Layout) -> list[Item]:
        items = super().ownerless(layout)
        if self.rivals_only and isinstance(self.other, Items):
            items += (it for it in self.other.select(layout) if not it.owner and it not in items)
        return items

    @cached_property
    def reach(self) -> float:
        """The widest gap that breaks the rule."""
        return self.length + (TOLERANCE + _NOISE if self.strict else -TOLERANCE - _NOISE)

    @property
    def can_be_broken(self) -> bool:
        return self.reach >= 0  # Even an overlap is a gap of 0.

    @property
    def gauges(self) -> tuple[float, ...]:
        return (self.length,)

    @property
    def rim(self) -> float:
        return self.length if self.selectors == (Items("scenery"), Edges()) else 0.0

    def with_spare(self, spare: float) -> Rule:
        return replace(self, length=self.length + spare)

    def _binds(self, item: Item, thing: Item | str | None) -> bool:
        if self.rivals_only and isinstance(thing, Item):
            owners = {item.owner, thing.owner} - {None}
            if len(owners) < 2:
                return False
        pairs = ((self.subject, self.other),)
        return _among(pairs, item, thing) and not _among(self.spared, item, thing)

    def _targets(self, item: Item, layout: Layout, reach: float | None = None) -> list[Target]:
        """Return all that an item must keep clear of, whichever end of the rule it is on."""
        found = self.other.targets(layout, item, reach) if self.subject.matches(item) else []
        if self.other.matches(item) and self.other != self.subject:
            found += [
                target
                for target in self.subject.targets(layout, item, reach)
                if not (self.subject.matches(item) and self.other.matches(target.thing))
            ]
        if self.spared or self.rivals_only:
            return [target for target in found if self._binds(item, target.thing)]
        return found

    def judge(self, layout: Layout, pending: frozenset[Group]) -> Iterator[Finding]:
        earlier: set[str | None] = {None}  # A pair is reported once, against the later item.
        for item in layout.items if self.can_be_broken else ():
            if item.group in self.groups:
                yield from self._breaches(item, layout, earlier)
            earlier.add(item.id)

    def _breaches(self, item: Item, layout: Layout, earlier: set[str | None]) -> list[Finding]:
        """Report the narrowest gap from an item, or its parts, to each thing that is too close."""
        closest: dict[str | None, tuple[float, Item, Target]] = {}
        for member in (item, *item.placed_parts) if self._has_parts else (item,):
            checkpoint()
            ground = member.footprint
            for target in self._targets(member, layout, self.reach):
                least = closest.get(id := _id_of(target), (math.inf,))[0]
                if id in earlier and least and ground.reaches(target.footprint, self.reach):
                    gap = ground.gap(target.footprint)
                    closest[id] = (gap, member, target) if gap < least else closest[id]
        return [self._too_close(member, target, gap) for gap, member, target in closest.values()]

    def _too_close(self, item: Item, target: Target, gap: float) -> Finding:
        needs: Message = Length(self.length, form="least")
        if self.strict:
            needs = say("more than {value}", value=needs)
        names = {"item": label(item), "other": target.label, "required": needs}
        if gap > TOLERANCE:
            names["gap"] = Length(gap, unlike=self.length)
            if self.strict:
                message = say("{item} is only {gap} from {other}; it needs {required}", **names)
            else:
                message = say("{item} is {gap} from {other}; it needs {required}", **names)
        elif not item.footprint.reaches(target.footprint, -TOLERANCE):
            message = say("{item} touches {other}; it needs a gap of {required}", **names)
        elif isinstance(target.thing, str):
            message = say("{item} goes past {other}; it needs a gap of {required}", **names)
        else:
            message = say("{item} overlaps {other}; it needs a gap of {required}", **names)
        items, between = self._pair_of(item, target), (item.footprint, target.footprint)
        return self.finding(
            message, items, measured=gap, required=self.length, line=item.line, between=between
        )

    def _pair_of(self, item: Item, target: Target) -> list[Item]:
        if not isinstance(other := target.thing, Item):
            return [item]
        is_other_first = other.group == item.group or self.subject.matches(other)
        return [other, item] if is_other_first else [item, other]

    def limits(self, item: Item, layout: Layout) -> Iterator[Limit]:
        if self.can_be_broken and (targets := self._targets(item, layout)):
            yield Limit(self.id, tuple([it.footprint for it in targets]), self.reach, near=False)

    def spacing(self, a: Item, b: Item) -> float | None:
        return self.reach if self.can_be_broken and self._binds(a, b) else None

    def explain(self) -> Message:
        gap = Length(self.length, form="least")
        bound = say("more than {value}" if self.strict else "at least {value}", value=gap)
        message = say("{each} is {bound} from {other}", bound=bound, **self._names)
        return self._excepting(message)

    @property
    def _names(self) -> dict[str, Message]:
        other = self.other.every
        if isinstance(self.other, Items) and self.rivals_only:
            other = say("every {noun} of another player", noun=self.other.noun(1))
        elif self.other == self.subject:
            other = say("every other {noun}", noun=self.subject.noun(1))
        return {"each": self.subject.every, "other": other}

    def _excepting(self, message: Message) -> Message:
        for a, b in self.spared:
            pair = {"first": a.one, "second": b.one}
            message = say("{rule}, except between {first} and {second}", rule=message, **pair)
        return message


def _id_of(target: Target) -> str | None:
    """All the edges count as one thing, and so do all the parts of a piece."""
    return target.thing.id if isinstance(target.thing, Item) else None


def _among(pairs: tuple[Pair, ...], a: Item, b: Item | str | None) -> bool:
    return any((x.matches(a) and y.matches(b)) or (x.matches(b) and y.matches(a)) for x, y in pairs)


def _why_useless(exception: Pair, pair: Pair) -> Message | None:
    orders = (exception, exception[::-1])
    if not any(all(map(_may_overlap, pair, order)) for order in orders):
        return say("this exception spares no pair that the rule is about")
    if any(all(map(_includes, order, pair)) for order in orders):
        return say("this exception spares every pair, so the rule does nothing")
    return None


def _may_overlap(a: Selector, b: Selector) -> bool:
    if isinstance(a, Items) and isinstance(b, Items):
        return (a.group, a.parts) == (b.group, b.parts)
    return _includes(a, b) or _includes(b, a)


def _includes(wide: Selector, narrow: Selector) -> bool:
    if isinstance(wide, Items) and isinstance(narrow, Items):
        return wide.includes(narrow)
    return wide == narrow or (wide == Edges() and isinstance(narrow, Edges))
