"""Where a table that is being edited came from, and how it goes back."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from setupgen.base.errors import SetupgenError
from setupgen.formats.layouts import layout_data, scenario_reference
from setupgen.formats.writing import to_json, to_yaml
from setupgen.model.layout import Layout
from setupgen.store.outputs import Warn
from setupgen.store.reading import bytes_if_any
from setupgen.store.revised_files import revised_content, revised_file
from setupgen.store.saving import unused_stem, write_atomically
from setupgen.store.uploads import Upload, kept_in
from setupgen.text.messages import say


class ChangedOnDisk(SetupgenError):
    """Saving would overwrite what someone else has written."""


def fingerprint(layout: Layout) -> str:
    return _checksum(to_json(layout_data(layout, None)).encode()) or ""


def _checksum(content: bytes | None) -> str | None:
    return None if content is None else hashlib.sha256(content).hexdigest()


@dataclass(eq=False)
class Document:
    """Every save revises the text as it was first opened, so that changes never pile up in it."""

    stem: str  # Of the name for a new file.
    saved: str  # The fingerprint of the table as it was opened, or last saved.
    path: Path | None = None
    on_disk: str | None = None  # The checksum of what the file then held.
    origin: Layout | None = None  # As it was typed, if it was.
    upload: Upload | None = None

    @classmethod
    def of_file(cls, layout: Layout, path: Path) -> Self:
        """Only YAML and JSON are saved to again. A map becomes a new YAML file."""
        document = cls(path.stem, fingerprint(layout), origin=layout if layout.source else None)
        if path.suffix.lower() == ".json" or (layout.source and path.is_file()):
            document.path, document.on_disk = path.resolve(), _checksum(bytes_if_any(path))
        return document

    @property
    def is_changed_on_disk(self) -> bool:
        return bool(self.path) and _checksum(bytes_if_any(self.path or Path())) not in (
            None,
            self.on_disk,
        )

    def save(
        self, layout: Layout, folder: Path, warn: Warn, *, overwrite: bool, as_copy: bool
    ) -> Path:
        """With no file yet, or `as_copy`, one is made under a name that is not taken."""
        path = self.path
        if path is None or as_copy:
            stem = (path.parent if path else folder) / self.stem
            path = Path(unused_stem(str(stem), [".yaml"]) + ".yaml")
        elif self.is_changed_on_disk and not overwrite:
            raise ChangedOnDisk(
                say("{file} has changed on the disk since it was opened here.", file=path.name)
            )
        beside: dict[str, object] = {}
        for kind, file in self.upload.companions.items() if self.upload and self.origin else ():
            beside[kind] = f"./{(copy := kept_in(path.parent, file)).name}"
            warn(say("it needs {file}, which is beside it", file=copy.name))
        write_atomically(path, content := self.content(layout, path, warn, beside))
        self.path, self.on_disk, self.saved = path, _checksum(content), fingerprint(layout)
        return path

    def download(self, layout: Layout, folder: Path, warn: Warn) -> bytes:
        if not self.origin:
            return to_yaml(layout_data(layout, None)).encode()
        return self.content(
            layout, (self.path.parent if self.path else folder) / f"{self.stem}.yaml", warn, {}
        )

    def content(self, layout: Layout, path: Path, warn: Warn, keys: dict[str, object]) -> bytes:
        origin, folder = self.origin, path.parent.resolve()
        if not origin or not origin.source:
            data = layout_data(layout, folder)
            return (to_json(data) if path.suffix.lower() == ".json" else to_yaml(data)).encode()
        is_replaced = origin.scenario_replaced or layout.scenario != origin.scenario
        layout = replace(layout, scenario_replaced=is_replaced)
        if not self.upload:
            return revised_file(origin, layout, origin.source, path, warn)
        keys = keys | (
            {"scenario": scenario_reference(layout.scenario, folder)} if is_replaced else {}
        )
        return revised_content(origin, layout, origin.source, self.upload, keys, path, warn)
