"""How a table's saved games differ from its new ones, in words."""

from collections.abc import Iterator, Mapping

from setupgen.model.items import Item, label
from setupgen.model.layout import Layout
from setupgen.place.joined_sections import sections_of
from setupgen.text.messages import Message, counted, joined, say


def differences(before: Mapping[int, Layout], after: Mapping[int, Layout]) -> list[Message]:
    """Say each change to the scenery once, with its rounds unless it is in all of them."""
    rounds = [round for round in after if round in before]
    found: dict[Message, list[int]] = {}
    for round in rounds:
        for change in _changes(before[round], after[round]):
            found.setdefault(change, []).append(round)
    return [
        change
        if its == rounds
        else say("{finding} ({note})", finding=change, note=rounds_named(its))
        for change, its in found.items()
    ]


def rounds_named(rounds: list[int]) -> Message:
    return counted(len(rounds), "round {rounds}", "rounds {rounds}", rounds=joined(rounds))


def _changes(before: Layout, after: Layout) -> Iterator[Message]:
    old, new = ({piece.id: piece for piece in layout.scenery} for layout in (before, after))
    for piece in (it for id, it in old.items() if id not in new):
        yield say("{piece} is taken away", piece=label(piece))
    moved = []
    for id, piece in new.items():
        was, sections = old.get(id), sections_of(piece)
        if was is None:
            yield say("{piece} is added", piece=label(piece))
        elif piece.name == was.name and sections != sections_of(was):
            names = joined((it.name or it.shape.dimensions for it in sections or [piece]), ", ")
            yield say("{piece} is laid again: {names}", piece=label(piece), names=names)
        elif (piece.name, piece.outline) != (was.name, was.outline):
            yield say("{piece} takes the place of {other}", piece=label(piece), other=label(was))
        elif _place(piece) != _place(was):
            moved.append(id)
    if moved:
        yield counted(len(moved), "{ids} moves", "{ids} move", ids=joined(moved))
    if list(map(_place, before.tokens)) != list(map(_place, after.tokens)):
        yield say(
            "tokens are placed again" if after.tokens else "the tokens are left to the players"
        )


def _place(item: Item) -> object:
    return item.at, item.angle
