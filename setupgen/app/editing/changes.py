"""What a person does to a table. Each change takes a layout and gives another."""

import math
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import shapely

from setupgen.base import maxima
from setupgen.base.chance import Chance, seed_from
from setupgen.base.errors import InputError
from setupgen.base.options import TAPE_STEPS, TOLERANCE
from setupgen.check.validation import check_rules
from setupgen.formats import values
from setupgen.formats.fields import Fields, Mistake, Reading
from setupgen.formats.item_keys import PIECE_KEYS, ItemReader, rounded
from setupgen.formats.tree import Node
from setupgen.geometry.footprint import Footprint
from setupgen.geometry.shapes import Point
from setupgen.measures.snapping import snapped
from setupgen.measures.tape_marks import built, is_on_tape, typed_marks, ways_to_mark
from setupgen.model.items import Item, TapeLine, label, unplaced
from setupgen.model.layout import Layout
from setupgen.model.marks import Mark, opposite_side
from setupgen.model.scenario import Scenario
from setupgen.model.support import TOUCHING, carried, carrier_of
from setupgen.place.demand import next_token, token_kinds, with_free_ids
from setupgen.place.partial_table import PartialTable
from setupgen.place.room import limits_on, room_for
from setupgen.rules.judge import turn_orders
from setupgen.rules.limits import Limit
from setupgen.rules.turns import toss_name
from setupgen.search.mend.lists import alternating
from setupgen.text.messages import PER_INCH, Message, player_name, say

_DETAILS = ("name", "kind", "size", "height")


@dataclass(frozen=True)
class Changed:
    layout: Layout
    selected: str | None = None  # The item to go on with.
    notes: tuple[Message, ...] = ()


def find(layout: Layout, id: str) -> Item:
    for item in layout.items:
        if item.id == id:
            return item
    raise InputError(say("{id} is no longer on the table", id=id[: maxima.WORD]))


def riders(layout: Layout, piece: Item) -> list[Item]:
    """Return the tokens that travel with a piece."""
    near = layout.near(piece.footprint, 0.1, "tokens") if piece.group == "scenery" else ()
    own = (it for it in near if not it.locked and carrier_of(it, layout) == piece)
    return [it for it in own if not _is_disputed(it, piece, layout)]


def _is_disputed(token: Item, piece: Item, layout: Layout) -> bool:
    """A piece that was dropped on another, against the rules, must not make off with its token."""
    reach = TOUCHING + TOLERANCE
    others = layout.near(token.footprint, reach, "scenery")
    rivals = [it for it in others if it != piece and token.footprint.reaches(it.footprint, reach)]
    if not rivals:
        return False
    pair = replace(layout, scenery=(piece, *rivals), tokens=())
    faults = check_rules(pair, partial=True)[0].errors
    return any({piece.id, it.id} == set(fault.items) for it in rivals for fault in faults)


def tape_marks(layout: Layout, item: Item) -> list[Mark]:
    """Return the exact distances of the points that the sheet would mark.

    A piece that must not overhang keeps its outer corner, so typing over that brings it back.
    """
    return next(ways_to_mark(item, _size(layout), beyond_edges=not layout.scenario.overhang))


def _size(layout: Layout) -> Point:
    return layout.scenario.width, layout.scenario.depth


def _own(layout: Layout, id: str) -> Item:
    if (item := find(layout, id)).group == "objectives":
        why = say("the scenario places {item}, so it stays where it is", item=label(item))
        raise InputError(why)
    return item


def _movable(layout: Layout, id: str) -> Item:
    if (item := _own(layout, id)).locked:
        raise InputError(say("{item} is locked; unlock it first", item=label(item)))
    return item


def _replacing(layout: Layout, *items: Item) -> Layout:
    return PartialTable(((layout, ()),)).replacing(items).layout


def _snapped(layout: Layout, item: Item, units: str, limits: Sequence[Limit]) -> Item:
    item = snapped(replace(item, marks=()), _size(layout), units, limits)
    return _measured_by(layout, item, tape_marks(layout, item), units, exact=2)


def _measured_by(
    layout: Layout, item: Item, marks: Sequence[Mark], units: str, exact: int = 3
) -> Item:
    """Record an item's marks, if the sheet would choose others or round the first `exact` ones."""
    usual, *_, finest = (step / PER_INCH[units] for step in TAPE_STEPS[units])
    own = tape_marks(layout, plain := replace(item, marks=()))
    is_usual = _lines(marks) == _lines(own)
    distances = (it.distance for it in marks[:exact])
    fine = (is_on_tape(it, finest) and not is_on_tape(it, usual) for it in distances)
    return plain if is_usual and not any(fine) else replace(item, marks=_lines(marks))


def _lines(marks: Sequence[Mark]) -> tuple[TapeLine, ...]:
    return tuple(TapeLine(rounded(it.point), it.edge) for it in marks)


def _set_down(layout: Layout, old: Item, new: Item, units: str | None) -> Changed:
    """With `units`, the item is snapped to their tape. Its centre never leaves the table."""
    (x, y), (width, depth) = new.at, _size(layout)
    at = min(max(x, 0), width), min(max(y, 0), depth)
    new = replace(new, at=rounded(at), angle=round(new.angle % 360, values.DECIMALS))
    tokens = riders(layout, old)
    if units:
        new = _snapped(layout, new, units, limits_on(new, layout, {it.id for it in tokens}))
    if new.mirror != old.mirror:
        tokens = [replace(it, at=(2 * old.at[0] - it.at[0], it.at[1])) for it in tokens]
        old = replace(old, angle=-old.angle)
    return Changed(_replacing(layout, new, *(carried(it, old, new) for it in tokens)), new.id)


def move(layout: Layout, id: str, at: Point, angle: float, units: str) -> Changed:
    item = _movable(layout, id)
    angle = angle if item.outline.angle_matters else item.angle
    return _set_down(layout, item, replace(item, at=at, angle=angle), units)


def nudge(layout: Layout, id: str, steps: Point, units: str) -> Changed:
    """Move an item by so many of the tape's steps, east and north."""
    item, step = _movable(layout, id), TAPE_STEPS[units][0] / PER_INCH[units]
    at = item.at[0] + steps[0] * step, item.at[1] + steps[1] * step
    return _set_down(layout, item, replace(item, at=at), None)


def turn(layout: Layout, id: str, degrees: float, units: str) -> Changed:
    item = find(layout, id)
    return move(layout, id, item.at, item.angle + degrees, units)


def mirror(layout: Layout, id: str, units: str) -> Changed:
    """Flip a piece east to west, as it lies."""
    if (item := _movable(layout, id)).group != "scenery":
        return Changed(layout, id)
    return _set_down(layout, item, replace(item, mirror=not item.mirror, angle=-item.angle), units)


def set_distance(layout: Layout, id: str, index: int, typed: str, units: str) -> Changed:
    """Type over one of an item's tape distances. The third turns it about its first point."""
    item = _movable(layout, id)
    if not 0 <= index < len(marks := tape_marks(layout, item)):
        return Changed(layout, id)
    distance = _read(lambda node: values.length(node, units), typed)
    marks[index] = replace(marks[index], distance=distance)
    if index < 2 and not item.marks:  # A piece in the middle may have had its diamond from afar.
        marks[2:] = (replace(it, edge=marks[it.axis].edge) for it in marks[2:])
    if not (placed := built(item, marks if index == 2 else marks[:2], _size(layout))):
        why = say("turning {item} about its dot cannot bring its diamond there", item=label(item))
        raise InputError(why)
    if not layout.scenario.table.core.covers(shapely.Point(placed.at)):
        raise InputError(say("that would put {item} off the table", item=label(item)))
    marks = typed_marks(replace(placed, marks=_lines(marks)), _size(layout))
    return _set_down(layout, item, _measured_by(layout, placed, marks, units), None)


def other_edge(layout: Layout, id: str, index: int, units: str) -> Changed:
    """Measure one of an item's distances from the opposite edge. Nothing moves."""
    item = _own(layout, id)
    if 0 <= index < len(marks := tape_marks(layout, item)):
        edge, far = opposite_side(marks[index].edge), _size(layout)[marks[index].axis]
        marks[index] = replace(marks[index], edge=edge, distance=far - marks[index].distance)
    return Changed(_replacing(layout, _measured_by(layout, item, marks, units)), id)


def set_angle(layout: Layout, id: str, typed: str, units: str) -> Changed:
    return move(layout, id, find(layout, id).at, _read(values.angle, typed), units)


def _read(reader: Callable[[Node], float], typed: str) -> float:
    try:
        return reader(Node(0, typed))
    except Mistake as mistake:
        raise InputError(mistake.cause) from None


def toggle_lock(layout: Layout, id: str) -> Changed:
    item = _own(layout, id)
    return Changed(_replacing(layout, replace(item, locked=not item.locked)), id)


def give(layout: Layout, id: str, player: str) -> Changed:
    owner = player if player in layout.scenario.players else None
    return _out_of_turn(layout, _replacing(layout, replace(_own(layout, id), owner=owner)), id)


def remove(layout: Layout, id: str) -> Changed:
    item = _movable(layout, id)
    left = tuple(it for it in layout.group(item.group) if it is not item)
    return _out_of_turn(layout, layout.with_group(item.group, left), None)


def without_tokens(layout: Layout) -> Changed:
    """Take off all that are not locked. A toss that is only for the tokens is to be made again."""
    tokens = tuple(it for it in layout.tokens if it.locked)
    kept = {it.toss for it in turn_orders(layout.scenario) if it.subject.group == "scenery"}
    tosses = {toss: who for toss, who in layout.tosses.items() if toss in kept}
    return Changed(replace(layout, tokens=tokens, tosses=tosses))


def _out_of_turn(before: Layout, after: Layout, selected: str | None) -> Changed:
    """Once the tokens no longer tell who placed what in turn, their toss would only mislead."""
    after, notes = _scenery_in_turn(after) if after.scenery != before.scenery else (after, [])
    spoilt = {
        order.toss
        for order in turn_orders(before.scenario)
        if order.toss and order.first_breach(after) and not order.first_breach(before)
    }
    tosses = {toss: who for toss, who in after.tosses.items() if toss not in spoilt}
    notes += (
        say("{toss} is forgotten, so the order of placing is no longer checked", toss=toss_name(it))
        for it in sorted(spoilt)
    )
    return Changed(replace(after, tosses=tosses), selected, tuple(notes))


def _scenery_in_turn(layout: Layout) -> tuple[Layout, list[Message]]:
    """List the pieces as the tosses would have had them placed. One that cannot be has no owner."""
    layout = alternating(PartialTable.of(layout), "scenery").layout
    notes: list[Message] = []
    for order in (it for it in turn_orders(layout.scenario) if it.subject.group == "scenery"):
        while breach := order.first_breach(layout):
            layout = without_owners(layout, [piece := breach[1]])
            notes.append(say("{item} is out of turn, so it is now nobody's", item=label(piece)))
    return layout, notes


def add(
    layout: Layout,
    item: Item,
    at: Point,
    units: str,
    reach: float = math.inf,
    within: Footprint | None = None,
) -> Changed:
    """The item takes the nearest spot that breaks no rule, or is `within`, if one is in `reach`."""
    if len(layout.group(item.group)) >= maxima.ITEMS:
        raise InputError(say("a table holds at most {most} of these", most=maxima.ITEMS))
    table = PartialTable.of(layout)
    (item,) = with_free_ids(table, [replace(item, at=at, locked=False, line=None)])
    room, spot = (within or room_for(item, layout)).core, shapely.Point(at)
    if not room.is_empty and 0 < room.distance(spot) <= reach:
        room = next((it for it in (room.buffer(-0.3), room.buffer(-0.01)) if not it.is_empty), room)
        x, y = shapely.get_coordinates(shapely.shortest_line(room, spot))[0].tolist()
        item = replace(item, at=(x, y))
    limits = limits_on(item, layout)
    if within and not room.is_empty:
        limits.append(Limit(None, (within,), 0.0, near=True, by_centre=True))
    return Changed(layout.adding(_snapped(layout, item, units, limits)), item.id)


def new_token(layout: Layout, player: str | None, kind: str | None = None) -> Item:
    """With no `kind`, it is of the one that the player still lacks. An empty one is plain."""
    if not layout.scenario.token:
        raise InputError(say("the scenario {name} has no tokens", name=layout.scenario.name))
    table = PartialTable.of(layout)
    owner = player if player in layout.scenario.players else None
    token = replace(next_token(table, layout.tokens, owner), owner=owner)
    if kind is None:
        return token
    return replace(token, kind=kind if kind in token_kinds(table) else None)


def copy(layout: Layout, id: str, units: str) -> Changed:
    item = _own(layout, id)
    owner = item.owner if item.group == "tokens" else None
    twin = replace(unplaced(item), angle=item.angle, owner=owner)
    step = math.sqrt(item.outline.area) / 4
    return add(layout, twin, (item.at[0] + step, item.at[1] - step), units)


def describe(layout: Layout, id: str, typed: Mapping[str, str | list[str]], units: str) -> Changed:
    """Change what a piece is. A detail that is given blank is taken off."""
    if (item := _own(layout, id)).group != "scenery":
        return Changed(layout, id)
    blank: dict[str, Any] = {key: None for key in _DETAILS if typed.get(key) == ""}
    given = {key: it for key, it in typed.items() if key not in blank}
    piece = typed_piece(given, units, replace(item, **blank))
    marks = item.marks if piece.shape == item.shape else ()
    return Changed(_replacing(layout, replace(piece, marks=marks, line=item.line)), id)


def typed_piece(typed: Mapping[str, str | list[str]], units: str, like: Item | None = None) -> Item:
    """Make a piece from what a collection's entry would say."""

    def node(value: str | list[str]) -> Node:
        if isinstance(value, str):
            return Node(0, value, quoted=True)
        unit = f" {units}" * any(map(str.isalpha, "".join(value)))  # Beside "10 cm", 6 is unclear.
        lengths = (it + unit * it[-1:].isnumeric() for it in map(str.strip, value))
        return Node(0, children=[*map(node, lengths)])

    reading = Reading("")
    entry = Node(0, children=[node(it) for pair in typed.items() for it in pair], is_mapping=True)
    piece = reading.attempt(
        lambda it: ItemReader(reading, units).piece(
            Fields(reading, it, say("a piece"), PIECE_KEYS), like
        ),
        entry,
    )
    reading.finish()
    assert piece
    return piece


def toss(layout: Layout, name: str, winner: str | None) -> Changed:
    """Record who won a toss. With no `winner`, chance decides."""
    players = layout.scenario.players
    if name not in (order.toss for order in turn_orders(layout.scenario)):
        return Changed(layout)
    if winner is None or winner not in players:
        winner = Chance(seed_from(None)).pick(players)
    note = say("{player} won {toss}.", player=player_name(winner), toss=toss_name(name))
    tossed, notes = _scenery_in_turn(replace(layout, tosses={**layout.tosses, name: winner}))
    return Changed(tossed, notes=(note, *notes))


def without_owners(layout: Layout, pieces: Container[Item]) -> Layout:
    scenery = (replace(it, owner=None) if it in pieces else it for it in layout.scenery)
    return replace(layout, scenery=tuple(scenery))


def under(layout: Layout, scenario: Scenario, *, is_revision: bool = False) -> Changed:
    """Keep the scenery for another scenario, and the tokens too if it has any.

    Under a revision of the same scenario, the objectives that were moved stay moved.
    """
    old = layout.scenario.objectives
    moved = {it.id: it for it in layout.objectives if is_revision and it not in old}
    objectives = tuple(
        replace(it, at=moved[it.id].at, angle=moved[it.id].angle) if it.id in moved else it
        for it in scenario.objectives
    )
    seats = dict(zip(layout.scenario.players, scenario.players, strict=False))
    seats |= {player: player for player in scenario.players}
    scenery = tuple(replace(it, owner=seats.get(it.owner or "")) for it in layout.scenery)
    tokens = tuple(
        replace(it, shape=scenario.token, owner=seats.get(it.owner or ""))
        for it in layout.tokens
        if scenario.token
    )
    known = {order.toss for order in turn_orders(scenario)}
    tosses = {it: seats[who] for it, who in layout.tosses.items() if it in known and who in seats}
    taken = {it.id.casefold() for it in scenario.objectives}
    for item in (it for it in (*scenery, *tokens) if it.id.casefold() in taken):
        where = say("an objective has it")
        raise InputError(say("the id {id} is used twice; {where}", id=item.id, where=where))
    notes = scenario.notes
    if len(tokens) < len(layout.tokens):
        notes += (say("the scenario {name} has no tokens", name=scenario.name),)
    changed = replace(layout, scenery=scenery, tokens=tokens, objectives=objectives)
    return Changed(replace(changed, scenario=scenario, tosses=tosses), notes=notes)
