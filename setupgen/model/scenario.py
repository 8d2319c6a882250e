"""A scenario: a table and its set-up rules, as data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Protocol

import shapely

from setupgen.geometry.footprint import FAR, HAIR, BeyondEdge, Footprint
from setupgen.geometry.shapes import Shape
from setupgen.model.collection import Collection
from setupgen.model.findings import Level
from setupgen.model.items import Group, Item, SightBlock
from setupgen.text.messages import Message, say

SIDES = ("south", "north", "west", "east")


@dataclass(frozen=True, eq=False)
class Region:
    """A named part of the table. `parts` has one for each player, or one under `None`."""

    name: str
    parts: Mapping[str | None, Footprint]
    cut_outs: Mapping[str | None, Sequence[Item]] = field(default_factory=dict)  # Already cut.
    shapes: Mapping[str | None, Sequence[Item]] = field(default_factory=dict)  # As typed.

    @property
    def shared(self) -> bool:
        return None in self.parts

    @property
    def is_points(self) -> bool:
        return all(it.shape.width <= HAIR for its in self.shapes.values() for it in its)

    @cached_property
    def whole(self) -> Footprint:
        return self.parts[None] if self.shared else Footprint.covering(self.parts.values())

    @cached_property
    def opposing(self) -> Mapping[str | None, Footprint]:
        """For each player, the other players' parts."""
        return {
            player: Footprint.covering(part for who, part in self.parts.items() if who != player)
            for player in self.parts
        }


@dataclass(frozen=True)
class BankerMovement:
    """How the objectives move: a die's pips plus a bonus, `moves` times in a game."""

    die: int
    pip: float  # The length that one pip is worth.
    bonus: float
    moves: int
    directions: tuple[float, ...] = ()  # For each face. With none, any is as likely as another.


class StatedRule(Protocol):
    """A rule as a reader sees it. Judging needs a layout, so `rules.judge` gives the rest."""

    @property
    def id(self) -> str: ...

    @property
    def level(self) -> Level: ...

    @property
    def groups(self) -> set[Group]: ...

    @property
    def needs_owners(self) -> bool: ...

    def explain(self) -> Message: ...


@dataclass(frozen=True)
class Scenario:
    """Two scenarios are equal when their files say the same."""

    name: str = field(compare=False)
    width: float
    depth: float
    units: str
    players: tuple[str, ...]
    regions: tuple[Region, ...] = field(compare=False)
    objectives: tuple[Item, ...] = field(hash=False)  # Many caches are by scenario.
    token: Shape | None
    rules: tuple[StatedRule, ...] = field(compare=False, repr=False)
    assumptions: tuple[str, ...]
    collection: Collection | str = field(compare=False, repr=False)  # Or a built-in's name.
    source: object = field(hash=False, repr=False)  # The file's data, to write it out again.
    game: str | None = field(default=None, compare=False)  # Its heading in lists.
    bankers: BankerMovement | None = None
    blocks_sight: SightBlock = field(default_factory=SightBlock)
    overhang: bool = False  # Scenery is on the table when its centre is.
    symmetric: bool = False  # This and the next are the generator's defaults, and no rules.
    angle_step: float | None = None
    play_aid: str | None = None  # The game whose own pages go in the kit.
    file: str | None = field(default=None, compare=False)  # Its name in messages.
    builtin: str | None = field(default=None, compare=False)
    path: Path | None = field(default=None, compare=False)
    parent_paths: tuple[Path, ...] = field(default=(), compare=False)  # Of the files it extends.
    notes: tuple[Message, ...] = field(default=(), compare=False, repr=False)  # On how it was read.

    @cached_property
    def table(self) -> Footprint:
        return Footprint.shared(shapely.box(0, 0, self.width, self.depth))

    @cached_property
    def edges(self) -> Mapping[str, Footprint]:
        """All that lies beyond each edge, so that a piece off the table has no gap to it."""
        return _edges(self.width, self.depth)

    def differs_from(self, other: "Scenario") -> Message | None:
        """Say why one arrangement of scenery cannot serve both scenarios, if it cannot."""
        names = {"name": self.name, "other_name": other.name}
        if abs(other.width - self.width) + abs(other.depth - self.depth) > 0.01:
            return say("{name} and {other_name} need tables of different sizes", **names)
        if set(other.players) != set(self.players):
            return say("{name} and {other_name} name different players", **names)
        return None

    def after(self, player: str, turns: int = 1) -> str:
        """Return whose turn it is, some turns after a player's."""
        return self.players[(self.players.index(player) + turns) % len(self.players)]


@lru_cache(maxsize=16)
def _edges(width: float, depth: float) -> Mapping[str, Footprint]:
    """Scenarios on one table share these, so that their limits can be seen to be the same."""
    return {
        "south": BeyondEdge(shapely.box(-FAR, -FAR, FAR, 0)),
        "north": BeyondEdge(shapely.box(-FAR, depth, FAR, FAR)),
        "west": BeyondEdge(shapely.box(-FAR, -FAR, 0, FAR)),
        "east": BeyondEdge(shapely.box(width, -FAR, FAR, FAR)),
    }
