"""Files that a browser sent. Whatever they name, nothing else on this disk is read for them."""

import filecmp
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from secrets import token_hex

from setupgen.base.errors import InputError, closest
from setupgen.formats.library import Parent
from setupgen.formats.spreadsheet import SeveralSheets
from setupgen.model.collection import Collection
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.store.builtin import Kind, builtins, name_of, unknown_name
from setupgen.store.loading import (
    Folder,
    Readable,
    collection_in,
    layout_in,
    load_collection,
    load_scenario,
    scenario_in,
)
from setupgen.store.saving import write_atomically
from setupgen.text.messages import say

_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")  # On Windows.


class Wanted(Exception):
    """A layout names another file, which must be sent too."""

    def __init__(self, kind: Kind, name: str) -> None:
        super().__init__(kind, name)
        self.kind, self.name = kind, name


def plain_name(name: str) -> str:
    """Return the last part of a name, without anything that could lead elsewhere."""
    last = re.split(r"[/\\]", name)[-1].strip(". ")
    last = re.sub(r'[\x00-\x1f<>:"|?*{}\ud800-\udfff]', "_", last)
    return f"_{last}" if not last or _DEVICES.fullmatch(last) else last[-60:]


def receive(folder: Path, name: str, content: bytes) -> Path:
    write_atomically(path := folder / token_hex(6) / plain_name(name), content)
    return path


@contextmanager
def _by_name(path: Path) -> Iterator[Readable]:
    """Messages give a file's own name, not the place where it is kept."""
    try:
        yield Readable(path, path.name, path)
    except SeveralSheets:
        raise
    except InputError as error:
        problems = (replace(it, file=it.file and Path(it.file).name) for it in error.problems)
        raise InputError(*problems) from None


def uploaded_scenario(path: Path) -> Scenario:
    """It has no path, so a table that is saved spells it out."""
    with _by_name(path) as document:
        return replace(scenario_in(document, Upload(path)), path=None)


def uploaded_collection(path: Path) -> Collection:
    """It has no path either."""
    with _by_name(path) as document:
        return replace(collection_in(document), path=None)


def with_sheets(book: Path, sheets: str) -> Path:
    return book.with_name(book.name + "#" + re.sub(r"[/\\\0]", "_", sheets))


def original_of(upload: Path, folders: Iterable[Path]) -> Path | None:
    """A browser does not say where a file came from, but its name and its bytes may tell."""
    for folder in folders:
        same, _, _ = filecmp.cmpfiles(upload.parent, folder, [upload.name], shallow=False)
        if same:
            return folder / upload.name
    return None


@dataclass(frozen=True)
class Upload:
    """A layout's file, and the `Library` of the files that were sent along with it."""

    path: Path
    companions: Mapping[str, Path] = field(default_factory=dict)  # By kind.

    def read(self) -> Layout:
        with _by_name(self.path) as document:
            return layout_in(document, self, None)

    def with_companion(self, kind: str, path: Path) -> "Upload":
        return replace(self, companions={**self.companions, kind: path})

    def scenario(self, name: str) -> Scenario:
        if name_of(name) in builtins("scenario"):
            return load_scenario(name_of(name))
        return uploaded_scenario(self._companion("scenario", name))

    def parent(self, name: str) -> Parent:
        if name_of(name) in builtins("scenario"):
            return Folder().parent(name_of(name))
        cause = say(
            "a scenario that is sent from the browser can extend only a built-in one, not "
            '"{name}"; start the editor with `setupgen edit --scenario FILE`',
            name=name[:80],
        )
        raise InputError(cause)

    def collection(self, name: str) -> Collection:
        if builtin := builtins("collection").get(name_of(name)):
            return replace(load_collection(builtin), file=builtin.stem)
        return uploaded_collection(self._companion("collection", name))

    def collection_path(self, name: str) -> Path | None:
        return builtins("collection").get(name_of(name))

    def layout(self, name: str) -> Layout:
        raise Wanted("layout", name)

    def usual_scenery(self, scenario: Scenario) -> Collection:
        return Folder().usual_scenery(scenario)

    def _companion(self, kind: Kind, name: str) -> Path:
        if kind in self.companions:
            return self.companions[kind]
        if not re.search(r"[./\\]", name) and closest(name, builtins(kind), 0.8):
            raise unknown_name(kind, name)
        raise Wanted(kind, name)
