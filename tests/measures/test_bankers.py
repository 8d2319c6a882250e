"""One banker's move, on geometry whose answer is known. His base is 1 in across."""

import math

import numpy as np
import pytest
from referee import Referee, read

import setupgen
from setupgen.measures.bankers import moved, positions
from setupgen.measures.open_ground import open_ground

WALL = {"polygon": [[20, 20], [30, 20], [30, 21], [20, 21]]}
NOOK = {"polygon": [[20, 20], [30, 20], [30, 10], [31, 10], [31, 21], [20, 21]]}
TOWER = {"circle": 5, "at": [24, 20]}
ROOT_2 = math.sqrt(2)


@pytest.fixture
def walk(write):
    def walk(scenery, at, *moves):
        ground, at = (
            open_ground(setupgen.load(write({"scenery": scenery})), 0.5),
            np.array([at], float),
        )
        for degrees, length in moves:
            way = np.array([[math.cos(math.radians(degrees)), math.sin(math.radians(degrees))]])
            at = moved(ground, at, way.round(12), np.array([float(length)]))
        return pytest.approx(tuple(at[0]), abs=0.08)

    return walk


def test_in_the_open_he_goes_the_whole_way(walk):
    assert walk([], (10, 10), (45, 5 * ROOT_2)) == (15, 15)


def test_he_stops_on_meeting_scenery(walk):
    assert walk([WALL], (22, 16.5), (45, 8)) == (25, 19.5)


def test_he_stops_at_the_table_s_edge_and_does_not_follow_it(walk):
    assert walk([], (10, 2.5), (-45, 8)) == (12, 0.5)
    assert walk([], (10, 2.5), (-45, 8), (-45, 8)) == (12, 0.5)


def test_from_contact_he_may_walk_away(walk):
    assert walk([WALL], (24, 18), (90, 8), (270, 3)) == (24, 16.5)


@pytest.mark.parametrize(("degrees", "x"), [(60, 27), (120, 21)])
def test_from_contact_he_goes_along_the_wall(walk, degrees, x):
    assert walk([WALL], (24, 18), (90, 8), (degrees, 3)) == (x, 19.5)


def test_square_on_he_goes_round_the_nearer_end_and_on(walk):
    """2 in along the wall, a quarter circle round its corner, and the rest straight north."""
    assert walk([WALL], (22, 18), (90, 8), (90, 8)) == (19.5, 20 + 8 - 2 - math.pi / 4)


def test_he_follows_a_round_piece_until_the_way_is_clear(walk):
    """An eighth of the circle of radius 3, then off along the tangent."""
    rest = (6 - 3 * math.pi / 4) / ROOT_2
    assert walk([TOWER], (24, 12), (90, 8), (45, 6)) == (
        24 + 3 / ROOT_2 + rest,
        20 - 3 / ROOT_2 + rest,
    )


def test_a_concave_corner_stops_him(walk):
    assert walk([NOOK], (27, 18), (90, 8), (60, 8)) == (29.5, 19.5)
    assert walk([NOOK], (27, 18), (90, 8), (60, 8), (30, 8)) == (29.5, 19.5)


@pytest.mark.parametrize(("degrees", "end"), [(-20, (29.5, 15.5)), (110, (25.5, 19.5))])
def test_he_leaves_a_concave_corner_along_either_wall(walk, degrees, end):
    assert walk([NOOK], (27, 18), (90, 8), (60, 8), (degrees, 4)) == end


def test_another_piece_stops_him_after_he_leaves_the_first(walk):
    second = {"rect": [4, 1], "at": [19, 24.5]}
    assert walk([WALL, second], (22, 18), (90, 8), (90, 8)) == (19.5, 23.5)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(4))
def test_he_never_ends_inside_scenery_or_off_the_table(seed):
    layout = setupgen.generate(seed=seed, pieces=13)
    setupgen.save(layout, "a.json")
    ends = positions(layout, layout.scenario.bankers)
    for piece in Referee(read("a.json")).groups["scenery"]:
        near = ends[abs(ends - piece.at).max(axis=1) < 6]
        assert piece.depth(near).max(initial=-1) <= -0.499
    assert (ends >= 0.499).all()
    assert (ends <= (47.501, 35.501)).all()
