"""Plain data as YAML or JSON, with one item on each line so that findings can name it."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from setupgen.formats.values import DECIMALS

# Text that every YAML reader takes as text. Anything else is quoted.
_BARE = re.compile(r"(?:\.\.?/)*[^\W\d_](?:[\w./-]| (?=\w))*")
_SPECIAL = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
_quote = json.JSONEncoder(ensure_ascii=False).encode
_ESCAPED = "[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"


def to_yaml(data: Mapping[str, Any]) -> str:
    return "".join(f"{line}\n" for line in _block(data))


def to_json(data: Mapping[str, Any]) -> str:
    def entry(key: str, value: Any) -> str:
        if not _is_listing(value):
            return f"  {inline(key, False)}: {inline(value, False)}"
        rows = ",\n".join(f"    {inline(row, False)}" for row in value)
        return f"  {inline(key, False)}: [\n{rows}\n  ]"

    return "{\n" + ",\n".join(entry(key, value) for key, value in data.items()) + "\n}\n"


def _is_listing(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(row, dict | list) for row in value)


def _block(data: Mapping[str, Any]) -> Iterator[str]:
    for key, value in data.items():
        if _is_listing(value):
            yield f"{inline(key, True)}:"
            yield from (f"  - {inline(row, True)}" for row in value)
        elif isinstance(value, dict) and any(map(_is_listing, value.values())):
            yield f"{inline(key, True)}:"
            yield from (f"  {line}" for line in _block(value))
        else:
            yield f"{inline(key, True)}: {inline(value, True)}"


def inline(value: Any, bare: bool = True) -> str:
    """Write a value on one line. With `bare`, plain words have no quotes, as YAML allows."""
    if isinstance(value, str):
        if bare and _BARE.fullmatch(value) and value.casefold() not in _SPECIAL:
            return value
        quoted = _quote(value)
        if quoted.isprintable():
            return quoted
        return re.sub(_ESCAPED, lambda match: f"\\u{ord(match[0]):04x}", quoted)
    if isinstance(value, float):
        return f"{round(value, DECIMALS) + 0.0:.{DECIMALS}f}".rstrip("0").rstrip(".")
    if isinstance(value, list):
        return "[" + ", ".join(inline(each, bare) for each in value) + "]"
    if isinstance(value, dict):
        entries = (f"{inline(key, bare)}: {inline(it, bare)}" for key, it in value.items())
        return "{" + ", ".join(entries) + "}"
    return json.dumps(value)
