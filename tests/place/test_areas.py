"""An outer area holds every legal centre, and an inner one holds no other."""

import random
from dataclasses import replace

import pytest
import shapely
from samples import ELL

from setupgen.geometry.footprint import Footprint
from setupgen.geometry.shapes import Circle, Oval, Polygon, Rect
from setupgen.model.items import Item
from setupgen.place.areas import allowed
from setupgen.rules.limits import Limit

SHAPES = [Circle(2), Rect(5, 1), Oval(4, 1.5), Polygon(tuple(map(tuple, ELL)))]


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: type(shape).__name__)
@pytest.mark.parametrize("near", [True, False])
def test_areas_err_on_the_side_that_they_promise(shape, near):
    chance, token = random.Random(1), Item("tokens", "T", shape, angle=30)
    limit = Limit("rule", (Footprint.of(Rect(6, 4), (15, 15), 20),), 2, near)
    outer, inner = (
        allowed(shapely.box(0, 0, 30, 30), [limit], token, it) for it in ("outer", "inner")
    )
    legal = 0
    for _ in range(600):
        at = chance.uniform(5, 25), chance.uniform(5, 25)
        if limit.holds(replace(token, at=at, angle=chance.uniform(0, 360))):
            legal += 1
            assert outer.covers(shapely.Point(at))
        if inner.covers(shapely.Point(at)):
            assert limit.holds(replace(token, at=at))
    assert 0 < legal < 600
    assert inner.area > 0
