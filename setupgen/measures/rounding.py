"""Rounding every item's marks so that the table built from them is as legal as the layout.

Rounding each number to the nearest step can close a gap. So where it does, the items at fault
try rounding the other way, or another corner, and take finer steps only when that fails too.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import shapely

from setupgen.base.budget import Budget, checkpoint
from setupgen.base.options import TAPE_STEPS, TOLERANCE, WHOLE_STEPS
from setupgen.check.fit import WORK, fit_tokens
from setupgen.check.validation import check
from setupgen.geometry.footprint import Footprint
from setupgen.geometry.shapes import Point
from setupgen.measures.building_order import half_turned, twins_of
from setupgen.measures.tape_marks import (
    built,
    is_on_tape,
    pointed,
    roundings,
    typed_marks,
    ways_to_mark,
)
from setupgen.model.findings import Finding, Report
from setupgen.model.items import Group, Item
from setupgen.model.layout import Layout
from setupgen.model.marks import Mark, MarkedItem
from setupgen.model.support import TOUCHING, carrier_of, stands_on
from setupgen.place.partial_table import PartialTable
from setupgen.rules.judge import judge
from setupgen.rules.rule import OverallRule
from setupgen.text.messages import PER_INCH

_FINEST = 0.01, 0.001, 0.0001  # Steps that no tape shows, for a table with nothing to spare.
_TRIES = 12  # At each step, before a finer one is used.
_WORK_AT_A_STEP = 40_000  # Which only a table of hundreds of items uses up.
_CORNERS = 4
_WORTH_WHOLE = 0.28  # Inches: the furthest that whole centimetres are from any spot.


class _Option(NamedTuple):
    marks: tuple[Mark, ...]
    built: Item
    cost: float
    level: int


def measure(
    layout: Layout, report: Report, units: str, budget: Budget, also: Sequence[Layout] = ()
) -> list[MarkedItem]:
    """Return the marks of the objectives, the scenery and the tokens, in placing order.

    `also` has the same scenery under other scenarios, which the marks must suit too.
    """
    with budget.in_force():
        rounding = _Rounding(layout, report, units, budget.begin("rounding"), also)
        rounding.settle()
        rounding.match_twins()
    chosen = ((item, rounding.chosen[item.id]) for item in layout.items)
    return [MarkedItem(item, option.marks, option.level > 0) for item, option in chosen]


class _Rounding:
    def __init__(
        self, layout: Layout, report: Report, units: str, budget: Budget, also: Sequence[Layout]
    ) -> None:
        self.layout, self.budget = layout, budget
        self.size = layout.scenario.width, layout.scenario.depth
        table = PartialTable.of(layout, *also)
        self.steps = tuple(step / PER_INCH[units] for step in (*TAPE_STEPS[units], *_FINEST))
        self.whole = 0.0 if units == "in" else WHOLE_STEPS[units] / PER_INCH[units]
        self.known = {(error.rule, error.items) for error in report.errors}
        # A rule that is broken too often to list cannot be made any worse.
        hopeless = {error.rule for error in report.errors if error.stands_for_more}
        hopeless |= {rule.id for rule in table.rules if rule.is_set_by_eye}
        views = (
            (it, tuple(rule for rule in rules if rule.id not in hopeless))
            for it, rules in table.views
        )
        self.table = PartialTable(tuple(views))
        self._surroundings: dict[str, PartialTable] = {}
        self.pending: frozenset[Group] = frozenset(("tokens",) if not layout.tokens else ())
        self.pending |= {"scenery", "tokens"} if report.partial else frozenset()
        self.must_fit = [0] if report.tokens_fit == "yes" and not report.partial else []
        for index, view in enumerate(also, 1):
            its = check(view, budget, work=WORK / 10)
            self.known |= {(error.rule, error.items) for error in its.errors}
            self.must_fit += [index] if its.tokens_fit == "yes" else []
        self.against = {
            token.id: piece.id
            for token in layout.tokens
            if (piece := carrier_of(token, layout)) and not stands_on(token, piece)
        }
        self.chosen: dict[str, _Option] = {}
        self.used: Counter[tuple[str, tuple[Mark, ...]]] = Counter()
        for item in layout.items:
            self.chosen[item.id] = min(self._options(item, 0, 1), key=lambda option: option.cost)

    def _options(self, item: Item, level: int, corners: int) -> Sequence[_Option]:
        checkpoint()
        piece = self.chosen[self.against[item.id]].built if item.id in self.against else None
        return _options(item, piece, self.size, self.steps, level, corners, self.whole)

    def _around(self, item: Item) -> PartialTable:
        """Return the table without an item, and without all that is too far to bear on it."""
        if item.id not in self._surroundings:
            rest = self.table.without({item.id})
            reach = max((limit.reach for limit in rest.limits(item)), default=0) + 2
            for group in ("scenery", "tokens"):
                near = self.layout.near(item.footprint, reach + item.outline.outer_radius, group)
                rest = rest.with_group(group, (it for it in near if it.id != item.id))
            self._surroundings[item.id] = rest
        return self._surroundings[item.id]

    def _tables(self, table: PartialTable) -> list[PartialTable]:
        """Return a table as the numbers have it, and as a person would finish it."""
        items = {it.id: self.chosen[it.id].built for it in table.layout.items}
        by_numbers = table.replacing(it for it in items.values() if it.group != "objectives")
        pushed = [
            _pushed_against(item, self.chosen[self.against[id]].built)
            for id, item in items.items()
            if id in self.against
        ]
        goals = self.layout.objectives
        pushed += [items[it.id] for it in goals if math.dist(it.at, items[it.id].at) > 1e-6]
        return [by_numbers, by_numbers.replacing(pushed)] if pushed else [by_numbers]

    def _culprits(self) -> list[str]:
        ids: dict[str, None] = {}
        tables = self._tables(self.table)
        self.budget.spend(len(self.layout.items) * len(self.table.rules) / 2)
        for table in tables:
            broken = set()
            for finding in (it for view in table.views for it in judge(*view, self.pending)):
                if finding.level == "error" and (finding.rule, finding.items) not in self.known:
                    ids |= dict.fromkeys(reversed(finding.items))
                    broken.add(finding.rule)
                    if isinstance(table.rule(finding.rule), OverallRule):
                        ids |= dict.fromkeys(self._blamed_for(finding))
            for group in ("scenery", "tokens"):  # A count does not name the item that it lost.
                quotas = (it.placing_quotas(group, ()) for it in (self.table, table))
                for before, after in zip(*quotas, strict=True):
                    if before.unit > 1 and before.rule not in broken:
                        continue  # Any rounding changes an area a little.
                    checkpoint()
                    pairs = zip(self.layout.group(group), table.layout.group(group), strict=True)
                    lost = (old.id for old, new in pairs if before.counts(old) != after.counts(new))
                    ids |= dict.fromkeys(lost)
        for token in self.layout.tokens:
            if token.id in ids and (piece := carrier_of(token, self.layout)):
                ids.setdefault(piece.id)
        fits = (fit_tokens(tables[0].views[n][0], self.budget, WORK / 10) for n in self.must_fit)
        if not ids and any(fit.answer != "yes" for fit in fits):
            return [piece.id for piece in self.layout.scenery]
        return [id for id in ids if id in self.chosen]

    def _blamed_for(self, finding: Finding) -> list[str]:
        """Return the pieces round a bare spot or a clear line, or else all of them."""
        pieces = self.layout.scenery
        if not finding.between or (finding.is_share and finding.required):
            return [it.id for it in pieces]
        where = Footprint(shapely.LineString(Footprint.span(*finding.between)))
        where, reach = (where, 0.0) if finding.is_share else (finding.between[0], finding.measured)
        return [it.id for it in pieces if it.footprint.reaches(where, (reach or 0) + 0.5)]

    def settle(self) -> None:
        items = {item.id: item for item in self.layout.items}
        for level in range(len(self.steps)):
            end = self.budget.spent + _WORK_AT_A_STEP
            for _ in range(_TRIES if level < 2 else _TRIES // 3):
                if not (culprits := self._culprits()):
                    return
                for id in culprits:
                    self._improve(items[id], level)
                if self.budget.spent > end:
                    break

    def match_twins(self) -> None:
        """Give each twin its fellow's numbers from the opposite edges, if that breaks no rule."""
        before = dict(self.chosen)
        for id, twin in twins_of(self.layout).items():
            first = before[id]
            marks = half_turned(MarkedItem(first.built, first.marks), twin).marks
            if not twin.marks and (new := built(twin, marks, self.size)):
                self.chosen[twin.id] = first._replace(marks=marks, built=new)
        if self.chosen != before and self._culprits():
            self.chosen = before

    def _improve(self, item: Item, level: int) -> None:
        """Take the option that breaks the fewest rules, and has been tried the least."""
        tables = self._tables(self._around(item))
        self.budget.spend(30 + 2 * len(tables[0].layout.items))
        now = self.chosen[item.id]
        limits = [
            part
            for table in tables
            for limit in table.limits(now.built)
            if limit.binding
            for part in (
                [limit] if limit.near else (limit._replace(targets=(it,)) for it in limit.targets)
            )
            if any(item.footprint.reaches(it, part.reach + 1) for it in part.targets)
        ]
        for quota in tables[0].quotas(item.group):
            if quota.limit and quota.concerns(item):
                limit = quota.limit(item)
                limits.append(limit if limit.holds(item) else limit.opposite)

        def score(option: _Option) -> float:
            broken = sum(not limit.holds(option.built) for limit in limits)
            return broken + 0.3 * self.used[item.id, option.marks] + option.cost

        if level > now.level or score(now) - now.cost > 0:
            self.chosen[item.id] = min(self._options(item, level, _CORNERS), key=score)
        self.used[item.id, self.chosen[item.id].marks] += 1


@lru_cache(maxsize=256)  # The rounds of an event measure the same pieces again and again.
def _options(
    item: Item,
    piece: Item | None,
    size: Point,
    steps: Sequence[float],
    level: int,
    corners: int,
    whole: float,
) -> Sequence[_Option]:
    """Return the ways to round an item's marks. `piece` is the one that it stands against.

    A `whole` step is preferred, for a piece that is not on the tape's marks as it is.
    """
    options: list[_Option] = []
    for rank, exact in zip(range(corners), ways_to_mark(item, size), strict=False):
        spared = steps[-1 - len(_FINEST)] if exact == typed_marks(item, size) and not level else 0
        ways = dict.fromkeys(roundings(exact, steps[level], 1 if piece else 0, spared=spared), 0.0)
        is_free = item.group == "scenery" and not level and not spared
        if whole and is_free and not all(is_on_tape(it.distance, steps[0]) for it in exact[:2]):
            ways = dict.fromkeys(ways, _WORTH_WHOLE)
            for two in roundings(exact[:2], whole):
                ways |= {(*two, *third): 0.0 for third in roundings(exact[2:], steps[0], 1)}
        for marks, penalty in ways.items():
            if new := built(item, marks, size):
                points = [mark.point for mark in marks[1:]]
                cost = max(math.dist(item.position(it), new.position(it)) for it in points)
                if piece:  # It must touch by its numbers, and not move far when pushed home.
                    slide = math.dist(new.at, _pushed_against(new, piece).at)
                    cost += 2 * slide + (new.footprint.gap(piece.footprint) > TOUCHING)
                cost = round(cost + penalty + rank * 0.02, 6)
                options.append(_Option(tuple(pointed(marks, new)), new, cost, level))
        if not options:  # The item is so small that a step is too coarse for it.
            options += _options(item, piece, size, steps, level + 1, 1, whole)
    return options


def _pushed_against(token: Item, piece: Item) -> Item:
    """Return a token slid straight towards a piece, or away from it, until it just touches."""
    (x, y), outline = token.at, piece.footprint.outline
    u, v = shapely.get_coordinates(shapely.shortest_line(outline, token.centre.core))[0].tolist()
    away = math.hypot(x - u, y - v)
    if away < TOLERANCE:
        return token
    slide = token.footprint.gap(piece.footprint) or min(0.0, away - token.shape.inner_radius)
    return replace(token, at=(x + (u - x) * slide / away, y + (v - y) * slide / away))
