"""Telling what a file is, when nobody has said."""

from pathlib import Path
from typing import Literal

from setupgen.base.errors import InputError
from setupgen.formats.collections import holds_a_collection
from setupgen.formats.fields import all_keys
from setupgen.formats.maps import parse_any
from setupgen.formats.spreadsheet import SeveralSheets
from setupgen.store.loading import load_collection
from setupgen.store.reading import read_text, workbook_bytes
from setupgen.text.messages import say


def kind_of(path: Path) -> Literal["event", "layout", "scenario", "scenery"]:
    """A file that is none of these counts as a layout, whose reader says what is wrong."""
    if workbook_bytes(path) is not None:
        _refuse_several_sheets(path)
        return "scenery"
    text = read_text(path)
    if not text.lstrip().startswith("<") and holds_a_collection(text, str(path)):
        return "scenery"
    keys = all_keys(parse_any(text, str(path)))
    if keys & {"tables", "rounds"}:
        return "event"
    return "scenario" if keys & {"table", "rules", "extends"} else "layout"


def _refuse_several_sheets(path: Path) -> None:
    """The usual advice is to type the sheet's name, which nobody can do while dropping a file."""
    try:
        load_collection(path)
    except SeveralSheets:
        cause = say(
            "several sheets hold pieces; start setupgen with no file, and load this one from the "
            "Pieces tab, which asks for a sheet"
        )
        raise InputError.in_file(cause, str(path)) from None
