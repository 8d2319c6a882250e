"""The least and the most that a rule allows: a number of things, or a share."""

import math
from collections.abc import Callable
from typing import NamedTuple

from setupgen.rules.entry import BOUNDS, Entry
from setupgen.text.messages import Message, Phrase, joined, say

_SHARE_TOLERANCE = 1e-5


def _given(entry: Entry, kind: str, read: Callable[[str], float | None]) -> dict[str, float]:
    if not any(key in entry for key in BOUNDS):
        names = ", ".join(BOUNDS)
        entry.refuse(kind, say("a {kind} needs a bound: {names}", kind=kind, names=names))
    return {key: bound for key in BOUNDS if (bound := read(key)) is not None}


def _refuse_both(entry: Entry, given: dict[str, str]) -> None:
    both = joined((f"{key}: {bound}" for key, bound in given.items()), " and ")
    entry.refuse(next(iter(given)), say("{both} contradict each other", both=both))


def read_counts(entry: Entry) -> dict[str, float]:
    """Return the fields `low` and `high`."""
    given = _given(entry, "count", entry.count)
    low = max(given.get("at_least", 0), given.get("more_than", -1) + 1, given.get("exactly", 0))
    high = min(given.get("at_most", math.inf), given.get("exactly", math.inf))
    if low > high:
        _refuse_both(entry, {key: str(bound) for key, bound in given.items()})
    return {"low": low, "high": high}


def worded(low: float, high: float, show: Callable[[float], Message] = lambda n: n) -> Message:
    if low == high:
        return say("exactly {value}", value=show(low))
    if high == math.inf:
        return say("at least {value}", value=show(low))
    if not low:
        return say("at most {value}", value=show(high))
    return say("{low} to {high}", low=show(low), high=show(high))


def unmet(fact: Message, bound: Message) -> Phrase:
    return say("{fact}; it needs {bound}", fact=fact, bound=bound)


def percent(share: float, unlike: float | None = None) -> Message:
    """A share that differs from `unlike` is never rounded into reading the same."""
    shown = round(share * 100, 1 if unlike is not None else 2)
    if unlike is not None and (shown - unlike * 100) * (share - unlike) <= 1e-9:
        shown = round(unlike * 100 + math.copysign(0.01, share - unlike), 2)
    return say("{value}%", value=shown)


class ShareBounds(NamedTuple):
    """Shares are from 0 to 1. `strict` means more than `low`."""

    low: float = 0.0
    high: float = math.inf
    strict: bool = False

    @classmethod
    def read(cls, entry: Entry, kind: str) -> "ShareBounds":
        given = _given(entry, kind, entry.share)
        low = max((given[key] for key in given if key != "at_most"), default=0.0)
        high = min(given.get("at_most", math.inf), given.get("exactly", math.inf))
        bounds = cls(low, high, given.get("more_than") == low)
        if bounds.least > bounds.most:
            _refuse_both(entry, {key: f"{bound * 100:g}%" for key, bound in given.items()})
        return bounds

    @property
    def least(self) -> float:
        return self.low + _SHARE_TOLERANCE * (2 if self.strict else -1)

    @property
    def most(self) -> float:
        return self.high + _SHARE_TOLERANCE

    def miss(self, share: float) -> float:
        return self.miss_between(share, share)

    def miss_between(self, lowest: float, highest: float) -> float:
        """Return the miss of the best share in a range."""
        return max(self.least - highest, lowest - self.most, 0.0)

    def broken_by(self, share: float) -> float:
        """Return the bound that a share misses."""
        return self.low if share < self.least else self.high

    @property
    def upper_only(self) -> "ShareBounds":
        return ShareBounds(high=self.high)

    def shown(self, share: float) -> Message:
        bound = self.broken_by(share)
        return percent(share, None if abs(share - bound) <= 2 * _SHARE_TOLERANCE else bound)

    @property
    def message(self) -> Message:
        if not self.strict:
            return worded(self.low, self.high, percent)
        more = say("more than {value}", value=percent(self.low))
        if self.high == math.inf:
            return more
        most = say("at most {value}", value=percent(self.high))
        return say("{first} and {second}", first=more, second=most)
