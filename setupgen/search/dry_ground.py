"""A thorough search for dry ground, for tokens that a quick one left in water."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from setupgen.base.budget import Budget
from setupgen.check.fit import fit_tokens
from setupgen.model.findings import Finding
from setupgen.model.items import Group, Item, label
from setupgen.model.layout import Layout
from setupgen.model.support import wet_tokens
from setupgen.place.partial_table import PartialTable
from setupgen.rules.limits import Limit
from setupgen.rules.rule import Rule
from setupgen.rules.selectors import Items
from setupgen.text.messages import Message, say

_WORK = 6_000


@dataclass(frozen=True, kw_only=True)
class _Ashore(Rule):
    def judge(self, layout: Layout, pending: frozenset[Group]) -> Iterator[Finding]:
        return (self.finding(label(it), [it]) for it in wet_tokens(layout) if not it.given)

    def limits(self, item: Item, layout: Layout) -> Iterator[Limit]:
        yield Limit(self.id, layout.waters, 0.0, near=False)

    def explain(self) -> Message:
        return say("{each} stays out of {other}", each=self.subject.every, other=self.id)


def dried(wet: Layout, start: PartialTable, margin: float, budget: Budget) -> Layout:
    """`start` is the table before its tokens were placed."""
    rules = [it.with_spare(margin) for it in start.rules]
    ashore = _Ashore(id="water", subject=Items("tokens"))
    tokens = fit_tokens(start.layout, budget, _WORK, [*rules, ashore]).tokens
    return replace(wet, tokens=tokens) if tokens and len(tokens) == len(wet.tokens) else wet
