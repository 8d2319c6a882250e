"""Generating and mending under the rules that organisers write."""

import pytest
from referee import broken, read

GAP = {"id": "gap", "gap": ["scenery", "scenery"], "at_least": 2}


def test_a_mirrored_piece_is_taken_from_the_collection(run, write):
    ells = [{"name": "Ell", "l_shape": [6, 4, 1], "count": 2}]
    rule = {"id": "four", "count": "scenery", "exactly": 4}
    scenario = {"table": [36, 36], "collection": ells, "rules": [rule]}
    placed = [{"piece": "Ell", "mirror": True, "tape": it} for it in ("W 2 S 2", "E 2 N 2")]
    table = write({"scenario": scenario, "scenery": placed})
    assert "four" in run("fix", table, status=1).stderr
    assert "too few pieces" in run("generate", "--keep", table, status=1).stderr


def test_several_regions_each_get_their_own_coverage(run, write):
    regions = {side: {"rect": [18, 36], "at": [x, 18]} for side, x in (("left", 9), ("right", 27))}
    rules = [{"id": it, "coverage": "scenery", "in": it, "at_least": "15%"} for it in regions]
    scenario = {"table": [36, 36], "regions": regions, "rules": [GAP, *rules]}
    run("generate", write(scenario, "s.yaml"), "--seed", 1, "-o", "made.json")
    start = {"scenario": scenario, "scenery": [{"rect": [6, 4], "at": [7, 6]}]}
    run("fix", write(start), "-o", "mended.json")
    assert not broken("made.json", scenario) | broken("mended.json", scenario)
    assert read("mended.json")["scenery"][0]["at"] == [7, 6]


def test_a_piece_that_just_misses_an_objective_moves_before_others_are_added(run, write):
    scenario = {
        "table": [36, 36],
        "objectives": [{"circle": 1, "at": [9, 9]}, {"circle": 1, "at": [27, 27]}],
        "rules": [GAP, {"id": "under", "place": "objectives", "inside": "scenery"}],
    }
    start = {"scenario": scenario, "scenery": [{"rect": [6, 4], "at": [9, 11]}]}
    run("fix", write(start), "-o", "a.json")
    assert not broken("a.json", scenario)
    assert read("a.json")["scenery"][0]["at"] == pytest.approx([9, 11], abs=1)


def test_a_symmetric_table_has_one_piece_under_a_central_objective(run, write):
    count = {"id": "count", "count": "scenery", "at_least": 6}
    scenario = {
        "table": [60, 44],
        "objectives": [{"circle": 1.5, "at": [30, 22]}],
        "rules": [count, GAP, {"id": "under", "place": "objectives", "atop": "scenery"}],
    }
    file = write(scenario, "s.yaml")
    run("generate", file, "--symmetric", "--seed", 1, "--pieces", 7, "-o", "a.json")
    spots = [tuple(piece["at"]) for piece in read("a.json")["scenery"]]
    assert not broken("a.json", scenario)
    assert sorted(spots) == sorted((60 - x, 44 - y) for x, y in spots)
    assert "odd number" in run("generate", file, "--symmetric", "--pieces", 8, status=1).stderr


def test_list_calls_a_round_region_a_circle(run, write):
    circle = {"circle": 18, "at": [18, 18]}
    regions = {"middle": circle, "rim": {"rect": [36, 36], "at": [18, 18], "minus": [circle]}}
    said = run("list", write({"table": [36, 36], "regions": regions, "rules": [GAP]})).stdout
    said = " ".join(said.split())
    assert "is a circle 18 in across centred on (18, 18)" in said
    assert "less a circle 18 in across" in said
