"""Tape measurements, as values."""

from collections.abc import Sequence
from dataclasses import dataclass

from setupgen.geometry.shapes import Point
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.text.messages import Length


@dataclass(frozen=True)
class Mark:
    """A point of an item, about its centre before it is turned, and its distance from an edge."""

    point: Point
    edge: str
    distance: float

    @property
    def axis(self) -> int:
        return 0 if self.edge in ("west", "east") else 1

    def coordinate(self, table: Point) -> float:
        far = table[self.axis]
        return self.distance if self.edge in ("west", "south") else far - self.distance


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


def distance(mark: Mark, *, unit: bool = False) -> Length:
    return Length(mark.distance, unit=unit, form="exact")
