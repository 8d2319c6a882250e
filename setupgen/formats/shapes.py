"""Each shape's key in a file, and how it is read and written."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import shapely

from setupgen.base import maxima
from setupgen.formats import values
from setupgen.formats.fields import AlreadyNoted, Fields, Mistake, Reading
from setupgen.formats.tree import Node
from setupgen.geometry.shapes import Circle, Oval, Polygon, Rect, Shape


class _Form(NamedTuple):
    kind: type[Shape]
    read: Callable[[Node, str, Reading], Shape]  # Given the units of bare numbers.
    write: Callable[[Any], object]


def _polygon(node: Node, units: str, reading: Reading) -> Polygon:
    points = reading.each(
        partial(values.point, units=units, reading=reading),
        node,
        "an outline",
        maxima.OUTLINE_POINTS,
    )
    if len(points) < len(node.children or []):
        raise AlreadyNoted
    if len(set(points)) < 3:
        raise Mistake(node, "an outline needs at least 3 different points")
    polygon = Polygon(tuple(points))
    if max(polygon.width, polygon.depth) > maxima.TABLE:
        raise Mistake(node, f"the outline is too large; the limit is {maxima.TABLE:.0f} in")
    if shapely.multipoints(points).convex_hull.area < maxima.SMALLEST**2:
        raise Mistake(node, "the outline has no area, because its points lie on one line")
    if not shapely.polygons(points).is_valid or polygon.area < maxima.SMALLEST**2:
        raise Mistake(node, "the outline crosses itself; list its corners in order round it")
    return polygon


_FORMS = {
    "rect": _Form(
        Rect,
        lambda *given: Rect(*values.dimensions(*given)),
        lambda it: [it.width, it.depth],
    ),
    "circle": _Form(
        Circle, lambda node, units, _: Circle(values.extent(node, units)), lambda it: it.diameter
    ),
    "oval": _Form(
        Oval,
        lambda *given: Oval(*values.dimensions(*given)),
        lambda it: [it.width, it.depth],
    ),
    "polygon": _Form(Polygon, _polygon, lambda it: [list(point) for point in it.points]),
}
SHAPE_KEYS = tuple(_FORMS)


def read_shape(fields: Fields, units: str) -> Shape | None:
    given = [key for key in SHAPE_KEYS if key in fields]
    if not given:
        *others, last = SHAPE_KEYS
        fields.refuse("", f"{fields.what} needs a shape: {', '.join(others)} or {last}")
        return None
    if len(given) > 1:
        fields.refuse(given[1], f"{fields.what} has one shape, not {' and '.join(given)}")
    return fields.get(given[0], lambda node: _FORMS[given[0]].read(node, units, fields.reading))


def shape_data(shape: Shape) -> dict[str, Any]:
    return {key: form.write(shape) for key, form in _FORMS.items() if type(shape) is form.kind}
