"""`no_overlap: [X, Y]`: they may touch, but neither reaches into the other."""

from dataclasses import dataclass
from typing import Any

from setupgen.base.options import TOLERANCE
from setupgen.model.findings import Finding
from setupgen.model.items import Item, label
from setupgen.rules.entry import Entry
from setupgen.rules.gap import Gap
from setupgen.rules.selectors import NO_AREA, Target, lacks_area
from setupgen.text.messages import Message, say


@dataclass(frozen=True, kw_only=True)
class NoOverlap(Gap):
    length: float = 0.0

    key = "no_overlap"
    other_keys = ("except", "only")

    @classmethod
    def read(cls, entry: Entry) -> dict[str, Any]:
        if (pair := entry.pair(cls.key)) and lacks_area(pair[1]):
            entry.refuse(cls.key, NO_AREA)
        return cls.read_pairs(entry, pair)

    @classmethod
    def why_not_key(cls, key: str) -> Message:
        return say(
            "{key} means nothing in a no_overlap rule; to keep things apart, use gap", key=key
        )

    @property
    def reach(self) -> float:
        return -TOLERANCE

    @property
    def can_be_broken(self) -> bool:
        return True

    def _too_close(self, item: Item, target: Target, gap: float) -> Finding:
        message = say(
            "{item} overlaps {other}; they may only touch", item=label(item), other=target.label
        )
        between = item.footprint, target.footprint
        return self.finding(message, self._pair_of(item, target), line=item.line, between=between)

    def explain(self) -> Message:
        return self._excepting(say("{each} may touch {other}, but not overlap it", **self._names))
