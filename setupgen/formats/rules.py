"""Reading a scenario's rules. A rule that could not do what it says is refused."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast, get_args

from setupgen.base import maxima
from setupgen.base.errors import suggest
from setupgen.formats import values
from setupgen.formats.fields import AlreadyNoted, Fields, Mistake, Reading, shown, spelling
from setupgen.formats.tree import Node
from setupgen.model.items import GROUPS
from setupgen.model.scenario import SIDES, Region, Scenario
from setupgen.rules.contradictions import contradicts
from setupgen.rules.count import By, Count
from setupgen.rules.gap import Gap
from setupgen.rules.place import How, Place
from setupgen.rules.rule import Rule
from setupgen.rules.selectors import Edges, Items, Selector, Zone
from setupgen.rules.turns import Turns

_BOUNDS = ("at_least", "more_than", "at_most", "exactly")
_KEYS = {
    "gap": ("at_least", "more_than", "except", "only"),
    "count": (*_BOUNDS, "per", "in", "by"),
    "place": (*get_args(How), "at_most"),
    "turns": ("toss", "first"),
}
_ALL_KEYS = ("id", "level", *_KEYS, *dict.fromkeys(key for keys in _KEYS.values() for key in keys))
_BUILT_IN = ("on-table", "tokens-fit")


@dataclass(frozen=True)
class RuleReader:
    reading: Reading
    scenario: Scenario
    regions: Mapping[str, Region | None]
    declared: set[str]  # The scenario's keys.
    error_free: bool  # Was the rest of the scenario read without a problem?

    def all(self, node: Node) -> tuple[Rule, ...]:
        rules = self.reading.each(
            lambda node: (self._rule(node), node), node, "rules", maxima.RULES
        )
        for index, (rule, where) in enumerate(rules):
            for earlier, there in rules[:index]:
                if earlier.id.casefold() == rule.id.casefold():
                    cause = f"the id {rule.id} is used twice; the first is on line {there.line}"
                    self.reading.note(where.line, cause)
                elif contradicts(earlier, rule, len(self.scenario.players)):
                    cause = f"this rule contradicts {earlier.id} on line {there.line}"
                    self.reading.note(where.line, f"{cause}; no table can meet both")
        return tuple(rule for rule, _ in rules)

    def _rule(self, node: Node) -> Rule:
        fields = Fields(self.reading, node, "a rule", _ALL_KEYS)
        id = fields.need("id", values.word, "scenery-gap")
        if id and id.casefold() in _BUILT_IN:
            fields.refuse("id", f"the rule {id} is always on; give this one another id")
        level = fields.get("level", lambda node: values.choice(node, ("error", "advice"), "level"))
        kinds = [kind for kind in _KEYS if kind in fields]
        if len(kinds) != 1:
            raise Mistake(node, f"a rule has exactly one of: {', '.join(_KEYS)}")
        kind = kinds[0]
        for key in fields.lines:
            if key not in ("id", "level", kind, *_KEYS[kind]):
                fields.refuse(key, _misplaced(key, kind))
            elif key not in fields and key != "id":
                fields.refuse(key, f"{key} has no value")
        read = {
            "gap": self._gap,
            "count": self._count,
            "place": self._place,
            "turns": self._angle_matters,
        }
        kind_of_rule, settings = read[kind](fields)
        if not fields.error_free or None in settings.values():
            raise AlreadyNoted
        return kind_of_rule(id=id or "", level=cast(Any, level or "error"), **settings)

    def _gap(self, fields: Fields) -> tuple[type[Rule], dict[str, Any]]:
        pair = fields.get("gap", self._pair)
        bounds = [key for key in ("at_least", "more_than") if key in fields]
        if len(bounds) != 1:
            fields.refuse("gap", "a gap needs one lower bound: at_least or more_than")
        length = fields.get(bounds[0], self._distance) if bounds else None
        spared = fields.get("except", self._pairs) if "except" in fields else ()
        rivals = fields.get("only", lambda node: values.choice(node, ["rivals"], "value"))
        if pair and rivals and not isinstance(pair[1], Items):
            fields.refuse(
                "only", "only: rivals needs two things with owners, not an edge or a region"
            )
        for exception in spared or () if pair else ():
            assert pair
            orders = (exception, exception[::-1])
            if not any(all(map(_may_overlap, pair, order)) for order in orders):
                fields.refuse("except", "this exception spares no pair that the rule is about")
            elif any(all(map(_includes, order, pair)) for order in orders):
                fields.refuse(
                    "except", "this exception spares every pair, so the rule does nothing"
                )
        return Gap, {
            "subject": pair and pair[0],
            "other": pair and pair[1],
            "length": length,
            "strict": "more_than" in fields,
            "spared": spared,
            "rivals_only": bool(rivals),
        }

    def _count(self, fields: Fields) -> tuple[type[Rule], dict[str, Any]]:
        bounds = {
            key: fields.get(key, lambda node: values.whole(node, 0, maxima.ITEMS, "a count"))
            for key in _BOUNDS
            if key in fields
        }
        if not bounds:
            fields.refuse("count", f"a count needs a bound: {', '.join(_BOUNDS)}")
        given = {key: bound for key, bound in bounds.items() if bound is not None}
        low = max(given.get("at_least", 0), given.get("more_than", -1) + 1, given.get("exactly", 0))
        high = min(given.get("at_most", math.inf), given.get("exactly", math.inf))
        if low > high:
            both = " and ".join(f"{key}: {bound}" for key, bound in given.items())
            fields.refuse(next(iter(given)), f"{both} contradict each other")
        if "by" in fields and "in" not in fields:
            fields.refuse("by", "by says what counts as in a region, so the rule needs in: REGION")
        by = fields.get("by", lambda node: values.choice(node, (*get_args(By), "center"), "value"))
        per = fields.get("per", lambda node: values.choice(node, ["player"], "value"))
        return Count, {
            "subject": fields.get("count", self._items),
            "low": low,
            "high": high,
            "per_player": bool(per),
            "by": "centre" if by in (None, "center") else by,
            **({"zone": fields.get("in", self._zone)} if "in" in fields else {}),
        }

    def _place(self, fields: Fields) -> tuple[type[Rule], dict[str, Any]]:
        ways = [how for how in get_args(How) if how in fields]
        if len(ways) != 1:
            raise Mistake(
                fields.node, f"a place rule has exactly one of: {', '.join(get_args(How))}"
            )
        how = ways[0]
        other = fields.get(how, self._selector)
        if isinstance(other, Edges) and how not in ("touching", "near"):
            fields.refuse(how, f"nothing can be {how} an edge; use touching, near or a region")
        if how != "near" and "at_most" in fields:
            fields.refuse("at_most", f"at_most goes with near, not with {how}")
        return Place, {
            "subject": fields.get("place", self._items),
            "how": how,
            "other": other,
            "length": fields.need("at_most", self._distance, "3") if how == "near" else 0.0,
        }

    def _angle_matters(self, fields: Fields) -> tuple[type[Rule], dict[str, Any]]:
        first = fields.need(
            "first", lambda node: values.choice(node, ("winner", "loser"), "value"), "winner"
        )
        subject = fields.get("turns", self._items)
        if subject and subject.group == "objectives":
            fields.refuse(
                "turns", "the scenario places the objectives, so nobody takes turns at it"
            )
        return Turns, {
            "subject": subject,
            "toss": fields.need("toss", lambda node: values.word(node).casefold(), "scenery"),
            "winner_first": first == "winner",
        }

    def _distance(self, node: Node) -> float:
        return values.distance(node, self.scenario.units)

    def _pair(self, node: Node) -> tuple[Selector, Selector]:
        """Read two selectors, and put one of items first."""
        if node.is_mapping or len(node.children or []) != 2:
            raise Mistake(node, "two things are needed here, as in [scenery, edge]")
        a, b = (self._selector(child) for child in node.children or [])
        if not isinstance(a, Items) and not isinstance(b, Items):
            raise Mistake(node, "one of the two must be scenery, tokens or objectives")
        return (a, b) if isinstance(a, Items) else (b, a)

    def _pairs(self, node: Node) -> tuple[tuple[Selector, Selector], ...]:
        if node.children and all(child.children for child in node.children[: maxima.RULES]):
            return tuple(self.reading.each(self._pair, node, "except", maxima.RULES))
        return (self._pair(node),)

    def _items(self, node: Node) -> Items:
        if not isinstance(selector := self._selector(node), Items):
            raise Mistake(node, f"this needs scenery, tokens or objectives, not {shown(node)}")
        return selector

    def _zone(self, node: Node) -> Zone:
        if not isinstance(selector := self._selector(node), Zone):
            raise Mistake(node, f"in needs a region, and {shown(node)} is not one")
        return selector

    def _selector(self, node: Node) -> Selector:
        name, dot, part = (piece.strip() for piece in values.text(node).partition("."))
        head, detail = spelling(name), Node(node.line, part)
        if head in GROUPS:
            items = Items(head, values.word(detail).casefold() if dot else None)
            self._check_selects(items, node)
            return items
        if head == "edge":
            return Edges(values.choice(detail, SIDES, "edge") if dot else None)
        if head not in self.regions:
            known = [*GROUPS, "edge", *(region.name for region in self.scenario.regions)]
            raise Mistake(node, f'unknown region or selector "{name[:40]}"; {suggest(name, known)}')
        if (region := self.regions[head]) is None:
            raise AlreadyNoted
        if not dot:
            return Zone(region)
        if region.shared:
            raise Mistake(node, f"the region {name} is not divided between players; write {name}")
        zone = Zone(
            region, values.choice(detail, ["own", "opposing", *map(str, region.parts)], "part")
        )
        lacking = [player for player in self.scenario.players if player not in region.parts]
        if zone.relative and lacking:
            raise Mistake(node, f"the region {name} has no part for {lacking[0]}")
        if zone.part == "opposing" and len(region.parts) < 2:
            raise Mistake(node, "there is only one player, so nothing is opposing")
        return zone

    def _check_selects(self, items: Items, node: Node) -> None:
        nothing = f"{shown(node)} can select nothing"
        if items.group == "tokens" and "token" not in self.declared:
            raise Mistake(
                node, f"{nothing}, as the scenario has no tokens; add token: {{circle: 1}}"
            )
        if items.group == "tokens" and items.word:
            raise Mistake(node, f"{nothing}, as tokens have no kind or tags; write tokens")
        objectives = self.scenario.objectives
        if (
            items.group == "objectives"
            and self.error_free
            and not any(map(items.matches, objectives))
        ):
            raise Mistake(node, f"{nothing}, as the scenario has no such objectives")


def _misplaced(key: str, kind: str) -> str:
    if kind == "gap" and key in _BOUNDS:
        return f"a gap takes a lower bound, not {key}; to keep things close, use place with near"
    return f"{key} means nothing in a {kind} rule, which takes: {', '.join(_KEYS[kind])}"


def _may_overlap(a: Selector, b: Selector) -> bool:
    if isinstance(a, Items) and isinstance(b, Items):
        return a.group == b.group
    return _includes(a, b) or _includes(b, a)


def _includes(wide: Selector, narrow: Selector) -> bool:
    if isinstance(narrow, Items) and wide == Items(narrow.group):
        return True
    return wide == narrow or (wide == Edges() and isinstance(narrow, Edges))
