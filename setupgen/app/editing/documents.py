"""Where a table that is being edited came from, and how it goes back."""

import hashlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from secrets import token_hex

from setupgen.base.errors import SetupgenError
from setupgen.formats.layouts import layout_data
from setupgen.formats.writing import to_json, to_yaml
from setupgen.model.layout import Layout
from setupgen.store.outputs import Warn
from setupgen.store.reading import bytes_if_any
from setupgen.store.revised_files import revised_file, standing_alone
from setupgen.store.saving import unused_stem, write_atomically
from setupgen.text.messages import Message, say


class ChangedOnDisk(SetupgenError):
    """Saving would overwrite what someone else has written."""


def fingerprint(layout: Layout) -> str:
    return _checksum(to_json(layout_data(layout, Path(Path.cwd().anchor))).encode()) or ""


def checksum_of(path: Path | None) -> str | None:
    return _checksum(bytes_if_any(path) if path else None)


def _checksum(content: bytes | None) -> str | None:
    return None if content is None else hashlib.sha256(content).hexdigest()


def own_rules(layout: Layout) -> object:
    """Return its scenario as its file spells it out, if no other file has that."""
    return None if layout.scenario.builtin or layout.scenario.path else layout.scenario.source


@dataclass(eq=False)
class Document:
    """Every save revises the text as it was first opened, so that changes never pile up in it."""

    stem: str  # Of the name for a new file.
    saved: str  # The fingerprint of the table as it was opened, or last saved.
    source: Path | None = None  # What it was opened from: a map or a standard table too.
    path: Path | None = None  # What it is saved to. Only YAML and JSON are.
    on_disk: str | None = None  # The checksum of what that then held.
    own_rules: object = None  # The scenario that it then spelt out, if any.
    origin: Layout | None = None  # As it was typed, if it was.
    id: str = field(default_factory=lambda: token_hex(6))

    @property
    def is_changed_on_disk(self) -> bool:
        return checksum_of(self.path) not in (None, self.on_disk)

    @property
    def conflict(self) -> Message:
        name = self.path.name if self.path else self.stem
        return say("{file} has changed on the disk since it was opened here.", file=name)

    def target(self, folder: Path, *, overwrite: bool, as_copy: bool) -> Path:
        """Return the file to save to. With none yet, or `as_copy`, its name is not taken."""
        if self.path is None or as_copy:
            return _unused((self.path.parent if self.path else folder) / self.stem, ".yaml")
        if self.is_changed_on_disk and not overwrite:
            raise ChangedOnDisk(self.conflict)
        return self.path

    def save(self, layout: Layout, path: Path, units: str) -> list[Message]:
        """Return the notes on what was done."""
        notes: list[Message] = [say("saved as a new file, {file}", file=path)]
        if path == self.path:
            notes = [say("saved to {file}", file=path.name)]
        if self.own_rules not in (None, layout.scenario.source) and (old := bytes_if_any(path)):
            copy = _unused(path.with_name(f"{path.stem}-old-rules"), path.suffix)
            write_atomically(copy, old)
            notes.append(say("the rules that it had are kept in {file}", file=copy.name))
        if self.origin and (source := self.origin.source):
            content = revised_file(self.origin, self._as_change(layout), source, path, notes.append)
        else:
            data = layout_data(layout, path.parent.resolve(), units=units)
            content = (to_json(data) if path.suffix.lower() == ".json" else to_yaml(data)).encode()
        write_atomically(path, content)
        self.source = self.path = path
        self.on_disk, self.saved = _checksum(content), fingerprint(layout)
        self.own_rules = own_rules(layout)
        return notes

    def download(self, layout: Layout, units: str, warn: Warn) -> bytes:
        """Return YAML that needs no other file. The layout's collection must have no path."""
        if self.origin and self.origin.source:
            return standing_alone(self.origin, self._as_change(layout), self.origin.source, warn)
        return to_yaml(layout_data(layout, Path(), alone=True, units=units)).encode()

    def _as_change(self, layout: Layout) -> Layout:
        assert self.origin
        is_replaced = self.origin.scenario_replaced or layout.scenario != self.origin.scenario
        return replace(layout, scenario_replaced=is_replaced, units=self.origin.units)


def _unused(stem: Path, ending: str) -> Path:
    return Path(unused_stem(str(stem), [ending]) + ending)
