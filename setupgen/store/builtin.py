"""Finding the scenarios, collections and layouts that come with setupgen."""

from pathlib import Path
from typing import Literal, TypeAlias

from setupgen.base.errors import InputError, suggest
from setupgen.base.options import DATA
from setupgen.store.reading import is_file
from setupgen.text.messages import say

Kind: TypeAlias = Literal["scenario", "collection", "layout"]


def builtins(kind: Kind) -> dict[str, Path]:
    folder = DATA / f"{kind}s"
    if not folder.is_dir():  # A wheel has the layouts here, and a checkout at its top level.
        folder = DATA.parent.parent / f"{kind}s"
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def name_of(text: str) -> str:
    """Spell a name as the built-in ones are spelt."""
    return "-".join(text.casefold().replace("_", " ").split())


def find(kind: Kind, name: str | Path, folder: Path = Path()) -> tuple[Path, str | None]:
    """Return the file that a name or a path stands for, and its name if it is built in.

    A file of exactly that name wins, except over a scenario: a stored layout must not change
    its meaning because of a stray file beside it.
    """
    text = str(name)
    known = builtins(kind)
    builtin = name_of(text)
    path = folder / text
    if not is_file(path) and "\\" in text:  # The path was written on Windows.
        path = folder / text.replace("\\", "/")
    if builtin in known and (kind == "scenario" or not is_file(path)):
        return known[builtin], builtin
    if not is_file(path) and not any(mark in text for mark in "./\\"):
        if is_file(beside := folder / f"{text}.yaml"):
            return beside, None
        raise unknown_name(kind, text)
    return path, None


def unknown_name(kind: Kind, name: str) -> InputError:
    kinds = {"scenario": say("scenario"), "layout": say("layout"), "collection": say("collection")}
    cause = say(
        'there is no file or built-in {kind} "{text}"; {advice}',
        kind=kinds[kind],
        text=name[:80],
        advice=suggest(name, builtins(kind)),
    )
    return InputError(cause)
