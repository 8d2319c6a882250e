"""Commented files to start from."""

import os
from pathlib import Path

from setupgen.base.errors import InputError, InputProblem
from setupgen.base.options import DATA
from setupgen.store.reading import read_text
from setupgen.store.saving import write_atomically


def starter(kind: str) -> str:
    return read_text(DATA / "starters" / f"{kind}.yaml")


def write_starter(kind: str, path: str, *, force: bool) -> None:
    if Path(path).suffix.lower() not in (".yaml", ".yml"):
        raise InputError(
            InputProblem("a starter file is YAML, so its name must end in .yaml", path)
        )
    if os.path.lexists(path) and not force:
        raise InputError(InputProblem("the file exists; choose another name, or add --force", path))
    write_atomically(Path(path), starter(kind).encode())
