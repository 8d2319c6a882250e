"""Whose an event's folder is, and what it remembers from run to run."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader
from samples import ROOT

import setupgen


@pytest.fixture
def pack(run, write):
    def pack(*options, file="event.yaml", status=0, **keys):
        write({"tables": 2, "tokens": False, **keys}, file)
        return run("pack", file, "-o", "a.pdf", "--pages", "maps", *options, status=status).stderr

    return pack


def held(folder="event-tables", pattern="*.yaml"):
    return {it.name: it.read_bytes() for it in Path(folder).glob(pattern)}


def test_the_tables_are_kept_beside_the_event_by_default(pack):
    assert not pack(file="club/spring.yaml")
    before = held("club/spring-tables", "*")
    assert set(before) == {"event.json", "table-1-round-1.yaml", "table-2-round-1.yaml"}
    pack(file="club/spring.yaml")
    assert held("club/spring-tables", "*") == before


@pytest.mark.slow
def test_two_starters_in_one_folder_keep_their_own_tables(run):
    for name in ("spring", "autumn"):
        run("new", "event", "-o", f"{name}.yaml")
        run("pack", f"{name}.yaml", "-o", "a.pdf", "--pages", "lists")
        assert len(held(f"{name}-tables")) == 12


def test_a_refused_run_leaves_no_folder(pack):
    pack("--redo", 9, status=2, layouts="deep/down")
    assert [it.name for it in Path().iterdir()] == ["event.yaml"]


@pytest.mark.parametrize(("options", "keys"), [(["--layouts", "t"], {}), ([], {"layouts": "t"})])
def test_a_folder_is_its_event_s_while_that_file_is_there(pack, options, keys):
    pack(*options, file="spring.yaml", seed=1, **keys)
    before = held("t", "*")
    said = pack(*options, "--force", file="autumn.yaml", status=2, seed=2, **keys)
    assert (
        said.startswith("t: this folder keeps the tables of spring.yaml; ") and "layouts:" in said
    )
    with pytest.raises(setupgen.InputError, match=r"spring\.yaml"):
        setupgen.pack({"tables": 1}, "a.pdf", layouts="t")
    assert held("t", "*") == before
    Path("spring.yaml").rename("renamed.yaml")
    pack(*options, file="renamed.yaml", seed=1, **keys)
    assert held("t").items() < before.items()


def test_a_folder_is_free_once_its_event_names_another(pack, write):
    pack(file="spring.yaml", layouts="t")
    write("layouts: t\ntables: [", "spring.yaml")
    pack(file="autumn.yaml", layouts="t", status=2)
    write("layouts: elsewhere\ntables: 2", "spring.yaml")
    pack(file="autumn.yaml", layouts="t")


def test_an_event_copied_with_its_folder_carries_on(pack):
    pack(file="a/event.yaml")
    shutil.copytree("a", "b")
    pack(file="b/event.yaml")
    assert held("a/event-tables") == held("b/event-tables")


def test_only_a_new_seed_deals_again(pack):
    deals = []
    for options, seed in (
        ([], 1),
        (["--seed", 5], 1),
        ([], 1),
        (["--seed", 5], 1),
        ([], 2),
        ([], None),
    ):
        pack(*options, seed=seed)
        deals.append(held())
    assert list(map(deals.index, deals)) == [0, 1, 1, 1, 4, 4]


def test_an_older_record_that_was_dealt_with_a_seed_option_keeps_its_tables(run):
    shutil.copytree(ROOT / "tests/formats/731fef0", ".", dirs_exist_ok=True)
    before, command = held("tables"), ["pack", "event.yaml", "-o", "a.pdf", "--pages", "lists"]
    assert "are kept; --seed 3 deals them again" in run(*command).stderr
    assert "--seed" not in run(*command).stderr
    assert held("tables") == before


def test_a_reprint_has_all_that_changed_since_the_last_one(pack):
    def titles(file):
        return [page.extract_text().count("Table 2") > 0 for page in PdfReader(file).pages]

    pack()
    pack("--redo", 2)
    pack("--changes", "new.pdf")
    assert titles("new.pdf") == [True]
    reprint = Path("new.pdf").read_bytes()
    assert "no page has changed" in pack("--changes", "new.pdf")
    assert Path("new.pdf").read_bytes() == reprint
    said = pack("--redo", 1, "--changes", "new.pdf")
    assert f"new.pdf is now {Path('event-tables/old/new.pdf')}" in said
    assert (titles("new.pdf"), held("event-tables/old", "*.pdf")) == ([False], {"new.pdf": reprint})


def test_a_second_run_is_told_who_has_the_folder_until_the_first_is_killed(pack):
    hold = (
        "import os; from pathlib import Path; from setupgen.store.folder_lock import locked\n"
        "with locked(Path('event-tables'), 'first.yaml'): print(os.getpid(), flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", hold], **pipes) as first:
        pid = int(first.stdout.readline())
        said = pack(status=2)
        assert "(first.yaml, " in said and f"PID {pid}," in said
        assert not held() and not Path("a.pdf").exists()
        first.kill()
        first.wait()
    pack()
    assert len(held(pattern="*")) == 3


def test_pieces_that_gain_a_name_stay_where_they_are(pack, write):
    rows = ",width,depth,count\nSilo,4,4,5\nDepot,4,4,5\nYard,5,3,6"

    def pieces(heading):
        pack(scenery=write(heading + rows, "c.csv"), pieces=8)
        tables = map(setupgen.load, sorted(Path("event-tables").glob("*.yaml")))
        return [it for table in tables for it in table.scenery]

    before, after = pieces("What"), pieces("Terrain")
    assert [(it.shape, it.at) for it in before] == [(it.shape, it.at) for it in after]
    assert sorted(it.name for it in after) == ["Depot"] * 5 + ["Silo"] * 5 + ["Yard"] * 6


def test_a_saved_table_that_is_uneven_in_kinds_alone_is_not_moved(run, write):
    event = write({"seed": 1, "tables": 1, "layouts": "out", "balance": True}, "event.yaml")
    run("pack", event, "-o", "a.pdf", "--pages", "lists")
    (file,) = Path("out").glob("*.yaml")
    setupgen.save(setupgen.load("crossroads"), file, force=True)
    before = setupgen.load(file).items
    said = run("pack", event, "-o", "a.pdf", "--pages", "lists", status=1).stderr
    assert "not balanced" in said
    assert [it.at for it in setupgen.load(file).items] == [it.at for it in before]
