"""A layout, from a tree and back to plain data."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from setupgen.base import maxima
from setupgen.base.options import DATA, DEFAULT_SCENARIO
from setupgen.formats import values
from setupgen.formats.collections import pieces_data, read_pieces
from setupgen.formats.fields import (
    FORMAT,
    AlreadyNoted,
    Fields,
    Mistake,
    Reading,
    all_keys,
    on_line,
    spelling,
    value_of,
)
from setupgen.formats.first_release import is_saved_in_inches
from setupgen.formats.item_keys import (
    PIECE_KEYS,
    ItemReader,
    given_keys,
    in_units,
    item_data,
    text_data,
)
from setupgen.formats.library import Library
from setupgen.formats.named_pieces import NamedPieces
from setupgen.formats.placing import WAYS, Placer
from setupgen.formats.scenarios import read_scenario
from setupgen.formats.shape_keys import SHAPE_KEYS
from setupgen.formats.tree import Node
from setupgen.geometry.shapes import Circle
from setupgen.model.collection import Collection
from setupgen.model.items import GROUPS, Item
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.rules.judge import turn_orders
from setupgen.text.messages import say

_LISTS = ("scenery", "tokens", "objectives")
_KEYS = ("scenario", "name", "units", "seed", "collection", "tosses", *_LISTS)
_PLACED_KEYS = ("id", "locked", "at", "tape", "angle", "marks")
_PIECE_KEYS = (*_PLACED_KEYS, "corners", "owner", "piece", *PIECE_KEYS)
_TOKEN_KEYS = (*_PLACED_KEYS, "name", "kind", "tags", "owner")
_LENGTH_KEYS = (*SHAPE_KEYS, "height", *WAYS)
_USUAL_TOSSES = ("scenery", "sides")


def read_layout(root: Node, file: str, library: Library, scenario: Scenario | None) -> Layout:
    """`scenario` replaces the layout's own."""
    reading = Reading(file)
    fields = reading.document(root, say("a layout"), _KEYS)
    replaced = scenario is not None
    if scenario is None and "scenario" in fields:
        scenario = fields.get("scenario", _scenario, reading, library)
    elif scenario is None:
        scenario = library.scenario(DEFAULT_SCENARIO)
    units = fields.get("units", values.file_units) or "in"
    if scenario and scenario.units != "in" and _leaves_units_unsaid(fields, scenario):
        cause = say(
            "the scenario is in {units}, and this layout does not say what its numbers are in; "
            "add the line `units: {units}`, or `units: in`",
            units=scenario.units,
        )
        reading.refuse(root.line, cause)
        reading.finish()
    items = ItemReader(reading, units, scenario.players if scenario else None)
    collection = fields.get("collection", _collection, items, library, names_its_pieces(root))
    opened = collection if isinstance(collection, Collection) else None

    def pieces_to_name() -> Collection | None:
        is_own = "collection" in fields
        return opened if is_own or not scenario else library.usual_scenery(scenario)

    placer = Placer(items, (scenario.width, scenario.depth) if scenario else (0, 0))
    named = NamedPieces(pieces_to_name, reading)
    scenery = fields.each("scenery", lambda node: _piece(node, placer, named), maxima.ITEMS)
    tokens = fields.each("tokens", lambda node: _token(node, placer, scenario), maxima.ITEMS)
    objectives = {item.id: item for item in (scenario.objectives if scenario else ())}
    if scenario:
        fields.each("objectives", lambda node: _move(node, placer, objectives), maxima.ITEMS)
    placed = items.identified([*scenery, *tokens], list(objectives.values()))
    title, seed = fields.get("name", values.multilingual), fields.get("seed", values.seed)
    tosses = fields.get("tosses", _tosses, items, None if replaced else scenario)
    reading.finish()
    assert scenario
    return Layout(
        scenario,
        scenery=tuple(placed[: len(scenery)]),
        tokens=tuple(placed[len(scenery) :]),
        objectives=tuple(objectives.values()),
        name=title or None,
        seed=seed,
        tosses=tosses or {},
        units=units,
        collection=collection,
        scenario_replaced=replaced,
        file=reading.file,
        lines={key: line for key, line in fields.lines.items() if line},
        notes=(*scenario.notes, *(opened.notes if opened else ()), *reading.notes),
    )


def _leaves_units_unsaid(fields: Fields, scenario: Scenario) -> bool:
    if "units" in fields or fields.reading.is_map or is_saved_in_inches(fields, scenario):
        return False
    return any(_has_bare_length(fields.values[it]) for it in GROUPS if it in fields)


def _has_bare_length(node: Node, is_length: bool = False) -> bool:
    if node.text is not None:
        words = re.findall(r"[^\W\d¼-¾]+|[\"″”]", node.text)
        return is_length and not any(map(values.unit_named, words))
    if node.is_mapping:
        keyed = ((spelling(key.text or ""), it) for key, it in node.entries)
        return any(_has_bare_length(it, key in _LENGTH_KEYS) for key, it in keyed)
    return any(_has_bare_length(it, is_length) for it in node.elements)


def names_its_pieces(root: Node) -> bool:
    """Does a layout take some of its pieces from its collection, by `piece`?"""
    listing = value_of(root, "scenery")
    return listing is not None and any("piece" in all_keys(it) for it in listing.elements)


def _collection(
    node: Node, items: ItemReader, library: Library, is_needed: bool
) -> Collection | Path | None:
    if node.text is None:
        pieces = read_pieces(node, ItemReader(items.reading, items.units))
        return replace(pieces, label=say("the layout's collection"))
    with items.reading.following(node, say("collection")):
        return (library.collection if is_needed else library.collection_path)(values.text(node))


def _scenario(node: Node, reading: Reading, library: Library) -> Scenario:
    with reading.following(node, say("scenario")):
        if node.is_mapping:
            return read_scenario(node, reading.file, None, library)
        return library.scenario(values.text(node))


def _piece(node: Node, placer: Placer, named: NamedPieces) -> Item:
    fields, piece = Fields(placer.items.reading, node, say("a piece"), _PIECE_KEYS), None
    if (like := fields.get("piece", named.take)) or "piece" not in fields:
        with suppress(AlreadyNoted):
            piece = placer.items.piece(fields, like)
    return placer.placed(fields, piece)


def _token(node: Node, placer: Placer, scenario: Scenario | None) -> Item:
    if scenario and scenario.token is None:
        raise Mistake(node, say("the scenario {name} has no tokens", name=scenario.name))
    fields = Fields(placer.items.reading, node, say("a token"), _TOKEN_KEYS)
    token = Item("tokens", "", (scenario and scenario.token) or Circle(1))
    return placer.placed(fields, placer.items.described(fields, token))


def _move(node: Node, placer: Placer, objectives: dict[str, Item]) -> None:
    fields = Fields(placer.items.reading, node, say("an objective"), _PLACED_KEYS)
    fields.get("locked", values.flag)  # Harmless: `fix` never moves an objective.
    fields.require("id", "banker-1")
    id = fields.get("id", values.choice, objectives, say("objective"))
    if id and objectives[id].given:
        first = on_line(objectives[id].line)
        raise Mistake(node, say("{id} is moved twice; the first is {first}", id=id, first=first))
    moved = placer.placed(fields, objectives[id] if id else None)
    objectives[moved.id] = replace(moved, line=node.line or None)


def _tosses(node: Node, items: ItemReader, scenario: Scenario | None) -> dict[str, str]:
    """Read the tosses. With a scenario, a toss that it does not know is taken for a slip."""
    known = [values.word(key).casefold() for key, _ in node.entries]
    if scenario:
        known = [order.toss for order in turn_orders(scenario) if order.toss]
    fields = Fields(items.reading, node, "tosses", [*known, *_USUAL_TOSSES])
    return {toss: who for toss in fields.values if (who := fields.get(toss, items.player))}


def layout_data(
    layout: Layout, folder: Path | None, *, alone: bool = False, units: str = "in"
) -> dict[str, Any]:
    """Return what a file in a resolved `folder` should hold.

    One that must open `alone` has its scenario spelt out. With no folder, it names no file at all.
    """
    scenario = layout.scenario
    moved = [item for item in layout.objectives if item not in scenario.objectives]
    data = given_keys(
        format=FORMAT,
        scenario=scenario_reference(scenario, None if alone else folder),
        name=text_data(layout.name),
        units=units,
        seed=layout.seed,
        tosses=dict(layout.tosses) or None,
        collection=collection_reference(layout, folder) if folder else None,
        scenery=[item_data(item) for item in layout.scenery],
        tokens=[item_data(item) for item in layout.tokens] or None,
        objectives=[{"id": o.id, "at": list(o.at), "angle": o.angle} for o in moved] or None,
    )
    lists = [key for key in ("collection", *GROUPS) if key in data and units != "in"]
    return data | {key: in_units(data[key], units) for key in lists}


def scenario_reference(scenario: Scenario, folder: Path | None) -> object:
    if scenario.builtin:
        return scenario.builtin
    if folder is None or scenario.path is None:
        return scenario.source
    return path_from(folder, scenario.path)


def collection_reference(layout: Layout, folder: Path) -> object:
    """A collection that has no file is spelt out."""
    if path := layout.collection_path:
        is_builtin = path.parent == DATA.resolve() / "collections"
        return path.stem if is_builtin else path_from(folder, path)
    return pieces_data(layout.collection) if isinstance(layout.collection, Collection) else None


def path_from(folder: Path, path: Path) -> str:
    try:
        relative = Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # It is on another Windows drive.
        return path.as_posix()
    return relative if "." in relative else f"./{relative}"
