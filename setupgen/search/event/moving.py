"""Scenery that stays, but for a few pieces which move to make the most of each round."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from setupgen.measures.likeness import pattern_of
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.place.partial_table import PartialTable
from setupgen.place.symmetry import placed_together
from setupgen.search.event.repair import arrangement_for, evened_out
from setupgen.search.event.round_tokens import Games, RoundTokens
from setupgen.search.improving import rebuild
from setupgen.search.looks import flaws_of, polished
from setupgen.search.strategies import MARGIN

_TRIES, _EVENING = 3, 2_000  # For each round, and the work on each try's balance.
_MOST_UNDONE = 3
_CENTRAL, _PER_MOVE = 4, 0.35  # Against a flaw of the looks.


def moved_between(before: Layout, after: Layout) -> list[str]:
    """Return the ids of the pieces that must be moved, brought or taken away."""
    old, new = (
        {(it.id, it.outline, it.at, it.angle) for it in its.scenery} for its in (before, after)
    )
    return sorted({id for id, *_ in old ^ new})


class Moves:
    """The same few pieces move in every round, and the rest stand where all rounds allow."""

    def __init__(self, round_tokens: RoundTokens) -> None:
        self.round_tokens, self.before = round_tokens, round_tokens.before
        self.generator, self.event = round_tokens.generator, round_tokens.event

    def varied(self, games: Games, played: Layout | None) -> Games:
        """`games` share scenery that suits them all. `played` is the last round that is over."""
        first = next(iter(games.values()))
        movers = self._movers(first, [*self.before.values(), *filter(None, [played])])
        has_moves = any(moved_between(*pair) for pair in combinations(self.before.values(), 2))
        found: Games = {}
        last = played
        for round, game in games.items():
            saved = self.before.get(round) if has_moves else None
            kept = saved and self._ready(game, round, movers, saved.scenery)
            found[round] = last = kept or self._best(game, round, movers, last)
        return found

    def _best(self, game: Layout, round: int, movers: Sequence[str], last: Layout | None) -> Layout:
        """A move must be worth making, so each mover also tries staying where it was."""
        poses = [*self._tried(game, round, movers)]
        stood = {it.id: it for it in last.scenery} if last else {}
        may_undo = stood and len(movers) <= _MOST_UNDONE and not self.event.symmetric
        for id in movers if may_undo else ():
            poses += [[stood.get(id, it) if it.id == id else it for it in pose] for pose in poses]
        poses += [last.scenery] if last else []
        options = dict.fromkeys([*(_posed(game, movers, it) for it in poses), game])
        ranked = sorted(options, key=lambda it: _rank(it, last))
        ready = (
            game if it == game else self._ready(game, round, movers, it.scenery) for it in ranked
        )
        return next(filter(None, ready))

    def _movers(self, layout: Layout, saved: Sequence[Layout]) -> list[str]:
        """Those that move already go on doing so. The others are the nearest to the centre."""
        known = {id for it in saved[1:] for id in moved_between(saved[0], it)}
        centre = layout.scenario.width / 2, layout.scenario.depth / 2
        free = [it for it in layout.scenery if it.id not in self.generator.kept_ids]
        copies = 2 if self.event.symmetric else 1
        turns = [it for it in placed_together(free, self.event.symmetric) if len(it) == copies]
        turns.sort(key=lambda it: (it[0].id not in known, round(math.dist(it[0].at, centre), 3)))
        return [it.id for turn in turns[: self.event.may_move // copies] for it in turn]

    def _tried(self, game: Layout, round: int, movers: Collection[str]) -> Iterator[Sequence[Item]]:
        generator = self.generator
        alone = PartialTable.of(replace(game, tokens=(), tosses={}))
        start = arrangement_for(alone, generator, generator.chance(round, attempt=8), MARGIN, round)
        start = start.loosened(it for it in game.scenery if it.id in movers)
        for _ in range(_TRIES if start.loose else 0):
            if (table := rebuild(start)) and table.is_legal:
                table = polished(table, generator.budget)
                yield evened_out(table, generator, _EVENING).pieces

    def _ready(
        self, game: Layout, round: int, movers: Collection[str], poses: Sequence[Item]
    ) -> Layout | None:
        """Return the game with its movers in other places, if that is legal and no less fair."""
        tokens = self.before[round].tokens if round in self.before else game.tokens
        new = replace(_posed(game, movers, poses), tokens=tokens)
        if self.round_tokens.excess(replace(new, tokens=()), round):
            return None
        ready = self.round_tokens.ready(new, round)
        return ready if ready and not self.round_tokens.excess(ready, round) else None


def _posed(game: Layout, movers: Collection[str], poses: Sequence[Item]) -> Layout:
    moved = {it.id: it for it in poses if it.id in movers}
    scenery = (
        it.placed(new.at, new.angle) if (new := moved.get(it.id)) else it for it in game.scenery
    )
    return replace(game, scenery=tuple(scenery))


def _rank(game: Layout, last: Layout | None) -> float:
    """Lower is better: few flaws, something near the centre, and few moves."""
    nearest = min((math.hypot(*it) for it in pattern_of(game)), default=0)
    moves = len(moved_between(last, game)) if last else 0
    return round(flaws_of(replace(game, tokens=())) + _CENTRAL * nearest + _PER_MOVE * moves, 3)
