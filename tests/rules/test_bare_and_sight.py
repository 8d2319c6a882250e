"""The rules about all the pieces together: bare ground, and lines of sight."""

import math
import random

import numpy as np
import pages
import pytest
from building import marks_of, rebuilt
from referee import Referee, broken, read
from samples import CASES, errors

import setupgen

CRACK, BARE_EAST = (CASES / f"rulebooks/{it}.yaml" for it in ("a-crack-of-sight", "bare-east"))
ZONES = {
    "south": {"rect": [48, 6], "at": [24, 3]},
    "north": {"polygon": [[0, 36], [48, 36], [24, 26]]},
}
REGIONS = {
    "deployment": ZONES,
    "yard": {"circle": 20, "at": [24, 18], "minus": [{"rect": [4, 30], "at": [24, 18]}]},
    "gate": {"line": [[20, 0], [28, 0]]},
    "keep": {"rect": [6, 3], "at": [24, 34]},
}
BETWEEN = ["deployment.south", "deployment.north"]


def scenario(*rules):
    listed = [{"id": f"r{n}"} | it for n, it in enumerate(rules)]
    return {"table": [48, 36], "regions": REGIONS, "rules": listed}


def test_the_barest_spot_is_measured_and_drawn(run, report):
    (finding,) = report(BARE_EAST)["findings"]
    assert finding["measured"] == pytest.approx(math.hypot(50, 13), abs=0.002)
    assert finding["span"][0] == pytest.approx([69, 24], abs=0.01)
    run("validate", BARE_EAST, "-o", "a.svg", status=1)
    assert "(1) 51.66 in" in pages.words("a.svg")


@pytest.mark.parametrize(("most", "is_legal"), [(9, True), (8.99, False)])
def test_bare_ground_in_a_region_is_exact(report, write, most, is_legal):
    rules = scenario({"bare": "scenery.well", "in": "yard", "at_most": most})
    pieces = [{"tags": ["well"], "circle": 2, "at": [24, 18]}, {"rect": [5, 5], "at": [17, 18]}]
    assert report(write({"scenario": rules, "scenery": pieces}))["legal"] == is_legal


def test_a_crack_is_a_fault_whose_span_is_clear_and_a_graze_is_none(report, write):
    layout = read(CRACK)
    (finding,) = report(CRACK)["findings"]
    assert Referee(layout).sees(*np.array(finding["span"])[:, None]).tolist() == [True]
    for length in (24.2, 24):
        layout["scenery"][0] |= {"rect": [length, 2], "at": [length / 2, 24]}
        assert report(write(layout))["legal"]


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(30))
def test_no_crack_is_too_thin(seed):
    """Two staggered blocks leave a slit along some line. The table is closed but for that."""
    chance = random.Random(seed)
    angle, middle = chance.uniform(-25, 25), complex(chance.uniform(22, 26), 18)
    across = np.exp(1j * math.radians(angle))

    def is_legal(crack):
        spots = (middle + across * way * (30 + crack / 2 + 1j * stagger) for way in (1, -1))
        blocks = [
            {"rect": [60, 4], "at": [it.real, it.imag], "angle": angle, "height": 4} | tags
            for it in spots
        ]
        rules = scenario({"sight": ["gate", "edge.north"], "at_most": "0%"})
        rules["regions"] = {"gate": {"line": [[0, 0], [48, 0]]}}
        found = setupgen.validate(setupgen.load({"scenario": rules, "scenery": blocks})).findings
        return "r0" not in [it.rule for it in found]

    stagger, tags = chance.uniform(0, 1.9), chance.choice([{}, {"tags": ["obscuring"]}])
    assert not is_legal(10 ** chance.uniform(-4.5, -2))
    assert is_legal(-0.001)


@pytest.mark.parametrize(
    ("piece", "is_legal"),
    [
        ({"at": [24, 18], "height": 1}, False),
        ({"at": [24, 18], "height": 0, "tags": ["obscuring"]}, True),
        ({"at": [24, 31], "height": 4}, True),
        ({"at": [24, 31], "height": 4, "tags": ["obscuring"]}, False),
    ],
)
def test_what_is_obscuring_stops_the_lines_that_pass_through_it(report, write, piece, is_legal):
    rules = scenario(
        {"sight": ["gate", "keep"], "at_most": "0%"},
        {"count": "blockers", "exactly": int("tags" in piece or piece["height"] > 1)},
    )
    layout = {"scenario": rules, "scenery": [{"rect": [20, 4]} | piece]}
    assert errors(report(write(layout))) == broken(layout) == (set() if is_legal else {"r0"})


def test_obscuring_may_be_written_in_french_and_a_slip_is_refused(run, write):
    for tag, status in (("Occultant", 0), ("obscurring", 2)):
        piece = {"rect": [20, 4], "at": [24, 18], "tags": [tag]}
        rules = scenario({"sight": ["gate", "keep"], "at_most": "0%"})
        run("validate", write({"scenario": rules, "scenery": [piece]}), status=status)


def test_analyse_sees_into_an_obscuring_piece_but_not_past_it():
    def figures(**keys):
        pieces = [{"rect": [48, 6], "at": [24, 21], "height": 0} | keys]
        found = setupgen.analyse(setupgen.load({"scenario": "clover-fields", "scenery": pieces}))
        return found["sight"]["south"], found["design"]["zone_lines"]

    assert figures() == (1, 1)
    assert figures(tags=["obscuring"]) == (pytest.approx(1 / 3, abs=0.02), 0)
    assert figures(height=5) == (0, 0)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(10))
def test_the_share_is_the_referee_s_to_one_point(report, write, seed):
    chance = random.Random(seed)
    ends = chance.sample([*BETWEEN, "yard", "gate", "edge.west", "edge.north"], 2)
    pieces = [
        {"at": [chance.uniform(5, 43), chance.uniform(5, 31)], "angle": chance.uniform(0, 90)}
        | chance.choice([{"oval": [7, 4]}, {"circle": 5}, {"u_shape": [7, 5, 1]}])
        | chance.choice([{"height": 4}, {"height": 1}, {"tags": ["obscuring"]}])
        | chance.choice([{}, {"parts": [{"rect": [9, 1], "height": 3}]}])
        for _ in range(6)
    ]
    layout = {"scenario": scenario({"sight": ends, "at_least": "100%"}), "scenery": pieces}
    referee = Referee(layout)
    starts, ends = (referee._spots(it, 30_000, n) for n, it in enumerate(ends))
    (finding,) = (it for it in report(write(layout))["findings"] if it["rule"] == "r0")
    assert finding["measured"] == pytest.approx(referee.sees(starts, ends).mean(), abs=0.01)


OVERALL = [
    [{"bare": "scenery", "at_most": 6}],
    [{"sight": BETWEEN, "at_least": "8%", "at_most": "15%"}],
    [{"sight": ["gate", "keep"], "at_most": "0%"}, {"sight": BETWEEN, "more_than": "35%"}],
    [{"bare": "blockers", "in": "yard", "at_most": 4}],
]


@pytest.mark.parametrize(
    "overall",
    [*OVERALL[:2], *(pytest.param(it, marks=pytest.mark.slow) for it in OVERALL[2:])],
    ids=str,
)
def test_generate_meets_them_by_its_numbers_and_fix_meets_them_again(run, report, write, overall):
    rules = scenario(*overall, {"gap": ["scenery", "scenery"], "at_least": 2})
    run("generate", write(rules, "s.yaml"), "--seed", 1, "-o", "a.json")
    layout = read("a.json")
    assert not broken(layout, rules)
    assert report(write(rebuilt(layout, marks_of(run, "a.json"), rules)))["legal"]
    layout["scenery"] = [it for it in layout["scenery"] if not 16 < it["at"][0] < 32]
    assert "r0" in errors(report(write(layout))) & broken(layout, rules)
    assert "too few" not in run("fix", "table.yaml", "-o", "b.json").stdout
    assert not broken("b.json", rules)
    assert "Chaque" in run("list", "s.yaml", "--lang", "fr").stdout


def test_fix_prefers_a_short_move_to_a_new_piece(run, write):
    rules = scenario({"sight": ["gate", "keep"], "at_most": "0%"})
    write({"scenario": rules, "scenery": [{"rect": [10, 2], "at": [26, 18], "height": 4}]})
    run("fix", "table.yaml", "-o", "b.json")
    (piece,) = read("b.json")["scenery"]
    assert math.dist(piece["at"], (26, 18)) <= 1


def test_a_table_that_cannot_meet_them_is_not_found_and_the_rule_is_named(run, write):
    rules = scenario({"bare": "scenery", "at_most": 3}, {"count": "scenery", "exactly": 2})
    said = run("generate", write(rules), "--effort", 0.1, status=1).stderr
    assert "The rule r0 was in the way" in said


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ({"sight": ["edge", "keep"], "at_most": "5%"}, "two regions or single edges"),
        ({"sight": ["scenery", "keep"], "at_most": "5%"}, "two regions or single edges"),
        ({"sight": ["deployment.own", "keep"], "at_most": "5%"}, "ground has no owner"),
        ({"sight": BETWEEN, "at_most": 5}, "write it with %"),
        ({"sight": BETWEEN}, "needs a bound"),
        ({"bare": "scenery"}, "needs at_most"),
        ({"bare": "scenery", "at_least": 3}, "means nothing in a bare rule"),
    ],
)
def test_a_rule_that_cannot_be_read_is_refused(run, write, rule, words):
    assert words in run("list", write(scenario(rule)), status=2).stderr
