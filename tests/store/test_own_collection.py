"""A layout remembers where its pieces came from."""

from pathlib import Path

import pytest
from referee import read

import setupgen
from setupgen.store.loading import load_collection

CLUB = "name,width,depth,size,count\nSilo,4,4,3,6\nDepot,5,3,3,6\n"
JOBS = ["fix {} -o out.yaml", "generate --keep {} -o out.yaml"]


def names(file):
    return {it.name for it in setupgen.load(file).scenery}


@pytest.fixture
def one_short(run, write):
    """Generate a table from the club's pieces, and take its last piece away."""

    def one_short(file, club="club/my.csv"):
        write(CLUB, "club/my.csv")
        run("generate", "--seed", 1, "--pieces", 8, "--no-tokens", "--scenery", club, "-o", file)
        lines = Path(file).read_text("utf-8").splitlines(keepends=True)
        return write("".join(it for it in lines if "{id: H," not in it), file)

    return one_short


@pytest.mark.parametrize("job", JOBS)
@pytest.mark.parametrize("file", ["tables/a.yaml", "maps/a.svg"])
def test_new_pieces_come_from_the_club_s_collection(run, one_short, file, job):
    assert len(setupgen.load(one_short(file)).scenery) == 7
    run(*job.format(file).split())
    assert names("out.yaml") == {"Silo", "Depot"}
    assert read("out.yaml")["collection"] == "club/my.csv"


@pytest.mark.parametrize("job", JOBS)
@pytest.mark.parametrize("now", [None, "name,width\nSilo,wide"])
def test_only_a_job_that_needs_pieces_asks_for_a_collection_that_has_gone(
    run, write, one_short, job, now
):
    short = one_short("short.yaml")
    run("fix", short, "-o", "whole.yaml")
    before = setupgen.load("whole.yaml")
    Path("club/my.csv").unlink()
    if now:
        write(now, "club/my.csv")
    assert setupgen.load("whole.yaml") == before
    said = run(*job.format(short).split(), status=2).stderr
    assert said.startswith("short.yaml:") and str(Path("club/my.csv")) in said
    assert not Path("out.yaml").exists()
    assert not run(*job.format("whole.yaml").split()).stderr
    assert read("out.yaml")["collection"] == "club/my.csv"
    run(*job.format(short).split(), "--scenery", write(CLUB, "new.csv"), "--force")


def test_a_built_in_collection_is_named_and_the_scenario_s_own_is_not(run, one_short):
    assert read(one_short("a.yaml", "cards"))["collection"] == "cards"
    run("generate", "-o", "b.yaml")
    assert "collection" not in read("b.yaml")


def test_a_collection_with_no_file_is_spelt_out():
    wall = {"l_shape": [3, 3, 0.5], "height": 3}
    pieces = [
        {"name": "Hall", "rect": [4, 4], "parts": [wall], "count": 9, "box": "A"},
        {"name": "Lost", "circle": 3, "count": 0},
    ]
    setupgen.save(setupgen.generate(seed=1, scenery={"pieces": pieces}), "a.json")
    saved, given = setupgen.load("a.json").collection, load_collection({"pieces": pieces})
    assert (saved.pieces, saved.none_left) == (given.pieces, given.none_left)
    assert saved.pieces[0].box == "A"


def test_fix_records_the_collection_that_it_added_from(run, write):
    typed = write("scenery:\n  - {rect: [4, 4], at: [10, 10]}  # Mine\n")
    run("fix", typed, "--scenery", write(CLUB, "my.csv"), "-o", "out/a.yaml")
    assert read("out/a.yaml")["collection"] == "../my.csv"
    assert "# Mine" in Path("out/a.yaml").read_text("utf-8")


def test_an_event_s_table_names_the_club_s_collection(run, write):
    event = write({"tables": 1, "scenery": write(CLUB, "my.csv"), "layouts": "t"})
    run("pack", event, "-o", "a.pdf", "--pages", "lists")
    assert read("t/table-1-round-1.yaml")["collection"] == "../my.csv"
