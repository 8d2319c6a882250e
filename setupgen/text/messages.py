"""Sentences as data, which are worded only when they are shown.

Code builds a `Phrase` from an English template. A catalogue in `data/languages` maps each
template to its translation.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePath
from typing import Literal, Self, TypeAlias

PER_INCH = {"in": 1.0, "cm": 2.54, "mm": 25.4}
RESOLUTION = 0.001  # Inches. Lengths this close may read the same.

# Characters that break XML, steer a terminal or reverse the text that follows them.
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def printable(text: str) -> str:
    """Return a user's text on one line, safe to show."""
    return str(text) if text.isprintable() else re.sub(_UNPRINTABLE, " ", text)


class Multilingual(str):
    """A user's text that was given in several languages. As a string it is the English one."""

    translations: Mapping[str, str]

    @classmethod
    def of(cls, translations: Mapping[str, str]) -> Self:
        multilingual = cls(translations.get("en") or next(iter(translations.values())))
        multilingual.translations = dict(translations)
        return multilingual


def spellings(text: str | None) -> list[str]:
    """Return a user's text in each language that it was given in."""
    if isinstance(text, Multilingual):
        return list(text.translations.values())
    return [text] if text else []


@dataclass(frozen=True)
class Word:
    """A free word, such as a kind or a player, that is translated if the catalogue knows it."""

    text: str
    capital: bool = False


@dataclass(frozen=True)
class Length:
    """A length. If it differs from `unlike`, it is never rounded into reading the same.

    A "size" is given to the millimetre, "tape" writes inches as fractions, and "exact" does
    too, but keeps every decimal that a measurement may have. A rule's "least" is rounded up
    to what a tape shows and its "most" down, so that a gap which meets the figure meets the rule.
    """

    inches: float
    unlike: float | None = None
    unit: bool = True
    form: Literal["plain", "size", "tape", "exact", "least", "most"] = "plain"


@dataclass(frozen=True)
class Phrase:
    """A blank for a number may have a format, as in `{most:,}`. `{word!c}` takes a capital."""

    template: str
    values: tuple[tuple[str, "Message"], ...] = ()


@dataclass(frozen=True)
class Counted:
    """A phrase whose form depends on the number `n`, which its templates may use."""

    n: int
    one: str
    many: str
    values: tuple[tuple[str, "Message"], ...] = ()


@dataclass(frozen=True)
class Joined:
    """Parts with a separator between them, or, without one, as "A, B and C"."""

    parts: tuple["Message", ...]
    separator: str | None = None


@dataclass(frozen=True)
class InUnits:
    """A message whose lengths are in these units, wherever it is shown."""

    message: "Message"
    units: str


Message: TypeAlias = (
    str | int | float | PurePath | Word | Length | Phrase | Counted | Joined | InUnits
)


def say(template: str, /, **values: Message) -> Phrase:
    return Phrase(template, tuple(values.items()))


def counted(n: int, one: str, many: str, /, **values: Message) -> Counted:
    return Counted(n, one, many, tuple(values.items()))


def joined(parts: Iterable[Message], separator: str | None = None) -> Joined:
    return Joined(tuple(parts), separator)


def located(file: str | PurePath | None, line: int | None, message: Message) -> Message:
    """Start a message with `table.yaml:5: `, or as much of that as is known."""
    return joined([f"{file}:{line}" if line else file, message], ": ") if file else message


def player_name(player: str) -> Word:
    return Word(player, capital=True)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def size_of(width: float, depth: float) -> Message:
    return say(
        "{width} × {depth}",
        width=Length(width, unit=False, form="size"),
        depth=Length(depth, form="size"),
    )


def folded(text: str) -> str:
    """Drop case, accents and extra spaces."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
