"""`count: X, roll: D3+2`: as many as some dice give."""

import re
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from setupgen.base import maxima
from setupgen.base.chance import Chance
from setupgen.rules.bounds import worded
from setupgen.rules.count import Count, read_scope
from setupgen.rules.entry import BOUNDS, Entry
from setupgen.rules.rule import Rule
from setupgen.text.messages import Message, say

_TERM = re.compile(r"([+-])(?:(\d{0,2})D([1-9]\d{0,2})|(\d{1,3}))")


class Dice(NamedTuple):
    text: str
    sides: tuple[int, ...]  # Of each die.
    bonus: int


def dice_in(text: str) -> Dice | None:
    """Read a sum such as `D3+2`, `2D6 - 1` or `1 + d6`."""
    text = re.sub(r"\s", "", text).upper().replace("−", "-").replace("–", "-")
    terms = list(_TERM.finditer(f"+{text}"))
    if "".join(it[0] for it in terms) != f"+{text}" or any(it[3] and it[1] == "-" for it in terms):
        return None
    sides = tuple(int(it[3]) for it in terms if it[3] for _ in range(int(it[2] or 1)))
    bonus = sum(int(it[1] + it[4]) for it in terms if it[4])
    return Dice(text, sides, bonus) if sides else None


@dataclass(frozen=True, kw_only=True)
class RolledCount(Count):
    dice: Dice

    other_keys = ("roll", "per", "in", "by")

    @classmethod
    def fits(cls, entry: Entry) -> bool:
        return "count" in entry and "roll" in entry

    @classmethod
    def read(cls, entry: Entry) -> dict[str, Any]:
        scope, text = read_scope(entry, ["player"]), entry.text("roll")
        if text is None:
            return {}
        if (dice := dice_in(text)) is None:
            cause = say('"{text}" is not dice; write a sum such as D3+2 or 2D6', text=text[:40])
            entry.refuse("roll", cause)
            return {}
        low, high = len(dice.sides) + dice.bonus, sum(dice.sides) + dice.bonus
        if low < 0 or high > maxima.ITEMS:
            cause = say(
                "{dice} may give a total outside 0 to {most}", dice=dice.text, most=maxima.ITEMS
            )
            entry.refuse("roll", cause)
        return {"dice": dice, "low": low, "high": high, **scope}

    @classmethod
    def why_not_key(cls, key: str) -> Message:
        if key in BOUNDS:
            return say("roll gives the number, so leave {key} out", key=key)
        return super().why_not_key(key)

    def roll(self, chance: Chance) -> int:
        return self.dice.bonus + sum(1 + chance.below(it) for it in self.dice.sides)

    def after_rolling(self, total: int) -> Rule:
        return replace(self, low=total, high=total)

    @property
    def _bound(self) -> Message:
        return say("{finding} ({note})", finding=self.dice.text, note=worded(self.low, self.high))
