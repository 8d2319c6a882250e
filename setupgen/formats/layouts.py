"""A layout, from a tree and back to plain data."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from setupgen.base import maxima
from setupgen.base.options import DEFAULT_SCENARIO
from setupgen.formats import values
from setupgen.formats.fields import FORMAT, AlreadyNoted, Fields, Mistake, Reading, on_line
from setupgen.formats.items import (
    PIECE_KEYS,
    PLACE_KEYS,
    ItemReader,
    given_keys,
    item_data,
    text_data,
)
from setupgen.formats.library import Library
from setupgen.formats.placing import Placer
from setupgen.formats.scenarios import read_scenario
from setupgen.formats.tree import Node
from setupgen.geometry.shapes import Circle
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.rules.judge import turn_orders

_KEYS = ("scenario", "name", "units", "seed", "tosses", "scenery", "tokens", "objectives")
_USUAL_TOSSES = ("scenery", "sides")


def read_layout(root: Node, file: str, library: Library, scenario: Scenario | None) -> Layout:
    """`scenario` replaces the layout's own."""
    reading = Reading(file)
    fields = reading.document(root, "a layout", _KEYS)
    replaced = scenario is not None
    if scenario is None and "scenario" in fields:
        scenario = fields.get("scenario", lambda node: _scenario(node, reading, library))
    elif scenario is None:
        scenario = library.scenario(DEFAULT_SCENARIO)
    units = fields.get("units", values.file_units) or "in"
    items = ItemReader(reading, units, scenario.players if scenario else None)
    scenery = fields.each("scenery", lambda node: _piece(node, items), maxima.ITEMS)
    tokens = fields.each("tokens", lambda node: _token(node, items, scenario), maxima.ITEMS)
    objectives = {item.id: item for item in (scenario.objectives if scenario else ())}
    if scenario:
        fields.each("objectives", lambda node: _move(node, items, objectives), maxima.ITEMS)
    placed = items.identified([*scenery, *tokens], list(objectives.values()))
    title, seed = fields.get("name", values.multilingual), fields.get("seed", values.seed)
    tosses = fields.get("tosses", lambda node: _tosses(node, items, None if replaced else scenario))
    reading.finish()
    assert scenario
    if (
        "units" not in fields
        and scenario.units != "in"
        and placed
        and not file.lower().endswith(".svg")
    ):
        add = f"add `units: {scenario.units}` if its numbers are in the scenario's units"
        reading.remark(None, f"it has no `units` key, so it is read in inches; {add}")
    return Layout(
        scenario,
        scenery=tuple(placed[: len(scenery)]),
        tokens=tuple(placed[len(scenery) :]),
        objectives=tuple(objectives.values()),
        name=title or None,
        seed=seed,
        units=units,
        tosses=tosses or {},
        file=reading.file,
        notes=(*scenario.notes, *reading.notes),
        lines={key: line for key, line in fields.lines.items() if line},
    )


def _scenario(node: Node, reading: Reading, library: Library) -> Scenario:
    with reading.following(node, "scenario"):
        if node.is_mapping:
            return read_scenario(node, reading.file, "Scenario")
        return library.scenario(values.text(node))


def _piece(node: Node, items: ItemReader) -> Item:
    fields = Fields(
        items.reading, node, "a piece", ("id", *PIECE_KEYS, "owner", "locked", *PLACE_KEYS)
    )
    try:
        piece = items.piece(fields)
    except AlreadyNoted:
        fields.get("at", items.point)  # One run reports every problem.
        raise
    return Placer(items).placed(fields, piece)


def _token(node: Node, items: ItemReader, scenario: Scenario | None) -> Item:
    if scenario and scenario.token is None:
        raise Mistake(node, f"the scenario {scenario.name} has no tokens")
    fields = Fields(items.reading, node, "a token", ("id", "name", "owner", "locked", *PLACE_KEYS))
    token = items.described(fields, Item("tokens", "", (scenario and scenario.token) or Circle(1)))
    return Placer(items).placed(fields, token)


def _move(node: Node, items: ItemReader, objectives: dict[str, Item]) -> None:
    fields = Fields(items.reading, node, "an objective", ("id", "locked", *PLACE_KEYS))
    fields.get("locked", values.flag)  # Harmless: `fix` never moves an objective.
    id = fields.need("id", lambda node: values.choice(node, objectives, "objective"), "banker-1")
    at, angle = fields.need("at", items.point, "[12, 18]"), fields.get("angle", values.angle)
    if id and objectives[id].given:
        first = on_line(objectives[id].line)
        raise Mistake(node, f"{id} is moved twice; the first is {first}")
    if id and at:
        angle = objectives[id].angle if angle is None else angle
        objectives[id] = replace(
            objectives[id], at=at, angle=angle, line=node.line or None, given=True
        )


def _tosses(node: Node, items: ItemReader, scenario: Scenario | None) -> dict[str, str]:
    """Read the tosses. With a scenario, a toss that it does not know is taken for a slip."""
    known = [values.word(key).casefold() for key, _ in node.entries]
    if scenario:
        known = [order.toss for order in turn_orders(scenario)]
    fields = Fields(items.reading, node, "tosses", [*known, *_USUAL_TOSSES])
    return {toss: who for toss in fields.values if (who := fields.get(toss, items.player))}


def layout_data(layout: Layout, folder: Path | None) -> dict[str, Any]:
    """Return what a file in a resolved `folder` should hold. With none, it needs no other file."""
    scenario = layout.scenario
    moved = [item for item in layout.objectives if item not in scenario.objectives]
    return given_keys(
        format=FORMAT,
        scenario=_reference(scenario, folder),
        name=text_data(layout.name),
        units="in",
        seed=layout.seed,
        tosses=dict(layout.tosses) or None,
        scenery=[item_data(item) for item in layout.scenery],
        tokens=[item_data(item) for item in layout.tokens] or None,
        objectives=[{"id": o.id, "at": list(o.at), "angle": o.angle} for o in moved] or None,
    )


def _reference(scenario: Scenario, folder: Path | None) -> object:
    if scenario.builtin:
        return scenario.builtin
    if folder is None or scenario.path is None:
        return scenario.source
    try:
        relative = Path(os.path.relpath(scenario.path, folder)).as_posix()
    except ValueError:  # It is on another Windows drive.
        return scenario.path.as_posix()
    return relative if "." in relative else f"./{relative}"
