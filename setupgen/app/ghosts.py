"""The ghost game's jobs."""

from pathlib import Path

from setupgen.base.errors import InputError, InputProblem
from setupgen.games.ghosts.deal import Shuffle
from setupgen.games.ghosts.files import read_shuffles
from setupgen.store.reading import read_text


def load_shuffles(path: str | Path) -> list[Shuffle]:
    return read_shuffles(read_text(Path(path)), str(path))


def load_one(name: str | Path) -> Shuffle:
    first, *others = load_shuffles(name)
    if others:
        cause = f"this file holds {len(others) + 1} shuffles; give one, or its seed"
        raise InputError(InputProblem(cause, str(name)))
    return first
