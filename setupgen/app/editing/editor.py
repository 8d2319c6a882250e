"""The table that all the screens share, with its history. Any thread may call it."""

from collections import deque
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from threading import Lock, RLock
from typing import Any, Generic, Self, TypeVar

import shapely

from setupgen.app.editing import changes
from setupgen.app.editing.drafts import Drafts
from setupgen.app.editing.open_table import (
    OpenTable,
    empty_table,
    reloaded,
    table_in_file,
    up_to_date,
)
from setupgen.app.editing.screens import Screen
from setupgen.app.editing.verdict import Verdict, in_full
from setupgen.app.editing.views import table_view
from setupgen.app.load import with_notes
from setupgen.base.budget import Budget, Cancelled
from setupgen.base.errors import InputError, SetupgenError
from setupgen.base.options import DEFAULT_SCENARIO
from setupgen.check.next_token import next_room
from setupgen.geometry.footprint import Footprint
from setupgen.store.loading import load_collection, load_scenario
from setupgen.store.outputs import Warn
from setupgen.store.uploads import Upload
from setupgen.text.messages import Message, say

T = TypeVar("T")

_MOST_REMEMBERED = 200  # Versions that a screen may lag by, and still move an untouched item.


class Overtaken(SetupgenError):
    """Another screen changed what a change is about, and this one had not seen that."""


@dataclass
class Version:
    """A table between two changes. Work on it stops at the next change."""

    number: int
    table: OpenTable
    budget: Budget = field(default_factory=Budget)
    _full: Verdict | None = None
    _room: Footprint | None = None
    _checking: Lock = field(default_factory=Lock)

    def full_verdict(self) -> Verdict:
        with self._checking:  # A second screen waits for the first one's answer.
            self._full = self._full or in_full(self.table.layout, self.table.verdict, self.budget)
            return self._full

    def next_room(self) -> Footprint:
        """Return where the next token leaves room for the rest."""
        witness = self.full_verdict().report.witness
        with self._checking:
            if witness and not self._room:
                self._room = next_room(self.table.layout, witness, self.budget)[0]
            return self._room or Footprint(shapely.Polygon())


class Waiting(Generic[T]):
    """The latest few things that wait for a screen's answer, each under a key."""

    def __init__(self) -> None:
        self._things: deque[tuple[str, T]] = deque(maxlen=20)

    def hold(self, thing: T) -> str:
        self._things.append((key := token_hex(6), thing))
        return key

    def __getitem__(self, key: str) -> T:
        if key not in (things := dict(self._things)):
            raise InputError(say("that was too long ago; please ask again"))
        return things[key]


class Editor:
    """Each document that was left with unsaved changes has a draft, and only those have."""

    def __init__(self, tables: list[OpenTable], drafts: Drafts) -> None:
        *self._past, table = tables
        self._future: list[OpenTable] = []
        self.now, self.drafts, self.folder = Version(0, table), drafts, drafts.folder
        self.notes: list[Message] = []  # For each screen that opens, until the first change.
        self._seen, self._gesture, self._lock = {0: table}, "", RLock()
        self._searches: dict[str, Budget] = {}
        self.other_drafts = drafts.others(table.document)
        self.proposals, self.uploads = Waiting[OpenTable](), Waiting[Upload]()
        self._received = TemporaryDirectory(prefix="setupgen-")

    @classmethod
    def open(cls, file: str | None, scenario: str | None, scenery: str | None, warn: Warn) -> Self:
        """Bring back the unsaved work on that file or, with none, what was begun here with none."""
        notes: list[Message] = []
        own = with_notes(load_collection(scenery), notes.append) if scenery else None
        rules = with_notes(load_scenario(scenario), notes.append) if scenario else None
        if file:
            table = table_in_file(file, rules, own, notes.append)
        else:
            table = empty_table(rules or load_scenario(DEFAULT_SCENARIO), own)
        drafts = Drafts(Path.cwd(), is_bare=not file)
        restored = drafts.restored(draft, notes.append) if (draft := drafts.newest(table)) else []
        *past, table = restored or [table]
        if rules and rules != table.layout.scenario:
            past.append(table)
            table = replace(table, layout=changes.under(table.layout, rules).layout)
        if own and own != table.layout.collection:
            table = table.with_scenery(own)
        if not restored:
            table.document.saved = table.fingerprint
        editor = cls([*past, table], drafts)
        notes += [say("the File tab has other work that was not saved")] * bool(editor.other_drafts)
        editor.notes = list(dict.fromkeys(notes))
        for note in editor.notes:
            warn(note)
        return editor

    @property
    def upload_folder(self) -> Path:
        return Path(self._received.name)

    def follow_the_disk(self, warn: Warn) -> None:
        with self._lock:
            before, was_unsaved = self.now.table, self.now.table.is_unsaved
            if (table := up_to_date(before, warn)) is not before and table != before:
                is_step = not was_unsaved and table.fingerprint != before.fingerprint
                self._past += [before] * is_step
                self._show(table, warn)

    def view(self, screen: Screen, warn: Warn) -> dict[str, Any]:
        with self._lock:
            self.follow_the_disk(warn)
            return table_view(self.now.table, screen) | {
                "canUndo": bool(self._past),
                "canRedo": bool(self._future),
                "version": self.now.number,
                "drafts": screen.choices(self.other_drafts),
            }

    def version(self, seen: int) -> Version:
        """Return the table as it stands, unless it has changed since a screen asked about it."""
        if (now := self.now).number != seen:
            raise Cancelled(say("the search was cancelled"))
        return now

    @contextmanager
    def as_seen(self, seen: int, ids: Collection[str] | None = None) -> Iterator[OpenTable]:
        """Hold the table still, if a screen has seen all that matters: some `ids`, or all of it."""
        with self._lock:
            then, now = self._seen.get(seen), self.now.table
            is_same = then and ids is not None and _about(then, ids) == _about(now, ids)
            if then is not now and not is_same:
                why = say("Another screen changed the table first, so this was not done.")
                raise Overtaken(why)
            yield now

    def change(self, table: OpenTable, warn: Warn, gesture: str = "") -> None:
        """The steps of one `gesture`, such as a key held down, are undone together."""
        with self._lock:
            before = self.now.table
            if table == before and table.fingerprint == before.fingerprint:
                return
            if not gesture or gesture != self._gesture:
                self._past.append(before)
            self._future.clear()
            self._show(table, warn, gesture)
            if table.document is not before.document and before.is_unsaved:
                warn(say("the table before was not saved; it is kept in the File tab"))

    def open_table(self, table: OpenTable, warn: Warn) -> None:
        """A file that has unsaved changes opens with them."""
        with self._lock:
            id = self.drafts.newest(table) if table.document.path else None
            if id is None or not self.open_draft(id, warn):
                self.change(table, warn)

    def open_draft(self, id: str, warn: Warn) -> bool:
        with self._lock:
            known = [it for it in (*self._past, self.now.table) if it.document.id == id]
            steps = known[-1:] or self.drafts.restored(id, warn)
            for table in steps[:1]:
                self.change(table, warn)
            if steps[1:]:
                self._past += steps[:-1]
                self._show(steps[-1], warn)
            return bool(steps)

    def reload(self, warn: Warn, *, discard: bool) -> None:
        """Go back to the file. Unless they are to be discarded, the changes stay as a draft."""
        with self._lock:
            table = self.now.table
            mine = replace(table, document=replace(table.document, id=token_hex(6)))
            fresh = reloaded(table, warn)
            if not discard and mine.is_unsaved:
                self.drafts.keep([mine], given_up=True)
                warn(say("your changes are kept in the File tab"))
            self.drafts.files.remove(table.document.id)
            self._past.append(table)
            self._future.clear()
            self._show(fresh, warn)
            self.other_drafts = self.drafts.others(fresh.document)

    def undo(self, warn: Warn) -> None:
        self._step(self._past, self._future, warn)

    def redo(self, warn: Warn) -> None:
        self._step(self._future, self._past, warn)

    def _step(self, source: list[OpenTable], other: list[OpenTable], warn: Warn) -> None:
        with self._lock:
            if source:
                other.append(self.now.table)
                self._show(source.pop(), warn)

    def save(self, units: str, warn: Warn, *, overwrite: bool, as_copy: bool) -> None:
        with self._lock:
            table = self.now.table
            path = table.document.target(self.folder, overwrite=overwrite, as_copy=as_copy)
            for note in table.document.save(table.layout, path, units):
                warn(note)
            self._show(table, warn)

    def _show(self, table: OpenTable, warn: Warn, gesture: str = "") -> None:
        self.now.budget.cancel()
        self.notes, left = [], self.now.table.document
        self.now, self._gesture = Version(self.now.number + 1, table), gesture
        self._seen[self.now.number] = table
        self._seen.pop(self.now.number - _MOST_REMEMBERED, None)
        try:
            self.drafts.keep([*self._past, table])
            if table.document is not left:
                self.other_drafts = self.drafts.others(table.document)
        except (InputError, OSError):
            warn(say("the draft cannot be kept on the disk, so save your work soon"))

    @property
    def has_unsaved_work(self) -> bool:
        return self.drafts.files.holds_any

    def search_budget(self, name: str) -> Budget:
        """A search is named by its screen, which may cancel it even before it has begun."""
        with self._lock:
            while len(self._searches) > _MOST_REMEMBERED:
                self._searches.pop(next(iter(self._searches))).cancel()
            return self._searches.setdefault(name, Budget())

    def close(self) -> None:
        self.drafts.files.close()
        self._received.cleanup()

    def stop_work(self) -> None:
        for budget in (self.now.budget, *self._searches.values()):
            budget.cancel()


def _about(table: OpenTable, ids: Collection[str]) -> object:
    layout = table.layout
    items = [item for item in layout.items if item.id in ids]
    return table.document, table.own_scenery, table.tray, layout.scenario, items
