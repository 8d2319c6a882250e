"""Most pieces are square-on and a few are tilted. Walls and corners face the enemy."""

from collections.abc import Iterator
from functools import partial

from setupgen.measures.sides import Side, sides_of
from setupgen.measures.stance import faces_enemy, is_end_on, is_tilted, shelters_enemy
from setupgen.model.items import Item
from setupgen.search.arrangement import Aim, Arrangement, Move
from setupgen.search.usual_moves import turned_round


def suits(piece: Item, sides: tuple[Side, ...]) -> bool:
    """Is its angle a good one to start from? Houses that are square-on easily make a street."""
    return faces_enemy(piece, sides) and not (piece.plain_kind == "building" and is_tilted(piece))


class FewTilted(Aim):
    is_taste = True

    def __init__(self, start: Arrangement) -> None:
        turning = sum(it.outline.angle_matters for it in start.loose_pieces)
        may_tilt = any(angle % 90 for angle in start.finder.angles)
        self.fewest = round(turning / 7) if may_tilt else 0
        self.most = round(0.33 * len(start.pieces))

    def shortfall(self, table: Arrangement) -> float:
        tilted = sum(map(is_tilted, table.pieces))
        return 0.25 * max(0, self.fewest - tilted, tilted - self.most)

    def moves(self, table: Arrangement) -> Iterator[Move]:
        too_many = sum(map(is_tilted, table.pieces)) > self.most
        pieces = [it for it in table.loose_pieces if is_tilted(it) == too_many]
        unbuilt = [it for it in pieces if it.plain_kind != "building" and it.outline.angle_matters]
        pieces = pieces if too_many else unbuilt or pieces
        return turned_round(table, pieces, lambda it: is_tilted(it) != too_many)


class FacingTheEnemy(Aim):
    """One wall in four may flank a lane instead."""

    is_taste = True

    def __init__(self, start: Arrangement) -> None:
        self.sides = sides_of(start.layout.scenario)

    def shortfall(self, table: Arrangement) -> float:
        return 0.5 * len(self._facing_away(table))

    def moves(self, table: Arrangement) -> Iterator[Move]:
        faces = partial(faces_enemy, sides=self.sides)
        return turned_round(table, self._facing_away(table), faces)

    def _facing_away(self, table: Arrangement) -> list[Item]:
        walls = [(it, is_end_on(it, self.sides)) for it in table.loose_pieces]
        spared = sum(found is not None for _, found in walls) // 4
        corners = [it for it in table.loose_pieces if shelters_enemy(it, self.sides)]
        return [it for it, found in walls if found][spared:] + corners
