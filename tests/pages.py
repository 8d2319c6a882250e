"""Reading setupgen's SVG pages back as geometry."""

import re
from itertools import combinations
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import font_source_sans_pro
import numpy as np
from fontTools.ttLib import TTFont
from pypdf import PdfReader

SVG = "{http://www.w3.org/2000/svg}"


def _widths(weight):
    path = Path(font_source_sans_pro.__file__).parent / "files" / f"SourceSansPro-{weight}.ttf"
    with TTFont(path) as font:
        em, advances = font["head"].unitsPerEm, font["hmtx"]
        return {chr(code): advances[name][0] / em for code, name in font.getBestCmap().items()}


WIDTHS = {None: _widths("Regular"), "bold": _widths("Bold")}


class Text(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


def root(path):
    return ElementTree.parse(path).getroot()


def size(path):
    return tuple(float(root(path).get(side).removesuffix("mm")) for side in ("width", "height"))


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def texts(path):
    """Return every line of text, with the box that it takes in the PDF's font."""
    found = []
    for element in root(path).iter(f"{SVG}text"):
        x, y, height = (float(element.get(key)) for key in ("x", "y", "font-size"))
        widths = WIDTHS[element.get("font-weight")]
        width = height * sum(widths.get(letter, 1) for letter in element.text)
        left = x - width * {None: 0, "middle": 0.5, "end": 1}[element.get("text-anchor")]
        box = left, y - 0.7 * height, left + width, y + 0.1 * height
        if turn := element.get("transform"):
            _, x, y = numbers(turn)
            box = x - 0.4 * height, y - width / 2, x + 0.4 * height, y + width / 2
        found.append(Text(element.text, *box))
    return found


def words(path):
    if str(path).endswith(".pdf"):
        return " ".join(" ".join(it.extract_text() for it in PdfReader(path).pages).split())
    return " ".join(text.text for text in texts(path))


def blemishes(path):
    """List the texts that overlap another, or stray into a printer's margin."""
    found, (width, height) = texts(path), size(path)
    outside = [
        it.text for it in found if min(it.left, it.top, width - it.right, height - it.bottom) < 8
    ]
    return outside + [
        (a.text, b.text)
        for a, b in combinations(found, 2)
        if a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom
    ]


def colours(path):
    paints = {it.get(key) for it in root(path).iter() for key in ("fill", "stroke")}
    return {paint for paint in paints if paint and paint.startswith("#")}


def is_grey(colour):
    parts = bytes.fromhex(colour[1:])
    return max(parts) == min(parts)


def blank_share(path):
    """Return the share of a page, within its margins, that its largest empty rectangle takes."""
    width, height = size(path)
    used = np.zeros((int(height), int(width)), bool)
    boxes = [it[1:] for it in texts(path)]
    for it in root(path):
        if it.tag.endswith("rect") and it.get("stroke"):
            x, y, across, down = (float(it.get(key)) for key in ("x", "y", "width", "height"))
            boxes.append((x, y, x + across, y + down))
        elif it.tag.endswith("circle"):
            x, y, r = (float(it.get(key)) for key in ("cx", "cy", "r"))
            boxes.append((x - r, y - r, x + r, y + r))
    for left, top, right, bottom in boxes:
        used[int(top) : int(bottom) + 1, int(left) : int(right) + 1] = True
    used = used[10:-10, 10:-10]
    tall, best = np.zeros(used.shape[1], int), 0
    for row in used:
        tall = np.where(row, 0, tall + 1)
        for least in np.unique(tall):
            walls = np.flatnonzero(np.r_[True, tall < least, True])
            best = max(best, least * (np.diff(walls).max() - 1))
    return best / used.size
