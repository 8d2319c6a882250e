"""Whether the tokens fit, on tables whose answer is known from plane geometry."""

import math
import random
from itertools import combinations, starmap

import pytest
from referee import broken
from samples import case

import setupgen
from setupgen.base.budget import Budget
from setupgen.check.validation import check

SOUTH = case("fit-yes-barely")["scenery"][:4]
# Each holds four centres 6 in apart exactly when its size is at least the limit.
LIMITS = {
    "square": (6, lambda size: {"rect": [size, size]}),
    "disc": (6 * math.sqrt(2), lambda size: {"circle": size}),
    "bar": (3 * math.sqrt(36 - 1), lambda size: {"rect": [size, 1]}),
}
ONLY_TOKENS = {
    "table": [48, 36],
    "token": {"circle": 1},
    "rules": [
        {"id": "count", "count": "tokens", "exactly": 4},
        {"id": "atop", "place": "tokens", "atop": "scenery"},
        {"id": "gap", "gap": ["tokens", "tokens"], "at_least": 5},
    ],
}


@pytest.mark.parametrize("shape", LIMITS)
@pytest.mark.parametrize("angle", [0, 37])
@pytest.mark.parametrize(("spare", "answer"), [(0.03, "yes"), (-0.03, "no")])
def test_the_answer_is_right_close_to_the_limit(report, write, shape, angle, spare, answer):
    limit, piece = LIMITS[shape]
    scenery = [piece(limit + spare) | {"at": [24, 18], "angle": angle}]
    layout = {"scenario": ONLY_TOKENS, "scenery": scenery}
    entry = report(write(layout))
    assert entry["tokens_fit"] == answer
    if answer == "yes":
        assert not broken(layout | {"tokens": entry["witness"]})


def test_a_no_names_the_half_and_what_it_holds(report, write):
    north = [{"id": "X", "rect": [5, 5], "at": [20, 27]}]
    findings = report(write({"scenery": SOUTH + north}))["findings"]
    (message,) = [it["message"] for it in findings if it["rule"] == "tokens-fit"]
    assert "the north half can hold at most 2 tokens, and it needs 4" in message


@pytest.mark.parametrize("seed", range(15))
def test_a_planted_placement_is_always_found(report, write, seed):
    """Four centres just far enough apart are hidden on the rims of four rocks."""
    chance, centres = random.Random(seed), [(24, 27)]
    while len(centres) < 4:
        (x, y), turn = chance.choice(centres), chance.uniform(0, math.tau)
        new = x + 6.03 * math.cos(turn), y + 6.03 * math.sin(turn)
        if 20 < new[1] < 34 and all(math.dist(new, old) > 6.029 for old in centres):
            centres.append(new)
    turns = [chance.uniform(0, math.tau) for _ in centres]
    rocks = [
        {"id": f"R{n}", "circle": 1, "at": [x + 0.49 * math.cos(t), y + 0.49 * math.sin(t)]}
        for n, ((x, y), t) in enumerate(zip(centres, turns, strict=True))
    ]
    layout = {"scenery": SOUTH + rocks}
    entry = report(write(layout))
    assert entry["tokens_fit"] == "yes"
    assert not {it for it in broken(layout | {"tokens": entry["witness"]}) if "token" in it}


@pytest.mark.parametrize(("count", "gap"), [(20, 9), (50, 5), (300, 1)])
def test_many_tokens_fit_in_rows(report, write, count, gap):
    rules = [
        ONLY_TOKENS["rules"][0] | {"exactly": count},
        ONLY_TOKENS["rules"][2] | {"at_least": gap},
    ]
    entry = report(write({"scenario": ONLY_TOKENS | {"rules": rules}}))
    centres = [token["at"] for token in entry["witness"]]
    assert len(centres) == count
    assert min(starmap(math.dist, combinations(centres, 2))) >= gap + 0.999


def test_a_search_that_runs_out_of_work_is_undecided_and_not_legal():
    scenery = [{"circle": 6 * math.sqrt(2) - 0.1, "at": [24, 18]}]
    layout = setupgen.load({"scenario": ONLY_TOKENS, "scenery": scenery})
    assert check(layout, Budget()).tokens_fit == "no"
    hurried = check(layout, Budget(), work=50)
    assert (hurried.tokens_fit, hurried.legal, hurried.witness) == ("undecided", False, None)
    assert "though one may exist" in hurried.findings[0].message


def test_scores_of_tokens_with_no_room_are_refused_by_their_ground_alone():
    rules = [
        {"id": "count", "count": "tokens", "exactly": 300},
        {"id": "gap", "gap": ["tokens", "tokens"], "at_least": 3},
    ]
    report = setupgen.validate(
        {"scenario": {"table": [48, 36], "token": {"circle": 1}, "rules": rules}}
    )
    assert report.tokens_fit == "no"
    assert 100 < report.errors[0].measured < 150


def test_a_token_for_each_of_many_pieces_is_found_room_at_their_middles():
    rules = [
        {"id": "count", "count": "tokens", "exactly": 60},
        {"id": "gap", "gap": ["tokens", "tokens"], "at_least": 7},
        {"id": "atop", "place": "tokens", "atop": "scenery"},
    ]
    pieces = [{"rect": [6, 6], "at": [4 + 8 * (n % 10), 4 + 8 * (n // 10)]} for n in range(60)]
    scenario = {"table": [80, 48], "token": {"circle": 1}, "rules": rules}
    assert setupgen.validate({"scenario": scenario, "scenery": pieces}).tokens_fit == "yes"
