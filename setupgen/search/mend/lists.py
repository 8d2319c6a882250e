"""The mends that move nothing: taking extra items away, and changing owners or the order."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import product

from setupgen.base.budget import checkpoint
from setupgen.model.items import Group, Item
from setupgen.place.demand import fewest_items
from setupgen.place.partial_table import PartialTable
from setupgen.rules.judge import judge
from setupgen.rules.limits import Quota, TurnOrder

_MOST_WEIGHED = 900  # Gifts, times the items of their group.


def without_extras(table: PartialTable, group: Group, culprits: Counter[str]) -> PartialTable:
    """Take away what a count has no room for, starting with the items that break most rules."""
    plain = [quota for quota in table.quotas(group) if quota.limit is None]
    for quota in plain:
        while quota.total(items := table.layout.group(group)) > quota.high:
            checkpoint()
            loose = [item for item in reversed(items) if quota.counts(item) and not item.locked]
            if not loose:
                break
            owned = Counter(item.owner for item in items)
            extra = max(loose, key=lambda item: (owned[item.owner], culprits[item.id]))
            table = table.without({extra.id})
    return table


def with_owners(table: PartialTable, group: Group) -> PartialTable:
    """Give items to other players, as far as the counts and the turns require it.

    A share that items still to be added will make up is left alone.
    """
    items, players = table.layout.group(group), table.scenario.players
    quotas = [quota for quota in table.quotas(group) if quota.owners and len(quota.owners) == 1]
    shares = {
        player: fewest_items([q for q in quotas if q.owners == (player,)]) for player in players
    }
    total = max(len(items), fewest_items(table.quotas(group)))
    for order in _known_orders(table, group):
        if order.subject.is_whole_group:
            dues = Counter(order.due(table.layout, turn) for turn in range(total))
            shares = {player: dues[player] for player in players}
    every_quota, counts = table.quotas(group), cache(lambda quota, item: quota.counts(item))
    while True:
        checkpoint()
        items = table.layout.group(group)
        owned = Counter(item.owner for item in items)
        lacking = {it: shares[it] - owned[it] for it in players if shares[it] > owned[it]}
        coming = total - len(items) + (0 if quotas else owned[None])
        spare = [item for item in items if item.owner is None and quotas]
        if not spare and sum(lacking.values()) > coming:
            spare = [
                it for it in reversed(items) if it.owner and owned[it.owner] > shares[it.owner]
            ]
        if not lacking or not spare:
            unowned = (it for rule in table.rules for it in rule.ownerless(table.layout))
            if not (token := next((it for it in unowned if it.group == group == "tokens"), None)):
                return table
            spare, lacking = [token], lacking or {min(players, key=owned.__getitem__): 1}
        totals = {quota: sum(counts(quota, it) for it in items) for quota in every_quota}
        options = []
        for item, player in product(spare[: math.ceil(_MOST_WEIGHED / len(items))], lacking):
            gift = replace(item, owner=player)
            after = {it: n - counts(it, item) + counts(it, gift) for it, n in totals.items()}
            options.append(((_faults_after(table, gift, after), owned[player]), gift))
        table = table.replacing([min(options, key=lambda option: option[0])[1]])


def _faults_after(
    table: PartialTable, gift: Item, counts: Mapping[Quota, int]
) -> tuple[float, int]:
    """Count what would be wrong after a gift: first what takes a move, then items out of turn."""
    table = table.replacing([gift])
    wrong = sum(max(quota.low - count, count - quota.high, 0) for quota, count in counts.items())
    owned = [it for it in table.rules if it.needs_owners and it.blames_positions]
    wrong += sum(it.level == "error" for it in judge(table.layout, owned))
    dues = (
        (item.owner, order.due(table.layout, turn))
        for order in _known_orders(table, gift.group)
        for turn, item in enumerate(order.subject.select(table.layout))
    )
    return wrong, sum(owner != due for owner, due in dues)


def alternating(table: PartialTable, group: Group) -> PartialTable:
    """List items so that their owners alternate, keeping each player's own order."""
    for order in _known_orders(table, group):
        if not order.first_breach(table.layout):
            continue
        left = order.subject.select(table.layout)
        ordered: list[Item] = []
        while left:
            due = order.due(table.layout, len(ordered))
            theirs = [item for item in left if item.owner == due]
            if left[0].owner != due:  # An item that was added fills the gap, if there is one.
                theirs.sort(key=lambda item: item.given)
            ordered.append((theirs or [item for item in left if item.owner is None] or left)[0])
            left.remove(ordered[-1])
        items = table.layout.group(group)
        listed = [ordered.pop(0) if order.subject.matches(it) else it for it in items]
        table = table.with_group(group, listed)
    return table


def _known_orders(table: PartialTable, group: Group) -> list[TurnOrder]:
    return [it for it in table.turn_orders if it.subject.group == group and it.due(table.layout, 0)]
