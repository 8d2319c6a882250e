"""Walls and hedges stand where they are fought over, and not at the back of a deployment zone."""

from collections.abc import Iterator

from setupgen.measures.sides import Side, side_at, sides_of
from setupgen.measures.stance import LINEAR
from setupgen.model.items import Item
from setupgen.rules.limits import Limit
from setupgen.search.arrangement import Aim, Arrangement, Move
from setupgen.search.usual_moves import nudged, settled, swapped


def wish_for(piece: Item, side: Side) -> Limit:
    """Return where on a side a piece is best placed."""
    is_wall = piece.plain_kind in LINEAR and not side.field.core.is_empty
    return Limit(None, (side.field if is_wall else side.half,), 0.0, near=True, by_centre=True)


class WallsInTheField(Aim):
    is_taste = True

    def __init__(self, start: Arrangement) -> None:
        self.sides = sides_of(start.layout.scenario)

    def shortfall(self, table: Arrangement) -> float:
        return 0.5 * len(self._idle(table))

    def moves(self, table: Arrangement) -> Iterator[Move]:
        chance, idle = table.chance, self._idle(table)
        while True:
            wall, wish = chance.pick(idle)
            others = [it for it in table.loose_pieces if wish.holds(it)]
            if others and chance.fraction() < 0.7:
                other = chance.pick(others)
                yield nudged(table, [wall.placed(other.at, wall.angle), swapped(wall, other)[1]], 2)
            else:
                yield settled(table, [wall], wish)

    def _idle(self, table: Arrangement) -> list[tuple[Item, Limit]]:
        walls = (
            (it, side_at(it.at, self.sides)) for it in table.loose_pieces if it.plain_kind in LINEAR
        )
        wishes = ((it, wish_for(it, side)) for it, side in walls if side)
        return [(it, wish) for it, wish in wishes if not wish.holds(it)]
