"""Regions with no area."""

import pages
import pytest
from building import assert_round_and_legal, marks_of, rebuilt
from referee import broken, read
from samples import CASES, errors

ON_A_LINE = CASES / "rulebooks/on-a-line.yaml"
SLANTED = {
    "table": [48, 36],
    "regions": {
        "road": {"line": [[0, 3.3], [48, 31]]},
        "well": {"point": [10.1, 27.3]},
        "gates": [{"point": [40, 5]}, {"point": [24, 33]}],
    },
    "token": {"circle": 1},
    "rules": [
        {"id": "pieces", "count": "scenery", "exactly": 6},
        {"id": "apart", "gap": ["scenery", "scenery"], "at_least": 2},
        {"id": "clear", "gap": ["scenery", "road"], "at_least": 2},
        {"id": "one", "count": "scenery", "in": "well", "exactly": 1},
        {"id": "by-a-gate", "place": "scenery.wood", "near": "gates", "at_most": 6},
        {"id": "tokens", "count": "tokens", "exactly": 3},
        {"id": "on", "place": "tokens", "atop": "road"},
        {"id": "spread", "gap": ["tokens", "tokens"], "at_least": 8},
    ],
}


def test_tokens_stand_on_a_line_by_round_numbers_and_the_sheet_shows_it(run):
    result = run("generate", ON_A_LINE, "--seed", 1, "-o", "a.json", "-o", "a.svg")
    assert not result.stderr
    assert [it["at"][1] for it in read("a.json")["tokens"]] == [24, 24]
    assert_round_and_legal(run, "a.json", "in", ON_A_LINE)
    assert "“middle” line, 24 in from south" in pages.words("a.svg")
    assert "ligne « middle »" in run("list", ON_A_LINE, "--lang", "fr").stdout


@pytest.mark.sweep
@pytest.mark.parametrize("seed", [1, 2])
def test_slanted_lines_and_points_are_met_and_mended(run, report, write, seed):
    run("generate", write(SLANTED, "s.yaml"), "--seed", seed, "-o", "a.json", "-o", "a.svg")
    layout = read("a.json")
    assert not broken(layout, SLANTED)
    assert not broken(rebuilt(layout, marks_of(run, "a.json"), SLANTED), SLANTED)
    assert "(west 10.1, north 8.7)" in pages.words("a.svg")
    for item in (*layout["scenery"], *layout["tokens"]):
        item["at"][1] += 0.2
    assert errors(report(write(layout))) == broken(layout, SLANTED) >= {"one", "on"}
    run("fix", "table.yaml", "-o", "b.json")
    assert not broken("b.json", SLANTED)


@pytest.mark.parametrize(("y", "faults"), [(24.05, set()), (24.06, {"on-the-line"})])
def test_a_centre_is_on_a_line_within_a_twentieth_of_an_inch(report, write, y, faults):
    layout = {"scenario": str(ON_A_LINE), "tokens": [{"owner": "north", "at": [5, y]}]}
    assert errors(report(write(layout))) - {"scenery-count", "token-count"} == faults


@pytest.mark.parametrize(
    ("region", "rule", "words"),
    [
        ("{line: [[0, 1], [2, 3]]}", "place: scenery, inside: it", "has no inside"),
        ("{line: [[0, 1], [2, 3]]}", "no_overlap: [scenery, it]", "has no inside"),
        ("{point: [1, 1]}", "coverage: scenery, in: it, at_most: 5%", "has no inside"),
        ("{line: [[0, 1]]}", "place: scenery, atop: it", "its two ends"),
        ("{point: [1, 99]}", "place: scenery, atop: it", "off the table"),
        ("[{point: [1, 9]}, {circle: 2, at: [5, 5]}]", "place: scenery, atop: it", "two regions"),
    ],
)
def test_what_a_line_cannot_mean_is_refused(run, write, region, rule, words):
    text = f"table: [24, 24]\n{{regions}}\nrules: [{{id: a, {rule}}}]"
    said = run("list", write(text.replace("{regions}", f"regions: {{it: {region}}}")), status=2)
    assert said.stderr.startswith(("table.yaml:2:", "table.yaml:3:"))
    assert words in said.stderr
