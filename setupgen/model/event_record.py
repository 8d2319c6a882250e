"""What an event's folder holds: its saved games, and the record left for the next run."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from setupgen.model.layout import Layout


@dataclass(frozen=True)
class SavedGame:
    """One table in one round, as its file has it."""

    layout: Layout
    edited: bool
    file: str


@dataclass(frozen=True)
class Loss:
    name: str  # As the event has it.
    piece: str  # Its identity.
    box: str | None
    substitute: str | None = None
    substitute_box: str | None = None


@dataclass(frozen=True)
class TableRecord:
    """Mappings are by round, except for `holds` and `options`."""

    number: int
    name: str | None = None
    entry: str = ""  # The collection or the layout that the event gives it, if any.
    scenery: str | None = None  # The path of the collection that it draws on, from the folder.
    deal: int = 0  # How often it has been redone.
    pending: bool = False  # It is still to be dealt again.
    holds: Mapping[str, int] = field(default_factory=dict)  # The club's pieces, by identity.
    seen: Mapping[int, str] = field(default_factory=dict)  # A digest of the scenery.
    scenery_edits: tuple[int, ...] = ()  # The rounds whose scenery the organiser has changed.
    accepted: Mapping[int, float] = field(default_factory=dict)  # The best imbalance found.
    shelved: Mapping[int, str] = field(default_factory=dict)  # A closed table's files, in `old`.
    theme: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)  # Those that it was dealt under.
    lost: tuple[Loss, ...] = ()


@dataclass(frozen=True)
class Owner:
    """The event that a folder belongs to, as it was at the last run."""

    file: str | None  # From the folder. None if a program gave the event as data.
    seed: int | None  # That it then had, which an option may have replaced.
    by_option: bool  # An option named the folder, so nothing in the file does.


@dataclass(frozen=True)
class EventRecord:
    seed: int
    tables: tuple[TableRecord, ...] = ()  # In the event's order.
    next_number: int = 1
    pages: Mapping[str, str] = field(default_factory=dict)  # Digests, for `--changes` to compare.
    owner: Owner | None = None
