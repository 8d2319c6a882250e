"""The errors that setupgen raises on purpose."""

from collections.abc import Iterable
from dataclasses import dataclass


def locate(file: str | None, line: int | None) -> str:
    """Return the `table.yaml:5: ` that starts a message, with as much of it as is known."""
    if not file:
        return ""
    return f"{file}:{line}: " if line else f"{file}: "


@dataclass(frozen=True)
class InputProblem:
    """One thing that is wrong with the input."""

    cause: str
    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        return locate(self.file, self.line) + self.cause


class SetupgenError(Exception):
    """The base of setupgen's errors."""


class InputError(SetupgenError):
    """A file or an option cannot be understood. `problems` lists every cause."""

    def __init__(self, *problems: InputProblem | str) -> None:
        self.problems = tuple(InputProblem(p) if isinstance(p, str) else p for p in problems)
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class NoLayoutFound(SetupgenError):
    """The generator gave up. `rule` is the id of the rule most in the way, if one was."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.rule = rule


def closest(word: str, choices: Iterable[str], likeness: float = 0.65) -> str | None:
    """Return the choice that `word` is probably a misspelling of."""
    from difflib import get_close_matches

    folded = {choice.casefold(): choice for choice in choices}
    close = get_close_matches(word.casefold()[:80], folded, n=1, cutoff=likeness)
    return folded[close[0]] if close else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """Return the likely mend for an unknown word: the close match, or else all the choices."""
    choices = list(choices)
    if close := closest(word, choices):
        return f"did you mean {close}?"
    return f"use one of: {', '.join(choices)}" if choices else "there is none"
