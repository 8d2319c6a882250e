"""The measures of a table, for each player. Each is worked out when it is first asked for."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache

from setupgen.base.options import BALANCED, TOLERANCE
from setupgen.geometry.covered_area import covered_area
from setupgen.geometry.footprint import Footprint
from setupgen.geometry.predicates import holds_points
from setupgen.geometry.shapes import Points
from setupgen.measures import bankers
from setupgen.measures.open_ground import BASE, impassable, open_ground
from setupgen.measures.sides import region_by_player, unmatched
from setupgen.measures.sight import HalfSeen, sight
from setupgen.measures.walks import Walk, Walks, walks_from
from setupgen.model.analysis import Analysis, Figures, imbalance_of
from setupgen.model.items import Item, label
from setupgen.model.layout import Layout
from setupgen.model.support import carrier_of
from setupgen.text.messages import Message, counted, joined, player_name, say

MEASURES = ("cover", "approach", "components", "sight", "bankers", "kinds")


class Fairness:
    """A measure is None when it does not apply to the layout or its scenario."""

    def __init__(self, layout: Layout) -> None:
        self.layout, self.players = layout, layout.scenario.players
        self.halves = region_by_player(layout.scenario, "half")
        self.zones = region_by_player(layout.scenario, "deployment")

    def figures(self, measure: str) -> Figures | None:
        figures: Figures | None = getattr(self, measure)
        return figures

    def gap(self, measure: str) -> float:
        """Both sides may have pieces unmatched, so for `kinds` it is their share of all pieces."""
        if not (figures := self.figures(measure)) or not any(figures.values()):
            return 0.0
        if measure == "kinds":
            return sum(figures.values()) / len(self.layout.scenery)
        return imbalance_of(figures)

    @property
    def gaps(self) -> dict[str, float]:
        return {measure: self.gap(measure) for measure in MEASURES if self.figures(measure)}

    @property
    def imbalance(self) -> float | None:
        return max(self.gaps.values(), default=None)

    @cached_property
    def analysis(self) -> Analysis:
        measures = {measure: self.figures(measure) for measure in MEASURES}
        return Analysis(
            self.layout,
            measures,
            self.gaps,
            self.imbalance,
            self._balanced,
            self.left_out,
            tuple(self._warnings()),
            doubtful=("sight",) * bool(self._unsized) + ("approach",) * bool(self._unreached),
        )

    @property
    def _balanced(self) -> bool | None:
        if (self.imbalance or 0) > BALANCED:
            return False
        return None if self.left_out or self.imbalance is None else True

    @cached_property
    def left_out(self) -> tuple[Message, ...]:
        """What could not be measured, and how to supply it."""
        found: list[Message] = []
        if unsized := self._unsized:
            items = joined(unsized)
            why = say("sight leaves out {items}: give every piece a size or a height", items=items)
            found.append(why)
        if unreached := self._unreached:
            items = joined(map(label, unreached))
            why = say("nobody can reach {items}: leave a way, or tag a piece passable", items=items)
            found.append(why)
        return tuple(found)

    @property
    def left_out_in_brief(self) -> tuple[Message, ...]:
        """The same without the names, so that it is alike for many tables."""
        sight = say("sight is not measured for pieces with no size or height: add those")
        walks = say("nobody can reach an objective: leave a way to it")
        return (sight,) * bool(self._unsized) + (walks,) * bool(self._unreached)

    @property
    def _unreached(self) -> list[Item]:
        walks = zip(*self.approach_walks.values(), strict=True)
        return [its[0].to for its in walks if all(it.length == math.inf for it in its)]

    @property
    def _unsized(self) -> list[str]:
        pieces = (it for it in self.layout.scenery if it.parts or not it.is_obscuring)
        return [piece.id for piece in pieces if not all(it.has_height for it in piece.obstacles)]

    def _warnings(self) -> Iterator[Message]:
        for walks in (self.approach_walks, self.component_walks):
            for player, its in walks.items():
                who = player_name(player)
                for item in dict.fromkeys(walk.to for walk in its if walk.length == math.inf):
                    yield say("{player} cannot reach {item}", player=who, item=label(item))
        if (unsized := self._unsized) and self.views:
            yield counted(
                len(unsized),
                "{items} has no size class, so it blocks no view",
                "{items} have no size class, so they block no view",
                items=joined(unsized),
            )

    @cached_property
    def cover(self) -> Figures | None:
        if not self.halves:
            return None
        halves, table = self.halves.parts, self.layout.scenario.table
        members = (it for piece in self.layout.scenery for it in (piece.base, *piece.placed_parts))
        grounds = tuple(it.footprint for it in members if it and not it.is_flat)
        return {it: covered_area(grounds, _on_table(halves[it], table)) for it in self.players}

    @cached_property
    def kinds(self) -> Figures | None:
        """Count each side's pieces beyond one more than another has, by kind or else by height."""
        if not self.halves:
            return None
        uneven = unmatched(self.layout.scenery, self.layout.scenario)
        groups = [[v for k, v in uneven.items() if bool(k.kind) == it] for it in (True, False)]
        return {
            player: max(sum(max(0, it[n] - min(it) - 1) for it in group) for group in groups)
            for n, player in enumerate(self.players)
        }

    @cached_property
    def _walks(self) -> dict[str, Walks]:
        if not self.zones:
            return {}
        ground = open_ground(self.layout, BASE / 2)
        return {it: walks_from(ground, self.zones.parts[it].core) for it in self.players}

    @cached_property
    def approach_walks(self) -> dict[str, list[Walk]]:
        objectives = self.layout.objectives
        walks = self._walks if objectives else {}
        return {player: list(map(its.to, objectives)) for player, its in walks.items()}

    @cached_property
    def component_walks(self) -> dict[str, list[Walk]]:
        layout = self.layout
        if not {token.owner for token in layout.tokens}.issuperset(self.players):
            return {}
        return {
            player: [
                its.to(carrier_of(it, layout) or it) for it in layout.tokens if it.owner == player
            ]
            for player, its in self._walks.items()
        }

    @property
    def approach(self) -> Figures | None:
        """An objective that nobody can reach favours nobody, so it is left out."""
        walks = self.approach_walks
        open_to = {walk.to.id for its in walks.values() for walk in its if walk.length < math.inf}
        if not open_to:
            return None
        return {p: _mean(it for it in its if it.to.id in open_to) for p, its in walks.items()}

    @property
    def components(self) -> Figures | None:
        return {player: _mean(its) for player, its in self.component_walks.items()} or None

    @cached_property
    def views(self) -> dict[str, HalfSeen]:
        if not self.halves or not self.zones:
            return {}
        table, least = self.layout.scenario.table, self.layout.scenario.blocks_sight
        blockers = [it for piece in self.layout.scenery for it in piece.sight_blockers(least)]
        zones, halves, solid = self.zones.parts, self.halves.opposing, impassable(self.layout)
        return {it: sight(table, zones[it], halves[it], blockers, solid) for it in self.players}

    @property
    def sight(self) -> Figures | None:
        return {player: view.share for player, view in self.views.items()} or None

    @cached_property
    def banker_positions(self) -> Points | None:
        rule = self.layout.scenario.bankers
        return bankers.positions(replace(self.layout, tokens=(), name=None), rule) if rule else None

    @cached_property
    def bankers(self) -> Figures | None:
        if not self.halves or (at := self.banker_positions) is None or not len(at):
            return None
        inside = {it: self.halves.parts[it].shrunk(TOLERANCE) for it in self.players}
        return {it: float(holds_points(inside[it], *at.T).mean()) for it in self.players}


def _mean(walks: Iterable[Walk]) -> float:
    lengths = [walk.length for walk in walks]
    return round(math.fsum(lengths) / len(lengths), 6)


@lru_cache(maxsize=16)
def _on_table(half: Footprint, table: Footprint) -> Footprint:
    return Footprint(half.core & table.core)
