import json
import math
import random
from itertools import product
from pathlib import Path

import numpy as np
import pages
import pytest
from referee import SCENARIOS, Referee, broken, read
from samples import ELL

import setupgen
from setupgen.measures import visibility

VAULT = read(SCENARIOS / "vault-rental.yaml")
MIDDLE = [{"id": "banker", "circle": 1, "at": [24, 18]}]
ONE_BANKER = VAULT | {"objectives": MIDDLE}


@pytest.fixture
def analyse(run, write):
    def analyse(*scenery, scenario=ONE_BANKER, **more):
        file = write({"scenario": scenario, "scenery": list(scenery), **more})
        return json.loads(run("analyse", file, "--json").stdout)

    return analyse


def test_cover_is_the_area_in_each_half_and_an_overlap_counts_once(analyse):
    pieces = [{"rect": [6, 4], "at": [8, 19]}, {"circle": 4, "at": [30, 9]}]
    cover = {"south": 6 + 4 * math.pi, "north": 18}
    assert analyse(*pieces)["cover"] == pytest.approx(cover, abs=0.01)
    assert analyse(*pieces, {"rect": [1, 1], "at": [8, 19]})["cover"] == pytest.approx(
        cover, abs=0.01
    )


def pair(kind, y, **more):
    return [{"kind": kind, "rect": [5, 4], "at": [x, y], "size": 4, **more} for x in (10, 38)]


def test_both_hills_against_both_houses_is_not_balanced(analyse, run):
    result = analyse(*pair("hill", 9), *pair("maison", 27))
    assert result["cover"] == {"south": 40, "north": 40}
    assert result["kinds"] == {"south": 1, "north": 1}
    assert (result["imbalance"], result["balanced"]) == (0.5, False)
    assert "“building”: South has 0 and North has 2." in run("analyse", "table.yaml").stdout


def test_one_more_of_a_kind_is_even_in_any_spelling_but_two_more_tall_pieces_are_not(analyse):
    odd = {"kind": "tower", "circle": 2, "at": [24, 27]}
    assert analyse(*pair("house", 27), odd, *pair("bâtiment", 9))["kinds"]["north"] == 0
    assert analyse(*pair("ruin", 27), *pair("ruin", 9, size=1))["kinds"] == {"south": 1, "north": 1}


def test_halves_may_face_each_other_across_a_diagonal(analyse, run, write):
    corners = {"south": [[0, 0], [48, 0], [0, 36]], "north": [[48, 36], [0, 36], [48, 0]]}
    halves = {player: {"polygon": it} for player, it in corners.items()}
    zones = {"south": {"circle": 24, "at": [0, 0]}, "north": {"circle": 24, "at": [48, 36]}}
    scenario = VAULT | {"regions": {"half": halves, "deployment": zones}}
    hills = [{"kind": "hill", "circle": 4, "at": at} for at in ([6, 26], [30, 6])]
    assert analyse(*hills, scenario=scenario)["kinds"] == {"south": 1, "north": 0}
    run("generate", write(scenario, "s.yaml"), "--balance", "--seed", 1, "-o", "a.json")
    assert setupgen.analyse("a.json")["balanced"]


def test_the_approach_goes_round_a_round_piece_by_tangent_and_arc(analyse):
    """The base's centre goes straight north from y = 4.5, round an arc, then along a tangent."""
    radius, away = 3 + 0.5, 18 - 11
    round_it = (11 - 4.5) + radius * math.asin(radius / away) + math.sqrt(away**2 - radius**2) - 1
    result = analyse({"circle": 6, "at": [24, 11]})
    assert result["approach"] == pytest.approx({"south": round_it, "north": 12.5}, abs=0.05)
    passable = analyse({"circle": 6, "at": [24, 11], "tags": ["passable"]})
    assert passable["approach"]["south"] == pytest.approx(12.5, abs=0.05)


@pytest.mark.parametrize(("gap", "is_open"), [(1.1, True), (0.9, False)])
def test_a_base_passes_only_where_it_fits(analyse, gap, is_open):
    length = 24 - gap / 2
    walls = [{"rect": [length, 1], "at": [x, 10]} for x in (length / 2, 48 - length / 2)]
    result = analyse(*walls)
    assert result["approach"]["south"] == (pytest.approx(12.5, abs=0.05) if is_open else None)
    assert ("South cannot reach banker" in result["warnings"]) is not is_open
    assert result["imbalance"] == 1


def test_components_is_the_mean_walk_to_the_pieces_under_a_player_s_tokens(analyse):
    spots = {(8, 12): "south", (20, 26): "south", (40, 12): "north"}
    pieces = [{"rect": [4, 4], "at": list(at)} for at in spots]
    tokens = [{"owner": owner, "at": list(at)} for at, owner in spots.items()]
    walks = {"south": ((10 - 5) + (24 - 5)) / 2, "north": 31 - 14}
    assert analyse(*pieces, tokens=tokens)["components"] == pytest.approx(walks, abs=0.03)
    assert analyse(*pieces)["components"] is None


@pytest.mark.parametrize(("size", "seen"), [(2, 1), (3, 0.5)])
def test_only_a_larger_piece_blocks_the_view(analyse, size, seen):
    wall = {"rect": [48, 0.5], "at": [24, 27.25], "size": size}
    assert analyse(wall)["sight"]["south"] == pytest.approx(seen, abs=0.001)


def test_sight_agrees_with_random_sight_lines(analyse):
    pieces = [
        {"polygon": ELL, "at": [14, 12], "angle": 30, "size": 4},
        {"circle": 6, "at": [30, 25], "size": 3},
        {"rect": [7, 2], "at": [38, 9], "angle": 100, "size": 4},
    ]
    things, chance = Referee({"scenery": pieces}).groups["scenery"], random.Random(1)
    result = analyse(*pieces)["sight"]
    for player, zone, half in (("south", 0, 18), ("north", 31, 0)):
        draws = np.array([chance.random() for _ in range(4 * 3000)]).reshape(-1, 4)
        starts, ends = draws[:, :2] * (48, 5) + (0, zone), draws[:, 2:] * (48, 18) + (0, half)
        points = starts[:, None] + (ends - starts)[:, None] * np.linspace(0, 1, 150)[:, None]
        inside = np.max([it.depth(points) for it in things], axis=0).reshape(len(draws), -1) > 0
        assert result[player] == pytest.approx(1 - inside.any(axis=1).mean(), abs=0.025)


def test_the_bankers_share_agrees_with_a_plain_random_walk(analyse):
    """On a large empty table, only the start decides it."""
    halves = {it: {"rect": [200, 100], "at": [100, y]} for it, y in (("south", 50), ("north", 150))}
    scenario = {"table": [200, 200], "regions": {"half": halves}, "rules": []}
    scenario |= {"objectives": [{"circle": 1, "at": [100, 104]}], "bankers": VAULT["bankers"]}
    chance = random.Random(1)
    steps = [
        (chance.randint(1, 6) + 2) * math.sin(chance.uniform(0, math.tau)) for _ in range(80_000)
    ]
    north = (np.reshape(steps, (-1, 4)).cumsum(axis=1) > -4).mean()
    assert analyse(scenario=scenario)["bankers"]["north"] == pytest.approx(north, abs=0.012)


def test_the_die_and_its_directions_are_data(analyse):
    bankers = {"die": 4, "bonus": 1, "moves": 1, "directions": [90, 90, 90, 270]}
    result = analyse(scenario=ONE_BANKER | {"bankers": bankers})
    assert result["bankers"] == {"south": 0.25, "north": 0.75}
    assert result["imbalance"] == pytest.approx(2 / 3)


@pytest.mark.sweep
@pytest.mark.parametrize("scenario", ["vault-rental", "blitz-oracles", "founts-alchemic"])
@pytest.mark.parametrize("seed", range(3))
def test_a_symmetric_table_scores_nothing(scenario, seed):
    assert (
        setupgen.analyse(setupgen.generate(scenario, seed=seed, symmetric=True))["imbalance"]
        < 0.002
    )


def test_a_mirrored_table_scores_nothing(analyse):
    south = [
        {"rect": [6, 4], "at": [15, 11], "angle": 20},
        {"oval": [7, 4], "at": [30, 12], "angle": 65},
    ]
    north = [it | {"at": [it["at"][0], 36 - it["at"][1]], "angle": -it["angle"]} for it in south]
    pieces = [piece | {"size": 4} for piece in south + north]
    assert analyse(*pieces, scenario="vault-rental")["imbalance"] < 0.005


@pytest.mark.sweep
@pytest.mark.parametrize("scenario", ["vault-rental", "blitz-fire"])
@pytest.mark.parametrize("seed", range(3))
def test_a_balanced_table_is_legal_and_no_mirror_image(run, scenario, seed):
    assert not run("generate", scenario, "--balance", "--seed", seed, "-o", "a.json").stderr
    assert not broken("a.json")
    result, layout = setupgen.analyse("a.json"), read("a.json")
    assert 0 < result["imbalance"] <= 0.05
    assert result["components"]
    width, depth = read(SCENARIOS / f"{scenario}.yaml")["table"]
    spots = {tuple(piece["at"]) for piece in layout["scenery"]}
    assert spots != {(width - x, depth - y) for x, y in spots}
    assert layout["seed"] == seed


def test_a_missed_balance_is_said_with_its_figure(run, write):
    lopsided = {"scenery": [{"rect": [30, 8], "at": [24, 9]}]}
    for x in range(6, 43, 6):
        lopsided["scenery"].append({"circle": 2.5, "at": [x, 27]})
    result = run(
        "generate", "--keep", write(lopsided), "--pieces", 8, "--balance", "-o", "a.json", status=1
    )
    assert f"its imbalance is {setupgen.analyse('a.json')['imbalance']:.3f}" in result.stderr


@pytest.mark.sweep
@pytest.mark.parametrize(("text", "low", "high"), [("15-30%", 0.15, 0.3), ("0.7-0.9", 0.7, 0.9)])
def test_a_table_can_be_open_or_closed(run, text, low, high):
    run("generate", "--sight", text, "--seed", 1, "-o", "a.json")
    assert not broken("a.json")
    assert all(low <= share <= high for share in setupgen.analyse("a.json")["sight"].values())


@pytest.mark.parametrize("layout", ["crossroads", "crossfire"])
@pytest.mark.parametrize("style", ["--paper a4", "--paper letter --lang fr --units cm"])
def test_the_page_is_one_clean_sheet(run, layout, style):
    run("analyse", layout, *style.split(), "-o", "a.svg")
    assert [file.name for file in Path().iterdir()] == ["a.svg"]
    assert not pages.blemishes("a.svg")


def test_a_scenario_without_sides_has_no_measure(run, write):
    scenario = {"table": [30, 30], "rules": []}
    assert (
        "No measure applies" in run("analyse", write({"scenario": scenario}), "-o", "a.svg").stdout
    )
    assert "no measure to balance" in run("generate", write(scenario), "--balance", status=2).stderr


@pytest.mark.parametrize(
    ("pieces", "balanced"),
    [
        ([{"circle": 4, "at": [8, 18], "size": 4}], True),
        ([{"circle": 4, "at": [8, 18]}], None),
        ([{"circle": 4, "at": [8, 9]}], False),
    ],
)
def test_a_table_is_called_balanced_only_when_all_was_measured(run, analyse, pieces, balanced):
    assert analyse(*pieces)["balanced"] is balanced
    assert ("the table is balanced" in run("analyse", "table.yaml").stdout) is bool(balanced)


def test_bare_is_the_greatest_distance_from_scenery_away_from_the_edges(analyse):
    corner = analyse({"circle": 4, "at": [10, 10]})["bare"]
    assert corner == pytest.approx(math.hypot(35, 23) - 2, abs=0.01)
    walls = [{"rect": [2, 36], "at": [x, 18]} for x in (4, 41)]
    assert analyse(*walls)["bare"] == pytest.approx(17.5, abs=0.01)
    assert analyse()["bare"] is None


def test_what_was_not_measured_is_said_with_its_cure(run, write, analyse):
    box = write({"pieces": [{"rect": [5, 4], "count": 10}]}, "box.yaml")
    said = run("generate", "--scenery", box, "--balance", "--seed", 1, "-o", "a.json").stderr
    run("analyse", "a.json", "-o", "a.pdf")
    for text in (said, pages.words("a.pdf")):
        assert "give every piece a size or a height" in text
    still = {key: it for key, it in ONE_BANKER.items() if key not in ("bankers", "play_aid")}
    assert analyse({"circle": 6, "at": [24, 18], "size": 1}, scenario=still)["balanced"] is None
    assert "nobody can reach banker: leave a way" in run("analyse", "table.yaml").stdout


def test_walks_on_a_table_too_large_for_an_exact_graph_are_close_to_the_shortest(monkeypatch):
    chance = random.Random(1)
    spots = product(range(5, 90, 9), range(9, 66, 8))
    pieces = [
        {"rect": [6.5, 2], "at": [x + y % 16 / 2, y], "angle": chance.randrange(-30, 30)}
        for x, y in spots
    ]
    zones = {it: {"rect": [96, 4], "at": [48, y]} for it, y in (("south", 2), ("north", 70))}
    goals = [{"circle": 1, "at": [10.5 + 18 * n, 13 + 8 * n]} for n in range(5)]
    rules = {"table": [96, 72], "regions": {"deployment": zones}, "objectives": goals, "rules": []}
    exact = setupgen.analyse({"scenario": rules, "scenery": pieces})["approach"]
    monkeypatch.setattr(visibility, "MOST_EXACT", 0)
    monkeypatch.setattr(visibility, "_MOST_PAIRS", 0)
    rough = setupgen.analyse({"scenario": rules, "scenery": pieces[::-1]})["approach"]
    assert exact["north"] > 40  # The walks wind: straight, they would be 38.5 in.
    assert all(exact[it] - 1e-6 <= rough[it] <= exact[it] * 1.01 for it in exact)


def test_analyse_names_what_a_designer_would_change(analyse, run):
    corner = {"kind": "ruin", "l_shape": [5, 4, 0.5], "size": 3}
    found = analyse(
        {"id": "A", "kind": "mur", "rect": [6, 1], "at": [1.5, 10], "angle": 90, "size": 2},
        {"id": "B", "kind": "pond", "circle": 4, "at": [5, 10], "size": 1},
        corner | {"id": "C", "at": [20, 8]},
        corner | {"id": "D", "at": [20, 28], "angle": 30},
        tokens=[{"id": "S1", "owner": "south", "at": [5, 10]}],
    )["design"]
    assert (found["slivers"], found["at_the_rim"], found["end_on"]) == ([["A", "B"]], ["A"], ["A"])
    assert (found["tilted"], found["in_water"]) == (["D"], ["S1"])
    assert found["sheltering_the_enemy"] == ["C"]  # Its corner is to the south-west.
    assert "These tokens stand in water: S1." in run("analyse", "table.yaml").stdout


def test_clear_lines_are_counted_between_the_zones(analyse):
    assert analyse({"rect": [48, 1], "at": [24, 18], "size": 4})["design"]["zone_lines"] == 0
    half = analyse({"rect": [24, 0.1], "at": [12, 18], "size": 4})["design"]
    assert half["zone_lines"] == pytest.approx(0.5, abs=0.03)
    assert (half["centre"], half["zone_shelter"]) == (0, 12.95)
