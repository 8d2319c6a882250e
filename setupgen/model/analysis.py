"""How fair a table is, as a value."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from setupgen.model.layout import Layout
from setupgen.text.messages import Message

Figures: TypeAlias = Mapping[str, float]  # By player. A walk with no way is infinite.


@dataclass(frozen=True)
class Analysis:
    """`measures` has every measure by its name, and None for one that does not apply."""

    layout: Layout
    measures: Mapping[str, Figures | None]
    imbalance: float | None
    balanced: bool | None  # None if no gap is too wide, but something could not be measured.
    left_out: tuple[Message, ...]
    warnings: tuple[Message, ...]
    doubtful: tuple[str, ...] = ()  # The measures that leave something out.
    bare: float | None = None  # Only when it was asked for.
