"""Generated tables look designed. Each figure is worked out here, apart from the aims."""

from collections import Counter
from functools import cache
from itertools import combinations

import numpy as np
import pytest
import shapely
from samples import ROOT

import setupgen

REQUESTS = ROOT / "tests/cases/requests"
FIELD, DENSE = REQUESTS / "open-field.yaml", REQUESTS / "dense-diagonal.yaml"


@cache
def tables(scenario, count=16):
    return [setupgen.generate(scenario, seed=seed) for seed in range(count)]


def pieces_of(scenario):
    return [piece for table in tables(scenario) for piece in table.scenery]


@pytest.mark.parametrize("scenario", ["vault-rental", "blitz-fire", FIELD], ids=["a", "b", "c"])
def test_a_plain_table_is_even_and_mostly_square_on(scenario):
    for table in tables(scenario):
        width, middle = table.scenario.width, table.scenario.depth / 2
        surplus = Counter()
        for piece in table.scenery:
            surplus[piece.kind] += np.sign(piece.at[1] - middle)
        assert max(map(abs, surplus.values())) <= 1
        ground = shapely.union_all([it.footprint.outline for it in table.scenery if it.height != 0])
        south = (ground & shapely.box(0, 0, width, middle)).area
        assert south == pytest.approx(ground.area - south, rel=0.06)
    assert 0.1 < np.mean([bool(it.angle % 90) for it in pieces_of(scenario)]) < 0.4
    walls = [it for it in pieces_of(scenario) if it.kind in ("wall", "hedge")]
    assert np.mean([45 <= it.angle % 180 <= 135 for it in walls]) <= 0.3


def test_tables_differ_in_character_and_hide_as_much_as_the_standard_ones():
    kinds = [Counter(it.kind for it in table.scenery) for table in tables("vault-rental")]
    assert {it.most_common(1)[0][0] for it in kinds} >= {"building", "wood"}
    assert sum(sum(kind in it for it in kinds) >= 15 for kind in set().union(*kinds)) <= 2
    seen = [it for t in tables("vault-rental") for it in setupgen.analyse(t)["sight"].values()]
    assert 0.3 < np.median(seen) < 0.43


def test_houses_face_each_other_across_a_lane_and_rocks_do_not():
    def neighbours(kind):
        box = {"pieces": [{"kind": kind, "rect": [5, 3], "count": 8}]}
        scenery = (setupgen.generate(scenery=box, seed=seed).scenery for seed in range(5))
        pairs = (pair for it in scenery for pair in combinations(it, 2))
        parallel = ((a, b) for a, b in pairs if (a.angle - b.angle) % 90 == 0)
        # In whole inches, the narrowest lane that is over 3 in is 4 in wide.
        return sum(a.footprint.gap(b.footprint) < 4.01 for a, b in parallel)

    assert neighbours("building") > 3 * max(2, neighbours("rock"))


def test_blitz_tables_leave_the_rim_for_the_middle():
    table = shapely.box(0, 0, 24, 24).boundary
    assert (
        np.mean([it.footprint.outline.distance(table) < 2 for it in pieces_of("blitz-fire")]) < 0.1
    )
    centre = shapely.Point(12, 12)
    nearest = [
        min(it.footprint.outline.distance(centre) for it in t.scenery) for t in tables("blitz-fire")
    ]
    assert np.median(nearest) < 4.75  # The rules forbid less than 3.5.


@pytest.mark.sweep
@pytest.mark.parametrize(("seed", "symmetric"), [(1, True), (2, False), (3, True)])
def test_a_dense_table_measures_as_well_as_a_designer_s(seed, symmetric):
    table = setupgen.generate(DENSE, seed=seed, symmetric=symmetric)
    outlines = [it.footprint.outline for it in table.scenery]
    gaps = [a.distance(b) for a, b in combinations(outlines, 2)]
    assert not [it for it in gaps if 0.51 < it < 1.99]
    assert sum(it < 0.51 for it in gaps) >= 2
    assert min(it.distance(shapely.box(0, 0, 60, 44).boundary) for it in outlines) >= 2
    assert min(it.distance(shapely.Point(30, 22)) for it in outlines) < 2
    assert all(
        min(goal.footprint.outline.distance(it) for it in outlines) < 3 for goal in table.objectives
    )
    zones = [it.core for it in table.scenario.regions[1].parts.values()]
    tall = [it for it in table.scenery if it.kind == "ruin"]
    assert all(any(zone.contains(shapely.Point(it.at)) for it in tall) for zone in zones)

    walls = shapely.union_all([it.footprint.outline for p in tall for it in p.placed_parts[:1]])
    spots = np.random.default_rng(1).random((400_000, 2)) * (60, 44)
    ends = [spots[shapely.contains_xy(it - walls, spots)][:80_000] for it in zones]
    clear = 1 - shapely.intersects(walls, shapely.linestrings(np.stack(ends, axis=1))).mean()
    found = setupgen.analyse(table)
    assert clear == pytest.approx(found["design"]["zone_lines"], abs=0.005)
    assert (
        clear < (0.15 if symmetric else 0.18)
        and found["design"]["long_lines"] < 0.25
        and found["bare"] <= 7.3
    )
    assert len(found["design"]["sheltering_the_enemy"]) <= 2


def test_a_set_that_is_just_what_the_table_needs_is_used_whole():
    table = setupgen.generate(ROOT / "examples/scenarios/ruined-city.yaml", seed=1, symmetric=True)
    assert sorted(Counter(piece.name for piece in table.scenery).values()) == [4, 4, 8]


@pytest.mark.parametrize("seed", [1, 2])
def test_tokens_take_the_corners_of_houses_rather_than_stand_in_ponds(seed):
    kinds = [{"kind": "water", "size": 0}, {"kind": "building", "size": 4}]
    box = {"pieces": [it | {"rect": [6, 4], "count": 4} for it in kinds]}
    table = setupgen.generate(scenery=box, seed=seed)
    assert setupgen.analyse(table)["design"]["in_water"] == []
