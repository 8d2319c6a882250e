"""Writing a changed layout into the user's own YAML, in its units and its ways of placing."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from setupgen.formats import values
from setupgen.formats.fields import Fields, Reading, value_of
from setupgen.formats.item_keys import ItemReader, in_units, item_data
from setupgen.formats.placing import WAYS, Placer, read_tape, tape_reach
from setupgen.formats.splicing import (
    Leaves,
    Splice,
    TextEntry,
    set_entries,
    set_leaves,
    set_list,
    set_value,
    spliced,
)
from setupgen.formats.tree import Node, parse, straightened
from setupgen.formats.writing import inline
from setupgen.geometry.shapes import Point, rotated
from setupgen.model.items import Group, Item, free_ids, unplaced
from setupgen.model.layout import Layout

_AXES = {"west": 0, "east": 0, "south": 1, "north": 1}
_SAME = 1e-5  # Inches.


def revised(typed: str, before: Layout, after: Layout, keys: Mapping[str, object]) -> str:
    """Return the text of one layout, changed to say another. `keys` are set at its top as well."""
    text = straightened(typed).removesuffix("\n") + "\n"
    root, reviser = parse(text, ""), _Reviser(text, before, after)
    splices = [
        set_value(text, root, key, inline(_in_file(key, value, before)))
        for key, value in keys.items()
    ]
    if after.scenario.units != "in" and before != after and not value_of(root, "units"):
        splices.append(set_value(text, root, "units", "in"))
    for group in ("scenery", "tokens"):
        if before.group(group) != after.group(group):
            splices.append(reviser.group(root, group))
    if after.tosses != before.tosses:
        splices.append(set_value(text, root, "tosses", inline(dict(after.tosses))))
    if after.objectives != before.objectives and value_of(root, "objectives"):
        splices.append(set_value(text, root, "objectives", "[]"))  # They were another scenario's.
    as_typed = dict(zip(text.split("\n"), typed.split("\n"), strict=False))
    lines = spliced(text, splices).split("\n")
    result = "\n".join(as_typed.get(line, line) if line else line for line in lines)
    return result if typed.endswith("\n") else result.removesuffix("\n")


def _in_file(key: str, value: object, layout: Layout) -> object:
    """A scenario has units of its own, but a layout's pieces are in the layout's."""
    return in_units(value, layout.units) if key == "collection" else value


class _Reviser:
    def __init__(self, text: str, before: Layout, after: Layout) -> None:
        self.text, self.before, self.after = text, before, after
        self.items = ItemReader(Reading(""), before.units)
        self.table = before.scenario.width, before.scenario.depth

    def group(self, root: Node, group: Group) -> Splice:
        listing, items = value_of(root, group), self.after.group(group)
        if not listing or not listing.children:
            return set_list(self.text, root, group, [self._new_entry(item) for item in items])
        now = {item.id: _apart_from_pose(item) for item in items}
        old = {
            item.id: (index, item)
            for index, item in enumerate(self.before.group(group))
            if now.get(item.id) == _apart_from_pose(item)  # Or else another piece has its id.
        }
        nodes = listing.children
        unnamed = {id for id, (index, _) in old.items() if "id" not in self._values(nodes[index])}
        misnamed = self._misnamed(items, unnamed)
        entries = []
        for item in items:
            if item.id not in old:
                entries.append(TextEntry(None, text=self._new_entry(item)))
                continue
            index, was = old[item.id]
            node = nodes[index]
            splices = list(self._changes(node, was, item))
            splices += [set_value(self.text, node, "id", inline(item.id))] * (item.id in misnamed)
            entries.append(TextEntry(index, splices))
        return set_entries(self.text, listing, entries)

    def _misnamed(self, items: Sequence[Item], unnamed: set[str]) -> set[str]:
        """Return the items that have no id in the file, and would now be read with another."""
        taken = {item.id.casefold() for item in self.after.items if item.id not in unnamed}
        misnamed = set()
        for item in (item for item in items if item.id in unnamed):
            if next(free_ids(item.group, item.owner, set(taken))) != item.id:
                misnamed.add(item.id)
            taken.add(item.id.casefold())
        return misnamed

    def _values(self, entry: Node) -> Mapping[str, Node]:
        return Fields(Reading(""), entry, "", ("id", "at", "tape", "corners", "polygon")).values

    def _changes(self, entry: Node, old: Item, new: Item) -> Iterator[Splice]:
        given = self._values(entry)
        for key in ("owner", "locked", "mirror"):
            if getattr(new, key) != getattr(old, key):
                yield set_value(self.text, entry, key, inline(getattr(new, key)))
        if new.marks != old.marks:
            marks = in_units(item_data(new).get("marks"), self.items.units)
            yield set_value(self.text, entry, "marks", inline(marks))
        if new.angle != old.angle and "corners" not in given:
            yield set_value(self.text, entry, "angle", inline(new.angle))
        if (new.at, new.angle, new.mirror) == (old.at, old.angle, old.mirror):
            return

        def carried(point: Point) -> Point:
            return new.position(rotated((point[0] - old.at[0], point[1] - old.at[1]), -old.angle))

        key = next(key for key in (*WAYS, "polygon") if key in given)
        node = given[key]
        leaves: Leaves
        if key == "tape":
            reached = {edge: new.at[axis] + tape_reach(new, edge) for edge, axis in _AXES.items()}
            leaves = self._tape(node, reached)
        elif key == "corners":
            ends = map(carried, Placer(self.items, self.table).corners(node))
            leaves = list(map(self._corner, node.elements, ends))
        elif key == "at":
            leaves = self._point(node, carried(self.items.point(node)))
        else:  # A polygon that stands where its points say.
            east, north = new.at[0] - old.at[0], new.at[1] - old.at[1]
            moved = ((x + east, y + north) for x, y in map(self.items.point, node.elements))
            leaves = list(map(self._point, node.elements, moved))
        yield from set_leaves(self.text, entry, key, leaves)

    def _corner(self, node: Node, point: Point) -> Leaves:
        if Placer.is_point(node):
            return self._point(node, point)
        return self._tape(node, {edge: point[axis] for edge, axis in _AXES.items()})

    def _tape(self, node: Node, reached: Mapping[str, float]) -> Leaves:
        """`reached` has, for each edge, the coordinate at which a tape from it must end."""
        words = []
        for mark, letter, typed, units in read_tape(node, self.items):
            distance = reached[mark.edge]
            if mark.edge in ("east", "north"):
                distance = self.table[mark.axis] - distance
            number = _number(typed, mark.distance, distance, units).replace(",", ".")
            words.append(f"{letter} {number}")
        return list(words) if len(node.elements) == 2 else " ".join(words)

    def _point(self, node: Node, point: Point) -> Leaves:
        was, units = self.items.point(node), self.items.units
        if node.children is None:
            return [inline(_in_units(value, units)) for value in point]
        typed = (it.text or "" for it in node.children)
        return list(map(_number, typed, was, point, (units, units)))

    def _new_entry(self, item: Item) -> str:
        return inline(in_units(item_data(item), self.items.units))


def _apart_from_pose(item: Item) -> object:
    """A token's shape is its scenario's, so only a piece can have become another."""
    return replace(unplaced(item), mirror=False) if item.group == "scenery" else item.name


def _number(typed: str, was: float, inches: float, units: str) -> str:
    """Write a length in place of one that was typed, in the same unit."""
    if abs(inches - was) < _SAME:
        return typed
    suffix = re.sub(r".*[\d¼-¾⅐-⅞.]", "", typed.rstrip("."))
    unit = values.unit_named(suffix) or units
    return inline(_in_units(inches, unit)) + suffix


def _in_units(inches: float, units: str) -> float:
    value = inches * values.UNITS_PER_INCH[units]
    plain = round(value, 2)
    return plain if abs(plain - value) < _SAME * values.UNITS_PER_INCH[units] else round(value, 4)
