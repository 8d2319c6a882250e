"""YAML and JSON as a tree of raw text with line numbers.

The tree is built from the parser's events, because loading would turn `no` into false and `010`
into 8, keep only the last of two equal keys, and expand aliases without limit.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from itertools import accumulate
from numbers import Number
from os import PathLike
from typing import Any, Self

import yaml

from setupgen.base import maxima
from setupgen.base.errors import InputError
from setupgen.text.messages import Message, say

_ODD_SPACES = "[\u00a0\u2000-\u200a\u202f\u205f\u3000]"
_INVISIBLE = "[\u200b\u2060\ufeff]"
_ODD_BREAKS = "[\x85\u2028\u2029]"  # They end a line for the parser, but not for an editor.
_PASTED = re.compile(
    "[\x85\u2028\u2029\u00a0\u2000-\u200b\u202f\u205f\u2060\u3000\ufeff“”„‘]|\\\\u[dD]"
)
_PIECES = re.compile(
    r"""(?P<comment>(?<!\S)\#.*)
      | (?P<before>^[^\S\n]*(?:-[^\S\n]+)*|[:,\[{][^\S\n]*)
        (?: (?P<quoted>"(?:[^"\\\n]|\\.){0,4000}"|'(?:[^'\n]|''){0,4000}')
          | (?P<curly>[“”„][^“”\n]{0,500}[”“]|‘[^‘\n]{0,500}?’)(?=[^\S\n]*(?:[,\]}:\#]|$)) )
      | (?P<plain>[^\S\n]+|[\u200b\u2060\ufeff]|[\]}])
      | (?P<opening>[\[{])""",
    re.VERBOSE | re.MULTILINE,
)
_NUMBER = re.compile(r"(0|-?[1-9][0-9]{0,8})(\.[0-9]{0,3}[1-9])?")  # That is written back the same.
_QUICK_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_MUCH = say("the file holds too much; the limit is {most:,} values", most=maxima.VALUES)
_TOO_DEEP = say("this is nested too deeply; the limit is {most} levels", most=maxima.NESTING)
_SURROGATES = re.compile(r"\\\\|\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")


@dataclass(slots=True)
class Node:
    """Text, a list of nodes, or a mapping, whose `children` are keys and values in turn."""

    line: int
    text: str | None = None
    quoted: bool = False
    children: list["Node"] | None = None
    is_mapping: bool = False
    weight: int = 1  # How many nodes this stands for.
    height: int = 0
    start: int = -1  # Where it starts and ends in the straightened text.
    end: int = -1
    is_flow: bool = False  # It is written in brackets.
    is_alias: bool = False  # Its children are written elsewhere.

    @property
    def empty(self) -> bool:
        return not self.quoted and self.text in ("", "~", "null")

    @property
    def elements(self) -> list["Node"]:
        """Those of a list. Text and mappings have none."""
        return self.children if self.children and not self.is_mapping else []

    @property
    def entries(self) -> list[tuple["Node", "Node"]]:
        children = self.children if self.children and self.is_mapping else []
        return list(zip(children[::2], children[1::2], strict=True))

    def data(self) -> Any:
        """Return plain data that reads back as this node does."""
        if self.is_mapping:
            return {str(key.text): value.data() for key, value in self.entries}
        if self.children is not None:
            return [child.data() for child in self.children]
        if self.empty:
            return None
        return json.loads(self.text) if self.text and _NUMBER.fullmatch(self.text) else self.text


def parse(text: str, file: str, first_line: int = 1) -> Node:
    """Parse a file's text, which starts on `first_line` of that file."""
    if len(text) > maxima.FILE_BYTES:
        raise InputError.in_file(say("the file is too large; the limit is 4 MB"), file)
    text = straightened(text)
    is_newline = (it == "\n" for it in re.findall(f"\n|{_ODD_BREAKS}", text + "\n"))
    lines = list(accumulate(is_newline, initial=first_line))
    try:
        try:
            return _build(yaml.parse(text, _QUICK_LOADER), file, lines)
        except yaml.MarkedYAMLError as error:
            # The two parsers disagree on `{rect:[6,4]}`, which the slow one reads as it is meant.
            if error.problem != "found unexpected ':'":
                raise
            return _build(yaml.parse(text, yaml.SafeLoader), file, lines)
    except yaml.YAMLError as error:
        line, cause = _explained(error, text)
        raise InputError.in_file(cause, file, lines[line]) from None


def straightened(text: str) -> str:
    """Undo what web pages and word processors do to spaces and quotes. Quoted text is kept."""
    if text.lstrip()[:1] == "{":  # JSON may be indented with tabs.
        text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].replace("\t", " "), text)
    if not _PASTED.search(text):
        return text
    depth = 0

    def plain(part: str) -> str:
        return re.sub(_INVISIBLE, "", re.sub(_ODD_SPACES, " ", part))

    def mend(match: re.Match[str]) -> str:
        nonlocal depth
        if match["comment"]:
            return re.sub(_ODD_BREAKS, " ", plain(match[0]))
        before = match["before"] or match["opening"] or match["plain"] or ""
        depth = max(0, depth + (before[:1] in ("[", "{")) - (before in ("]", "}")))
        if match["quoted"] and match["quoted"][0] == '"':  # JSON writes an emoji as two escapes.
            return plain(before) + _SURROGATES.sub(_joined_pair, match["quoted"])
        if match["curly"] and (depth or not before.startswith(",")):
            return plain(before) + json.dumps(plain(match["curly"][1:-1]), ensure_ascii=False)
        return plain(before) + match["quoted"] if match["quoted"] else plain(match[0])

    return _PIECES.sub(mend, text)


def _joined_pair(match: re.Match[str]) -> str:
    return match[0] if match[0] == "\\\\" else str(json.loads(f'"{match[0]}"'))


def _build(events: Iterable[Any], file: str, lines: Sequence[int]) -> Node:
    """`lines` has the file's line for each of the parser's."""
    root = Node(lines[0], children=[])
    open_nodes: list[tuple[Node, str | None]] = [(root, None)]
    anchors: dict[str, Node] = {}
    values = 0

    def refuse(cause: Message) -> InputError:
        return InputError.in_file(cause, file, line)

    for event in events:
        line = lines[event.start_mark.line]
        kind = type(event)
        if kind is yaml.ScalarEvent:
            node, anchor = Node(line, event.value, bool(event.style)), event.anchor
            node.start, node.end = event.start_mark.index, event.end_mark.index
            values += 1
        elif kind is yaml.SequenceEndEvent or kind is yaml.MappingEndEvent:
            node, anchor = open_nodes.pop()
            last = node.children[-1].end if node.children else node.start
            node.end = event.end_mark.index if node.is_flow else last
        elif kind is yaml.SequenceStartEvent or kind is yaml.MappingStartEvent:
            node = Node(line, children=[], is_mapping=kind is yaml.MappingStartEvent)
            node.start, node.is_flow = event.start_mark.index, bool(event.flow_style)
            open_nodes.append((node, event.anchor))
            values += 1
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                cause = say(
                    "*{anchor} refers to nothing above it; if it is text, quote it",
                    anchor=event.anchor,
                )
                raise refuse(cause)
            node, anchor = replace(anchors[event.anchor], is_alias=True), None
            node.start, node.end = event.start_mark.index, event.end_mark.index
            values += node.weight
        else:
            continue
        if values > maxima.VALUES:
            raise refuse(_TOO_MUCH)
        if len(open_nodes) + node.height > maxima.NESTING:
            raise refuse(_TOO_DEEP)
        tag = getattr(event, "tag", None)
        if tag and not tag.endswith((":str", ":int", ":float", ":map", ":seq")):
            raise refuse(say("a value cannot start with !; if it is text, put it in quotes"))
        parent = open_nodes[-1][0]
        if parent is not node and parent.children is not None:
            parent.children.append(node)
            parent.weight += node.weight
            parent.height = max(parent.height, node.height + 1)
            if anchor:
                anchors[anchor] = node
    documents = [node for node in root.children or [] if not node.empty]
    if len(documents) > 1:
        cause = say("a file holds one document; remove the ---")
        raise InputError.in_file(cause, file, documents[1].line)
    if not documents:
        raise InputError.in_file(say("the file is empty"), file, lines[0])
    return documents[0]


def _explained(error: yaml.YAMLError, text: str) -> tuple[int, Message]:
    """Return the line, from 0, and the cause of a syntax error, in words that say what to do."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        odd = re.search("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        line = len(re.findall(f"\n|{_ODD_BREAKS}", text[: odd.start()])) if odd else 0
        return line, say("there is an invisible control character on this line; retype the line")
    lines = re.split(f"\n|{_ODD_BREAKS}", text)
    line = min(error.problem_mark.line, len(lines) - 1)
    start = error.context_mark.line if error.context_mark else line
    problem, context = error.problem or "", error.context or ""
    if "nesting" in problem:  # The scanner reads ahead, so it may meet its own limit first.
        return line, _TOO_DEEP
    if "\t" in lines[line] and ("tab" in problem or "any token" in problem):
        return line, say("this line has a tab; use spaces instead")
    if "quoted scalar" in context:
        if "escape" in problem or "hex" in problem:
            return line, say(
                "a \\ inside double quotes has a special meaning; use single quotes or /"
            )
        return start, say("a quote opens here and is never closed")
    if "flow" in context:
        pair = "[ ]" if "sequence" in context else "{ }"
        start = start if "node" not in context else max(0, line - (lines[line].lstrip()[:1] == "-"))
        return start, say(
            "a comma or a closing bracket is missing here; check each {pair} pair, and "
            "quote any text that holds one of , : [ ] {{ }} #",
            pair=pair,
        )
    if "simple key" in context:
        return start, say("this line needs a colon and a space after its key, as in name: Manor")
    if "mapping values" in problem:
        return line, say(
            "there is a colon too many, or the line is indented too far; quote such text"
        )
    if "block" in context:
        return line, say(
            "this line does not fit the ones above it; check its indentation and commas"
        )
    return line, say(
        "this is not valid YAML ({problem}); if it is text, put it in quotes", problem=problem
    )


class KeyPath(int):
    """Stands for the line of a value in a mapping, which has none: it is 0, and says where."""

    path: str

    @classmethod
    def of(cls, path: str) -> Self:
        line = cls(0)
        line.path = path
        return line


def tree_of(data: object, file: str) -> Node:
    """Turn mappings, lists and plain values into a tree."""
    left = maxima.VALUES

    def node(value: object, path: str, depth: int) -> Node:
        nonlocal left
        if (left := left - 1) < 0 or depth > maxima.NESTING:
            raise InputError.in_file(_TOO_MUCH if left < 0 else _TOO_DEEP, file)
        where = KeyPath.of(path)
        if value is None or isinstance(value, bool):
            return Node(where, json.dumps(value))
        if isinstance(value, str | Number | PathLike):
            return Node(where, str(value), quoted=True)
        if isinstance(value, Mapping):
            pairs = ((key, it, f"{path}.{key}".lstrip(".")) for key, it in value.items())
            children = [node(it, inner, depth + 1) for *entry, inner in pairs for it in entry]
            return Node(where, children=children, is_mapping=True)
        if not isinstance(value, Iterable) or isinstance(value, bytes):
            name = type(value).__name__
            cause = say(
                "{path}: a {name} is no text, number, list or mapping", path=path, name=name
            )
            raise InputError.in_file(cause, file)
        listed = sorted(value, key=str) if isinstance(value, Set) else value
        children = [node(it, f"{path}[{n}]", depth + 1) for n, it in enumerate(listed)]
        return Node(where, children=children)

    return node(data, "", 1)
