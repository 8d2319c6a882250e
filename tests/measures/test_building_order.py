"""Few, round numbers, in the order that one person lays them."""

import math
import re
from itertools import groupby

import pages
import pytest
from building import marks_of, rebuilt
from referee import PER_INCH, Ring, broken, read

import setupgen


@pytest.mark.sweep
@pytest.mark.parametrize("units", ["in", "cm"])
@pytest.mark.parametrize("scenario", ["vault-rental", "blitz-fire"])
def test_nine_pieces_in_ten_have_two_whole_numbers(scenario, units):
    tables = (setupgen.measure(setupgen.generate(scenario, seed=n), units=units) for n in range(8))
    pieces = [it["marks"] for table in tables for it in table["items"] if it["group"] == "scenery"]

    def is_whole(mark):
        return abs(math.remainder(mark["distance"] * PER_INCH[units], 1)) < 1e-6

    assert sum(all(map(is_whole, it[:2])) for it in pieces) >= 0.9 * len(pieces)
    assert sum(map(len, pieces)) <= 2.4 * len(pieces)


def test_the_list_goes_once_round_the_table_and_a_token_follows_its_piece(run):
    run("generate", "--seed", 7, "-o", "a.yaml", "-o", "a.svg")
    rows = [it for it in run("measure", "a.yaml").stdout.splitlines()[2:] if "banker" not in it]
    ids = [row.split()[0] for row in rows]
    corners = [tuple(re.findall(r"from (\w+)", it)[:2]) for it in rows if it[1] == " "]
    assert [corner for corner, _ in groupby(corners)] == [
        *[("west", "south"), ("east", "south"), ("east", "north"), ("west", "north")]
    ]
    for n, row in enumerate(rows):
        if on := re.search(r" on (\w) ", row):
            assert [id for id in ids[:n] if len(id) == 1][-1] == on[1]
    listed = pages.words("a.svg").partition("From the south-west corner")[2]
    assert re.findall(r"\b[NS]\d(?= on)", listed) == [id for id in ids if len(id) == 2]
    layout = read("a.yaml")
    assert list(marks_of(run, "a.yaml"))[3:] == [
        it["id"] for it in layout["scenery"] + layout["tokens"]
    ]


@pytest.mark.parametrize("units", ["in", "cm"])
def test_a_symmetric_table_gives_each_pair_once(run, units):
    run("generate", "--symmetric", "--seed", 3, "--units", units, "-o", "a.svg", "-o", "a.yaml")
    layout, marks = read("a.yaml"), marks_of(run, "a.yaml", "--units", units)
    texts = (re.match(r"(\w+)/(\w+)", it.text) for it in pages.texts("a.svg"))
    pairs = [it.groups() for it in texts if it]
    assert 2 * len(pairs) == len(layout["scenery"] + layout["tokens"])
    opposite = {"west": "east", "east": "west", "south": "north", "north": "south"}
    for first, second in pairs:
        assert marks[second] == [it | {"edge": opposite[it["edge"]]} for it in marks[first]]
    assert not broken(rebuilt(layout, marks))


@pytest.mark.parametrize("angle", [0, 30, 125])
@pytest.mark.parametrize(
    "shape",
    [
        {"oval": [8, 4]},
        {"polygon": [[1, 0], [6, 0], [8.5, 1.5], [6.5, 3.5], [2, 4], [0, 2.5]]},
        {"rect": [7, 3], "kind": "hill"},
    ],
)
def test_a_piece_with_no_corner_is_measured_to_its_sides(run, write, shape, angle):
    piece = {"id": "A", "at": [12.1, 25.2], "angle": angle} | shape
    layout = {"scenario": {"table": [48, 36], "rules": []}, "scenery": [piece]}
    marks = marks_of(run, write(layout))
    ring = Ring(rebuilt(layout, marks)["scenery"][0]).ring
    (west, south), (east, north) = ring.min(axis=0), ring.max(axis=0)
    sides = [
        west,
        36 - north,
        *[east if marks["A"][-1]["edge"] == "west" else 36 - south] * bool(angle),
    ]
    assert [it["distance"] for it in marks["A"]] == pytest.approx(sides, abs=0.003)
    text = run("measure", "table.yaml").stdout
    assert "west and north sides" in text and not re.search("corner|end", text)


def test_marks_that_were_saved_to_an_oval_s_end_keep_their_numbers(run, write):
    lines = [{"point": [-4, 0], "edge": edge} for edge in ("west", "south")]
    piece = {"id": "A", "oval": [8, 4], "at": [12.125, 9], "marks": lines}
    marks = marks_of(run, write({"scenario": {"table": [48, 36], "rules": []}, "scenery": [piece]}))
    assert [it["distance"] for it in marks["A"]] == [8.125, 9]


@pytest.mark.parametrize(
    ("rule", "units", "shown"),
    [
        ({"gap": ["scenery", "edge"], "at_least": 4}, "cm", "at least 10.2 cm"),
        ({"gap": ["scenery", "edge"], "at_least": 3}, "cm", "at least 7.7 cm"),
        ({"gap": ["scenery", "edge"], "more_than": 5}, "cm", "more than 12.7 cm"),
        ({"gap": ["scenery", "edge"], "at_least": "10 cm"}, "in", "at least 3 15/16 in"),
        ({"gap": ["scenery", "edge"], "at_least": 2.1}, "in", "at least 2.1 in"),
        ({"place": "scenery", "near": "edge", "at_most": 4}, "cm", "within 10.1 cm"),
    ],
)
def test_a_rule_s_length_is_rounded_to_the_safe_side(run, write, rule, units, shown):
    scenario = {"table": [48, 36], "rules": [{"id": "rule"} | rule]}
    run("render", write({"scenario": scenario}), "--units", units, "-o", "a.svg")
    assert shown in pages.words("a.svg")
