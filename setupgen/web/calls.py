"""One call from the page, and its values, each checked as it is read."""

import json
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from setupgen.app.editing.editor import Editor
from setupgen.app.editing.open_table import OpenTable
from setupgen.app.editing.screens import Screen
from setupgen.base import maxima
from setupgen.geometry.shapes import Point
from setupgen.text.localizer import LANGUAGES, Localizer
from setupgen.text.messages import PER_INCH, Message


class Malformed(Exception):
    """The page would never send this."""


@dataclass(frozen=True)
class Values:
    data: dict[str, Any]

    @classmethod
    def parse(cls, text: str | bytes) -> "Values":
        try:
            return cls(_checked(json.loads(text), dict))
        except (ValueError, RecursionError):
            raise Malformed from None

    def __contains__(self, key: str) -> bool:
        return self.data.get(key) is not None

    def text(self, key: str) -> str:
        """One that is left out is empty."""
        return str(_checked(self.data.get(key) or "", str))

    def choice(self, key: str, choices: Collection[str]) -> str:
        if (text := self.text(key)) not in choices:
            raise Malformed
        return text

    def flag(self, key: str) -> bool:
        return self.data.get(key) is True

    def whole(self, key: str) -> int:
        return int(_checked(self.data.get(key), int))

    def number(self, key: str) -> float:
        return _number(self.data.get(key))

    def point(self, key: str) -> Point:
        if len(pair := _checked(self.data.get(key), list)) != 2:
            raise Malformed
        return _number(pair[0]), _number(pair[1])

    def typed(self, key: str) -> dict[str, str | list[str]]:
        """Return a form's fields: each is a text, or several."""
        fields = _checked(self.data.get(key), dict).items()
        return {name: it if isinstance(it, str) else _texts(it) for name, it in fields}


def _checked(value: Any, *kinds: type) -> Any:
    if type(value) not in kinds:
        raise Malformed
    return value


def _texts(value: Any) -> list[str]:
    return [_checked(it, str) for it in _checked(value, list)]


def _number(value: Any) -> float:
    if not abs(_checked(value, int, float)) <= maxima.DISTANCE:
        raise Malformed
    return float(value)


@dataclass(frozen=True)
class Call:
    """`lang` and `units` are for a screen that has not picked its own."""

    editor: Editor
    values: Values
    content: bytes  # Of an uploaded file.
    lang: str
    units: str | None
    notes: list[Message] = field(default_factory=list)

    @property
    def table(self) -> OpenTable:
        return self.editor.now.table

    @property
    def screen(self) -> Screen:
        values = self.values
        lang = values.choice("lang", LANGUAGES) if "lang" in values else self.lang
        units = values.choice("units", PER_INCH) if "units" in values else self.units
        usual = self.table.layout.message_units
        return Screen(Localizer(lang, units or usual), values.text("art"))

    @property
    def seen(self) -> int:
        """The version of the table that the screen shows."""
        return self.values.whole("seen")

    def warn(self, note: Message) -> None:
        self.notes.append(note)
