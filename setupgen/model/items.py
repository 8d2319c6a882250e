"""The things that stand on a table."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count, product
from string import ascii_uppercase
from typing import Literal, TypeAlias

from setupgen.geometry.footprint import Disc, Footprint
from setupgen.geometry.shapes import Point, Shape, rotated
from setupgen.text.messages import Message, Word, joined, say

Group: TypeAlias = Literal["objectives", "scenery", "tokens"]
GROUPS: tuple[Group, ...] = ("objectives", "scenery", "tokens")  # In the order of placing.


@dataclass(frozen=True)
class Item:
    """A piece of scenery, a token or an objective."""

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
    line: int | None = field(default=None, compare=False)
    given: bool = field(default=False, compare=False)  # The user said where it stands.

    @cached_property
    def footprint(self) -> Footprint:
        return Footprint.of(self.shape, self.at, self.angle)

    @cached_property
    def centre(self) -> Footprint:
        return Disc(self.at)

    def position(self, point: Point) -> Point:
        """Return where a point of its shape, given about its centre, stands on the table."""
        x, y = rotated(point, self.angle)
        return self.at[0] + x, self.at[1] + y

    @cached_property
    def words(self) -> frozenset[str]:
        """The kind and the tags, by which rules select it."""
        return frozenset(word.casefold() for word in (self.kind, *self.tags) if word)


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
    return say("{id} ({name})", id=item.id, name=item.name) if item.name else localized_id(item)


def localized_id(item: Item) -> Message:
    """Return an item's id. The word in an objective's, such as `banker-2`, is translated."""
    word, dash, number = item.id.partition("-")
    return joined([Word(word), dash, number], "") if item.group == "objectives" else item.id
