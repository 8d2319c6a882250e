"""PDF and PNG from SVG pages, with no fonts or libraries from the system."""

import json
import struct
import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal

import font_source_sans_pro

from setupgen.base.errors import InputError
from setupgen.base.options import DATA
from setupgen.draw.svg import PDF_FONT, FinishedPage
from setupgen.text.messages import say

_PNG_DPI = 200
_PNG_HEADER = 33  # Bytes: the signature and the first chunk.
_FONT = Path(font_source_sans_pro.__file__).parent / "files" / "SourceSansPro-Regular.ttf"
# Users' text reaches Typst only as data, never as source.
_SOURCE = f"""
#let pages = json(bytes(sys.inputs.pages))
#set document(title: pages.first().title, date: none)
#set text(font: "{PDF_FONT}", lang: pages.first().lang)
#for it in pages {{
  let picture = image(bytes(it.svg), format: "svg", width: 100%, height: 100%)
  page(width: it.size.at(0) * 1mm, height: it.size.at(1) * 1mm, margin: 0mm, place(picture))
}}
""".encode()


def to_pdf(pages: Sequence[FinishedPage]) -> bytes:
    return _compile(pages, "pdf")


def to_png(page: FinishedPage) -> bytes:
    """Typst leaves the resolution out, and without it a program prints the picture at any size."""
    picture, per_metre = _compile([page], "png"), round(_PNG_DPI / 0.0254)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return picture[:_PNG_HEADER] + framed + picture[_PNG_HEADER:]


def _compile(pages: Sequence[FinishedPage], form: Literal["pdf", "png"]) -> bytes:
    try:
        import typst
    except ImportError:
        raise InputError(
            say(
                "PDF and PNG need the typst package, which is not installed; write an .svg "
                "file instead, and print it from a web browser"
            )
        ) from None
    data = [{"title": it.title, "lang": it.lang, "size": it.size, "svg": it.svg} for it in pages]
    return typst.compile(
        _SOURCE,
        format=form,
        pdf_tags=False,
        ppi=_PNG_DPI,
        font_paths=typst.Fonts(include_system_fonts=False, font_paths=[_FONT.parent]),
        sys_inputs={"pages": json.dumps(data)},
    )


def missing_letters(pages: Sequence[FinishedPage]) -> str:
    """Return the characters that the PDF and PNG font lacks, which may print as boxes."""
    rare = {letter for page in pages for letter in page.letters if ord(letter) > 0xFF}
    return "".join(sorted(rare - _letters_of_the_font()))


@cache
def _letters_of_the_font() -> set[str]:
    return set((DATA / "font-letters.txt").read_text("utf-8"))
