"""The map: what stands on the table, and what the validator has to say about it."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from setupgen.draw.ground import (
    NUMBERS,
    draw_borders,
    draw_ground,
    draw_numbers,
    draw_seats,
    home_regions,
    markings,
)
from setupgen.draw.labels import Label, Labels
from setupgen.draw.moves import draw_move, moved
from setupgen.draw.names import short_names
from setupgen.draw.palette import Palette
from setupgen.draw.svg import INK, MUTED, WHITE, XY, Page
from setupgen.draw.tape import (
    DrawnLine,
    draw_front,
    draw_points,
    place_numbers,
    tape_lines,
    typeset,
)
from setupgen.draw.view import View, path_of
from setupgen.geometry.footprint import Footprint
from setupgen.model.findings import Finding
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.marks import MarkedItem, distance
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Length, Message, Word, player_name

_SMALLEST_MARKER, _LARGEST_MARKER = 1.2, 3.0  # The radius of the disc with its emblem.


@dataclass(frozen=True)
class Overlay:
    """What a command adds to the players' map."""

    grid: bool = True
    measured: Sequence[MarkedItem] = ()
    taped: Sequence[MarkedItem] = ()  # Those whose lines are on this map.
    twins: Mapping[str, Item] = field(default_factory=dict)  # Those that share an id's numbers.
    names: Mapping[str, str] | None = None  # By id, for a map that shows only some items.
    layer: Callable[[Page, View], None] | None = None  # Drawn between the table and the scenery.
    zones: Literal["all", "unkeyed"] | None = None  # To list: all, or those not in the key.
    verdict: bool = False  # Say that a legal table is legal.
    findings: Sequence[Finding] = ()  # Numbered from 1.
    suggested: Sequence[Item] = ()  # One way to place the tokens.
    room: Footprint | None = None  # Where the next token may go.
    next_player: str | None = None
    before: Sequence[Item] = ()  # Where the items stood before the table was mended.
    cautions: Sequence[Message] = ()  # These head the list.
    link: str | None = None  # An address, for a QR code.

    @property
    def listed(self) -> list[MarkedItem]:
        seconds = {it.id for it in self.twins.values()}
        return [it for it in self.measured if it.item.id not in seconds]


def finding_label(finding: Finding, text: str, palette: Palette) -> Label:
    colour = palette.alarm if finding.level == "error" else MUTED
    return Label(text, 2.7, WHITE, colour, border=WHITE)


def shade_room(page: Page, outline: str, palette: Palette) -> None:
    page.path(
        outline,
        fill=palette.highlight,
        fill_opacity=0.5 if palette.ink else 0.75,
        fill_rule="evenodd",
        stroke=INK,
        stroke_width=0.3,
        stroke_dasharray=".8 .5",
    )


def suggested_token(page: Page, at: XY, radius: float, colour: str) -> None:
    page.circle(*at, radius, fill=WHITE, stroke=colour, stroke_width=0.4, stroke_dasharray=".8 .6")


class Map:
    def __init__(
        self, page: Page, view: View, layout: Layout, palette: Palette, localizer: Localizer
    ) -> None:
        self.page, self.view, self.layout = page, view, layout
        self.palette, self.localizer = palette, localizer
        self._pieces = {it.id: view.on_page(it.footprint.outline) for it in layout.scenery}
        parts = (part for piece in layout.scenery if piece.has_base for part in piece.placed_parts)
        walls = [view.on_page(part.footprint.outline) for part in parts]
        self.labels = Labels(view.box(view.ground), list(self._pieces.values()), walls)
        self._discs: list[tuple[XY, float]] = []
        # Labels shrink with the map, down to the least that prints well.
        self.size = max(2.0, min(3.0, 1.3 + view.scale * 0.48))

    def draw(self, overlay: Overlay) -> None:
        page, view, layout, palette = self.page, self.view, self.layout, self.palette
        self._table(overlay)
        self._mark_culprits(overlay.findings)
        for old, new in moved(overlay.before, layout):
            draw_move(page, view, old, new, self.labels)
        markers = [*layout.objectives, *layout.tokens, *overlay.suggested]
        markers.sort(key=lambda item: -round(item.shape.area, 6))
        lines = tape_lines(view, layout.scenario, overlay.taped)
        self.labels.avoid([line.box for line in lines])
        for line in lines:
            line.draw(page, palette.tape_of(line.item), self._pieces.get(line.item.id))
        for it in (it for it in overlay.measured if it.item.group == "scenery"):
            draw_front(page, view, it.item)
            self._points(it)
        reach = {it.id: self._marker(it, suggested=it in overlay.suggested) for it in markers}
        for it in (
            it for it in overlay.measured if it.item.group != "scenery" and len(it.marks) > 2
        ):
            self._points(it)
        spots = [self._measure(finding) for finding in overlay.findings]
        names = overlay.names or short_names([*layout.items, *overlay.suggested], self.localizer)
        for piece in layout.scenery:
            label = Label(names[piece.id], self.size, border=INK)
            self.labels.on(label, self._pieces[piece.id], view.nearest(piece.at))
        for item in markers:
            label = Label(names[item.id], max(2.0, self.size - 0.4), palette.colour(item.owner))
            self.labels.beside(label, view.nearest(item.at), reach[item.id])
        place_numbers(lines, [self._tape_number(line) for line in lines], self.labels)
        for number, (finding, spot) in enumerate(zip(overlay.findings, spots, strict=True), 1):
            self._number(number, finding, spot)
        self._name_regions()
        self.labels.draw(page)

    def _table(self, overlay: Overlay) -> None:
        page, view, layout, palette = self.page, self.view, self.layout, self.palette
        units = self.localizer.units if overlay.grid else None
        draw_ground(page, view, layout.scenario, palette, units)
        if overlay.layer:
            overlay.layer(page, view)
        palette.pieces(page, layout.scenery, view)
        draw_borders(page, view, layout.scenario)
        if units:
            draw_numbers(page, view, layout.scenario, units)
        draw_seats(page, view, layout, palette, self.localizer, NUMBERS if units else 1)
        if overlay.room:
            shade_room(page, view.path(overlay.room.core), palette)

    def _points(self, measured: MarkedItem) -> None:
        colour = self.palette.tape_of(measured.item)
        for at in draw_points(self.page, self.view, measured, colour):
            self.labels.reserve(at, (0.7, 0.7))

    def _tape_number(self, line: DrawnLine) -> Label:
        text = typeset(self.localizer(distance(line.mark)))
        is_piece = line.item.group == "scenery"
        size = max(2.1, self.size - (0.5 if is_piece else 0.8))
        return Label(text, size, self.palette.tape_of(line.item), bold=is_piece)

    def _name_regions(self) -> None:
        scenario, localizer = self.layout.scenario, self.localizer
        named = [
            (Label(localizer(Word(region.name)), 2.4, MUTED, bold=False), region.whole.core)
            for marking in markings(scenario)
            if len(marking.regions) > 1  # The key cannot tell these apart.
            for region in marking.regions
        ]
        named += [
            (Label(localizer(player_name(player)), self.size, self.palette.colour(player)), home)
            for player, home in home_regions(scenario).items()
        ]
        for label, ground in named:
            if (shown := self.view.on_page(ground)).area:
                self.labels.on(label, shown, (shown.centroid.x, shown.centroid.y), off_pieces=True)

    def _marker(self, item: Item, *, suggested: bool) -> float:
        """Draw a token or an objective, and return how far it reaches on the page."""
        if not self.view.shows(item.at):
            return 0.0
        x, y = at = self.view(item.at)
        across = min(item.outline.width, item.outline.depth)
        radius = max(_SMALLEST_MARKER, across / 2 * self.view.scale)
        reach, outline = radius, ""
        if not suggested and (item.outline.angle_matters or radius > _LARGEST_MARKER):
            shape = self.view.on_page(item.footprint.outline)
            left, top, right, bottom = shape.bounds
            reach = max(radius, x - left, right - x, y - top, bottom - y)
            outline, radius = path_of(shape), min(radius, _LARGEST_MARKER)
        for centre, under in self._discs:
            if math.dist(centre, at) + under < radius * 1.4:  # It would hide the one beneath.
                radius, outline = max(0.7, under * 0.62), ""
        self._discs.append((at, radius))
        if suggested:
            suggested_token(self.page, at, radius, self.palette.colour(item.owner))
        else:
            self.palette.marker(self.page, at, radius, item, outline)
        self.labels.reserve(at, (radius, radius))
        return reach

    def _mark_culprits(self, findings: Sequence[Finding]) -> None:
        errors = [finding for finding in findings if finding.level == "error"]
        grounds = [self.view.on_page(f.ground.core).buffer(-1) for f in errors if f.ground]
        items = {item.id: item for item in self.layout.items}
        for id in dict.fromkeys(id for finding in errors for id in finding.items):
            grounds.append(self.view.on_page(items[id].footprint.outline).buffer(0.8, quad_segs=6))
        for ground in grounds:
            self.page.outline(path_of(ground), self.palette.alarm, 0.55, dashes="1.4 .8")

    def _measure(self, finding: Finding) -> XY | None:
        """Draw the gap that a finding measured, and return its middle."""
        if not finding.between:
            return None
        (x, y), (u, v) = map(self.view.nearest, finding.between[0].span(finding.between[1]))
        length = math.hypot(u - x, v - y)
        lines = [((x - 1, y - 1), (x + 1, y + 1)), ((x - 1, y + 1), (x + 1, y - 1))]
        if length > 0.05:
            dx, dy = (v - y) / length * 1.2, (x - u) / length * 1.2
            bars = (((a - dx, b - dy), (a + dx, b + dy)) for a, b in ((x, y), (u, v)))
            lines = [((x, y), (u, v)), *bars]
        colour = finding_label(finding, "", self.palette).fill
        for stroke, width in ((WHITE, 1.1), (colour, 0.55)):
            for line in lines:
                self.page.line(*line, stroke=stroke, stroke_width=width, stroke_linecap="round")
        for step in range(5):
            self.labels.reserve((x + (u - x) * step / 4, y + (v - y) * step / 4), (0.8, 0.8))
        return (x + u) / 2, (y + v) / 2

    def _number(self, number: int, finding: Finding, gap_at: XY | None) -> None:
        if gap_at and finding.measured is not None:
            gap = self.localizer(Length(finding.measured, finding.required))
            text = str(number) if finding.is_share else f"({number}) {gap}"
            label = finding_label(finding, text, self.palette)
            self.labels.beside(label, gap_at, 0.8, leader=True)
            return
        label = finding_label(finding, str(number), self.palette)
        points = [item.at for item in self.layout.items if item.id in finding.items]
        if finding.ground:
            inside = finding.ground.core.representative_point()
            points.append((inside.x, inside.y))
        for point in points:
            self.labels.beside(label, self.view.nearest(point), 2.0)
