"""A table drawn small enough to tell it from the others at a glance."""

from dataclasses import dataclass
from typing import Self

from setupgen.draw.palette import Palette
from setupgen.draw.svg import INK, WHITE, XY, Page, number
from setupgen.draw.view import View, path_of
from setupgen.model.layout import Layout

SIZE = 30.0, 19.0  # The most, in millimetres.


@dataclass(frozen=True)
class Thumbnail:
    size: XY
    shapes: tuple[tuple[str, str], ...]  # Each one's path and its fill.

    @classmethod
    def of(cls, layout: Layout, *, ink: bool) -> Self:
        scenario = layout.scenario
        scale = min(SIZE[0] / scenario.width, SIZE[1] / scenario.depth)
        view = View(scenario.table.bounds, 0, 0, scale)
        palette = Palette(layout.scenery, scenario.players, ink=ink)
        members = (it for piece in layout.scenery for it in (piece.base, *piece.placed_parts) if it)
        shapes = (
            (path_of(view.on_page(it.footprint.outline).simplify(0.05)), palette.fill(it))
            for it in sorted(members, key=lambda it: -round(it.shape.area, 6))
        )
        return cls((scenario.width * scale, scenario.depth * scale), tuple(shapes))

    def draw(self, page: Page, x: float, y: float) -> None:
        with page.group(
            transform=f"translate({number(x)} {number(y)})", stroke=INK, stroke_width=0.12
        ):
            page.rect(0, 0, *self.size, fill=WHITE, stroke_width=0.25)
            for path, fill in self.shapes:
                page.path(path, fill=fill)
