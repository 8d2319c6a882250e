"""A rule's entry in a scenario file, as each kind of rule reads it."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias, TypeVar

from setupgen.rules.selectors import Items, Selector, Zone
from setupgen.text.messages import Message, say

T = TypeVar("T")
Getter: TypeAlias = Callable[[str], T | None]  # Reads the value of a key.
Pair: TypeAlias = tuple[Selector, Selector]

BOUNDS = ("at_least", "more_than", "at_most", "exactly")


class Entry(Protocol):
    """A getter returns None if its key is absent, or if the value has a problem, which it notes."""

    players: Sequence[str]
    blockers: Items
    text: Getter[str]
    word: Getter[str]
    share: Getter[float]
    angle: Getter[float]
    distance: Getter[float]
    selector: Getter[Selector]
    items: Getter[Items]
    zone: Getter[Zone]
    places: Getter[tuple[Selector, ...]]  # Two regions or single edges.
    pair: Getter[Pair]  # Two selectors, with one of items first.
    pairs: Getter[tuple[Pair, ...]]

    def __contains__(self, key: str) -> bool: ...

    def refuse(self, key: str, cause: Message) -> None: ...

    def require(self, key: str, example: str) -> None: ...

    def choice(self, key: str, choices: Sequence[str]) -> str | None: ...

    def count(self, key: str) -> int | None: ...

    def says(self, key: str, word: str) -> bool:
        """Is this the key's value? No problem is noted if it is not."""


def refuse_owned(entry: Entry, key: str, selector: Selector | None) -> None:
    """For a rule about the ground itself, to which no part of a region is `own` or `opposing`."""
    if isinstance(selector, Zone) and selector.relative:
        cause = say(
            "ground has no owner; write {name}, or {name}.PLAYER in a rule for each",
            name=selector.region.name,
        )
        entry.refuse(key, cause)
