"""Single values as people type them: lengths, angles, numbers, words and names."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import pairwise

from setupgen.base import maxima
from setupgen.base.chance import MAX_SEED
from setupgen.base.errors import closest, suggest
from setupgen.formats.fields import Mistake, Reading, shown, spelling
from setupgen.formats.tree import Node
from setupgen.geometry.shapes import Point
from setupgen.text.messages import PER_INCH, Message, Multilingual, folded, joined, printable, say

DECIMALS = 6  # A length is kept to a millionth of an inch, in memory and in files.

UNSAID = ""  # The units of a file that gives none, and extends a metric scenario.
UNITS_PER_INCH = PER_INCH | {"m": 0.0254, "ft": 1 / 12}
_UNITS = {
    name: unit
    for unit, names in {
        "in": "in ins inch inches po pouce pouces \" '' ’’ ” “ ″ ′′",
        "cm": "cm cms centimetre centimetres centimeter centimeters",
        "mm": "mm millimetre millimetres millimeter millimeters",
        "m": "m metre metres meter meters",
        "ft": "ft foot feet pied pieds ' ’ ′",
    }.items()
    for name in names.split()
}
_NUMBER = re.compile(
    r"""(?P<sign>[-+]?)\ ?
        (?: (?:(?P<whole>[0-9]+)[ -])? (?P<over>[0-9]+)\ ?/\ ?(?P<under>[0-9]+)
          | (?P<decimal>(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:e[-+]?[0-9]+)?) )
        \ ?(?P<unit>[^0-9]*)""",
    re.VERBOSE,
)
_FLAGS = dict.fromkeys(("true", "yes", "on", "oui", "vrai", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "non", "faux", "0"), False
)
_PLAIN = re.compile(r"-?[0-9]{1,9}(\.[0-9]{1,20})?")
_SIGNS = str.maketrans({"−": "-", "–": "-", "⁄": "/", "º": "°", "˚": "°"})
_TIMES = re.compile(r"\s*[x×*]\s*|\s+(?:by|par|sur)\s+", re.IGNORECASE)
_ANY_THEME = {"", "-", "?", "all", "any", "none", "generic", "neutral", "universal"}
_ANY_THEME |= {"tous", "tout", "aucun", "generique", "neutre", "universel"}


def unit_named(name: str) -> str | None:
    return _UNITS.get(folded(name).rstrip("."))


def _measure(node: Node, what: Message) -> tuple[float, str]:
    """Split a value into its number and whatever follows it."""
    if node.text is not None and _PLAIN.fullmatch(node.text):
        return float(node.text), ""
    text = re.sub("[¼-¾⅐-⅞]", lambda m: " " + unicodedata.normalize("NFKD", m[0]), node.text or "")
    match = _NUMBER.fullmatch(folded(text.translate(_SIGNS))) if len(text) < 60 else None
    if not match or (match["under"] and not int(match["under"])):
        raise Mistake(node, say("{value} is not {what}", what=what))
    if decimal := match["decimal"]:
        if re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", decimal):
            small, large = decimal.replace(",", "."), decimal.replace(",", "")
            either = say("{first} or {second}", first=small, second=large)
            cause = say("{value} could mean {either}; write the one that you mean", either=either)
            raise Mistake(node, cause)
        number = float(decimal.replace(",", "."))
    else:
        number = int(match["whole"] or 0) + int(match["over"]) / int(match["under"])
    return -number if match["sign"] == "-" else number, match["unit"]


def length(node: Node, units: str) -> float:
    """Read a length, in inches. A bare number is in `units`."""
    number, name = _measure(node, say("a length; write a number such as 3, 2.5, 2 1/2 or 7.5 cm"))
    unit = unit_named(name) if name else units
    if unit is None:
        raise Mistake(node, say("{value} is not a length; the units are in, cm and mm"))
    if unit == UNSAID:
        cause = say(
            "{value} has no unit, and this file extends a metric scenario; add the line "
            "`units: mm`, `units: cm` or `units: in`"
        )
        raise Mistake(node, cause)
    inches = number / UNITS_PER_INCH[unit]
    if abs(inches) > maxima.DISTANCE:
        cause = say("{value} is too far; the limit is {most:,.0f} in", most=maxima.DISTANCE)
        raise Mistake(node, cause)
    return round(inches, DECIMALS) + 0.0  # Adding 0 turns -0 into 0.


def distance(node: Node, units: str) -> float:
    inches = length(node, units)
    if inches < 0:
        raise Mistake(node, say("{value} is negative; a distance is 0 or more"))
    return inches


def extent(node: Node, units: str) -> float:
    """Read a width, a depth or a diameter."""
    inches = length(node, units)
    if inches < maxima.SMALLEST:
        cause = say("{value} is too small; a size is at least {most} in", most=maxima.SMALLEST)
        raise Mistake(node, cause)
    if inches > maxima.TABLE:
        cause = say("{value} is too large; the limit is {most:.0f} in", most=maxima.TABLE)
        raise Mistake(node, cause)
    return inches


def _numbers(node: Node, count: int, what: Message, example: Message) -> list[Node]:
    parts = node.children if node.children is not None and not node.is_mapping else [node]
    if len(parts) == count:
        return parts
    cause = say("{what} is two numbers" if count == 2 else "{what} is three numbers", what=what)
    if len(parts) < count:
        raise Mistake(node, say("{cause}, as in {example}", cause=cause, example=example))
    mend: Message = say("decimals with a point, as in 2.5")
    split = [(a.text or "", b.text or "") for a, b in pairwise(parts) if a.end + 1 == b.start]
    if len(split) == len(parts) - count:
        mends = (
            say("{whole}.{decimals} for {whole},{decimals}", whole=a[:20], decimals=b[:20])
            for a, b in split[:4]
        )
        mend = joined(mends, " and ")
    raise Mistake(
        node,
        say("{cause}, but this has {n}; write {advice}", cause=cause, n=len(parts), advice=mend),
    )


def _split(node: Node, parts: list[str]) -> Node:
    return Node(node.line, children=[Node(node.line, part.strip()) for part in parts])


def _unit_in(node: Node) -> str | None:
    if _PLAIN.fullmatch(node.text or ""):
        return None
    return unit_named(re.sub(r".*[\d¼-¾⅐-⅞]", "", (node.text or "")[:120]))


def shared_unit(parts: Sequence[Node], typed: Node, units: str, reading: Reading) -> str:
    """Return the unit of the bare numbers in one text: in `15 cm x 10`, the unit holds for both."""
    own = [_unit_in(part) for part in parts]
    unit = next(filter(None, reversed(own)), units)
    if unit != units and not own[-1]:
        note = say("{value} is read with every number in {unit}", value=shown(typed), unit=unit)
        reading.remark(typed.line, note)
    return unit


def _listed_sizes(node: Node, count: int, units: str, reading: Reading) -> list[Node]:
    """Return the numbers of a list. In `[15, 10 cm]`, the unit may be meant for one or both."""
    example = joined(["[6, 4]", "6x4"] if count == 2 else ["[6, 4, 1]", "6x4x1"], " or ")
    parts = _numbers(node, count, say("a size"), example)
    bare = [it for it in parts if not _unit_in(it) and any(map(str.isdigit, it.text or ""))]
    others = sorted(it for it in map(_unit_in, parts) if it and it != units)
    if bare and others and not reading.is_map:
        cause = say(
            "the unit of {value} is unclear; give it its own, as in {number} {unit}",
            value=shown(bare[0]),
            number=(bare[0].text or "")[:20],
            unit=others[0],
        )
        raise Mistake(node, cause)
    return parts


def point(node: Node, units: str, reading: Reading) -> Point:
    if node.text and len(texts := re.split(r";|,\s", node.text.strip("() "), maxsplit=2)) == 2:
        parts = _split(node, texts).elements
        units = shared_unit(parts, node, units, reading)
    else:
        parts = _numbers(node, 2, say("a position"), "[10, 9]")
    return length(parts[0], units), length(parts[1], units)


def dimensions(node: Node, units: str, reading: Reading, count: int = 2) -> list[float]:
    """Read `[6, 4]` or `6x4`, or three such numbers."""
    if node.children and len(node.children) == 1:
        node = node.children[0]
    if node.text and len(node.text) < 120 and len(texts := _TIMES.split(node.text)) == count:
        parts = _split(node, texts).elements
        units = shared_unit(parts, node, units, reading)
    else:
        parts = _listed_sizes(node, count, units, reading)
    return [extent(part, units) for part in parts]


def angle(node: Node) -> float:
    degrees, unit = _measure(node, say("an angle; write degrees, such as 30"))
    if unit.rstrip(".") not in ("", "°", "deg", "degree", "degrees", "degre", "degres"):
        raise Mistake(node, say("{value} is not an angle; write degrees, such as 30"))
    if abs(degrees) > 3600:
        raise Mistake(node, say("{value} is too large for an angle; use -360 to 360"))
    return round(degrees, DECIMALS) + 0.0


def angle_step(node: Node) -> float:
    if not 1 <= (degrees := angle(node)) <= 360:
        cause = say("the angle step is from 1 to 360 degrees; 90 keeps pieces square-on")
        raise Mistake(node, cause)
    return degrees


def share(node: Node) -> float:
    """Read `25%` as 0.25."""
    number, sign = _measure(node, say("a share; write it with %, as in 25%"))
    if sign.strip() != "%":
        raise Mistake(node, say("{value} is not a share; write it with %, as in 25%"))
    if not 0 <= number <= 100 * maxima.ITEMS:
        raise Mistake(node, say("{value} is not a share that can be met; write one such as 25%"))
    return round(number / 100, 8)


def whole(node: Node, low: int, high: int, what: Message) -> int:
    match = re.fullmatch(r"([-+]?[0-9]{1,18})([.,]0{1,2})?", (node.text or "").strip())
    if not match or not low <= int(match[1]) <= high:
        cause = say(
            "{what} is a whole number from {low:,} to {high:,}, not {value}",
            what=what,
            low=low,
            high=high,
        )
        raise Mistake(node, cause)
    return int(match[1])


def seed(node: Node) -> int:
    return whole(node, -MAX_SEED, MAX_SEED, say("a seed"))


def size_class(node: Node) -> int:
    return whole(node, 0, maxima.SIZE, say("size, the height class,"))


def height(node: Node, units: str) -> float:
    return length(node, units) and extent(node, units)


def colour(node: Node) -> str:
    import webcolors

    from setupgen.text.colours import css_name

    name = "".join(text(node).casefold().split())
    if re.fullmatch("#[0-9a-f]{6}", name) or name in webcolors.names():
        return name
    mend = say('use an English CSS name, or "#rrggbb"')
    if close := css_name(text(node)) or closest(name, webcolors.names(), 0.8):
        mend = say("did you mean {close}?", close=close)
    raise Mistake(node, say("unknown colour {value}; {advice}", advice=mend))


def text(node: Node, most: int = maxima.TEXT) -> str:
    if node.text is None:
        raise Mistake(node, say("text is needed here, not {value}; put it in quotes"))
    if len(node.text) > most:
        raise Mistake(node, say("{value} is too long; the limit is {most} characters", most=most))
    return unicodedata.normalize("NFC", node.text.strip())


def word(node: Node) -> str:
    """Read an id, a kind, a tag or a player."""
    found = text(node, maxima.WORD)
    if node.empty or not found:
        raise Mistake(node, say("a word is needed here"))
    if found != printable(found):
        raise Mistake(node, say("{value} holds an invisible character; retype it"))
    return found


def words(node: Node) -> tuple[str, ...]:
    """Read a list of words, or words with commas between them."""
    if node.text is not None:
        node = _split(node, [part for part in re.split("[,;]", text(node)) if part.strip()])
    if node.is_mapping or len(node.elements) > maxima.WORD:
        raise Mistake(
            node,
            say("a list of at most {most} words is needed, as in [cover, rough]", most=maxima.WORD),
        )
    return tuple(word(child) for child in node.elements)


def themes(node: Node) -> tuple[str, ...]:
    """A word such as "all" says that a piece suits every table, as no word does."""
    parts = (it.strip(" .") for each in words(node) for it in re.split("[/+|]", each))
    return tuple(it for it in parts if folded(it) not in _ANY_THEME)


def multilingual(node: Node) -> str:
    """Read text that may be given by language, as in `{en: Barn, fr: Grange}`."""
    if not node.entries:
        return text(node)
    translations = {text(key).casefold(): text(value) for key, value in node.entries}
    if not all(re.fullmatch("[a-z]{2}(-[a-z]+)?", lang) for lang in translations):
        raise Mistake(node, say("put text with a colon in quotes, or write {{en: ..., fr: ...}}"))
    if len(translations) < len(node.entries):
        raise Mistake(node, say("a language is given twice"))
    return Multilingual.of(translations)


def choice(node: Node, choices: Iterable[str], what: Message) -> str:
    by_spelling = {spelling(option): option for option in choices}
    if (found := by_spelling.get(spelling(text(node)))) is None:
        mend = suggest(text(node), by_spelling.values())
        raise Mistake(node, say("unknown {what} {value}; {advice}", what=what, advice=mend))
    return found


def says_no(node: Node) -> bool:
    text = folded(node.text or "")
    return _FLAGS.get(text) is False or text in ("none", "aucun", "sans")


def flag(node: Node) -> bool:
    if (answer := folded(text(node))) not in _FLAGS:
        raise Mistake(node, say("write true or false, not {value}"))
    return _FLAGS[answer]


def file_units(node: Node) -> str:
    if (unit := unit_named(text(node))) not in PER_INCH:
        raise Mistake(node, say("unknown units {value}; use in, cm or mm"))
    return str(unit)
