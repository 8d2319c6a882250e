"""What every kind of rule has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

from setupgen.base.chance import Chance
from setupgen.geometry.footprint import Footprint
from setupgen.model.findings import Finding, Level
from setupgen.model.items import Group, Item
from setupgen.model.layout import Layout
from setupgen.rules.entry import Entry
from setupgen.rules.limits import Limit, Quota, Support, TurnOrder
from setupgen.rules.selectors import Items, Selector, Zone
from setupgen.text.messages import Message, counted, joined, say


@dataclass(frozen=True, kw_only=True)
class Rule(ABC):
    """A rule about its `subject`. The same object judges a layout and guides the solver."""

    id: str
    subject: Items
    level: Level = "error"
    line: int | None = field(default=None, compare=False)
    file: str | None = field(default=None, compare=False)  # A rule may be inherited from another.

    # In a file: the key that names this kind of rule, and the other keys that it takes.
    key: ClassVar[str]
    other_keys: ClassVar[tuple[str, ...]] = ()
    # Its findings name the items that must move. If not, its quotas or its turns say what to do.
    blames_positions: ClassVar[bool] = True
    sets_share: ClassVar[bool] = False  # It has a `choice_miss`.
    is_set_by_eye: ClassVar[bool] = False  # So a sheet's numbers may be too rough to meet it.

    @classmethod
    def fits(cls, entry: Entry) -> bool:
        """Is the entry of this kind? Of two kinds that fit, the one listed later is taken."""
        return cls.key in entry

    @classmethod
    def read(cls, entry: Entry) -> dict[str, Any]:
        """Return the fields that an entry gives. One that is None has had its problem noted."""
        return {"subject": entry.items(cls.key)}

    @classmethod
    def why_not_key(cls, key: str) -> Message:
        return say(
            "{key} means nothing in a {kind} rule, which takes: {names}",
            key=key,
            kind=cls.key,
            names=", ".join(cls.other_keys),
        )

    def rules_out(self, other: "Rule", players: int) -> bool:
        """Is it plain that no table meets both? A false answer proves nothing."""
        return False

    @abstractmethod
    def judge(self, layout: Layout, pending: frozenset[Group]) -> Iterator[Finding]:
        """Find what breaks the rule. More items of the `pending` groups are still to come."""

    @abstractmethod
    def explain(self) -> Message:
        """Say what the rule asks, as a sentence without its capital and full stop."""

    def limits(self, item: Item, layout: Layout) -> Iterator[Limit]:
        """Say where an item may be added to a layout."""
        return iter(())

    def limits_with_parts(self, item: Item, layout: Layout) -> Iterator[Limit]:
        yield from self.limits(item, layout)
        if self._has_parts:
            for part, placed in zip(item.parts, item.placed_parts, strict=True):
                yield from (limit.for_parts(item, [part]) for limit in self.limits(placed, layout))

    @cached_property
    def _has_parts(self) -> bool:
        return any(isinstance(selector, Items) and selector.parts for selector in self.selectors)

    def quotas(self, group: Group, layout: Layout) -> Iterator[Quota]:
        """Say how many items of a group there must be, and where."""
        return iter(())

    def share_quotas(self, group: Group, layout: Layout) -> Iterator[Quota]:
        """Add the quotas that are known only once the layout lists all the items to be placed."""
        return iter(())

    def choice_miss(self, pieces: Sequence[Item], layout: Layout) -> float:
        """Return how far some pieces are from meeting the rule.

        Those that are in the layout count as they stand, and the others may go anywhere.
        """
        return 0.0

    @property
    def tokens_per_piece(self) -> tuple[int, float] | None:
        return None

    def spacing(self, a: Item, b: Item) -> float | None:
        """Return the least gap that two items may have, tolerance included."""
        return None

    def safe_spacing(self, a: Item, b: Item) -> float | None:
        """Return a gap between two whole items that is enough for their parts too."""
        if not self._has_parts:
            return self.spacing(a, b)
        gaps = (self.spacing(x, y) for x in (a, *a.placed_parts) for y in (b, *b.placed_parts))
        return max((gap for gap in gaps if gap is not None), default=None)

    @cached_property
    def support(self) -> Support | None:
        return None

    @property
    def turn_order(self) -> TurnOrder | None:
        return None

    @property
    def gauges(self) -> tuple[float, ...]:
        """The lengths that players will want a gauge for."""
        return ()

    @property
    def survives_rounding(self) -> bool:
        """Does a margin on every gap keep the rule met when the numbers are rounded?"""
        return True

    def with_spare(self, spare: float) -> "Rule":
        """Return the rule that meets this one with some length to spare."""
        return self

    def roll(self, chance: Chance) -> int | None:
        """Roll its dice, if it has any."""
        return None

    def after_rolling(self, total: int) -> "Rule":
        return self

    @property
    def rim(self) -> float:
        """How far from every edge it keeps all scenery."""
        return 0.0

    def after_placing(self, group: Group) -> "Rule":
        """Return the rule for a table on which a group was placed ahead of its turn."""
        return self

    @property
    def selectors(self) -> tuple[Selector, ...]:
        return (self.subject,)

    @cached_property
    def groups(self) -> set[Group]:
        return {selector.group for selector in self.selectors if isinstance(selector, Items)}

    @property
    def needs_owners(self) -> bool:
        return any(isinstance(selector, Zone) and selector.relative for selector in self.selectors)

    def finding(
        self,
        message: Message,
        items: Sequence[Item] = (),
        *,
        measured: float | None = None,
        required: float | None = None,
        line: int | None = None,
        between: tuple[Footprint, Footprint] | None = None,
    ) -> Finding:
        """Report a breach, on the line of the last item that has one unless another is given."""
        lines = [item.line for item in items if item.line]
        line = line or (lines[-1] if lines else None)
        ids = tuple(dict.fromkeys(item.id for item in items))
        return Finding(self.id, self.level, message, ids, measured, required, line, between)

    def ownerless(self, layout: Layout) -> list[Item]:
        """Return the items that the rule cannot judge, because they have no owner."""
        items = self.subject.select(layout) if self.needs_owners else []
        return [item for item in items if item.owner is None]

    def skipped(self, layout: Layout) -> Iterator[Finding]:
        """Scenery with no owner was laid by an organiser, but a token is always somebody's."""
        items = self.ownerless(layout)
        if tokens := [item for item in items if item.group == "tokens"]:
            message = counted(
                len(tokens),
                "{items} has no owner, which the rule {rule} needs; give it to {player}",
                "{items} have no owner, which the rule {rule} needs; give each to {player}",
                items=joined(item.id for item in tokens),
                rule=self.id,
                player=joined(layout.scenario.players, " or "),
            )
            yield self.finding(message, tokens, line=tokens[0].line)
        if others := [item for item in items if item.group != "tokens"]:
            ids = tuple(dict.fromkeys(item.id for item in others))
            message = counted(
                len(ids),
                "{items} has no owner, so the rule {rule} leaves it out",
                "{items} have no owner, so the rule {rule} leaves them out",
                items=joined(ids),
                rule=self.id,
            )
            yield Finding(self.id, "advice", message, ids, line=others[0].line)

    def is_idle(self, layout: Layout) -> bool:
        """Is there none of some kind that it is about, or nothing with the owner that it needs?"""
        if (items := self.subject.select(layout)) and self.ownerless(layout) == items:
            return True
        ends = (it for it in self.selectors[:2] if isinstance(it, Items))
        return any(not it.is_whole_group and not it.select(layout) for it in ends)


@dataclass(frozen=True, kw_only=True)
class OverallRule(Rule):
    """It is about all the pieces together, and says nothing of where any one may stand."""

    blames_positions = False

    @property
    def survives_rounding(self) -> bool:
        return False
