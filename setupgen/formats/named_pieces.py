"""A layout's `piece` keys: pieces that are named from a collection, and not spelt out."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from setupgen.base.errors import closest
from setupgen.formats import values
from setupgen.formats.fields import AlreadyNoted, Mistake, Reading, shown
from setupgen.formats.tree import Node
from setupgen.model.collection import Collection
from setupgen.model.items import Item
from setupgen.text.messages import Message, folded, joined, printable, say, spellings


class NamedPieces:
    """`fetch` is called only if a piece is named. It gives None if the file was unreadable."""

    def __init__(self, fetch: Callable[[], Collection | None], reading: Reading) -> None:
        self._fetch, self._reading = fetch, reading
        self._used: Counter[Item] = Counter()

    @cached_property
    def _collection(self) -> Collection | None:
        return self._fetch()

    @cached_property
    def _owned(self) -> dict[Item, int]:
        assert self._collection
        return dict.fromkeys(self._collection.none_left, 0) | Counter(self._collection.pieces)

    @cached_property
    def _by_name(self) -> dict[str, list[Item]]:
        found: dict[str, list[Item]] = {}
        for piece in self._owned:
            for name in spellings(piece.name):
                found.setdefault(_key(name), []).append(piece)
        return {key: list(dict.fromkeys(pieces)) for key, pieces in found.items()}

    def take(self, node: Node) -> Item:
        if self._collection is None:
            raise AlreadyNoted
        where = self._collection.title
        if not (found := self._by_name.get(_key(values.text(node)))):
            hint = self._suggestion(node)
            cause = say("{where} has no piece {value}; {suggestion}", where=where, suggestion=hint)
            raise Mistake(node, cause)
        if len(found) > 1:
            cause = say(
                "{n} different pieces in {where} are called {value}; give each its own name there",
                n=len(found),
                where=where,
            )
            raise Mistake(node, cause)
        (piece,) = found
        self._used[piece] += 1
        if self._used[piece] == (owned := self._owned[piece]) + 1:
            note = say(
                "{value} is used more often than {where} has it: {owned}",
                value=shown(node),
                where=where,
                owned=owned,
            )
            self._reading.remark(node.line, note)
        return replace(piece, box=None)

    def _suggestion(self, node: Node) -> Message:
        names = {folded(name): name for piece in self._owned for name in spellings(piece.name)}
        if close := closest(folded(values.text(node)), names):
            return say("did you mean {close}?", close=printable(names[close]))
        return say("it has {names}", names=joined(map(printable, [*names.values()][:12]), ", "))


def _key(name: str) -> str:
    return " ".join(name.casefold().replace("’", "'").split())
