"""Gaps that are measured from bounds alone, and ground that is measured a piece at a time."""

from itertools import product

import pytest
import shapely

from setupgen.geometry.composite import Member, composite
from setupgen.geometry.covered_area import covered_area
from setupgen.geometry.footprint import Footprint
from setupgen.geometry.shapes import Circle, LShape, Oval, Rect

BASE, WALL = Member(Rect(6, 4)), LShape(4, 3, 0.5)
SHAPES = [
    *(Rect(5, 2), Circle(3), Oval(5, 3), WALL),
    composite((BASE, Member(WALL)), False, True),
    composite((BASE, Member(WALL, (3, 2))), True, True),
    composite((Member(Rect(2, 1), (3, 1)),), False, False),
]


def test_a_gap_is_the_same_however_it_is_measured():
    for one, other, angle, at in product(SHAPES, SHAPES, (0, 90, 30), ((9, 8), (0, 7), (1, 1))):
        a, b = Footprint.of(one, (0, 0)), Footprint.of(other, at, angle)
        exact = max(0, shapely.distance(a.core, b.core) - a.radius - b.radius)
        assert a.gap(b) == pytest.approx(exact, abs=1e-9)


@pytest.mark.parametrize(("x", "area"), [(2, 16), (4, 24), (6, 32), (10, 24), (20, 16)])
def test_ground_that_is_shared_or_outside_the_region_adds_nothing(x, area):
    grounds = tuple(Footprint.of(Rect(4, 4), (it, 2)) for it in (2, x))
    assert covered_area(grounds, Footprint(shapely.box(0, 0, 10, 10))) == pytest.approx(area)
