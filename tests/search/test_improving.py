"""The one search, with aims that the product does not have."""

import math
from dataclasses import replace
from functools import partial

import pytest

import setupgen
from setupgen.base.budget import Budget
from setupgen.base.chance import Chance
from setupgen.measures.sides import sides_of
from setupgen.measures.stance import faces_enemy
from setupgen.place.partial_table import PartialTable
from setupgen.place.spots import SpotFinder
from setupgen.search import looks
from setupgen.search.arrangement import Aim, Arrangement
from setupgen.search.usual_moves import any_moves, slid


class WoodsInTheWest(Aim):
    def shortfall(self, table):
        return sum(max(0, it.at[0] - 24) for it in table.pieces if it.kind == "wood")

    def moves(self, table):
        return any_moves(table, [it for it in table.loose_pieces if it.kind == "wood"])


def test_a_new_aim_is_a_class_and_a_line(monkeypatch):
    box = {"pieces": [{"kind": "wood", "circle": 4, "count": 2}, {"circle": 4, "count": 6}]}

    def woods_in_the_east():
        tables = [setupgen.generate(scenery=box, seed=seed) for seed in range(6)]
        assert all(setupgen.validate(table).legal for table in tables)
        return sum(it.at[0] > 24 for table in tables for it in table.scenery if it.kind)

    assert woods_in_the_east()
    monkeypatch.setattr(looks, "LOOKS", (*looks.LOOKS, WoodsInTheWest))
    assert not woods_in_the_east()


def test_a_piece_slides_into_the_nook_between_two_objectives():
    hut = {"rect": [3, 2], "at": [13, 3], "owner": "south"}
    layout = setupgen.load({"scenario": "blitz-oracles", "scenery": [hut]})
    finder = SpotFinder(Chance(1), Budget(), range(0, 360, 15))
    table = Arrangement(PartialTable.of(layout), finder).loosened(layout.scenery)
    moves = [slid(table, layout.scenery[0], (12, 12)) for _ in range(20)]
    assert all(table.after(move) for move in moves)
    assert max(piece.footprint.bounds[3] for (piece,) in moves) > 6.5  # Square-on: 6.05 at most.


def test_a_wall_that_slides_seldom_turns_end_on():
    wall = {"kind": "wall", "rect": [5, 1], "at": [24, 9]}
    layout = setupgen.load({"scenario": "vault-rental", "scenery": [wall]})
    faces = partial(faces_enemy, sides=sides_of(layout.scenario))
    finder = SpotFinder(Chance(1), Budget(), range(0, 360, 15), suits=faces)
    table = Arrangement(PartialTable.of(layout), finder).loosened(layout.scenery)
    walls = [it for _ in range(40) for it in slid(table, layout.scenery[0], (24, 18))]
    assert len({it.angle for it in walls}) > 2
    assert sum(map(faces, walls)) >= 36


def test_uneven_kinds_are_mended_by_a_few_pieces_and_not_by_a_new_table():
    before = setupgen.load("open-fields")
    after = setupgen.fix(before, balance=True)
    assert setupgen.analyse(after)["balanced"] and not setupgen.analyse(before)["balanced"]
    assert sum(a != b for a, b in zip(before.scenery, after.scenery, strict=True)) <= 3


def test_fixing_the_balance_moves_pieces_a_short_way():
    moves = []
    for seed in range(4):
        before = setupgen.generate("blitz-oracles", seed=seed)
        after = setupgen.fix(before, balance=True)
        assert setupgen.analyse(after)["balanced"]
        pairs = list(zip(before.scenery, after.scenery, strict=True))
        assert all(replace(a, at=b.at, angle=b.angle) == b for a, b in pairs)
        moves += [math.dist(a.at, b.at) for a, b in pairs if a.at != b.at]
    assert sum(moves) / len(moves) < 9


def test_fixing_the_balance_moves_tokens_too_by_steps_of_the_tape():
    scenery = [
        ("wood", 4, [6, 5], [16.889087, 10.889087], 225),
        ("building", 5, [6, 4], [34, 7], 180),
        ("ruin", 3, [5, 4], [42, 24], 180),
        ("rock", 2, [4, 3], [9.966527, 29.6799], 75),
        ("ruin", 3, [5, 4], [25.5, 6.5], 270),
        ("wood", 4, [6, 5], [20.5, 25], 90),
        ("wall", 1, [5, 1], [6.5, 11.5], 180),
        ("ruin", 3, [5, 4], [33.5, 24], 0),
    ]
    spots = [[32, 24], [9, 29], [34, 7], [16, 9], [26, 6], [19, 26], [40, 23], [7, 11.5]]
    keys, owners = ("kind", "height", "rect", "at", "angle"), ["north", "south"] * 4
    before = setupgen.load(
        {
            "scenario": "vault-rental",
            "scenery": [
                dict(zip(keys, it, strict=True), owner=who)
                for it, who in zip(scenery, owners, strict=True)
            ],
            "tokens": [{"at": at, "owner": who} for at, who in zip(spots, owners, strict=True)],
        }
    )
    after = setupgen.fix(before, balance=True)
    pairs = zip(before.tokens, after.tokens, strict=True)
    steps = [4 * (new - old) for a, b in pairs for old, new in zip(a.at, b.at, strict=True)]
    assert any(steps) and steps == pytest.approx([round(it) for it in steps])
