"""A guide's maps. What they have in common is drawn once, by the code that draws the sheet."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, fromstring

from setupgen.draw.guide.markup import element
from setupgen.draw.labels import Label, Labels
from setupgen.draw.names import short_names
from setupgen.draw.pictures import Pictures, appearance, table_view
from setupgen.draw.svg import INK, number
from setupgen.draw.view import ground_shown
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.text.localizer import english

_LABEL, _SMALLEST_MARKER = 7.0, 3.2  # In a map's units, of which a phone shows about 200 across.


def numbers(values: Sequence[float]) -> str:
    return " ".join(map(number, values))


def marker_radius(item: Item, scenario: Scenario) -> float:
    return max(_SMALLEST_MARKER, item.outline.outer_radius * table_view(scenario).scale)


class Maps:
    def __init__(self, layouts: Sequence[Layout]) -> None:
        self._pictures = Pictures([piece for it in layouts for piece in it.scenery])
        self._drawings: dict[str, str] = {}  # Each one's id, by its markup.
        self._items: dict[object, str] = {}  # Their markup.

    def shared(self) -> Element:
        """Return all that the maps refer to. A hidden element's patterns would not be painted."""
        drawings = "".join(f'<g id="{id}">{it}</g>' for it, id in self._drawings.items())
        defs = fromstring(f"<defs>{self._pictures.patterns()}{drawings}</defs>")
        return element("svg", defs, width="0", height="0", class_="shared", aria_hidden="true")

    def map(self, layout: Layout, label: str) -> Element:
        """Each item has its place in the layout as `data-item`."""
        scenario, view = layout.scenario, table_view(layout.scenario)
        left, top, right, bottom = view.box(ground_shown(layout))
        by_size = sorted(enumerate(layout.items), key=lambda it: -round(it[1].outline.area, 6))
        names = dict(self._names(layout))
        pieces, markers = (
            [
                element("g", self._placed(it, scenario), *names.get(it.id, ()), data_item=str(n))
                for n, it in by_size
                if (it.group == "scenery") == is_piece
            ]
            for is_piece in (True, False)
        )
        ground = self._use(self._pictures.ground(scenario))
        borders = self._use(self._pictures.borders(scenario))
        return element(
            "svg",
            element("g", ground, *pieces, borders, *markers, class_="turning"),
            class_="map",
            role="img",
            aria_labelledby=label,
            viewBox=numbers([left - 1, top - 1, right - left + 2, bottom - top + 2]),
            data_table=numbers(view.box(scenario.table.bounds)),
        )

    def picture(self, item: Item, scenario: Scenario) -> Element:
        """Return one item on its own, as it lies on the shelf."""
        view = table_view(scenario)
        left, top, right, bottom = view.box(appearance(item).footprint.bounds)
        box = left - view((0, 0))[0] - 0.5, top - view((0, 0))[1] - 0.5
        return element(
            "svg",
            self._item(item, scenario),
            viewBox=numbers([*box, right - left + 1, bottom - top + 1]),
            width="40",
            height="40",
            aria_hidden="true",
        )

    def _use(self, markup: str, **attributes: str) -> Element:
        id = self._drawings.setdefault(markup, f"drawing-{len(self._drawings)}")
        return element("use", href=f"#{id}", **attributes)

    def _item(self, item: Item, scenario: Scenario, **attributes: str) -> Element:
        look = appearance(item)
        if (key := (look, table_view(scenario).scale, scenario.players)) not in self._items:
            self._items[key] = self._pictures.item(look, scenario)
        return self._use(self._items[key], **attributes)

    def _placed(self, item: Item, scenario: Scenario) -> Element:
        view = table_view(scenario)
        place = f"translate({numbers(view(item.at))})"
        place += f"rotate({number(-item.angle)})" if item.angle else ""
        times = _SMALLEST_MARKER / (item.outline.outer_radius * view.scale)
        place += f"scale({number(times)})" if item.group != "scenery" and times > 1 else ""
        return self._item(item, scenario, transform=place)

    def _names(self, layout: Layout) -> Iterator[tuple[str, list[Element]]]:
        view, names = table_view(layout.scenario), short_names(layout.scenery, english)
        shapes = [view.on_page(it.footprint.outline) for it in layout.scenery]
        labels = Labels(view.box(view.ground), shapes, [])
        for marker in (*layout.objectives, *layout.tokens):
            labels.reserve(view(marker.at), (_SMALLEST_MARKER, _SMALLEST_MARKER))
        for piece, shape in zip(layout.scenery, shapes, strict=True):
            count = len(labels.placed)
            labels.on(Label(names[piece.id], _LABEL, border=INK), shape, view.nearest(piece.at))
            for label, (x, y), tie in labels.placed[count:]:
                line = [element("path", d=f"M{numbers([*tie, x, y])}", stroke=INK)] if tie else []
                text = element("text", text=label.shown, x=number(x), y=number(y))
                yield piece.id, [*line, text]
