"""A page, measured in millimetres from its top left corner. Only this module uses svgwrite."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeAlias
from xml.etree import ElementTree

import svgwrite

from setupgen.base.options import PAPERS
from setupgen.draw.typesetting import fitted_size, shortened
from setupgen.formats.maps import ELEMENT, NAMESPACE
from setupgen.text.messages import printable

XY: TypeAlias = tuple[float, float]
Paint: TypeAlias = str | float

MARGIN = 10.0  # Clear of what home and office printers cannot reach.
INK, MUTED, RULE, WHITE = "#1f1f1f", "#595959", "#c8c8c8", "#ffffff"
PDF_FONT = "Source Sans Pro"
_PROLOGUE = '<?xml version="1.0" encoding="utf-8"?>\n'
_PAGE_RULE = "<style>@page {{ size: {width}mm {height}mm; margin: 0 }}</style>\n"
_FONTS = f"'{PDF_FONT}', 'Source Sans 3', 'Segoe UI', Helvetica, Arial, sans-serif"


def number(value: float) -> str:
    text = f"{value:.2f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def trace(points: Iterable[Sequence[float]], *, closed: bool = True) -> str:
    """Return the path data that joins some points."""
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points) + "Z" * closed


@dataclass(frozen=True)
class FinishedPage:
    """A page kept small, as an event has a thousand. `letters` holds all that is printed on it."""

    compressed: bytes
    title: str
    size: XY
    bookmarks: tuple[tuple[int, str], ...]
    letters: str
    lang: str = "en"
    flip: str | None = None

    @property
    def svg(self) -> str:
        return zlib.decompress(self.compressed).decode(errors="surrogatepass")

    @property
    def for_a_browser(self) -> str:
        """Without its own page size and no margin, a browser would shrink it to print it."""
        width, height = map(number, self.size)
        return self._with(_PAGE_RULE.format(width=width, height=height))

    def numbered(self, text: str) -> "FinishedPage":
        """Return the page with its number, just beneath all that it holds."""
        x, y = number(self.size[0] - MARGIN), number(self.size[1] - MARGIN + 2.4)
        paint = {"font-size": "2.4", "fill": MUTED, "text-anchor": "end"}
        element = ElementTree.Element("text", paint, x=x, y=y)
        element.text = text
        svg = self._with(ElementTree.tostring(element, "unicode"))
        return replace(self, compressed=_compressed(svg))

    def _with(self, markup: str) -> str:
        start, end, rest = self.svg.rpartition("</svg>")
        return start + markup + end + rest


def _compressed(svg: str) -> bytes:
    return zlib.compress(svg.encode(errors="surrogatepass"), 1)


class Page:
    def __init__(self, paper: str, *, landscape: bool, title: str, lang: str = "en") -> None:
        self.width, self.height = sorted(PAPERS[paper], reverse=landscape)
        self.title, self.lang = printable(title), lang
        self.bookmarks: list[tuple[int, str]] = []  # In a PDF. Each has its depth, from 1.
        self.flip: str | None = None  # If it has a back: the edge on which it is turned over.
        self.blank = partial(Page, paper, landscape=landscape, title=title, lang=lang)
        self.letters: set[str] = set()  # Every character printed.
        self._drawing = svgwrite.Drawing(
            size=(f"{number(self.width)}mm", f"{number(self.height)}mm"),
            viewBox=f"0 0 {number(self.width)} {number(self.height)}",
            debug=False,
            font_family=_FONTS,
            stroke_linejoin="round",
            lang=lang,
        )
        self._drawing.set_desc(title=self.title)
        self._parent = self._drawing
        self._patterns: set[str] = set()
        self.rect(0, 0, self.width, self.height, fill=WHITE)

    def _add(self, element: Any, paint: dict[str, Paint]) -> Any:
        """svgwrite leaves out an attribute that is empty."""
        element.update({k: v if isinstance(v, str) else number(v) for k, v in paint.items()})
        return self._parent.add(element)

    @contextmanager
    def group(self, **paint: Paint) -> Iterator[None]:
        parent, self._parent = self._parent, self._add(self._drawing.g(), paint)
        yield
        self._parent = parent

    def rect(self, x: float, y: float, width: float, height: float, **paint: Paint) -> None:
        corner, size = (number(x), number(y)), (number(width), number(height))
        self._add(self._drawing.rect(corner, size), paint)

    def circle(self, x: float, y: float, radius: float, **paint: Paint) -> None:
        self._add(self._drawing.circle((number(x), number(y)), number(radius)), paint)

    def path(self, data: str, **paint: Paint) -> None:
        if data:
            self._add(self._drawing.path(data), paint)

    def outline(
        self, data: str, colour: str, width: float, dashes: str = "", **paint: Paint
    ) -> None:
        paint |= {"stroke": colour, "stroke_width": width, "stroke_dasharray": dashes}
        self.path(data, fill="none", **paint)

    def line(self, *points: XY, **paint: Paint) -> None:
        self.path(trace(points, closed=False), fill="none", **paint)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        anchor: str = "start",
        bold: bool = False,
        fill: str = INK,
        turn: float = 0,
        room: float | None = None,
        smallest: float | None = None,
    ) -> None:
        """Write one line, with the middle of its capitals at `y`.

        To fit its `room`, it shrinks as far as the `smallest` size, and is then cut short.
        """
        if room is not None:
            size = fitted_size(text, room, size, smallest or size, bold)
            text = shortened(text, room, size, bold)
        text = printable(text)
        self.letters.update(text)
        paint: dict[str, Paint] = {"font_size": size, "fill": fill, "font_weight": "bold" * bold}
        paint |= {"text_anchor": anchor} if anchor != "start" else {}
        paint |= {"transform": f"rotate({turn:g} {number(x)} {number(y)})"} if turn else {}
        if text:
            self._add(self._drawing.text(text, (number(x), number(y + 0.35 * size))), paint)

    def pattern(self, id: str, size: XY, data: str, colour: str, scale: float = 1) -> str:
        """Define a tile of strokes, once, and return the fill that uses it."""
        if data and id not in self._patterns:
            self._patterns.add(id)
            width, height = (number(side * scale) for side in size)
            tile = self._drawing.pattern(size=(width, height), id=id, patternUnits="userSpaceOnUse")
            strokes = self._drawing.path(data, fill="none", stroke=colour, stroke_linecap="round")
            strokes.update({"stroke_width": number(0.18 / scale), "transform": f"scale({scale:g})"})
            tile.add(strokes)
            self._drawing.defs.add(tile)
        return f"url(#{id})" if data else "none"

    def taken(self) -> str:
        """Return the markup of all that is drawn, for another SVG, and leave the page empty."""
        elements = self._drawing.elements
        drawn = [it for it in elements if it.elementname not in ("title", "defs")]
        elements[:] = [it for it in elements if it.elementname in ("title", "defs")]
        return "".join(it.tostring() for it in drawn)

    def patterns(self) -> str:
        """Return the markup that what was `taken` refers to."""
        return "".join(it.tostring() for it in self._drawing.defs.elements)

    def finished(self, file: str | None = None) -> FinishedPage:
        """It may carry a YAML `file`, so that setupgen can open the page again."""
        root = self._drawing.get_xml()
        ElementTree.indent(root, space="")
        if file is not None:
            metadata = ElementTree.Element("metadata")
            ElementTree.SubElement(metadata, ELEMENT, xmlns=NAMESPACE).text = f"\n{file}"
            metadata.tail = "\n"
            root.insert(1, metadata)
        svg = _compressed(f"{_PROLOGUE}{ElementTree.tostring(root, 'unicode')}\n")
        size, marks, letters = (
            (self.width, self.height),
            tuple(self.bookmarks),
            "".join(self.letters),
        )
        return FinishedPage(svg, self.title, size, marks, letters, self.lang, self.flip)
