import pages
import pytest
from building import STEPS, assert_round_and_legal, marks_of, rebuilt
from referee import broken
from samples import ALL_SCENARIOS, CASES, barns, case


@pytest.mark.sweep
@pytest.mark.parametrize("scenario", ALL_SCENARIOS, ids=lambda path: path.stem)
@pytest.mark.parametrize("units", STEPS)
def test_a_table_built_from_the_round_numbers_alone_is_legal(run, generated, scenario, units):
    for file in generated(scenario):
        assert_round_and_legal(run, file, units, scenario)


@pytest.mark.sweep
@pytest.mark.parametrize("units", STEPS)
@pytest.mark.parametrize("options", [[], ["--symmetric"]])
@pytest.mark.parametrize("collection", [barns(18), {"pieces": [{"rect": [5.9, 4.1], "count": 18}]}])
def test_crowded_tables_have_round_numbers_too(run, write, units, options, collection):
    scenery = ["--scenery", write(collection), "--pieces", "all"]
    run("generate", *scenery, *options, "--units", units, "--seed", 1, "-o", "a.json")
    assert_round_and_legal(run, "a.json", units)


def test_each_shape_is_measured_at_its_own_points(run):
    marks = marks_of(run, CASES / "layouts/legal.yaml")
    brief = {id: [(it["point"], it["edge"], it["distance"]) for it in marks[id]] for id in marks}
    assert brief["A"] == [([-3, -2], "west", 4), ([-3, -2], "south", 6)]
    assert brief["H"] == [([3, 2], "east", 3), ([3, 2], "north", 3)]
    assert brief["C"] == [([0, 0], "east", 20), ([0, 0], "south", 8)]
    assert brief["F"] == [([-3.5, 2], "west", 16.5), ([-3.5, 2], "north", 6)]
    assert brief["S2"] == [([0, 0], "east", 10), ([0, 0], "south", 7)]
    # E's diagonal lies 4 degrees off west to east, so a turn shows most from the north edge.
    assert brief["E"] == [
        ([-3, 2], "west", 4.5),
        ([-3, 2], "north", 7.75),
        ([3, -2], "north", 8.25),
    ]


def test_a_typed_table_that_rounding_would_break_gets_finer_numbers(run, write):
    scenario = {"table": [15.2, 12], "rules": [
        {"id": "gap", "gap": ["scenery", "scenery"], "at_least": 3},
        {"id": "edge", "gap": ["scenery", "edge"], "at_least": 2.1},
    ]}  # fmt: skip
    pieces = [{"id": id, "rect": [4, 4], "at": [x, 6]} for id, x in (("A", 4.1), ("B", 11.1))]
    layout = {"scenario": scenario, "scenery": pieces}
    marks = marks_of(run, write(layout))
    assert marks["A"][0]["printed"] == "2.1 in"
    assert not broken(rebuilt(layout, marks))
    assert "too tight for round numbers" in run("measure", "table.yaml").stdout


def test_the_sheet_and_the_command_print_the_same_numbers(run):
    run("generate", "blitz-fire", "--seed", 2, "--units", "cm", "-o", "a.svg")
    sheet, table = pages.words("a.svg"), run("measure", "a.svg", "--units", "cm").stdout
    for marks in marks_of(run, "a.svg", "--units", "cm").values():
        numbers = [f"{round(mark['distance'] * 2.54, 4):g}" for mark in marks]
        pairs = list(zip(marks, numbers, strict=True))
        assert " ".join(f"{mark['edge']} {number}" for mark, number in pairs) in sheet
        assert all(f"{number} cm from {mark['edge']}" in table for mark, number in pairs)
    assert sheet.count(" against ") == table.count(" against ") == 6


def test_the_players_map_has_no_distances_and_no_grid(run, write):
    run("render", write(case("legal")), "--no-measures", "-o", "a.svg")
    numbered = [it.text for it in pages.texts("a.svg") if any(map(str.isdigit, it.text))]
    assert sorted(numbered) == [
        *(f"Banker {n}" for n in "123"),
        *(f"{who}{n}" for who in "NS" for n in "1234"),
    ]
    assert not [it for it in pages.root("a.svg") if it.get("stroke-opacity")]
