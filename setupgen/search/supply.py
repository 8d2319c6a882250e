"""The pieces that the generator may use, and the requests that plainly cannot be met."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
import shapely

from setupgen.base import maxima
from setupgen.base.errors import NoLayoutFound
from setupgen.check.validation import scenery_met
from setupgen.geometry.convex import is_convex
from setupgen.geometry.footprint import Footprint
from setupgen.geometry.shapes import Circle, Shape, turned
from setupgen.model.collection import Collection
from setupgen.model.items import Item, unplaced
from setupgen.place.areas import allowed
from setupgen.place.demand import (
    count_range,
    fewest_items,
    kinds_needed,
    total_bounds,
    usual_counts,
)
from setupgen.place.joined_sections import sections_of, unused_sections, with_paired_runs, with_runs
from setupgen.place.partial_table import PartialTable
from setupgen.place.twins import identical_pairs, near_twins
from setupgen.rules.limits import Quota
from setupgen.rules.selectors import Items
from setupgen.search.clashes import refuse_by_counting
from setupgen.search.request import Request, SettingNames
from setupgen.text.messages import InUnits, Message, joined, say, size_of, spellings


@dataclass(frozen=True)
class Supply:
    """`counts` are the totals of pieces that the table may have, kept ones included."""

    pieces: Sequence[Item]
    counts: Sequence[int]
    room: shapely.Geometry  # All the ground that some piece may cover.
    gap: float | None  # That every two pieces keep. None if some may be stacked.
    left_out: Sequence[Item]  # For lack of a twin, or of sections to stand between.
    near_twins: Mapping[Item, Item]  # In `pieces`, a second copy of each key stands for its value.

    @property
    def owned(self) -> list[Item]:
        """Without those that may stand for another."""
        return [it for it in self.pieces if it not in self.near_twins]

    def with_near_twins(self, chosen: Sequence[Item]) -> list[Item]:
        pieces = list(chosen)
        for piece, twin in self.near_twins.items():
            places = [n for n, it in enumerate(chosen) if unplaced(it) == piece]
            if len(places) == self.pieces.count(piece):
                old = pieces[places[-1]]
                pieces[places[-1]] = replace(twin, id=old.id, owner=old.owner)
        return pieces

    @cached_property
    def concave_share(self) -> float:
        counts = Counter(piece.outline for piece in self.pieces)
        concave = (n for shape, n in counts.items() if not is_convex(shape.ground()))
        return sum(concave) / max(1, len(self.pieces))

    def fill(self, pieces: Sequence[Item], margin: float) -> float:
        """Return the share of the room that pieces and their gaps take. Over 1 cannot fit."""
        if self.gap is None or not pieces:
            return 0.0
        reach = (self.gap + margin) / 2
        room = _grown_area(self.room, reach - margin)
        return math.fsum(_taken(piece.outline, reach) for piece in pieces) / max(room, 1e-9)


@lru_cache(maxsize=64)
def _grown_area(ground: shapely.Geometry, reach: float) -> float:
    return float(shapely.buffer(ground, reach, join_style="mitre").area)


@lru_cache(maxsize=1024)
def _taken(shape: Shape, reach: float) -> float:
    # A little under the true area, so that a refusal is certain.
    outline, reach = Footprint.of(shape, (0, 0)).outline, reach * 0.99
    if reach >= 0 and is_convex(outline):  # Steiner's formula.
        return float(outline.area + outline.length * reach + math.pi * reach**2)
    return float(outline.buffer(reach).area)


def supply_for(request: Request, table: PartialTable) -> Supply:
    """Work out what there is to choose from. Raise `NoLayoutFound` if it cannot be enough."""
    kept = table.layout.scenery
    keep, wants_more = request.keep, request.pieces not in (None, len(kept))
    if keep and request.collection.missing and (wants_more or not scenery_met(keep)):
        raise request.collection.refusal(keep.file, keep.lines.get("collection"))
    fewest = request.pieces if isinstance(request.pieces, int) else count_range(table, "scenery")[0]
    fewest = 0 if request.repeatable else fewest - len(kept)
    owned = unused(request.collection.pieces, kept)
    pieces = (with_paired_runs if request.symmetric else with_runs)(owned, table.scenario, fewest)
    left_out = unused_sections(owned, pieces)
    counts = _counts(request, table, len(kept) + len(pieces))
    copies = 2 if request.symmetric else 1
    if request.repeatable and request.repeats == "twins":
        pieces += Counter(pieces) - Counter(identical_pairs(pieces) * 2)
    elif request.repeatable and request.repeats == "any" and request.pieces != "all":
        for_kinds = (need.low * len(pieces) for need in kinds_needed(table, "scenery"))
        most = max([counts[-1], *for_kinds])
        if table.has_overall_rules or any(rule.sets_share for rule in table.rules):
            most = max(most, min(maxima.ITEMS, 10 * len(pieces)), counts[-1] * len(pieces))
        pieces *= max(copies, math.ceil(most / max(len(pieces), 1)))
    sorts = list({table.sort_of(p): p for p in _with_owners(pieces, table)}.values())
    room = shapely.union_all([_ground_for(piece, table) for piece in sorts])
    if all(view.scenario.overhang for view, _ in table.views) and pieces:
        room = room.buffer(max(piece.outline.outer_radius for piece in pieces), join_style="mitre")
    too_large = [p for p in dict.fromkeys(pieces) if not _may_fit(p.outline, room)]
    usable = [piece for piece in pieces if piece not in too_large]
    wanted = counts[0] - len(kept)
    if len(pieces) < wanted:
        raise _too_few(request, table, len(kept) + len(pieces), counts[0])
    if len(usable) < wanted:
        if shapely.is_empty(room):  # No smaller piece would do, so some rules clash.
            refuse_by_counting(table, pieces, 0)
        raise _too_large(too_large[0], room, table)
    alike: dict[Item, Item] = {}
    if request.symmetric:
        pairs = identical_pairs(usable)
        needs = kinds_needed(table, "scenery")
        if 2 * len(pairs) < wanted or any(
            it.subject.count([*kept, *pairs * 2]) < it.low for it in needs
        ):
            alike = near_twins(usable, table.scenario.blocks_sight)
        odd = Counter(usable) - Counter([*pairs, *pairs, *alike, *alike.values()])
        usable, left_out = [it for it in (*pairs, *alike) for _ in range(2)], [*left_out, *odd]
        if len(usable) < wanted:
            raise _unpaired(list(odd), len(usable), wanted, request.names)
    _check_kinds(table, [*kept, *usable], request)
    stacking = any(
        it.stacked and it.supporters and it.groups == {"scenery"} for it in table.supports
    )
    gaps = [table.spacing(a, b) or 0.0 for a in sorts[:40] for b in sorts[:40]]
    gap = None if stacking or len(sorts) > 40 else min(gaps, default=0.0)
    counts = [n for n in counts if n <= len(kept) + len(usable)]
    supply = Supply(usable, counts, room, gap, left_out, alike)
    smallest = sorted(usable, key=lambda piece: _taken(piece.outline, (gap or 0) / 2))[:wanted]
    if (fill := supply.fill(smallest, 0)) > 1:
        raise NoLayoutFound(
            say(
                "{counts} pieces cannot fit: with their gaps, they need {percent}% of the area "
                "that is free. Ask for fewer pieces, or use smaller ones.",
                counts=counts[0],
                percent=math.ceil(fill * 100),
            ),
            _gap_rule(table, smallest[0], smallest[-1]),
        )
    return supply


def unused(pieces: Sequence[Item], kept: Sequence[Item]) -> list[Item]:
    """Take the pieces that already stand on the table out of the supply."""
    left = list(pieces)
    for piece in kept:
        flipped = replace(piece, mirror=not piece.mirror)
        alike = [it for side in (piece, flipped) for it in left if it.outline == side.outline]
        named = [it for it in alike if piece.name is None or it.name in spellings(piece.name)]
        if named or alike:
            left.remove((named or alike)[0])
        elif sections := Counter(sections_of(piece)):  # A run, which may have been laid otherwise.
            same = [other for other in left if Counter(sections_of(other)) == sections]
            left = unused(left, same[:1] or list(sections.elements()))
    return left


def _counts(request: Request, table: PartialTable, available: int) -> list[int]:
    kept = len(table.layout.scenery)
    low, high = count_range(table, "scenery")
    counts = [n for n in usual_counts(table, "scenery") if n >= kept] or [kept]
    quotas = table.quotas("scenery")
    if request.pieces is not None:
        counts = [available if request.pieces == "all" else request.pieces]
    elif request.keep and kept and kept >= fewest_items(quotas):
        counts = [kept, *(n for n in counts if n > kept)]
    elif not request.repeatable:
        if counts == [0] and high:  # Scenery was given, with no rules for it.
            counts = [min(available, 8)]
        elif counts[0] > available >= fewest_items(_certain(quotas, table)):
            counts = [available]
    if counts[0] < kept:
        raise NoLayoutFound(
            say(
                "{kept} pieces are kept, which is more than the {counts} asked for.",
                kept=kept,
                counts=counts[0],
            )
        )
    if not low <= counts[0] <= high:
        bounds = total_bounds(table, "scenery")
        rule = table.rule(next(id for id, least, most in bounds if not least <= counts[0] <= most))
        raise NoLayoutFound(
            say(
                "{things} would break the rule {id}: {requirement}. Ask for {n} with {pieces}, "
                "from a collection that has as many.",
                things=Items("scenery").some(counts[0]),
                id=rule.id,
                requirement=rule.explain(),
                n=low if counts[0] < low else high,
                pieces=request.names.pieces,
            ),
            rule.id,
        )
    if not request.symmetric:
        return counts
    choices = [*counts, counts[-1] + 1] if request.pieces is None else counts
    if paired := {n for n in choices if (n - kept) % 2 == 0 and n <= high}:
        return sorted(paired)
    raise _odd_number(counts[0], kept)


def _odd_number(count: int, kept: int) -> NoLayoutFound:
    odd = say("an odd number, with one at the centre")
    even = say("an even number, such as {n}, as no piece may stand at the centre", n=count + 1)
    return NoLayoutFound(
        say(
            "{n} pieces cannot be paired: a symmetric table needs {number}.",
            n=count,
            number=odd if kept % 2 else even,
        )
    )


def _certain(quotas: Sequence[Quota], table: PartialTable) -> list[Quota]:
    """Leave out the quotas of supports: one large piece may serve several objectives."""
    supports = {support.rule for support in table.supports}
    return [quota for quota in quotas if quota.rule not in supports]


def _with_owners(pieces: Sequence[Item], table: PartialTable) -> list[Item]:
    sorts = {table.sort_of(piece): piece for piece in dict.fromkeys(pieces)}.values()
    return [replace(piece, owner=owner) for piece in sorts for owner in table.owners("scenery")]


def _ground_for(piece: Item, table: PartialTable) -> shapely.Geometry:
    limits = [it for it in table.limits(piece) if it.binding and not it.near and not it.part]
    return allowed(table.scenario.table.core, limits, Item("scenery", "", Circle(0)), "outer")


def _may_fit(shape: Shape, room: shapely.Geometry) -> bool:
    """Does the shape, at any angle, fit the box around the room?"""
    if shapely.is_empty(room):
        return False
    west, south, east, north = shapely.bounds(room)
    box = np.array([east - west, north - south])
    radius = shape.outer_radius
    if 2 * radius <= box.min():
        return True
    slack = radius * math.radians(1)  # What the angles in between could gain.
    return any((np.ptp(turned(shape, angle), axis=0) <= box + slack).all() for angle in range(180))


def _too_few(request: Request, table: PartialTable, have: int, need: int) -> NoLayoutFound:
    rule = next((q.rule for q in table.quotas("scenery") if q.low and request.pieces is None), None)
    why = say("{need} were asked for", need=need)
    if rule is not None:
        why = say("the rule {rules} needs {need}", rules=rule, need=need)
    return NoLayoutFound(
        say(
            "{where} has too few pieces: {owned}, and {why}. Add pieces to it, or raise their "
            "counts.",
            where=request.collection.label or request.collection.file or say("The collection"),
            owned=have,
            why=why,
        ),
        rule,
    )


def _too_large(piece: Item, room: shapely.Geometry, table: PartialTable) -> NoLayoutFound:
    units = table.scenario.units
    rules = list(dict.fromkeys(it.rule for it in table.limits(piece) if it.rule and not it.near))
    rule = rules[1] if len(rules) > 1 else rules[0]
    west, south, east, north = (0, 0, 0, 0) if shapely.is_empty(room) else shapely.bounds(room)
    left = InUnits(size_of(east - west, north - south), units)
    return NoLayoutFound(
        say(
            "{name} ({dimensions}) cannot fit at any angle: the rule {rule} leaves only "
            "{left}. Use smaller pieces, or ask for fewer.",
            name=piece.name or say("A piece"),
            dimensions=InUnits(piece.shape.dimensions, units),
            rule=rule,
            left=left,
        ),
        rule,
    )


def _unpaired(odd: Sequence[Item], paired: int, wanted: int, names: SettingNames) -> NoLayoutFound:
    return NoLayoutFound(
        say(
            "The collection cannot be paired: a symmetric table needs {wanted} pairs of pieces "
            "that are alike, and it has {n}. These have no twin: {names}. Add their twins, or "
            "leave out {symmetric}.",
            wanted=wanted // 2,
            n=paired // 2,
            names=joined((piece.name or say("a piece") for piece in odd[:12]), ", "),
            symmetric=names.symmetric,
        )
    )


def _check_kinds(table: PartialTable, pieces: Sequence[Item], request: Request) -> None:
    players = len(table.scenario.players)
    needs = [
        (q.rule, q.subject, q.low * (players if q.owners and len(q.owners) == 1 else 1))
        for q in _certain(kinds_needed(table, "scenery"), table)
    ]
    needs += [
        (support.rule, under, 1)
        for support in table.supports
        if support.subject.group != "scenery"
        if (under := support.supporters) and under.group == "scenery" and not under.is_whole_group
    ]
    for id, subject, need in needs:
        if (have := subject.count(pieces)) < need:
            raise NoLayoutFound(
                say(
                    "The rule {id} needs {things}, and {where} has {owned}. Use {scenery} with "
                    "a collection whose pieces have that kind or tag.",
                    id=id,
                    things=subject.some(need),
                    where=request.collection.title,
                    owned=have,
                    scenery=request.names.scenery,
                ),
                id,
            )


def _gap_rule(table: PartialTable, a: Item, b: Item) -> str | None:
    return next((rule.id for rule in table.rules if rule.spacing(a, b) is not None), None)


def repeat_notes(request: Request, pieces: Sequence[Item]) -> Iterator[Message]:
    """A collection with pieces enough for the table may be all that there is in the box."""
    owned, own = request.collection.pieces, request.scenarios[0].collection
    if request.repeatable and isinstance(own, Collection) and len(owned) >= len(pieces):
        extra = unused([unplaced(it) for it in pieces if not (it.given or it.joins)], owned)
        if names := Counter(it.name or it.shape.dimensions for it in extra if it in owned):
            yield say(
                "this needs more pieces than the scenario lists: {listed}", listed=_listed(names)
            )


def left_out_notes(pieces: Sequence[Item], *, symmetric: bool) -> Iterator[Message]:
    by_lack: dict[Message, Counter[Message]] = {}
    for piece in pieces:
        lack = say("two sections to stand between")
        if symmetric:
            lack = say("enough sections for two runs alike") if piece.joins else say("a twin")
        by_lack.setdefault(lack, Counter())[piece.name or piece.shape.dimensions] += 1
    for why, names in by_lack.items():
        listed, more = _listed(names), "..." if len(names) > 12 else ""
        yield say("left out for lack of {lack}: {listed}{more}", lack=why, listed=listed, more=more)


def _listed(names: Counter[Message]) -> Message:
    return joined((joined([n, it], " × ") for it, n in names.most_common(12)), ", ")
