"""The table that all the screens share, with its history. Any thread may call it."""

from collections import deque
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from secrets import token_hex
from threading import Lock, RLock
from typing import Any, Generic, Self, TypeVar

from setupgen.app.editing import changes
from setupgen.app.editing.screens import Screen
from setupgen.app.editing.tables import (
    Table,
    draft_data,
    empty_table,
    table_in_file,
    tables_in_draft,
)
from setupgen.app.editing.verdict import Verdict, in_full
from setupgen.app.editing.views import table_view
from setupgen.app.load import with_notes
from setupgen.base.budget import Budget, Cancelled
from setupgen.base.errors import InputError, SetupgenError
from setupgen.base.options import DEFAULT_SCENARIO
from setupgen.store.builtin import find
from setupgen.store.drafts import Draft
from setupgen.store.loading import load_collection, load_scenario
from setupgen.store.outputs import Warn
from setupgen.store.uploads import Upload
from setupgen.text.messages import Message, say

T = TypeVar("T")

_DRAFT_FORMAT = 1
_MOST_REMEMBERED = 200  # Versions that a screen may lag by, and still move an untouched item.
_ITEMS_IN_A_DRAFT = 2_000  # Its history goes back as far as this allows.


class Overtaken(SetupgenError):
    """Another screen changed what a change is about, and this one had not seen that."""


@dataclass
class Version:
    """A table between two changes. Work on it stops at the next change."""

    number: int
    table: Table
    budget: Budget = field(default_factory=Budget)
    _full: Verdict | None = None
    _checking: Lock = field(default_factory=Lock)

    def full_verdict(self) -> Verdict:
        with self._checking:  # A second screen waits for the first one's answer.
            self._full = self._full or in_full(self.table.layout, self.table.verdict, self.budget)
            return self._full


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
    def __init__(self, tables: list[Table], draft: Draft, started: dict[str, Any]) -> None:
        *self._past, table = tables
        self._future: list[Table] = []
        self.now, self.draft, self._started = Version(0, table), draft, started
        self.folder = Path(started["folder"])
        self.notes: list[Message] = []  # For each screen that opens, until the first change.
        self._seen, self._gesture, self._lock = {0: table}, "", RLock()
        self._searches: dict[str, Budget] = {}
        self.proposals, self.uploads = Waiting[Table](), Waiting[Upload]()

    @classmethod
    def open(cls, file: str | None, scenario: str | None, scenery: str | None, warn: Warn) -> Self:
        """Bring back the unsaved work on that file or, with none, in this folder."""
        notes: list[Message] = []
        own = with_notes(load_collection(scenery), notes.append) if scenery else None
        if file:
            table = table_in_file(file, scenario, own, notes.append)
        else:
            table = empty_table(
                with_notes(load_scenario(scenario or DEFAULT_SCENARIO), notes.append), own
            )
        path = file and str(find("layout", file)[0].resolve())
        started = {
            "folder": str(Path.cwd()),
            "file": path,
            "scenario": scenario,
            "scenery": scenery,
        }

        def is_wanted(data: dict[str, Any]) -> bool:
            was = data["started"]
            same = was["file"] == path and (
                was["folder"] == started["folder"] or bool(table.document.path)
            )
            return same or bool(path and path == data["saves_to"])

        draft, data = Draft.claim(is_wanted)
        tables = _restored(data, table, started, draft, notes) if data else [table]
        editor = cls(tables, draft, started)
        editor.notes = list(dict.fromkeys(notes))
        for note in editor.notes:
            warn(note)
        return editor

    def view(self, screen: Screen) -> dict[str, Any]:
        with self._lock:
            history = {"canUndo": bool(self._past), "canRedo": bool(self._future)}
            return table_view(self.now.table, screen) | history | {"version": self.now.number}

    def version(self, seen: int) -> Version:
        """Return the table as it stands, unless it has changed since a screen asked about it."""
        if (now := self.now).number != seen:
            raise Cancelled(say("the search was cancelled"))
        return now

    @contextmanager
    def as_seen(self, seen: int, ids: Collection[str] | None = None) -> Iterator[Table]:
        """Hold the table still, if a screen has seen all that matters: some `ids`, or all of it."""
        with self._lock:
            then, now = self._seen.get(seen), self.now.table
            if then is None or (
                then is not now and (ids is None or _about(then, ids) != _about(now, ids))
            ):
                raise Overtaken(
                    say("Another screen changed the table first, so this was not done.")
                )
            yield now

    def change(self, table: Table, warn: Warn, gesture: str = "") -> None:
        """The steps of one `gesture`, such as a key held down, are undone together."""
        with self._lock:
            if table == self.now.table:
                return
            before = self.now.table
            if not gesture or gesture != self._gesture:
                self._past.append(before)
            self._future.clear()
            self._show(table, warn, gesture)
            if table.document is not before.document and before.is_unsaved:
                warn(say("the table before was not saved; Undo brings it back"))

    def undo(self, warn: Warn) -> None:
        self._step(self._past, self._future, warn)

    def redo(self, warn: Warn) -> None:
        self._step(self._future, self._past, warn)

    def _step(self, source: list[Table], other: list[Table], warn: Warn) -> None:
        with self._lock:
            if source:
                other.append(self.now.table)
                self._show(source.pop(), warn)

    def save(self, warn: Warn, *, overwrite: bool = False, as_copy: bool = False) -> None:
        with self._lock:
            table, later = self.now.table, list[Message]()
            before = table.document.path
            path = table.document.save(
                table.layout, self.folder, later.append, overwrite=overwrite, as_copy=as_copy
            )
            warn(
                say("saved to {file}", file=path.name)
                if path == before
                else say("saved as a new file, {file}", file=path)
            )
            for note in later:
                warn(note)
            self._show(table, warn)

    def _show(self, table: Table, warn: Warn, gesture: str = "") -> None:
        self.now.budget.cancel()
        self.notes = []
        self.now, self._gesture = Version(self.now.number + 1, table), gesture
        self._seen[self.now.number] = table
        self._seen.pop(self.now.number - _MOST_REMEMBERED, None)
        try:
            self._keep_draft()
        except (InputError, OSError):
            warn(say("the draft cannot be kept on the disk, so save your work soon"))

    @property
    def has_unsaved_work(self) -> bool:
        return bool(self._unsaved())

    def _unsaved(self) -> list[int]:
        """Return the steps of the history at which a table was left unsaved, or is so now."""
        history = [*self._past, self.now.table]
        last = {it.document.path or it.document: step for step, it in enumerate(history)}
        return sorted(step for step in last.values() if history[step].is_unsaved)

    def _keep_draft(self) -> None:
        history, unsaved = [*self._past, self.now.table], self._unsaved()
        if self.now.table.document.path and not unsaved:
            self.draft.clear()
            return
        last = unsaved[-1] if unsaved else len(self._past)
        table, kept, room = history[last], list[Table](), _ITEMS_IN_A_DRAFT
        for step in range(last, -1, -1):
            if room > 0 or step in unsaved:
                kept.insert(0, history[step])
            room -= 10 + len(history[step].layout.items)
        saves_to = table.document.path and str(table.document.path)
        self.draft.write(
            {
                "format": _DRAFT_FORMAT,
                "started": self._started,
                "saves_to": saves_to,
                **draft_data(kept),
            }
        )

    def search_budget(self, name: str) -> Budget:
        """A search is named by its screen, which may cancel it even before it has begun."""
        with self._lock:
            while len(self._searches) > _MOST_REMEMBERED:
                self._searches.pop(next(iter(self._searches))).cancel()
            return self._searches.setdefault(name, Budget())

    def close(self) -> None:
        self.draft.close()

    def stop_work(self) -> None:
        for budget in (self.now.budget, *self._searches.values()):
            budget.cancel()


def _about(table: Table, ids: Collection[str]) -> object:
    layout = table.layout
    items = [item for item in layout.items if item.id in ids]
    return table.document, table.own_scenery, layout.scenario, items


def _restored(
    data: dict[str, Any], fresh: Table, started: dict[str, Any], draft: Draft, notes: list[Message]
) -> list[Table]:
    try:
        if data["format"] != _DRAFT_FORMAT:
            raise ValueError
        tables = tables_in_draft(data, notes.append)
        tray = fresh.own_scenery  # An event's has less than its file lists.
        tables = [
            replace(it, own_scenery=tray)
            if tray and it.own_scenery and it.own_scenery.path == tray.path
            else it
            for it in tables
        ]
        table, was = tables[-1], data["started"]
        if started["scenario"] not in (None, was["scenario"]):
            table = replace(table, layout=changes.under(table.layout, fresh.layout.scenario).layout)
        if started["scenery"] not in (None, was["scenery"]):
            table = replace(table, own_scenery=fresh.own_scenery)
    except (InputError, LookupError, TypeError, ValueError):
        notes.append(
            say(
                "earlier unsaved work cannot be opened; it is kept in {file}",
                file=draft.set_aside(),
            )
        )
        return [fresh]
    notes.insert(0, say("your unsaved work is back; Undo goes to what was there before"))
    if table.document.is_changed_on_disk:
        notes.append(
            say(
                "{file} has changed on the disk since it was opened here.",
                file=(table.document.path or Path()).name,
            )
        )
    return (
        [fresh] * (fresh.fingerprint != tables[0].fingerprint)
        + tables
        + [table] * (table is not tables[-1])
    )
