"""Fitting text into a width, without knowing which font the viewer will choose.

The widths, in ems, are the larger of Arial's and DejaVu Sans's, rounded up. DejaVu is the widest
of the usual fallback fonts, so text that fits by these figures fits in the others too.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain, count

_WIDTHS = {
    letter: width
    for width, letters in {
        0.3: "'Iijl",
        0.33: " \u00a0,.·’",
        0.35: "/:;\\|",
        0.4: "()-[]ft",
        0.45: "!r",
        0.5: '"*J`°″',
        0.55: "csz“”",
        0.6: "?L_kvxy–",
        0.64: "$0123456789FTabdeghnopqu{}«»",
        0.7: "ABEKPSVXYZ",
        0.75: "CNRU",
        0.8: "&DGHOQ",
        0.85: "#+<=>^w~×←↑→↓",
        0.9: "M",
        1.0: "%Wm…¼½¾⅛⅜⅝⅞",
    }.items()
    for letter in letters
}
_BOLD = 1.16
# A space, unless it parts a number from its word or its unit, or sits inside French punctuation.
_BREAK = re.compile(r"(?<![«Ø°×])(?!(?<=[\d¼-¾⅛-⅞]) (?:in|cm|mm)\b)(?!(?<=\w) \d) (?![;:!?»%×])")


@lru_cache(maxsize=4096)
def _em(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0.0
    if letter not in _WIDTHS and ord(letter) >= 0x2190 and unicodedata.category(letter)[0] == "S":
        return 1.4  # Arrows and emoji.
    return _WIDTHS.get(unicodedata.normalize("NFD", letter)[0], 1.1)


@lru_cache(maxsize=4096)
def width_of(text: str, size: float, bold: bool = False) -> float:
    return sum(map(_em, text)) * size * (_BOLD if bold else 1)


def _fitting(text: str, width: float, size: float, bold: bool) -> int:
    """Count the letters that fit."""
    ems = (width + 1e-6) / size / (_BOLD if bold else 1)
    return bisect_right(list(accumulate(map(_em, text))), ems)


def shortened(text: str, width: float, size: float, bold: bool = False) -> str:
    if width_of(text, size, bold) <= width + 1e-6:
        return text
    return text[: _fitting(text, width - width_of("…", size, bold), size, bold)].rstrip() + "…"


def wrapped(text: str, width: float, size: float, bold: bool = False, most: int = 99) -> list[str]:
    """Break text into at most `most` lines, at spaces where it has them."""
    lines: list[str] = []
    while len(lines) < most - 1 and width_of(text, size, bold) > width + 1e-6:
        fits = _fitting(text, width, size, bold)
        spaces = [space.start() for space in _BREAK.finditer(text, 1, fits + 4)]
        end = max((space for space in spaces if space <= fits), default=max(1, fits))
        lines.append(text[:end])
        text = text[end:].lstrip(" ")
    return [*lines, shortened(text, width, size, bold)] if text else lines


def fitted_size(text: str, width: float, largest: float, smallest: float, bold: bool) -> float:
    """Return the largest size, within limits, at which text fits on one line."""
    return max(smallest, min(largest, int(10 * width / max(width_of(text, 1, bold), 1e-9)) / 10))


def distinctly_shortened(texts: Sequence[str], width: float, size: float, bold: bool) -> list[str]:
    """Shorten texts so that different ones still differ: each keeps the part that is its own."""
    different = sorted(set(texts))
    short = {text: text for text in different if width_of(text, size, bold) <= width}
    for index, text in enumerate(different):
        if text in short:
            continue
        neighbours = [it for it in different[max(0, index - 1) : index + 2] if it != text]
        own = max((_shared_start(text, it) for it in neighbours), default=0)
        found = shortened(text, width, size, bold)
        if own >= len(found) - 1:
            rest = shortened(text[_word_start(text, own) :], width * 0.85, size, bold)
            found = shortened(text, width - width_of(rest, size, bold), size, bold) + rest
        taken = set(short.values())
        numbered = (f"{shortened(text, width * 0.6, size, bold)}({n})" for n in count(2))
        short[text] = next(it for it in chain([found], numbered) if it not in taken)
    return [short[text] for text in texts]


def _word_start(text: str, index: int) -> int:
    """Return where the word or the number round a letter starts, if that is near it."""
    index = min(index, len(text) - 1)
    word = re.search(r"(?:\d{1,3}|[^\W\d_]{1,3})$", text[: index + 1])
    return word.start() if word else index


def _shared_start(text: str, other: str) -> int:
    pairs = enumerate(zip(text, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(text), len(other)))
