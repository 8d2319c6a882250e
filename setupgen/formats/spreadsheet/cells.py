"""Single cells, as people type them and as spreadsheets change them."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from setupgen.base import maxima
from setupgen.base.errors import closest
from setupgen.formats import values
from setupgen.formats.fields import Mistake, Reading
from setupgen.formats.spreadsheet.headings import spellings
from setupgen.formats.tree import Node
from setupgen.text.colours import css_name
from setupgen.text.messages import folded, say

UNSAVED_FORMULA = "=?"  # Stands for a formula whose result is not in the workbook.
ARMED = ("L", "U")
_FORMS = spellings(
    {
        "rect": "rect, rectangle, rectangular, rectangulaire",
        "square": "square, sq, carre, carree",
        "circle": "circle, round, circular, circ, disc, cercle, rond, ronde, circulaire, disque, ø",
        "oval": "oval, ellipse, ovale",
        "L": "l, equerre",
        "U": "u",
    }
)
_MONTHS = (
    "jan|janv|january|janvier",
    "feb|fev|fevr|february|fevrier",
    "mar|mars|march",
    "apr|avr|april|avril",
    "may|mai",
    "jun|juin|june",
    "jul|juil|july|juillet",
    "aug|aou|aout|august",
    "sep|sept|september|septembre",
    "oct|october|octobre",
    "nov|november|novembre",
    "dec|december|decembre",
)
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})\.?"
_DATES = (
    rf"(?P<day>\d\d?)[-/. ]*{_MONTH}(?:[-/ ]\d{{2,4}})?",
    rf"{_MONTH}[-/ ](?P<day>\d\d?)(?:,? \d{{4}})?",
    r"\d{4}-(?P<month>\d\d)-(?P<day>\d\d)(?:[ t][\d:]+)?",
    r"(?P<day>\d\d?)(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?:\d\d){1,2}(?: [\d:]+)?",
)
_DIAMETER = r"(?:[øØ⌀∅φΦ]|(?<![^\W\d])(?:diam[eè]t(?:er|re)|diam|dia)(?![^\W\d])\.?)"
_ROUND = re.compile(rf"^(?:{_DIAMETER}|d(?=[ =]*\d))[ :=]*| ?(?:de |in )?{_DIAMETER}$", re.I)
_TIMES = re.compile(r"[x×*]|\s(?:by|par|sur)\s", re.IGNORECASE)
_HEIGHT_WORD = re.compile(r"^(?:ht?|height|haut(?:eur)?)[ .:=]*(?=\d)", re.IGNORECASE)
_NOTHING = {"", "-", "--", "–", "—", "/", "?", "n/a", "na"}
THREE_DECIMALS = re.compile(r"(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?![\d.,])")


class Sizes(NamedTuple):
    lengths: list[float]
    is_diameter: bool = False
    in_one_cell: bool = True


def is_blank(text: str) -> bool:
    return text.casefold() in _NOTHING


def is_diameter(text: str) -> bool:
    return len(text) < 120 and bool(_ROUND.search(text))


def numbers_in(text: str) -> int:
    return len(_TIMES.split(text[:120]))


def unit_typed_in(text: str) -> str | None:
    """Return the last unit in a size, such as `15 cm x 10`."""
    parts = _TIMES.split(_ROUND.sub("", text[:120]))
    units = (values.unit_named(re.sub(r".*[\d¼-¾⅐-⅞]", "", part)) for part in reversed(parts))
    return next(filter(None, units), None)


def sizes(node: Node, units: str, reading: Reading) -> Sizes:
    """Read `9`, `Ø 9`, `12 x 10` or `12 x 10 x 3`."""
    text = _unspoilt(node).text or ""
    if marked := is_diameter(text):
        node = replace(node, text=_ROUND.sub("", text))
    if (numbers := numbers_in(text)) == 1:
        return Sizes([values.extent(node, units)], marked)
    if numbers > 3:
        raise Mistake(node, say("{value} has too many numbers; write a size as 6 x 4 or 6 x 4 x 3"))
    *sides, last = _TIMES.split(node.text or "")
    if numbers + marked == 3 and re.fullmatch(r" ?0([.,]0+)? ?\D*", last):  # Flat scenery.
        unit = unit_typed_in(last) or units
        outline = sizes(replace(node, text="x".join(sides)), unit, reading)
        return Sizes([*outline.lengths, 0], marked)
    return Sizes(values.dimensions(node, units, reading, numbers), marked)


def side(node: Node, units: str) -> Sizes:
    text = _unspoilt(node).text or ""
    bare = replace(node, text=_ROUND.sub("", text)) if is_diameter(text) else node
    return Sizes([values.extent(bare, units)], bare is not node)


def thickness(node: Node, units: str) -> float:
    return values.extent(_unspoilt(node), units)


def height(node: Node, units: str) -> float:
    if folded(node.text or "") in ("flat", "plat", "plate"):
        return 0.0
    bare = replace(node, text=_HEIGHT_WORD.sub("", node.text or ""))
    return values.height(_unspoilt(bare), units)


def count(node: Node) -> int:
    match = re.fullmatch(r"[x×]? ?(\d+) ?(?:[x×]|pcs?|pieces?|ex)?\.?", folded(node.text or ""))
    number = replace(node, text=match[1]) if match else _unspoilt(node)
    return values.whole(number, 0, maxima.COLLECTION, say("the count"))


def form_named(text: str) -> str | None:
    words = re.sub(r"[-_.\"'«»“”]", " ", folded(text[:60])).split()
    bare = [word for word in words if word not in ("en", "de", "forme", "shape", "shaped")]
    return _FORMS.get(" ".join(bare))


def form(node: Node) -> str:
    if found := form_named(node.text or ""):
        return found
    mend = say("use rect, circle, oval, L or U. A polygon needs a YAML collection")
    if close := closest(folded(node.text or ""), _FORMS, 0.75):
        mend = say("did you mean {close}?", close=close)
    raise Mistake(node, say("unknown shape {value}; {text}", text=mend))


def colour(node: Node) -> str:
    return css_name(node.text or "") or values.colour(node)


# The columns that go straight into the piece, under the same names.
TRAITS: dict[str, Callable[[Node], object]] = {
    "name": values.text,
    "kind": values.word,
    "tags": values.words,
    "size": lambda node: values.size_class(_unspoilt(node)),
    "box": values.text,
    "themes": values.themes,
    "joins": values.text,
}


def is_failed_formula(text: str) -> bool:
    return text == UNSAVED_FORMULA or bool(
        re.fullmatch(r"#[a-z/0]+[!?]|#n/a|err:\d+", text.lower())
    )


def computed(node: Node) -> Node:
    """Refuse a cell whose formula gave no value."""
    if node.text == UNSAVED_FORMULA:
        cause = say("this formula's result was not saved; open the workbook, and save it again")
        raise Mistake(node, cause)
    if is_failed_formula(node.text or ""):
        cause = say("the formula in this cell gives the error {value}; mend it")
        raise Mistake(node, cause)
    return node


def _unspoilt(node: Node) -> Node:
    """Refuse, with the true cause, what a spreadsheet has put in the place of a number."""
    text = folded((node.text or "")[:60])
    if date := next(filter(None, (re.fullmatch(it, text) for it in _DATES)), None):
        low, high = sorted((int(date["day"]), _month(date["month"])))
        mend = say("format the cell as a number and type it again")
        if 0 < low < high and high in (2, 3, 4, 8, 16):
            mend = say(
                "if you typed the fraction {low}/{high}, {advice} as {decimal:.4g}",
                low=low,
                high=high,
                advice=mend,
                decimal=low / high,
            )
        cause = say("the spreadsheet has turned this into a date, {value}; {advice}", advice=mend)
        raise Mistake(node, cause)
    return node


def _month(text: str) -> int:
    named = (number for number, names in enumerate(_MONTHS, 1) if text in names.split("|"))
    return next(named, 0) or int(text)
