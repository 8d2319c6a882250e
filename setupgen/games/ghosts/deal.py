"""The 36 tokens, and dealing them into a grid."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from setupgen.base import maxima
from setupgen.base.chance import Chance
from setupgen.base.errors import InputError, suggest
from setupgen.base.options import GHOST_MODES
from setupgen.text.messages import Message, say

SIDE = 6  # Also the number of monsters, of ghosts, and of slots on a board.
NUMBERS = range(1, SIDE + 1)
PLAYERS = range(2, 5)
COLUMNS = "ABCDEF"
MONSTERS = say("Spiky"), say("Square"), say("Pointy"), say("Octopus"), say("Bat"), say("Worm")
GHOSTS = say("Top hat"), say("Crown"), say("Rabbit"), say("Comet"), say("Umbrella"), say("Boo")


class Token(NamedTuple):
    monster: int
    ghost: int


Places: TypeAlias = tuple[Token | None, ...]  # None: an empty place.
TOKENS = tuple(Token(monster, ghost) for monster in NUMBERS for ghost in NUMBERS)


@dataclass(frozen=True)
class Shuffle:
    """A set-up, legal or not. `boards` are in seat order, and a fresh deal lists none."""

    grid: tuple[Places, ...]
    players: int
    names: tuple[str, ...] = ()
    boards: tuple[Places, ...] = ()
    seed: int | None = None
    mode: str = "random"
    file: str | None = field(default=None, compare=False)
    # By key, by key and row, and by key, row and place.
    lines: Mapping[tuple[str | int, ...], int] = field(
        default_factory=dict, compare=False, repr=False
    )

    def name(self, seat: int) -> Message:
        return self.names[seat] if seat < len(self.names) else say("Player {n}", n=seat + 1)

    def board(self, seat: int) -> Places:
        board = self.boards[seat] if seat < len(self.boards) else ()
        return (*board, *[None] * (SIDE - len(board)))


def place_name(place: int) -> str:
    """Name a place of the grid, counted along the rows from the top left: A1, B1..."""
    return f"{COLUMNS[place % SIDE]}{place // SIDE + 1}"


def seated(players: int | Sequence[str]) -> tuple[int, tuple[str, ...]]:
    """Return the number of players and their names, given either."""
    if isinstance(players, str):
        players = players.split(",")
    names = () if isinstance(players, int) else tuple(name.strip() for name in players)
    count = players if isinstance(players, int) else len(names)
    if count not in PLAYERS:
        raise InputError(say("the ghost game is for 2 to 4 players, not {count}", count=count))
    if not all(name.isprintable() and 0 < len(name) <= maxima.WORD for name in names):
        cause = say("a player's name has 1 to {most} printable characters", most=maxima.WORD)
        raise InputError(cause)
    plain = [name.casefold() for name in names]
    for name in (it for it in names if plain.count(it.casefold()) > 1):
        raise InputError(say("{name} is named twice; add an initial, as in {name} B", name=name))
    return count, names


def deal(seed: int, players: int | Sequence[str], mode: str) -> Shuffle:
    count, names = seated(players)
    if mode not in GHOST_MODES:
        raise InputError(
            say('unknown mode "{mode}"; {hint}', mode=mode, hint=suggest(str(mode), GHOST_MODES))
        )
    chance = Chance(seed)
    tokens = _spread(chance) if mode == "spread" else chance.shuffled(TOKENS)
    grid = tuple(tuple(tokens[start : start + SIDE]) for start in range(0, len(tokens), SIDE))
    return Shuffle(grid, count, names, seed=seed, mode=mode)


def class_sets(first: Shuffle, sets: int, players: int | Sequence[str]) -> list[Shuffle]:
    """Return a shuffle for each set, with a class's names, or its number, shared out in order.

    The other sets are dealt from the seeds that follow the first's, if it has one.
    """
    if not 1 <= sets <= maxima.SETS:
        raise InputError(say("the number of sets is from 1 to {most}", most=maxima.SETS))
    size, names = (players, ()) if isinstance(players, int) else (len(players), players)
    if (needed := math.ceil(size / PLAYERS[-1])) > maxima.SETS:
        cause = say(
            "--sets goes up to {sets}, for {most} players, so share these {n} between several kits",
            sets=maxima.SETS,
            most=maxima.SETS * PLAYERS[-1],
            n=size,
        )
        raise InputError(cause)
    if needed > sets:
        cause = say(
            "a set is for 2 to 4 players, so {n} players need {needed} sets; give --sets {needed}",
            n=size,
            needed=needed,
        )
        raise InputError(cause)
    groups = max(1, min(sets, size // PLAYERS[0]))
    ends = [math.ceil(size * min(n, groups) / groups) for n in range(sets + 1)]
    shuffles = []
    for index, (start, end) in enumerate(pairwise(ends)):
        shuffle = first
        if index and first.seed is not None:
            shuffle = deal(first.seed + index, first.players, first.mode)
        count, own = seated(names[start:end] or end - start or first.players)
        shuffles.append(replace(shuffle, players=count, names=own))
    return shuffles


def alike(a: Token, b: Token) -> bool:
    return a.monster == b.monster or a.ghost == b.ghost


def neighbours_before(place: int) -> list[int]:
    """Return the places to the left of a place and above it."""
    return [place - 1] * (place % SIDE > 0) + [place - SIDE] * (place >= SIDE)


def _spread(chance: Chance) -> list[Token]:
    """Lay tokens down at random among those that suit their neighbours, and restart if stuck.

    No monster or ghost is treated differently, so each token is as likely as any in each place.
    """
    laid: list[Token] = []
    while len(laid) < len(TOKENS):
        beside = [laid[place] for place in neighbours_before(len(laid))]
        free = [it for it in TOKENS if it not in laid and not any(alike(it, b) for b in beside)]
        laid = [*laid, chance.pick(free)] if free else []
    return laid
