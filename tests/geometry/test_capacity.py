import pytest
import shapely

from setupgen.geometry.capacity import most_points

SQUARE = shapely.box(0, 0, 10, 10)


@pytest.mark.parametrize(
    ("ground", "apart", "most"),
    [
        (SQUARE, 10, 4),
        (shapely.Polygon([(0, 0), (4, 0), (2, 12**0.5)]), 1, 15),  # The bound is exact here.
        (SQUARE | shapely.box(90, 90, 91, 91), 10, 5),
        (shapely.Polygon(), 1, 0),
        (SQUARE, 0, float("inf")),
    ],
)
def test_the_bound_is_the_known_best_on_plain_ground(ground, apart, most):
    assert most_points(ground, apart) == most
