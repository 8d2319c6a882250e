"""The moves that aims are made of. One that finds no room is empty."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

import shapely

from setupgen.base.budget import OutOfWork
from setupgen.geometry.shapes import Point
from setupgen.measures.snapping import whole_spots
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.place.areas import allowed
from setupgen.place.scatter import NoSpotFound, scatter
from setupgen.place.spots import GRID
from setupgen.rules.limits import Limit, aligned
from setupgen.search.arrangement import Arrangement, Move
from setupgen.search.supply import unused

_NUDGES = 5
_SLIDE = 2.5  # Inches.


def nudged(table: Arrangement, move: Move, reach: float, *, whole: bool = True) -> Move:
    """Put each piece down within reach of where a move has it, and now and then turn it."""
    chance, placed, grid = table.chance, [], GRID if whole else GRID / 2
    for piece in move:
        room = table.room_for(piece, move)
        for _ in range(_NUDGES):
            table.finder.budget.spend(1)
            x, y = (round((it + chance.between(-reach, reach)) / grid) * grid for it in piece.at)
            turns = piece.outline.angle_matters and chance.fraction() < 0.3
            angle = table.finder.angle_for(piece) if turns else piece.angle
            new = piece.placed((x, y), angle)
            new = next(whole_spots(new, table.layout.scenario)) if whole and not table.step else new
            if room.takes(new := aligned(new, room.limits)):
                placed.append(new)
                break
        else:
            return ()
    return placed


def slid(table: Arrangement, piece: Item, towards: Point) -> Move:
    """Mostly turn a piece, and bring it as near a spot as a short move can: into a nook, say."""
    if piece.outline.angle_matters and table.chance.fraction() < 0.7:
        piece = piece.placed(piece.at, table.finder.angle_for(piece))
    table.finder.budget.spend(20)
    nearby = shapely.Point(piece.at).buffer(_SLIDE, cap_style="square")
    room = allowed(nearby, table.room_for(piece).strictest, piece).buffer(-0.01)
    if room.is_empty:
        return ()
    x, y = shapely.shortest_line(room, shapely.Point(towards)).coords[0]
    nearest = piece.placed((round(x, 3), round(y, 3)), piece.angle)
    spots = (it for n in (1, 2, 4) for it in whole_spots(nearest, table.layout.scenario, n))
    return list(islice(filter(table.has_room, spots), 1))


def turned_round(
    table: Arrangement, pieces: Sequence[Item], suits: Callable[[Item], bool]
) -> Iterator[Move]:
    """Turn some pieces to an angle that suits them, about where each stands."""
    chance, turning = table.chance, [it for it in pieces if it.outline.angle_matters]
    while turning:
        piece = chance.pick(turning)
        tries = (piece.placed(piece.at, table.finder.usual_angle()) for _ in range(8))
        if (new := next(filter(suits, tries), None)) is None:
            yield ()
        else:
            yield [new] if table.has_room(new) else nudged(table, [new], chance.pick((1.5, 3.5)))


def swapped(a: Item, b: Item) -> Move:
    return [in_place_of(b, a, a), in_place_of(a, b, b)]


def in_place_of(old: Item, new: Item, known_as: Item | None = None) -> Item:
    """Put one piece where another stands. Unless it is `known_as` one, it takes the other's id."""
    angle = old.angle if old.outline.angle_matters else new.angle
    known_as = known_as or old
    angle *= new.outline.angle_matters
    return replace(new, id=known_as.id, owner=known_as.owner, at=old.at, angle=angle)


def settled(table: Arrangement, move: Move, wish: Limit, *, thorough: bool = False) -> Move:
    """Find each piece a spot anywhere that the rules allow. The first must meet the `wish`."""
    placed: list[Item] = []
    for index, piece in enumerate(move):
        now = table.with_items(placed) if placed else table
        limits = now.room_for(piece, move[index:]).limits + ([] if placed else [wish])
        rest = Layout(table.layout.scenario, tuple(it for it in now.pieces if it.id != piece.id))
        found = table.finder.throw(piece, limits, rest)
        if not found and thorough:
            found = table.finder.search(piece, limits, rest)
        if not found:
            return ()
        placed.append(found)
    return placed


def scattered(table: Arrangement, items: Sequence[Item]) -> Move:
    """Lift some items of one group, and put them down anywhere that the rules allow."""
    lifted = {it.id: it for item in items for it in (item, *table.twins_of(item))}
    group = items[0].group
    riders = {it.id for it in table.loose_tokens if group == "scenery"}
    finder = replace(table.finder, budget=table.finder.budget.allot(150 * len(lifted)))
    with suppress(NoSpotFound, OutOfWork):
        rest = table.table.without(riders | set(lifted))
        placed = scatter(rest, [*lifted.values()], finder, table.clearances).layout.group(group)
        return placed[-len(lifted) :][:: 1 + table.clearances.symmetric]
    return ()


def spare_pieces(table: Arrangement) -> list[Item]:
    left = Counter(unused(table.supply, table.loose_pieces) if table.supply else ())
    return [it for it, copies in left.items() if copies > table.clearances.symmetric]


def any_moves(
    table: Arrangement, likely: Sequence[Item] = (), exchanging: float = 0.12
) -> Iterator[Move]:
    """Yield moves by chance, mostly short ones, and more often of the `likely` pieces."""
    chance, loose, spare = table.chance, table.loose_pieces, spare_pieces(table)
    while loose:
        piece = chance.pick([*likely] * 3 + loose)
        other, draw = chance.pick(loose), chance.fraction()
        if draw < exchanging and spare:
            yield nudged(table, [in_place_of(piece, chance.pick(spare))], chance.pick((0.0, 1.0)))
        elif draw < 0.75:
            yield nudged(table, [piece], chance.pick((0.75, 1.5, 3.0, 6.0)))
        elif other is piece or other.id in table.loose[piece.id] or draw > 0.96:
            yield scattered(table, [piece])
        else:
            yield nudged(table, swapped(piece, other), chance.pick((0.0, 1.0, 2.0)))
