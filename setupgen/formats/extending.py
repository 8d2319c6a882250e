"""A scenario's file and those that it `extends`, and which of them has the last word."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from setupgen.base import maxima
from setupgen.base.errors import suggest
from setupgen.formats import values
from setupgen.formats.fields import Fields, Mistake, More, Reading, all_keys, spelling, value_of
from setupgen.formats.library import Library, Parent
from setupgen.formats.shape_keys import SHAPE_KEYS
from setupgen.formats.tree import Node
from setupgen.text.messages import Message, joined, say

T = TypeVar("T")


class Layer(NamedTuple):
    """One file. `units` are those of its bare numbers."""

    fields: Fields
    units: str
    parent: Parent | None


@dataclass(frozen=True)
class Lineage:
    layers: Sequence[Layer]  # The oldest first.

    def giving(self, key: str) -> Layer:
        """A key that is left empty drops the parent's."""
        return next((it for it in self.layers[::-1] if key in it.fields.lines), self.layers[-1])

    def __contains__(self, key: str) -> bool:
        return key in self.giving(key).fields

    def get(self, key: str, read: Callable[[Node, *More], T], *more: *More) -> T | None:
        return self.giving(key).fields.get(key, read, *more)

    def refuse(self, key: str, cause: Message) -> None:
        self.giving(key).fields.refuse(key, cause)

    def regions(self) -> list[tuple[Layer, Node, Node]]:
        """Return each one's name and shape."""
        merged: list[tuple[Layer, Node, Node]] = []
        for layer in self.layers:
            inherited = {spelling(it[1].text or ""): it for it in merged}
            for name, shape in layer.fields.get("regions", _region_entries) or ():
                old = inherited.pop(spelling(name.text or ""), None)
                if old and (lost := _players_left_out(old[2], shape)):
                    cause = say(
                        "this replaces the whole region, so give {player} a part too, or write "
                        "{player}: null",
                        player=lost[0],
                    )
                    layer.fields.reading.refuse(name.line, cause)
                place = merged.index(old) if old else len(merged)
                merged[place : place + 1] = [] if old and shape.empty else [(layer, name, shape)]
        return merged

    def rules(self) -> list[tuple[Layer, Node]]:
        """A rule with an inherited id takes that one's place in the list."""
        merged: list[tuple[Layer, Node]] = []
        for layer in self.layers:
            inherited = {_id_of(it[1]).casefold(): it for it in merged}
            for id in dict.fromkeys(layer.fields.get("without", values.words) or ()):
                if old := inherited.pop(id.casefold(), None):
                    merged.remove(old)
                else:
                    hint = suggest(id, inherited) if inherited else say("it inherits none")
                    cause = say("there is no inherited rule {id}; {hint}", id=id, hint=hint)
                    layer.fields.refuse("without", cause)
            for rule in layer.fields.each("rules", lambda node: node, maxima.RULES):
                old = inherited.pop(_id_of(rule).casefold(), None)
                place = merged.index(old) if old else len(merged)
                merged[place : place + 1] = [(layer, rule)]
        return merged

    def blame_the_change(self) -> None:
        """A built-in scenario is sound, so a problem in it comes of the file that extends it."""
        fields, _, parent = self.layers[-1]
        own, problems = fields.reading.file, fields.reading.problems
        if parent and parent.builtin and any(it.file != own for it in problems):
            cause = say(
                "some of what this inherits does not suit its changes; give that anew here, "
                "or drop it with null or without"
            )
            fields.refuse("extends", cause)

    @property
    def source(self) -> dict[str, Any]:
        """The data, with every parent that is not built in spelt out, so that it stands alone."""
        data: dict[str, Any] = {}
        for fields, _, parent in self.layers:
            own = fields.node.data()
            if parent:
                own = {key: it for key, it in own.items() if spelling(key) != "extends"}
                own = {"extends": parent.builtin or data, **own}
            data = own
        return data

    @property
    def parent_paths(self) -> tuple[Path, ...]:
        parents = (it.parent for it in self.layers if it.parent and not it.parent.builtin)
        return tuple(it.path for it in parents if it.path)


def read_lineage(root: Node, reading: Reading, library: Library, keys: Sequence[str]) -> Lineage:
    """All the files' problems and notes are kept by one `reading`."""
    layers: list[Layer] = []
    for fields, parent in reversed([*_ancestry(root, reading, library, keys)]):
        unsaid = "in" if all(it.units == "in" for it in layers) else values.UNSAID
        layers.append(Layer(fields, fields.get("units", values.file_units) or unsaid, parent))
    return Lineage(layers)


def _ancestry(
    root: Node, reading: Reading, library: Library, keys: Sequence[str]
) -> Iterator[tuple[Fields, Parent | None]]:
    seen: list[Parent] = []

    def follow(node: Node) -> Parent:
        if node.children is not None and not node.is_mapping:
            raise Mistake(node, say("a scenario extends only one other"))
        parent = Parent(node, reading.file, library)
        if not node.is_mapping:
            with reading.following(node, say("scenario")):
                parent = library.parent(values.text(node))
        if parent.path and parent.path in (paths := [it.path for it in seen]):
            names = joined((it.file for it in (*seen[paths.index(parent.path) :], parent)), " → ")
            raise Mistake(node, say("extends goes round in a circle: {names}", names=names))
        if len(seen) == maxima.PARENTS:
            raise Mistake(node, say("extends may go {most} scenarios back", most=maxima.PARENTS))
        return parent

    while True:
        fields = reading.document(root, say("a scenario"), keys)
        parent = fields.get("extends", follow)
        if "extends" in fields and not parent:
            reading.finish()
        yield fields, parent
        if not parent:
            return
        seen.append(parent)
        root, reading, library = parent.root, reading.continued_in(parent.file), parent.library


def _region_entries(node: Node) -> list[tuple[Node, Node]]:
    if not node.is_mapping or len(node.entries) > maxima.REGIONS:
        cause = say("regions gives up to {most} names, each with its shape", most=maxima.REGIONS)
        raise Mistake(node, cause)
    return node.entries


def _players_left_out(old: Node, new: Node) -> list[str]:
    before, after = all_keys(old), all_keys(new)
    is_by_player = before.isdisjoint((*SHAPE_KEYS, "point", "line"))
    return sorted(before - after) if is_by_player and after and after < before else []


def _id_of(rule: Node) -> str:
    return ((id := value_of(rule, "id")) and (id.text or "").strip()) or ""
