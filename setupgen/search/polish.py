"""Making a legal arrangement look well chosen: hill climbing, with each move aimed at a flaw."""

import math
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from setupgen.geometry.footprint import Disc
from setupgen.geometry.shapes import Point
from setupgen.model.items import Group, Item
from setupgen.place.problem import Problem
from setupgen.place.scatter import Clearances, limits_for
from setupgen.place.spots import GRID, SpotFinder
from setupgen.place.symmetry import opposite, placed_together
from setupgen.rules.judge import obeys
from setupgen.rules.limits import Limit
from setupgen.search.looks import Looks, Shortage

_MOVES, _PATIENCE, _EXACT_EVERY = 120, 45, 20
_NO_TOKENS: frozenset[Group] = frozenset({"tokens"})
_MOST_PIECES = 40  # A table with more has no bare ground to speak of.


class Polisher:
    """Moves all but the `fixed` pieces. The table stays legal, with its `clearances`."""

    def __init__(
        self, problem: Problem, fixed: Container[str], finder: SpotFinder, clearances: Clearances
    ) -> None:
        self.problem, self.finder, self.clearances = problem, finder, clearances
        self.looks, self.chance = Looks(problem.scenario, len(self.pieces)), finder.chance
        loose = [piece.id for piece in self.pieces if piece.id not in fixed]
        turns = placed_together([it for it in self.pieces if it.id in loose], clearances.symmetric)
        self.twins = {it.id: [o.id for o in turn if o is not it] for turn in turns for it in turn}
        self.quotas = problem.placing_quotas("scenery", ())

    @property
    def pieces(self) -> Sequence[Item]:
        return self.problem.layout.scenery

    def run(self) -> Problem:
        if self.twins and len(self.pieces) <= _MOST_PIECES:
            score = self.looks.score(self.pieces)
            for move in self._moves():
                self.finder.budget.spend(1)
                changed = {piece.id: piece for piece in self._with_twins(move)}
                pieces = [changed.get(piece.id, piece) for piece in self.pieces]
                if (new := self.looks.score(pieces)) < score and self._is_legal(pieces, move):
                    self.problem, score = self.problem.with_group("scenery", pieces), new
        return self.problem

    def _moves(self) -> Iterator[list[Item]]:
        """Each is made up from the table as it then stands."""
        seen, last_gain = None, 0
        for attempt in range(1, _MOVES):
            if seen is not self.pieces:
                spot, excess = self.looks.barest(seen := self.pieces)
                shortage, last_gain = next(self.looks.shortages(seen), None), attempt
            if attempt - last_gain > _PATIENCE:
                break
            if shortage and (excess <= 0 or self.chance.fraction() < 0.5):
                yield self._exchange(shortage)
            elif excess > 0 and attempt % _EXACT_EVERY == 0:
                yield from self._within_reach(spot)
            elif excess > 0:
                yield self._towards(spot, excess)
            else:
                break
        for pair in self.looks.neighbours(self.pieces):
            for still, turning in (pair, pair[::-1]):
                now = {piece.id: piece for piece in self.pieces}
                if turn := math.remainder(now[still.id].angle - now[turning.id].angle, 90):
                    yield from self._turned(now[turning.id], turn)

    def _turned(self, piece: Item, by: float) -> Iterator[list[Item]]:
        if piece.id in self.twins and (angle := (piece.angle + by) % 360) in self.finder.angles:
            yield [replace(piece, angle=angle)]

    def _towards(self, spot: Point, excess: float) -> list[Item]:
        """Move one of the nearest pieces part of the way to a bare spot, or any piece all of it."""
        loose = sorted(self._loose, key=lambda piece: math.dist(piece.at, spot))
        if self.chance.fraction() < 0.15:
            piece, share, scatter = self.chance.pick(loose), 0.85, self.looks.spacing / 3
        else:
            piece, scatter = self.chance.pick(loose[:1] + loose[:3]), self.looks.spacing / 8
            length = excess * self.chance.between(0.5, 1.5) + scatter * self.chance.fraction()
            share = length / max(math.dist(piece.at, spot), length)
        x, y = (old + (aim - old) * share for old, aim in zip(piece.at, spot, strict=True))
        return [self._near(piece, (x, y), scatter)]

    def _within_reach(self, spot: Point) -> Iterator[list[Item]]:
        """Work out where a near piece could stand to cover a spot, which throws may never find."""
        piece = self.chance.pick(sorted(self._loose, key=lambda it: math.dist(it.at, spot))[:4])
        reach = Limit(None, (Disc(spot),), self.looks.aim - 0.1, near=True)
        limits, rest = self._limits(self.pieces, piece)
        if found := self.finder.search(piece, [*limits, reach], rest.layout):
            yield [found]

    def _limits(self, pieces: Sequence[Item], piece: Item) -> tuple[list[Limit], Problem]:
        """Return what a piece must meet, and the table without it."""
        twins = self._twins_of(piece)
        lifted = {it.id for it in (piece, *twins)}
        rest = self.problem.with_group("scenery", (it for it in pieces if it.id not in lifted))
        limits = limits_for(rest, piece, twins)
        return self.clearances.applied(limits, self.clearances.spares[0]), rest

    def _exchange(self, shortage: Shortage) -> list[Item]:
        """Bring a useful piece into a half, mostly in exchange. A place keeps its id and owner."""
        coming = [piece for piece in shortage.elsewhere if piece.id in self.twins]
        there = [it for it in self._loose if it.centre.reaches(shortage.half, 0)]
        going = [piece for piece in there if piece not in shortage.useful]
        if not coming:
            return []
        a, scatter = self.chance.pick(coming), self.chance.between(0.5, 3)
        if not going or self.chance.fraction() < 0.2:
            west, south, east, north = shortage.half.bounds
            spot = self.chance.between(west, east), self.chance.between(south, north)
            return [self._near(a, spot, 0)]
        b = self.chance.pick(going)
        return [
            self._near(replace(piece, id=place.id, owner=place.owner), place.at, scatter)
            for piece, place in ((a, b), (b, a))
        ]

    @property
    def _loose(self) -> list[Item]:
        return [piece for piece in self.pieces if piece.id in self.twins]

    def _near(self, piece: Item, spot: Point, scatter: float) -> Item:
        x, y = (round((it + self.chance.between(-scatter, scatter)) / GRID) * GRID for it in spot)
        turns = piece.outline.angle_matters and self.chance.fraction() < 0.3
        angle = self.chance.pick(self.finder.angles) if turns else piece.angle
        return replace(piece, at=(x, y), angle=angle)

    def _twins_of(self, piece: Item) -> list[Item]:
        twins = (it for it in self.pieces if it.id in self.twins[piece.id])
        return [replace(piece, id=twin.id, owner=twin.owner) for twin in twins]

    def _with_twins(self, move: Sequence[Item]) -> Iterator[Item]:
        for piece in move:
            yield piece
            yield from (opposite(piece, it, self.problem.scenario) for it in self._twins_of(piece))

    def _is_legal(self, pieces: Sequence[Item], move: Sequence[Item]) -> bool:
        spare = self.clearances.spares[0]
        for piece in move:
            limits, _ = self._limits(pieces, piece)
            borders = (it.limit(piece) for it in self.quotas if it.limit and it.concerns(piece))
            if not all(limit.holds(piece) for limit in limits) or not all(
                any(side.with_spare(spare).holds(piece) for side in (it, it.opposite))
                for it in borders
            ):
                return False
        # The limits have settled where each piece may stand, but not what they make up together.
        return all(
            obeys(view, (it for it in rules if it.support or not it.blames_positions), _NO_TOKENS)
            for view, rules in self.problem.with_group("scenery", pieces).views
        )
