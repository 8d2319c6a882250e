"""An event: several tables, played over several rounds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from setupgen.model.collection import Collection
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.text.messages import Message


@dataclass(frozen=True)
class PackedTable:
    """Each figure is that of its worst round. A round that is over cannot make it illegal."""

    number: int
    name: Message
    changed: bool
    imbalance: float | None
    balanced: bool | None
    legal: bool
    misses: bool  # Its balance or its sight, in a round that is still to play.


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

    @property
    def is_as_asked(self) -> bool:
        return all(it.legal and not it.misses for it in self.tables)


@dataclass(frozen=True)
class EventTable:
    """With neither its own `scenery` nor a fixed `layout`, it has a share of the event's."""

    name: str | None = None
    scenery: Collection | None = None
    layout: Layout | None = None
    theme: str | None = None


class LostPiece(NamedTuple):
    table: str  # Its number or its name.
    piece: str
    line: int


@dataclass(frozen=True)
class Event:
    tables: tuple[EventTable, ...]
    rounds: tuple[Scenario, ...]
    seed: int | None  # None: the one that its folder records, or else a new one.
    name: str | None = None
    scenery: Collection | None = None  # None: each table draws on its scenario's collection.
    options: Mapping[str, Any] = field(default_factory=dict)  # For the generator's request.
    scenery_stays: bool = False
    may_move: int = 0  # Pieces of a table whose scenery stays, between one round and the next.
    lost: tuple[LostPiece, ...] = ()
    url: str | None = None  # Where its guide will be.
    closed: tuple[tuple[str, int], ...] = ()  # Each table's number or name, with its line.
    played: int = 0  # How many rounds are over.
    layouts: Path | None = None  # The folder that keeps its tables.
    file: str | None = None
    path: Path | None = None  # If it was read from an ordinary file.
    usual_scenery: Mapping[Scenario, Collection] = field(default_factory=dict)  # Each round's own.
    notes: tuple[Message, ...] = ()  # On how it was read.
    lines: Mapping[str, int] = field(default_factory=dict)  # By key.

    @property
    def pieces(self) -> int | None:
        return self.options.get("pieces")

    @property
    def balance(self) -> bool:
        return bool(self.options.get("balance"))

    @property
    def symmetric(self) -> bool:
        return bool(self.options.get("symmetric"))

    @property
    def tokens(self) -> bool:
        """If not, the players place them."""
        return bool(self.options.get("tokens", True))

    @property
    def keep(self) -> Layout | None:
        """What stands on every table that is dealt."""
        return self.options.get("keep")

    @property
    def round_numbers(self) -> range:
        return range(1, len(self.rounds) + 1)

    def scenario(self, round: int) -> Scenario:
        return self.rounds[round - 1]

    @property
    def sources(self) -> list[str | Path | None]:
        """The files that it was read from."""
        collections = (self.scenery, *(table.scenery for table in self.tables))
        layouts = (self.keep, *(table.layout for table in self.tables))
        return [
            self.file,
            *(it.file for it in collections if it),
            *(it.path for it in self.rounds),
            *(file for it in layouts if it for file in it.sources),
        ]
