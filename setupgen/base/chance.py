"""The one source of randomness.

Python promises that `Random.random()` repeats across versions, and promises it of nothing else,
so every draw here is built on it.
"""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

from setupgen.base.errors import InputError
from setupgen.text.messages import say

T = TypeVar("T")

MAX_SEED = 10**15  # Exact as a JSON number in every language.
_STEPS = 2**53  # `random()` is a whole number of 1 / 2**53.


def seed_from(given: int | None) -> int:
    """Return the seed given, or else an unpredictable one that is short enough to read aloud."""
    if given is None:
        return random.SystemRandom().randrange(1, 1_000_000)
    if type(given) is not int or abs(given) > MAX_SEED:
        raise InputError(say("a seed is a whole number of at most 15 digits"))
    return given


class Chance:
    """A repeatable stream of draws."""

    def __init__(self, seed: int) -> None:
        # Seeded with text, because the integers 5 and -5 would give the same stream.
        self.fraction = random.Random(str(seed)).random

    def below(self, count: int) -> int:
        """Draw from 0 to `count - 1`, each exactly as likely as the others."""
        fair = _STEPS - _STEPS % count
        while (step := int(self.fraction() * _STEPS)) >= fair:
            pass
        return step % count

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """The Fisher–Yates shuffle."""
        result = list(things)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
