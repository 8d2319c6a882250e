"""Reading a tree while keeping every problem, so that one run reports them all."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import TypeVar, TypeVarTuple

from setupgen.base import maxima
from setupgen.base.errors import InputError, InputProblem, closest, suggest
from setupgen.formats.tree import KeyPath, Node
from setupgen.text.localizer import english
from setupgen.text.messages import Message, Phrase, located, printable, say

T = TypeVar("T")
More = TypeVarTuple("More")  # What a reader of values takes after the node.

FORMAT = 1  # The newest version of the file formats.
FILE_KINDS = {
    "collection": say("a collection"),
    "scenario": say("a scenario"),
    "layout": say("a layout"),
}
# The key that tells each kind of file. An event comes first, as it has the others' keys too.
_KINDS = {
    "tables": say("an event, which `setupgen pack` opens"),
    "pieces": FILE_KINDS["collection"],
    "rules": FILE_KINDS["scenario"],
    "scenery": FILE_KINDS["layout"],
    "extends": FILE_KINDS["scenario"],
    "grid": say("a shuffle, which `setupgen ghosts` opens"),
}


class Mistake(Exception):
    """A value cannot be understood. Whoever catches this carries on with the next one.

    A blank `{value}` that its cause leaves open is filled with the value, in quotes.
    """

    def __init__(self, node: Node, cause: Message) -> None:
        if isinstance(cause, Phrase):
            cause = Phrase(cause.template, (("value", shown(node)), *cause.values))
        super().__init__(english(cause))
        self.line, self.cause = node.line, cause


class AlreadyNoted(Exception):
    """A part cannot be built, for reasons that have been noted already."""


def shown(node: Node) -> Message:
    """Quote a value in a message."""
    if node.text is None:
        return say("a set of keys") if node.is_mapping else say("a list")
    text = printable(node.text)
    return say('"{text}"', text=text[:40] + "..." if len(text) > 43 else text)


def on_line(line: int | None) -> Message:
    return say("on line {line}", line=line) if line else say("above")


@lru_cache(maxsize=1024)
def spelling(word: str) -> str:
    """Fold the differences that do not matter in a key or a fixed word."""
    return re.sub(r"[\s_-]+", "_", word.strip().casefold())


class Reading:
    """One file being read."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.problems: list[InputProblem] = []
        self.notes: list[Message] = []  # What the user should know of how the file was read.

    def continued_in(self, file: str) -> "Reading":
        """Return the reading of another file, whose problems and notes join this one's."""
        other = Reading(file)
        other.problems, other.notes = self.problems, self.notes
        return other

    @property
    def is_map(self) -> bool:
        """Nobody types a map, so it is never refused as ambiguous."""
        return self.file.lower().endswith(".svg")

    def remark(self, line: int | None, text: Message) -> None:
        if len(self.notes) < maxima.PROBLEMS:
            self.notes.append(located(self.file, line, text))

    def refuse(self, line: int, cause: Message) -> None:
        if len(self.problems) >= maxima.PROBLEMS:
            self.problems.append(
                InputProblem(say("there are more problems; mend these first"), self.file)
            )
            raise InputError(*self.problems)
        if isinstance(line, KeyPath) and line.path:
            cause = located(line.path[:80], None, cause)
        self.problems.append(InputProblem(cause, self.file, line or None))

    def attempt(self, read: Callable[[*More], T], *given: *More) -> T | None:
        try:
            return read(*given)
        except Mistake as mistake:
            self.refuse(mistake.line, mistake.cause)
        except AlreadyNoted:
            pass
        return None

    def each(self, read: Callable[[Node], T], node: Node, what: Message, most: int) -> list[T]:
        """Read the entries of a list, leaving out those with a problem."""
        if node.children is None or node.is_mapping:
            cause = say(
                "{what} must be a list, with each entry on a line that starts with -", what=what
            )
            raise Mistake(node, cause)
        if (n := len(node.children)) > most:
            cause = say(
                "{what} has {n:,} entries; the limit is {most:,}", what=what, n=n, most=most
            )
            raise Mistake(node, cause)
        results = (self.attempt(read, child) for child in node.children)
        return [result for result in results if result is not None]

    @contextmanager
    def following(self, node: Node, what: Message) -> Iterator[None]:
        """Take on the problems of another file, which `node` names."""
        try:
            yield
        except InputError as error:
            for problem in error.problems:
                if problem.line or problem.file == self.file:
                    self.problems.append(problem)
                else:  # The file was not found, which is a fault of this line.
                    self.refuse(
                        node.line,
                        say("the {what} {problem}", what=what, problem=problem.message)
                        if problem.file
                        else problem.explanation,
                    )
            raise AlreadyNoted from None

    def finish(self) -> None:
        """Raise the problems, in the order of the file, if there are any."""
        if self.problems:
            unique = dict.fromkeys(self.problems)
            raise InputError(*sorted(unique, key=lambda p: (p.file != self.file, p.line or 0)))

    def document(self, root: Node, what: Message, keys: Iterable[str]) -> "Fields":
        """Open the top of a file, refusing a newer format or another kind of file at once."""
        keys = ["format", *keys]
        given = {spelling(key.text or ""): value for key, value in root.entries}
        version = given.get("format")
        own = [key for key in _KINDS if key in given and key in keys]
        kind = next((key for key in _KINDS if key in given and (key == "tables" or not own)), None)
        if version and not version.empty and not re.fullmatch(r"0*1(\.0+)?", version.text or ""):
            self.refuse(version.line, why_not_format(version))
        elif not root.is_mapping or _is_foreign(given, keys):
            cause = say(
                "this is not a setupgen file, and {what} is needed here; "
                "`setupgen new` writes files to start from",
                what=what,
            )
            self.refuse(root.line, cause)
        elif kind and kind not in keys:
            cause = say(
                "this looks like {kinds}, but {what} is needed here", kinds=_KINDS[kind], what=what
            )
            self.refuse(root.line, cause)
        self.finish()
        return Fields(self, root, what, keys)


def why_not_format(version: Node) -> Message:
    if re.fullmatch(r"[1-9]\d*(\.\d+)?", text := version.text or ""):
        return say("this file has format {value}; upgrade setupgen to read it", value=text[:40])
    return say("the format is {value}; write format: {format}", value=shown(version), format=FORMAT)


def _is_foreign(given: Mapping[str, Node], keys: Sequence[str]) -> bool:
    """Another program's file may share a key or two with ours, such as `name`."""
    if {"format", "tables"} & set(given) or any(given[it].children for it in _KINDS if it in given):
        return False
    ours = sum(key in keys or ":" in key or bool(closest(key, keys, 0.8)) for key in given)
    return len(given) > 3 * ours


class Fields:
    """The keys of one mapping. An unknown or repeated key is a problem."""

    def __init__(self, reading: Reading, node: Node, what: Message, keys: Iterable[str]) -> None:
        if not node.is_mapping:
            cause = say("{what} needs keys and values, as in {{key: value}}", what=what)
            raise Mistake(node, cause)
        self.reading, self.node, self.what = reading, node, what
        self._problems_before = len(reading.problems)
        self.values: dict[str, Node] = {}
        self.lines: dict[str, int] = {}
        known = {spelling(key): key for key in keys}
        last: Node | None = None
        for key, value in node.entries:
            name = known.get(spelling(key.text or ""))
            if key.text == "<<":
                continue
            if name is None:
                reading.refuse(key.line, _unknown(key, value, last, known.values()))
            elif name in self.lines:
                where = on_line(self.lines[name])
                cause = say("{name} is given twice; the first is {where}", name=name, where=where)
                reading.refuse(key.line, cause)
            else:
                self.lines[name] = key.line
                if not value.empty:
                    self.values[name] = value
            last = value
        for key, value in _merged(node):
            if (name := known.get(spelling(key.text or ""))) is None:
                reading.refuse(key.line, _unknown(key, value, None, known.values()))
            elif name not in self.lines and not value.empty:
                self.lines[name], self.values[name] = key.line, value

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def get(self, key: str, read: Callable[[Node, *More], T], *more: *More) -> T | None:
        """Read a value. Return None if it is absent, or if it has a problem, which is noted."""
        return self.reading.attempt(read, self.values[key], *more) if key in self.values else None

    def require(self, key: str, example: str) -> None:
        if key not in self.values:
            cause = say(
                "{what} needs {key}, as in {key}: {example}",
                what=self.what,
                key=key,
                example=example,
            )
            self.refuse(key, cause)

    def need(self, key: str, read: Callable[[Node], T], example: str) -> T | None:
        self.require(key, example)
        return self.get(key, read)

    def each(self, key: str, read: Callable[[Node], T], most: int) -> list[T]:
        return self.get(key, lambda node: self.reading.each(read, node, key, most)) or []

    def refuse(self, key: str, cause: Message) -> None:
        self.reading.refuse(self.lines.get(key, self.node.line), cause)

    @property
    def error_free(self) -> bool:
        """Has everything in this mapping been read without a problem so far?"""
        return len(self.reading.problems) == self._problems_before


def value_of(mapping: Node, key: str) -> Node | None:
    """Return a value that is written in a mapping itself, not merged into it."""
    return next((it for name, it in mapping.entries if spelling(name.text or "") == key), None)


def all_keys(node: Node) -> set[str]:
    return {spelling(key.text or "") for key, _ in (*node.entries, *_merged(node))}


def _merged(node: Node) -> Iterator[tuple[Node, Node]]:
    """Yield the entries that `<<: *anchor` brings in, the one that wins first."""
    for key, value in node.entries:
        if key.text == "<<":
            for source in [value] if value.is_mapping else value.children or [value]:
                if not source.is_mapping:
                    yield key, source
                yield from (entry for entry in source.entries if entry[0].text != "<<")
                yield from _merged(source)


def _unknown(key: Node, value: Node, last: Node | None, keys: Iterable[str]) -> Message:
    text = key.text or ""
    if value.empty and ":" in text:
        return say("{value} needs a space after the colon", value=shown(key))
    if value.empty and last and last.text and key.line and last.line == key.line:
        if text[:1].isdigit() and last.text[-1].isdigit():
            return say(
                "the comma in {whole},{decimals} splits it in two; write {whole}.{decimals}",
                whole=last.text,
                decimals=text,
            )
        return say(
            "{value} has no value; if it belongs to the text before it, quote that text",
            value=shown(key),
        )
    return say("unknown key {value}; {hint}", value=shown(key), hint=suggest(text, keys))
