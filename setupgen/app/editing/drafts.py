"""A draft holds the unsaved changes to one document, with the latest steps that led to them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from setupgen.app.editing.documents import Document
from setupgen.app.editing.open_table import OpenTable, typed, up_to_date, with_tray
from setupgen.app.editing.screens import Data
from setupgen.base.errors import InputError
from setupgen.formats.layouts import layout_data
from setupgen.model.collection import Collection
from setupgen.model.layout import Layout, SourceText
from setupgen.store.draft_folder import DraftFolder
from setupgen.store.loading import load_layout, load_scenario
from setupgen.store.outputs import Warn
from setupgen.store.reading import is_file
from setupgen.text.messages import Message, say

_FORMAT = 2
_ITEMS = 2_000  # A draft's history goes back as far as this allows.


class Drafts:
    """`folder` is where the editor was started, and `is_bare` says that it was given no table."""

    def __init__(self, folder: Path, *, is_bare: bool) -> None:
        self.files, self.folder, self.is_bare = DraftFolder(), folder, is_bare

    def keep(self, history: Sequence[OpenTable], *, given_up: bool = False) -> None:
        """Work that was `given_up` for the file's is listed, but never opened unasked."""
        document = history[-1].document
        if not history[-1].is_unsaved:
            self.files.remove(document.id)
            return
        kept, room = list[OpenTable](), _ITEMS
        for table in (it for it in reversed(history) if it.document is document and room > 0):
            kept.insert(0, table)
            room -= 10 + len(table.layout.items) + len(_inline_scenery(table.layout))
        data = {"format": _FORMAT, "time": datetime.now().isoformat(" "), "given_up": given_up}
        data |= {"folder": str(self.folder), "is_bare": self.is_bare, **_document_data(document)}
        self.files.write(document.id, data | {"tables": list(map(_table_data, kept))})

    def _free(self) -> dict[str, Data]:
        return {id: it for id, it in self.files.free().items() if it.get("format") == _FORMAT}

    def _is_near(self, data: Data) -> bool:
        return data.get("folder") == str(self.folder)

    def newest(self, table: OpenTable) -> str | None:
        """Return the draft to open in place of a table: its own or, for a new one, the last."""
        source, path = table.document.source, table.document.path
        for id, it in self._free().items():
            is_its = it.get("source") == str(source) if source else it.get("is_bare")
            if is_its and (path or self._is_near(it)) and not it.get("given_up"):
                return id
        return None

    def others(self, document: Document) -> dict[str, Message]:
        """Return a title for each other draft of this folder or this file, by id."""
        return {
            id: say("{name}, changed on {time}", name=str(it.get("stem")), time=it["time"][:16])
            for id, it in self._free().items()
            if id != document.id and (self._is_near(it) or it.get("path") == str(document.path))
        }

    def restored(self, id: str, warn: Warn) -> list[OpenTable]:
        """Return a draft's steps, or none if it cannot be opened."""
        if not (data := self._free().get(id)) or not self.files.take(id):
            return []
        try:
            document = _document(id, data, warn)
            *past, last = (_table(it, document) for it in data["tables"])
        except (InputError, LookupError, TypeError, ValueError):
            file = self.files.set_aside(id)
            warn(say("earlier unsaved work cannot be opened; it is kept in {file}", file=file))
            return []
        warn(say("your unsaved work is back; Undo goes to what was there before"))
        if document.is_changed_on_disk:
            warn(document.conflict)
        last = with_tray(up_to_date(last, warn), warn)
        for number, table in enumerate(past):
            if table.layout.collection == last.layout.collection:
                past[number] = replace(table, own_scenery=last.own_scenery)
            else:
                past[number] = with_tray(table, lambda note: None)
        return [*past, last]


def _inline_scenery(layout: Layout) -> Sequence[object]:
    return () if layout.collection_path else getattr(layout.collection, "pieces", ())


def _maybe(kind: Callable[[Any], Any], value: object) -> Any:
    return None if value is None else kind(value)


def _table_data(table: OpenTable) -> Data:
    layout = table.layout
    alone = replace(layout, collection=None) if layout.collection_path else layout
    return {
        "layout": layout_data(alone, Path(), alone=True),
        "scenario": _maybe(str, layout.scenario.path),
        "collection": _maybe(str, layout.collection_path),
        "tray": getattr(layout.collection, "file", None),
        "in_hand": table.in_hand,
    }


def _table(data: Data, document: Document) -> OpenTable:
    """Its copy of the scenario serves only until `up_to_date` reads the file, if that is there."""
    scenario = load_scenario(data["layout"]["scenario"])
    if data["scenario"] and is_file(path := Path(data["scenario"])):
        scenario = replace(scenario, path=path)
    layout = load_layout(data["layout"], scenario)
    collection = _maybe(Path, data["collection"]) or layout.collection
    if data["tray"] and isinstance(collection, Collection):
        collection = replace(collection, file=data["tray"], label=None)
    units = document.origin.units if document.origin else "in"
    layout = replace(layout, collection=collection, units=units, file=None)
    return OpenTable(layout, document, in_hand=data["in_hand"])


def _document_data(document: Document) -> Data:
    origin = document.origin
    source, is_replaced = origin and origin.source, origin and origin.scenario_replaced
    return {
        "stem": document.stem,
        "saved": document.saved,
        "source": _maybe(str, document.source),
        "path": _maybe(str, document.path),
        "on_disk": document.on_disk,
        "own_rules": document.own_rules,
        "text": source and [source.text, source.encoding, source.line_end, str(source.folder)],
        "replaced_by": origin and is_replaced and layout_data(origin, None)["scenario"],
    }


def _document(id: str, data: Data, warn: Warn) -> Document:
    source, path = (_maybe(Path, data[key]) for key in ("source", "path"))
    document = Document(data["stem"], data["saved"], source, path, id=id)
    document.on_disk, document.own_rules = data["on_disk"], data["own_rules"]
    if not data["text"]:
        return document
    text, encoding, line_end, folder = data["text"]
    try:
        scenario = load_scenario(data["replaced_by"]) if data["replaced_by"] else None
        document.origin = typed(SourceText(text, encoding, line_end, Path(folder)), scenario)
    except InputError:
        name = document.stem
        warn(say("a file that {name} needs has gone, so Save will make a new file", name=name))
        return Document(document.stem, "", document.source, id=id)
    return document
