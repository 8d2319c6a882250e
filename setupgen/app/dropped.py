"""Telling what a file is, when nobody has said."""

from pathlib import Path
from typing import Literal

from setupgen.formats.collections import holds_a_collection
from setupgen.formats.fields import spelling
from setupgen.formats.maps import parse_any
from setupgen.store.reading import read_text, workbook_bytes


def kind_of(path: Path) -> Literal["event", "layout", "scenario", "scenery"]:
    """A file that is none of these counts as a layout, whose reader says what is wrong."""
    if workbook_bytes(path) is not None:
        return "scenery"
    text = read_text(path)
    if not text.lstrip().startswith("<") and holds_a_collection(text, str(path)):
        return "scenery"
    keys = {spelling(key.text or "") for key, _ in parse_any(text, str(path)).entries}
    if keys & {"tables", "rounds"}:
        return "event"
    return "scenario" if keys & {"table", "rules", "extends"} else "layout"
