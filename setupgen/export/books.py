"""A PDF that prints at true size. A long one is made in batches, as Typst holds it in memory."""

import io
import math
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from setupgen.draw.svg import FinishedPage
from setupgen.export.typst import to_pdf

_BATCH = 40  # Pages.
_SHIFT = 10  # Batches for one set of workers, in which Typst caches what it has compiled.

Map = Callable[[Callable[[Any], bytes], Sequence[Any]], Iterable[bytes]]


def to_book(pages: Sequence[FinishedPage], run: Map = map) -> bytes:
    """`run` may share the batches between processes."""
    is_short = len(pages) <= 2 * _BATCH
    book = PdfWriter(clone_from=io.BytesIO(to_pdf(pages))) if is_short else _joined(pages, run)
    _add_bookmarks(book, pages)
    book.root_object[NameObject("/Lang")] = TextStringObject(pages[0].lang)
    preferences = book.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    if flip := next((page.flip for page in pages if page.flip), None):
        preferences[NameObject("/Duplex")] = NameObject(f"/DuplexFlip{flip.title()}Edge")
    book.write(stream := io.BytesIO())
    return stream.getvalue()


def _joined(pages: Sequence[FinishedPage], run: Map) -> PdfWriter:
    book = PdfWriter()
    batches = [pages[start : start + _BATCH] for start in range(0, len(pages), _BATCH)]
    shifts = math.ceil(len(batches) / _SHIFT)
    size = math.ceil(len(batches) / shifts)
    runs = (run(to_pdf, batches[start : start + size]) for start in range(0, len(batches), size))
    for part in chain.from_iterable(runs):
        reader = PdfReader(io.BytesIO(part))
        for page in reader.pages:
            book.add_page(page)
        book.reset_translation(reader)  # Or it would keep every reader alive.
    book.add_metadata({"/Title": pages[0].title})
    return book


def _add_bookmarks(book: PdfWriter, pages: Sequence[FinishedPage]) -> None:
    parents: list[Any] = [None]
    for number, page in enumerate(pages):
        for depth, title in page.bookmarks:
            del parents[depth:]
            item = book.add_outline_item(
                title=title, page_number=number, parent=parents[-1], is_open=False
            )
            parents.append(item)
