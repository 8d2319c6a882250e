"""The errors that setupgen raises on purpose."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from setupgen.text.localizer import english
from setupgen.text.messages import Message, joined, located, say


@dataclass(frozen=True)
class InputProblem:
    """One thing that is wrong with the input."""

    explanation: Message
    file: str | None = None
    line: int | None = None

    @property
    def cause(self) -> str:
        return english(self.explanation)

    @property
    def message(self) -> Message:
        return located(self.file, self.line, self.explanation)

    def __str__(self) -> str:
        return english(self.message)


class SetupgenError(Exception):
    """The base of setupgen's errors. As a string, one is in English."""

    def __init__(self, message: Message = "") -> None:
        super().__init__(english(message))
        self.message = message


class InputError(SetupgenError):
    """A file or an option cannot be understood. `problems` lists every cause."""

    def __init__(self, *problems: InputProblem | Message) -> None:
        self.problems = tuple(
            p if isinstance(p, InputProblem) else InputProblem(p) for p in problems
        )
        super().__init__(joined((problem.message for problem in self.problems), "\n"))

    @classmethod
    def in_file(cls, cause: Message, file: str | None, line: int | None = None) -> Self:
        return cls(InputProblem(cause, file, line))


class NoLayoutFound(SetupgenError):
    """The generator gave up. `rule` is the id of the rule most in the way, if one was."""

    def __init__(self, message: Message, rule: str | None = None) -> None:
        super().__init__(message)
        self.rule = rule


def warn(note: Message) -> None:
    """Give a note to a program, as a Python warning in English."""
    warnings.warn(english(note), stacklevel=3)


def closest(word: str, choices: Iterable[str], likeness: float = 0.65) -> str | None:
    """Return the choice that `word` is probably a misspelling of."""
    from difflib import get_close_matches

    folded = {choice.casefold(): choice for choice in choices}
    close = get_close_matches(word.casefold()[:80], folded, n=1, cutoff=likeness)
    return folded[close[0]] if close else None


def suggest(word: str, choices: Iterable[str]) -> Message:
    """Return the likely mend for an unknown word: the close match, or else all the choices."""
    choices = list(choices)
    start = f"{word.casefold()}-"
    if longer := [it for it in choices if it.startswith(start)]:
        return say("did you mean {close}?", close=joined(longer, " or "))
    if close := closest(word, choices):
        return say("did you mean {close}?", close=close)
    return say("use one of: {names}", names=", ".join(choices)) if choices else say("there is none")
