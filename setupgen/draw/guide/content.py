"""What a guide shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from setupgen.model.layout import Layout
from setupgen.model.marks import MarkedItem
from setupgen.text.messages import Message


@dataclass(frozen=True)
class GuideGame:
    """One table in one round. With nothing `measured`, there is only its players' view."""

    layout: Layout
    measured: Mapping[str, Sequence[MarkedItem]] = field(default_factory=dict)  # By units.
    cautions: Sequence[Message] = ()
    faults: Sequence[Message] = ()  # They give distances, so the players do not see them.
    round: int = 0  # Of an event.


@dataclass(frozen=True)
class GuideTable:
    number: int
    title: Message
    games: Sequence[GuideGame]
    lang: str
    note: Message = ""
    played: GuideGame | None = None  # The last round that is over, whose table still stands.


def both_units(first: str) -> tuple[str, str]:
    return first, "cm" if first == "in" else "in"
