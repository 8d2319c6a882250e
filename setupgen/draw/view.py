"""Where the table lies on the page."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.draw.svg import XY, trace
from setupgen.geometry.shapes import Point
from setupgen.model.layout import Layout

Box: TypeAlias = tuple[float, float, float, float]  # The two least coordinates, then the greatest.

MM_PER_INCH = 25.4


def ground_shown(layout: Layout) -> Box:
    """Return the table, widened a little for anything that hangs over an edge."""
    width, depth = layout.scenario.width, layout.scenario.depth
    far = min(width, depth) / 4
    boxes = [(0, 0, width, depth), *(item.footprint.bounds for item in layout.items)]
    return around(boxes, 0, within=(-far, -far, width + far, depth + far))


def around(boxes: Iterable[Box], margin: float, *, within: Box) -> Box:
    wests, souths, easts, norths = zip(*boxes, strict=True)
    west, south = max(within[0], min(wests) - margin), max(within[1], min(souths) - margin)
    return west, south, min(within[2], max(easts) + margin), min(within[3], max(norths) + margin)


@dataclass(frozen=True)
class View:
    """Shows `ground`, north up, with its north-west corner at `left`, `top`."""

    ground: Box
    left: float
    top: float
    scale: float  # Millimetres of page for an inch of table.

    def __call__(self, point: Point) -> XY:
        east, south = point[0] - self.ground[0], self.ground[3] - point[1]
        return self.left + east * self.scale, self.top + south * self.scale

    def box(self, bounds: Box) -> Box:
        return *self((bounds[0], bounds[3])), *self((bounds[2], bounds[1]))

    def nearest(self, point: Point) -> XY:
        """Return where a point is drawn, or the nearest place that is shown."""
        west, south, east, north = self.ground
        return self((min(max(point[0], west), east), min(max(point[1], south), north)))

    def shows(self, point: Point) -> bool:
        return self.nearest(point) == self(point)

    def on_page(self, geometry: BaseGeometry) -> BaseGeometry:
        """Return the part of a shape that is shown, in the page's coordinates."""
        bounds = geometry.bounds
        whole = self.shows(bounds[:2]) and self.shows(bounds[2:])
        shown = geometry if whole else geometry.intersection(shapely.box(*self.ground))
        origin = self((0, 0))
        moved = shapely.transform(shown, lambda points: points * (self.scale, -self.scale) + origin)
        return shapely.simplify(moved, 0.02)

    def path(self, geometry: BaseGeometry) -> str:
        return path_of(self.on_page(geometry))


def path_of(geometry: BaseGeometry) -> str:
    return "".join(_traces(shapely.normalize(geometry)))  # Normal form: the same on every system.


def _traces(geometry: BaseGeometry) -> Iterator[str]:
    if geometry.is_empty:
        return
    if isinstance(geometry, shapely.Polygon):
        for ring in (geometry.exterior, *geometry.interiors):
            yield trace(shapely.get_coordinates(ring)[:-1].tolist())
    elif isinstance(geometry, shapely.LineString):
        yield trace(shapely.get_coordinates(geometry).tolist(), closed=False)
    for part in getattr(geometry, "geoms", ()):
        yield from _traces(part)
