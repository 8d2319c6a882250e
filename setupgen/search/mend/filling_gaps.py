"""Mending bare ground and lines of sight: short moves if they will do, and new pieces if not."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from setupgen.base.budget import Budget, OutOfWork
from setupgen.model.findings import Finding
from setupgen.model.items import Item
from setupgen.model.support import carried, carrier_of, unlocked
from setupgen.place.demand import count_range, in_turn
from setupgen.place.partial_table import PartialTable
from setupgen.place.scatter import NoSpotFound, scatter
from setupgen.search.aims.near_home import NearHome
from setupgen.search.arrangement import Arrangement
from setupgen.search.improving import improve
from setupgen.search.overall_rules import faults, towards_overall_rules, without_overall_rules
from setupgen.search.supply import unused

_WORK, _THRIFT = 4_000, 5  # For one search; and how dear a move is, beside the rules' aims.
_HEAT = 1.0


def with_overall_rules_met(start: Arrangement, stock: Sequence[Item]) -> PartialTable:
    """Return the table as it was if no mend is found. Tokens travel on their pieces."""
    whole, budget = start.layout, start.finder.budget
    table = replace(start, table=start.table.with_group("tokens", ()))
    table = table.loosened(it for it in unlocked(whole) if it.group == "scenery")
    home = table.layout
    while found := list(faults(table.table)):
        moved = towards_overall_rules(table, budget.allot(_WORK), [NearHome(home, _THRIFT)])
        if not next(faults(moved.table), None):
            table = moved
        elif more := _with_another_piece(table, found, stock):
            table = more
        else:
            table = _at_any_cost(moved, budget.allot(budget.left / 3))
            if next(faults(table.table), None):
                return start.table
    table = improve(table, [NearHome(home)], budget.allot(2 * _WORK), 200)
    now = {piece.id: piece for piece in table.pieces}
    riders = (
        carried(token, piece, now[piece.id])
        for token in whole.tokens
        if (piece := carrier_of(token, whole)) and now[piece.id] != piece
    )
    return start.table.with_group("scenery", table.pieces).replacing(riders)


def _at_any_cost(table: Arrangement, budget: Budget) -> Arrangement:
    with suppress(OutOfWork):
        while table.loose and budget.left > _WORK and next(faults(table.table), None):
            budget.spend(_WORK / 10)
            table = towards_overall_rules(table, budget.allot(3 * _WORK), heat=_HEAT)
    return table


def _with_another_piece(
    table: Arrangement, found: Sequence[Finding], stock: Sequence[Item]
) -> Arrangement | None:
    """Add the largest that serves most rules, and move only it, to where it helps."""
    so_far = table.table
    wanted = [so_far.rule(it.rule).subject for it in found if it.wants_more]
    served = {it: sum(bool(w.members(it)) for w in wanted) for it in unused(stock, table.pieces)}
    if len(table.pieces) >= count_range(so_far, "scenery")[1]:
        return None
    for piece in sorted(filter(served.get, served), key=lambda it: (-served[it], -it.outline.area)):
        finder = replace(table.finder, budget=table.finder.budget.allot(_WORK / 4))
        with suppress(NoSpotFound, OutOfWork):
            added = scatter(so_far, in_turn(so_far, [piece]), finder, table.clearances)
            new = replace(table, table=added).loosened(added.layout.scenery[-1:])
            if without_overall_rules(new).is_legal:
                new = towards_overall_rules(new, table.finder.budget.allot(_WORK / 4))
                return new.loosened([*table.loose_pieces, new.pieces[-1]])
    return None
