"""Changing values in YAML text, and leaving every other character as it was."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from setupgen.formats.fields import value_of
from setupgen.formats.tree import Node
from setupgen.formats.writing import inline

Leaves: TypeAlias = "str | list[Leaves]"  # Numbers as they are to be written, perhaps in lists.


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def spliced(text: str, splices: Iterable[Splice], start: int = 0, end: int | None = None) -> str:
    """Return a stretch of text with some splices made, which lie within it and do not overlap."""
    parts = []
    for splice in sorted(splices, key=lambda it: it[:2]):
        parts += [text[start : splice.start], splice.text]
        start = splice.end
    return "".join([*parts, text[start:end]])


def set_value(text: str, mapping: Node, key: str, value: str) -> Splice:
    if old := value_of(mapping, key):
        return Splice(old.start, old.end, f" {value}" if old.start == old.end else value)
    last_key, last_value = mapping.entries[-1]
    if mapping.is_flow:
        return Splice(last_value.end, last_value.end, f", {key}: {value}")
    indent = " " * (last_key.start - _line_start(text, last_key.start))
    return Splice(last_key.start, last_key.start, f"{key}: {value}\n{indent}")


def set_list(text: str, root: Node, key: str, entries: Sequence[str]) -> Splice:
    """Fill a list at the top of a file that is empty or missing, with one entry on each line."""
    if root.is_flow or not entries:
        return set_value(text, root, key, f"[{', '.join(entries)}]")
    first_key = root.entries[0][0]
    indent = " " * (first_key.start - _line_start(text, first_key.start))
    lines = "".join(f"{indent}  - {entry}\n" for entry in entries)
    old = value_of(root, key)
    end = text.index("\n", (old.end if old else root.end) - 1) + 1
    if old:  # A comment on the key's line stays there.
        return Splice(len(text[: old.start].rstrip(" ")), end, text[old.end : end] + lines)
    return Splice(end, end, f"{indent}{key}:\n{lines}")


def set_leaves(text: str, mapping: Node, key: str, leaves: Leaves) -> list[Splice]:
    """Change only the numbers that differ, where the value is written out in the same form."""
    old = value_of(mapping, key)
    return list(_changed(old, leaves)) if old else [set_value(text, mapping, key, _inline(leaves))]


def _changed(old: Node, leaves: Leaves) -> Iterator[Splice]:
    if isinstance(leaves, list) and not old.is_alias and len(old.children or ()) == len(leaves):
        for child, leaf in zip(old.children or (), leaves, strict=True):
            yield from _changed(child, leaf)
    elif leaves != old.text:
        yield Splice(old.start, old.end, _inline(leaves))


def _inline(leaves: Leaves) -> str:
    if isinstance(leaves, list):
        return f"[{', '.join(map(_inline, leaves))}]"
    return inline(leaves) if "," in leaves else leaves


class TextEntry(NamedTuple):
    """An entry of a list: an old one by its index, with some splices, or else new text."""

    index_before: int | None
    splices: Sequence[Splice] = ()
    text: str = ""


def set_entries(text: str, listing: Node, entries: Sequence[TextEntry]) -> Splice:
    """Comments go along with their entries. One that is left out of a block becomes a comment."""
    nodes = listing.children or []
    if listing.is_flow:
        spans = [(node.start, node.end) for node in nodes]
        fresh = "{}"
    else:
        first = _line_start(text, text.rfind("-", 0, nodes[0].start))
        ends = [text.index("\n", node.end - 1) + 1 for node in nodes]
        spans = list(zip([first, *ends], ends, strict=False))
        fresh = text[first : text.index("-", first)] + "- {}\n"
    written = [
        fresh.format(it.text)
        if it.index_before is None
        else spliced(text, it.splices, *spans[it.index_before])
        for it in entries
    ]
    if listing.is_flow:
        gaps = [text[a:b] for (_, a), (b, _) in pairwise(spans)] + [", "] * len(written)
        joined = "".join(gap + entry for gap, entry in zip(["", *gaps], written, strict=False))
        return Splice(spans[0][0], spans[-1][1], joined)
    for index in sorted(set(range(len(nodes))) - {it.index_before for it in entries}):
        written.insert(index, re.sub(r"(?m)^( *)(?=[^#\s])", r"\1# ", text[slice(*spans[index])]))
    return Splice(spans[0][0], spans[-1][1], "".join(written))


def _line_start(text: str, index: int) -> int:
    return text.rfind("\n", 0, index) + 1
