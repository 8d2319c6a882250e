"""Choosing which items to move: the fewest that will do, and of those, the ones that move least."""

import math
from collections.abc import Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass
from itertools import accumulate, islice, permutations

from setupgen.base import maxima
from setupgen.base.budget import checkpoint
from setupgen.model.items import Group, Item
from setupgen.model.support import carried, riders_of, unlocked
from setupgen.place.nearest import LimitedItem, NearestMove
from setupgen.place.partial_table import PartialTable
from setupgen.place.scatter import forced, limits_for
from setupgen.rules.limits import Limit, Quota

_SETS = 24  # Tried for each number of items.
_BYSTANDERS = 3  # How many items that break no rule may be moved to make room.


@dataclass(frozen=True)
class Conflict:
    """At least `count` of these items must move."""

    rule: str
    ids: tuple[str, ...]
    count: int = 1
    is_quota: bool = False

    def is_met_by(self, moved: frozenset[str]) -> bool:
        return len(moved.intersection(self.ids)) >= self.count

    @property
    def ties(self) -> tuple[str | None, ...]:
        return (*self.ids, None) if self.is_quota else self.ids


def conflicts(table: PartialTable, group: Group, coming: Sequence[Item]) -> list[Conflict]:
    """List what must move in one group, given the items that are still to be added to it."""
    layout = table.layout
    items = layout.group(group)
    mine = {item.id for item in items}
    later = {token.id for token in layout.tokens} if group == "scenery" else set()
    pending: set[Group] = {"tokens"} if group == "scenery" else set()
    if coming:
        pending.add(group)
    found: list[Conflict] = []
    for rule in table.rules:
        if group in rule.groups and rule.blames_positions:
            findings = rule.judge(layout, frozenset(pending))
            for finding in islice(findings, max(maxima.FINDINGS - len(found), 1)):
                ids = tuple(id for id in finding.items if id in mine)
                if ids and later.isdisjoint(finding.items):
                    found.append(Conflict(rule.id, ids))
    for quota in table.placing_quotas(group, coming):
        checkpoint()
        inside = {item.id: amount for item in items if (amount := quota.counts(item))}
        outside = {
            it.id: more for it in items if (more := quota.concerns(it) - inside.get(it.id, 0))
        }
        count = sum(inside.values())
        if count > quota.high:
            found.append(_quota_conflict(quota, inside, count - quota.high))
        elif (lacking := quota.low - count - sum(map(quota.concerns, coming))) > 0:
            found.append(_quota_conflict(quota, outside, lacking))
    return found


def _quota_conflict(quota: Quota, changes: Mapping[str, int], needed: float) -> Conflict:
    """`changes` says, by id, how much the count changes if that item moves."""
    too_few = sum(total < needed for total in accumulate(sorted(changes.values(), reverse=True)))
    return Conflict(quota.rule, tuple(changes), too_few + 1, is_quota=True)


def first_cluster(found: Sequence[Conflict]) -> list[Conflict]:
    """Return the conflicts that are tied to the first by items, so the others can be mended apart.

    Quotas are mended together, as one item may take the place that another leaves.
    """
    by_tie: dict[str | None, list[int]] = {}
    for place, conflict in enumerate(found):
        for tie in conflict.ties:
            by_tie.setdefault(tie, []).append(place)
    members, waiting = {0}, [0]
    while waiting:
        for tie in found[waiting.pop()].ties:
            new = [place for place in by_tie.pop(tie, ()) if place not in members]
            members.update(new)
            waiting += new
    return [found[place] for place in sorted(members)]


class ConflictSolver:
    """The moves within one group of one table."""

    def __init__(
        self, table: PartialTable, group: Group, coming: Sequence[Item], mover: NearestMove
    ) -> None:
        self.table, self.group, self.coming, self.mover = table, group, coming, mover
        layout = table.layout
        self.items = {item.id: item for item in layout.group(group)}
        self._lateness = {id: -index for index, id in enumerate(self.items)}
        self.riders = riders_of(layout) if group == "scenery" else {id: [] for id in self.items}
        self.free = [it.id for it in unlocked(layout) if it.group == group]

    def mend(self, cluster: Sequence[Conflict]) -> PartialTable | None:
        best: tuple[tuple[int, float], PartialTable] | None = None
        for sets in self._candidates(cluster):
            if best and sets and best[0][0] < len(sets[0]):
                break
            for ids in sets:
                for order in islice(permutations(ids), 6 if len(ids) <= 3 else 1):
                    if (result := self._put_back(order)) and (not best or result[0] < best[0]):
                        best = result
        return best[1] if best else None

    def _candidates(self, cluster: Sequence[Conflict]) -> Iterator[list[tuple[str, ...]]]:
        """Yield the sets of items that might be moved, by size: a beam search for hitting sets."""
        beam: list[frozenset[str]] = [frozenset()]
        sizes = 0
        while beam and sizes <= _BYSTANDERS:
            self.mover.budget.spend(len(beam) * len(cluster) / 20)
            unmet = {ids: [it for it in cluster if not it.is_met_by(ids)] for ids in beam}
            beam = self._most_promising(unmet)[: 8 * _SETS if len(cluster) < 30 else 4]
            if enough := [ids for ids in beam if not unmet[ids]]:
                sizes += 1
                tried = enough[: _SETS if len(enough[0]) < 6 else 3]
                yield [tuple(sorted(ids, key=self._lateness.__getitem__)) for ids in tried]
            beam = list(dict.fromkeys(new for ids in beam for new in self._grown(ids, unmet[ids])))

    def _most_promising(self, unmet: Mapping[frozenset[str], Sized]) -> list[frozenset[str]]:
        """Put first the sets that leave fewest conflicts, and then those of later items."""
        return sorted(
            unmet, key=lambda ids: (len(unmet[ids]), sorted(map(self._lateness.__getitem__, ids)))
        )

    def _grown(self, ids: frozenset[str], unmet: Sequence[Conflict]) -> Iterator[frozenset[str]]:
        """Add an item of a conflict that is left or, if none is, a neighbour, to make room."""
        for id in unmet[0].ids if unmet else self._neighbours(ids):
            if id not in ids and id in self.free:
                yield ids | {id}

    def _neighbours(self, ids: frozenset[str]) -> list[str]:
        def gap(other: str) -> float:
            ground = self.items[other].footprint
            return round(min(self.items[id].footprint.gap(ground) for id in ids), 3)

        return sorted((id for id in self.free if id not in ids), key=gap)[:4]

    def _put_back(self, order: Sequence[str]) -> tuple[tuple[int, float], PartialTable] | None:
        """Lift some items, and put each down again as near as it may go. Return the cost too."""
        table = self.table.without({*order, *(it.id for id in order for it in self.riders[id])})
        waiting = [self.items[id] for id in order]
        placed: list[Item] = []
        moves, distance = 0, 0.0
        while waiting:
            checkpoint()
            item = waiting.pop(0)
            riders = self.riders[item.id]
            load = item, needs(table, item, [*waiting, *self.coming])
            moved = self.mover.nearest(table, [load, *(self._rider(table, it) for it in riders)])
            if not moved and riders and (moved := self.mover.nearest(table, [load])):
                moves += 1  # A token will have to move again, on its own.
                moved += [carried(rider, item, moved[0]) for rider in riders]
            if not moved:
                return None
            moves += moved[0] != item
            distance += math.dist(moved[0].at, item.at) + abs(moved[0].angle - item.angle) / 15
            placed += moved
            for new in moved:
                table = table.adding(new)
        return (moves, round(distance, 4)), self.table.replacing(placed)

    def _rider(self, table: PartialTable, token: Item) -> LimitedItem:
        """A token that travels must stay as legal as it was, and in the same regions."""
        limits = [it for it in riding_limits(table, token) if it.holds(token)]
        for quota in table.quotas("tokens"):
            if quota.limit and quota.concerns(token) and quota.limit(token).holds(token):
                limits.append(quota.limit(token))
        return token, limits


def riding_limits(table: PartialTable, token: Item) -> list[Limit]:
    """Return a token's limits, but for those that its own piece will meet wherever it goes."""
    supports = {it.rule for it in table.supports if "scenery" in it.groups}
    return [it for it in table.limits(token) if it.binding and it.rule not in supports]


def needs(table: PartialTable, item: Item, later: Sequence[Item]) -> list[Limit]:
    """Return what an item must meet. One that is legal where it is need not also be tidy."""
    limits = [limit for limit in limits_for(table, item, ()) if not limit.optional]
    required = [limit for limit in limits if limit.binding or limit.near]
    if all(limit.holds(item) for limit in required):
        limits = [limit for limit in limits if limit.holds(item)]
    return [*limits, *forced(table, item, later)]
