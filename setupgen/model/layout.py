"""One table, legal or not."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from setupgen.geometry.footprint import Footprint
from setupgen.geometry.index import SpatialIndex
from setupgen.model.collection import Collection
from setupgen.model.items import Group, Item
from setupgen.model.scenario import Scenario
from setupgen.text.messages import Message


@dataclass(frozen=True)
class SourceText:
    text: str  # Every line ends in a newline alone.
    encoding: str = "utf-8"
    line_end: str = "\n"
    folder: Path = Path()  # Where the paths inside it start from.


@dataclass(frozen=True)
class Layout:
    """`scenery` and `tokens` are in placing order. `tosses` says who won each toss."""

    scenario: Scenario
    scenery: tuple[Item, ...] = ()
    tokens: tuple[Item, ...] = ()
    objectives: tuple[Item, ...] = ()
    name: str | None = None
    seed: int | None = None
    tosses: Mapping[str, str] = field(default_factory=dict, hash=False)
    units: str = field(default="in", compare=False)  # Of the bare numbers in its file.
    # Where new pieces come from. A file is read only by a job that needs some.
    collection: Collection | Path | None = field(default=None, compare=False, repr=False)
    file: str | None = field(default=None, compare=False)
    lines: Mapping[str, int] = field(default_factory=dict, compare=False, repr=False)  # By key.
    scenario_replaced: bool = field(default=False, compare=False)  # It is not its file's own.
    source: SourceText | None = field(default=None, compare=False, repr=False)  # If it was YAML.
    # The layout that this is a change to. Saving it then changes only that much of its `source`.
    revises: "Layout | None" = field(default=None, compare=False, repr=False)
    notes: tuple[Message, ...] = field(default=(), compare=False, repr=False)  # On how it was read.

    @property
    def items(self) -> tuple[Item, ...]:
        return self.objectives + self.scenery + self.tokens

    @property
    def sources(self) -> tuple[str | Path | None, ...]:
        """The files that it was read from."""
        return self.file, self.scenario.path, *self.scenario.parent_paths, self.collection_path

    @property
    def collection_path(self) -> Path | None:
        return self.collection.path if isinstance(self.collection, Collection) else self.collection

    @property
    def message_units(self) -> str:
        return self.scenario.units if self.units == "in" else self.units

    @property
    def waters(self) -> tuple[Footprint, ...]:
        return tuple(it.footprint for piece in self.scenery for it in piece.waters)

    def group(self, group: Group) -> tuple[Item, ...]:
        items: tuple[Item, ...] = getattr(self, group)
        return items

    def near(
        self, ground: Footprint, reach: float, group: Group, *, parts: bool = False
    ) -> Iterator[Item]:
        """Yield, in order, the items or the parts of a group that may be within reach."""
        if (group, parts) not in self._indexes:
            items = self.group(group)
            items = tuple(part for it in items for part in it.placed_parts) if parts else items
            self._indexes[group, parts] = items, SpatialIndex([it.footprint for it in items])
        indexed, index = self._indexes[group, parts]
        return map(indexed.__getitem__, index.near(ground, reach))

    @cached_property
    def _indexes(self) -> dict[tuple[Group, bool], tuple[Sequence[Item], SpatialIndex]]:
        return {}

    def __getstate__(self) -> dict[str, object]:
        state = vars(self).copy()
        state.pop("_indexes", None)
        return state

    def standing_and_loose(self, pieces: Sequence[Item]) -> tuple[list[Item], list[Item]]:
        """Split some pieces into those that are on this table, and the rest."""
        ids = {piece.id for piece in self.scenery}
        return [it for it in pieces if it.id in ids], [it for it in pieces if it.id not in ids]

    def with_group(self, group: Group, items: tuple[Item, ...]) -> "Layout":
        # The searches call this at every step, and `replace` takes five times as long.
        changed, state = object.__new__(Layout), self.__getstate__()
        state[group] = items
        object.__setattr__(changed, "__dict__", state)
        return changed

    def adding(self, item: Item) -> "Layout":
        return self.with_group(item.group, (*self.group(item.group), item))
