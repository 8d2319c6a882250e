"""Proofs that no table meets a request, each naming a least set of rules that clash."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.base.budget import Budget
from setupgen.base.errors import NoLayoutFound
from setupgen.check.fit import fit_tokens
from setupgen.geometry.capacity import most_points
from setupgen.geometry.shapes import Circle
from setupgen.model.items import Group, Item
from setupgen.model.layout import Layout
from setupgen.place.areas import allowed
from setupgen.place.demand import count_range, token_kinds
from setupgen.place.partial_table import PartialTable
from setupgen.place.symmetry import half_turned
from setupgen.rules.limits import Limit, Quota
from setupgen.rules.on_table import ON_TABLE_ID
from setupgen.rules.rule import Rule
from setupgen.rules.selectors import Items
from setupgen.text.messages import InUnits, Message, counted, joined, say

_MOST_SORTS, _MOST_RULES = 24, 40  # With more, a proof could take longer than the search.
_PROOF_WORK = 4_000


class _Sort(NamedTuple):
    """Items that the rules cannot tell apart, with radii that are kind to all of them."""

    item: Item
    inner: float
    outer: float


def refuse_by_counting(table: PartialTable, supply: Sequence[Item], fewest: int) -> None:
    """Raise `NoLayoutFound` if some count needs more room, or other pieces, than there can be."""
    plain = (it for it in supply if not it.parts)
    specks = list(dict.fromkeys(replace(it, shape=Circle(0)) for it in plain))
    for view in table.views:
        if token := view[0].scenario.token:
            stock = [Item("tokens", "", token, kind=it) for it in token_kinds(table)]
            _refuse(view, "tokens", partial(_overfull, stock=stock))
            _refuse(view, None, _too_few_bearers)
        if supply:
            is_always = partial(_overfull, stock=specks) if specks else None
            _refuse(view, "scenery", partial(_overfull, stock=supply), is_always)
        _refuse(view, "scenery", lambda it: _too_few_allowed(it, supply, fewest), None)


def refuse_odd_counts(table: PartialTable) -> None:
    """On a symmetric table pieces come in pairs, so what is still to come is an even number."""
    scenario, kept = table.scenario, table.layout.scenery
    for quota in table.quotas("scenery"):
        region = quota.place.footprint if quota.place else scenario.table
        if (
            quota.low == quota.high
            and (quota.place or not quota.limit)
            and not quota.owners
            and (quota.low - quota.total(kept)) % 2
            and (half_turned(region, scenario.width, scenario.depth).outline ^ region.outline).area
            < 1e-6
        ):
            raise NoLayoutFound(
                say(
                    "A symmetric table is impossible: its pieces come in pairs, and the rule "
                    "{rule} needs an odd number: {requirement}. Change that rule, or let "
                    "one such piece stand at the centre.",
                    rule=quota.rule,
                    requirement=table.rule(quota.rule).explain(),
                ),
                quota.rule,
            )


def refuse_by_search(table: PartialTable, budget: Budget) -> None:
    """Raise `NoLayoutFound` if the tokens cannot all be placed on any scenery."""

    def is_proved(table: PartialTable) -> bool:
        return fit_tokens(table.layout, budget, _PROOF_WORK, table.rules).answer == "no"

    for layout, rules in table.views:
        if layout.scenario.token:  # Another seed may win a toss that this one lost.
            certain = (it for it in rules if not (it.turn_order and it.turn_order.toss))
            _refuse((layout, tuple(certain)), "tokens", is_proved)


def _refuse(
    view: tuple[Layout, tuple[Rule, ...]],
    group: Group | None,
    is_proved: Callable[[PartialTable], bool],
    for_any_pieces: Callable[[PartialTable], bool] | None = lambda table: True,
) -> None:
    """Drop each of a group's rules in turn, and keep only those without which the proof fails."""
    layout = view[0]

    def under(rules: Sequence[Rule]) -> PartialTable:
        return PartialTable(((layout, tuple(rules)),))

    rules = [it for it in view[1] if group is None or group in it.groups]
    rules = [it for it in rules if group != "tokens" or "scenery" not in it.groups]
    if len(rules) > _MOST_RULES or not is_proved(under(rules)):
        return
    for rule in [it for it in reversed(rules) if it.id != ON_TABLE_ID]:
        if is_proved(under(fewer := [it for it in rules if it is not rule])):
            rules = fewer
    named = [it for it in rules if it.id != ON_TABLE_ID]
    ids = joined(rule.id for rule in named)
    unmet = counted(
        len(named),
        "the rule {ids} cannot be met",
        "the rules {ids} cannot be met together",
        ids=ids,
    )
    clash: list[Message] = [unmet if named else say("nothing fits on the table")]
    mends: list[Message] = [counted(len(named), "Change that rule", "Change one of these rules")]
    if not (for_any_pieces and for_any_pieces(under(rules))):
        clash.append(say("with this collection"))
        mends.append(say("use other pieces"))
    if layout.tokens or (group == "scenery" and layout.scenery):
        clash.append(say("around what is kept"))
        mends.insert(1, say("keep less"))
    lines: list[Message] = [
        say("This table is impossible: {clash}.", clash=joined(clash, " ")),
        *(say("{title}: {text}", title=f"  {rule.id}", text=rule.explain()) for rule in named),
        joined([joined(mends, ", or "), "."], ""),
    ]
    raise NoLayoutFound(
        InUnits(joined(lines, "\n"), layout.scenario.units), named[-1].id if named else None
    )


def _overfull(so_far: PartialTable, stock: Sequence[Item]) -> bool:
    """Does a count need more items than its ground holds, or several more than are allowed?"""
    group = stock[0].group
    standing = so_far.layout.group(group)
    lacking = {
        quota: lacks
        for quota in so_far.quotas(group)
        if not quota.subject.parts and (lacks := quota.low - quota.total(standing)) > 0
    }
    if not lacking or not 0 < len(sorts := _sorts(so_far, stock)) <= _MOST_SORTS:
        return False
    table = so_far.scenario.table.core
    rooms = {it: _room(table, so_far.limits(it.item), it) for it in sorts}
    grounds = {
        quota: {
            sort: _room(room, [quota.limit(sort.item)] if quota.limit else [], sort)
            for sort, room in rooms.items()
            if quota.concerns(sort.item)
        }
        for quota in lacking
    }
    for quota, its in grounds.items():
        ground = shapely.union_all(list(its.values()))
        if its and most_points(ground, _least_apart(so_far, list(its))) < lacking[quota]:
            return True
    room_for = count_range(so_far, group)[1] - len(standing)
    return room_for < sum(lacking.values()) and any(
        sum(map(lacking.__getitem__, apart)) > room_for for apart in _disjoint(grounds, lacking)
    )


def _sorts(table: PartialTable, stock: Sequence[Item]) -> list[_Sort]:
    owners = table.owners(stock[0].group)
    found: dict[object, _Sort] = {}
    for item in dict.fromkeys(stock):
        inner, outer = item.outline.inner_radius, item.outline.outer_radius
        inner = -outer if item.joins and item.parts else inner  # A run may turn a corner.
        if old := found.get(key := table.sort_of(item)):
            inner, outer = min(inner, old.inner), max(outer, old.outer)
        found[key] = _Sort(item, inner, outer)
    return [
        it._replace(item=replace(it.item, owner=who)) for it in found.values() for who in owners
    ]


def _room(ground: BaseGeometry, limits: Sequence[Limit], sort: _Sort) -> BaseGeometry:
    """Return ground that holds every centre from which an item of a sort meets some limits."""
    kind = [
        it._replace(
            by_centre=True,
            reach=it.reach + (0 if it.by_centre else sort.outer if it.near else sort.inner),
        )
        for it in limits
        if it.binding and not it.part
    ]
    return allowed(ground, kind, sort.item, "outer")


def _least_apart(table: PartialTable, sorts: Sequence[_Sort]) -> float:
    gaps = ((table.spacing(a.item, b.item), a.inner + b.inner) for a in sorts for b in sorts)
    return min(0.0 if gap is None else gap + radii for gap, radii in gaps)


def _disjoint(
    grounds: dict[Quota, dict[_Sort, BaseGeometry]], lacking: dict[Quota, int]
) -> Iterator[list[Quota]]:
    """Yield some sets of quotas of which no item can serve two."""

    @cache
    def shares(a: Quota, b: Quota) -> bool:
        both = grounds[a].keys() & grounds[b].keys()
        return a is b or any(
            not grounds[a][it].intersection(grounds[b][it]).is_empty for it in both
        )

    by_need = sorted(lacking, key=lambda quota: -lacking[quota])[:_MOST_SORTS]
    for start in by_need:
        apart = [start]
        for quota in by_need:
            if not any(shares(quota, other) for other in apart):
                apart.append(quota)
        yield apart


def _most_on_the_table(quota: Quota, table: PartialTable) -> float:
    """A count for each player leaves out the kept pieces that are nobody's."""
    if not quota.owners:
        return quota.high
    unowned = (piece for piece in table.layout.scenery if piece.owner is None)
    return quota.high * len(table.scenario.players) + quota.subject.count(unowned)


def _too_few_allowed(table: PartialTable, supply: Sequence[Item], fewest: int) -> bool:
    """Does the most allowed of some kind leave too few pieces to choose from?"""
    pieces = [*table.layout.scenery, *supply]
    for quota in table.quotas("scenery"):
        if not (quota.limit or quota.subject.parts or quota.subject.is_whole_group):
            most = _most_on_the_table(quota, table)
            others = len(pieces) - quota.subject.count(pieces)
            if others + most < max(fewest, count_range(table, "scenery")[0]):
                return True
    return False


def _too_few_bearers(table: PartialTable) -> bool:
    """Do the tokens need more pieces to stand on or against than the table may have?"""
    on_each = min(
        (it[1] for rule in table.rules if (it := rule.tokens_per_piece)), default=math.inf
    )
    for support in table.supports if on_each < math.inf else ():
        under = support.supporters
        if support.subject == Items("tokens") and support.contact and under and not under.parts:
            most = (
                _most_on_the_table(quota, table)
                for quota in table.quotas("scenery")
                if not quota.limit and quota.subject.includes(under)
            )
            if on_each * min(most, default=math.inf) < count_range(table, "tokens")[0]:
                return True
    return False
