"""Making an illegal table legal."""

from dataclasses import dataclass, replace

from setupgen.base.budget import Budget
from setupgen.base.options import Style
from setupgen.model.collection import Collection
from setupgen.model.layout import Layout
from setupgen.search.mend.fix import mended
from setupgen.search.mend.steps import steps
from setupgen.text.localizer import Localizer
from setupgen.text.messages import say


@dataclass(frozen=True)
class Fixed:
    layout: Layout
    steps: tuple[str, ...]  # What a person would do, in order.


def fix(layout: Layout, scenery: Collection, style: Style, budget: Budget | None = None) -> Fixed:
    """Return the nearest legal layout, or raise `NoLayoutFound`. New pieces come from `scenery`."""
    localizer = Localizer.of(style, layout.message_units)
    result = mended(layout, scenery.in_language(style.lang), localizer.units, budget or Budget())
    found = list(steps(layout, result)) or [say("the table is legal, so nothing moves")]
    return Fixed(replace(result, revises=layout.revises or layout), tuple(map(localizer, found)))
