"""The slow way to settle whether the tokens fit, which can prove that they do not."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np

from setupgen.base.budget import Budget, OutOfWork
from setupgen.base.options import TOLERANCE
from setupgen.check.branch_and_prune import SpacingProblem, branch_and_prune, same_ground
from setupgen.check.token_fit import Fit, Shortage, tokens_legal
from setupgen.check.token_plans import Slot, open_slots, plans, split_by_quotas
from setupgen.geometry.capacity import most_points
from setupgen.geometry.shapes import Point
from setupgen.model.findings import Answer
from setupgen.place.demand import fewest_items, with_free_ids
from setupgen.place.partial_table import PartialTable
from setupgen.rules.limits import Quota
from setupgen.rules.selectors import Target

_MANY_TOKENS = 32


def prove(table: PartialTable, budget: Budget, work: float) -> Fit:
    quotas = table.quotas("tokens")
    slots = open_slots(table)
    regions = {quota.place.footprint: quota.place for quota in quotas if quota.place}
    # A search among scores of tokens never gets far, so only its first steps are worth taking.
    work *= min(1, _MANY_TOKENS / max(1, fewest_items(quotas) - len(table.layout.tokens)))
    end, shortages = budget.spent + 2 * work, []
    for place in regions.values():
        if (left := end - budget.spent) > 0:
            share = budget.allot(min(work / 2, left))
            shortages.append(_shortage(table, slots, quotas, place, share))
    if any(shortages):
        return Fit("no", shortages=tuple(filter(None, shortages)))
    fit = _search(table, slots, quotas, budget.allot(work))
    if fit.answer == "yes":
        return fit
    shortage = _shortage(table, slots, quotas, None, budget.allot(work / 2))
    return Fit("no", shortages=(shortage,)) if shortage else fit


def _search(table: PartialTable, slots: list[Slot], quotas: Sequence[Quota], budget: Budget) -> Fit:
    found: list[PartialTable] = []
    answer: Answer = "no"

    def accept(plan: list[Slot], points: list[Point]) -> bool:
        budget.spend(5 * len(points))
        new = [replace(slot.token, at=at) for slot, at in zip(plan, points, strict=True)]
        full = table.with_group("tokens", (*table.layout.tokens, *with_free_ids(table, new)))
        if tokens_legal(full):
            found.append(full)
        return bool(found)

    try:
        for plan in plans(table, split_by_quotas(slots, quotas, budget), quotas, budget):
            outcome = _decide(table, plan, budget, partial(accept, plan))
            if outcome == "yes":
                return Fit("yes", found[0].layout.tokens)
            answer = answer if outcome == "no" else "undecided"
    except OutOfWork:
        answer = "undecided"
    return Fit(answer)


def _shortage(
    table: PartialTable,
    slots: list[Slot],
    quotas: Sequence[Quota],
    place: Target | None,
    budget: Budget,
) -> Shortage | None:
    """Try to prove that one region cannot hold its share, and find how many it can hold."""
    if any(slot.token.kind for slot in slots):
        return None  # It would depend on their kinds.
    if place:
        quotas = [q for q in quotas if q.place and q.place.footprint is place.footprint]
    else:
        quotas = [quota for quota in quotas if quota.limit is None]
    lacking = {quota: quota.low - quota.total(table.layout.tokens) for quota in quotas}
    if max(lacking.values(), default=0) <= 0:
        return None
    budget.begin("tokens").spend(sum(slot.cutting_work for slot in slots))
    # Each player's share must be found in their own slot. A shared count may use anyone's.
    shares = []
    for slot in slots:
        mine = [q for q in quotas if q.owners == (slot.token.owner,) or len(slots) == 1]
        if quota := max(mine, key=lacking.__getitem__, default=None):
            part = slot.serving(quota)
            shares += [(turn, part) for turn in range(lacking[quota])]
    plan = [slot for _, slot in sorted(shares, key=lambda share: share[0])]
    shared = max((q for q in quotas if q.owners is None), key=lacking.__getitem__, default=None)
    if shared and lacking[shared] > len(plan) and slots and _alike(table, slots):
        plan = [slots[0].serving(shared)] * lacking[shared]
    if not _alike(table, plan):
        return None  # How many it holds would depend on whose they are.
    holds = len(plan)
    if holds > 2 and (gap := table.spacing(plan[0].token, plan[0].token)) is not None:
        apart = gap + 2 * plan[0].token.shape.inner_radius
        holds = int(min(holds, most_points(plan[0].outer, apart)))
    with suppress(OutOfWork):
        while _decide(table, plan[:holds], budget, lambda _: True) == "no":
            holds -= 1
    return Shortage(place, holds, len(plan)) if holds < len(plan) else None


def _alike(table: PartialTable, slots: Sequence[Slot]) -> bool:
    """Is it all the same whose token goes where?"""
    slots = list(dict.fromkeys(slots))
    gaps = {table.spacing(a.token, b.token) for a in slots for b in slots}
    return len(gaps) == 1 and all(same_ground(slot.outer, slots[0].outer) for slot in slots[1:])


def _decide(
    table: PartialTable, plan: Sequence[Slot], budget: Budget, accept: Callable[[list[Point]], bool]
) -> Answer:
    """Can each slot of a plan have its token, with all of them far enough apart?"""
    budget.spend(len(plan) ** 2)  # With the search for points that can swap.
    tokens = list(dict.fromkeys(slot.token for slot in plan))
    by_token = np.full((2, len(tokens), len(tokens)), -1.0)
    for (i, a), (j, b) in product(enumerate(tokens), repeat=2):
        if (gap := table.spacing(a, b)) is not None:
            strict = gap + 2 * a.shape.outer_radius + TOLERANCE / 2
            by_token[:, i, j] = gap + 2 * a.shape.inner_radius, strict
    whose = np.array([tokens.index(slot.token) for slot in plan], int)
    apart = np.where(np.eye(len(plan), dtype=bool), -1.0, by_token[:, whose[:, None], whose])
    outer, inner = [slot.outer for slot in plan], [slot.inner for slot in plan]
    return branch_and_prune(SpacingProblem(outer, inner, *apart), budget, accept)
