"""The ghost game's jobs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from setupgen.base.errors import InputError
from setupgen.base.options import Style
from setupgen.games.ghosts.deal import Shuffle, seated
from setupgen.games.ghosts.faults import check
from setupgen.games.ghosts.files import playable, read_shuffles
from setupgen.model.findings import FileReport
from setupgen.store.outputs import FILE_ENDINGS, PAGE_ENDINGS, Outputs, Warn
from setupgen.store.reading import read_text
from setupgen.store.saving import unused_stem
from setupgen.text.messages import say


def load_shuffles(path: str | Path) -> list[Shuffle]:
    return read_shuffles(read_text(Path(path)), str(path))


def load_one(name: str | Path) -> Shuffle:
    first, *others = load_shuffles(name)
    if others:
        cause = say("this file holds {n} shuffles; give one, or its seed", n=len(others) + 1)
        raise InputError.in_file(cause, str(name))
    return first


def validate_file(file: str) -> list[FileReport]:
    try:
        return [FileReport(file, check(shuffle)) for shuffle in load_shuffles(file)]
    except InputError as error:
        return [FileReport(file, error=error)]


def load_playable(file: str, players: int | Sequence[str] | None = None) -> Shuffle:
    """Read one shuffle that has no fault. `players` replace its own."""
    saved = load_one(file)
    if players is not None:
        count, names = seated(players)
        saved = replace(saved, players=count, names=names)
    return playable(saved)


def save(
    shuffles: Sequence[Shuffle],
    paths: Sequence[str | Path],
    style: Style,
    *,
    key: bool,
    force: bool,
    warn: Warn,
) -> Iterator[list[Path]]:
    """Yield, for each shuffle, the files that are then complete."""
    from setupgen.games.ghosts.pages import ShufflePages

    inputs = list(dict.fromkeys(shuffle.file for shuffle in shuffles))
    outputs = Outputs(paths, len(shuffles), inputs, FILE_ENDINGS, warn=warn, force=force)
    for number, shuffle in enumerate(shuffles, 1):
        files = outputs.add(number, ShufflePages(shuffle, style, key))
        yield files + (outputs.close() if number == len(shuffles) else [])


def write_kit(
    shuffles: Sequence[Shuffle],
    paths: Sequence[str | Path],
    style: Style,
    warn: Warn,
    *,
    fold: bool,
) -> list[Path]:
    """With no paths, the kit is a PDF under an unused name."""
    from setupgen.games.ghosts.printable_set import GhostKit

    paths = paths or [unused_stem("ghosts-kit", [".pdf"]) + ".pdf"]
    outputs = Outputs(paths, 1, [shuffles[0].file], PAGE_ENDINGS, warn)
    return outputs.only(GhostKit(shuffles, style, fold))
