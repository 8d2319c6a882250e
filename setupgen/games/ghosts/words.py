"""The ghost game in words: what its pages and the terminal share."""

from setupgen.games.ghosts.deal import Shuffle
from setupgen.text.messages import Message, joined, say

TITLE = say("The ghost game")
SET_LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ"  # None that a child could take for another, or a figure.
ANY_DIE = say("An ordinary die will do")


def of_set(letter: str, title: Message) -> Message:
    """A kit's only set has no letter."""
    return say("Set {letter}: {title}", letter=letter, title=title) if letter else title


def seed_of(shuffle: Shuffle) -> list[Message]:
    return [] if shuffle.seed is None else [say("seed {seed}", seed=str(shuffle.seed))]


def about(shuffle: Shuffle, *, key: bool) -> Message:
    """The seed would give the ghosts away, so it goes only with the `key`."""
    facts: list[Message] = [say("{n} players", n=shuffle.players)]
    facts += seed_of(shuffle) if key else []
    facts += [say("spread deal")] if shuffle.mode == "spread" else []
    return joined(facts, ", ")
