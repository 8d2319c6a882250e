"""What a rule is about: some items, the table's edges, or a region."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from setupgen.geometry.footprint import Footprint
from setupgen.model.items import Group, Item, SightBlock, label
from setupgen.model.layout import Layout
from setupgen.model.scenario import SIDES, Region
from setupgen.text.messages import Message, Word, counted, folded, say
from setupgen.text.scenery_kinds import kind_called


class Target(NamedTuple):
    """One thing that a selector found: an item, an edge, or a part of a region."""

    footprint: Footprint
    thing: Item | str | None  # The item, or the side of the edge.
    zone: "Zone | None" = None

    @property
    def label(self) -> Message:
        if isinstance(self.thing, Item):
            return label(self.thing)
        return (self.zone or Edges(self.thing)).one


@dataclass(frozen=True)
class Items:
    """`scenery`, `tokens`, `objectives`, `parts` or `blockers`, perhaps with a `.WORD`."""

    group: Group
    word: str | None = None  # Case-folded.
    parts: bool = False
    blocking: SightBlock | None = None
    kind: str | None = None  # That `word` is a spelling of, and whose other spellings it selects.

    @cached_property
    def is_whole_group(self) -> bool:
        return not (self.word or self.parts or self.blocking)

    def matches(self, thing: Item | str | None) -> bool:
        return (
            isinstance(thing, Item)
            and thing.group == self.group
            and thing.is_part == self.parts
            and (
                self.word is None
                or (self.kind is not None and self.kind == thing.plain_kind)
                or _is_among(self.word, thing.words)
            )
            and (self.blocking is None or thing.blocks_sight(self.blocking))
        )

    def members(self, item: Item) -> list[Item]:
        """Return what it selects of one item: the item itself, some of its parts, or nothing."""
        candidates = item.placed_parts if self.parts and item.parts else (item,)
        return [it for it in candidates if self.matches(it)]

    def count(self, items: Iterable[Item]) -> int:
        return sum(len(self.members(item)) for item in items)

    def select(self, layout: Layout) -> list[Item]:
        items = layout.group(self.group)
        if self.is_whole_group:
            return list(items)
        members = [part for it in items for part in it.placed_parts] if self.parts else items
        return list(filter(self.matches, members))

    def targets(self, layout: Layout, item: Item, reach: float | None = None) -> list[Target]:
        """With a `reach`, those that are plainly further from the item may be left out.

        A piece and its parts share an id, so none is a target for another.
        """
        if reach is None:
            others = self.select(layout)
        else:
            reach += max(0.0, -item.outline.inner_radius)  # Its centre may lie off its own ground.
            near = layout.near(item.footprint, reach, self.group, parts=self.parts)
            others = [it for it in near if self.is_whole_group or self.matches(it)]
        own = item.id if item.group == self.group else None
        return [Target(other.footprint, other) for other in others if other.id != own]

    def shares_kind(self, other: "Items") -> bool:
        return bool(self.kind) and self.kind == kind_called(folded(other.word or ""))

    def includes(self, other: "Items") -> bool:
        same_level = (self.group, self.parts) == (other.group, other.parts)
        return (
            same_level
            and (self.word in (None, other.word) or self.shares_kind(other))
            and self.blocking in (None, other.blocking)
        )

    def noun(self, n: int) -> Message:
        """The word for `n` of these, without the number."""
        if self.group == "tokens":
            plain = counted(n, "token", "tokens")
        elif self.group == "objectives":
            plain = counted(n, "objective", "objectives")
        elif self.parts and self.word:
            plain = counted(n, "part", "parts")
        elif self.parts:
            plain = counted(n, "part of a piece", "parts of pieces")
        elif self.blocking:
            plain = counted(n, "sight-blocking piece", "sight-blocking pieces")
        elif self.word is None:
            plain = counted(n, "piece of scenery", "pieces of scenery")
        else:
            plain = counted(n, "piece", "pieces")
        if size := re.fullmatch(r"size-(\d+)", self.word or ""):
            return say("{noun} of size {n}", noun=plain, n=size[1])
        return say("“{word}” {noun}", word=Word(self.word), noun=plain) if self.word else plain

    def some(self, n: int) -> Message:
        return say("{n} {noun}", n=n, noun=self.noun(n))

    @property
    def one(self) -> Message:
        if self == Items("objectives"):
            return say("an objective")
        return say("a {noun}", noun=self.noun(1))

    @property
    def every(self) -> Message:
        return say("every {noun}", noun=self.noun(1))


@lru_cache(maxsize=4096)
def _is_among(word: str, words: frozenset[str]) -> bool:
    return folded(word) in map(folded, words)


@dataclass(frozen=True)
class Edges:
    """`edge` or `edge.SIDE`."""

    side: str | None = None

    def matches(self, thing: Item | str | None) -> bool:
        return isinstance(thing, str) and self.side in (None, thing)

    def targets(self, layout: Layout, item: Item, reach: float | None = None) -> list[Target]:
        edges = layout.scenario.edges
        return [Target(edges[side], side) for side in ([self.side] if self.side else SIDES)]

    @property
    def one(self) -> Message:
        return say("the {side} edge", side=Word(self.side)) if self.side else say("a table edge")

    @property
    def every(self) -> Message:
        return self.one if self.side else say("every table edge")


@dataclass(frozen=True)
class Zone:
    """A region: whole, one player's part, or the `own` or `opposing` part for an item's owner."""

    region: Region
    part: str | None = None

    @property
    def relative(self) -> bool:
        return self.part in ("own", "opposing")

    @property
    def has_area(self) -> bool:
        return self.region.whole.has_area

    def matches(self, thing: Item | str | None) -> bool:
        return thing is None

    def targets(self, layout: Layout, item: Item, reach: float | None = None) -> list[Target]:
        """Return nothing when the part depends on an owner that the item lacks."""
        return [] if self.relative and item.owner is None else [self.part_for(item.owner)]

    def part_for(self, player: str | None) -> Target:
        rivals = [other for other in self.region.parts if other != player]
        if self.part == "opposing" and len(rivals) > 1:
            return Target(self.region.opposing[player], None, self)
        part = player if self.part == "own" else rivals[0] if self.relative else self.part
        footprint = self.region.parts[part] if part else self.region.whole
        return Target(footprint, None, Zone(self.region, part))

    @property
    def noun(self) -> Message:
        known = {"half": say("half"), "deployment": say("deployment zone")}
        name = self.region.name
        if not self.has_area:
            return say(
                "“{name}” point" if self.region.is_points else "“{name}” line", name=Word(name)
            )
        return known.get(name.casefold()) or say("“{name}” zone", name=Word(name))

    @property
    def one(self) -> Message:
        if self.part == "own":
            return say("their own {zone}", zone=self.noun)
        if self.part == "opposing":
            return say("the opposing {zone}", zone=self.noun)
        if self.part and self.part.casefold() in SIDES:
            return say("the {player} {zone}", player=Word(self.part), zone=self.noun)
        if self.part:
            return say("the {player} side’s {zone}", player=Word(self.part), zone=self.noun)
        if self.region.shared:
            return say("the {zone}", zone=self.noun)
        return say("a player’s {zone}", zone=self.noun)

    @property
    def every(self) -> Message:
        if self.part or self.region.shared:
            return self.one
        return say("each player’s {zone}", zone=self.noun)


Selector: TypeAlias = Items | Edges | Zone


def lacks_area(selector: Selector | None) -> bool:
    return isinstance(selector, Zone) and not selector.has_area


NO_AREA = say("a point or a line has no inside; use place with atop or near, or gap")
