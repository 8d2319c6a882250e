"""A table being set up, under the rules of one scenario or of several at once."""

from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import filterfalse
from typing import Self

from setupgen.model.items import Group, Item
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.rules.judge import all_rules
from setupgen.rules.limits import Limit, Quota, Support, TurnOrder
from setupgen.rules.rule import OverallRule, Rule
from setupgen.rules.selectors import Items


@dataclass(frozen=True)
class PartialTable:
    """Each view is the same scenery in one scenario, with the rules that it must meet there."""

    views: tuple[tuple[Layout, tuple[Rule, ...]], ...]

    @classmethod
    def of(cls, *layouts: Layout, advice: bool = False) -> Self:
        return cls(tuple((it, tuple(all_rules(it.scenario, advice=advice))) for it in layouts))

    @classmethod
    def empty(cls, *scenarios: Scenario) -> Self:
        return cls.of(*(Layout(it, objectives=it.objectives) for it in scenarios))

    @property
    def layout(self) -> Layout:
        return self.views[0][0]

    @property
    def scenario(self) -> Scenario:
        return self.layout.scenario

    @property
    def rules(self) -> list[Rule]:
        return [rule for _, rules in self.views for rule in rules]

    @property
    def supports(self) -> list[Support]:
        return [rule.support for _, rules in self.views for rule in rules if rule.support]

    @property
    def turn_orders(self) -> list[TurnOrder]:
        return [order for rule in self.rules if (order := rule.turn_order)]

    @property
    def has_overall_rules(self) -> bool:
        return any(isinstance(rule, OverallRule) for rule in self.rules)

    @property
    def first(self) -> "PartialTable":
        """The table under its first scenario alone, which is the one that tokens follow."""
        return PartialTable(self.views[:1])

    def rule(self, id: str) -> Rule:
        return next(rule for rule in self.rules if rule.id == id)

    def with_group(self, group: Group, items: Iterable[Item]) -> "PartialTable":
        items = tuple(items)
        return PartialTable(tuple((it.with_group(group, items), rules) for it, rules in self.views))

    def adding(self, item: Item) -> "PartialTable":
        return self.with_group(item.group, (*self.layout.group(item.group), item))

    def without(self, ids: Container[str]) -> "PartialTable":
        table = self
        for group in ("scenery", "tokens"):
            if items := self.layout.group(group):
                table = table.with_group(group, [it for it in items if it.id not in ids])
        return table

    def without_rules(self, is_left_out: Callable[[Rule], bool]) -> "PartialTable":
        views = ((it, tuple(filterfalse(is_left_out, rules))) for it, rules in self.views)
        return PartialTable(tuple(views))

    def replacing(self, items: Iterable[Item]) -> "PartialTable":
        """Return the table with some of its items changed, each in its old place in the list."""
        table, new = self, {item.id: item for item in items}
        for group in dict.fromkeys(item.group for item in new.values()):
            table = table.with_group(group, (new.get(it.id, it) for it in self.layout.group(group)))
        return table

    def limits(self, item: Item) -> list[Limit]:
        return [
            limit
            for layout, rules in self.views
            for rule in rules
            if rule.blames_positions and item.group in rule.groups
            for limit in rule.limits_with_parts(item, layout)
            if limit.targets or limit.near or limit.alignment
        ]

    def binding_limits(self, item: Item) -> list[Limit]:
        """Leave out those that only guide the generator."""
        return [limit for limit in self.limits(item) if limit.binding]

    def quotas(self, group: Group) -> list[Quota]:
        return [
            quota
            for layout, rules in self.views
            for rule in rules
            for quota in rule.quotas(group, layout)
        ]

    def placing_quotas(self, group: Group, coming: Sequence[Item]) -> list[Quota]:
        """Return the quotas that bear on where items go, once those still `coming` are known."""
        quotas = [quota for quota in self.quotas(group) if quota.limit]
        for layout, rules in self.views:
            for rule in (rule for rule in rules if rule.sets_share):
                full = layout.with_group(group, (*layout.group(group), *coming))
                quotas += rule.share_quotas(group, full)
        return quotas

    def choice_misses(self, pieces: Sequence[Item]) -> dict[str, float]:
        """Return, by rule, how far some pieces are from the shares that the rules set."""
        return {
            rule.id: miss
            for layout, rules in self.views
            for rule in rules
            if rule.sets_share and (miss := rule.choice_miss(pieces, layout))
        }

    def spacing(self, a: Item, b: Item) -> float | None:
        """Return the least gap that the rules allow between two items, if they set one."""
        gaps = (rule.spacing(a, b) for rule in self.rules)
        return max((gap for gap in gaps if gap is not None), default=None)

    def safe_spacing(self, a: Item, b: Item) -> float:
        """Return a gap between two items that meets every rule, even those on their parts."""
        return max((gap for rule in self.rules if (gap := rule.safe_spacing(a, b))), default=0.0)

    def sort_of(self, item: Item) -> Hashable:
        """Return all that the rules can tell about an item, apart from its shape."""
        selectors = (it for rule in self.rules for it in rule.selectors if isinstance(it, Items))
        return item.owner, *(len(it.members(item)) for it in selectors if not it.is_whole_group)

    def needs_owner(self, item: Item) -> bool:
        """A kind of token that no rule on owners is about is nobody's."""
        if item.group != "tokens":
            return self.has_owners(item.group)
        on_owners = (rule for rule in self.rules if rule.needs_owners)
        return any(it.matches(item) for rule in on_owners for it in rule.selectors)

    def owners(self, group: Group) -> Sequence[str | None]:
        return self.scenario.players if self.has_owners(group) else [None]

    def has_owners(self, group: Group) -> bool:
        return any(rule.needs_owners and group in rule.groups for rule in self.rules)
