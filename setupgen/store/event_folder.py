"""An event's folder: a file for each game, the record of the last run, and `old` for the rest.

Each game's file ends with a checksum of its text, its table and its round. A file that no longer
matches it has been edited or copied.
"""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from setupgen.base.errors import InputError
from setupgen.formats.events import folder_named_in
from setupgen.formats.layouts import layout_data, path_from, read_layout
from setupgen.formats.record_file import read_record, record_text
from setupgen.formats.seals import game_seal
from setupgen.formats.tree import parse
from setupgen.formats.writing import to_yaml
from setupgen.model.event_record import EventRecord, Owner, SavedGame
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.store.loading import Folder
from setupgen.store.reading import bytes_if_any, is_file, is_folder, read_text
from setupgen.store.saving import write_atomically
from setupgen.store.system_errors import reason
from setupgen.text.messages import say, spellings


def game_of(file: Path) -> tuple[int, int] | None:
    """Return the table and the round that a file's name tells."""
    match = re.fullmatch(r"table-([1-9][0-9]*)-round-([1-9][0-9]*)", file.stem)
    return (int(match[1]), int(match[2])) if match else None


def usual_folder(event: Path) -> Path:
    return event.with_name(f"{event.stem}-tables")


@dataclass(frozen=True)
class EventFolder:
    path: Path

    def __post_init__(self) -> None:
        if os.path.lexists(self.path) and not is_folder(self.path):
            cause = say("this is a file; the layouts need a folder")
            raise InputError.in_file(cause, str(self.path))

    def file(self, table: int, round: int) -> Path:
        return self.path / f"table-{table}-round-{round}.yaml"

    def games(self) -> Iterator[tuple[int, int]]:
        """Yield the table and the round of every game's file."""
        return filter(None, map(game_of, sorted(self.path.glob("table-*-round-*.yaml"))))

    def record(self) -> EventRecord | None:
        file = self.path / "event.json"
        return read_record(read_text(file), str(file)) if os.path.lexists(file) else None

    def refuse_if_claimed(self, owner: Owner, event: Path | None) -> None:
        """Raise if the folder is another event's, whose file is still there and still uses it."""
        other = Path(os.path.normpath(self.path.resolve() / (owner.file or "")))
        if not is_file(other) or (event and other.samefile(event)):
            return
        with suppress(InputError):  # A file that is being retyped has not given its folder up.
            named = folder_named_in(parse(read_text(other), str(other)), str(other))
            its = other.parent / named if named else usual_folder(other)
            if not owner.by_option and its.resolve() != self.path.resolve():
                return
        cause = say(
            "this folder keeps the tables of {other}; give this event its own, as in "
            "`layouts: {example}`. If it takes that one's place, move that file away first",
            other=path_from(Path.cwd(), other),
            example=f"{event.stem if event else self.path.name}-2",
        )
        raise InputError.in_file(cause, str(self.path))

    def keep_a_copy(self, file: Path) -> Path:
        """Copy a file that is about to be replaced to `old`."""
        write_atomically(copy := self._free_name(file), bytes_if_any(file, -1) or b"")
        return copy

    def save_record(self, record: EventRecord) -> None:
        write_atomically(self.path / "event.json", record_text(record).encode())

    def read(
        self, table: int, round: int, scenario: Scenario, *, played: bool, shelved: str | None
    ) -> SavedGame | None:
        """An edit still to be played is read under `scenario`, and other games under their own."""
        path = file = self.file(table, round)
        if not os.path.lexists(path) and not (shelved and (path := self._old(shelved)).is_file()):
            return None
        text, name = read_text(path), str(file)
        edited = not game_seal(table, round).is_intact(text)
        root, library = parse(text, name), Folder(self.path)
        if played or not edited:
            with suppress(InputError):  # Its scenario's file may have gone, or changed.
                return SavedGame(read_layout(root, name, library, None), edited, name)
        try:
            return SavedGame(read_layout(root, name, library, scenario), edited, name)
        except InputError:
            if played or edited:
                raise
            return None

    def titles(self, table: int, round: int) -> Sequence[str]:
        """Return a game's name in each language, or nothing if it cannot be read."""
        with suppress(InputError):
            root = parse(read_text(file := self.file(table, round)), str(file))
            return spellings(read_layout(root, str(file), Folder(self.path), None).name)
        return ()

    def content(self, layout: Layout, table: int, round: int) -> bytes:
        text = to_yaml(layout_data(layout, self.path.resolve()))
        return game_seal(table, round).on(text).encode()

    def save(self, table: int, round: int, content: bytes, *, keep_old: bool) -> None:
        """The old file is copied, not moved, so the game has a file at every moment."""
        file = self.file(table, round)
        if keep_old and file.is_file() and file.read_bytes() != content:
            self.keep_a_copy(file)
        write_atomically(file, content)

    def shelve(self, table: int, round: int) -> str:
        """Move a game's file to `old`, and return its name there."""
        target = self._free_name(file := self.file(table, round))
        _move(file, target)
        return target.name

    def restore(self, table: int, shelved: Mapping[int, str]) -> None:
        for round, name in shelved.items():
            if self._old(name).is_file() and not os.path.lexists(file := self.file(table, round)):
                _move(self._old(name), file)

    def tidy(self) -> None:
        """Remove the drafts that a killed run left."""
        for draft in self.path.glob(".setupgen-*.tmp"):
            with suppress(OSError):
                draft.unlink()

    def _old(self, name: str) -> Path:
        return self.path / "old" / Path(name).name

    def _free_name(self, file: Path) -> Path:
        names = (file.name if n == 1 else f"{file.stem}-{n}{file.suffix}" for n in count(1))
        return next(path for path in map(self._old, names) if not os.path.lexists(path))


def _move(file: Path, target: Path) -> None:
    try:
        target.parent.mkdir(exist_ok=True)
        file.rename(target)
    except OSError as error:
        cause = say("the file cannot be moved: {why}", why=reason(error))
        raise InputError.in_file(cause, str(file)) from None
