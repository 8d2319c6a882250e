"""The ghost game. The names in `__all__` are public, and `docs/api.md` describes them."""

from collections.abc import Sequence
from pathlib import Path

from setupgen.app import ghosts as jobs
from setupgen.base.chance import seed_from
from setupgen.base.errors import warn
from setupgen.base.options import Style
from setupgen.games.ghosts.deal import Shuffle, class_sets, deal
from setupgen.games.ghosts.faults import check
from setupgen.games.ghosts.files import playable
from setupgen.games.ghosts.simulation import Simulation, simulated
from setupgen.model.findings import Report

__all__ = ["Shuffle", "Simulation", "kit", "load", "save", "shuffle", "simulate", "validate"]


def shuffle(
    players: int | Sequence[str] = 4, *, seed: int | None = None, mode: str = "random"
) -> Shuffle:
    """Deal the tokens, for a number of players or for their names, youngest first."""
    return deal(seed_from(seed), players, mode)


def load(path: str | Path) -> Shuffle:
    """Read a saved or typed set-up, legal or not."""
    return jobs.load_one(path)


def validate(shuffle: Shuffle | str | Path) -> Report:
    return check(shuffle if isinstance(shuffle, Shuffle) else load(shuffle))


def save(
    shuffle: Shuffle,
    path: str | Path,
    *,
    key: bool = False,
    paper: str = "a4",
    lang: str = "en",
    ink: bool = False,
    force: bool = False,
) -> list[Path]:
    """Write a shuffle or its page, and list the files. `key` adds the answer key."""
    style = Style(paper, lang, ink=ink)
    return next(jobs.save([shuffle], [path], style, key=key, force=force, warn=warn))


def kit(
    shuffle: Shuffle,
    path: str | Path,
    *,
    fold: bool = False,
    sets: int = 1,
    names: Sequence[str] | None = None,
    flip: str = "long",
    paper: str = "a4",
    lang: str = "en",
    ink: bool = False,
) -> list[Path]:
    """Write the printable set, with its tokens in the shuffle's order, and list the files."""
    style = Style(paper, lang, ink=ink, flip=flip)
    names = names.split(",") if isinstance(names, str) else names
    shuffles = class_sets(playable(shuffle), sets, shuffle.names if names is None else names)
    return jobs.write_kit(shuffles, [path], style, warn, fold=fold)


def simulate(
    players: int = 4,
    *,
    games: int = 20_000,
    seed: int | None = None,
    memory: float = 0.5,
    steals: bool = True,
) -> Simulation:
    """Play many games between simulated players."""
    return simulated(players, games, seed_from(seed), memory, steals=steals)
