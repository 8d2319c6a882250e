"""What a rule can ask of the solver: limits, quotas, supports and an order of turns."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from setupgen.base.options import TOLERANCE
from setupgen.geometry.footprint import Footprint
from setupgen.geometry.shapes import Bounds, Point, Rect, Shape
from setupgen.model.items import Group, Item
from setupgen.model.layout import Layout
from setupgen.rules.selectors import Items, Selector, Target

_SLACK = 1.5  # More than simplifying an outline can add to it.
_ANGLE_TOLERANCE = 0.05  # Degrees.
_DOT = Rect(1e-4, 1e-4)  # Stands for a part's centre.


class Alignment(NamedTuple):
    """The steps of an item's angle, and of its centre's distances from the west and the south."""

    angle: float | None
    grid: float | None

    def grid_point(self, at: Point) -> Point:
        x, y = (round(round(it / self.grid) * self.grid, 6) if self.grid else it for it in at)
        return x, y

    def step_angle(self, angle: float) -> float:
        return round(round(angle % 360 / self.angle) * self.angle, 6) if self.angle else angle

    def is_askew(self, item: Item) -> bool:
        off = math.remainder(item.angle - self.step_angle(item.angle), 360)
        return item.outline.angle_matters and abs(off) > _ANGLE_TOLERANCE

    def is_off_the_grid(self, item: Item) -> bool:
        return math.dist(item.at, self.grid_point(item.at)) > TOLERANCE


class Limit(NamedTuple):
    """An item must come within `reach` of some target (`near`), or of none of them.

    The tolerance is already in `reach`, and a negative reach means an overlap that deep.
    """

    rule: str | None
    targets: tuple[Footprint, ...]
    reach: float
    near: bool
    by_centre: bool = False  # Measure from the item's centre, not its outline.
    contact: bool = False  # Leave nothing to spare, because the point is to touch.
    binding: bool = True  # If not, it only guides the generator, and a proof may not rely on it.
    # What the item must also cover wholly. Areas leave this out, so their points need checking.
    holding: Footprint | None = None
    optional: bool = False  # Only for a tidy table. It is given up when room is short.
    part: Shape | None = None  # The ground that it is about, if that is not the whole item.
    alignment: Alignment | None = None  # With it, there are no targets.

    def shape_of(self, item: Item) -> Shape:
        return self.part or item.outline

    def for_parts(self, piece: Item, parts: Sequence[Item]) -> "Limit":
        """Return the limit on a piece that puts some of its own `parts` under this one."""
        if self.by_centre:
            parts = [replace(part, shape=_DOT) for part in parts]
        return self._replace(part=piece.outline_of(parts), by_centre=False)

    def for_members(self, selector: Items, item: Item) -> "Limit":
        """Return the limit on an item that puts what a selector finds of it under this one."""
        pairs = zip(item.parts, item.placed_parts, strict=True)
        parts = [part for part, placed in pairs if selector.matches(placed)]
        return self.for_parts(item, parts) if parts else self

    def holds(self, item: Item) -> bool:
        if self.alignment:
            return not (self.alignment.is_askew(item) or self.alignment.is_off_the_grid(item))
        if self.part:
            return self.admits(Footprint.of(self.part, item.at, item.angle))
        return self.admits(item.centre if self.by_centre else item.footprint)

    def admits(self, ground: Footprint) -> bool:
        west, south, east, north = ground.bounds
        reach = self.reach
        for target in self.targets:
            # Most targets are plainly too far, and the solver asks this very often.
            a, b, c, d = target.bounds
            if a - east > reach or west - c > reach or b - north > reach or south - d > reach:
                continue
            if ground.reaches(target, reach):
                spills = self.holding and self.holding.reaches(ground.surroundings, -TOLERANCE)
                return self.near != bool(spills)
        return not self.near

    def around(self, centres: Bounds, item: Item) -> "Limit":
        """Return the limit without the targets that are too far from where an item may be."""
        out = max(0.0, self.reach) * 1.02 + self.shape_of(item).outer_radius + _SLACK
        west, south = centres[0] - out, centres[1] - out
        east, north = centres[2] + out, centres[3] + out
        near = []
        for target in self.targets:
            a, b, c, d = target.bounds
            if a <= east and c >= west and b <= north and d >= south:
                near.append(target)
        return self._replace(targets=tuple(near))

    def with_spare(self, spare: float) -> "Limit":
        """Return the limit that meets this one with some length to spare."""
        if self.contact or not spare:
            return self
        reach = self.reach - spare if self.near else self.reach + spare
        return Limit(self.rule, self.targets, reach, *self[3:])

    @property
    def is_gap(self) -> bool:
        return not self.near and self.reach > 0

    @property
    def is_seat(self) -> bool:
        """It is no rule, and only asks for a centre well inside a target."""
        return self.near and self.by_centre and self.rule is None and self.reach < 0

    @property
    def opposite(self) -> "Limit":
        return self._replace(near=not self.near)


def aligned(item: Item, limits: Iterable[Limit]) -> Item:
    """Return an item at the nearest angle and place that the limits' steps allow."""
    steps = [it.alignment for it in limits if it.alignment]
    for step in steps * 2:  # A fine step leaves alone what a coarse one has set.
        angle = step.step_angle(item.angle) if step.is_askew(item) else item.angle
        item = item.placed(step.grid_point(item.at), angle)
    return item


def strictest(limits: Iterable[Limit]) -> list[Limit]:
    """Leave out each limit that another implies."""
    kept: dict[object, Limit] = {}
    for it in limits:
        is_plain = not (it.near or it.holding or it.alignment)
        key = (it.targets, it.by_centre, it.part) if is_plain else it[1:]
        if key not in kept or it.reach > kept[key].reach:
            kept[key] = it
    return list(kept.values())


def grid_of(limits: Iterable[Limit]) -> float:
    """Return the coarsest grid that the limits set, or 0."""
    return max((it.alignment.grid or 0.0 for it in limits if it.alignment), default=0.0)


@dataclass(frozen=True, eq=False)
class Quota:
    """From `low` to `high` of the items that it concerns must meet their `limit`."""

    rule: str
    subject: Items
    low: int
    high: float
    limit: Callable[[Item], Limit] | None = None  # None: they count wherever they stand.
    owners: tuple[str, ...] | None = None  # Whose items it concerns. None: all items.
    place: Target | None = None  # The region, if it is the same for all of them.

    unit: ClassVar[int] = 1  # About what one item adds.

    def _members(self, item: Item) -> list[Item]:
        is_theirs = self.owners is None or item.owner in self.owners
        return self.subject.members(item) if is_theirs else []

    def concerns(self, item: Item) -> int:
        """Return the most that an item could add to the count."""
        return len(self._members(item))

    def counts(self, item: Item) -> int:
        """Return what an item adds to the count where it stands."""
        members = self._members(item)
        return sum(self.limit(it).holds(it) for it in members) if self.limit else len(members)

    def total(self, items: Iterable[Item]) -> int:
        return sum(map(self.counts, items))

    def forced_limit(self, item: Item, count: int, still_to_come: int) -> Limit | None:
        """Return the limit that an item must meet, if the count so far leaves it no choice."""
        if not self.limit or not (most := self.concerns(item)):
            return None
        if count + most > self.high:
            return self.limit(item).opposite
        return self.limit(item) if self.low - count > still_to_come else None


class Support(NamedTuple):
    """Each `subject` needs some `other` to stand by or, if it is `stacked`, on."""

    rule: str
    subject: Items
    other: Selector
    stacked: bool
    contact: bool  # It stands on it or against it, not merely near.

    @property
    def supporters(self) -> Items | None:
        """The items that give the support. None if it is an edge or a region."""
        return self.other if isinstance(self.other, Items) else None

    @property
    def is_by_scenery(self) -> bool:
        return isinstance(self.other, Items) and self.other.group == "scenery"

    @property
    def groups(self) -> set[Group]:
        return {it.group for it in (self.subject, self.supporters) if it}


class TurnOrder(NamedTuple):
    """The players place the `subject` in turn, starting from a toss or from a `first` player."""

    rule: str
    subject: Items
    toss: str | None
    winner_first: bool
    first: str | None = None

    def due(self, layout: Layout, turn: int) -> str | None:
        """Return who places at a turn, counted from 0, or None if the toss is not recorded."""
        winner = layout.tosses.get(self.toss) if self.toss else self.first
        return winner and layout.scenario.after(winner, turn + (0 if self.winner_first else 1))

    def first_breach(self, layout: Layout) -> tuple[int, Item] | None:
        """Return the first item that is out of turn: those after it may only be following on."""
        for turn, item in enumerate(self.subject.select(layout)):
            if item.owner and self.due(layout, turn) not in (None, item.owner):
                return turn, item
        return None
