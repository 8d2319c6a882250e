"""Small random changes that leave a table's scenery legal, with the margin that it had."""

from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import replace

from setupgen.base.budget import Budget, OutOfWork
from setupgen.base.chance import Chance
from setupgen.model.items import Item
from setupgen.place.problem import Problem
from setupgen.place.scatter import NoSpotFound, limits_for, scatter
from setupgen.place.spots import GRID, SpotFinder
from setupgen.place.symmetry import opposite, placed_together
from setupgen.rules.judge import obeys
from setupgen.search.generated import Generated
from setupgen.search.request import Request
from setupgen.search.supply import unused

_NUDGE_TRIES = 10


def rearranged(
    problem: Problem,
    request: Request,
    supply: Sequence[Item],
    fixed: Container[str],
    start: Generated,
    chance: Chance,
    budget: Budget,
) -> Problem | None:
    """Nudge a piece, or lift a few and put them down again. Return None if that fails."""
    loose = [piece for piece in problem.layout.scenery if piece.id not in fixed]
    lifted = chance.shuffled(placed_together(loose, request.symmetric))[
        : chance.pick((1, 1, 1, 2, 2, 3))
    ]
    nudge = len(lifted) == 1 and chance.fraction() < 0.6
    if chance.fraction() < (0.5 if request.sight else 0.2):
        lifted[0] = _exchanged(lifted[0], unused(supply, loose), chance)
    to_place = [piece for turn in lifted for piece in turn]
    rest = problem.without({piece.id for piece in to_place})
    with suppress(NoSpotFound, OutOfWork):
        if nudge:
            placed = _nudged(rest, to_place, start, chance)
        else:
            finder = SpotFinder(chance, budget.allot(1_000), start.angles)
            placed = scatter(rest, to_place, finder, start.clearances).layout.scenery
        problem = problem.replacing(placed)
        if placed and all(
            obeys(view, rules, frozenset({"tokens"})) for view, rules in problem.views
        ):
            return problem
    return None


def _exchanged(turn: Sequence[Item], spare: Sequence[Item], chance: Chance) -> Sequence[Item]:
    """Exchange a piece, and its twin, for another from the supply."""
    if not (spare := [it for it in dict.fromkeys(spare) if spare.count(it) >= len(turn)]):
        return turn
    new = chance.pick(spare)
    return [replace(new, id=old.id, owner=old.owner, at=old.at) for old in turn]


def _nudged(
    problem: Problem, turn: Sequence[Item], start: Generated, chance: Chance
) -> Sequence[Item]:
    piece, *twins = turn
    limits = start.clearances.applied(limits_for(problem, piece, twins), start.clearances.spares[0])
    for _ in range(_NUDGE_TRIES):
        x, y = (round(value + GRID * (chance.below(7) - 3), 6) for value in piece.at)
        turns = piece.outline.angle_matters and chance.fraction() < 0.4
        new = replace(piece, at=(x, y), angle=chance.pick(start.angles) if turns else piece.angle)
        if all(limit.holds(new) for limit in limits):
            return [new, *(opposite(new, twin, problem.scenario) for twin in twins)]
    return ()
