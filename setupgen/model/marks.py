"""Tape measurements, as values."""

from collections.abc import Sequence
from dataclasses import dataclass

from setupgen.geometry.shapes import Point, turned
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.text.messages import Length


@dataclass(frozen=True)
class Mark:
    """A point of an item, about its centre before it is turned, and its distance from an edge.

    A mark to the item's `side` has a corner of the box around the item as its point.
    """

    point: Point
    edge: str
    distance: float
    side: str | None = None

    @property
    def axis(self) -> int:
        return 0 if self.edge in ("west", "east") else 1

    def coordinate(self, table: Point) -> float:
        far = table[self.axis]
        return self.distance if self.edge in ("west", "south") else far - self.distance

    def on(self, item: Item) -> Point:
        """Return where the tape meets the item."""
        if not self.side:
            return item.position(self.point)
        ring = turned(item.outline, item.angle)
        along = ring[:, self.axis] * (1 if self.side in ("east", "north") else -1)
        touching = ring[along > along.max() - 1e-6]
        x, y = ((touching.min(axis=0) + touching.max(axis=0)) / 2 + item.at).tolist()
        return x, y


@dataclass(frozen=True)
class MarkedItem:
    item: Item
    marks: tuple[Mark, ...]
    fine: bool = False  # It needed a finer step than the usual one.


@dataclass(frozen=True)
class Measurements:
    layout: Layout
    items: Sequence[MarkedItem]
    units: str  # Of the tape that the numbers suit.
    legal: bool


def opposite_side(side: str | None) -> str:
    return {"west": "east", "east": "west", "south": "north"}.get(side or "", "south")


def distance(mark: Mark, *, unit: bool = False) -> Length:
    return Length(mark.distance, unit=unit, form="exact")
