"""The rule that is always on: every item lies on the table."""

from collections.abc import Iterator
from dataclasses import dataclass

from setupgen.base.options import TOLERANCE
from setupgen.model.findings import Finding
from setupgen.model.items import GROUPS, Group, Item, label
from setupgen.model.layout import Layout
from setupgen.rules.limits import Limit
from setupgen.rules.rule import Rule
from setupgen.rules.selectors import Edges, Items
from setupgen.text.messages import Message, say

ON_TABLE_ID = "on-table"


@dataclass(frozen=True, kw_only=True)
class OnTable(Rule):
    id: str = ON_TABLE_ID
    by_centre: bool = False

    def judge(self, layout: Layout, pending: frozenset[Group]) -> Iterator[Finding]:
        for item in self.subject.select(layout):
            ground = item.centre if self.by_centre else item.footprint
            edges = Edges().targets(layout, item)
            if past := [edge for edge in edges if ground.reaches(edge.footprint, -TOLERANCE)]:
                message = say(
                    "{item} is not on the table; its centre is past {edge}"
                    if self.by_centre
                    else "{item} is not wholly on the table; it goes past {edge}",
                    item=label(item),
                    edge=past[0].label,
                )
                yield self.finding(message, [item])

    def limits(self, item: Item, layout: Layout) -> Iterator[Limit]:
        if self.subject.matches(item):
            edges = tuple(layout.scenario.edges.values())
            yield (on := Limit(self.id, edges, -TOLERANCE, False, self.by_centre, contact=True))
            if self.by_centre:
                yield on._replace(by_centre=False, binding=False, optional=True)

    def explain(self) -> Message:
        each = self.subject.every
        if self.by_centre:
            return say("{each} may hang over an edge, but has its centre on the table", each=each)
        return say("{each} lies wholly on the table", each=each)


# By whether the scenario lets scenery overhang.
ON_TABLE = {
    overhang: tuple(
        OnTable(subject=Items(it), by_centre=overhang and it == "scenery") for it in GROUPS
    )
    for overhang in (False, True)
}
