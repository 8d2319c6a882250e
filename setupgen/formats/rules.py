"""Reading a scenario's rules. A rule that could not do what it says is refused."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, cast

from setupgen.base import maxima
from setupgen.base.errors import suggest
from setupgen.formats import values
from setupgen.formats.extending import Layer, Lineage
from setupgen.formats.fields import (
    AlreadyNoted,
    Fields,
    Mistake,
    on_line,
    shown,
    spelling,
    value_of,
)
from setupgen.formats.tree import Node
from setupgen.model.items import GROUPS
from setupgen.model.scenario import SIDES, Region, Scenario
from setupgen.rules.entry import Entry, Getter, Pair
from setupgen.rules.kinds import KINDS
from setupgen.rules.rolled_count import dice_in
from setupgen.rules.rule import Rule
from setupgen.rules.selectors import Edges, Items, Selector, Zone
from setupgen.rules.spelling import is_a_slip
from setupgen.text.messages import Message, folded, joined, say
from setupgen.text.scenery_kinds import kind_called

T = TypeVar("T")

_KINDS = tuple(dict.fromkeys(kind.key for kind in KINDS))
_KEYS = ("id", "level", *_KINDS, *dict.fromkeys(key for kind in KINDS for key in kind.other_keys))
_OF_SCENERY = ("scenery", "parts", "blockers")
_BUILT_IN = ("on-table", "tokens-fit")


@dataclass(frozen=True)
class RuleReader:
    scenario: Scenario
    regions: Mapping[str, Region | None]
    lineage: Lineage
    error_free: bool  # Was the rest of the scenario read without a problem?

    def kind_selected_by(self, word: str | None) -> str | None:
        """Rules that name both towers and houses tell them apart, though both are buildings."""
        kind = kind_called(word := folded(word or ""))
        others = (it for it in self.words - {word} if kind_called(it) == kind)
        return kind if word == kind or not any(others) else None

    @cached_property
    def written(self) -> list[tuple[Layer, Node]]:
        return self.lineage.rules()

    @cached_property
    def words(self) -> set[str]:
        """Those that the rules select scenery by."""
        return {word for _, node in self.written for word in _scenery_words(node)}

    @cached_property
    def counted_tokens(self) -> list[str]:
        counted = (value_of(node, "count") for _, node in self.written)
        selectors = ((it.text or "").casefold().partition(".") for it in counted if it)
        return [word.strip() for head, _, word in selectors if head.strip() == "tokens" and word]

    def all(self) -> tuple[Rule, ...]:
        rules = [
            (rule, layer)
            for layer, node in self.written
            if (rule := layer.fields.reading.attempt(self._rule, layer, node))
        ]
        by_age = sorted(rules, key=lambda it: self.lineage.layers.index(it[1]))
        for index, (rule, layer) in enumerate(by_age):
            for earlier, _ in by_age[:index]:
                if cause := self._clash(earlier, rule):
                    layer.fields.reading.refuse(rule.line or 0, cause)
        return tuple(rule for rule, _ in rules)

    def _clash(self, earlier: Rule, rule: Rule) -> Message | None:
        is_inherited = earlier.file != rule.file
        where = say("in {file}", file=earlier.file or "") if is_inherited else on_line(earlier.line)
        if earlier.id.casefold() == rule.id.casefold():
            return say("the id {id} is used twice; the first is {where}", id=rule.id, where=where)
        if _contradict(earlier, rule, len(self.scenario.players)):
            cause = say("this rule contradicts {id} {where}", id=earlier.id, where=where)
            return say("{cause}; no table can meet both", cause=cause)
        return None

    def _rule(self, layer: Layer, node: Node) -> Rule:
        fields = _Entry(self, layer, node)
        id = fields.need("id", values.word, "scenery-gap")
        if id and id.casefold() in _BUILT_IN:
            fields.refuse("id", say("the rule {id} is always on; give this one another id", id=id))
        level = fields.get("level", values.choice, ("error", "advice"), say("level"))
        if sum(key in fields for key in _KINDS) != 1:
            cause: Message = say("a rule has exactly one of: {names}", names=", ".join(_KINDS))
            whole = say("one that replaces an inherited rule must be written in full")
            raise Mistake(node, joined([cause, whole], "; ") if layer.parent else cause)
        kind = next(kind for kind in reversed(KINDS) if kind.fits(fields))
        for key in fields.lines:
            if key not in ("id", "level", kind.key, *kind.other_keys):
                fields.refuse(key, kind.why_not_key(key))
            elif key not in fields and key != "id":
                fields.refuse(key, say("{key} has no value", key=key))
        settings = kind.read(fields)
        if not fields.error_free or None in settings.values():
            raise AlreadyNoted
        return kind(
            id=id or "",
            level=cast(Any, level or "error"),
            line=node.line,
            file=fields.reading.file,
            **settings,
        )


class _Entry(Fields, Entry):
    """One rule's keys."""

    def __init__(self, reader: RuleReader, layer: Layer, node: Node) -> None:
        super().__init__(layer.fields.reading, node, say("a rule"), _KEYS)
        self.reader = reader
        self.players = reader.scenario.players
        self.blockers = Items("scenery", blocking=reader.scenario.blocks_sight)
        self.text = self._getter(values.text)
        self.word = self._getter(values.word)
        self.share = self._getter(values.share)
        self.angle = self._getter(values.angle_step)
        self.distance = self._getter(lambda node: values.distance(node, layer.units))
        self.selector = self._getter(self._selector)
        self.items = self._getter(self._items)
        self.zone = self._getter(self._zone)
        self.places = self._getter(self._places)
        self.pair = self._getter(self._pair)
        self.pairs = self._getter(self._pairs)

    def _getter(self, read: Callable[[Node], T]) -> Getter[T]:
        return lambda key: self.get(key, read)

    def choice(self, key: str, choices: Sequence[str]) -> str | None:
        return self.get(key, values.choice, choices, say("value"))

    def count(self, key: str) -> int | None:
        typed = self._typed(key)
        if "%" in typed:
            cause = say("a share needs of, to say what it is a share of, as in of: scenery")
        elif dice := dice_in(typed):
            cause = say(
                "{key} takes a number; for dice, write roll: {dice}", key=key, dice=dice.text
            )
        else:
            return self.get(key, values.whole, 0, maxima.ITEMS, say("a count"))
        self.refuse(key, cause)
        return None

    def says(self, key: str, word: str) -> bool:
        return spelling(self._typed(key)) == spelling(word)

    def _typed(self, key: str) -> str:
        return self.values[key].text or "" if key in self else ""

    def _places(self, node: Node) -> tuple[Selector, ...]:
        found = tuple(map(self._selector, node.elements))
        if len(found) != 2 or any(isinstance(it, Items) or it == Edges() for it in found):
            cause = say("this needs two regions or single edges, as in [edge.south, edge.north]")
            raise Mistake(node, cause)
        return found

    def _pair(self, node: Node) -> Pair:
        if len(node.elements) != 2:
            raise Mistake(node, say("two things are needed here, as in [scenery, edge]"))
        a, b = map(self._selector, node.elements)
        if not isinstance(a, Items) and not isinstance(b, Items):
            raise Mistake(node, say("one of the two must be scenery, tokens or objectives"))
        return (a, b) if isinstance(a, Items) else (b, a)

    def _pairs(self, node: Node) -> tuple[Pair, ...]:
        if node.children and all(child.children for child in node.children[: maxima.RULES]):
            return tuple(self.reading.each(self._pair, node, "except", maxima.RULES))
        return (self._pair(node),)

    def _items(self, node: Node) -> Items:
        if not isinstance(selector := self._selector(node), Items):
            raise Mistake(node, say("this needs scenery, tokens or objectives, not {value}"))
        return selector

    def _zone(self, node: Node) -> Zone:
        if not isinstance(selector := self._selector(node), Zone):
            raise Mistake(node, say("in needs a region, and {value} is not one"))
        return selector

    def _selector(self, node: Node) -> Selector:
        name, dot, part = (piece.strip() for piece in values.text(node).partition("."))
        head, detail = spelling(name), Node(node.line, part)
        if head in GROUPS and head != "scenery":
            items = Items(head, values.word(detail).casefold() if dot else None)
            self._check_selects(items, node)
            return items
        if head == "scenery" or (head in _OF_SCENERY and head not in self.reader.regions):
            word = values.word(detail).casefold() if dot else None
            blocking = self.reader.scenario.blocks_sight if head == "blockers" else None
            kind = self.reader.kind_selected_by(word)
            return Items("scenery", word, head == "parts", blocking, kind)
        if head == "edge":
            return Edges(values.choice(detail, SIDES, say("edge")) if dot else None)
        if head in SIDES and head not in self.reader.regions:
            parts = (it.name for it in self.reader.scenario.regions if head in it.parts)
            meant = joined((f"{it}.{head}" for it in ("edge", *parts)), " or ")
            raise Mistake(node, say("did you mean {close}?", close=meant))
        if head not in self.reader.regions:
            regions = (region.name for region in self.reader.scenario.regions)
            hint = suggest(name, [*GROUPS, "parts", "blockers", "edge", *regions])
            cause = say('unknown region or selector "{name}"; {hint}', name=name[:40], hint=hint)
            raise Mistake(node, cause)
        if (region := self.reader.regions[head]) is None:
            raise AlreadyNoted
        if not dot:
            return Zone(region)
        if region.shared:
            cause = say("the region {name} is not divided between players; write {name}", name=name)
            raise Mistake(node, cause)
        choices = ["own", "opposing", *map(str, region.parts)]
        zone = Zone(region, values.choice(detail, choices, say("part")))
        lacking = next((player for player in self.players if player not in region.parts), None)
        if zone.relative and lacking:
            cause = say("the region {name} has no part for {lacking}", name=name, lacking=lacking)
            raise Mistake(node, cause)
        if zone.part == "opposing" and len(region.parts) < 2:
            raise Mistake(node, say("there is only one player, so nothing is opposing"))
        return zone

    def _check_selects(self, items: Items, node: Node) -> None:
        nothing = say("{value} can select nothing", value=shown(node))
        if items.group == "tokens" and "token" not in self.reader.lineage:
            cause = say(
                "{nothing}, as the scenario has no tokens; add token: {{circle: 1}}",
                nothing=nothing,
            )
            raise Mistake(node, cause)
        if items.group == "tokens" and items.word:
            self._check_kind_of_token(items.word, node, nothing)
        selects_any = any(map(items.matches, self.reader.scenario.objectives))
        if items.group == "objectives" and self.reader.error_free and not selects_any:
            cause = say("{nothing}, as the scenario has no such objectives", nothing=nothing)
            raise Mistake(node, cause)

    def _check_kind_of_token(self, word: str, node: Node, nothing: Message) -> None:
        if word in ("own", "opposing", *map(str.casefold, self.players)):
            cause = say(
                "{nothing}, as a player is no kind of token; use per: player, or only: rivals",
                nothing=nothing,
            )
            raise Mistake(node, cause)
        kinds = self.reader.counted_tokens
        if word not in kinds and (meant := [it for it in kinds if is_a_slip(it, word)]):
            raise Mistake(node, joined([nothing, suggest(word, meant)], "; "))


def _scenery_words(node: Node) -> Iterator[str]:
    head, _, word = (node.text or "").partition(".")
    if spelling(head) in _OF_SCENERY and word:
        yield folded(word)
    for child in node.children or ():
        yield from _scenery_words(child)


def _contradict(a: Rule, b: Rule, players: int) -> bool:
    binding = "advice" not in (a.level, b.level)
    return binding and (a.rules_out(b, players) or b.rules_out(a, players))
