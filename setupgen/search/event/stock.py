"""Pieces as a club counts them: each is known by its name, its shape and its parts."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from setupgen.formats.seals import digest
from setupgen.model.items import Item, unplaced
from setupgen.model.layout import Layout
from setupgen.model.themes import suits
from setupgen.place.joined_sections import sections_of
from setupgen.text.messages import spellings


def _form(piece: Item) -> Hashable:
    parts = tuple((part.shape, part.at, part.angle) for part in piece.parts)
    return piece.shape, piece.mirror, piece.has_base, parts


@lru_cache(maxsize=4096)
def identity(piece: Item) -> str:
    """Return a short text that stands for one of a collection's pieces in a record."""
    return digest(repr(((piece.name or "").casefold(), _form(piece))))


def brought_up_to_date(piece: Item, owned: Item) -> Item:
    """Return a piece that stands on a table, with the details that the collection now gives it."""
    name = piece.name if piece.name in spellings(owned.name) else owned.name
    keys = ("id", "at", "angle", "owner", "locked", "is_part")
    return replace(owned, name=name, **{key: getattr(piece, key) for key in keys})


class Stock:
    """The pieces that are still free. A name counts in any language and any letter case."""

    def __init__(self, pieces: Iterable[Item]) -> None:
        self._free: dict[str, list[Item]] = {}
        self._identities: dict[tuple[str, Hashable], str] = {}
        self._by_form: dict[Hashable, dict[str, None]] = {}
        for piece in pieces:
            self.put_back(piece)

    def put_back(self, piece: Item) -> None:
        self._free.setdefault(key := identity(piece), []).append(piece)
        self._by_form.setdefault(_form(piece), {})[key] = None
        for name in spellings(piece.name) or [""]:
            self._identities.setdefault((name.casefold(), _form(piece)), key)

    @property
    def free(self) -> list[Item]:
        return [piece for alike in self._free.values() for piece in alike]

    def identity_of(self, piece: Item) -> str | None:
        """A piece that was laid before the club named it is any one of its form."""
        key = self._identities.get(((piece.name or "").casefold(), _form(piece)))
        alike = () if key or piece.name else self._by_form.get(_form(piece), ())
        return key or max(alike, key=lambda it: bool(self._free[it]), default=None)

    def take(self, pieces: Sequence[Item], theme: str | None = None) -> list[Item | None]:
        """Return the stock's own piece for each, or None.

        One that is alike in all goes first, then one of the theme, and then one from the box that
        holds the most of them.
        """
        taken: list[Item | None] = [None] * len(pieces)
        keys = [self.identity_of(piece) or "" for piece in pieces]
        holding = Counter[str | None]()
        for key, wanted in Counter(keys).items():
            boxes = Counter(it.box for it in self._free.get(key, ()) if suits(it, theme))
            holding.update({box: min(wanted, count) for box, count in boxes.items()})
        for exactly in (True, False):
            for index, piece in enumerate(pieces):
                free = [] if taken[index] else self._free.get(keys[index], [])
                alike = (
                    (not suits(it, theme), -holding[it.box], it.box or "", n)
                    for n, it in enumerate(free)
                    if not exactly or brought_up_to_date(piece, it) == piece
                )
                if found := min(alike, default=None):
                    taken[index] = free.pop(found[-1])
        return taken

    def take_free(self, pieces: Iterable[Item], theme: str | None) -> list[Item]:
        """Take as many of some pieces as are free."""
        return list(filter(None, self.take(self.apart(pieces), theme)))

    def apart(self, pieces: Iterable[Item]) -> list[Item]:
        """Return some pieces as they are on the shelf, where a run is its sections."""
        found = []
        for piece in map(unplaced, pieces):
            sections = [] if self.identity_of(piece) else sections_of(piece)
            found += sections if any(map(self.identity_of, sections)) else [piece]
        return found

    def take_standing(self, pieces: Sequence[Item]) -> list[Item | None]:
        """Return each piece with the details that the stock gives it, or None if it lacks it."""
        updated: list[Item | None] = []
        for piece, owned in zip(pieces, self.take(pieces), strict=True):
            sections = [] if owned else list(filter(None, self.take(sections_of(piece))))
            if sections and len(sections) == len(piece.parts):
                parts = map(brought_up_to_date, piece.parts, sections)
                updated.append(replace(piece, parts=tuple(parts)))
                continue
            for section in sections:
                self.put_back(section)
            updated.append(owned and brought_up_to_date(piece, owned))
        return updated

    def take_held(self, holds: Mapping[str, int], theme: str | None = None) -> list[Item]:
        """Take what is free of some pieces that are known by their identities."""
        held = [piece for key, count in holds.items() for piece in self._free.get(key, [])[:count]]
        return list(filter(None, self.take(held, theme)))

    def owned_for(self, layouts: Iterable[Layout]) -> tuple[list[Item], list[Item]]:
        """Take the pieces that one table needs for several rounds. Also return those not found."""
        needed: dict[Hashable, list[Item]] = {}
        for layout in layouts:
            its: dict[Hashable, list[Item]] = {}
            for piece in self.apart(layout.scenery):
                its.setdefault(self.identity_of(piece) or piece, []).append(piece)
            needed |= {key: it for key, it in its.items() if len(it) > len(needed.get(key, ()))}
        pieces = [piece for alike in needed.values() for piece in alike]
        taken = self.take(pieces)
        lacking = [piece for piece, it in zip(pieces, taken, strict=True) if not it]
        return list(filter(None, taken)), lacking
