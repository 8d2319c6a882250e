"""The lists beside a map."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from setupgen.draw.flow import FlowRow, bulleted, heading, paragraph, space, stacked
from setupgen.draw.ground import markings
from setupgen.draw.key import MOST_IN_THE_KEY
from setupgen.draw.map import Overlay, finding_label
from setupgen.draw.mark_columns import MarkColumns
from setupgen.draw.names import dotted, piece_title, short_names
from setupgen.draw.palette import Palette
from setupgen.draw.svg import MUTED, Page, number
from setupgen.draw.tape import draw_front, draw_points, typeset
from setupgen.draw.typesetting import width_of, wrapped
from setupgen.draw.view import View
from setupgen.measures.building_order import CORNERS, by_corner
from setupgen.measures.tape_words import FINE, short, support
from setupgen.measures.zones import where_region_lies
from setupgen.model.items import Item, traits
from setupgen.model.layout import Layout
from setupgen.model.marks import distance
from setupgen.rules.selectors import Edges, Items
from setupgen.rules.turns import toss_name
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Message, Word, capitalised, counted, joined, player_name, say

MOST_FINDINGS = 99
_PICTURE_MARGIN = 0.6  # For the dots on its corners.


class Legend:
    def __init__(
        self, layout: Layout, overlay: Overlay, palette: Palette, localizer: Localizer
    ) -> None:
        self.layout, self.overlay = layout, overlay
        self.palette, self.localizer = palette, localizer
        self.names = names = short_names(layout.items, localizer)
        twins = overlay.twins.items()
        self._ids = names | {id: f"{names[id]}/{names[it.id]}" for id, it in twins}
        self._measured = {it.item.id: it for it in overlay.measured}

    def rows(self, width: float, *, compact: bool) -> Iterator[FlowRow]:
        """Yield what the sheet must show."""
        yield from self._link(width)
        for caution in self.overlay.cautions:
            yield bulleted(typeset(self.localizer(caution)), width, 2.7, self.palette.alarm)
        yield from self._findings(width)
        if objectives := [it for it in self.layout.objectives if it.id in self._measured]:
            yield heading(capitalised(self.localizer(Items("objectives").noun(2))), width)
            yield from (self._marker(it, width, compact) for it in objectives)
        yield from self._zones(width)
        yield from self._to_build(width, compact)
        if any(it.fine for it in self.overlay.measured):
            yield paragraph(self.localizer(FINE), width, 2.5)

    def extras(self, width: float) -> Iterator[list[FlowRow]]:
        """Yield what is worth adding if there is room, the most useful first."""
        yield list(self._order(width))
        if self.overlay.grid:
            yield self._rules(width)

    def _link(self, width: float) -> Iterator[FlowRow]:
        if not self.overlay.link:
            return
        import segno

        rows = segno.make(self.overlay.link, micro=False).matrix
        dark = ((x, y) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
        squares, side = "".join(f"M{x} {y}h1v1h-1z" for x, y in dark), max(18, 0.5 * len(rows))
        text = self.localizer(say("Scan it to build this table from your phone."))
        words = paragraph(text, width - side - 5)

        def draw(page: Page, x: float, y: float) -> None:
            place = f"translate({number(x)} {number(y + 1)}) scale({side / len(rows):.4f})"
            page.path(squares, fill="#000000", transform=place)
            words.draw(page, x + side + 3, y + (side - words.height) / 2)

        yield FlowRow(side + 4, draw)

    def _marks(self, item: Item, width: float, size: float) -> MarkColumns:
        marks = self._measured[item.id].marks if item.id in self._measured else ()
        shows_points = item.group == "scenery" or len(marks) > 2
        return MarkColumns(marks, width, size, self.localizer, shows_points)

    def _to_build(self, width: float, compact: bool) -> Iterator[FlowRow]:
        """List the scenery and the tokens under the corner that they are laid from."""
        twins, pieces = self.overlay.twins, self.layout.scenery
        id_width = max((width_of(self._ids[it.id], 3.1, True) for it in pieces), default=0) + 1.6
        if twins:
            text = say(
                "In a pair such as {pair}, the second is turned round and has the same numbers "
                "from the opposite edges.",
                pair=self._ids[next(iter(twins))],
            )
            yield paragraph(self.localizer(text), width, 2.6)
        for title, items in self._groups:
            yield (above := heading(self.localizer(title), width, size=2.8 if compact else 3.3))
            for item in items:
                if item.group == "scenery":
                    yield self._piece(item, width, id_width, compact)._replace(heading=above)
                else:
                    yield self._marker(item, width, compact)._replace(heading=above)

    @cached_property
    def _groups(self) -> list[tuple[Message, Sequence[Item]]]:
        if not self._measured:
            return [(say("Scenery"), self.layout.scenery)] if self.layout.scenery else []
        groups: list[tuple[Message, Sequence[Item]]] = []
        for corner, its in by_corner(self.layout, self.overlay.listed).items():
            title = say("From the {corner} corner", corner=Word(corner))
            if any(it.item.id in self.overlay.twins for it in its):
                other = Word(CORNERS[CORNERS.index(corner) - 2])
                title = say("{corner!c}, then {other}", corner=Word(corner), other=other)
            groups.append((title, [it.item for it in its]))
        return groups

    def _marker(self, item: Item, width: float, compact: bool) -> FlowRow:
        palette, indent, size = self.palette, 4.4, 2.4 if compact else 2.6
        where = self.localizer(support(item, self.layout, self._ids))
        title = f"{self._ids[item.id]} {where}".strip()
        start = width * 0.42
        marks = self._marks(item, width - start, size)
        # A long name or a third mark takes the marks down to a line of their own.
        if below := marks.lines > 1 or width_of(title, size) > start - indent:
            start, marks = indent, self._marks(item, width - indent, size)
        leading = size + 1.1
        height = leading * (1 + below * marks.lines)

        def draw(page: Page, x: float, y: float) -> None:
            y += leading / 2
            palette.marker(page, (x + 1.6, y), 1.3, item)
            page.text(title, x + indent, y, size, room=width - indent)
            marks.draw(page, x + start, y + leading * below, palette.tape_of(item))

        return FlowRow(height, draw)

    @property
    def how_to_turn(self) -> list[Message]:
        if any(len(it.marks) > 2 for it in self.overlay.measured):
            return [say("Set two numbers, then turn the piece to set the diamond.")]
        return []

    def how_to_measure(self, width: float) -> Iterator[FlowRow]:
        measured = self.overlay.measured
        if not measured:
            return
        example = measured[0].marks[0]
        mark, length, edge = short(example), distance(example, unit=True), Edges(example.edge).one
        first = say("“{mark}” is {length} from {edge}.", mark=mark, length=length, edge=edge)
        lines = [first, *self.how_to_turn]
        if any(it.marks[0].point == (0, 0) for it in measured):
            lines.append(say("Circles and tokens are measured to the centre."))
        if any(it.marks[0].side for it in measured):
            lines.append(say("At a bar, run the tape until it touches the piece."))
        text = typeset(self.localizer(joined(lines, " ")))
        yield stacked(space(1.5), paragraph(text, width, 2.3, fill=MUTED))

    def _findings(self, width: float) -> Iterator[FlowRow]:
        findings = self.overlay.findings
        if findings:
            yield heading(self.localizer(say("What to check")), width, self.palette.alarm)
        for n, finding in enumerate(findings[:MOST_FINDINGS], 1):
            label = finding_label(finding, str(n), self.palette)._replace(size=2.4)
            text = self.localizer(finding.explanation) + "."
            text = text if text.startswith(finding.items) else capitalised(text)
            yield paragraph(text, width, indent=6, bullet=label.draw)
        if (more := len(findings) - MOST_FINDINGS) > 0:
            yield paragraph(self.localizer(counted(more, "And {n} more.", "And {n} more.")), width)

    def _zones(self, width: float) -> Iterator[FlowRow]:
        """List the regions whose measurements the key is too short for."""
        scenario, overlay = self.layout.scenario, self.overlay
        regions = [
            region
            for rank, it in enumerate(markings(scenario) if overlay.zones else ())
            for region in it.regions
            if overlay.zones == "all" or not it.measure or rank >= MOST_IN_THE_KEY
        ]
        if regions:
            yield heading(self.localizer(say("Zones")), width)
        for place in (it for region in regions for it in where_region_lies(region, scenario)):
            text = typeset(capitalised(self.localizer(place))) + "."
            yield bulleted(text, width, 2.7 if overlay.zones == "all" else 2.3)

    def _piece(self, piece: Item, width: float, id_width: float, compact: bool) -> FlowRow:
        localizer, picture = self.localizer, 6.0 if compact else 8.0
        indent = picture + 2 + id_width
        title = localizer(piece_title(piece))
        facts: list[Message] = [piece.id] if self.names[piece.id] != piece.id else []
        facts += [Word(piece.kind)] if piece.kind and piece.name and not compact else []
        facts += [piece.shape.dimensions] if self.overlay.grid else []
        facts += traits(piece)
        facts += [Word(tag) for tag in piece.tags]
        if not piece.has_base and len(piece.parts) > 1 and all(it.name for it in piece.parts):
            order = joined((it.name or "" for it in piece.parts), ", ")
            facts.append(say("in order: {names}", names=order))
        size = 2.3 if compact else 2.5
        names = wrapped(title, width - indent - 5, size + 0.4, bold=True, most=2)
        about, after_name = localizer(dotted(*facts)), width_of(title, size + 0.4, True)
        inline = compact and after_name + width_of(about, size) < width - indent - 3
        details = [] if inline else wrapped(about, width - indent, size, most=5)
        marks = self._marks(piece, width - picture - 2, size + 0.1)
        leading = size + (0.55 if compact else 0.75)
        lines = len(names) + len(details) + marks.lines
        height = max(picture, leading * lines) + (0.6 if compact else 1.2)

        def draw(page: Page, x: float, y: float) -> None:
            side = picture - 2 * _PICTURE_MARGIN
            self._picture(page, piece, x + _PICTURE_MARGIN, y + (height - side) / 2, side)
            y += (height - leading * (lines - 1)) / 2
            page.text(self._ids[piece.id], x + picture + 2, y, 3.1, bold=True)
            if piece.owner and piece.id not in self.overlay.twins:
                self.palette.token(page, (x + width - 1.7, y), 1.4, piece.owner)
            for line, text in enumerate(names):
                page.text(text, x + indent, y + leading * line, size + 0.4, bold=True)
            if inline:
                page.text(about, x + indent + after_name + 0.5, y + 0.1, size, fill=MUTED)
            for line, text in enumerate(details, len(names)):
                page.text(text, x + indent, y + leading * line, size, fill=MUTED)
            y += leading * (lines - marks.lines)
            marks.draw(page, x + picture + 2, y, self.palette.tape)

        return FlowRow(height, draw)

    def _picture(self, page: Page, piece: Item, x: float, y: float, side: float) -> None:
        """Draw a piece small, turned as it is on the table."""
        west, south, east, north = piece.footprint.bounds
        half = max(east - west, north - south) / 2 * 1.04
        u, v = (west + east) / 2, (south + north) / 2
        view = View((u - half, v - half, u + half, v + half), x, y, side / 2 / half)
        self.palette.pieces(page, [piece], view, stroke=0.25)
        if measured := self._measured.get(piece.id):
            ground = u - 2 * half, v - 2 * half, u + 2 * half, v + 2 * half
            roomy = View(ground, x - side / 2, y - side / 2, view.scale)
            draw_front(page, roomy, piece, 0.6)
            draw_points(page, roomy, measured, self.palette.tape, 0.6)

    def _order(self, width: float) -> Iterator[FlowRow]:
        layout, localizer = self.layout, self.localizer
        lines: list[Message] = [
            say("{player} won {toss}.", player=player_name(player), toss=toss_name(toss))
            for toss, player in layout.tosses.items()
        ]
        if any(piece.owner for piece in layout.scenery) and not self.overlay.twins:
            lines.append(say("The mark beside each piece shows who places it."))
        if layout.tosses and layout.tokens and not self._measured:
            order = joined((token.id for token in layout.tokens), ", ")
            lines.append(say("Tokens, in order: {ids}.", ids=order))
        if lines and self._measured:
            yield paragraph(localizer(joined(lines, " ")), width, 2.3, fill=MUTED)
        elif lines:
            yield heading(localizer(say("Placing")), width)
            yield paragraph(localizer(joined(lines, " ")), width, 2.5)

    def _rules(self, width: float) -> list[FlowRow]:
        rules = [rule for rule in self.layout.scenario.rules if rule.level == "error"]
        texts = [capitalised(self.localizer(rule.explain())) + "." for rule in rules]
        rows = [bulleted(text, width, 2.3, MUTED) for text in texts]
        return [heading(self.localizer(say("Set-up rules")), width), *rows] if rows else []
