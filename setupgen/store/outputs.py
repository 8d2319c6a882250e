"""Saving results: the path's ending picks the format, and `{n}` numbers the results."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from setupgen.base.errors import InputError
from setupgen.draw.printable import Printable
from setupgen.formats.seals import HTML_SEAL, JSON_SEAL, YAML_SEAL
from setupgen.formats.writing import to_json, to_yaml
from setupgen.store.reading import bytes_if_any, normalised
from setupgen.store.saving import refuse_unwritable, write_atomically
from setupgen.text.messages import Message, say

if TYPE_CHECKING:
    from setupgen.draw.guide.content import GuideTable
    from setupgen.draw.svg import FinishedPage
    from setupgen.store.workers import Runner

Warn: TypeAlias = Callable[[Message], None]  # Is given each note.

_SEALS = {".yaml": YAML_SEAL, ".yml": YAML_SEAL, ".json": JSON_SEAL, ".html": HTML_SEAL}
PAGE_ENDINGS = (".svg", ".pdf", ".png")
FILE_ENDINGS = (".yaml", ".yml", ".json", *PAGE_ENDINGS)
TABLE_ENDINGS = (*FILE_ENDINGS, ".html")
BOOK_ENDINGS = (".pdf", ".html")  # One such file can hold all the results.


@dataclass
class Outputs:
    """The files that one command writes. Their names are checked before any work is done."""

    paths: Sequence[str | Path]
    count: int = 1
    inputs: Sequence[str | Path | None] = ()
    endings: Sequence[str] = TABLE_ENDINGS
    warn: Warn = lambda note: None
    run: "Runner" = map  # How the batches of a long PDF are worked through.
    force: bool = False  # It may replace an input, or a file that someone has worked on.
    _books: dict[Path, list["FinishedPage"]] = field(default_factory=dict)
    _guides: dict[Path, list["GuideTable"]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.paths = list(dict.fromkeys(map(Path, self.paths)))
        for path in map(Path, self.paths):
            ending = path.suffix.lower()
            if ending not in self.endings:
                cause = say(
                    "the name must end in one of {names}, which picks the format",
                    names=", ".join(self.endings),
                )
                raise InputError.in_file(cause, str(path))
            if self.count > 1 and "{n}" not in str(path) and ending not in BOOK_ENDINGS:
                example = path.with_stem(path.stem + "-{n}")
                cause = say(
                    "there are {count} results; put {{n}} in the name, as in {example}",
                    count=self.count,
                    example=example,
                )
                raise InputError.in_file(cause, str(path))
            for number in range(1, self.count + 1):
                self.refuse_input(file := _numbered(path, number))
                refuse_unwritable(file)
                # A lone layout may yet turn out to be what the file holds.
                if self.count > 1 or ending == ".html":
                    self._refuse_loss(file, b"")

    def refuse_input(self, path: Path) -> None:
        """Raise if `path` is one of the input files, under any name."""
        cause = say("this is an input file; choose another name, or add --force to overwrite it")
        for source in () if self.force else filter(None, self.inputs):
            with suppress(OSError, ValueError):
                if path.samefile(source):
                    raise InputError.in_file(cause, str(path))

    def _refuse_loss(self, path: Path, content: bytes) -> None:
        if self.force or not (seal := _SEALS.get(path.suffix.lower())):
            return
        old = bytes_if_any(path)
        if old and old != content and not seal.is_intact(normalised(old.decode(errors="replace"))):
            cause = say(
                "this file may hold work that was typed or edited; choose another name, "
                "or add --force to replace it"
            )
            raise InputError.in_file(cause, str(path))

    @property
    def has_book(self) -> bool:
        """Is there a file that holds all the results?"""
        return any(
            Path(it).suffix.lower() in BOOK_ENDINGS and "{n}" not in str(it) for it in self.paths
        )

    def add(self, number: int, result: Printable) -> list[Path]:
        """Write one result, counted from 1, and return the files that are now complete."""
        files: dict[Path, bytes] = {}
        pages_in = cache(result.finished_pages)
        for pattern in self.paths:
            path = _numbered(pattern, number)
            ending, folder = path.suffix.lower(), path.parent.resolve()
            if ending == ".html" and path == pattern:
                self._guides.setdefault(path, []).append(result.guide(number))
            elif ending == ".pdf" and path == pattern:
                self._books.setdefault(path, []).extend(pages_in(folder))
            elif ending == ".html":
                files[path] = guide_file([result.guide(number)])
            elif ending in PAGE_ENDINGS:
                files |= self._printed(path, pages_in(folder))
            elif ending != ".json" and (typed := result.as_typed(path, self.warn)):
                files[path] = typed
            else:
                write = to_json if ending == ".json" else to_yaml
                files[path] = _SEALS[ending].on(write(result.data(folder) or {})).encode()
        return self._write(files)

    def only(self, result: Printable) -> list[Path]:
        """Write a command's one result."""
        return self.add(1, result) + self.close()

    def book(
        self,
        pages: Sequence["FinishedPage"],
        tables: Sequence["GuideTable"] = (),
        title: Message = "",
    ) -> list[Path]:
        """Write pages that are finished already, and the guide to the same tables."""
        files: dict[Path, bytes] = {}
        for path in (_numbered(path, 1) for path in self.paths):
            is_guide = path.suffix.lower() == ".html"
            files |= {path: guide_file(tables, title)} if is_guide else self._printed(path, pages)
        return self._write(files)

    def close(self) -> list[Path]:
        """Write the files that hold all the results."""
        books, guides, self._books, self._guides = self._books, self._guides, {}, {}
        files: dict[Path, bytes] = {}
        for path, pages in books.items():
            files |= self._printed(path, pages)
        return self._write(files | {path: guide_file(tables) for path, tables in guides.items()})

    def _printed(self, path: Path, pages: Sequence["FinishedPage"]) -> dict[Path, bytes]:
        if os.path.lexists(stale := _page_name(path, len(pages) + 1)):
            note = say(
                "{stale} is left from an earlier run, and does not go with {path}",
                stale=stale,
                path=path,
            )
            self.warn(note)
        return page_files(path, pages, self.warn, self.run)

    def _write(self, files: Mapping[Path, bytes]) -> list[Path]:
        for path, content in files.items():
            self.refuse_input(path)
            self._refuse_loss(path, content)
        for path, content in files.items():
            write_atomically(path, content)
        return list(files)


def guide_file(tables: Sequence["GuideTable"], title: Message = "") -> bytes:
    from setupgen.draw.guide.document import guide

    return HTML_SEAL.on(guide(title, tables)).encode(errors="replace")


def page_files(
    path: Path, pages: Sequence["FinishedPage"], warn: Warn, run: "Runner" = map
) -> dict[Path, bytes]:
    """Return a PDF, or a file for each page: `map.svg`, `map-page-2.svg` and so on."""
    named = {_page_name(path, number): page for number, page in enumerate(pages, 1)}
    if path.suffix.lower() == ".svg":
        return {name: page.for_a_browser.encode(errors="replace") for name, page in named.items()}
    from setupgen.export.typst import missing_letters, to_png

    if names := " ".join(missing_letters(pages)[:20]):
        note = say(
            "{path}: the font has no {names}; an .svg file can show them", path=path, names=names
        )
        warn(note)
    if path.suffix.lower() == ".png":
        return {name: to_png(page) for name, page in named.items()}
    from setupgen.export.books import to_book

    return {path: to_book(pages, run)}


def _page_name(path: Path, number: int) -> Path:
    return path if number == 1 else path.with_stem(f"{path.stem}-page-{number}")


def _numbered(path: str | Path, number: int) -> Path:
    return Path(str(path).replace("{n}", str(number)))
