"""What a guide shows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from setupgen.model.layout import Layout
from setupgen.model.marks import MarkedItem
from setupgen.text.messages import Message


class GuideGame(NamedTuple):
    """One table in one round. With nothing `measured`, there is only its players' view."""

    layout: Layout
    measured: Mapping[str, Sequence[MarkedItem]]  # By units.
    cautions: Sequence[Message] = ()
    faults: Sequence[Message] = ()  # They give distances, so the players do not see them.
    round: int = 0  # Of an event.


class GuideTable(NamedTuple):
    number: int
    title: Message
    games: Sequence[GuideGame]
    lang: str
    note: Message = ""
    played: GuideGame | None = None  # The last round that is over, whose table still stands.


def both_units(first: str) -> tuple[str, str]:
    return first, "cm" if first == "in" else "in"
