"""Commented files to start from."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from setupgen.base.errors import InputError
from setupgen.base.options import DATA
from setupgen.store.reading import read_text
from setupgen.store.saving import write_atomically
from setupgen.text.localizer import Localizer
from setupgen.text.messages import say


def starter(kind: str, translate: Callable[[str], str]) -> str:
    """Its comments and its names are translated, but not a comment that is indented, or is YAML."""
    text = read_text(DATA / "starters" / f"{kind}.yaml")
    return re.sub(
        r"(?<=# )(?![ -]|[a-z_]+:( |$))[^#\n]+$|(?<=#   )[A-Z].*|(?<=^  - )[A-Z].*"
        r"|(?:(?<=name: )|(?<=piece: ))[A-Z][a-z ]+",
        lambda it: translate(it[0]),
        text,
        flags=re.MULTILINE,
    )


def write_starter(kind: str, path: str, lang: str, *, force: bool) -> None:
    if Path(path).suffix.lower() not in (".yaml", ".yml"):
        cause = say("a starter file is YAML, so its name must end in .yaml")
        raise InputError.in_file(cause, path)
    if os.path.lexists(path) and not force:
        cause = say("the file exists; choose another name, or add --force")
        raise InputError.in_file(cause, path)
    write_atomically(Path(path), starter(kind, Localizer(lang).translated).encode())
