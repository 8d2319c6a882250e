"""The scenery that someone owns."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from setupgen.base.errors import InputError
from setupgen.model.items import Item
from setupgen.text.messages import Message, Multilingual, say


@dataclass(frozen=True)
class Collection:
    """`pieces` has one entry for each real piece, so two barns are two entries."""

    pieces: tuple[Item, ...]
    name: str | None = None
    label: Message | None = field(default=None, compare=False)  # In messages, if it has no file.
    file: str | None = None
    path: Path | None = field(default=None, compare=False)
    notes: tuple[Message, ...] = field(default=(), compare=False, repr=False)  # On how it was read.
    none_left: tuple[Item, ...] = field(default=(), compare=False)  # Listed with a count of 0.
    unused_columns: tuple[Message, ...] = field(default=(), compare=False)  # Of a spreadsheet.
    missing: Message | None = field(default=None, compare=False)  # Why it cannot be read.

    @property
    def title(self) -> Message:
        return self.label or self.file or say("the collection")

    def refusal(self, file: str | None, line: int | None) -> InputError:
        """Return the error for a layout that needs pieces from a collection that is `missing`."""
        cause = say(
            "new pieces are needed, and its collection cannot be read: {why}. "
            "Put that right, or name another with --scenery",
            why=self.missing or "",
        )
        return InputError.in_file(cause, file, line)

    def in_language(self, lang: str) -> Self:
        """Return the collection with its pieces' names in one language."""
        pieces = tuple(
            replace(piece, name=piece.name.translations.get(lang, str(piece.name)))
            if isinstance(piece.name, Multilingual)
            else piece
            for piece in self.pieces
        )
        return replace(self, pieces=pieces)
