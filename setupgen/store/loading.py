"""Loading a layout, a scenario, a collection or an event from a path, text or a mapping."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from setupgen.base.errors import InputError
from setupgen.formats.collections import is_spreadsheet, read_collection
from setupgen.formats.fields import FILE_KINDS
from setupgen.formats.layouts import read_layout
from setupgen.formats.library import Library, Parent
from setupgen.formats.maps import parse_any
from setupgen.formats.scenarios import read_scenario
from setupgen.formats.tree import Node, parse, tree_of
from setupgen.model.collection import Collection
from setupgen.model.layout import Layout, SourceText
from setupgen.model.scenario import Scenario
from setupgen.store.builtin import Kind, builtins, find
from setupgen.store.reading import (
    is_file,
    is_special,
    normalised,
    read_source,
    read_text,
    split_sheets,
    workbook_bytes,
)
from setupgen.text.messages import joined, say

if TYPE_CHECKING:
    from setupgen.model.event import Event

# A string is a built-in name or a path, unless it is plainly a file's text.
Source: TypeAlias = str | Path | Mapping[str, Any]

_HERE = Path()
_OWN_KEYS: dict[Kind, tuple[str, ...]] = {
    "scenario": ("table", "rules", "extends"),
    "collection": ("pieces",),
    "layout": ("scenery", "tokens", "scenario"),
}


@dataclass(frozen=True)
class Readable:
    """A file, a text or a mapping that is about to be read."""

    source: Source
    file: str  # Its name in messages.
    path: Path | None = None
    builtin: str | None = None

    @cached_property
    def written(self) -> SourceText:
        return read_source(self.path) if self.path else SourceText(normalised(str(self.source)))

    @property
    def text(self) -> str:
        return self.written.text

    def tree(self, *, or_map: bool = False) -> Node:
        if isinstance(self.source, Mapping):
            return tree_of(self.source, self.file)
        return (parse_any if or_map else parse)(self.text, self.file)

    @property
    def library(self) -> "Folder":
        return Folder(self.path.parent if self.path else _HERE)


def _document(kind: Kind | None, source: Source, folder: Path | None) -> Readable:
    """With a `folder`, the source was named inside a file there, so it is never text."""
    if isinstance(source, Mapping):
        return Readable(source, "<mapping>")
    if folder is None and isinstance(source, str) and _is_text(source):
        return Readable(source, "<text>")
    path, builtin = find(kind, source, folder or _HERE) if kind else (Path(source), None)
    if folder is not None and is_special(path):
        cause = say("this is a pipe or a device, not an ordinary file")
        raise InputError.in_file(cause, str(path))
    return Readable(source, builtin or str(path), path, builtin)


def _is_text(source: str) -> bool:
    """A name that was read from a file may end in a line break, and JSON may have none."""
    has_keys = ":" in source and ("\n" in source or (source[:1], source[-1:]) == ("{", "}"))
    return has_keys or "\n" in source.strip()


def load_scenario(source: Source, folder: Path | None = None) -> Scenario:
    document = _document("scenario", source, folder)
    if document.builtin:
        return _builtin_scenario(document.builtin)
    return scenario_in(document, document.library)


def scenario_in(document: Readable, library: Library) -> Scenario:
    path = document.path
    scenario = read_scenario(document.tree(), document.file, path.stem if path else None, library)
    return replace(scenario, path=path and path.resolve())


@cache
def _builtin_scenario(name: str) -> Scenario:
    root = parse(read_text(builtins("scenario")[name]), name)
    return replace(read_scenario(root, name, name, Folder()), builtin=name)


def load_collection(source: Source, folder: Path | None = None) -> Collection:
    return collection_in(_document("collection", source, folder))


def collection_in(document: Readable) -> Collection:
    file, path = document.file, document.path
    if isinstance(document.source, Mapping):
        return read_collection(document.tree(), file)
    if path and (workbook := workbook_bytes(path)) is not None:
        from setupgen.formats.spreadsheet import read_inventory
        from setupgen.formats.workbooks import sheets_of

        picked = split_sheets(path)[1]
        file = file.removesuffix(f"#{picked}")
        collection = read_inventory(sheets_of(workbook, file), file, picked)
    elif is_spreadsheet(text := document.text, str(path or file)):
        from setupgen.formats.spreadsheet import delimited, read_inventory

        collection = read_inventory([delimited.sheet_of(text, file)], file)
    else:
        collection = read_collection(parse(text, file), file)
    return replace(collection, path=path.resolve() if path and not is_special(path) else None)


def load_layout(
    source: Source, scenario: Scenario | None = None, folder: Path | None = None
) -> Layout:
    """A layout may also be an SVG map. `scenario` replaces its own."""
    document = _document("layout", source, folder)
    return layout_in(document, document.library, scenario)


def layout_in(document: Readable, library: Library, scenario: Scenario | None) -> Layout:
    layout = read_layout(document.tree(or_map=True), document.file, library, scenario)
    is_data = isinstance(document.source, Mapping) or document.file.lower().endswith(".json")
    if is_data or document.text.lstrip().startswith("<"):
        return layout
    written = document.written
    return replace(layout, source=replace(written, folder=written.folder.resolve()))


def load_event(source: Source) -> "Event":
    from setupgen.formats.events import read_event

    document = _document(None, source, None)
    event = read_event(document.tree(), document.file, document.library)
    path = document.path if document.path and is_file(document.path) else None
    layouts = event.layouts and document.library.path / event.layouts
    return replace(event, path=path, layouts=layouts)


@dataclass(frozen=True)
class Folder:
    """The `Library` of a file: what is built in, and the paths that start from its folder."""

    path: Path = _HERE

    def scenario(self, name: str) -> Scenario:
        with self._quoting_only("scenario", name):
            return load_scenario(name, self.path)

    def parent(self, name: str) -> Parent:
        document = _document("scenario", name, self.path)
        _refuse_other_kinds("scenario", document)
        path = document.path and document.path.resolve()
        return Parent(document.tree(), document.file, document.library, path, document.builtin)

    def collection(self, name: str) -> Collection:
        with self._quoting_only("collection", name):
            return load_collection(name, self.path)

    def collection_path(self, name: str) -> Path:
        return Path(os.path.realpath(find("collection", name.replace("\0", ""), self.path)[0]))

    def layout(self, name: str) -> Layout:
        with self._quoting_only("layout", name):
            return load_layout(name, None, self.path)

    @contextmanager
    def _quoting_only(self, kind: Kind, name: str) -> Iterator[None]:
        """A file from a stranger may name any other, so quote one only if it is of that kind."""
        try:
            yield
        except InputError as error:
            if any(problem.line for problem in error.problems):
                document = _document(kind, name, self.path)
                if not (kind == "collection" and _holds_rows(document)):
                    _refuse_other_kinds(kind, document)
            raise

    def usual_scenery(self, scenario: Scenario) -> Collection:
        own = scenario.collection
        return _builtin_collection(own) if isinstance(own, str) else own


def _holds_rows(document: Readable) -> bool:
    is_workbook = document.path is not None and workbook_bytes(document.path) is not None
    return is_workbook or is_spreadsheet(document.text, document.file)


def _refuse_other_kinds(kind: Kind, document: Readable) -> None:
    keys = "|".join(_OWN_KEYS[kind])
    if not re.search(rf"(?im)(^|[{{,])\s*[\"']?({keys})[\"']?\s*:", document.text):
        cause = say(
            "this is not {what}, as it has no key {names}",
            what=FILE_KINDS[kind],
            names=joined(_OWN_KEYS[kind], " or "),
        )
        raise InputError.in_file(cause, document.file) from None


@cache
def _builtin_collection(name: str) -> Collection:
    label = say("the built-in collection {own}", own=name)
    return replace(load_collection(builtins("collection")[name]), file=None, label=label)
