"""A small or thin region is filled first, and does not make a table crowded."""

import warnings

import pytest
from samples import CASES

import setupgen

BASE = [
    {"id": "pieces", "count": "scenery", "exactly": 6},
    {"id": "gap", "gap": ["scenery", "scenery"], "at_least": 2},
    {"id": "tokens", "count": "tokens", "exactly": 3},
]
REGIONS = {
    "line": {"rect": [30, 0.1], "at": [18, 18]},
    "strip": {"rect": [30, 1.1], "at": [18, 18]},
    "spot": {"circle": 0.1, "at": [10, 8]},
}


def without_a_note(scenario, seed):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        return setupgen.generate(scenario, seed=seed)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(3))
def test_a_hut_stands_at_the_exact_centre(seed):
    layout = without_a_note(CASES / "requests/hut-at-the-centre.yaml", seed)
    assert (18, 18) in [it.at for it in layout.scenery if it.name == "Hut"]


@pytest.mark.parametrize(
    "rule",
    [
        {"place": "tokens", "atop": "line"},
        {"place": "tokens", "inside": "strip"},
        {"count": "tokens", "in": "line", "exactly": 2},
        {"count": "scenery", "in": "spot", "exactly": 1},
    ],
    ids=str,
)
def test_the_other_gaps_keep_their_margin(rule):
    scenario = {"name": "Thin", "table": [36, 36], "regions": REGIONS, "token": {"circle": 1}}
    layout = without_a_note(scenario | {"rules": [*BASE, {"id": "thin", **rule}]}, 1)
    grounds = [piece.footprint for piece in layout.scenery]
    assert min(a.gap(b) for a in grounds for b in grounds if a is not b) >= 2.249


@pytest.mark.parametrize("angle", [30, 37])
def test_pieces_follow_a_strip_at_any_angle(angle):
    rules = [*BASE[:2], {"id": "walls", "count": "scenery.wall", "exactly": 3}]
    scenario = {
        "name": "Aslant",
        "table": [36, 36],
        "regions": {"strip": {"rect": [30, 1.2], "at": [18, 18], "angle": angle}},
        "collection": [{"kind": "wall", "rect": [5, 1], "count": 3}, {"circle": 4, "count": 3}],
        "rules": [*rules, {"id": "in", "place": "scenery.wall", "inside": "strip"}],
    }
    with warnings.catch_warnings(action="ignore"):  # Its numbers may not be round.
        layout = setupgen.generate(scenario, seed=1)
    assert [it.angle % 180 for it in layout.scenery if it.kind] == [angle] * 3
