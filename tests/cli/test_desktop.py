"""The app, from its launcher or, if SETUPGEN_APP names one, as it was built."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from pypdf import PdfReader
from samples import CASES, EXAMPLES, ROOT
from serving import Client

from setupgen.app.dropped import kind_of
from setupgen.cli.desktop import launch

BUILT = os.environ.get("SETUPGEN_APP")
APP = [Path(BUILT).resolve()] if BUILT else [sys.executable, ROOT / "scripts/launcher.py"]
BROWSER = """
import json, os, sys
with open(sys.argv[0] + ".tmp", "w") as file:
    json.dump([sys.argv[1], os.getppid(), os.environ.get("LD_LIBRARY_PATH", "")], file)
os.replace(file.name, sys.argv[0] + ".json")
"""


@pytest.fixture(autouse=True)
def documents(monkeypatch, tmp_path):
    for name in ("XDG_DOCUMENTS_DIR", "WIN_PD_OVERRIDE_PERSONAL"):
        monkeypatch.setenv(name, str(tmp_path / "Mes documents"))
    shutil.copytree(EXAMPLES, "été 2024")
    return tmp_path / "Mes documents" / "setupgen"


def started(*arguments):
    """It writes to a file, as Wine's desktop would inherit a pipe, and never close it."""
    env = os.environ | ({"PATH": "", "PYTHONPATH": ""} if BUILT else {})
    with Path("said.txt").open("wb") as said:
        streams = {"stdin": subprocess.DEVNULL, "stdout": said, "stderr": said}
        return subprocess.Popen([*APP, *arguments], env=env, **streams)


def said_by(app):
    app.wait()
    return Path("said.txt").read_text("utf-8")


def ended(*arguments, status=0):
    said = said_by(app := started(*arguments))
    assert app.returncode == status and "Traceback" not in said, said
    return said


@pytest.fixture
def opened(write, monkeypatch):
    """Start the app, and stand in for the browser that it opens."""
    browser = [Path(it).resolve().as_posix() for it in (sys._base_executable, write(BROWSER, "b"))]
    monkeypatch.setenv("BROWSER", '"{}" "{}" %s'.format(*browser))

    @contextmanager
    def opened(*files):
        with started(*files) as app:
            while not Path("b.json").exists():
                assert app.poll() is None, said_by(app)
                time.sleep(0.05)
            address, editor, libraries = json.loads(Path("b.json").read_text())
            try:
                assert libraries == os.environ.get("LD_LIBRARY_PATH", "")
                (client := Client(address, None)).call("start")
                yield client
            finally:
                os.kill(editor, signal.SIGTERM)
            client.said = said_by(app)

    return opened


def test_with_nothing_it_opens_the_editor_and_saves_under_documents(opened, documents):
    with opened() as client:
        for path in ("/", "/board/board.js", "/Bold.ttf"):
            assert client.request(path).status == 200
        client.call("add", tray=0, at=[5, 5])
        client.call("save")
    assert [it.name for it in documents.iterdir()] == ["table.yaml"]
    assert "To stop setupgen, close it" in client.said and f"saved in {documents}\n" in client.said


def test_a_layout_is_saved_in_place_and_a_spreadsheet_fills_the_tray(opened, documents):
    with opened(CASES / "collections/inventaire-mac.csv", "été 2024/table.yaml") as client:
        assert client.view["tray"][0]["name"] == "Auberge"
        client.call("add", tray=0, at=[5, 5])
        client.call("save")
    assert "inventaire-mac.csv" in Path("été 2024/table.yaml").read_text("utf-8")
    assert not [*documents.iterdir()]


def test_an_event_is_packed_beside_its_file_in_the_system_s_language(write, monkeypatch):
    monkeypatch.setenv("LANG", "fr_FR.UTF-8")
    write("the flyer", "été 2024/v1.2.pdf")
    ended(write({"seed": 1, "tables": 6, "rounds": ["blitz-fire"]}, "été 2024/v1.2.yaml"))
    assert "Décors" in PdfReader("été 2024/v1.2-pack.pdf").pages[-1].extract_text()
    guide = Path("été 2024/v1.2-guide.html").read_text("utf-8")
    assert 'lang="fr"' in guide and "table-6" in guide
    assert len([*Path("été 2024/v1.2-tables").glob("*.yaml")]) == 6
    assert Path("été 2024/v1.2.pdf").read_text() == "the flyer"


def test_with_a_command_it_is_the_command_line(write, documents):
    write("a file that has a command's name", "generate")
    club = CASES / "collections/inventaire.xlsx"
    ended("generate", "--scenery", club, "--seed", "1", "-o", "a.pdf", "-o", "a.png")
    assert PdfReader("a.pdf").pages and Path("a.png").read_bytes().startswith(b"\x89PNG")
    said = ended("--lang", "fr", "validate", "hamlet", "été*/il*.yaml", status=1)
    assert "hamlet: conforme" in said and "1,75″" in said
    assert "No such command 'generat'" in ended("generat", status=2)
    assert not documents.exists()


@pytest.mark.parametrize(
    ("kind", "files"),
    {
        "event": [EXAMPLES / "event.yaml"],
        "layout": [EXAMPLES / "table.yaml", ROOT / "docs/map.svg", *CASES.glob("real/by-*")],
        "scenario": [*EXAMPLES.glob("scenarios/*")],
        "scenery": [*CASES.glob("collections/[ci]*"), *ROOT.glob("tests/formats/workbooks/inv*")],
    }.items(),
)
def test_a_file_is_known_by_what_it_holds(kind, files):
    assert set(map(kind_of, files)) == {kind}


@pytest.fixture
def waited(monkeypatch, capsys):
    """Drop files, and return the status and what is on screen when it waits for a key."""

    def waited(*files):
        shown = []
        monkeypatch.setattr("click.pause", lambda *_, **__: shown.append(capsys.readouterr()))
        with pytest.raises(SystemExit) as end:
            launch(files)
        return end.value.code, "".join(it.out + it.err for it in shown)

    return waited


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (["gone.yaml"], "there is no such file"),
        (["été 2024"], "this is a folder"),
        (["été 2024/ghosts.yaml"], "this looks like a shuffle"),
        (["été 2024/table.yaml", "été 2024/illegal.yaml"], "cannot be opened together"),
        (["été 2024/event.yaml", "été 2024/club.csv"], "cannot be opened together"),
        (["no-tables.yaml"], "an event needs tables"),
        ([str(CASES / "defaults/wish-list.xlsx")], "from the Pieces tab"),
        (["a.pdf"], "cannot read PDF files"),
        ([str(CASES / "refused/misspelt-key.yaml")], "did you mean"),
        ([str(CASES / "defaults/one-bad-height.csv")], "one-bad-height.csv:"),
    ],
)
def test_an_error_stays_on_screen(waited, write, files, words):
    write({"rounds": ["blitz-fire"]}, "no-tables.yaml")
    write("%PDF-1.7", "a.pdf")
    status, shown = waited(*files)
    assert status == 2 and words in shown
    assert "Traceback" not in shown and "in your browser" not in shown


def test_one_faulty_event_does_not_hold_back_another(waited, write):
    status, shown = waited(write({"tables": 0}, "a.yaml"), write({"tables": 1}, "b.yaml"))
    assert status == 2 and "a.yaml:1: " in shown and "b-pack.pdf" in shown


def test_documents_that_cannot_be_written_are_named(waited, write, documents):
    write("a file", "Mes documents")
    status, shown = waited()
    assert status == 2 and f"{documents}: " in shown


def test_a_fault_of_its_own_stays_on_screen_too(waited, monkeypatch):
    monkeypatch.setattr("setupgen.app.dropped.kind_of", lambda path: 1 / 0)
    assert "ZeroDivisionError" in waited("a.yaml")[1]


def test_an_editor_that_is_stopped_does_not_wait(waited, monkeypatch):
    def interrupt(seconds):
        raise KeyboardInterrupt

    monkeypatch.setattr("time.sleep", interrupt)
    monkeypatch.setattr("setupgen.cli.edit_command._browse", str)
    assert waited() == (0, "")
