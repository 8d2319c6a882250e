import math
import random

import pages
import pytest
from referee import broken, read
from samples import CASES, EXAMPLES, case

import setupgen

EXPECTED = read(CASES / "expected.json")
ILLEGAL = [
    name for name, result in EXPECTED.items() if result.get("exit") == 1 and "real/" not in name
]


@pytest.mark.parametrize("name", ILLEGAL)
def test_every_illegal_case_is_mended(run, name):
    assert run("fix", CASES / name, "-o", "a.json").stdout.count("\n") >= 2
    assert not broken("a.json")
    run("validate", "a.json")


def test_one_short_gap_takes_one_short_move_and_the_token_goes_along(run):
    output = run("fix", CASES / "layouts/gap-short.yaml", "-o", "a.json").stdout
    assert output.splitlines()[0] == "move B 1/4 in east (S1 goes with it)"
    before, after = case("gap-short"), read("a.json")
    moves = {
        old["id"]: [round(b - a, 6) for a, b in zip(old["at"], new["at"], strict=True)]
        for group in ("scenery", "tokens")
        for old, new in zip(before[group], after[group], strict=True)
        if old["at"] != new["at"]
    }
    assert moves == {"B": [0.25, 0], "S1": [0.25, 0]}


def test_a_locked_piece_stays(run, write):
    layout = case("gap-short")
    layout["scenery"][1]["locked"] = True
    assert run("fix", write(layout)).stdout == "move A 1/4 in west (N1 goes with it)\n"
    layout["scenery"][0]["locked"] = True
    assert "Unlock A, B" in run("fix", write(layout), status=1).stderr


def test_a_legal_layout_comes_back_unchanged(run):
    assert "nothing moves" in run("fix", CASES / "layouts/legal.yaml", "-o", "a.yaml").stdout
    assert setupgen.load("a.yaml") == setupgen.load(CASES / "layouts/legal.yaml")


def test_an_addition_is_said(run):
    output = run("fix", CASES / "layouts/seven-pieces.yaml", "-o", "a.json").stdout
    assert "as there are too few pieces of scenery" in output
    assert len(read("a.json")["scenery"]) == 8


@pytest.mark.sweep
@pytest.mark.parametrize("scenario", ["vault-rental", "blitz-fire"])
@pytest.mark.parametrize("seed", range(6))
def test_a_knocked_piece_is_the_only_one_moved(run, write, scenario, seed):
    run("generate", scenario, "--seed", seed, "--no-tokens", "-o", "a.json")
    layout, chance = read("a.json"), random.Random(seed)
    piece, other = chance.sample(layout["scenery"], 2)
    piece["at"] = [(a + 2 * b) / 3 for a, b in zip(piece["at"], other["at"], strict=True)]
    run("fix", write(layout), "-o", "b.json")
    assert not broken("b.json")
    pairs = zip(layout["scenery"], read("b.json")["scenery"], strict=True)
    assert sum(old["at"] != pytest.approx(new["at"], abs=1e-5) for old, new in pairs) <= 1


def test_a_piece_is_brought_near_the_piece_that_it_needs(run, write):
    rule = {"id": "near", "place": "scenery.wall", "near": "scenery.wood", "at_most": 3}
    pieces = [{"kind": kind, "circle": 2, "at": [x, 9]} for kind, x in (("wood", 5), ("wall", 20))]
    layout = {"scenario": {"table": [30, 30], "rules": [rule]}, "scenery": pieces}
    assert run("fix", write(layout)).stdout == "move B 10 in west\n"


def test_a_missing_token_is_added_in_its_turn_and_nothing_else_changes(run, write):
    layout = case("token-turns-right")
    ids = [token["id"] for token in layout["tokens"]]
    del layout["tokens"][4]
    (step, _) = run("fix", write(layout), "-o", "a.json").stdout.splitlines()
    assert step.startswith(f"add {ids[4]}, ")
    assert [token["id"] for token in read("a.json")["tokens"]] == ids


@pytest.mark.parametrize("index", range(4))
def test_a_mistyped_owner_is_put_right_without_a_move(run, write, index):
    run("generate", "blitz-fire", "--seed", 1, "-o", "a.json")
    layout = read("a.json")
    item = layout["scenery" if index < 2 else "tokens"][index]
    owner, item["owner"] = item["owner"], "north" if item["owner"] == "south" else "south"
    assert run("fix", write(layout)).stdout == f"give {item['id']} to {owner.capitalize()}\n"


@pytest.mark.sweep
@pytest.mark.parametrize("scenario", ["clover-fields", "blitz-fire"])
def test_balance_moves_few_pieces_and_never_a_locked_one(run, write, scenario):
    setupgen.save(setupgen.load(CASES / "uneven" / f"{scenario}.yaml"), "a.json")
    before = read("a.json")
    before["scenery"][0]["locked"] = True
    assert setupgen.analyse("a.json")["balanced"] is False
    run("fix", write(before), "--balance", "-o", "b.json")
    after = read("b.json")
    assert not broken(after)
    assert setupgen.analyse("b.json")["balanced"] is True
    stayed = [piece for piece in before["scenery"] if piece in after["scenery"]]
    assert stayed[0] == before["scenery"][0]
    assert len(stayed) >= len(before["scenery"]) / 2
    assert "nothing moves" in run("fix", "b.json", "--balance").stdout


def test_a_mended_map_shows_its_moves(run):
    run("fix", EXAMPLES / "illegal.yaml", "-o", "a.pdf", "-o", "a.yaml")
    run("fix", "a.yaml", "-o", "b.pdf")
    assert ["Moved from" in pages.words(it) for it in ("a.pdf", "b.pdf")] == [True, False]


def test_the_largest_table_is_mended_by_short_moves():
    table = read(CASES / "requests" / "five-hundred.yaml")
    for piece in table["scenery"][5::25]:
        piece["at"][0] += 4.5
    before = setupgen.load(table)
    moves = [
        math.dist(a.at, b.at)
        for a, b in zip(before.scenery, setupgen.fix(before).scenery, strict=True)
    ]
    assert 0 < max(moves) < 4.5
    assert sum(map(bool, moves)) == len(setupgen.validate(before).errors)


def test_a_table_that_no_single_move_helps_is_still_balanced():
    table = case("legal")
    table["scenery"] = [
        piece | {"size": 2, "locked": piece["id"] == "E"} for piece in table["scenery"]
    ]
    fixed = setupgen.fix(table, balance=True)
    assert setupgen.analyse(fixed)["balanced"]
    assert setupgen.validate(fixed).legal
    assert fixed.scenery[4].at == (8, 28)
    before = setupgen.load(table)
    assert [(it.id, it.shape) for it in fixed.scenery] == [
        (it.id, it.shape) for it in before.scenery
    ]
    assert [it.id for it in fixed.tokens] == [it["id"] for it in table["tokens"]]


def test_added_pieces_stand_where_those_on_the_table_need_them():
    rules = [
        {"id": "gap", "gap": ["scenery", "scenery"], "at_least": 2},
        {"id": "houses", "count": "scenery.building", "exactly": 2},
        {"id": "walls", "count": "scenery.wall", "exactly": 4},
        {"id": "near", "place": "scenery.wall", "near": "scenery.building", "at_most": 3},
    ]
    wall, house = {"kind": "wall", "rect": [4, 0.75]}, {"kind": "building", "rect": [5, 4]}
    scenario = {
        "table": [48, 36],
        "collection": [it | {"count": 6} for it in (wall, house)],
        "rules": rules,
    }
    fixed = setupgen.fix({"scenario": scenario, "scenery": [wall | {"at": [5, 3]}]})
    assert setupgen.validate(fixed).legal
    assert (len(fixed.scenery), fixed.scenery[0].at) == (6, (5, 3))


def test_a_huddle_is_mended_with_the_pieces_that_it_has():
    huddle = CASES / "requests/huddle.yaml"
    fixed = setupgen.fix(huddle, scenery=CASES / "requests/huddle.csv")
    before = setupgen.load(huddle).scenery
    assert [it.name for it in fixed.scenery] == [it.name for it in before]
    assert sum(it not in before for it in fixed.scenery) <= 5
    assert setupgen.validate(fixed).tokens_fit == "yes"


def test_a_failure_gives_its_advice_once():
    huddle = read(CASES / "requests/huddle.yaml")
    huddle["scenery"] = [it | {"locked": True} for it in huddle["scenery"]]
    with pytest.raises(setupgen.NoLayoutFound) as caught:
        setupgen.fix(huddle, scenery=CASES / "requests/huddle.csv")
    assert str(caught.value).lower().count("change") == 1
