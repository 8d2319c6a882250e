"""Reading an event."""

from dataclasses import replace
from functools import cache

from setupgen.base import maxima
from setupgen.base.chance import seed_from
from setupgen.base.options import DEFAULT_SCENARIO
from setupgen.formats import values
from setupgen.formats.fields import Fields, Mistake, Reading
from setupgen.formats.library import Library
from setupgen.formats.tree import Node
from setupgen.model.collection import Collection
from setupgen.model.event import Event, EventTable
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario

_FLAGS = ("scenery_stays", "balance", "symmetric")
_KEYS = ("name", "seed", "tables", "scenery", "pieces", "rounds", *_FLAGS)


def read_event(root: Node, file: str, library: Library, seed: int | None) -> Event:
    """`seed` replaces the file's own. With neither, one is drawn."""
    reading = Reading(file)
    fields = reading.document(root, "an event", _KEYS)
    scenario_named, collection_named = cache(library.scenario), cache(library.collection)

    def scenario(node: Node) -> Scenario:
        with reading.following(node, "scenario"):
            return scenario_named(values.text(node))

    def collection(node: Node) -> Collection:
        with reading.following(node, "collection"):
            return collection_named(values.text(node))

    def layout(node: Node) -> Layout:
        with reading.following(node, "layout"):
            return library.layout(values.text(node))

    def table(node: Node) -> EventTable:
        if node.text is not None:
            return EventTable(None if node.empty else values.text(node))
        entry = Fields(reading, node, "a table", ("name", "scenery", "layout"))
        title = entry.get("name", values.multilingual)
        own = entry.get("scenery", collection)
        # To name the club's collection is to ask for a share of it.
        own = None if own and club and own.path == club.path else own
        return EventTable(title, own, entry.get("layout", layout))

    def tables(node: Node) -> list[EventTable]:
        if node.text is not None:
            return [EventTable()] * values.whole(node, 1, maxima.TABLES, "tables")
        if not node.children:
            raise Mistake(node, "an event needs at least one table")
        return reading.each(table, node, "tables", maxima.TABLES)

    def rounds(node: Node) -> list[Scenario]:
        if node.text is not None and node.text.isdigit():
            return [library.scenario(DEFAULT_SCENARIO)] * values.whole(
                node, 1, maxima.ROUNDS, "rounds"
            )
        if node.text is not None:
            node = Node(node.line, children=[Node(node.line, it) for it in node.text.split(",")])
        if not node.children:
            raise Mistake(node, "an event needs at least one round")
        return reading.each(scenario, node, "rounds", maxima.ROUNDS)

    club = fields.get("scenery", collection)
    own_seed = fields.get("seed", values.seed)
    stays, balance, symmetric = (bool(fields.get(key, values.flag)) for key in _FLAGS)
    event = Event(
        tables=tuple(fields.need("tables", tables, "9") or ()),
        rounds=tuple(fields.get("rounds", rounds) or [library.scenario(DEFAULT_SCENARIO)]),
        seed=seed_from(own_seed if seed is None else seed),
        name=fields.get("name", values.multilingual) or None,
        scenery=club,
        pieces=fields.get("pieces", lambda node: values.whole(node, 0, maxima.ITEMS, "pieces")),
        scenery_stays=stays,
        balance=balance,
        symmetric=symmetric,
        file=reading.file,
    )
    if fields.error_free:
        _check_tables_match(event, fields)
    reading.finish()
    usual = {it: library.usual_scenery(it) for it in event.rounds}
    named: list[Collection | Scenario | Layout | None] = [
        club,
        *event.rounds,
        *(it for table in event.tables for it in (table.scenery, table.layout)),
    ]
    notes = dict.fromkeys(note for it in named if it for note in it.notes)
    return replace(event, usual_scenery=usual, notes=tuple(notes))


def _check_tables_match(event: Event, fields: Fields) -> None:
    """Scenery can stay only on a table that keeps its size and its players."""
    for number, scenario in enumerate(event.rounds, 1):
        if event.scenery_stays and (why := event.rounds[0].differs_from(scenario)):
            fields.refuse("scenery_stays", f"the scenery cannot stay for round {number}: {why}")
        for index, table in enumerate(event.tables):
            if table.layout and (why := table.layout.scenario.differs_from(scenario)):
                line = (fields.values["tables"].children or [])[index].line
                cause = f"table {index + 1} cannot use {table.layout.file} in round {number}"
                fields.reading.refuse(line, f"{cause}: {why}")
