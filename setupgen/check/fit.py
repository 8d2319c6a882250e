"""Can all the tokens be placed? "Yes" comes with a placement, and "no" is proved."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from setupgen.base.budget import Budget, OutOfWork
from setupgen.base.chance import Chance
from setupgen.check.token_fit import Fit, tokens_legal
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.place.demand import count_range, fewest_items, tokens_to_place
from setupgen.place.partial_table import PartialTable
from setupgen.place.scatter import MANY_TOKENS, Clearances, NoSpotFound, scatter
from setupgen.place.spots import SpotFinder
from setupgen.rules.judge import all_rules
from setupgen.rules.rule import Rule
from setupgen.rules.selectors import Items

WORK = 200_000  # For the whole table, and half as much again for each region on its own.
_ANY_ANGLE = [15.0 * turn for turn in range(24)]


@dataclass(frozen=True)
class TokenScatter:
    """Places tokens as players would, which is quick when there is plenty of room."""

    chance: Chance
    budget: Budget
    tries: int = 3
    lattice_work: float = 0.0  # Beyond a little for each token.

    def anyhow(
        self, table: PartialTable, to_place: Sequence[Item], clearances: Clearances
    ) -> PartialTable | None:
        for finder in self._finders(table, to_place, clearances):
            with suppress(NoSpotFound, OutOfWork):
                if tokens_legal(placed := scatter(table, to_place, finder, clearances)):
                    return placed
        return None

    def seated(
        self, table: PartialTable, to_place: Sequence[Item], clearances: Clearances
    ) -> PartialTable | None:
        """Tokens hang off their pieces only if they must, and stand in water last of all."""
        stacked = any(it.stacked and it.subject.group == "tokens" for it in table.supports)
        for dry in (True, False) if table.layout.waters else (True,):
            seating = replace(clearances, seated=True, dry=dry, spares=clearances.spares[-2:])
            patient = replace(self, tries=2 * self.tries)
            if stacked and (placed := patient.anyhow(table, to_place, seating)):
                return placed
            if placed := self.anyhow(table, to_place, replace(clearances, seated=False, dry=dry)):
                return placed
        return None

    def _finders(
        self, table: PartialTable, to_place: Sequence[Item], clearances: Clearances
    ) -> Iterator[SpotFinder]:
        chance, budget, tries, count = self.chance, self.budget, self.tries, len(to_place)
        near = [it for it in table.binding_limits(to_place[0]) if it.near] if count else []
        under = next((it for it in near if it.by_centre), None)
        if under and count > MANY_TOKENS and self.lattice_work:
            from setupgen.check.lattice import LatticeFinder

            middles = [disc[:2] for it in under.targets if (disc := it.inscribed_disc)]
            work = budget.allot(10 * count**2 / MANY_TOKENS)
            yield LatticeFinder(chance, work, [0.0], np.reshape(middles, (-1, 2)))
        shared = budget.allot(2_000 * tries + 400 * min(count, 250))
        yield from [SpotFinder(chance, shared, [0.0])] * tries
        if (token := table.scenario.token) and token.angle_matters:
            # Tokens are turned only when they must be.
            for angles in ([0.0, 90.0], _ANY_ANGLE):
                yield from [SpotFinder(chance, budget.allot(2_000 * tries), angles)] * tries
        if to_place and not near:
            from setupgen.check.lattice import LatticeFinder, lattices

            for points in lattices(table, to_place, clearances.margin):
                work = budget.allot(min(self.lattice_work + 20 * count**2, WORK / 4))
                yield LatticeFinder(chance, work, [0.0], points)


def _quick_placement(table: PartialTable, budget: Budget, work: float) -> PartialTable | None:
    """Try the quick way. Tokens that must stand by other tokens get more tries, and company."""
    total, most = fewest_items(table.quotas("tokens")), count_range(table, "tokens")[1]
    to_place = tokens_to_place(table, total)
    tokens_need_tokens = any(it.subject == it.other == Items("tokens") for it in table.supports)
    token_sets = [to_place]
    if tokens_need_tokens and len(table.layout.tokens) + len(to_place) < most:
        token_sets.append(tokens_to_place(table, len(table.layout.tokens) + len(to_place) + 1))
    for dry, each in product((True, False) if table.layout.waters else (False,), token_sets):
        tokens = TokenScatter(Chance(0), budget, 40 if tokens_need_tokens else 3, work / 4)
        if placed := tokens.anyhow(table, each, Clearances(0.0, (0.2, 0.0), dry=dry)):
            return placed
    return None


def fit_tokens(
    layout: Layout, budget: Budget, work: float = WORK, rules: Sequence[Rule] | None = None
) -> Fit:
    """Any `rules` stand in for the scenario's."""
    budget = budget.begin("tokens")
    rules = all_rules(layout.scenario, advice=False) if rules is None else rules
    table = PartialTable(((layout, tuple(rules)),))
    if placed := _quick_placement(table, budget, work):
        return Fit("yes", placed.layout.tokens)
    from setupgen.check.proof import prove  # Most tables never need it.

    return prove(table, budget, work)
