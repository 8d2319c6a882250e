"""Houses face each other across a lane. Walls, crates and rubble stand beside them."""

import math
from collections.abc import Iterator, Sequence

from setupgen.geometry.shapes import Bounds, extent, rotated
from setupgen.measures.sides import side_at, sides_of
from setupgen.measures.stance import LANE, TOUCH, faces_enemy, is_dense
from setupgen.model.items import Item
from setupgen.place.spots import GRID
from setupgen.search.arrangement import Aim, Arrangement, Move

_HOUSES, _ANNEXES = ("building", "ruin"), ("wall", "hedge", "crates", "rubble")
_TRIES = 3  # For one move.
_LEEWAY = 1.25  # Inches. A gap may be so much wider than the least, and still make a pair.


class GoodNeighbours(Aim):
    """Of pieces with no kind, the small ones butt against the large, if the rules let them."""

    is_taste, work = True, 2

    def __init__(self, start: Arrangement) -> None:
        self.table, self.margin = start.table, start.clearances.margin
        self.has_streets = not is_dense(start.layout)
        self.small = max((it.outline.area for it in start.pieces), default=0) / 2
        self._gaps: dict[object, float] = {}

    def shortfall(self, table: Arrangement) -> float:
        weight = 0.3 if self.has_streets else 1.2
        return weight * sum(lacking for lacking, *_ in self._lonely(table))

    def moves(self, table: Arrangement) -> Iterator[Move]:
        chance, groups = table.chance, list(self._lonely(table))
        sides = sides_of(table.layout.scenario)
        while True:
            _, lonely, houses = chance.pick(groups)
            piece = chance.pick(lonely)
            others = (it for it in houses if it is not piece and it.id not in table.loose[piece.id])
            near = sorted(others, key=lambda it: math.dist(it.at, piece.at))
            near = [it for it in near if side_at(it.at, sides) is side_at(piece.at, sides)] or near
            tries = (self._put_beside(table, piece, near) for _ in range(_TRIES if near else 0))
            yield next(([it] for it in tries if faces_enemy(it, sides) and table.has_room(it)), ())

    def _lonely(self, table: Arrangement) -> Iterator[tuple[int, list[Item], list[Item]]]:
        """Yield how many more should have a house beside them, those that have none, the houses."""
        roles = [(it, self._role(it)) for it in table.pieces]
        houses, annexes = ([it for it, its in roles if its == role] for role in ("house", "annex"))
        streets = len(houses) - len(houses) % 2 if self.has_streets and len(houses) > 2 else 0
        in_streets = min(streets, sum(it.kind is not None for it in houses))
        annexed = min(len(houses), math.ceil(len(annexes) * (2 / 3 if self.has_streets else 0.5)))
        for pieces, wanted in ((houses, in_streets), (annexes, annexed)):
            lonely = [it for it in pieces if wanted and not any(self._faces(it, h) for h in houses)]
            lacking = wanted and wanted - len(pieces) + len(lonely)
            if lacking > 0 and (loose := [it for it in lonely if it.id in table.loose]):
                yield lacking, loose, houses

    def _role(self, piece: Item) -> str | None:
        if piece.plain_kind is None and not piece.is_flat and self._gap(piece, piece) <= TOUCH:
            return "annex" if piece.outline.area <= self.small else "house"
        kind = piece.plain_kind
        return "house" if kind in _HOUSES else "annex" if kind in _ANNEXES else None

    def _gap(self, a: Item, b: Item) -> float:
        """Return the least gap that the rules allow and that is no sliver."""
        if (key := (a.words, b.words)) not in self._gaps:
            least = max(0.0, self.table.spacing(a, b) or 0) + max(self.margin, 0.01)
            self._gaps[key] = least if least <= TOUCH else max(least, LANE)
        return self._gaps[key]

    def _wanted_gap(self, piece: Item, house: Item) -> float:
        least = self._gap(piece, house)
        return LANE if least < LANE and self._role(piece) == "house" else least

    def _faces(self, piece: Item, house: Item) -> bool:
        """Are they parallel and close, with much of a side opposite the other's?"""
        angles = [it.angle for it in (house, piece) if it.outline.angle_matters] or [0.0]
        if piece is house or (angles[0] - angles[-1]) % 90:
            return False
        least = self._wanted_gap(piece, house)
        reach = TOUCH if least <= TOUCH else least + _LEEWAY
        if not piece.footprint.may_reach(house.footprint, reach):
            return False
        a, b = (_box(it, angles[0]) for it in (piece, house))
        along, across = sorted(max(a[n] - b[n + 2], b[n] - a[n + 2]) for n in (0, 1))
        return across <= reach + 1e-6 and along <= -1.5

    def _put_beside(self, table: Arrangement, piece: Item, houses: Sequence[Item]) -> Item:
        """Line a piece up with one end of a side of a house, mostly one of the nearest."""
        chance = table.chance
        table.finder.budget.spend(2)
        house = houses[int(len(houses) * chance.fraction() ** 2)]
        frame = house.angle if house.outline.angle_matters else 0.0
        angles = [it for it in table.finder.angles if not (it - frame) % 90] or [piece.angle]
        keeps = piece.angle in angles and chance.fraction() < 0.5
        angle = piece.angle if keeps or not piece.outline.angle_matters else chance.pick(angles)
        mine, theirs = extent(piece.outline, (angle - frame) % 360), _box(house, frame)
        least, axis, at = self._wanted_gap(piece, house), chance.below(2), [0.0, 0.0]
        step = 0.01 if least <= TOUCH else GRID
        least += step * (0.71 if frame % 90 else 0.49)  # What rounding may take away.
        after, before = theirs[axis + 2] + least - mine[axis], theirs[axis] - least - mine[axis + 2]
        at[axis] = chance.pick((after, before))
        end = 1 - axis + 2 * chance.below(2)
        at[1 - axis] = theirs[end] - mine[end]
        x, y = (round(round(it / step) * step, 6) for it in rotated((at[0], at[1]), frame))
        return piece.placed((x, y), angle)


def _box(piece: Item, frame: float) -> Bounds:
    """Return a piece's bounds on a table that is turned back by an angle."""
    at, box = rotated(piece.at, -frame), extent(piece.outline, (piece.angle - frame) % 360)
    return box[0] + at[0], box[1] + at[1], box[2] + at[0], box[3] + at[1]
