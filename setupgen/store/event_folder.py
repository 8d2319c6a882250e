"""An event's layouts as files, which an organiser may edit and print again.

Each file ends with a checksum of its text, its table and its round. A file that no longer matches
it has been edited or copied, so it is printed in place of the generated layout, and kept.
"""

import hashlib
from dataclasses import replace
from pathlib import Path

from setupgen.base.budget import Budget
from setupgen.check.validation import check
from setupgen.formats.layouts import layout_data
from setupgen.formats.writing import to_yaml
from setupgen.search.event.schedule import Game
from setupgen.store.loading import load_layout
from setupgen.store.reading import read_text

_SEAL = "# `setupgen pack` keeps and prints this file once it is edited. Checksum: "


def path_of(folder: Path, table: int, round: int) -> Path:
    return folder / f"table-{table}-round-{round}.yaml"


def _sealed(text: str, game: Game) -> str:
    checksum = hashlib.sha256(f"{game.table} {game.round}\n{text}".encode()).hexdigest()
    return f"{text}{_SEAL}{checksum[:12]}\n"


def content(game: Game, folder: Path) -> bytes:
    return _sealed(to_yaml(layout_data(game.layout, folder.resolve())), game).encode()


def edited(game: Game, folder: Path, budget: Budget) -> Game | None:
    """Return the game as the organiser has edited it, if they have."""
    path = path_of(folder, game.table, game.round)
    if not path.exists() or (text := read_text(path)) == _sealed(text.rpartition(_SEAL)[0], game):
        return None
    layout = load_layout(path, game.layout.scenario)
    report = check(layout, budget)
    note = f"{path} was edited, so it is printed as it is; --force replaces it"
    notes = [
        note,
        *([] if report.legal else [f"{path} is not legal; `setupgen validate` says why"]),
    ]
    return replace(
        game,
        layout=replace(layout, name=game.layout.name),
        report=report,
        notes=notes,
    )
