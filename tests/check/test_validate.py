import json
import math
import random
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from referee import Thing, broken, read
from samples import CASES, ELL, EXAMPLES, case, errors, examples

import setupgen

EXPECTED = read(CASES / "expected.json")
LAYOUTS = [name for name in EXPECTED if name.startswith("layouts/")]
EVERY_GAP = {
    "table": [48, 36],
    "rules": [{"id": "gap", "gap": ["scenery", "scenery"], "at_least": 500}],
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_case_gets_its_expected_result(name, report):
    entry, expected = report(CASES / name), EXPECTED[name]
    assert entry["legal"] == (expected["exit"] == 0)
    assert entry["tokens_fit"] == expected["tokens_fit"]
    found = sorted(entry["findings"], key=lambda it: (it["rule"], sorted(it["items"])))
    wanted = sorted(expected["findings"], key=lambda it: (it["rule"], it.get("items", [])))
    for finding, want in zip(found, wanted, strict=True):
        assert finding["rule"] == want["rule"]
        assert finding["items"] == want.get("items", finding["items"])
        if "measured" in want:
            assert finding["measured"] == pytest.approx(want["measured"], abs=0.001)


@pytest.mark.parametrize("name", LAYOUTS)
def test_the_referee_agrees_with_each_case(name):
    assert broken(CASES / name) == {it["rule"] for it in EXPECTED[name]["findings"]} - {
        "tokens-fit"
    }


def test_findings_name_the_file_the_line_and_the_pieces(run, write):
    lines = run("validate", write((EXAMPLES / "illegal.yaml").read_bytes()), status=1).stdout
    assert lines.splitlines() == [
        "table.yaml:9: B (Barn) is 2.9 in from A (Manor); it needs 3 in",
        "table.yaml:11: C (Copse) is 2.15 in from banker-2; it needs 3 in",
        "table.yaml:17: H (Crates) is 1.75 in from the east edge; it needs 3 in",
        "table.yaml:23: S2 is not on a piece of scenery; its centre is 1.5 in from D (Ruin)",
        "table.yaml: not legal: 4 faults",
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "B is 2.99 in from A; it needs 3 in"),
        (["--units", "cm"], "B is 7.61 cm from A; it needs 7.7 cm"),
        (["--units", "mm"], "B is 76.1 mm from A; it needs 77 mm"),
        (["--lang", "fr"], "B est à 2,99″ de A ; il faut 3″"),
    ],
)
def test_rounding_never_hides_a_shortfall(run, write, options, message):
    layout = case("legal")
    layout["scenery"][1]["at"][0] -= 0.0015
    assert message in run("validate", write(layout), *options, status=1).stdout


@pytest.mark.parametrize(("bound", "legal"), [("at_least", True), ("more_than", False)])
def test_an_exact_gap_is_judged_alike_at_every_rotation(report, write, bound, legal):
    scenario = {"table": [48, 36], "rules": [{"id": "g", "gap": ["scenery", "scenery"], bound: 3}]}
    for angle in range(0, 360, 7):
        at = [24 + 9 * math.cos(math.radians(angle)), 18 + 9 * math.sin(math.radians(angle))]
        pieces = [{"rect": [6, 4], "at": it, "angle": angle} for it in ([24, 18], at)]
        assert report(write({"scenario": scenario, "scenery": pieces}))["legal"] is legal


def test_an_unreadable_file_does_not_hide_the_others(run):
    result = run("validate", "--json", "missing.yaml", CASES / "layouts/legal.yaml", status=2)
    missing, legal = json.loads(result.stdout)["layouts"]
    assert (missing["legal"], legal["legal"]) == (False, True)
    assert result.stderr == "missing.yaml: there is no such file\n"


def test_a_set_up_in_progress_is_judged_on_what_stands(report, write):
    layout = case("legal")
    early = write({"scenery": layout["scenery"][:3]}, "early.yaml")
    assert "scenery-count" in errors(report(early))
    assert (report(early, "--partial")["legal"], report(early, "--partial")["tokens_fit"]) == (
        True,
        None,
    )
    entry = report(write(layout | {"tokens": layout["tokens"][:3]}), "--partial")
    assert entry["tokens_fit"] == "yes"
    assert [token["at"] for token in entry["witness"][:3]] == [[7, 8], [16, 8], [28, 8]]
    assert not broken(layout | {"tokens": entry["witness"]})


def test_a_token_that_blocks_the_rest_is_caught_in_progress(report, write):
    layout = case("fit-yes-barely") | {"tokens": [{"owner": "north", "at": [20.4, 25.4]}]}
    entry = report(write(layout), "--partial")
    assert (entry["tokens_fit"], errors(entry)) == ("no", {"tokens-fit"})


def test_the_partial_map_shades_the_next_token_s_room(run, write):
    layout = case("token-turns-right")
    run("validate", write(layout | {"tokens": layout["tokens"][:3]}), "--partial", "-o", "a.svg")
    assert "Where the centre of South’s next token may go" in Path("a.svg").read_text("utf-8")


lengths = st.integers(2, 32).map(lambda quarters: quarters / 4)
shapes = st.one_of(
    st.fixed_dictionaries({"rect": st.lists(lengths, min_size=2, max_size=2)}),
    st.fixed_dictionaries({"oval": st.lists(lengths, min_size=2, max_size=2)}),
    st.fixed_dictionaries({"circle": lengths}),
    st.just({"polygon": ELL}),
)
pieces = st.builds(
    lambda shape, x, y, angle: shape | {"at": [x / 10, y / 10], "angle": angle},
    shapes,
    st.integers(60, 420),
    st.integers(60, 300),
    st.integers(0, 359),
)


def mirrored(piece):
    flipped = {"polygon": [[-x, y] for x, y in piece["polygon"]]} if "polygon" in piece else {}
    return piece | flipped | {"at": [48 - piece["at"][0], piece["at"][1]], "angle": -piece["angle"]}


def half_turned(piece):
    return piece | {"at": [48 - piece["at"][0], 36 - piece["at"][1]], "angle": piece["angle"] + 180}


@examples(60)
@given(scenery=st.lists(pieces, min_size=2, max_size=5))
def test_gaps_are_exact_and_survive_a_mirror_or_a_half_turn(report, write, scenery):
    def gaps(scenery):
        findings = report(write({"scenario": EVERY_GAP, "scenery": scenery}))["findings"]
        return {tuple(it["items"]): it["measured"] for it in findings if it["rule"] == "gap"}

    measured = gaps(scenery)
    things = dict(zip("ABCDE", map(Thing, scenery), strict=False))
    assert len(measured) == math.comb(len(scenery), 2)
    for (a, b), gap in measured.items():
        assert gap == pytest.approx(things[a].gap(things[b]), abs=0.001)
    for change in (mirrored, half_turned):
        assert gaps([change(piece) for piece in scenery]) == pytest.approx(measured, abs=0.0002)


def test_a_report_that_would_be_endless_says_that_it_is_cut_short():
    pile = [{"circle": 4, "at": [24 + n / 1000, 9]} for n in range(110)]
    report = setupgen.validate({"scenery": pile})
    gaps = [it for it in report.findings if it.rule == "scenery-gap"]
    assert not report.legal
    assert len(gaps) == 5001
    assert "broken more than 5000 times; the rest are not listed" in gaps[-1].message


def test_the_index_misses_no_pair_of_a_large_table():
    chance = random.Random(1)
    spots = [[round(chance.uniform(4, 92), 2), round(chance.uniform(4, 68), 2)] for _ in range(60)]
    pieces = [
        {"id": f"p{n}", "rect": [5, 2], "at": at, "angle": 7 * n} for n, at in enumerate(spots)
    ]
    rules = [{"id": "gap", "gap": ["scenery", "scenery"], "at_least": 3}]
    report = setupgen.validate({"scenario": {"table": [96, 72], "rules": rules}, "scenery": pieces})
    pairs = combinations(map(Thing, pieces), 2)
    assert {it.items for it in report.errors} == {
        (a.id, b.id) for a, b in pairs if a.gap(b) < 2.999
    }


def test_the_largest_table_finds_room_for_its_tokens():
    report = setupgen.validate(CASES / "requests" / "five-hundred.yaml")
    assert (report.tokens_fit, len(report.witness)) == ("yes", 160)
