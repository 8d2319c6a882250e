"""Each shape's key in a file, and how it is read and written."""

from collections.abc import Callable
from dataclasses import astuple
from functools import partial
from typing import Any, NamedTuple

import shapely

from setupgen.base import maxima
from setupgen.formats import values
from setupgen.formats.fields import AlreadyNoted, Fields, Mistake, Reading
from setupgen.formats.tree import Node
from setupgen.geometry.shapes import Circle, LShape, Oval, Polygon, Rect, Shape, UShape
from setupgen.text.messages import joined, say


class _Form(NamedTuple):
    kind: type[Shape]
    read: Callable[[Node, str, Reading], Shape]  # Given the units of bare numbers.
    write: Callable[[Any], object]


def _polygon(node: Node, units: str, reading: Reading) -> Polygon:
    point = partial(values.point, units=units, reading=reading)
    points = reading.each(point, node, say("an outline"), maxima.OUTLINE_POINTS)
    if len(points) < len(node.elements):
        raise AlreadyNoted
    if len(set(points)) < 3:
        raise Mistake(node, say("an outline needs at least 3 different points"))
    polygon = Polygon(tuple(points))
    if max(polygon.width, polygon.depth) > maxima.TABLE:
        cause = say("the outline is too large; the limit is {most:.0f} in", most=maxima.TABLE)
        raise Mistake(node, cause)
    if shapely.multipoints(points).convex_hull.area < maxima.SMALLEST**2:
        raise Mistake(node, say("the outline has no area, because its points lie on one line"))
    if not shapely.polygons(points).is_valid or polygon.area < maxima.SMALLEST**2:
        raise Mistake(node, say("the outline crosses itself; list its corners in order round it"))
    return polygon


def _armed(kind: type[LShape | UShape], node: Node, units: str, reading: Reading) -> Shape:
    return armed_shape(kind, node, *values.dimensions(node, units, reading, 3))


def armed_shape(
    kind: type[LShape | UShape], node: Node, width: float, depth: float, thickness: float
) -> Shape:
    if thickness >= min(depth, width / 2 if kind is UShape else width):
        raise Mistake(
            node,
            say("the arms are so thick that they fill the box; give width, depth, then thickness"),
        )
    return kind(width, depth, thickness)


def _boxed(kind: type[Rect | Oval], node: Node, units: str, reading: Reading) -> Shape:
    return kind(*values.dimensions(node, units, reading))


def _circle(node: Node, units: str, reading: Reading) -> Shape:
    return Circle(values.extent(node, units))


_FORMS = {
    "rect": _Form(Rect, partial(_boxed, Rect), lambda it: [it.width, it.depth]),
    "circle": _Form(Circle, _circle, lambda it: it.diameter),
    "oval": _Form(Oval, partial(_boxed, Oval), lambda it: [it.width, it.depth]),
    "polygon": _Form(Polygon, _polygon, lambda it: [list(point) for point in it.points]),
    "l_shape": _Form(LShape, partial(_armed, LShape), lambda it: [*astuple(it)]),
    "u_shape": _Form(UShape, partial(_armed, UShape), lambda it: [*astuple(it)]),
}
SHAPE_KEYS = tuple(_FORMS)


def read_shape(fields: Fields, units: str) -> Shape | None:
    given, what = [key for key in SHAPE_KEYS if key in fields], fields.what
    if not given:
        names, last = ", ".join(SHAPE_KEYS[:-1]), SHAPE_KEYS[-1]
        cause = say("{what} needs a shape: {names} or {last}", what=what, names=names, last=last)
        fields.refuse("", cause)
        return None
    if len(given) > 1:
        cause = say("{what} has one shape, not {names}", what=what, names=joined(given, " and "))
        fields.refuse(given[1], cause)
    return fields.get(given[0], _FORMS[given[0]].read, units, fields.reading)


def shape_data(shape: Shape) -> dict[str, Any]:
    return {key: form.write(shape) for key, form in _FORMS.items() if type(shape) is form.kind}
