"""A shuffle, from a file and back to plain data."""

import re
from dataclasses import dataclass, field
from typing import Any

from setupgen.base import maxima
from setupgen.base.errors import InputError, InputProblem
from setupgen.base.options import GHOST_MODES
from setupgen.formats import values
from setupgen.formats.fields import (
    FORMAT,
    AlreadyNoted,
    Fields,
    Mistake,
    Reading,
    spelling,
    value_of,
)
from setupgen.formats.item_keys import given_keys
from setupgen.formats.maps import parse_any
from setupgen.formats.tree import Node
from setupgen.games.ghosts.deal import Places, Shuffle, Token
from setupgen.games.ghosts.faults import check
from setupgen.text.messages import say

_KEYS = ("seed", "mode", "players", "names", "grid", "boards")
_MOST = 40  # Rows, places or players. A few too many is a fault of the set-up, not of the file.


def read_shuffles(text: str, file: str) -> list[Shuffle]:
    """Read a file of one shuffle, its SVG page, or the list that `--json` prints."""
    reading = Reading(file)
    root = parse_any(text, file)

    def entry(node: Node) -> Shuffle:
        return _Reader(Fields(reading, node, say("a shuffle"), ["format", *_KEYS])).shuffle()

    if value_of(root, "shuffles"):
        listing = reading.document(root, say("a shuffle"), ["shuffles"])
        shuffles = listing.each("shuffles", entry, maxima.COUNT)
        if not shuffles and not reading.problems:
            reading.refuse(root.line, say("the list of shuffles is empty"))
    else:
        shuffles = [_Reader(reading.document(root, say("a shuffle"), _KEYS)).shuffle()]
    reading.finish()
    return shuffles


def playable(shuffle: Shuffle) -> Shuffle:
    """Refuse a set-up that has faults, as it cannot be printed or played."""
    if errors := check(shuffle).errors:
        raise InputError(*(InputProblem(it.explanation, shuffle.file, it.line) for it in errors))
    return shuffle


@dataclass
class _Reader:
    fields: Fields
    lines: dict[tuple[str | int, ...], int] = field(default_factory=dict)

    def shuffle(self) -> Shuffle:
        fields = self.fields
        self.lines |= {(key,): line for key, line in fields.lines.items()}
        count, names = fields.need("players", _players, "4") or (0, ())
        if "names" in fields:
            if names:
                fields.refuse("names", say("players already gives the names"))
            names = fields.get("names", _names) or ()
            if fields.error_free and len(names) != count:
                cause = say("there are {n} names for {count} players", n=len(names), count=count)
                fields.refuse("names", cause)
        grid = fields.need("grid", lambda node: self._rows(node, "grid"), "[[1/4, 3/2, ...], ...]")
        return Shuffle(
            grid or (),
            count,
            names,
            boards=fields.get("boards", self._boards, count, names) or (),
            seed=fields.get("seed", values.seed),
            mode=fields.get("mode", values.choice, GHOST_MODES, say("mode")) or "random",
            file=fields.reading.file,
            lines=self.lines,
        )

    def _boards(self, node: Node, count: int, names: tuple[str, ...]) -> tuple[Places, ...]:
        """Read a list in seat order, or a mapping from players' names or numbers."""
        if node.is_mapping:
            seats = names or [str(seat + 1) for seat in range(count)]
            given = Fields(self.fields.reading, node, "boards", seats).values
            node = Node(node.line, children=[given.get(it, Node(node.line, "")) for it in seats])
        return self._rows(node, "boards")

    def _rows(self, node: Node, key: str) -> tuple[Places, ...]:
        reading = self.fields.reading
        rows = []
        for index, row in enumerate(reading.each(_cells, node, key, _MOST)):
            self.lines[key, index] = row.line
            for column, cell in enumerate(row.elements):
                self.lines[key, index, column] = cell.line
            rows.append(tuple(reading.attempt(self._token, cell) for cell in row.elements))
        return tuple(rows)

    def _token(self, node: Node) -> Token | None:
        if node.empty or node.text in ("-", ".", "_"):
            return None
        if node.is_mapping:
            fields = Fields(self.fields.reading, node, say("a token"), Token._fields)
            monster, ghost = (fields.need(key, _number, "1") for key in Token._fields)
            if monster is None or ghost is None:
                raise AlreadyNoted
            return Token(monster, ghost)
        parts = [Node(node.line, part) for part in re.split(r"[/:-]", node.text or "", maxsplit=2)]
        if len(parts := node.children or parts) != 2:
            raise Mistake(node, say("{value} is not a token; write monster/ghost, as in 1/4"))
        return Token(*map(_number, parts))


def _cells(row: Node) -> Node:
    """Return a row as a list. It may be typed as text: `1/4 3/2 -`."""
    if row.text is not None:
        words = [] if row.empty else re.findall(r"[^\s,;]+", values.text(row))
        row = Node(row.line, children=[Node(row.line, word) for word in words])
    if row.is_mapping or len(row.elements) > _MOST:
        raise Mistake(row, say("a row is a list of 6 tokens, as in [1/4, 3/2, 6/6, 2/1, 5/3, 4/5]"))
    return row


def _number(node: Node) -> int:
    return values.whole(node, 0, 999, say("a monster or a ghost"))


def _names(node: Node) -> tuple[str, ...]:
    names = values.words(node)
    if len(set(map(spelling, names))) < len(names):
        raise Mistake(node, say("a player is named twice"))
    return names


def _players(node: Node) -> tuple[int, tuple[str, ...]]:
    if re.fullmatch(r"[-+.,\d]+", node.text or ""):
        return values.whole(node, 0, _MOST, "players"), ()
    return len(names := _names(node)), names


def shuffle_data(shuffle: Shuffle) -> dict[str, Any]:
    def rows(rows: tuple[Places, ...]) -> list[list[dict[str, int] | None]]:
        return [[token._asdict() if token else None for token in row] for row in rows]

    return given_keys(
        format=FORMAT,
        seed=shuffle.seed,
        mode=shuffle.mode,
        players=shuffle.players,
        names=list(shuffle.names) or None,
        grid=rows(shuffle.grid),
        boards=rows(shuffle.boards) or None,
    )
