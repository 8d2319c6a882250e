"""The options that change a table, as `generate` and an event's file both spell them."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from setupgen.base import maxima
from setupgen.base.budget import check_effort
from setupgen.base.errors import InputError
from setupgen.formats import values
from setupgen.formats.fields import Mistake
from setupgen.formats.tree import Node
from setupgen.text.messages import say

_SHARE = r"\s*([0-9]{1,3}(?:[.,][0-9]+)?|[.,][0-9]+)\s*%?\s*"


def _pieces(node: Node, units: str) -> int | str:
    is_all = values.text(node).casefold() == "all"
    return "all" if is_all else values.whole(node, 0, maxima.ITEMS, "pieces")


def _sight(node: Node, units: str) -> tuple[float, float]:
    text = "-".join(values.text(it) for it in node.children or [node])
    if match := re.fullmatch(f"{_SHARE}[-–]{_SHARE}", text):
        low, high = (float(part.replace(",", ".")) for part in match.groups())
        whole = 100 if "%" in text or high > 1 else 1
        if low < high <= whole:
            return low / whole, high / whole
    raise Mistake(node, say("sight is a range from low to high, such as 30-50% or 0.3-0.5"))


def _effort(node: Node, units: str) -> float:
    text = values.text(node).replace(",", ".")
    effort = float(text) if re.fullmatch(r"[0-9]{0,9}\.?[0-9]+", text) else 0.0
    try:
        check_effort(effort)
    except InputError as error:
        raise Mistake(node, error.problems[0].message) from None
    return effort


# Each is a field of the generator's request. A reader is given the units of a bare length.
TABLE_OPTIONS: Mapping[str, Callable[[Node, str], Any]] = {
    "pieces": _pieces,
    "theme": lambda node, _: values.word(node),
    "tokens": lambda node, _: values.flag(node),
    "symmetric": lambda node, _: values.flag(node),
    "balance": lambda node, _: values.flag(node),
    "sight": _sight,
    "angle_step": lambda node, _: values.angle_step(node),
    "margin": values.distance,
    "effort": _effort,
}
