"""The games that are built in."""

import re
from collections import Counter

import pytest
from referee import SCENARIOS, broken, read
from samples import ROOT

import setupgen

GAMES = {
    "Alkemy": 8,
    "Warhammer 40,000": 7,
    "Kings of War": 2,
    "One Page Rules": 1,
    "A Song of Ice and Fire": 1,
    "X-Wing": 1,
}
DEPLOYMENTS = sorted(it.stem for it in SCENARIOS.glob("40k-*.yaml"))


def test_list_shows_the_scenarios_by_game(run):
    sections = re.findall(r"(?m)^Scenarios: (.*)\n((?:  .*\n)+)", run("list").stdout)
    assert {game: rows.count("\n") for game, rows in sections} == GAMES


def test_no_python_knows_a_game_by_name():
    source = "".join(it.read_text("utf-8") for it in (ROOT / "setupgen").rglob("*.py"))
    assert not re.search(r"(?i)warhammer|40k\b|kings.of.war|x-wing|page.rules|ice.and.fire", source)


@pytest.mark.sweep
@pytest.mark.parametrize("name", DEPLOYMENTS)
def test_a_deployment_uses_its_whole_set_symmetrically_and_is_balanced(name):
    table = setupgen.generate(name, seed=1)
    sizes = Counter((it.shape.width, it.shape.depth) for it in table.scenery)
    assert sizes == {(12, 6): 6, (10, 5): 2, (6, 4): 4}
    found = setupgen.analyse(table)
    assert found["imbalance"] <= 0.05
    assert found["design"]["zone_lines"] <= 0.15


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["kings-of-war-pillage", "one-page-rules-core"])
def test_a_game_s_own_scenery_meets_its_advice_too(run, name):
    assert not run("generate", name, "--seed", 2, "-o", "a.json").stderr
    rules = read(SCENARIOS / f"{name}.yaml")
    rules["rules"] = [it | {"level": "error"} for it in rules["rules"]]
    assert not broken("a.json", rules)


def test_advice_that_the_club_cannot_meet_is_named_and_the_rest_is_met(run, write):
    pieces = [{"kind": it, "rect": [6, 4], "count": 6} for it in ("wood", "building", "field")]
    club = write({"pieces": pieces}, "club.yaml")
    said = run("generate", "kings-of-war-pillage", "--scenery", club, "--seed", 1).stderr
    assert said.endswith("explains: hills\n")
