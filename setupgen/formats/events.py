"""Reading an event."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from setupgen.base import maxima
from setupgen.base.options import DEFAULT_SCENARIO
from setupgen.formats import values
from setupgen.formats.fields import AlreadyNoted, Fields, Mistake, Reading, value_of
from setupgen.formats.library import Library
from setupgen.formats.table_options import TABLE_OPTIONS
from setupgen.formats.tree import Node
from setupgen.model.collection import Collection
from setupgen.model.event import Event, EventTable, LostPiece
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.model.themes import why_unknown
from setupgen.text.messages import Message, printable, say

_KEYS = (
    *("name", "seed", "tables", "scenery", "rounds", "scenery_stays", "may_move", "keep"),
    *TABLE_OPTIONS,
    *("closed", "lost", "played", "layouts", "url"),
)


def read_event(root: Node, file: str, library: Library) -> Event:
    reading = Reading(file)
    fields = reading.document(root, say("an event"), _KEYS)
    scenario_named, collection_named = cache(library.scenario), cache(library.collection)
    usual_round = library.scenario(DEFAULT_SCENARIO)

    def scenario(node: Node) -> Scenario:
        with reading.following(node, say("scenario")):
            return scenario_named(values.text(node))

    def collection(node: Node) -> Collection:
        with reading.following(node, say("collection")):
            return collection_named(values.text(node))

    def layout(node: Node) -> Layout:
        with reading.following(node, say("layout")):
            return library.layout(values.text(node))

    def table(node: Node) -> EventTable:
        if node.text is not None:
            return EventTable(None if node.empty else values.text(node))
        entry = Fields(reading, node, say("a table"), ("name", "scenery", "layout", "theme"))
        title = entry.get("name", values.multilingual)
        own = entry.get("scenery", collection)
        # To name the club's collection is to ask for a share of it.
        own = None if own and club and own.path == club.path else own
        theme = entry.get("theme", values.word)
        if theme and (why := _unknown_theme(theme, own or club)):
            entry.refuse("theme", why)
        return EventTable(title, own, entry.get("layout", layout), theme)

    def tables(node: Node) -> list[EventTable]:
        if node.text is not None:
            return [EventTable()] * values.whole(node, 1, maxima.TABLES, "tables")
        if not node.children:
            raise Mistake(node, say("an event needs at least one table"))
        return reading.each(table, node, "tables", maxima.TABLES)

    def rounds(node: Node) -> list[Scenario]:
        if node.text is not None and node.text.isdigit():
            return [usual_round] * values.whole(node, 1, maxima.ROUNDS, "rounds")
        if node.text is not None:
            node = Node(node.line, children=[Node(node.line, it) for it in node.text.split(",")])
        if not node.children:
            raise Mistake(node, say("an event needs at least one round"))
        return reading.each(scenario, node, "rounds", maxima.ROUNDS)

    club = fields.get("scenery", collection)
    scenarios = tuple(fields.get("rounds", rounds) or [usual_round])
    entries = tuple(fields.need("tables", tables, "9") or ())
    given = {key: fields.get(key, read, scenarios[0].units) for key, read in TABLE_OPTIONS.items()}
    options: dict[str, Any] = {"symmetric": all(it.symmetric for it in scenarios)}
    options |= {key: it for key, it in given.items() if it is not None}
    options |= {"keep": kept} if (kept := fields.get("keep", layout)) else {}
    if options.get("pieces") == "all":
        every = club or library.usual_scenery(scenarios[0])
        options["pieces"] = len(every.pieces) // (max(1, len(entries)) if club else 1)
    theme = options.pop("theme", None)
    event = Event(
        tables=tuple(it if it.theme or it.layout else replace(it, theme=theme) for it in entries),
        rounds=scenarios,
        seed=fields.get("seed", values.seed),
        name=fields.get("name", values.multilingual) or None,
        scenery=club,
        options=options,
        scenery_stays=bool(fields.get("scenery_stays", values.flag)),
        may_move=fields.get("may_move", values.whole, 0, maxima.ITEMS, "may_move") or 0,
        lost=tuple(fields.get("lost", _lost, reading) or ()),
        url=fields.get("url", _url),
        closed=tuple(fields.get("closed", _closed) or ()),
        played=fields.get("played", values.whole, 0, maxima.ROUNDS, "played") or 0,
        layouts=fields.get("layouts", _folder),
        file=reading.file,
        lines={key: line for key, line in fields.lines.items() if line},
    )
    if fields.error_free and event.played > (last := len(event.rounds)):
        cause = say("played is {played}, but the last round is {n}", played=event.played, n=last)
        fields.refuse("played", cause)
    if fields.error_free:
        _check_tables_match(event, fields)
        _check_keys_agree(event, theme, fields)
    reading.finish()
    usual = {it: library.usual_scenery(it) for it in event.rounds}
    named: list[Collection | Scenario | Layout | None] = [
        club,
        *event.rounds,
        *(it for table in event.tables for it in (table.scenery, table.layout)),
    ]
    notes = dict.fromkeys(note for it in named if it for note in it.notes)
    return replace(event, usual_scenery=usual, notes=tuple(notes))


def _unknown_theme(theme: str, scenery: Collection | None) -> Message | None:
    source = scenery.title if scenery else say("the collection")
    return why_unknown(theme, scenery.pieces if scenery else (), source)


def _lost(node: Node, reading: Reading) -> list[LostPiece]:
    def entry(node: Node) -> LostPiece:
        fields = Fields(reading, node, say("a lost piece"), ("table", "piece"))
        table = fields.need("table", values.text, "4")
        piece = fields.need("piece", values.text, "Tent")
        if table is None or piece is None:
            raise AlreadyNoted
        return LostPiece(table, piece, node.line)

    return [entry(node)] if node.is_mapping else reading.each(entry, node, "lost", maxima.ITEMS)


def _url(node: Node) -> str:
    if not re.fullmatch(r"(?i)https?://\S+", address := values.text(node).partition("#")[0]):
        raise Mistake(node, say("url is an address that starts with https://, and has no space"))
    return address


def _check_keys_agree(event: Event, theme: str | None, fields: Fields) -> None:
    sources = (it.scenery or event.scenery for it in event.tables if theme and it.theme is theme)
    for why in dict.fromkeys(filter(None, (_unknown_theme(theme or "", it) for it in sources))):
        fields.refuse("theme", why)
    if event.may_move and not event.scenery_stays:
        fields.refuse("may_move", say("may_move goes with `scenery_stays: true`"))
    if event.may_move == 1 and event.symmetric:
        fields.refuse("may_move", say("a symmetric table's pieces move in pairs; allow 2"))
    for scenario in event.rounds[event.played :]:
        if event.keep and (clash := event.keep.scenario.differs_from(scenario)):
            fields.refuse("keep", clash)


def _closed(node: Node) -> list[tuple[str, int]]:
    if node.is_mapping:
        raise Mistake(node, say("closed is a list of tables, by number or name, as in [3, Oak]"))
    if node.children is None:
        return [(name.strip(), node.line) for name in values.text(node).split(",")]
    return [(values.text(child), child.line) for child in node.children]


def folder_named_in(root: Node, file: str) -> Path | None:
    """Read only `layouts`, so that it does not matter what state the rest of the event is in."""
    reading, node = Reading(file), value_of(root, "layouts")
    folder = reading.attempt(_folder, node) if node and not node.empty else None
    reading.finish()
    return folder


def _folder(node: Node) -> Path:
    if not (name := values.text(node)) or name != printable(name):
        raise Mistake(node, say("layouts is the name of a folder, as in layouts: tables"))
    return Path(name.replace("\\", "/"))


def _check_tables_match(event: Event, fields: Fields) -> None:
    """Scenery can stay only on a table that keeps its size and its players."""
    to_play = list(enumerate(event.rounds, 1))[event.played :]
    for number, scenario in to_play:
        if event.scenery_stays and (why := to_play[0][1].differs_from(scenario)):
            cause = say("the scenery cannot stay for round {number}: {why}", number=number, why=why)
            fields.refuse("scenery_stays", cause)
        for index, table in enumerate(event.tables):
            if table.layout and (why := table.layout.scenario.differs_from(scenario)):
                line = fields.values["tables"].elements[index].line
                cause = say(
                    "table {index} cannot use {file} in round {number}",
                    index=index + 1,
                    file=table.layout.file or "",
                    number=number,
                )
                fields.reading.refuse(line, say("{title}: {text}", title=cause, text=why))
