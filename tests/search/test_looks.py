"""Generated tables look well chosen, where the rules leave room."""

from dataclasses import replace

import numpy as np
import pytest
import shapely
from samples import ROOT

import setupgen
from setupgen.search.looks import flaws_of

BAREST = {"vault-rental": 9.5, "founts-alchemic": 9.5, "blitz-fire": 6.5, "blitz-oracles": 6.5}


def assert_well_chosen(layout, barest):
    ground = shapely.union_all([piece.footprint.outline for piece in layout.scenery])
    middle = layout.scenario.depth / 2
    assert setupgen.analyse(layout)["bare"] <= barest
    assert {np.sign(it.at[1] - middle) for it in layout.scenery if it.size >= 3} >= {-1, 1}
    on_pieces = [it for it in layout.tokens if ground.covers(shapely.Point(it.at))]
    assert all(ground.covers(it.footprint.outline) for it in on_pieces)


@pytest.mark.sweep
@pytest.mark.parametrize("scenario", BAREST)
@pytest.mark.parametrize("options", [{}, {"balance": True}, {"symmetric": True}], ids=str)
def test_no_ground_is_bare_no_half_is_blind_and_no_token_hangs(scenario, options):
    for seed in range(2 if options else 8):
        assert_well_chosen(setupgen.generate(scenario, seed=seed, **options), BAREST[scenario])


@pytest.mark.sweep
@pytest.mark.parametrize("seed", [2, 3, 5])
def test_a_very_open_table_has_no_bare_ground_and_seats_its_tokens(seed):
    layout = setupgen.generate(sight=(0.7, 0.9), seed=seed)
    assert all(0.7 <= share <= 0.9 for share in setupgen.analyse(layout)["sight"].values())
    assert flaws_of(layout) == 0


def test_tokens_keep_off_what_is_tagged():
    ponds = {"kind": "pond", "tags": ["no-tokens"], "rect": [6, 4], "count": 2}
    box = {"pieces": [ponds, {"rect": [6, 4], "count": 8}]}
    for seed in range(5):
        layout = setupgen.generate(scenery=box, pieces="all", seed=seed)
        water = [piece.footprint for piece in layout.scenery if piece.tags]
        assert all(token.footprint.gap(pond) > 0 for token in layout.tokens for pond in water)


def wet(layout):
    members = (it for piece in layout.scenery for it in piece.placed_parts or [piece])
    water = [it.footprint.outline for it in members if it.kind in ("water", "river", "étang")]
    assert water
    return [it.id for it in layout.tokens if (it.footprint.outline & shapely.union_all(water)).area]


@pytest.mark.parametrize("seed", range(3))
def test_tokens_keep_out_of_ponds_and_rivers_with_no_tag(seed):
    box = {"pieces": [{"kind": "étang", "oval": [6, 4], "count": 2}, {"rect": [7, 5], "count": 7}]}
    layout = setupgen.generate(scenery=box, pieces="all", seed=seed)
    assert not wet(layout)
    suggested = setupgen.validate(replace(layout, tokens=())).witness
    assert len(suggested) == 8 and not wet(replace(layout, tokens=suggested))
    river = ROOT / "tests/cases/requests/river-and-tokens.csv"
    assert not wet(setupgen.generate(scenery=river, pieces=11, seed=seed))


def test_a_note_says_when_there_is_no_dry_ground(run, write):
    box = write({"pieces": [{"kind": "pond", "rect": [5, 4], "count": 8}]})
    assert "no dry ground" in run("generate", "--scenery", box, "--seed", 1, "-o", "a.json").stderr


def test_a_symmetric_table_names_the_pieces_that_it_leaves_out(run, write):
    box = write({"pieces": [{"rect": [5, 4], "count": 8}, {"name": "Mill", "circle": 5}]})
    said = run("generate", "--scenery", box, "--symmetric", "--seed", 1, "-o", "a.json").stderr
    assert "left out for lack of a twin: 1 × Mill" in said


def test_scenery_that_stays_looks_well_chosen_in_every_round():
    event = {"seed": 2, "tables": 4, "rounds": ["clover-fields", "vault-rental"]}
    _, *files = setupgen.pack(
        event | {"scenery_stays": True}, "a.pdf", layouts="out", pages="lists"
    )
    assert len(files) == 8
    for file in files:
        assert_well_chosen(setupgen.load(file), BAREST["vault-rental"])


def test_a_note_says_when_tokens_must_stand_on_what_is_tagged(run, write):
    box = write({"pieces": [{"tags": ["no-tokens"], "rect": [5, 4], "count": 8}]})
    assert (
        "tagged no-tokens" in run("generate", "--scenery", box, "--seed", 1, "-o", "a.json").stderr
    )


def test_balancing_keeps_a_mix_of_kinds_and_a_blocker_in_each_half():
    for seed in range(10):
        layout = setupgen.generate("blitz-fire", seed=seed, balance=True)
        assert setupgen.analyse(layout)["balanced"]
        assert len({piece.kind for piece in layout.scenery}) >= 3
        assert_well_chosen(layout, 6.5)


def test_an_event_gives_each_table_every_kind_that_there_is_enough_of(write):
    kinds = ["wood", "hill", "rock", "ruin"]
    pieces = [
        {"kind": it, "rect": [4 + n / 4, 4], "height": 4 * (it == "ruin") + 1}
        for it in kinds
        for n in range(8)
    ]
    event = {"seed": 1, "tables": 4, "scenery": write({"pieces": pieces}, "club.yaml")}
    for file in setupgen.pack(write(event), "a.pdf", layouts="out", pages="lists")[1:]:
        assert sorted(piece.kind for piece in setupgen.load(file).scenery) == sorted(kinds * 2)


def test_a_balanced_event_keeps_its_looks_through_rounds_that_clash():
    event = {"seed": 3, "tables": 2, "rounds": ["blitz-fire", "blitz-oracles"], "balance": True}
    for file in setupgen.pack(
        event | {"scenery_stays": True}, "a.pdf", layouts="out", pages="lists"
    )[1:]:
        assert_well_chosen(setupgen.load(file), 6.5)
        assert setupgen.analyse(file)["balanced"]


@pytest.mark.sweep
@pytest.mark.parametrize("seed", [16, 18])
def test_a_box_of_mostly_tall_pieces_gives_a_balanced_open_table_with_dry_tokens(seed):
    sorts = [
        ("building", [5, 4], 4, 5),
        ("wood", [6, 5], 4, 4),
        ("ruin", [5, 4], 3, 3),
        ("rock", [4, 3], 2, 3),
        ("wall", [5, 1], 1, 6),
        ("crates", [3, 2], 1.5, 2),
        ("water", [5, 4], 0, 1),
    ]
    box = {
        "pieces": [dict(zip(("kind", "rect", "height", "count"), it, strict=True)) for it in sorts]
    }
    layout = setupgen.generate(scenery=box, pieces=9, balance=True, sight=(0.7, 0.9), seed=seed)
    found = setupgen.analyse(layout)
    assert all(0.7 <= share <= 0.9 for share in found["sight"].values())
    assert found["balanced"] and not found["design"]["in_water"]
