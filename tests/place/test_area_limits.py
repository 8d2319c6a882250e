"""Areas keep their promise right at a limit, and do not stray far from it."""

import math

import pytest
import shapely

from setupgen.geometry.footprint import Footprint
from setupgen.geometry.shapes import Circle, Oval, Polygon, Rect
from setupgen.model.items import Item
from setupgen.place.areas import allowed
from setupgen.rules.limits import Limit

TABLE = shapely.box(0, 0, 60, 60)
ROUND, BAR = (Item("tokens", "T", shape) for shape in (Circle(1), Rect(4, 3)))


def areas(target, reach, near, item, **more):
    limit = Limit("rule", (target,), reach, near, **more)
    return [allowed(TABLE, [limit], item, side) for side in ("outer", "inner")]


def arc(radius, x=30, y=30):
    """Return points on the north-east quarter of a circle."""
    turns = [math.pi / 2 * n / 97 for n in range(98)]
    return shapely.points([(x + radius * math.cos(t), y + radius * math.sin(t)) for t in turns])


def assert_border(outer, inner, near, ring):
    """`ring` gives the points some way beyond the true limit."""
    way = 1 if near else -1
    assert outer.covers(ring(0)).all()
    assert not inner.covers(ring(0.0001 * way)).any()
    assert inner.covers(ring(-0.02 * way)).all()
    assert not outer.covers(ring(0.02 * way)).any()


@pytest.mark.parametrize("near", [True, False])
@pytest.mark.parametrize("reach", [-0.001, 0.05, 3, 15])
@pytest.mark.parametrize(("by_centre", "radius"), [(True, 0), (False, 0.5)])
def test_the_area_around_a_disc(near, reach, by_centre, radius):
    found = areas(Footprint.of(Circle(4), (30, 30)), reach, near, ROUND, by_centre=by_centre)
    assert_border(*found, near, lambda more: arc(2 + radius + reach + more))


@pytest.mark.parametrize("near", [True, False])
@pytest.mark.parametrize("reach", [-0.5, -0.001, 0, 0.05, 3])
def test_the_area_along_a_side(near, reach):
    found = areas(Footprint.of(Rect(6, 4), (30, 30)), reach, near, BAR, by_centre=True)
    assert_border(*found, near, lambda more: shapely.points([(33 + reach + more, 30)]))


@pytest.mark.parametrize("near", [True, False])
@pytest.mark.parametrize("start", range(5))
def test_a_shallow_dent_is_not_smoothed_away(near, start):
    ring = [(20, 20), (40, 20), (40, 30), (30, 29.95), (20, 30)]
    dented = shapely.Polygon(ring[start:] + ring[:start])
    found = areas(Footprint(dented), 10, near, ROUND, by_centre=True)
    top = 29.95 + 10 * math.hypot(10, 0.05) / 10
    assert_border(*found, near, lambda more: shapely.points([(30, top + more)]))


@pytest.mark.parametrize("near", [True, False])
def test_a_dent_in_an_outline_of_many_corners_errs_on_the_right_side(near):
    base = [(20 + n / 6, 20 - n % 2) for n in range(121)]
    dented = shapely.Polygon([*base, (40, 30), (30, 29.95), (20, 30)])
    outer, inner = areas(Footprint(dented), 10, near, ROUND, by_centre=True)
    top, way = 29.95 + math.hypot(10, 0.05), 1 if near else -1
    assert outer.covers(shapely.Point(30, top))
    assert not inner.covers(shapely.Point(30, top + 0.0001 * way))
    assert inner.covers(shapely.Point(30, top - 0.25 * way))


@pytest.mark.parametrize(("near", "radius"), [(True, 2.5), (False, 1.5)])
def test_an_outer_area_turns_a_token_the_kindest_way(near, radius):
    """The bar's corner is 2.5 from its centre, and its long side is 1.5."""
    outer, _ = areas(Footprint.of(Circle(4), (30, 30)), 3, near, BAR)
    assert outer.covers(arc(5 + radius)).all()
    assert not outer.covers(arc(5 + radius + (0.02 if near else -0.02))).any()


@pytest.mark.parametrize("near", [True, False])
@pytest.mark.parametrize("reach", [-0.5, 0, 3])
@pytest.mark.parametrize("shape", [Rect(4, 3), Polygon(((0, 0), (4, 0), (4, 3), (0, 3)))])
def test_an_inner_area_keeps_the_token_s_angle(near, reach, shape):
    turned = Item("tokens", "T", shape, angle=90)
    _, inner = areas(Footprint.of(Rect(6, 4), (30, 30)), reach, near, turned)
    way = 1 if near else -1
    for more, inside in [(0.0001 * way, False), (-0.05 * way, True)]:
        spots = shapely.points([(34.5 + reach + more, 30), (30, 34 + reach + more)])
        assert inner.covers(spots).tolist() == [inside] * 2


@pytest.mark.parametrize("near", [True, False])
@pytest.mark.parametrize("shape", [Rect(4, 3), Oval(4, 3)])
def test_an_inner_area_allows_for_the_curves_that_it_straightens(near, shape):
    target, way = Footprint.of(Oval(9, 5), (30, 30), 20), 1 if near else -1
    _, inner = areas(target, 3, near, Item("tokens", "T", shape))
    rim = shapely.get_coordinates(inner)
    gaps = [Footprint.of(shape, (x, y)).gap(target) for x, y in rim if 2 < x < 58 and 2 < y < 58]
    assert gaps
    assert all(0 <= (3 - gap) * way < 0.1 for gap in gaps)
