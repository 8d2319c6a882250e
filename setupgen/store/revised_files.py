"""Saving a changed layout as the file that the user wrote, with only the change made."""

import math
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from setupgen.base.errors import InputError
from setupgen.base.options import TOLERANCE
from setupgen.formats.collections import pieces_data
from setupgen.formats.fields import value_of
from setupgen.formats.layouts import (
    collection_reference,
    layout_data,
    names_its_pieces,
    path_from,
    read_layout,
    scenario_reference,
)
from setupgen.formats.revising import revised
from setupgen.formats.tree import parse
from setupgen.formats.writing import to_yaml
from setupgen.model.collection import Collection
from setupgen.model.items import Item
from setupgen.model.layout import Layout, SourceText
from setupgen.store.builtin import Kind, find
from setupgen.store.loading import Folder
from setupgen.store.outputs import Warn
from setupgen.text.messages import say


def revised_file(
    before: Layout, after: Layout, source: SourceText, path: Path, warn: Warn
) -> bytes:
    """Return the user's file for another place on the disk, from where its paths still work."""
    keys = _references(after, source, folder := path.parent.resolve())
    is_another = collection_reference(after, folder) != collection_reference(before, folder)
    if after.collection and is_another and not names_its_pieces(parse(source.text, "")):
        keys["collection"] = collection_reference(after, folder)
    return _revised(before, after, source, keys, path, warn)


def standing_alone(before: Layout, after: Layout, source: SourceText, warn: Warn) -> bytes:
    """Return the user's file with the scenario and the collection that it names spelt out in it."""
    keys, root = dict[str, object](), parse(source.text, "")
    typed = value_of(root, "scenario")
    names_a_file = typed and (typed.text or after.scenario.parent_paths)
    if after.scenario_replaced or (names_a_file and not after.scenario.builtin):
        keys["scenario"] = scenario_reference(after.scenario, None)
    collection = before.collection if names_its_pieces(root) else after.collection
    if isinstance(collection, Collection):
        keys["collection"] = pieces_data(collection)
    return _revised(before, after, source, keys, None, warn)


def _revised(
    before: Layout,
    after: Layout,
    source: SourceText,
    keys: Mapping[str, object],
    path: Path | None,
    warn: Warn,
) -> bytes:
    """The result is read back. If it does not say `after`, the layout is spelt out anew."""
    with suppress(InputError):
        # It is checked before its paths change, as the new folder may not exist yet.
        in_place = revised(source.text, before, after, {} if path else keys)
        library = Folder(source.folder)
        if _same_table(read_layout(parse(in_place, ""), "", library, after.scenario), after):
            text = revised(source.text, before, after, keys).replace("\n", source.line_end)
            with suppress(UnicodeEncodeError):
                return text.encode(source.encoding)
            return text.encode()
    note = say(
        "{path} is written anew, as the change could not be made in place; the old text ends it",
        path=path or say("the layout"),
    )
    warn(note)
    old = "".join(f"# {line}\n" for line in source.text.splitlines())
    data = layout_data(after, path and path.parent.resolve(), units=after.units)
    return f"{to_yaml(data)}\n{old}".encode()


def _references(layout: Layout, source: SourceText, folder: Path) -> dict[str, object]:
    """Return the keys that must change for the file to find its scenario and its collection."""
    root, has_moved = parse(source.text, ""), folder != source.folder
    keys: dict[str, object] = {}
    kinds: tuple[Kind, ...] = ("scenario", "collection")
    for kind in kinds if has_moved else ():
        if (node := value_of(root, kind)) and node.text and not node.empty:
            with suppress(InputError):
                file, builtin = find(kind, node.text.strip(), source.folder)
                if not builtin and not Path(node.text).is_absolute():
                    keys[kind] = path_from(folder, file)
    loses_its_parent = has_moved and layout.scenario.parent_paths
    if layout.scenario_replaced or (loses_its_parent and not layout.scenario.path):
        keys["scenario"] = scenario_reference(layout.scenario, folder)
    return keys


def _same_table(a: Layout, b: Layout) -> bool:
    def told_by(item: Item) -> object:
        is_locked = item.locked and item.group != "objectives"
        edges = [it.edge for it in item.marks]
        return item.id, item.owner, item.name, item.mirror, edges, is_locked

    return (len(a.items), a.tosses) == (len(b.items), b.tosses) and all(
        told_by(x) == told_by(y)
        and math.dist(x.at, y.at) < TOLERANCE / 5
        and math.dist(x.footprint.bounds, y.footprint.bounds) < TOLERANCE
        for x, y in zip(a.items, b.items, strict=True)
    )
