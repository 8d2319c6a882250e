"""Gaps, overlaps and spans between shapes whose answers are known from plane geometry."""

import math
import random

import numpy as np
import pytest
import shapely
from pytest import approx
from samples import ELL

from setupgen.geometry.footprint import Disc, Footprint
from setupgen.geometry.shapes import Circle, Oval, Polygon, Rect, UShape

X, Y = 11, 23
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
# Each reaches 2 from its centre along both axes.
KINDS = {
    "disc": lambda x, y: Footprint.of(Circle(4), (x, y)),
    "square": lambda x, y: Footprint.of(Rect(4, 4), (x, y)),
    "diamond": lambda x, y: Footprint.of(Rect(8**0.5, 8**0.5), (x, y), 45),
    "region": lambda x, y: Footprint(shapely.box(x - 2, y - 2, x + 2, y + 2)),
}


@pytest.mark.parametrize("first", KINDS)
@pytest.mark.parametrize("second", KINDS)
def test_a_gap_is_reached_from_every_side(first, second):
    for dx, dy in WAYS:
        a, b = KINDS[first](X, Y), KINDS[second](X + 7 * dx, Y + 7 * dy)
        assert a.gap(b) == approx(3)
        assert (a.reaches(b, 3.0001), a.reaches(b, 2.9999)) == (True, False)


@pytest.mark.parametrize(
    ("first", "second", "at", "gap"),
    [
        ("disc", "disc", (6, 8), 6),
        ("disc", "square", (5, 6), 3),
        ("square", "disc", (5, 6), 3),
        ("square", "region", (7, 8), 5),
    ],
)
def test_a_diagonal_gap_is_not_that_of_the_bounding_boxes(first, second, at, gap):
    a, b = KINDS[first](X, Y), KINDS[second](X + at[0], Y + at[1])
    assert a.gap(b) == approx(gap)
    assert [a.reaches(b, gap + it) for it in (-0.0001, 0, 0.0001)] == [False, True, True]


@pytest.mark.parametrize("first", ["disc", "square", "region"])
@pytest.mark.parametrize("second", ["disc", "square", "region"])
def test_a_negative_reach_is_an_overlap_that_deep(first, second):
    for dx, dy in WAYS:
        a, b = KINDS[first](X, Y), KINDS[second](X + 3.5 * dx, Y + 3.5 * dy)
        assert a.gap(b) == 0
        assert (a.reaches(b, -0.499), a.reaches(b, -0.501)) == (True, False)


@pytest.mark.parametrize("as_region", [False, True])
@pytest.mark.parametrize(
    ("along", "across", "depth"), [(0, 0, 1), (0, 0.75, 0.25), (4, 0.5, 0.5), (4.75, 0, 0.25)]
)
def test_a_point_is_as_deep_as_the_nearest_side_is_far(as_region, along, across, depth):
    bar = Footprint.of(Rect(10, 2), (X, Y), math.degrees(math.atan2(3, 4)))
    bar = Footprint(bar.outline) if as_region else bar
    point = Disc((X + 0.8 * along - 0.6 * across, Y + 0.6 * along + 0.8 * across))
    assert (point.reaches(bar, 0.01 - depth), point.reaches(bar, -0.01 - depth)) == (True, False)


def test_a_nook_is_outside_its_shape():
    ell = Footprint.of(Polygon(tuple(map(tuple, ELL))), (X, Y))
    for step, gap in [(0, 1), (1, 2), (-0.5, 0.5)]:
        point = Disc((X + step, Y + step))
        assert point.gap(ell) == approx(gap)
        assert not point.reaches(ell, -0.001)
    assert not Footprint.of(Rect(1, 1), (X, Y)).reaches(ell, -0.001)


def test_a_disc_s_outline_is_true_to_the_tolerance():
    assert KINDS["disc"](X, Y).outline.bounds == approx((X - 2, Y - 2, X + 2, Y + 2), abs=0.001)


@pytest.mark.parametrize(
    ("first", "second", "at", "span"),
    [
        ("disc", "disc", (6, 8), (1.2, 1.6, 4.8, 6.4)),
        ("disc", "disc", (2.7, 3.6), (1.2, 1.6, 1.5, 2)),
        ("disc", "square", (5, 6), (1.2, 1.6, 3, 4)),
        ("square", "disc", (5, 6), (2, 2, 3.8, 4.4)),
        ("square", "square", (7, 8), (2, 2, 5, 6)),
    ],
)
def test_a_span_runs_from_outline_to_outline(first, second, at, span):
    (x, y), (u, v) = KINDS[first](X, Y).span(KINDS[second](X + at[0], Y + at[1]))
    assert (x - X, y - Y, u - X, v - Y) == approx(span)


@pytest.mark.parametrize("first", ["disc", "square"])
@pytest.mark.parametrize("second", ["disc", "square"])
def test_the_span_of_an_overlap_is_one_point_of_both(first, second):
    a, b = KINDS[first](X, Y), KINDS[second](X + 3, Y + 1)
    start, end = a.span(b)
    assert start == end
    assert (Disc(start).gap(a), Disc(start).gap(b)) == (0, 0)


SHAPES = [Rect(5, 2), Oval(7, 3), Polygon(tuple(map(tuple, ELL))), UShape(6, 5, 1), Circle(3)]


@pytest.mark.parametrize("shape", SHAPES, ids=lambda it: type(it).__name__)
def test_the_quick_estimates_agree_with_the_exact_gap(shape):
    chance, fixed = random.Random(1), Footprint.of(shape, (X, Y), 25)
    for other in SHAPES * 100:
        at = X + chance.uniform(-9, 9), Y + chance.uniform(-9, 9)
        moving, reach = Footprint.of(other, at, chance.uniform(0, 360)), chance.uniform(0, 4)
        assert moving.reaches(fixed, reach) == (moving.gap(fixed) <= reach)
        spot = shapely.Point(X + (at[0] - X) / 3, Y + (at[1] - Y) / 3)
        depth = fixed.outline.boundary.distance(spot) * fixed.outline.covers(spot)
        if abs(depth - reach / 4) > 0.001:
            assert Disc(spot.coords[0]).reaches(fixed, -reach / 4) == (depth > reach / 4)
            assert fixed.holds_deep(np.array(spot.coords), reach / 4)[0] == (depth > reach / 4)
