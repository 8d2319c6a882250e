"""Making an illegal table legal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from setupgen.base.budget import Budget, check_effort
from setupgen.base.options import BALANCED, Style
from setupgen.measures.misses import Miss, cautions, doubts_from, unbalanced
from setupgen.model.collection import Collection
from setupgen.model.layout import Layout
from setupgen.search.mend.mender import mended
from setupgen.search.mend.steps import steps
from setupgen.store.loading import Folder
from setupgen.text.messages import Message, say


@dataclass(frozen=True)
class Fixed:
    layout: Layout
    steps: tuple[str, ...]  # What a person would do, in order.
    misses: Sequence[Miss] = ()
    doubts: Sequence[Message] = ()

    @property
    def notes(self) -> tuple[Message, ...]:
        return *self.doubts, *(it.note for it in self.misses)

    @property
    def cautions(self) -> list[Message]:
        return cautions(self.misses, self.doubts)


def fix(
    layout: Layout,
    scenery: Collection,
    style: Style,
    budget: Budget | None = None,
    *,
    balance: bool = False,
    effort: float | None = 1,
) -> Fixed:
    """Return the nearest legal layout, or raise `NoLayoutFound`. New pieces come from `scenery`.

    `effort` is None where the user cannot set it.
    """
    if effort is not None:
        check_effort(effort)
    localizer, budget = style.localizer(layout.message_units), budget or Budget()
    result = mended(layout, scenery.in_language(style.lang), localizer.units, budget, effort)
    effort = effort or 1
    is_usual = scenery == Folder().usual_scenery(layout.scenario)
    if not is_usual and {it.id for it in result.scenery} - {it.id for it in layout.scenery}:
        result = replace(result, collection=layout.collection or scenery)
    misses, doubts = list[Miss](), list[Message]()
    if balance:
        with budget.in_force():
            result, misses, doubts = _balanced(result, layout, localizer.units, budget, effort)
    still = say(
        "the table is legal, and no move was found that makes it fairer"
        if misses
        else "the table is legal, so nothing moves"
    )
    worded = tuple(map(localizer, list(steps(layout, result)) or [still]))
    return Fixed(replace(result, revises=layout.revises or layout), worded, misses, doubts)


def _balanced(
    legal: Layout, start: Layout, units: str, budget: Budget, effort: float
) -> tuple[Layout, list[Miss], list[Message]]:
    from setupgen.measures.fairness import Fairness
    from setupgen.search.balancing import refuse_unmeasured
    from setupgen.search.mend.evening_out import balanced

    refuse_unmeasured(legal.scenario)
    fairness = Fairness(legal)
    if (fairness.imbalance or 0) > BALANCED:
        fairness = Fairness(balanced(legal, start, units, budget, effort))
    advice = say(
        "unlock something, or change some of the scenery"
        if any(item.locked for item in legal.items)
        else "change some of the scenery"
    )
    return fairness.layout, unbalanced(fairness.imbalance, advice), doubts_from(fairness.left_out)
