"""Saving a changed layout as the file that the user wrote, with only the change made."""

import math
from contextlib import suppress
from pathlib import Path

from setupgen.base.errors import InputError
from setupgen.base.options import TOLERANCE
from setupgen.formats.layouts import layout_data, path_from, read_layout, scenario_reference
from setupgen.formats.revising import revised
from setupgen.formats.splicing import value_of
from setupgen.formats.tree import parse
from setupgen.formats.writing import to_yaml
from setupgen.model.layout import Layout
from setupgen.model.source import SourceText
from setupgen.store.builtin import Kind, find
from setupgen.store.loading import Folder
from setupgen.store.outputs import Warn
from setupgen.text.messages import say


def revised_file(
    before: Layout, after: Layout, source: SourceText, path: Path, warn: Warn
) -> bytes:
    """The result is read back. If it does not say `after`, the layout is spelt out anew."""
    folder = path.parent.resolve()
    with suppress(InputError):
        # It is checked before its paths change, as the new folder may not exist yet.
        in_place = revised(source.text, before, after, {})
        again = read_layout(parse(in_place, ""), "", Folder(source.folder), after.scenario)
        if _same_table(again, after):
            text = revised(source.text, before, after, _references(after, source, folder))
            text = text.replace("\n", source.line_end)
            with suppress(UnicodeEncodeError):
                return text.encode(source.encoding)
            return text.encode()
    warn(
        say(
            "{path} is written anew, as the change could not be made in place; the old "
            "text ends it",
            path=path,
        )
    )
    old = "".join(f"# {line}\n" for line in source.text.splitlines())
    return f"{to_yaml(layout_data(after, folder))}\n{old}".encode()


def _references(layout: Layout, source: SourceText, folder: Path) -> dict[str, object]:
    """Return the keys that must change for the file to find its scenario and its collection."""
    root = parse(source.text, "")
    keys: dict[str, object] = {}
    kinds: tuple[Kind, ...] = ("scenario", "collection")
    for kind in kinds:
        if (
            folder != source.folder
            and (node := value_of(root, kind))
            and not node.empty
            and node.text
        ):
            with suppress(InputError):
                file, builtin = find(kind, node.text.strip(), source.folder)
                keys |= (
                    {}
                    if builtin or Path(node.text).is_absolute()
                    else {kind: path_from(folder, file)}
                )
    if layout.scenario_replaced:
        keys["scenario"] = scenario_reference(layout.scenario, folder)
    return keys


def _same_table(a: Layout, b: Layout) -> bool:
    return len(a.items) == len(b.items) and all(
        (x.id, x.owner) == (y.id, y.owner)
        and math.dist(x.at, y.at) < TOLERANCE / 5
        and math.dist(x.footprint.bounds, y.footprint.bounds) < TOLERANCE
        for x, y in zip(a.items, b.items, strict=True)
    )
