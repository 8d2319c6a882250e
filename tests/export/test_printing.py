"""Every kind of file tells the printer its true size."""

import struct
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

import setupgen
from setupgen.draw.svg import Page
from setupgen.store.outputs import Outputs


@pytest.mark.parametrize(("paper", "size"), [("a4", "297mm 210mm"), ("letter", "279.4mm 215.9mm")])
def test_an_svg_gives_a_browser_its_page_and_no_margin(paper, size):
    setupgen.save("crossroads", "a.svg", paper=paper)
    style = ElementTree.parse("a.svg").find("{http://www.w3.org/2000/svg}style")
    assert style.text == f"@page {{ size: {size}; margin: 0 }}"
    assert setupgen.load("a.svg") == setupgen.load("crossroads")


def test_a_png_states_the_resolution_that_makes_it_the_size_of_its_paper():
    setupgen.save("crossroads", "a.png")
    picture = Path("a.png").read_bytes()
    (width,), start = struct.unpack(">I", picture[16:20]), picture.index(b"pHYs")
    across, down, unit, checksum = struct.unpack(">IIBI", picture[start + 4 : start + 17])
    assert (down, unit, checksum) == (across, 1, zlib.crc32(picture[start : start + 13]))
    assert width / across == pytest.approx(0.297, abs=0.0002)
    assert start < picture.index(b"IDAT")


@pytest.mark.parametrize("count", [1, 90])
def test_a_pdf_states_its_language_and_asks_for_no_scaling(count):
    Outputs(["a.pdf"]).book([Page("a4", landscape=True, title="Été", lang="fr").finished()] * count)
    book = PdfReader("a.pdf")
    assert book.root_object["/Lang"] == "fr"
    assert book.viewer_preferences.print_scaling == "/None"
    assert book.metadata.title == "Été"
