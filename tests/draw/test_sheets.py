import re
from pathlib import Path

import numpy as np
import pages
import pytest
from pypdf import PdfReader
from referee import read
from samples import ALL_SCENARIOS, CASES, EXAMPLES, barns, case, reference

PAPERS = {"a4": (297, 210), "letter": (279.4, 215.9), "a3": (420, 297)}
HOSTILE = '</text><script>alert("x")</script> & ]]> #panic("x") {n} \x07'


def all_blemishes():
    files = list(Path().glob("*.svg"))
    assert files
    return {file.name: found for file in files if (found := pages.blemishes(file))}


@pytest.mark.parametrize("paper", PAPERS)
def test_the_map_is_true_to_its_paper_and_its_stated_scale(run, paper):
    run("render", CASES / "layouts/legal.yaml", "--paper", paper, "-o", "a.svg", "-o", "a.pdf")
    assert pages.size("a.svg") == PAPERS[paper]
    (page,) = PdfReader("a.pdf").pages
    points = float(page.mediabox.width), float(page.mediabox.height)
    assert points == pytest.approx([side / 25.4 * 72 for side in PAPERS[paper]], abs=0.01)
    ratio = float(pages.words("a.pdf").partition("Scale 1:")[2].split()[0])
    (table,) = [
        it for it in pages.root("a.svg") if it.tag.endswith("rect") and it.get("fill") == "none"
    ]
    drawn = [float(table.get(side)) * ratio / 25.4 for side in ("width", "height")]
    assert drawn == pytest.approx([48, 36], abs=0.01)


@pytest.mark.sweep
@pytest.mark.parametrize("scenario", ALL_SCENARIOS, ids=lambda path: path.stem)
@pytest.mark.parametrize("style", ["--paper a4", "--paper a3 --no-measures"])
def test_every_scenario_gives_one_clean_page(run, generated, scenario, style):
    for number, file in enumerate(generated(scenario, 2)):
        run("render", file, *style.split(), "-o", f"{number}.svg")
    assert not all_blemishes()
    assert len(list(Path().glob("*.svg"))) == 2


@pytest.mark.sweep
@pytest.mark.parametrize("scenario", ALL_SCENARIOS, ids=lambda path: path.stem)
def test_a_table_made_in_centimetres_gives_one_clean_page_in_french(run, scenario):
    style = "--paper", "letter", "--lang", "fr", "--units", "cm"
    run("generate", reference(scenario), "--seed", 1, "--count", 2, *style, "-o", "{n}.svg")
    assert not all_blemishes()
    assert len(list(Path().glob("*.svg"))) == 2


@pytest.mark.parametrize(("table", "wide"), [([120, 12], True), ([12, 120], False)])
def test_the_page_turns_to_suit_the_table(run, write, table, wide):
    rules = [{"id": "gap", "gap": ["scenery", "scenery"], "at_least": 1}]
    run("generate", write({"table": table, "rules": rules}), "--seed", 1, "-o", "a.svg")
    width, height = pages.size("a.svg")
    assert (width > height) is wide
    assert not all_blemishes()


def test_a_long_list_runs_on_to_a_second_page(run, write):
    collection = barns(20)
    collection["pieces"][0]["name"] = "The very long barn of the third marquis of Carabas " * 3
    run("generate", "--scenery", write(collection), "--pieces", "all", "--seed", 1, "-o", "a.svg")
    assert not all_blemishes()
    both = [it.text for file in Path().glob("*.svg") for it in pages.texts(file)]
    assert [sum(it.startswith(start) for it in both) for start in ("The very", "N4 on ")] == [20, 1]


@pytest.mark.parametrize("count", [18, 20])
def test_each_column_of_pieces_starts_with_their_corner(run, write, count):
    run("generate", "--scenery", write(barns(count)), "--pieces", "all", "--seed", 1, "-o", "a.svg")
    starts = []
    for texts in map(pages.texts, Path().glob("*.svg")):
        corners = [it for it in texts if it.text.startswith("From the ")]
        for barn in (it for it in texts if it.text == "Barn"):
            above = [it for it in corners if it.top < barn.top and 0 < barn.left - it.left < 30]
            starts.append(above[0])
    assert len(starts) == count
    assert len({round(it.left) for it in starts}) > 1


@pytest.mark.parametrize("file", sorted(CASES.glob("layouts/*.yaml")), ids=lambda path: path.stem)
def test_every_case_can_be_drawn_with_its_findings(run, file):
    lines = run("validate", file, "-o", "a.svg", status=(0, 1)).stdout.splitlines()
    run("render", file, "-o", "b.svg")
    assert not all_blemishes()
    for line in lines[:-2]:
        assert line.partition(": ")[2][1:] in pages.words("a.svg")
    assert ("Not legal" in pages.words("b.svg")) == ("not legal" in lines[-2])


def test_a_finding_is_drawn_where_it_is_with_its_gap(run):
    run("validate", EXAMPLES / "illegal.yaml", "-o", "a.svg", status=1)
    found = {}
    for text in pages.texts("a.svg"):
        found.setdefault(text.text, text)
    assert found["A"].left < found["(1) 2.9 in"].left < found["B"].left
    assert abs(found["A"].top - found["(1) 2.9 in"].top) < 20


def test_each_kind_has_its_own_colour_and_pattern_and_ink_has_no_colour(run, write):
    pieces = [
        {"kind": f"kind{n}", "circle": 2, "at": [3 + 2 * n, 9 + n % 2 * 9]} for n in range(20)
    ]
    run("render", write({"scenery": pieces}), "-o", "a.svg")
    patterns = list(pages.root("a.svg").iter(f"{pages.SVG}pattern"))
    assert len({(it[0].get("d"), it[0].get("transform")) for it in patterns}) == 20
    assert len({it[0].get("stroke") for it in patterns}) == 20
    run("validate", EXAMPLES / "illegal.yaml", "--ink", "-o", "b.svg", status=1)
    run("render", EXAMPLES / "illegal.yaml", "--ink", "-o", "c.svg")
    assert all(map(pages.is_grey, pages.colours("b.svg") | pages.colours("c.svg")))


def test_users_text_stays_text(run, write):
    layout = case("legal") | {"name": HOSTILE}
    layout["scenery"][0]["name"] = HOSTILE
    run("render", write(layout), "--paper", "a3", "-o", "a.svg", "-o", "a.pdf")
    assert not [it for it in pages.root("a.svg").iter() if "script" in it.tag]
    assert HOSTILE[:-2] in pages.words("a.pdf")
    run("render", "a.svg", "-o", "again.json")
    assert read("again.json")["name"] == HOSTILE


def test_a_character_that_cannot_be_printed_gives_a_warning(run, write):
    assert not run("render", write(case("legal") | {"name": "Œuf Łódź"}), "-o", "a.pdf").stderr
    assert "城" in run("render", write(case("legal") | {"name": "城"}), "-o", "a.png").stderr


def test_one_pdf_holds_all_the_results_as_vectors(run):
    run("generate", "--seed", 5, "--count", 3, "-o", "a.pdf")
    book = PdfReader("a.pdf").pages
    assert [f"seed {5 + n}" in page.extract_text() for n, page in enumerate(book)] == [True] * 3
    assert not any(page.images for page in book)


def test_players_in_corners_are_named_on_a_side_that_is_theirs(run, write):
    corners = {"red": [4, 4], "blue": [26, 4], "green": [4, 26], "gold": [26, 26]}
    zones = {player: {"rect": [8, 8], "at": at} for player, at in corners.items()}
    scenario = {"table": [30, 30], "players": list(corners), "regions": {"deployment": zones}}
    run("render", write({"scenario": scenario | {"rules": []}}), "-o", "a.svg")
    at = {it.text: np.add(it[1:3], it[3:]) / 2 for it in pages.texts("a.svg")}
    for player in map(str.capitalize, corners):
        away = {
            other: np.hypot(*at[f"{player}’s side"] - at[other.capitalize()]) for other in corners
        }
        assert away[player.lower()] < min(away.values()) + 15


def test_a_page_left_from_an_earlier_run_is_pointed_out(run):
    run("ghosts", "shuffle", "--key", "-o", "a.svg")
    assert "a-page-2.svg is left from" in run("ghosts", "shuffle", "-o", "a.svg").stderr


@pytest.mark.parametrize(("lang", "west"), [("en", "west"), ("fr", "ouest")])
def test_an_edge_is_named_in_full_so_that_it_cannot_be_read_as_an_id(run, write, lang, west):
    scenery = [{"id": "A", "rect": [6, 2], "at": [10, 10], "angle": 30}]
    run("render", write({"scenery": scenery}), "--lang", lang, "-o", "a.svg")
    words = [it.text for it in pages.texts("a.svg")]
    assert words.count(west) == 3  # Two bankers, and the piece.
    assert not [word for word in words if re.match(r"[NSEWO]\b", word)]


@pytest.mark.sweep
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    "table", [[48, 36], [24, 24], [72, 36], [96, 30], [24, 72], [36, 48], [120, 12]], ids=str
)
@pytest.mark.parametrize("count", [24, 50])
def test_a_list_runs_on_only_when_the_first_page_is_full(run, write, paper, table, count):
    scenery = [
        {
            "kind": "wood",
            "circle": 1,
            "at": [table[0] * (n % 10 + 0.45) / 10, table[1] * (n // 10 + 0.5) / 5],
        }
        for n in range(count)
    ]
    layout = {"scenario": {"table": table, "rules": []}, "scenery": scenery}
    run("render", write(layout), "--paper", paper, "-o", "a.svg")
    listed = [it for it in pages.texts("a.svg") if it.text == "Wood"]
    assert len(listed) == count or pages.blank_share("a.svg") < 0.2
    assert not all_blemishes()


@pytest.mark.parametrize("pieces", [15, 16, 17])
def test_however_full_the_list_the_sheet_says_what_a_diamond_is_for(run, write, pieces):
    style = "--lang", "fr", "--units", "cm", "--ink", "--paper", "letter"
    run("generate", "--seed", 3, "--pieces", pieces, "-o", "a.json")
    layout = read("a.json")
    next(it for it in layout["scenery"] if "rect" in it)["angle"] = 1  # It then has a diamond.
    run("render", write(layout), *style, "-o", "a.pdf")
    assert "losange" in pages.words("a.pdf")
