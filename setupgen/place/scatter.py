"""Placing some items one after another, as players would: random sequential placement."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import shapely

from setupgen.geometry.footprint import Footprint
from setupgen.model.items import NO_TOKENS, Item
from setupgen.place.areas import allowed
from setupgen.place.partial_table import PartialTable
from setupgen.place.spots import SpotFinder
from setupgen.place.symmetry import opposite, placed_together, twin_limits
from setupgen.rules.limits import Limit, Quota
from setupgen.rules.selectors import Items, Selector

_LITTLE = 0.25  # Of the table.
MANY_TOKENS = 24  # With more, to start again for one that must hang off its piece would never end.


@dataclass(frozen=True)
class Clearances:
    """How much to leave to spare, and whether the table is to be the same after a half turn."""

    margin: float  # On every gap that a rule sets.
    spares: Sequence[float]  # From every border, such as the midline: the first that finds room.
    symmetric: bool = False  # If so, each item to place is followed by its twin.
    metric: bool = False  # A crowded table is laid out for a tape in centimetres.
    tidy: bool = False  # Keep the optional limits too.
    seated: bool = False  # A token that must stand on a piece stands wholly on it.
    dry: bool = False  # Tokens keep out of water.

    def applied(self, limits: Iterable[Limit], spare: float) -> list[Limit]:
        kept = [limit for limit in limits if self.tidy or not limit.optional]
        touched = {it for limit in kept if limit.contact and limit.near for it in limit.targets}
        return [
            limit.with_spare(max(spare, self.margin))
            if limit.is_gap
            # It cannot both touch something and keep out of it with a length to spare.
            else limit.with_spare(spare * (limit.near or touched.isdisjoint(limit.targets)))
            for limit in kept
        ]


@dataclass
class NoSpotFound(Exception):
    """An item found no spot on the table as it stood."""

    table: PartialTable
    item: Item
    limits: Sequence[Limit]

    def rule(self) -> str | None:
        """Return the rule most in the way: the one without which there would be most room."""
        ground = self.table.scenario.table.core
        ids = dict.fromkeys(limit.rule for limit in self.limits if limit.rule != "on-table")
        room = {
            id: allowed(ground, [it for it in self.limits if it.rule != id], self.item).area
            for id in ids
            if id
        }
        return max(reversed(room), key=room.__getitem__, default=None)


def scatter(
    table: PartialTable,
    to_place: Sequence[Item],
    finder: SpotFinder,
    clearances: Clearances,
    later: Sequence[Item] = (),
    *,
    any_order: bool = False,
) -> PartialTable:
    """Add items of one group, leaving the quotas open for any that come `later`.

    The most constrained go first, and then the largest unless `any_order` will do. The table lists
    them as they were given.
    """
    if not to_place:
        return table
    group = to_place[0].group
    standing = table.layout.group(group)
    quotas = table.placing_quotas(group, [*to_place, *later])
    counts = {quota: quota.total(standing) for quota in quotas}
    waiting = sorted(
        placed_together(to_place, clearances.symmetric),
        key=lambda turn: (
            _support_depth(table, turn[0]),
            _share_of_table(table, turn[0], counts) if group == "scenery" else 1,
            finder.chance.fraction() if any_order else -turn[0].outline.area,
        ),
    )
    placed, ashore = {}, []
    if clearances.dry and group == "tokens" and (waters := table.layout.waters):
        ashore = [Limit(None, waters, 0.0, near=False, contact=True, binding=False)]
    while waiting:
        item, *twins = waiting.pop(0)
        limits = [*limits_for(table, item, twins), *ashore]
        rest = [*twins, *(other for turn in waiting for other in turn), *later]
        seats = _seats(table, item) if clearances.seated else []
        choices = list(_quota_limits(item, rest, counts, finder))
        attempts = (
            _spot(table, [item, *twins], limits, wanted, seat, finder, clearances)
            for seat in ([seats, []] if seats and len(to_place) > MANY_TOKENS else [seats])
            for wanted in choices
        )
        if (found := next(filter(None, attempts), None)) is None:
            loosest = clearances.applied((*limits, *choices[-1]), clearances.spares[-1])
            raise NoSpotFound(table, item, loosest)
        for new in (found, *(opposite(found, twin, table.scenario) for twin in twins)):
            placed[new.id] = new
            table = table.adding(new)
            for quota in counts:
                counts[quota] += quota.counts(new)
    return table.with_group(group, (*standing, *(placed[item.id] for item in to_place)))


def _share_of_table(table: PartialTable, piece: Item, counts: dict[Quota, int]) -> float:
    """Estimate how much of the table is open to a piece, if it is or may be wanted in little."""
    lacking = (it for it, count in counts.items() if count < it.low and it.concerns(piece))
    limits = [it.limit(piece) for it in lacking if it.limit]
    if any(_finds(it.subject, piece) for it in table.supports):
        limits += table.limits(piece)
    areas = [
        sum(
            (east - west + 2 * max(limit.reach, 0)) * (north - south + 2 * max(limit.reach, 0))
            for west, south, east, north in (it.bounds for it in limit.targets)
        )
        for limit in limits
        if limit.near and limit.targets
    ]
    share = min(areas, default=math.inf) / (table.scenario.width * table.scenario.depth)
    return round(share, 6) if share < _LITTLE else 1


def _spot(
    table: PartialTable,
    turn: Sequence[Item],
    limits: Sequence[Limit],
    wanted: Sequence[Limit],
    seats: Sequence[Limit],
    finder: SpotFinder,
    clearances: Clearances,
) -> Item | None:
    """Find the first of a turn's items a spot, with as much to spare as there is."""
    (item, *twins), every = turn, (*limits, *wanted)
    for find in (finder.throw,) if seats else (finder.throw, finder.search):
        for spare in clearances.spares:
            if found := find(item, [*clearances.applied(every, spare), *seats], table.layout):
                return found
    if seats or not any(limit.near and limit.rule for limit in every):
        return None
    # A region may be too small or too thin for any spare, even on an empty table. What is fixed
    # then binds only as the rules say, and the item's neighbours keep their margin.
    fixed = (*limits_for(table.with_group(item.group, ()), item, twins), *wanted)
    fixed = tuple(limit for limit in fixed if limit.targets)
    ground, bare = table.scenario.table.core, [it for it in fixed if it.binding or it.near]
    if not allowed(ground, clearances.applied(fixed, spare), item).is_empty:
        return None
    angles = [*finder.angles, *_directions(fixed) * finder.may_follow_regions]
    finder.budget.spend(10 * len(angles))
    turned = (item.placed(item.at, it) for it in (angles if item.outline.angle_matters else [0.0]))
    if not (fitting := [it.angle for it in turned if not allowed(ground, bare, it).is_empty]):
        return None
    others = clearances.applied((it for it in limits if it not in fixed), spare)
    return replace(finder, angles=fitting).search(item, [*others, *bare], table.layout)


def _directions(limits: Iterable[Limit]) -> list[float]:
    """Return the angles of the sides of the least box round each region that attracts."""
    regions = (target.core for it in limits if it.near for target in it.targets)
    boxes = (shapely.get_coordinates(shapely.oriented_envelope(it)) for it in regions)
    sides = (box[1] - box[0] for box in boxes if len(box) > 1)
    angles = {round(math.degrees(math.atan2(up, across)), 4) % 90 for across, up in sides}
    return [round(angle + turn, 4) for angle in sorted(angles) for turn in (0, 90)]


def limits_for(table: PartialTable, item: Item, twins: Sequence[Item]) -> list[Limit]:
    """Return all that bears on an item's spot, which includes what bears on its twin's."""
    limits = [*table.limits(item), *_implicit_no_overlap(table, item)]
    limits += _off_limits(table) if item.group == "tokens" else ()
    for twin in twins:
        apart = _implicit_no_overlap(table, twin) if item.group == "scenery" else ()
        limits += twin_limits(table, item, twin, (*table.limits(twin), *apart))
    if any(it.near and it.by_centre and it.binding for it in limits):
        # What must stand on one thing cannot be choosy about how it touches another.
        limits = [
            it
            for it in limits
            if it.binding or it.near or not (it.contact and it.rule and not it.optional)
        ]
    return limits


def forced(table: PartialTable, item: Item, later: Sequence[Item]) -> list[Limit]:
    """Return the limits of the quotas that leave an item no choice."""
    standing = table.layout.group(item.group)
    limits = (
        quota.forced_limit(item, quota.total(standing), sum(map(quota.concerns, later)))
        for quota in table.placing_quotas(item.group, [item, *later])
    )
    return [limit for limit in limits if limit]


def _implicit_no_overlap(table: PartialTable, item: Item) -> Iterator[Limit]:
    """Keep solid things from overlapping where no rule forbids it and none asks for it."""
    objectives = [it for view, _ in table.views for it in view.objectives]
    others = {it.footprint: it for it in (*objectives, *table.layout.group(item.group))}
    stacked: list[Footprint] = []
    close: list[Footprint] = []
    groups = item.group, "objectives"
    for support in table.supports:
        for mine, theirs in ((support.subject, support.other), (support.other, support.subject)):
            if isinstance(theirs, Items) and theirs.group in groups and _finds(mine, item):
                found = [ground for ground, other in others.items() if theirs.members(other)]
                (stacked if support.stacked else close).extend(found)
    apart = tuple(ground for ground in others if ground not in stacked and ground not in close)
    for is_fixed in (True, False):
        if its := tuple(it for it in apart if (others[it].group == "objectives") == is_fixed):
            yield Limit(None, its, 0.0, near=False, contact=is_fixed, binding=False)
    if beside := tuple(ground for ground in close if ground not in stacked):
        yield Limit(None, beside, 0.0, near=False, contact=True, binding=False)


def _off_limits(table: PartialTable) -> Iterator[Limit]:
    """Keep a token off what is tagged for it, and off walls unless a rule puts it on a part."""
    members = (it for piece in table.layout.scenery for it in (piece, *piece.placed_parts))
    if barred := tuple(it.footprint for it in members if NO_TOKENS in it.words):
        yield Limit(None, barred, 0.1, near=False, contact=True, binding=False, optional=True)
    if not any(it.stacked and it.supporters and it.supporters.parts for it in table.supports):
        pieces = (piece for piece in table.layout.scenery if piece.has_base and piece.parts)
        if walls := tuple(part.footprint for piece in pieces for part in piece.obstacles):
            yield Limit(None, walls, 0.0, near=False, contact=True, binding=False, optional=True)


def _seats(table: PartialTable, token: Item) -> list[Limit]:
    depth = token.outline.outer_radius + 0.02
    stacked = (it.supporters for it in table.supports if it.stacked and _finds(it.subject, token))
    return [
        Limit(None, grounds, -depth, near=True, by_centre=True, binding=False)
        for under in stacked
        if under and (grounds := tuple(it.footprint for it in under.select(table.layout)))
    ]


def _finds(selector: Selector, item: Item) -> bool:
    return isinstance(selector, Items) and bool(selector.members(item))


def _support_depth(table: PartialTable, item: Item) -> int:
    """Count the steps from an item to one that needs nothing of its own group to stand by."""
    supports = [it for it in table.supports if it.supporters and it.groups == {item.group}]
    needs = [it for it in supports if _finds(it.subject, item) and not _finds(it.other, item)]
    depth = 0
    while needs and depth < len(supports):
        depth += 1
        needs = [it for it in supports if any(need.other == it.subject for need in needs)]
    return depth


def _quota_limits(
    item: Item, waiting: Sequence[Item], counts: dict[Quota, int], finder: SpotFinder
) -> Iterator[list[Limit]]:
    """Yield the ways for an item to serve the quotas, the most useful first."""
    musts, wants = [], []
    coming: dict[object, int] = {}  # Many quotas concern the same items.
    for quota, count in counts.items():
        if quota.limit is None or not quota.concerns(item):
            continue
        lacking = quota.low - count
        if lacking > 0 and (key := (quota.subject, quota.owners, quota.unit)) not in coming:
            coming[key] = sum(map(quota.concerns, waiting))
        later = coming[key] if lacking > 0 else 0
        if forced := quota.forced_limit(item, count, later):
            musts.append(forced)
        elif lacking > 0:
            wants.append((lacking / (later + 1) + finder.chance.fraction() / 2, quota.limit(item)))
    for _, want in sorted(wants, key=lambda entry: -entry[0])[:3]:
        yield [*musts, want]
    yield musts
