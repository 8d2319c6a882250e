"""Meeting the rules that are about all the pieces together, by making aims of them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from setupgen.base.budget import Budget
from setupgen.model.findings import Finding
from setupgen.place.partial_table import PartialTable
from setupgen.rules.bare import Bare
from setupgen.rules.judge import TOKENS_PENDING, obeys
from setupgen.rules.rule import OverallRule, Rule
from setupgen.rules.sight import Sight
from setupgen.search.aims.no_bare_ground import BareWithin
from setupgen.search.aims.sight_within import SightWithin
from setupgen.search.arrangement import Aim, Arrangement
from setupgen.search.improving import NoWorse, improve

_AIMS: dict[type[Rule], Callable[[Any, Arrangement], Aim]] = {Bare: BareWithin, Sight: SightWithin}
_ROUNDS, _PATIENCE = 8, 250
_JUDGING, _TOUCHING_UP = 200, 2_000  # Work.


def faults(table: PartialTable) -> Iterator[Finding]:
    for layout, rules in table.views:
        for rule in (it for it in rules if isinstance(it, OverallRule)):
            yield from rule.judge(layout, TOKENS_PENDING)


def towards_overall_rules(
    table: Arrangement, budget: Budget, others: Sequence[Aim] = (), heat: float = 0.0
) -> Arrangement:
    """Return a table that meets them, or else the closest. `others` have their say too."""
    own, rules = table.table, _with_margin(table)
    free = without_overall_rules(table)
    for _ in range(_ROUNDS):
        if budget.left <= _JUDGING or obeys(free.layout, rules, TOKENS_PENDING):
            break
        budget.spend(_JUDGING)
        aims = _aims_of(rules, free)
        free = improve(free, [*aims, *others], budget.allot(budget.left), _PATIENCE, heat)
        if any(aim.shortfall(free) for aim in aims):
            break
    return replace(table, table=own.with_group("scenery", free.pieces))


def without_overall_rules(table: Arrangement) -> Arrangement:
    return replace(table, table=table.table.without_rules(lambda it: isinstance(it, OverallRule)))


def keeping_overall_rules(
    table: Arrangement, search: Callable[[Arrangement, Aim], Arrangement], budget: Budget
) -> Arrangement:
    """Run a search with a quick guard in their place, as to judge every move would be slow."""
    free = without_overall_rules(table)
    aims = _aims_of(_with_margin(table), free)
    found = search(free, NoWorse(aims, free)).pieces
    changed = replace(table, table=table.table.with_group("scenery", found))
    changed = towards_overall_rules(changed, budget.allot(_TOUCHING_UP))
    return table if next(faults(changed.table), None) else changed


def _with_margin(table: Arrangement) -> list[Rule]:
    rules = (it for it in table.table.rules if isinstance(it, OverallRule))
    return [it.with_spare(table.clearances.margin) for it in rules]


def _aims_of(rules: Sequence[Rule], table: Arrangement) -> list[Aim]:
    in_play = (it for it in rules if "scenery" in it.groups and not it.is_idle(table.layout))
    return [_AIMS[type(rule)](rule, table) for rule in in_play]
