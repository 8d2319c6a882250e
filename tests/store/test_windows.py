"""What goes wrong on Windows. `scripts/wine.sh` runs these there, where they tell most."""

import errno
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from samples import EXAMPLES
from serving import editing

import setupgen
from setupgen.store import workers
from setupgen.store.folder_lock import locked

EVENT = {"seed": 1, "tables": 1, "rounds": ["blitz-fire"], "layouts": "out"}


@contextmanager
def viewing(name):
    """Hold a file open. Other systems would still let it be replaced, so they pretend."""
    rename = Path.rename

    def refusing(path, target):
        if path.name == name:
            raise PermissionError(errno.EACCES, "", name)
        return rename(path, target)

    with Path(name).open("rb"), pytest.MonkeyPatch.context() as patch:
        if sys.platform != "win32":
            patch.setattr(Path, "rename", refusing)
        yield


def all_files():
    return {it: it.read_bytes() for it in Path().rglob("*") if it.is_file()}


@pytest.mark.parametrize("command", ["generate -o a.yaml", "pack event.yaml --redo 1"])
def test_a_pdf_that_is_open_stops_a_job_before_it_changes_anything(run, write, command):
    run("pack", write(EVENT, "event.yaml"), "-o", "a.pdf")
    before = all_files()
    with viewing("a.pdf"):
        said = run(*command.split(), "-o", "a.pdf", status=2).stderr
    assert said.startswith("a.pdf: ") and said.endswith("open in another program, close it\n")
    assert all_files() == before
    run(*command.split(), "-o", "a.pdf")
    assert Path("a.pdf").read_bytes() != before[Path("a.pdf")]


def test_a_name_that_the_system_refuses_is_explained(run, monkeypatch):
    def refusing(path, target):
        raise OSError(errno.EINVAL, "Invalid argument")

    if sys.platform != "win32":
        monkeypatch.setattr(Path, "replace", refusing)
    assert "does not allow that name" in run("render", "hamlet", "-o", "a?.svg", status=2).stderr
    assert not all_files()


def test_a_locked_folder_keeps_another_process_out_and_is_left_clean(write):
    command = [sys.executable, "-m", "setupgen", "pack", write(EVENT), "-o", "a.pdf"]
    with locked(Path("out"), "mine"):
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 2 and "is using this folder (mine, " in done.stderr
    assert not Path("out").exists()


def test_paths_may_have_spaces_and_accents_and_lead_to_another_drive(run, monkeypatch):
    """Under Wine, and on GitHub, the checkout is not on the drive of the test's folder."""
    folder, club = Path("Mes décors & Łódź").resolve(), EXAMPLES / "club.csv"
    table = folder / "table d’été.yaml"
    run("generate", "blitz-fire", "--scenery", club, "--seed", 1, "-o", table)
    with editing(table, scenery=club) as client:
        client.call("start")
        client.move(client.layout.scenery[0].id, [12, 12])
        client.call("save")
    shutil.copy(table, moved := folder / "copie.yaml")
    monkeypatch.chdir(EXAMPLES)
    run("fix", moved, "-o", mended := folder / "réglé" / "à jouer.yaml", "-o", folder / "é.pdf")
    assert setupgen.load(mended).collection_path == club and setupgen.validate(mended).legal


@pytest.mark.parametrize(("system", "way"), [("linux", "fork"), ("win32", "spawn")])
def test_only_linux_forks_though_wine_shows_its_threads(monkeypatch, system, way):
    with monkeypatch.context() as patch:
        patch.setattr(Path, "glob", lambda *_: ["the one thread"])
        patch.setattr(sys, "platform", system)
        assert workers._way_to_start() == way


@pytest.fixture
def spawning(monkeypatch):
    """Two workers, started afresh as on Windows and macOS."""
    monkeypatch.setattr(workers, "_way_to_start", lambda: "spawn")
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: {0, 1}, raising=False)


def test_workers_that_start_afresh_give_what_one_process_does(run, write, spawning):
    event = write(EVENT | {"tables": 6, "rounds": ["clover-fields"]})
    run("pack", event, "-o", "a.pdf", "--pages", "lists")
    setupgen.pack(event, "b.pdf", layouts="alone", pages="lists")
    shared, alone = (sorted(Path(it).glob("*.yaml")) for it in ("out", "alone"))
    assert len(shared) == 6
    assert [it.read_bytes() for it in shared] == [it.read_bytes() for it in alone]


def test_a_worker_that_dies_gives_a_message(spawning):
    with pytest.raises(setupgen.SetupgenError, match="run the same command again"):
        list(workers.in_parallel(os._exit, [1] * 6))
