"""What a release offers to those who run no program."""

import html
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader
from referee import read
from samples import ROOT

SCRIPT = [sys.executable, ROOT / "scripts/release_files.py"]


def text_of(file):
    if file.suffix == ".html":
        return html.unescape(file.read_text("utf-8"))
    return " ".join(page.extract_text() for page in PdfReader(file).pages)


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_the_script_writes_every_standard_table_and_the_ghost_kit_in_both_languages():
    subprocess.run([*SCRIPT, "out"], check=True)
    names = [read(it)["name"] for it in ROOT.glob("layouts/*.yaml")]
    for lang, ghost in (("en", "ghost"), ("fr", "fantôme")):
        assert ghost in text_of(Path(f"out/ghost-kit-{lang}.pdf")).lower()
        for kind in ("in.pdf", "in.html", "cm.pdf", "cm.html"):
            text = text_of(Path(f"out/standard-tables-{lang}-{kind}"))
            assert [it[lang] for it in names if it[lang] not in text] == []
            assert (" cm" in text) or kind.startswith("in")
    assert len([*Path("out").iterdir()]) == 10


def test_the_script_fails_if_a_file_cannot_be_written(write):
    write("old", "out/standard-tables-en-in.pdf/in the way")
    done = subprocess.run([*SCRIPT, "out"], capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 2 and "it is a folder" in done.stderr
