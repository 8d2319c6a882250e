"""Finding one item a spot that meets its limits and looks well chosen."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import product

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.base.budget import Budget
from setupgen.base.chance import Chance
from setupgen.geometry.footprint import FAR, BeyondEdge, Disc, Footprint
from setupgen.geometry.predicates import holds_points
from setupgen.geometry.shapes import Bounds, Point, Points
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.place.areas import allowed
from setupgen.rules.limits import Limit, aligned, grid_of, strictest

GRID = 0.5  # Inches. Positions lie on it when they can, as that is what a tape wants.

_MOST_BOXES, _MOST_AIMED_AT, _IN_A_TILE = 50, 24, 8
_WIDEST_RIM = 20.0
_BATCH = 6  # For best-candidate sampling (Mitchell, 1991). More would make a lattice.
_THROWS = 30
_MANY = 40  # Among more, a spot is judged by its neighbours alone.
_COMPASS = np.array([(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)])


@dataclass(frozen=True)
class SpotFinder:
    """`angles` are those that a piece may take. One that `spreads` items prefers empty ground."""

    chance: Chance
    budget: Budget
    angles: Sequence[float]
    spreads: bool = field(default=True, kw_only=True)
    may_follow_regions: bool = field(default=False, kw_only=True)  # If none of the angles fits.
    wishes: Mapping[str, Limit] = field(default_factory=dict, kw_only=True)  # By id. Tried first.
    suits: Callable[[Item], bool] | None = field(default=None, kw_only=True)

    def throw(self, item: Item, limits: Sequence[Limit], layout: Layout) -> Item | None:
        """Try spots at random, in the emptiest quarter first. Quick, while there is room."""
        scorer = _SpotScorer(item, layout if self.spreads else Layout(layout.scenario))
        whole = layout.scenario.table.bounds
        rules = sorted(strictest(limits), key=lambda limit: not limit.near)  # Most often failed.
        wish, targets = self.wishes.get(item.id), sum(len(limit.targets) for limit in limits)
        steps = [limit for limit in limits if limit.alignment]
        quarter = scorer.emptiest_quarter(self.chance, wish)
        for turn, aim in enumerate((quarter, whole, whole) if wish else (quarter, whole)):
            limits = [wish, *rules] if wish and turn < 2 else rules
            self.budget.spend(_THROWS / 2 + (targets + (limits is not rules)) / 20)
            spots = plausible_spots(self._thrown(item, limits, aim), item, limits)
            for at in scorer.ranked(spots):
                angle = self.angle_for(item, at)
                if steps:
                    on_step = aligned(item.placed(at, angle), steps)
                    at, angle = on_step.at, on_step.angle
                whole_item, centre = Footprint.of(item.outline, at, angle), Disc(at)
                grounds = (
                    Footprint.of(it.part, at, angle)
                    if it.part
                    else centre
                    if it.by_centre
                    else whole_item
                    for it in limits
                )
                if all(map(Limit.admits, limits, grounds)):
                    return item.placed(at, angle)
        return None

    def search(self, item: Item, limits: Sequence[Limit], layout: Layout) -> Item | None:
        """Work out all the room that is left, at a few angles, and choose within it."""
        scorer = _SpotScorer(item, layout)
        square = [angle for angle in self.angles if angle in (0, 90)]
        angles = self.angle_for(item), *(square if item.outline.angle_matters else ())
        for angle in dict.fromkeys(angles):
            turned = aligned(replace(item, angle=angle), limits)
            for tile in self._tiles(layout, limits):
                targets = ((it.around(tile.bounds, turned).targets, it.targets) for it in limits)
                self.budget.spend(sum(6 * len(near) + len(every) / 300 for near, every in targets))
                room = allowed(tile, strictest(limits), turned)
                for at in scorer.ranked(list(self._within(room, grid_of(limits)))):
                    placed = turned.placed(at, turned.angle)
                    if all(limit.holds(placed) for limit in limits):
                        return placed
        return None

    def _tiles(self, layout: Layout, limits: Sequence[Limit]) -> Iterator[BaseGeometry]:
        """Cut a busy table up, so that the search ends at the first part that has room."""
        most = max((len(limit.targets) for limit in limits), default=0)
        across = max(1, int(math.sqrt(most / _IN_A_TILE)))
        width, depth = layout.scenario.width / across, layout.scenario.depth / across
        for x, y in self.chance.shuffled(product(range(across), repeat=2)):
            yield shapely.box(x * width, y * depth, (x + 1) * width, (y + 1) * depth)

    def angle_for(self, item: Item, at: Point | None = None) -> float:
        """Draw again, a few times, if an angle does not suit the item at a spot."""
        if not item.outline.angle_matters:
            return 0.0
        for _ in range(4):
            angle = self.usual_angle()
            if not self.suits or self.suits(item.placed(at or item.at, angle)):
                break
        return angle

    def usual_angle(self) -> float:
        """Draw mostly a square one, or else mostly a bold one: a slight tilt looks like a slip."""
        draw = self.chance.fraction()
        return self.chance.pick(self._by_tilt[0 if draw < 0.7 else 1 if draw < 0.95 else 2])

    @cached_property
    def _by_tilt(self) -> list[Sequence[float]]:
        return [
            [it for it in self.angles if low <= it % 90 <= high] or self.angles
            for low, high in ((0, 0), (30, 60), (0, 90))
        ]

    def _thrown(self, item: Item, limits: Sequence[Limit], aim: Bounds) -> Points:
        if seat := next((limit for limit in limits if limit.is_seat), None):
            seat = self._sampled(seat, item, aim) if len(seat.targets) > _MOST_AIMED_AT else seat
            return self._some_of(_all_seats(seat.targets, -seat.reach), aim, 4 * _THROWS)
        limits = [self._sampled(it, item, aim) if it.near else it for it in limits]
        touch = next((limit for limit in limits if limit.contact and limit.near), None)
        is_on_top = any(limit.near and limit.by_centre and limit.reach > 0 for limit in limits)
        if touch and item.outline.disc_radius and not is_on_top:  # Throws seldom land in contact.
            rims = [_rim(it, item.outline.disc_radius, touch.reach) for it in touch.targets]
            return self._some_of(np.vstack([np.empty((0, 2)), *rims]), aim, _THROWS)
        if not (boxes := _boxes(item, limits, aim)):
            return np.empty((0, 2))
        draws = np.array([self.chance.fraction() for _ in range(3 * _THROWS)]).reshape(-1, 3)
        within = np.array(boxes)[(draws[:, 2] * len(boxes)).astype(int)]
        spots = within[:, :2] + (within[:, 2:] - within[:, :2]) * draws[:, :2]
        snapped: Points = np.rint(spots / GRID) * GRID
        return snapped

    def _some_of(self, spots: Points, aim: Bounds, most: int) -> Points:
        """Draw from the spots that lie within an aim."""
        spots = spots[((spots >= aim[:2]) & (spots <= aim[2:])).all(axis=1)]
        draw = self.chance.fraction
        return spots[np.argsort([draw() for _ in range(len(spots))], kind="stable")[:most]]

    def _sampled(self, limit: Limit, item: Item, aim: Bounds) -> Limit:
        """Aim at only some of the things that attract an item."""
        limit = limit.around(aim, item)
        if len(limit.targets) <= _MOST_AIMED_AT:
            return limit
        drawn = (self.chance.pick(limit.targets) for _ in range(_MOST_AIMED_AT))
        return limit._replace(targets=tuple(drawn))

    def _within(self, room: BaseGeometry, grid: float) -> Iterator[Point]:
        """Yield a few points of an area, on the coarsest grid that has any."""
        if room.is_empty:
            return
        west, south, east, north = room.bounds
        for step in (grid,) if grid else (GRID, GRID / 2):
            step *= math.ceil(math.sqrt((east - west) * (north - south) / 40_000) / step)
            xs, ys = _multiples(step, west, east), _multiples(step, south, north)
            self.budget.spend(len(xs) * len(ys) / 200)
            rows, columns = np.nonzero(holds_points(room, xs[None, :], ys[:, None]))
            if len(rows):
                for index in (self.chance.below(len(rows)) for _ in range(_BATCH)):
                    yield float(xs[columns[index]]), float(ys[rows[index]])
                return
        # The room is a sliver, so take the nearest points of its middle to some random ones.
        middle = next((m for d in (0.012, 0.002) if not (m := room.buffer(-d)).is_empty), room)
        for _ in range(_BATCH):
            aim = shapely.Point(self.chance.between(west, east), self.chance.between(south, north))
            x, y = shapely.get_coordinates(shapely.shortest_line(middle, aim))[0].tolist()
            yield round(x, 3), round(y, 3)


def _multiples(step: float, low: float, high: float) -> Points:
    return np.arange(math.ceil(low / step), math.floor(high / step) + 1, dtype=float) * step


def _grid_points(step: float, west: float, south: float, east: float, north: float) -> Points:
    xs, ys = _multiples(step, west, east), _multiples(step, south, north)
    return np.column_stack([np.tile(xs, len(ys)), ys.repeat(len(xs))])


@lru_cache(maxsize=1024)
def _rim(target: Footprint, radius: float, reach: float) -> Points:
    """Return the points of a fine grid where a disc is within reach of a target, and not on it."""
    out = radius + reach
    west, south, east, north = target.bounds
    if max(east - west, north - south) > _WIDEST_RIM:
        return np.empty((0, 2))
    spots = _grid_points(GRID / 2, west - out, south - out, east + out, north + out)
    gaps = (shapely.distance(target.core, shapely.points(spots)) - target.radius - radius).round(6)
    rim: Points = spots[(gaps > 0) & (gaps <= reach)]
    return rim


@lru_cache(maxsize=16)
def _all_seats(targets: tuple[Footprint, ...], depth: float) -> Points:
    return np.vstack([np.empty((0, 2)), *(_seats(it, depth) for it in targets)])


@lru_cache(maxsize=1024)
def _seats(target: Footprint, depth: float) -> Points:
    """Return some points of a grid that lie this deep in a target, the outermost among them."""
    west, south, east, north = target.bounds
    step = GRID / 2 * math.ceil(max(east - west, north - south) / _WIDEST_RIM)
    spots = _grid_points(step, west, south, east, north)
    spots = spots[target.holds_deep(spots, depth)]
    if len(spots) <= 2 * len(_COMPASS):
        return spots
    outermost = (spots @ _COMPASS.T).argmax(axis=0).tolist()
    return spots[sorted({*outermost, *range(0, len(spots), len(spots) // len(_COMPASS))})]


def plausible_spots(spots: Points, item: Item, limits: Sequence[Limit]) -> list[Point]:
    """Drop the spots that are too close to something, whatever the item's angle."""
    discs = [
        (disc[0], disc[1], disc[2] + out)
        for limit in (limits if len(spots) else ())
        if limit.is_gap and not limit.by_centre
        for out in [limit.reach + limit.shape_of(item).inner_radius]
        for target in limit.targets
        if (disc := target.inscribed_disc)
    ]
    if discs:
        x, y, radius = np.array(discs).T
        apart = (spots[:, :1] - x) ** 2 + (spots[:, 1:] - y) ** 2
        spots = spots[(apart >= np.maximum(radius, 0) ** 2).all(axis=1)]
    return [(x, y) for x, y in spots.tolist()]


def _boxes(item: Item, limits: Sequence[Limit], aim: Bounds) -> list[Bounds]:
    """Return boxes, within an aim, that are clear of the edges and near all that attracts."""
    west, south, east, north = aim
    for limit in limits:
        if limit.near or not limit.targets or not isinstance(limit.targets[0], BeyondEdge):
            continue
        reach = limit.reach + (0 if limit.by_centre else limit.shape_of(item).inner_radius)
        for edge in (it.bounds for it in limit.targets):
            west = max(west, edge[2] + reach) if edge[2] < FAR else west
            south = max(south, edge[3] + reach) if edge[3] < FAR else south
            east = min(east, edge[0] - reach) if edge[0] > -FAR else east
            north = min(north, edge[1] - reach) if edge[1] > -FAR else north
    boxes = [(west, south, east, north)] if west <= east and south <= north else []
    for limit in (limit for limit in limits if limit.near):
        reach = limit.reach + (0 if limit.by_centre else limit.shape_of(item).outer_radius)
        targets = (target.bounds for target in limit.targets)
        around = [(a - reach, b - reach, c + reach, d + reach) for a, b, c, d in targets]
        overlaps = (
            (max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3]))
            for a in boxes[:_MOST_BOXES]
            for b in around
        )
        boxes = [box for box in overlaps if box[0] <= box[2] and box[1] <= box[3]]
    return boxes


class _SpotScorer:
    """How natural a spot is: clear of its neighbours, in no row, and in an empty quarter."""

    def __init__(self, item: Item, layout: Layout) -> None:
        self.width, self.depth = layout.scenario.width, layout.scenario.depth
        self.others = [(*other.at, other.outline.area) for other in layout.group(item.group)]
        self.plenty = math.sqrt(self.width * self.depth) / 4  # More room than this is no better.

    def ranked(self, spots: Sequence[Point]) -> Iterator[Point]:
        for start in range(0, len(spots), _BATCH):
            yield from sorted(spots[start : start + _BATCH], key=self._score, reverse=True)

    @cached_property
    def _spots(self) -> Points:
        return np.array(self.others)[:, :2]

    def _neighbours(self, at: Point) -> Sequence[tuple[float, float, float]]:
        if len(self.others) <= _MANY:
            return self.others
        away = np.abs(self._spots - at).max(axis=1)
        return [self.others[it] for it in np.flatnonzero(away <= np.partition(away, 8)[8]).tolist()]

    def _score(self, at: Point) -> float:
        x, y = at
        room = min(self.plenty, 1.5 * min(x, y, self.width - x, self.depth - y))
        lined_up = 0
        for other_x, other_y, ground in self._neighbours(at):
            across, along = abs(x - other_x), abs(y - other_y)
            if (clear := math.hypot(across, along) - math.sqrt(ground) / 2) < room:
                room = clear
            lined_up += across < 1.5 or along < 1.5
        return room - lined_up * self.plenty / 5

    def emptiest_quarter(self, chance: Chance, wish: Limit | None) -> Bounds:
        width, depth = self.width / 2, self.depth / 2
        loads = {(x, y): [0, 0.0] for x in (0.0, width) for y in (0.0, depth)}
        for x, y, ground in self.others:
            load = loads[width * (x >= width), depth * (y >= depth)]
            load[0], load[1] = load[0] + 1, load[1] + ground
        unwished = {
            it: bool(wish and not wish.admits(Disc((it[0] + width / 2, it[1] + depth / 2))))
            for it in loads
        }
        x, y = min(loads, key=lambda it: (unwished[it], loads[it], chance.fraction()))
        return x + GRID, y + GRID, x + width - GRID, y + depth - GRID
