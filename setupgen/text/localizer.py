"""Wording a message in a language and a unit of length."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePath
from string import Formatter
from typing import Any

from setupgen.text.messages import (
    PER_INCH,
    RESOLUTION,
    Counted,
    InUnits,
    Joined,
    Length,
    Message,
    Multilingual,
    Phrase,
    Word,
    capitalised,
    joined,
    printable,
    say,
)

_FOLDER = Path(__file__).parent.parent / "data" / "languages"
LANGUAGES = tuple(sorted(it.parent.name for it in _FOLDER.glob("*/words.yaml")))
_DECIMALS = {"in": 2, "cm": 2, "mm": 1}
_TAPE_MARKS = {"in": 16.0, "cm": 10.0, "mm": 1.0}  # To a unit.


@cache
def catalogue(lang: str) -> dict[str, Any]:
    import yaml

    book: dict[str, Any] = {"phrases": {}}
    for file in sorted((_FOLDER / lang).glob("*.yaml")):
        part = yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        book["phrases"] |= part.pop("phrases", {})
        book |= part
    return book


@dataclass(frozen=True)
class Localizer:
    """Turns messages into text."""

    lang: str = "en"
    units: str = "in"

    def __call__(self, message: Message) -> str:
        match message:
            case Multilingual():
                return printable(message.translations.get(self.lang, message))
            case str() | PurePath():
                return printable(str(message))
            case InUnits(inner, units):
                return Localizer(self.lang, units)(inner)
            case int() | float():
                return self.number(message)
            case Word(text, capital):
                word = printable(catalogue(self.lang)["words"].get(text.casefold(), text))
                return capitalised(word) if capital else word
            case Length():
                return self._length(message)
            case Phrase(template, values):
                return self._fill(template, values)
            case Counted(n, one, many, values):
                singular = n in catalogue(self.lang)["singular"]
                return self._fill(one if singular else many, (*values, ("n", n)))
            case Joined(parts, None) if len(parts) > 1:
                first = joined(parts[:-1], ", ")
                return self(say("{first} and {second}", first=first, second=parts[-1]))
            case Joined(parts, separator):
                between = catalogue(self.lang)["separators"].get(separator, separator or "")
                return str(between).join(map(self, parts))

    def translated(self, text: str) -> str:
        """Look a text up as it is, without filling its blanks."""
        return text if self.lang == "en" else str(catalogue(self.lang)["phrases"].get(text, text))

    def number(self, value: float, decimals: int = 2) -> str:
        text = f"{value:.{decimals}f}"
        text = text.rstrip("0").rstrip(".") if decimals else text
        return "0" if text == "-0" else text.replace(".", catalogue(self.lang)["numbers"]["."])

    def _fill(self, template: str, values: Iterable[tuple[str, Message]]) -> str:
        book, given = catalogue(self.lang), dict(values)
        text, marks = "", str.maketrans(book["numbers"])
        template = book["phrases"].get(template, template)
        for literal, name, form, conversion in Formatter().parse(template):
            value = given[name] if name else ""
            part = format(value, form).translate(marks) if form else self(value)
            part = capitalised(part) if conversion == "c" else part
            # Only the catalogue's own words are contracted, never a user's.
            if isinstance(value, Phrase) and not value.template.startswith("{"):
                before, space, last = literal[:-1].rpartition(" ")
                first, _, rest = part.partition(" ")
                if short := book["contractions"].get(f"{last} {first}"):
                    literal, part = f"{before}{space}{short} ", rest
            text += literal + part
        return text

    def _on_tape(self, bound: Length) -> Length:
        """A bound that was typed in inches keeps its decimals."""
        steps = _TAPE_MARKS[self.units] * PER_INCH[self.units]
        if self.units == "in" and round(bound.inches * 100, 4).is_integer():
            return Length(bound.inches, unit=bound.unit)
        marks = (math.ceil if bound.form == "least" else math.floor)(round(bound.inches * steps, 3))
        return Length(marks / steps or bound.inches, unit=bound.unit, form="tape")

    def _length(self, length: Length) -> str:
        length = self._on_tape(length) if length.form in ("least", "most") else length
        decimals = _DECIMALS[self.units] - (length.form == "size" and self.units != "in")
        decimals = 4 if length.form == "exact" else decimals
        steps = PER_INCH[self.units] * 10**decimals
        shown = round(length.inches * steps)
        difference = 0 if length.unlike is None else length.inches - length.unlike
        if abs(difference) > RESOLUTION and shown == round((length.inches - difference) * steps):
            shown += 1 if difference > 0 else -1
        number = self.number(shown / 10**decimals, decimals)
        if length.form in ("tape", "exact") and self.units == "in":
            number = _in_sixteenths(length.inches) or number
        if not length.unit:
            return number
        if self.units == "in":
            return self(say("{number} in", number=number))
        return f"{number} {self.units}"


def _in_sixteenths(inches: float) -> str | None:
    """Write a length as a tape shows it, as in `2 1/4`, if it is on one of the tape's marks."""
    if abs(inches * 16 - (sixteenths := round(inches * 16))) >= 1e-4:
        return None
    whole, left = divmod(abs(sixteenths), 16)
    part = "{}/{}".format(*(left / 16).as_integer_ratio()) if left else ""
    return "-" * (sixteenths < 0) + (" ".join(str(it) for it in (whole, part) if it) or "0")


english = Localizer()
