"""There is something to fight over at the centre, by each objective, and to deploy behind."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

import shapely

from setupgen.geometry.footprint import Disc, Footprint
from setupgen.geometry.shapes import Circle
from setupgen.measures.sides import sides_of
from setupgen.measures.stance import gap, is_dense
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.place.areas import allowed
from setupgen.place.partial_table import PartialTable
from setupgen.rules.limits import Limit
from setupgen.search.arrangement import Aim, Arrangement, Move
from setupgen.search.usual_moves import nudged, settled, swapped

_PROBE = Item("scenery", "", Circle(3.0))  # A small piece, to find how near the rules let one come.
_DEEP = 8.0  # Inches. A zone that is less deep may have its shelter in front of it.
_TOO_FAR = 6.0  # Inches. To be further off than this is no worse.


class _Need(NamedTuple):
    place: Footprint
    reach: float
    is_zone: bool = False  # It needs a piece that blocks sight, measured to its centre.
    weight: float = 0.1


class CoverAtHand(Aim):
    is_taste = True

    def __init__(self, start: Arrangement) -> None:
        scenario = start.layout.scenario
        spacing = math.sqrt(scenario.width * scenario.depth / max(1, len(start.pieces)))
        views = tuple(Layout(it.scenario, objectives=it.objectives) for it, _ in start.table.views)
        centre, *others = _nearest_allowed(views) if len(start.layout.objectives) < 13 else [None]
        self.needs = [it._replace(reach=it.reach + spacing / 6) for it in others if it]
        if centre and centre.reach < spacing / 2:  # Or else the rules want the middle empty.
            dense = is_dense(start.layout)  # Then it must outweigh the many lines of fire.
            reach = centre.reach + spacing / (12 if centre.reach or dense else 5)
            self.needs.append(centre._replace(reach=reach, weight=1.2 if dense else 0.4))
        self.least = scenario.blocks_sight

    def shortfall(self, table: Arrangement) -> float:
        return sum(it.weight * (1.5 + excess) for it, excess, _ in self._unmet(table))

    def moves(self, table: Arrangement) -> Iterator[Move]:
        """Bring one of the nearest pieces closer, or put it in another's place."""
        chance, unmet = table.chance, list(self._unmet(table))
        for number in count(1):
            need, _, pieces = chance.pick(unmet)
            if not (pieces := [it for it in pieces if it.id in table.loose]):
                return
            piece = chance.pick(sorted(pieces, key=lambda it: gap(it.footprint, need.place))[:3])
            if need.is_zone and number % 3 == 0:
                other = min(table.loose_pieces, key=lambda it: gap(it.centre, need.place))
                is_free = other is not piece and other.id not in table.loose[piece.id]
                yield nudged(table, swapped(piece, other), 1.5) if is_free else ()
            elif number % 4 == 0:
                near = Limit(None, (need.place,), need.reach, near=True, by_centre=need.is_zone)
                yield settled(table, [piece], near)
            else:
                start, end = (piece.centre if need.is_zone else piece.footprint).span(need.place)
                length = max(math.dist(start, end), 0.01)
                share = max(0.0, 1 - (need.reach - 0.5) / length) * chance.between(0.6, 1.1)
                x, y = (at + (b - a) * share for at, a, b in zip(piece.at, start, end, strict=True))
                yield nudged(table, [piece.placed((x, y), piece.angle)], chance.pick((0.5, 2.0)))

    def _unmet(self, table: Arrangement) -> Iterator[tuple[_Need, float, list[Item]]]:
        cover = [it for it in table.pieces if it.parts or not it.is_flat]
        tall = [it for it in cover if it.blocks_sight(self.least)]
        for need in self.needs:
            pieces = tall if need.is_zone else cover
            grounds = [it.centre if need.is_zone else it.footprint for it in pieces]
            if len(pieces) > need.is_zone and (excess := _excess(need, grounds)):
                yield need, excess, pieces


def _excess(need: _Need, grounds: Sequence[Footprint]) -> float:
    """Return how much too far the nearest is. Bounds rule most of them out."""
    place, least = need.place, need.reach + _TOO_FAR
    for reach in (need.reach, least):
        for ground in grounds:
            if ground.may_reach(place, min(reach, least)):
                least = min(least, gap(ground, place))
                if least <= need.reach:
                    return 0.0
    return least - need.reach


@lru_cache(maxsize=16)
def _nearest_allowed(views: tuple[Layout, ...]) -> list[_Need | None]:
    """Return the centre, the objectives and the zones, each with the least gap that rules allow."""
    table, scenario = PartialTable.of(*views), views[0].scenario
    limits = [it.with_spare(0.25) for it in table.limits(_PROBE) if not it.near]
    if (room := allowed(scenario.table.core, limits, _PROBE)).is_empty:
        return [None]

    def need(place: Footprint) -> _Need:
        away = float(shapely.distance(room, place.core)) - place.radius - _PROBE.shape.outer_radius
        return _Need(place, round(max(0.0, away), 2))

    needs: list[_Need | None] = [need(Disc((scenario.width / 2, scenario.depth / 2)))]
    needs += [need(it.footprint) for it in views[0].objectives]
    for zone in filter(None, (side.zone for side in sides_of(scenario))):
        west, south, east, north = zone.bounds
        depth = zone.core.area / max(east - west, north - south)
        reach = max(_DEEP - depth, need(zone).reach and need(zone).reach + 3) - 2
        needs.append(_Need(zone, round(reach, 2), is_zone=True, weight=0.1 if reach > 0 else 0.4))
    return needs
