"""Rolled counts, shares of covered ground, and pieces that line up."""

from collections import Counter

import pytest
from referee import broken, read
from samples import CASES, barns, errors

import setupgen

SHARES_AND_DICE = CASES / "rulebooks/shares-and-dice.yaml"


def scenario(*rules, **keys):
    return {"table": [48, 36], "rules": [{"id": f"r{n}"} | it for n, it in enumerate(rules)]} | keys


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(3))
def test_dice_a_share_of_the_ground_and_square_walls_are_met_together(run, seed):
    run("generate", SHARES_AND_DICE, "--seed", seed, "-o", "a.json")
    assert not broken("a.json", SHARES_AND_DICE)


def test_the_generator_rolls_the_dice_so_the_middle_totals_are_commonest():
    rules = scenario({"count": "tokens", "roll": "3d2 - 1"}, token={"circle": 1})
    counts = Counter(len(setupgen.generate(rules, seed=it).tokens) for it in range(120))
    assert sorted(counts) == [2, 3, 4, 5]
    assert min(counts[3], counts[4]) > 1.5 * max(counts[2], counts[5])


@pytest.mark.parametrize("seed", range(4))
def test_a_total_that_the_request_cannot_take_is_rolled_again(seed):
    counts = ({"count": it, "roll": "D3+2"} for it in ("scenery", "tokens"))
    rules = scenario(*counts, token={"circle": 1})
    assert len(setupgen.generate(rules, seed=seed, scenery=barns(3)).scenery) == 3
    assert len(setupgen.generate(rules, seed=seed, symmetric=True).tokens) == 4


@pytest.mark.parametrize(("count", "is_legal"), [(2, False), (3, True), (5, True), (6, False)])
def test_any_total_of_the_dice_is_legal(report, write, count, is_legal):
    pieces = [{"circle": 1, "at": [2 + 3 * n, 5]} for n in range(count)]
    found = report(
        write({"scenario": scenario({"count": "scenery", "roll": "D3+2"}), "scenery": pieces})
    )
    assert found["legal"] == is_legal
    assert is_legal or "it needs D3+2 (3 to 5)" in found["findings"][0]["message"]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("count: scenery, exactly: D3+2", "write roll: D3+2"),
        ("count: scenery, roll: D3+", "is not dice"),
        ("count: scenery, roll: D3x2", "is not dice"),
        ("count: scenery, roll: 4", "is not dice"),
        ("count: scenery, roll: D3-2", "outside 0 to 500"),
        ("count: scenery, roll: D6, at_most: 4", "leave at_most out"),
        ("align: scenery", "needs angle"),
        ("align: scenery, angle: 0", "from 1 to 360"),
        ("align: scenery, grid: 0", "needs a length"),
        ("align: parts, angle: 90", "write scenery"),
    ],
)
def test_a_rule_that_cannot_be_read_is_refused_with_its_line(run, write, rule, words):
    said = run("list", write(f"table: [24, 24]\nrules:\n- {{id: a, {rule}}}"), status=2).stderr
    assert said.startswith("table.yaml:3:")
    assert words in said


@pytest.mark.parametrize(
    ("steps", "options"),
    [
        ({"angle": 60}, []),
        ({"angle": 90, "grid": 6}, ["--symmetric"]),
        ({"grid": "10 cm"}, []),
        ({"angle": 90, "grid": 1}, ["--scenery", "barns.yaml", "--pieces", "all"]),
    ],
)
def test_pieces_line_up_and_fix_lines_them_up_again(run, report, write, steps, options):
    rules = scenario(
        {"align": "scenery"} | steps,
        {"gap": ["scenery", "scenery"], "at_least": 3},
        {"count": "scenery", "at_least": 8},
    )
    write(barns(22), "barns.yaml")
    run("generate", write(rules, "s.yaml"), "--seed", 1, "-o", "a.json", "-o", "a.svg", *options)
    assert not broken("a.json", rules)
    layout = read("a.json")
    piece = next(it for it in layout["scenery"] if "circle" not in it)
    piece |= {"angle": piece["angle"] + 2, "at": [piece["at"][0] + 0.1, piece["at"][1]]}
    assert "r0" in errors(report(write(layout))) & broken(layout, rules)
    run("fix", "table.yaml", "-o", "b.json")
    assert not broken("b.json", rules)
    others = [it for it in layout["scenery"] if it is not piece]
    assert [it for it in read("b.json")["scenery"] if it["id"] != piece["id"]] == others
