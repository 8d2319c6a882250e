"""The things that stand on a table."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count, product
from string import ascii_uppercase
from typing import Literal, NamedTuple, TypeAlias

from setupgen.base.options import TOLERANCE
from setupgen.geometry.composite import Member, composite
from setupgen.geometry.footprint import Disc, Footprint
from setupgen.geometry.shapes import Point, Shape, rotated
from setupgen.text.messages import Length, Message, Word, counted, say
from setupgen.text.scenery_kinds import kind_in

Group: TypeAlias = Literal["objectives", "scenery", "tokens"]
GROUPS: tuple[Group, ...] = ("objectives", "scenery", "tokens")  # In the order of placing.
NO_TOKENS, OBSCURING = "no-tokens", "obscuring"  # Tags.
_IN_FRENCH = {"occultant": OBSCURING, "occultante": OBSCURING, "franchissable": "passable"}
WET = ("water", "swamp")  # Kinds.
_NATURAL = (*WET, "wood", "hill", "rock", "rubble")


class SightBlock(NamedTuple):
    """The least size that blocks sight or, for what has no size, the least height."""

    size: int = 3
    height: float = 2.0


class TapeLine(NamedTuple):
    """A point of an item, about its centre before it is turned, and the edge to measure it from."""

    point: Point
    edge: str


@dataclass(frozen=True)
class Item:
    """A piece of scenery, one of its parts, a token or an objective.

    `shape` is its own, and `outline` is all the ground that it covers. Its `parts` stand about its
    `at`, before mirroring and turning, and `placed_parts` has them where they are on the table.
    """

    group: Group
    id: str
    shape: Shape
    at: Point = (0.0, 0.0)
    angle: float = 0.0
    name: str | None = None
    kind: str | None = None
    tags: tuple[str, ...] = ()
    size: int | None = None
    owner: str | None = None
    locked: bool = False  # `fix` may not move it.
    height: float | None = None
    colour: str | None = None
    mirror: bool = False
    parts: tuple["Item", ...] = ()
    has_base: bool = True  # If not, it is only its parts, and `shape` is their box.
    is_part: bool = False
    marks: tuple[TapeLine, ...] = ()  # The ones that were typed, if the sheet would choose others.
    box: str | None = field(default=None, compare=False)  # Where a club keeps it.
    themes: tuple[str, ...] = field(default=(), compare=False)  # The sets that it belongs to.
    joins: str | None = field(default=None, compare=False)  # What it is a section of.
    line: int | None = field(default=None, compare=False)
    given: bool = field(default=False, compare=False)  # The user said where it stands.

    @cached_property
    def outline(self) -> Shape:
        if self.parts or (self.mirror and self.shape.period == 360):
            return self.outline_of(self.parts, with_base=self.has_base)
        return self.shape

    def outline_of(self, parts: Sequence["Item"], *, with_base: bool = False) -> Shape:
        """Return the ground under some of its parts, about its own centre."""
        members = (Member(part.shape, part.at, part.angle) for part in parts)
        return composite((*[Member(self.shape)] * with_base, *members), self.mirror, with_base)

    @cached_property
    def placed_parts(self) -> tuple["Item", ...]:
        way = -1 if self.mirror else 1
        return tuple(
            it.placed(self.position((way * it.at[0], it.at[1])), self.angle + way * it.angle)
            for it in self._named_parts
        )

    @cached_property
    def _named_parts(self) -> tuple["Item", ...]:
        """Each has its piece's id, name and owner, so that a finding names the piece."""
        return tuple(
            replace(
                part if part.has_height else replace(part, size=self.size, height=self.height),
                id=self.id,
                name=self.name,
                owner=self.owner,
                line=self.line,
                mirror=self.mirror,
            )
            for part in self.parts
        )

    @property
    def base(self) -> "Item | None":
        """The piece without its parts."""
        return (self._without_parts if self.parts else self) if self.has_base else None

    @cached_property
    def _without_parts(self) -> "Item":
        return replace(self, parts=())

    @property
    def obstacles(self) -> tuple["Item", ...]:
        """What may stop sight or a walk: never a base under parts, nor anything flat."""
        return tuple(it for it in self.placed_parts or (self,) if not it.is_flat)

    @property
    def has_height(self) -> bool:
        return self.size is not None or self.height is not None

    @cached_property
    def is_flat(self) -> bool:
        return self.size == 0 or self.height == 0

    @property
    def waters(self) -> list["Item"]:
        """What of it is wet: a river's sections, but not its bridge."""
        members = (self.base, *self.placed_parts)
        return [it for it in members if it and it.plain_kind in WET]

    @property
    def is_measured_to_sides(self) -> bool:
        """A real pond has no corner that a tape could find, whatever outline stands for it."""
        if self.group != "scenery" or len(self.outline.tape_points) < 2:
            return False
        return not self.outline.has_corners or (self.plain_kind in _NATURAL and not self.parts)

    @property
    def is_obscuring(self) -> bool:
        """Its whole outline stops the lines of sight that pass through it."""
        return bool(self.tags) and OBSCURING in self.words

    def sight_blockers(self, least: SightBlock) -> list["Item"]:
        found = [it for it in self.placed_parts or (self,) if it.blocks_sight(least)]
        return [self, *found] if self.parts and self.is_obscuring else found

    def blocks_sight(self, least: SightBlock) -> bool:
        size, height = self._tallest
        return size >= least.size or height >= least.height - TOLERANCE

    @cached_property
    def _tallest(self) -> tuple[float, float]:
        """The greatest size, and the greatest height of what has no size."""
        if any(it.is_obscuring for it in (self, *self.parts)):
            return math.inf, math.inf
        standing = [it for it in self._named_parts or (self,) if not it.is_flat]
        return (
            max((it.size for it in standing if it.size is not None), default=-1),
            max((it.height or -1 for it in standing if it.size is None), default=-1),
        )

    @cached_property
    def footprint(self) -> Footprint:
        return Footprint.of(self.outline, self.at, self.angle)

    @cached_property
    def centre(self) -> Footprint:
        return Disc(self.at)

    def placed(self, at: Point, angle: float) -> "Item":
        """The searches call this at every step, and `replace` takes five times as long."""
        item, known = object.__new__(Item), vars(self).copy()
        known["at"], known["angle"] = at, angle
        for cached in ("footprint", "centre", "placed_parts", "_without_parts"):
            known.pop(cached, None)
        object.__setattr__(item, "__dict__", known)
        return item

    def position(self, point: Point) -> Point:
        """Return where a point of its shape, given about its centre, stands on the table."""
        x, y = rotated(point, self.angle)
        return self.at[0] + x, self.at[1] + y

    @cached_property
    def plain_kind(self) -> str | None:
        """Its kind, the same in all its spellings: a pond and an étang are both water."""
        return self.kind and (kind_in(self.kind) or self.kind.casefold())

    @cached_property
    def words(self) -> frozenset[str]:
        """The kind, the tags and the size, by which rules select it."""
        size = None if self.size is None else f"size-{self.size}"
        words = [word.casefold() for word in (self.kind, *self.tags, size) if word]
        return frozenset((*words, *(_IN_FRENCH[it] for it in words if it in _IN_FRENCH)))

    @property
    def token_kind(self) -> Message | None:
        """What tells a token from the others of its player."""
        words = [it for it in (self.kind, *self.tags) if it and self.group == "tokens"]
        return Word(words[0]) if words else None


def free_ids(group: Group, owner: str | None, taken: set[str]) -> Iterator[str]:
    """Yield the ids that are not in `taken`: A, B... for scenery, and N1, N2... for North's tokens.

    `taken` holds case-folded ids, and each id yielded is added to it.
    """
    if group == "scenery":
        ids = ("".join(id) for length in count(1) for id in product(ascii_uppercase, repeat=length))
    else:
        stem = "objective-" if group == "objectives" else (owner or "T")[0].upper()
        ids = (f"{stem}{number}" for number in count(1))
    for id in ids:
        if id.casefold() not in taken:
            taken.add(id.casefold())
            yield id


def label(item: Item) -> Message:
    """Name an item as messages do: "B (Barn)"."""
    name = item.name or item.token_kind
    whole = say("{id} ({name})", id=item.id, name=name) if name else localized_id(item)
    return say("a part of {piece}", piece=whole) if item.is_part else whole


def traits(piece: Item) -> list[Message]:
    """Say what tells a piece from others of its name and shape."""
    found: list[Message] = [] if piece.size is None else [say("size {n}", n=piece.size)]
    if piece.height is not None:
        high = say("{length} high", length=Length(piece.height, form="size"))
        found.append(high if piece.height else say("flat"))
    found += [counted(len(piece.parts), "{n} part", "{n} parts")] if piece.parts else []
    return [*found, say("mirrored")] if piece.mirror else found


def localized_id(item: Item) -> Message:
    """Return an item's id. The word in an objective's, such as `banker-2`, is translated."""
    word, dash, number = item.id.partition("-")
    if item.group != "objectives":
        return item.id
    return say("{word}-{number}", word=Word(word), number=number) if dash else Word(word)


def unplaced(piece: Item) -> Item:
    """Return a piece as it is on the shelf."""
    return replace(
        piece,
        id="",
        at=(0.0, 0.0),
        angle=0.0,
        owner=None,
        locked=False,
        marks=(),
        line=None,
        given=False,
    )
