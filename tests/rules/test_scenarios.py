import random
import shutil
from pathlib import Path

import pytest
from referee import Referee, broken, read
from samples import ALL_SCENARIOS, ELL, EXAMPLES, errors, reference, spoilt

HALVES = {
    "south": {"polygon": [[0, 0], [40, 0], [40, 40]]},
    "north": {"polygon": [[0, 0], [40, 40], [0, 40]]},
}
GROUND = {
    "table": [40, 40],
    "regions": {
        "half": HALVES,
        "camp": {
            "south": {"rect": [10, 10], "at": [35, 5]},
            "north": {"rect": [10, 10], "at": [5, 35]},
        },
        "middle": {"circle": 26, "at": [20, 20]},
        "flanks": [{"rect": [9, 40], "at": [4.5, 20]}, {"rect": [9, 40], "at": [35.5, 20]}],
    },
    "objectives": [{"id": "idol", "rect": [2, 1], "at": [20, 20], "angle": 45}],
    "token": {"circle": 1},
    "collection": [
        {"kind": "wood", "oval": [5, 3], "count": 4},
        {"kind": "ruin", "tags": ["cover"], "polygon": ELL, "count": 3},
        {"kind": "wall", "tags": ["cover"], "rect": [4, 1], "count": 4},
    ],
}
COUNTS = [
    {"count": "scenery", "at_least": 6, "at_most": 8},
    {"count": "tokens", "per": "player", "exactly": 2},
]
# Any few of these can be met together.
RULES = [
    {"gap": ["scenery", "scenery"], "more_than": 2, "except": ["scenery.wall", "scenery.wall"]},
    {"gap": ["scenery.wood", "scenery.cover"], "at_least": 4},
    {"gap": ["scenery", "scenery"], "at_least": 4, "only": "rivals"},
    {"gap": ["tokens", "tokens"], "at_least": 7, "only": "rivals"},
    {"gap": ["tokens", "objectives"], "more_than": 3},
    {"gap": ["scenery", "edge.north"], "at_least": 5},
    {"gap": ["tokens", "camp.opposing"], "at_least": 6},
    {"gap": ["scenery.wood", "camp"], "at_least": 2},
    {"count": "scenery", "in": "flanks", "by": "whole", "exactly": 1},
    {"count": "scenery.wood", "in": "middle", "by": "any-part", "more_than": 1},
    {"count": "scenery", "per": "player", "in": "half.own", "at_least": 2},
    {"count": "tokens", "in": "half.north", "at_most": 1},
    {"count": "scenery.ruin", "at_most": 1},
    {"place": "tokens", "near": "scenery.cover", "at_most": 2},
    {"place": "tokens", "touching": "scenery"},
    {"place": "tokens", "inside": "middle"},
    {"place": "scenery", "outside": "camp.opposing"},
    {"place": "scenery.wall", "near": "scenery.wood", "at_most": 7},
    {"place": "objectives", "near": "scenery", "at_most": 3},
    {"coverage": "scenery.wood", "of": "scenery", "at_least": "35%", "at_most": "70%"},
    {"turns": "scenery", "toss": "ground", "first": "loser"},
]


def scenario_with(*rules):
    return GROUND | {"rules": [{"id": f"rule-{n}"} | rule for n, rule in enumerate(rules)]}


@pytest.mark.sweep
@pytest.mark.parametrize("scenario", ALL_SCENARIOS, ids=lambda path: path.stem)
def test_a_table_breaking_each_rule_is_caught(generated, report, write, scenario):
    files, data, chance = generated(scenario, 4), read(scenario), random.Random(1)
    table = [side / (25.4 if data.get("units") == "mm" else 1) for side in data["table"]]
    unseen = {rule["id"] for rule in data["rules"] if "level" not in rule}
    for number in range(400):
        layout = spoilt(read(files[number % 4]), table, chance)
        layout["scenario"] = str(reference(scenario))  # Its path was from another folder.
        if len(pieces := layout["scenery"]) > 10:  # A few moves would never spoil a share.
            layout["scenery"] = chance.sample(pieces, chance.randint(1, 8))
        if number % 5 == 4 and "objectives" in data:
            near = (
                it + round(chance.uniform(-4, 4), 2) + 0.004 for it in data["objectives"][0]["at"]
            )
            layout["scenery"][0]["at"] = list(near)
        referee = Referee(layout, scenario)
        expected = referee.broken()
        assert errors(report(write(layout))) - referee.unsure == expected
        if not (unseen := unseen - expected):
            break
    assert not unseen


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(len(RULES) * 2))
def test_rules_work_in_any_combination(run, report, write, seed):
    chance = random.Random(seed)
    scenario = scenario_with(*COUNTS, RULES[seed % len(RULES)], *chance.sample(RULES, 3))
    run("generate", write(scenario, "s.yaml"), "--seed", seed, "-o", "a.json", "-o", "a.svg")
    assert not broken("a.json", scenario)
    for _ in range(4):
        layout = spoilt(read("a.json"), scenario["table"], chance)
        referee = Referee(layout, scenario)
        assert referee.broken() == errors(report(write(layout))) - referee.unsure


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("{id: a, place: scenery, outside: deploymnt}", "did you mean deployment?"),
        ("{id: a, count: scenery, at_least: 5, at_most: 3}", "contradict each other"),
        ("{id: a, count: scenery, at_most: 3}", "contradicts first on line 5"),
        ("{id: a, gap: [tokens, edge], at_least: 3}", "can select nothing"),
        ("{id: a, gap: [scenery, objectives], at_least: 3}", "can select nothing"),
        ("{id: a, gap: [scenery, scenery], at_most: 3}", "a gap takes a lower bound"),
        ("{id: a, gap: [scenery, edge.up], at_least: 3}", "unknown edge"),
        ("{id: a, count: scenery, by: whole, at_least: 1}", "needs in: REGION"),
        ("{id: a, place: scenery, inside: deployment.own}", "not divided between players"),
        ("{id: a, place: scenery, near: edge}", "needs at_most"),
        ("{id: first, count: scenery, at_least: 1}", "used twice"),
        ("{count: scenery, at_least: 1}", "needs id"),
    ],
)
def test_a_mistake_in_a_scenario_is_reported_on_its_line(run, write, rule, words):
    text = (
        "table: [30, 30]\nregions:\n  deployment: {rect: [30, 4], at: [15, 2]}\nrules:\n"
        f"  - {{id: first, count: scenery, at_least: 4}}\n  - {rule}\n"
    )
    lines = run("generate", write(text, "s.yaml"), status=2).stderr.splitlines()
    assert any(line.startswith("s.yaml:6: ") and words in line for line in lines), lines


def test_advice_warns_but_leaves_a_table_legal(report, write):
    scenario = scenario_with({"count": "scenery.wood", "at_least": 1, "level": "advice"})
    entry = report(write({"scenario": scenario, "scenery": [{"circle": 2, "at": [5, 5]}]}))
    assert entry["legal"]
    assert [finding["level"] for finding in entry["findings"]] == ["advice"]


def test_an_item_with_no_owner_is_skipped_aloud(report, write):
    scenario = scenario_with({"place": "scenery", "outside": "camp.opposing"})
    entry = report(write({"scenario": scenario, "scenery": [{"circle": 2, "at": [5, 35]}]}))
    assert entry["legal"]
    assert "A has no owner" in entry["findings"][0]["message"]


def test_a_layout_finds_its_scenario_and_a_map_needs_none(run, write):
    write((EXAMPLES / "scenarios/x-wing.yaml").read_bytes(), "rules/space.yaml")
    run("generate", "rules/space.yaml", "--seed", 1, "-o", "out/deep/a.yaml", "-o", "a.svg")
    assert read("out/deep/a.yaml")["scenario"] == "../../rules/space.yaml"
    run("render", "out/deep/a.yaml", "-o", "other/b.yaml")
    run("validate", "other/b.yaml")
    shutil.rmtree("rules")
    run("render", "a.svg", "-o", "again.svg")
    assert Path("again.svg").read_bytes() == Path("a.svg").read_bytes()


@pytest.mark.parametrize("scenario", ALL_SCENARIOS, ids=lambda path: path.stem)
def test_list_explains_every_rule_and_assumption(run, scenario):
    text, data = " ".join(run("list", reference(scenario)).stdout.split()), read(scenario)
    for rule in data["rules"]:
        assert f"[{rule['id']}]" in text
    for assumption in data["assumptions"]:
        assert (assumption["en"] if isinstance(assumption, dict) else assumption) in text


def test_list_words_a_rule_from_its_data(run):
    text = run("list", "Vault Rental").stdout
    assert "Every token is at least 5 in from every other token. [token-gap]" in text


SIX = [{"count": "scenery", "exactly": 6}, {"gap": ["scenery", "scenery"], "at_least": 3}]
DEMANDING = {
    "tokens on one kind": (
        {},
        [*SIX, {"count": "tokens", "exactly": 4}, {"place": "tokens", "atop": "scenery.wood"}],
        10,
    ),
    "large tokens inside pieces": (
        {"token": {"circle": 1.5}},
        [*SIX, {"count": "tokens", "exactly": 6}, {"place": "tokens", "inside": "scenery"}],
        8,
    ),
    "pieces near tokens": (
        {},
        [
            *SIX,
            {"count": "tokens", "exactly": 3},
            {"place": "scenery", "near": "tokens", "at_most": 4},
        ],
        1,
    ),
    "objectives inside pieces": (
        {"objectives": [{"circle": 2, "at": [12, 18]}, {"circle": 2, "at": [36, 18]}]},
        [*SIX, {"place": "objectives", "inside": "scenery"}],
        1,
    ),
    "tokens that fit only in rows": ({}, [{"count": "tokens", "exactly": 12}], 13),
    "a token that must be turned": (
        {"token": {"rect": [4, 1]}, "regions": {"lane": {"rect": [2, 20], "at": [24, 18]}}},
        [{"count": "tokens", "exactly": 1}, {"place": "tokens", "inside": "lane"}],
        1,
    ),
}


@pytest.mark.parametrize("name", DEMANDING)
def test_demanding_rules_are_met(run, write, name):
    ground, rules, apart = DEMANDING[name]
    rules = scenario_with(*rules, {"gap": ["tokens", "tokens"], "at_least": apart})["rules"]
    scenario = {"table": [48, 36], "token": {"circle": 1}, **ground, "rules": rules}
    run("generate", write(scenario), "--seed", 1, "--count", 2, "-o", "{n}.json")
    assert not broken("1.json", scenario) | broken("2.json", scenario)
