"""Asking the generator for one table's scenery, or for one round's tokens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from setupgen.base import maxima
from setupgen.base.budget import Budget
from setupgen.base.chance import Chance
from setupgen.base.options import Style
from setupgen.measures.likeness import Peers
from setupgen.model.collection import Collection
from setupgen.model.event import Event
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.model.themes import themes_of
from setupgen.rules.judge import all_rules
from setupgen.rules.rule import OverallRule
from setupgen.search.event.boxes import box_size, piece_count
from setupgen.search.event.stock import identity
from setupgen.search.generator import Generator
from setupgen.search.request import Request, SettingNames
from setupgen.search.result import GeneratedTable
from setupgen.text.messages import say

_KEYS = SettingNames(
    say("the event's `pieces`"),
    say("the event's `scenery`"),
    say("the symmetry, with `symmetric: false`"),
    knows_seed=False,
)


def under(layout: Layout, scenario: Scenario) -> Layout:
    """Return a layout's scenery for a round. Its tokens belong to its own scenario only."""
    if scenario == layout.scenario:
        return replace(layout, scenario=scenario)
    return replace(layout, scenario=scenario, objectives=scenario.objectives, tokens=())


@dataclass(frozen=True)
class TableGenerator:
    """A table's draws come from the seed, its number and how often it was redone."""

    event: Event
    seed: int
    number: int
    deal: int
    style: Style
    budget: Budget
    retry: int = 0
    effort: float = 1  # Times the event's.
    theme: str | None = None
    peers: Mapping[int, Peers] = field(default_factory=dict)  # By round.

    @property
    def kept_ids(self) -> set[str]:
        return {it.id for it in self.event.keep.scenery} if self.event.keep else set()

    def chance(self, round: int, attempt: int = 0) -> Chance:
        draw = round - 1 + attempt * maxima.ROUNDS
        draw += self.deal * 10**24 + self.retry * 10**30
        return Chance(self.seed * 1_000_000 + (self.number - 1) * 1_000 + draw)

    def piece_count(self, scenarios: Sequence[Scenario]) -> int | None:
        """Return None if the number is best left to the rules."""
        event = self.event
        if event.scenery_stays:
            scenarios = event.rounds[event.played :] or event.rounds
        rules = (rule for it in scenarios for rule in all_rules(it))
        if event.pieces is None and any(
            it.sets_share or isinstance(it, OverallRule) for it in rules
        ):
            return None
        return piece_count(event, scenarios)

    def request(
        self, scenarios: Sequence[Scenario], box: Sequence[Item] | None, **options: Any
    ) -> Request:
        """With no `box`, the pieces come from the first scenario's own collection."""
        event = self.event
        pieces = event.usual_scenery[scenarios[0]]
        if box is not None:  # Its order must not matter, or a reordered spreadsheet would.
            pieces = Collection(tuple(sorted(box, key=identity)), label=say("Its scenery"))
        theme = self.theme if self.theme and self.theme in themes_of(pieces.pieces) else None
        theme = theme if len(pieces.pieces) > box_size(event) else None  # Else it has no choice.
        usual: dict[str, Any] = {
            "collection": pieces.in_language(self.style.lang),
            "repeatable": box is None,
            "pieces": self.piece_count(scenarios),
            "effort": self.effort * event.options.get("effort", 1),
            "is_boxed": box is not None and not theme,
            "theme": theme,
            "units": self.style.units,
            "names": _KEYS,
            "keep": event.keep and under(event.keep, scenarios[0]),
        }
        return Request(tuple(dict.fromkeys(scenarios)), **{**event.options, **usual, **options})

    def generate(self, request: Request, round: int, attempt: int = 0) -> GeneratedTable:
        seed = self.chance(round, attempt).below(1_000_000)
        peers = self.peers.get(round) if request.collection.pieces else None
        return Generator(replace(request, peers=peers)).generate(seed, self.budget)

    def with_tokens(
        self, layout: Layout, round: int, attempt: int, **options: Any
    ) -> GeneratedTable:
        keep = replace(layout, tokens=())
        request = self.request(
            [layout.scenario], (), keep=keep, pieces=len(keep.scenery), sight=None, **options
        )
        return self.generate(request, round, attempt)
