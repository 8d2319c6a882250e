"""One state of the editor, the ways to start one, and keeping it in step with the disk."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from setupgen.app.editing import changes
from setupgen.app.editing.documents import Document, checksum_of, fingerprint, own_rules
from setupgen.app.editing.tray import different_pieces, free_for_event_table, unlisted
from setupgen.app.editing.verdict import Verdict, at_a_glance, unreadable
from setupgen.app.load import collection_for, with_notes
from setupgen.base.errors import InputError
from setupgen.model.collection import Collection
from setupgen.model.items import Item
from setupgen.model.layout import Layout, SourceText
from setupgen.model.scenario import Scenario
from setupgen.store.builtin import builtins, find
from setupgen.store.loading import Folder, Readable, layout_in, load_layout, load_scenario
from setupgen.store.outputs import Warn
from setupgen.store.reading import is_file, normalised
from setupgen.store.revised_files import standing_alone
from setupgen.store.uploads import Upload
from setupgen.text.messages import Message, say


@dataclass(frozen=True)
class OpenTable:
    layout: Layout
    document: Document
    own_scenery: Collection | None = None  # The club's. With none, the tray has the scenario's.
    made: tuple[Item, ...] = ()  # Pieces that were made here.
    in_hand: str | None = None  # The item whose player has not yet ended their turn.
    trouble: Message | None = None  # Why its files, as they now are, cannot be read.

    @cached_property
    def collection(self) -> Collection:
        return self.own_scenery or Folder().usual_scenery(self.layout.scenario)

    @cached_property
    def extras(self) -> list[Item]:
        """The tray's pieces that are not in the collection."""
        return unlisted(self.collection, (*self.made, *self.layout.scenery))

    @cached_property
    def tray(self) -> list[Item]:
        return [*different_pieces(self.collection), *self.extras]

    @cached_property
    def verdict(self) -> Verdict:
        return unreadable(self.trouble) if self.trouble else at_a_glance(self.layout)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.layout)

    @property
    def is_unsaved(self) -> bool:
        return self.fingerprint != self.document.saved

    def with_scenery(self, scenery: Collection | None) -> "OpenTable":
        return replace(self, layout=replace(self.layout, collection=scenery), own_scenery=scenery)


def _opened(
    layout: Layout, document: Document, scenery: Collection | None, warn: Warn
) -> OpenTable:
    """`scenery` is for a layout that names none."""
    table = OpenTable(layout, document)
    table = with_tray(table, warn) if layout.collection or document.path else table
    table = table.with_scenery(scenery) if scenery and not table.own_scenery else table
    document.saved = table.fingerprint
    return table


def with_tray(table: OpenTable, warn: Warn) -> OpenTable:
    """Fill the tray from the layout's collection, less what an event's other tables hold."""
    layout, path = table.layout, table.document.path
    try:
        scenery = free_for_event_table(path, layout.collection_path) if path else None
        if layout.collection and not scenery:
            scenery = collection_for(None, layout, layout.scenario, warn)
        if scenery and scenery.missing:
            raise InputError(scenery.missing)
    except InputError as error:
        warn(say("the tray has samples, as its scenery cannot be read: {why}", why=error.message))
        scenery = None
    return replace(table, own_scenery=scenery)


def empty_table(scenario: Scenario, scenery: Collection | None) -> OpenTable:
    layout = Layout(scenario, objectives=scenario.objectives)
    return _opened(layout, Document("table", ""), scenery, lambda note: None)


def table_in_file(
    file: str | Path, scenario: Scenario | None, scenery: Collection | None, warn: Warn
) -> OpenTable:
    """It may be a standard table. `scenario` replaces its own."""
    path = find("layout", file)[0]
    is_standard = path.resolve() in (it.resolve() for it in builtins("layout").values())
    on_disk = checksum_of(path)  # First, so that a change during the reading is seen as one.
    layout = with_notes(load_layout(file, scenario), warn)
    document = Document(path.stem, "", path.resolve())
    if not is_standard and is_file(path) and (layout.source or path.suffix.lower() == ".json"):
        document.path, document.on_disk = document.source, on_disk
        document.origin = layout if layout.source else None
        with suppress(InputError):  # Its own scenario may be what cannot be read.
            document.own_rules = own_rules(load_layout(path) if scenario else layout)
    return _opened(layout, document, scenery, warn)


def uploaded_table(upload: Upload, scenery: Collection | None, warn: Warn) -> OpenTable:
    """The files that came with it are spelt out in its text, as they have no place on the disk."""
    layout, document = with_notes(upload.read(), warn), Document(upload.path.stem, "")
    if source := layout.source:
        text = standing_alone(layout, layout, replace(source, encoding="utf-8"), warn).decode()
        source = replace(source, text=normalised(text), folder=Path.cwd())
        document.origin = typed(source, None, upload)
    return _opened(layout, document, scenery, warn)


def typed(source: SourceText, scenario: Scenario | None, upload: Upload | None = None) -> Layout:
    layout = layout_in(Readable(source.text, ""), upload or Folder(source.folder), scenario)
    return replace(layout, source=source)


def reloaded(table: OpenTable, warn: Warn) -> OpenTable:
    """Return a table as its file now has it, in the same document. With no file, it is empty."""
    document = table.document
    if not (document.source and is_file(document.source)):
        return empty_table(table.layout.scenario, table.own_scenery)
    fresh = table_in_file(document.source, None, table.own_scenery, warn)
    if not document.path:
        return fresh
    vars(document).update(vars(fresh.document), id=document.id)
    return replace(fresh, document=document, made=table.made)


def up_to_date(table: OpenTable, warn: Warn) -> OpenTable:
    """Follow the scenario's file and, if nothing is unsaved, the table's own files too."""
    layout, document = table.layout, table.document
    try:
        if not table.is_unsaved and (document.is_changed_on_disk or _has_other_pieces(document)):
            fresh = reloaded(table, lambda note: None)
            warn(say("{file} has changed on the disk, and is loaded", file=document.stem))
            return fresh
        if (path := layout.scenario.path) and (rules := load_scenario(path)) != layout.scenario:
            layout = changes.under(layout, rules, is_revision=True).layout
            warn(say("{file} has changed on the disk, and is loaded", file=rules.name))
    except InputError as error:
        return replace(table, trouble=error.message)
    is_stale = table.trouble or layout is not table.layout
    return replace(table, layout=layout, trouble=None) if is_stale else table


def _has_other_pieces(document: Document) -> bool:
    """Has the collection changed from which its file takes pieces by name?"""
    origin = document.origin
    if not (document.path and origin and isinstance(named := origin.collection, Collection)):
        return False
    return bool(named.path) and Folder().collection(str(named.path)).pieces != named.pieces
