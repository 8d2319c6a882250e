"""A legal table that a search may change, what a move does to it, and what it should be."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from setupgen.base.budget import Budget
from setupgen.base.chance import Chance
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.support import carried, riders_of
from setupgen.place.partial_table import PartialTable
from setupgen.place.scatter import Clearances, limits_for
from setupgen.place.spots import SpotFinder
from setupgen.place.symmetry import opposite, placed_together
from setupgen.rules.judge import TOKENS_PENDING, obeys
from setupgen.rules.limits import Limit, strictest

if TYPE_CHECKING:
    from setupgen.measures.fairness import Fairness

Move = Sequence[Item]  # Items as they would then be. Each replaces the one with its id.

_ANYHOW = Clearances(0.0, (0.0,), tidy=True)


class Room(NamedTuple):
    """Where a piece may stand: within its `limits`, and well to one side of each border."""

    limits: list[Limit]
    strictest: list[Limit]
    borders: list[tuple[Limit, Limit]]

    def takes(self, piece: Item) -> bool:
        for limit in self.strictest:
            if not limit.holds(piece):
                return False
        return all(inside.holds(piece) or outside.holds(piece) for inside, outside in self.borders)


@dataclass(frozen=True, eq=False)
class Arrangement:
    """Only `loose` items move. A piece takes its twin with it, and the loose tokens on it."""

    table: PartialTable
    finder: SpotFinder = field(default_factory=lambda: SpotFinder(Chance(0), Budget(), [0.0]))
    clearances: Clearances = _ANYHOW
    loose: Mapping[str, Sequence[str]] = field(default_factory=dict)  # With their twins' ids.
    supply: Sequence[Item] = ()  # What a piece may be exchanged for, with the pieces that stand.
    step: float | None = None  # If it is set, an item moves by whole steps of this length.
    asked: Sequence["Aim"] = ()  # What this table should be, besides what all should.

    @classmethod
    def still(cls, layout: Layout) -> "Arrangement":
        """Return one that is only to be measured."""
        return cls(PartialTable(((layout, ()),)))

    def loosened(self, items: Iterable[Item]) -> "Arrangement":
        """On a symmetric table, each of the `items` is followed by its twin."""
        turns = placed_together(list(items), self.clearances.symmetric)
        if self.clearances.symmetric:
            turns = [it for it in turns if len(it) == 2]  # Not the centre's.
        loose = {it.id: [o.id for o in turn if o is not it] for turn in turns for it in turn}
        return replace(self, loose=loose)

    def spending(self, budget: Budget) -> "Arrangement":
        return replace(self, finder=replace(self.finder, budget=budget))

    @property
    def chance(self) -> Chance:
        return self.finder.chance

    @property
    def layout(self) -> Layout:
        return self.table.layout

    @property
    def pieces(self) -> Sequence[Item]:
        return self.table.layout.scenery

    @cached_property
    def loose_pieces(self) -> list[Item]:
        return [piece for piece in self.pieces if piece.id in self.loose]

    @property
    def loose_blockers(self) -> list[Item]:
        least = self.layout.scenario.blocks_sight
        return [piece for piece in self.loose_pieces if piece.blocks_sight(least)]

    @cached_property
    def loose_tokens(self) -> list[Item]:
        return [token for token in self.layout.tokens if token.id in self.loose]

    @cached_property
    def fairness(self) -> list["Fairness"]:
        """Under each of its scenarios."""
        from setupgen.measures.fairness import Fairness

        return [Fairness(layout) for layout, _ in self.table.views]

    def after(self, move: Move) -> "Arrangement | None":
        """Return None if a piece could not stand there. The other rules are left to `is_legal`."""
        move = [self._in_steps(item) for item in move]
        pieces = [item for item in move if item.group == "scenery"]
        if not move or not all(self.has_room(piece, pieces) for piece in pieces):
            return None
        riders = [
            carried(token, self._items[piece.id], piece)
            for piece in pieces
            for token in self._riders.get(piece.id, ())
        ]
        new = self.with_items([*riders, *move])
        return new if len(pieces) < 2 or all(map(new.has_room, pieces)) else None

    def with_items(self, items: Sequence[Item]) -> "Arrangement":
        scenario = self.table.scenario
        twins = [opposite(item, it, scenario) for item in items for it in self.twins_of(item)]
        table = self.table.replacing([*items, *twins])
        return Arrangement(
            table, self.finder, self.clearances, self.loose, self.supply, self.step, self.asked
        )

    def twins_of(self, item: Item) -> list[Item]:
        ids = self.loose[item.id]
        if item.outline == (old := self._items[item.id]).outline and item.name == old.name:
            return [self._items[id] for id in ids]  # It was not exchanged, and may be only alike.
        return [replace(item, id=id, owner=self._items[id].owner) for id in ids]

    def has_room(self, piece: Item, lifted: Collection[Item] = ()) -> bool:
        """Does a piece keep its clearances, with some others off the table?"""
        return self.room_for(piece, lifted).takes(piece)

    def room_for(self, piece: Item, lifted: Collection[Item] = ()) -> Room:
        """Most moves are refused, so one table is asked about one piece many times."""
        ids = frozenset([piece.id, *[it.id for it in lifted]])
        if (key := (ids, piece.id, piece.outline, piece.words)) not in self._rooms:
            self.finder.budget.spend(3 * len(self.table.views))
            twins = [twin for id in ids for twin in self.loose[id]]
            rest = self.table.without(ids.union(twins, [it.id for it in self.loose_tokens]))
            spare = self.clearances.spares[0]
            # Scenarios that share a table share most of their rules.
            distinct = {it[1:]: it for it in limits_for(rest, piece, self.twins_of(piece))}
            limits = self.clearances.applied(distinct.values(), spare)
            quotas = self.table.placing_quotas("scenery", ()) if spare else ()
            borders = (it.limit(piece) for it in quotas if it.limit and it.concerns(piece))
            self._rooms[key] = Room(
                limits,
                strictest(limits),
                [(it.with_spare(spare), it.opposite.with_spare(spare)) for it in borders],
            )
        return self._rooms[key]

    @property
    def is_legal(self) -> bool:
        """Judge what `after` cannot: the tokens, and what the pieces make up together."""
        if self.loose_tokens:
            return obeys(*self.table.views[0])
        return all(
            obeys(
                view, (it for it in rules if it.support or not it.blames_positions), TOKENS_PENDING
            )
            for view, rules in self.table.views
        )

    @cached_property
    def _items(self) -> dict[str, Item]:
        return {item.id: item for item in (*self.pieces, *self.layout.tokens)}

    @cached_property
    def _riders(self) -> dict[str, list[Item]]:
        loose = tuple(self.loose_tokens)
        return riders_of(self.layout.with_group("tokens", loose)) if loose else {}

    @cached_property
    def _rooms(self) -> dict[object, Room]:
        return {}

    def _in_steps(self, item: Item) -> Item:
        if not (step := self.step):
            return item
        pairs = zip(self._items[item.id].at, item.at, strict=True)
        x, y = (round(old + round((new - old) / step) * step, 6) for old, new in pairs)
        return replace(item, at=(x, y))


class Aim:
    """One thing that a table should be. It is made from the table that the search starts with."""

    work = 1.0  # To measure a table, in a budget's units.
    is_taste = False  # A table that misses it has no flaw, and is not dealt again.

    def __init__(self, start: Arrangement) -> None:
        pass

    def shortfall(self, table: Arrangement) -> float:
        """Return 0 if the table meets the aim. The search adds up those of all its aims."""
        raise NotImplementedError

    def exact_shortfall(self, table: Arrangement) -> float:
        """Finished tables are compared by this, so it may be slower and more exact."""
        return self.shortfall(table)

    def moves(self, table: Arrangement) -> Iterator[Move] | None:
        """If it falls short, yield moves that may help, even without end. None is for any move."""
        return None
