"""What to pack for each table, grouped by the box that the club keeps it in."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from setupgen.draw.document import document
from setupgen.draw.event.summary import EventSummary, TableSummary
from setupgen.draw.flow import FlowRow, heading, paragraph, space, stacked
from setupgen.draw.svg import INK, MUTED, XY, Page
from setupgen.measures import fairness_words
from setupgen.model.items import Item, traits
from setupgen.rules.selectors import Items
from setupgen.text.messages import Message, Word, capitalised, counted, joined, say


@dataclass(frozen=True)
class PackingLists:
    summary: EventSummary
    left_over: Sequence[Item]  # Of the club's pieces.

    def pages(self) -> list[Page]:
        new_page = partial(self.summary.page, say("Packing lists"))
        return document(new_page, self._rows, least=85)

    def _rows(self, width: float) -> Iterator[FlowRow]:
        tables, has_club = self.summary.tables, self.summary.event.scenery
        for table in tables:
            yield from _together(self._table(table, width))
        totals = [
            (say("The club’s total"), [it for table in tables for it in table.from_club]),
            (
                say("Not from the club’s collection") if has_club else say("Total"),
                [it for table in tables for it in table.others],
            ),
            (say("Left on the shelf"), self.left_over),
        ]
        for title, pieces in totals:
            yield from _together(self._list(title, pieces, width)) if pieces else ()

    def _table(self, table: TableSummary, width: float) -> Iterator[FlowRow]:
        localizer = self.summary.localizer
        yield from self._list(
            joined(
                filter(None, [table.title, joined(table.themes, " + ") if table.themes else ""]),
                " · ",
            ),
            [*table.from_club, *table.others],
            width,
        )
        if self.summary.event.scenery and table.others:
            extra = counted(
                len(table.others),
                "{n} of them is not from the club’s collection.",
                "{n} of them are not from the club’s collection.",
            )
            yield paragraph(localizer(extra), width, 2.5, fill=MUTED)
        if markers := [Items(group).some(n) for group, n in table.markers.items() if n]:
            yield _ticked(localizer(joined(markers)), width)

    def _list(self, title: Message, pieces: Sequence[Item], width: float) -> Iterator[FlowRow]:
        localizer = self.summary.localizer
        ground = fairness_words.amount(
            "cover", math.fsum(it.outline.area for it in pieces), localizer
        )
        total = joined([Items("scenery").some(len(pieces)), ground], " · ")
        yield heading(localizer(title), width)
        yield paragraph(localizer(total), width, 2.5, fill=MUTED)
        boxes = sorted(
            {piece.box or "" for piece in pieces}, key=lambda box: (not box, len(box), box)
        )
        for box in boxes:
            if boxes != [""]:
                yield heading(
                    localizer(box or say("In no box")), width, MUTED, size=2.6, ruled=False
                )
            counts = Counter(piece for piece in pieces if (piece.box or "") == box)
            for piece in sorted(
                counts, key=lambda it: (-(it.size or 0), -it.outline.area, it.name or "")
            ):
                name = localizer(piece.name or Word(piece.kind or "")) or localizer(say("Scenery"))
                facts = [
                    f"{counts[piece]} × {capitalised(name)}",
                    piece.shape.dimensions,
                    *traits(piece),
                ]
                yield _ticked(localizer(joined(facts, " · ")), width)


def _ticked(text: str, width: float) -> FlowRow:
    def square(page: Page, at: XY) -> None:
        page.rect(at[0] - 1.2, at[1] - 1.2, 2.4, 2.4, fill="none", stroke=INK, stroke_width=0.2)

    return paragraph(text, width, 2.7, indent=4.5, bullet=square)


def _together(rows: Iterable[FlowRow]) -> Sequence[FlowRow]:
    """Keep a short list in one column."""
    whole = stacked(*(rows := [*rows, space(3)]))
    return [whole] if whole.height < 130 else rows
