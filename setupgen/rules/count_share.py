"""`count: X, of: Y`: how many X there are, as a share of how many Y."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from setupgen.model.findings import Finding
from setupgen.model.items import GROUPS, Group, Item
from setupgen.model.layout import Layout
from setupgen.rules.bounds import ShareBounds, unmet
from setupgen.rules.count import Count, read_scope
from setupgen.rules.entry import Entry
from setupgen.rules.limits import Quota
from setupgen.rules.selectors import Items, Selector
from setupgen.text.messages import Message, joined, say


@dataclass(frozen=True, kw_only=True)
class CountShare(Count):
    """A region narrows only the X. `per_player` narrows both to each player's own."""

    of: Items
    bounds: ShareBounds

    other_keys = (*Count.other_keys, "of")
    sets_share = True

    @classmethod
    def fits(cls, entry: Entry) -> bool:
        return "count" in entry and "of" in entry

    @classmethod
    def read(cls, entry: Entry) -> dict[str, Any]:
        bounds = ShareBounds.read(entry, "count")
        return {"bounds": bounds, "of": entry.items("of"), **read_scope(entry, ["player"])}

    @property
    def selectors(self) -> tuple[Selector, ...]:
        return *super().selectors, self.of

    def _total(self, items: Sequence[Item], player: str | None) -> int:
        return self.of.count(item for item in items if player in (None, item.owner))

    def _sized_quotas(self, layout: Layout) -> Iterator[Quota]:
        for player, quota in self._quotas(layout):
            if total := self._total(layout.items, player):
                low, high = max(0, math.ceil(self.bounds.least * total)), self.bounds.most * total
                yield replace(quota, low=low, high=high if high == math.inf else int(high))

    def quotas(self, group: Group, layout: Layout) -> Iterator[Quota]:
        if group == self.subject.group and GROUPS.index(self.of.group) < GROUPS.index(group):
            yield from self._sized_quotas(layout)

    def share_quotas(self, group: Group, layout: Layout) -> Iterator[Quota]:
        if group == self.subject.group == self.of.group and self.zone:
            yield from self._sized_quotas(layout)

    def choice_miss(self, pieces: Sequence[Item], layout: Layout) -> float:
        if self.groups != {"scenery"}:
            return 0.0
        (standing, loose), miss = layout.standing_and_loose(pieces), 0.0
        for player, quota in self._quotas(layout):
            if total := self._total(pieces, player):
                fixed, more = quota.total(standing), sum(map(quota.concerns, loose))
                lowest = fixed + (0 if self.zone else more)
                miss += self.bounds.miss_between(lowest / total, (fixed + more) / total)
        return miss

    def judge(self, layout: Layout, pending: frozenset[Group]) -> Iterator[Finding]:
        if self.of.group in pending:
            return
        bounds = self.bounds.upper_only if self.subject.group in pending else self.bounds
        clauses: list[Message] = []
        shares: list[float] = []
        involved: list[Item] = []
        for player, quota in self._quotas(layout):
            found = [item for item in self.subject.select(layout) if quota.counts(item)]
            if (total := self._total(layout.items, player)) and bounds.miss(len(found) / total):
                shares.append(len(found) / total)
                involved += found
                has = self._has(player, self.subject.some(len(found)))
                part = {"share": bounds.shown(shares[-1]), "total": self.of.some(total)}
                clauses.append(say("{fact}, which is {share} of {total}", fact=has, **part))
        if clauses:
            yield self.finding(
                unmet(joined(clauses), self.bounds.message),
                involved,
                measured=shares[0],
                required=bounds.broken_by(shares[0]),
                line=layout.lines.get(self.subject.group),
            )

    def explain(self) -> Message:
        message = say(
            "the number of {things} is {bound} of the number of {total}",
            things=self._where(self.subject.noun(2)),
            bound=self.bounds.message,
            total=self.of.noun(2),
        )
        return say("{rule}, for each player", rule=message) if self.per_player else message
