"""The difference between two layouts, as the steps that a person would take."""

import math
from collections.abc import Iterator

from setupgen.base.options import TOLERANCE
from setupgen.model.items import Item, label
from setupgen.model.layout import Layout
from setupgen.model.support import beside, carried, carrier_of
from setupgen.place.partial_table import PartialTable
from setupgen.rules.selectors import Items
from setupgen.search.overall_rules import faults
from setupgen.text.messages import Length, Message, counted, joined, player_name, say


def steps(before: Layout, after: Layout) -> Iterator[Message]:
    old, new = ({item.id: item for item in layout.items} for layout in (before, after))
    gone = [item for id, item in old.items() if id not in new]
    exchanged = {it.group for it in gone} & {it.group for id, it in new.items() if id not in old}
    for item in gone:
        if item.group in exchanged:
            yield say("take {item} away", item=label(item))
        else:
            things = Items(item.group).noun(2)
            yield say(
                "take {item} away: there are too many {things}", item=label(item), things=things
            )
    is_open = any(faults(PartialTable.of(before)))  # Then no count is to blame.
    riders: dict[str, list[str]] = {}
    for token in before.tokens:
        piece = carrier_of(token, before)
        if piece and piece.id in new and token.id in new and _moved(piece, new[piece.id]):
            if carrier_of(new[token.id], after) not in (new[piece.id], None):
                continue  # It ends on another piece, so it does not travel with this one.
            old[token.id] = carried(token, piece, new[piece.id])
            riders.setdefault(piece.id, []).append(token.id)
    for id, item in new.items():
        if id not in old:
            is_lacking = item.group not in exchanged and not (item.group == "scenery" and is_open)
            yield _addition(item, after, is_lacking=is_lacking)
            continue
        if item.owner and item.owner != old[id].owner:
            yield say("give {item} to {player}", item=id, player=player_name(item.owner))
        yield from _move(old[id], item, riders.get(id, []))
    for group in ("scenery", "tokens"):
        was = [item.id for item in before.group(group) if item.id in new]
        if was != [item.id for item in after.group(group) if item.id in was]:
            order = joined((item.id for item in after.group(group)), ", ")
            yield say(
                "place the {things} in this order: {ids}", things=Items(group).noun(2), ids=order
            )


def _moved(a: Item, b: Item) -> bool:
    return math.dist(a.at, b.at) > TOLERANCE / 10 or a.angle != b.angle


def _move(before: Item, after: Item, riders: list[str]) -> Iterator[Message]:
    east, north = after.at[0] - before.at[0], after.at[1] - before.at[1]
    legs: list[Message] = []
    if abs(east) > TOLERANCE / 10:
        length = Length(abs(east), form="tape")
        legs.append(say("{length} east" if east > 0 else "{length} west", length=length))
    if abs(north) > TOLERANCE / 10:
        length = Length(abs(north), form="tape")
        legs.append(say("{length} north" if north > 0 else "{length} south", length=length))
    parts = [say("move {item} {way}", item=after.id, way=joined(legs))] if legs else []
    if turn := (after.angle - before.angle + 180) % 360 - 180:
        parts.append(
            say(
                "turn {item} {degrees}° counter-clockwise"
                if turn > 0
                else "turn {item} {degrees}° clockwise",
                item=after.id,
                degrees=abs(turn),
            )
        )
    if parts and riders:
        along = counted(len(riders), "{ids} goes with it", "{ids} go with it", ids=joined(riders))
        parts[-1] = say("{finding} ({note})", finding=parts[-1], note=along)
    yield from parts


def _addition(item: Item, layout: Layout, *, is_lacking: bool) -> Message:
    x, y = (Length(value, form="tape") for value in item.at)
    where: Message = say("{x} from the west edge and {y} from the south edge", x=x, y=y)
    things = Items(item.group).noun(2)
    what = label(item)
    if item.group == "scenery":
        what = joined([what, item.shape.dimensions], ", ")
        if item.angle:
            where = say(
                "{where}, turned {degrees}° counter-clockwise", where=where, degrees=item.angle
            )
    elif piece := carrier_of(item, layout):
        where = joined([where, beside(item, piece)], ", ")
    if not is_lacking:
        return say("add {item}: put its centre {where}", item=what, where=where)
    return say(
        "add {item}, as there are too few {things}: put its centre {where}",
        item=what,
        things=things,
        where=where,
    )
