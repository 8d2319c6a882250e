"""The mends that move nothing: taking extra items away, and changing owners or the order."""

from collections import Counter
from dataclasses import replace

from setupgen.model.items import Group, Item
from setupgen.rules.turns import Turns
from setupgen.solve.hands import least
from setupgen.solve.table import Table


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
    """Share items between the players, as far as the counts for each player require it."""
    quotas = [quota for quota in table.quotas(group) if quota.owners and len(quota.owners) == 1]
    players = table.scenario.players
    shares = {player: least([q for q in quotas if q.owners == (player,)]) for player in players}
    most = {
        player: min((q.high for q in quotas if q.owners == (player,) and not q.limit), default=None)
        for player in players
    }
    while True:
        items = table.layout.group(group)
        owned = Counter(item.owner for item in items)
        short = [player for player in players if owned[player] < shares[player]]
        spare = [it for it in items if it.owner is None]
        spare = spare or [
            item
            for item in reversed(items)
            if item.owner and not item.locked and owned[item.owner] > shares[item.owner]
            if len(items) >= sum(shares.values()) or owned[item.owner] > (most[item.owner] or 0)
        ]
        if not short or not spare:
            return table
        gifts = (replace(item, owner=player) for item in spare for player in short)
        table = table.replacing([min(gifts, key=lambda it: (_misfit(table, it), owned[it.owner]))])


def _misfit(table: Table, gift: Item) -> float:
    items = table.replacing([gift]).layout.group(gift.group)
    counts = ((quota, sum(map(quota.counts, items))) for quota in table.quotas(gift.group))
    return sum(max(quota.low - count, count - quota.high, 0) for quota, count in counts)


def evened(table: Table, group: Group) -> Table:
    """Give items to other players until they can be listed in turn."""
    for rule in _turn_rules(table, group):
        items = rule.subject.select(table.layout)
        dues = [rule.due(table.layout, turn) for turn in range(len(items))]
        lacking = Counter(dues) - Counter(item.owner for item in items)
        surplus = Counter(item.owner for item in items) - Counter(dues)
        for item, due in reversed(list(zip(items, dues, strict=True))):
            if item.owner and surplus[item.owner] and due != item.owner:
                player = due if lacking[due] else next(iter(+lacking))
                surplus[item.owner] -= 1
                lacking[player] -= 1
                table = table.replacing([replace(item, owner=player)])
    return table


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
