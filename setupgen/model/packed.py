"""What printing an event did."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from setupgen.text.messages import Message


@dataclass(frozen=True)
class PackedTable:
    """Each figure is that of its worst round."""

    number: int
    name: Message
    changed: bool
    imbalance: float | None
    balanced: bool | None


@dataclass(frozen=True)
class Packed:
    name: Message
    seed: int
    tables: Sequence[PackedTable]
    changes: Sequence[Message]  # A sentence for each saved table that changed.
    books: Sequence[Path]
    folder: Path | None
    layouts: Sequence[Path]  # Every current one.
    rewritten: int
    hint: Message | None  # On the club's collection.
