import re
from pathlib import Path

import pytest

import setupgen


def body(path):
    return Path(path).read_text(encoding="utf-8").partition("<main>")[2].partition("</main>")[0]


def test_every_way_to_save_a_table_gives_a_small_guide_that_names_no_host(run):
    run("generate", "40k-dawn-of-war", "--seed", 1, "-o", "generate.html")
    run("render", "village", "-o", "render.html")
    run("fix", "village", "-o", "fix.html")
    setupgen.save("village", "api.html")
    for file in Path().glob("*.html"):
        text = file.read_text(encoding="utf-8")
        assert "data-line" in text and len(text.encode()) < 150_000
        assert not re.search(r"https?:|//\w+\.\w|src=[\"']", text)
    assert body("render.html") == body("api.html")


def test_several_tables_share_one_guide_or_each_has_its_own(run):
    run("generate", "--seed", 1, "--count", 2, "-o", "all.html", "-o", "{n}.html")
    assert re.findall(r'<article id="(.*?)"', body("all.html")) == ["table-1", "table-2"]
    assert "seed 2" in body("2.html") and "Which table" not in body("2.html")


def test_a_guide_for_players_holds_no_distance_at_all(run):
    run("render", "village", "--no-measures", "-o", "a.html")
    assert "data-line" not in body("a.html")
    assert not re.search(r"\d (in|cm)\b", Path("a.html").read_text(encoding="utf-8"))


def test_a_page_that_someone_wrote_is_not_replaced(run, write):
    write("<h1>Our club</h1>", "index.html")
    assert "--force" in run("render", "village", "-o", "index.html", status=2).output
    for _ in range(2):
        run("render", "village", "-o", "guide.html")


def test_a_ghost_deal_has_no_guide(run):
    assert "must end in" in run("ghosts", "shuffle", "-o", "a.html", status=2).output


@pytest.mark.slow
def test_a_large_event_s_guide_can_be_sent_in_a_chat(run, write):
    run("pack", write({"seed": 1, "tables": 22, "rounds": 4}, "open.yaml"), "-o", "a.html")
    assert body("a.html").count("<article") == 88
    assert Path("a.html").stat().st_size < 3_000_000


def test_a_guide_that_is_given_as_a_layout_is_named_for_what_it_is(run):
    run("render", "village", "-o", "a.html")
    assert "give it the YAML file" in " ".join(run("validate", "a.html", status=2).output.split())
