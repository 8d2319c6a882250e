"""The mends that move nothing: taking extra items away, and changing owners or the order."""

from collections import Counter
from dataclasses import replace

from setupgen.model.items import Group, Item
from setupgen.place.demand import least
from setupgen.place.problem import Table
from setupgen.rules.count import Count
from setupgen.rules.judge import judge
from setupgen.rules.turns import Turns


def without_extras(table: Table, group: Group, culprits: Counter[str]) -> Table:
    """Take away what a count has no room for, starting with the items that break most rules."""
    plain = [quota for quota in table.quotas(group) if quota.limit is None]
    for quota in plain:
        while sum(map(quota.counts, items := table.layout.group(group))) > quota.high:
            loose = [item for item in reversed(items) if quota.counts(item) and not item.locked]
            if not loose:
                break
            owned = Counter(item.owner for item in items)
            extra = max(loose, key=lambda item: (owned[item.owner], culprits[item.id]))
            table = table.without({extra.id})
    return table


def with_owners(table: Table, group: Group) -> Table:
    """Give items to other players, as far as the counts and the turns require it.

    A share that items still to be added will make up is left alone.
    """
    items, players = table.layout.group(group), table.scenario.players
    quotas = [quota for quota in table.quotas(group) if quota.owners and len(quota.owners) == 1]
    shares = {player: least([q for q in quotas if q.owners == (player,)]) for player in players}
    total = max(len(items), least(table.quotas(group)))
    for rule in _turn_rules(table, group):
        if rule.subject.word is None:
            dues = Counter(rule.due(table.layout, turn) for turn in range(total))
            shares = {player: dues[player] for player in players}
    while True:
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
            return table
        gifts = (replace(item, owner=player) for item in spare for player in lacking)
        table = table.replacing([min(gifts, key=lambda it: (_misfit(table, it), owned[it.owner]))])


def _misfit(table: Table, gift: Item) -> tuple[float, int]:
    """Count what would be wrong after a gift: first what takes a move, then items out of turn."""
    table = table.replacing([gift])
    items = table.layout.group(gift.group)
    counts = ((quota, sum(map(quota.counts, items))) for quota in table.quotas(gift.group))
    wrong = sum(max(quota.low - count, count - quota.high, 0) for quota, count in counts)
    owned = [it for it in table.rules if it.needs_owners and not isinstance(it, Count | Turns)]
    wrong += sum(it.level == "error" for it in judge(table.layout, owned))
    dues = (
        (item.owner, rule.due(table.layout, turn))
        for rule in _turn_rules(table, gift.group)
        for turn, item in enumerate(rule.subject.select(table.layout))
    )
    return wrong, sum(owner != due for owner, due in dues)


def in_turn(table: Table, group: Group) -> Table:
    """List items so that their owners alternate, keeping each player's own order."""
    for rule in _turn_rules(table, group):
        if not next(rule.judge(table.layout, frozenset()), None):
            continue
        left = rule.subject.select(table.layout)
        ordered: list[Item] = []
        while left:
            due = rule.due(table.layout, len(ordered))
            theirs = [item for item in left if item.owner == due]
            if left[0].owner != due:  # An item that was added fills the gap, if there is one.
                theirs.sort(key=lambda item: item.line is not None)
            ordered.append((theirs or [item for item in left if item.owner is None] or left)[0])
            left.remove(ordered[-1])
        items = table.layout.group(group)
        table = table.with_group(
            group, [ordered.pop(0) if rule.subject.matches(it) else it for it in items]
        )
    return table


def _turn_rules(table: Table, group: Group) -> list[Turns]:
    rules = [rule for rule in table.rules if isinstance(rule, Turns)]
    return [it for it in rules if it.subject.group == group and it.toss in table.layout.tosses]
