"""An event: several tables, played over several rounds."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from setupgen.model.collection import Collection
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario


@dataclass(frozen=True)
class EventTable:
    """With neither its own `scenery` nor a fixed `layout`, it has a share of the event's."""

    name: str | None = None
    scenery: Collection | None = None
    layout: Layout | None = None


@dataclass(frozen=True)
class Event:
    tables: tuple[EventTable, ...]
    rounds: tuple[Scenario, ...]
    seed: int
    name: str | None = None
    scenery: Collection | None = None  # None: each table draws on its scenario's collection.
    pieces: int | None = None
    scenery_stays: bool = False
    balance: bool = False
    symmetric: bool = False
    file: str | None = None
    usual_scenery: Mapping[Scenario, Collection] = field(default_factory=dict)  # Each round's own.
    notes: tuple[str, ...] = ()  # On how it was read.
