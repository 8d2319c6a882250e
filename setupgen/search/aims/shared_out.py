"""The halves share each kind of piece, the tall ones, the low ones, and the places for tokens."""

from collections.abc import Hashable, Iterator
from itertools import count

from setupgen.measures.sides import Side, side_at, sides_of, sorts_by_look
from setupgen.model.items import Item
from setupgen.model.scenario import Scenario
from setupgen.place.demand import has_seat, seats_wanted
from setupgen.rules.limits import Limit
from setupgen.search.arrangement import Aim, Arrangement, Move
from setupgen.search.usual_moves import nudged, settled, swapped

_SEAT = "seat"


def sorts_of(piece: Item, scenario: Scenario) -> list[Hashable]:
    seat = [_SEAT] if seats_wanted(scenario) and has_seat(piece, scenario) else []
    return [*sorts_by_look(piece, scenario.blocks_sight), *seat]


class SharedOut(Aim):
    """A half that has none at all of something lacks it the most."""

    def __init__(self, start: Arrangement) -> None:
        self.scenario = scenario = start.layout.scenario
        self.sides, self.seats = sides_of(scenario), seats_wanted(scenario)
        self._known: dict[object, tuple[Item, list[Hashable]]] = {}

    def shortfall(self, table: Arrangement) -> float:
        return sum(weight for *_, weight in self._shortages(table))

    def moves(self, table: Arrangement) -> Iterator[Move]:
        """Bring a piece that a half lacks into it, mostly in exchange for one that is there."""
        chance, shortages = table.chance, list(self._shortages(table))
        for number in count(1) if shortages else ():
            sort, side, _ = chance.pick(shortages)
            pieces = [(it, side_at(it.at, self.sides) is side) for it in table.loose_pieces]
            coming = [it for it, is_in in pieces if not is_in and sort in self._sorts(it)]
            going = [it for it, is_in in pieces if is_in and sort not in self._sorts(it)]
            if not coming:
                return
            inside = Limit(None, (side.half,), -0.1, near=True, by_centre=True)
            piece, thorough = chance.pick(coming), number % 10 == 0
            if not going or chance.fraction() < 0.15:
                yield settled(table, [piece], inside, thorough=thorough)
            elif number % 5 == 0:
                yield settled(table, swapped(piece, chance.pick(going)), inside, thorough=thorough)
            else:
                yield nudged(table, swapped(piece, chance.pick(going)), chance.between(0.5, 3))

    def _sorts(self, piece: Item) -> list[Hashable]:
        # A move keeps these very objects.
        key = id(piece.shape), id(piece.parts), piece.kind, piece.size, piece.height, piece.tags
        if key not in self._known:
            self._known[key] = piece, sorts_of(piece, self.scenario)
        return self._known[key][1]

    def _shortages(self, table: Arrangement) -> Iterator[tuple[Hashable, Side, float]]:
        places: dict[Hashable, list[Side | None]] = {}
        for piece in table.pieces:
            side = side_at(piece.at, self.sides)
            for sort in self._sorts(piece):
                places.setdefault(sort, []).append(side)
        for sort, found in places.items():
            wanted = min(self.seats, len(found)) if sort is _SEAT else len(found)
            share = wanted // len(self.sides)
            for side in self.sides if share else ():
                if (lacks := share - found.count(side)) > 0:
                    yield sort, side, lacks * (0.6 if sort is _SEAT else 1.5) + (lacks == share)
