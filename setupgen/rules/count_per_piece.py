"""`count: tokens, per: piece`: how many tokens stand on or against each piece."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from setupgen.base.options import TOLERANCE
from setupgen.model.findings import Finding
from setupgen.model.items import Group, Item, label
from setupgen.model.layout import Layout
from setupgen.model.support import TOUCHING
from setupgen.rules.bounds import read_counts, unmet, worded
from setupgen.rules.entry import BOUNDS, Entry
from setupgen.rules.limits import Limit, Quota
from setupgen.rules.rule import Rule
from setupgen.rules.selectors import Items, Selector, Target
from setupgen.text.messages import Message, say


@dataclass(frozen=True, kw_only=True)
class CountPerPiece(Rule):
    low: int
    high: float

    key = "count"
    other_keys = (*BOUNDS, "per")
    blames_positions = False

    @classmethod
    def fits(cls, entry: Entry) -> bool:
        return "count" in entry and entry.says("per", "piece")

    @classmethod
    def read(cls, entry: Entry) -> dict[str, Any]:
        if (subject := entry.items("count")) and subject.group != "tokens":
            cause = say("per: piece counts the tokens on each piece; write count: tokens")
            entry.refuse("per", cause)
        return {"subject": subject, **read_counts(entry)}

    @classmethod
    def why_not_key(cls, key: str) -> Message:
        return say("{key} does not go with per: piece; write a second rule for it", key=key)

    @property
    def selectors(self) -> tuple[Selector, ...]:
        return self.subject, Items("scenery")

    @property
    def tokens_per_piece(self) -> tuple[int, float]:
        return self.low, self.high

    @property
    def survives_rounding(self) -> bool:
        return False

    def _on(self, piece: Item, token: Item) -> Limit:
        # Spare on either side of so thin a border would forbid a token to touch the piece.
        return Limit(self.id, (piece.footprint,), TOUCHING + TOLERANCE, near=True, contact=True)

    def quotas(self, group: Group, layout: Layout) -> Iterator[Quota]:
        for piece in layout.scenery if group == "tokens" else ():
            limit, place = partial(self._on, piece), Target(piece.footprint, piece)
            yield Quota(self.id, self.subject, self.low, self.high, limit, place=place)

    def judge(self, layout: Layout, pending: frozenset[Group]) -> Iterator[Finding]:
        low = 0 if "tokens" in pending else self.low
        for piece, quota in zip(layout.scenery, self.quotas("tokens", layout), strict=True):
            near = layout.near(piece.footprint, TOUCHING + TOLERANCE, "tokens")
            if not low <= (count := quota.total(near)) <= self.high:
                has = say("{who} has {things}", who=label(piece), things=self.subject.some(count))
                message = unmet(has, worded(self.low, self.high))
                required = self.low if count < low else self.high
                yield self.finding(message, [piece], measured=count, required=required)

    def explain(self) -> Message:
        noun = self.subject.noun(self.low if self.high == math.inf else int(self.high))
        things = say("{n} {noun}", n=worded(self.low, self.high), noun=noun)
        return say(
            "{each} has {things} on it or against it", each=Items("scenery").every, things=things
        )
