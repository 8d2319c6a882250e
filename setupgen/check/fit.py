"""Can all the tokens be placed? "Yes" comes with a placement, and "no" is proved."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from setupgen.base.budget import Budget, OutOfWork
from setupgen.base.chance import Chance
from setupgen.check.answers import Fit, tokens_legal
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.place.demand import count_range, fewest_items, tokens_to_place
from setupgen.place.problem import Problem
from setupgen.place.scatter import Clearances, NoSpotFound, scatter
from setupgen.place.spots import SpotFinder
from setupgen.rules.rule import Rule
from setupgen.rules.selectors import Items

WORK = 200_000  # For the whole table, and half as much again for each region on its own.
_ANY_ANGLE = [15.0 * turn for turn in range(24)]


def scatter_tokens(
    problem: Problem,
    to_place: Sequence[Item],
    chance: Chance,
    tries: int,
    clearances: Clearances,
    budget: Budget,
) -> Problem | None:
    """Place the remaining tokens as players would, which is quick when there is plenty of room."""
    for finder in _finders(problem, to_place, chance, tries, clearances, budget):
        with suppress(NoSpotFound, OutOfWork):
            if tokens_legal(placed := scatter(problem, to_place, finder, clearances)):
                return placed
    return None


def seat_tokens(
    problem: Problem,
    to_place: Sequence[Item],
    chance: Chance,
    tries: int,
    clearances: Clearances,
    budget: Budget,
) -> Problem | None:
    """Scatter the tokens, and let them hang off their pieces only if they must."""
    can_hang = any(it.stacked and it.subject.group == "tokens" for it in problem.supports)
    for seated in (True, False) if can_hang else (False,):
        spares = clearances.spares[-1:] if seated else clearances.spares
        seating = replace(clearances, seated=seated, spares=spares)
        if placed := scatter_tokens(
            problem, to_place, chance, tries * (1 + seated), seating, budget
        ):
            return placed
    return None


def _finders(
    problem: Problem,
    to_place: Sequence[Item],
    chance: Chance,
    tries: int,
    clearances: Clearances,
    budget: Budget,
) -> Iterator[SpotFinder]:
    shared = budget.allot(2_000 * tries + 400 * min(len(to_place), 50))
    yield from [SpotFinder(chance, shared, [0.0])] * tries
    if (token := problem.scenario.token) and token.angle_matters:
        # Tokens are turned only when they must be.
        for angles in ([0.0, 90.0], _ANY_ANGLE):
            yield from [SpotFinder(chance, budget.allot(2_000 * tries), angles)] * tries
    if to_place and not any(limit.near and limit.binding for limit in problem.limits(to_place[0])):
        from setupgen.check.lattice import LatticeFinder, lattices

        for points in lattices(problem, to_place, clearances.margin):
            yield LatticeFinder(chance, budget.allot(WORK / 4), [0.0], points)


def _quick_placement(problem: Problem, budget: Budget) -> Problem | None:
    """Try the quick way. Tokens that must stand by other tokens get more tries, and company."""
    total, most = fewest_items(problem.quotas("tokens")), count_range(problem, "tokens")[1]
    to_place = tokens_to_place(problem, total)
    tokens_need_tokens = any(it.subject == it.other == Items("tokens") for it in problem.supports)
    token_sets = [to_place]
    if tokens_need_tokens and len(problem.layout.tokens) + len(to_place) < most:
        token_sets.append(tokens_to_place(problem, len(problem.layout.tokens) + len(to_place) + 1))
    for each in token_sets:
        if placed := scatter_tokens(
            problem,
            each,
            Chance(0),
            40 if tokens_need_tokens else 3,
            Clearances(0.0, (0.2, 0.0)),
            budget,
        ):
            return placed
    return None


def fit_tokens(
    layout: Layout, budget: Budget, work: float = WORK, rules: Sequence[Rule] | None = None
) -> Fit:
    """Any `rules` stand in for the scenario's."""
    budget = budget.begin("tokens")
    problem = (
        Problem.of([layout], advice=False) if rules is None else Problem(((layout, tuple(rules)),))
    )
    if placed := _quick_placement(problem, budget):
        return Fit("yes", placed.layout.tokens)
    from setupgen.check.proof import prove  # Most tables never need it.

    return prove(problem, budget, work)
