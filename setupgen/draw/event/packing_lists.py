"""What to pack for each table, grouped by the box that the club keeps it in."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from setupgen.draw.event.summary import EventSummary, TableSummary
from setupgen.draw.flow import FlowRow, heading, paragraph, space, stacked
from setupgen.draw.names import dotted
from setupgen.draw.svg import INK, MUTED, XY, Page
from setupgen.measures import fairness_words
from setupgen.model.items import Item, traits
from setupgen.rules.selectors import Items
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Message, Word, capitalised, counted, joined, say


def packing_lists(summary: EventSummary, spare: Sequence[Item], width: float) -> Iterator[FlowRow]:
    """`spare` has the club's pieces that no table takes."""
    for table in summary.tables:
        yield from _together(_table(summary, table, width))
    from_club = [it for table in summary.tables for it in table.from_club]
    others = [it for table in summary.tables for it in table.others]
    for title, pieces in (
        (say("The club’s total"), from_club),
        (say("Not from the club’s collection" if summary.event.scenery else "Total"), others),
        (say("Left on the shelf"), spare),
    ):
        yield from _together(_list(title, pieces, width, summary.localizer)) if pieces else ()


def _table(summary: EventSummary, table: TableSummary, width: float) -> Iterator[FlowRow]:
    localizer = summary.localizer
    yield from _list(table.themed_title, [*table.from_club, *table.others], width, localizer)
    if summary.event.scenery and table.others:
        extra = counted(
            len(table.others),
            "{n} of them is not from the club’s collection.",
            "{n} of them are not from the club’s collection.",
        )
        yield paragraph(localizer(extra), width, 2.5, fill=MUTED)
    if markers := [Items(group).some(n) for group, n in table.markers.items() if n]:
        yield _ticked(localizer(joined(markers)), width)


def _list(
    title: Message, pieces: Sequence[Item], width: float, localizer: Localizer
) -> Iterator[FlowRow]:
    ground = fairness_words.amount("cover", math.fsum(it.outline.area for it in pieces), localizer)
    total = dotted(Items("scenery").some(len(pieces)), ground)
    yield heading(localizer(title), width)
    yield paragraph(localizer(total), width, 2.5, fill=MUTED)
    boxes = sorted({it.box or "" for it in pieces}, key=lambda box: (not box, len(box), box))
    for box in boxes:
        if boxes != [""]:
            yield heading(localizer(box or say("In no box")), width, MUTED, size=2.6, ruled=False)
        counts = Counter(piece for piece in pieces if (piece.box or "") == box)
        order = sorted(counts, key=lambda it: (-(it.size or 0), -it.outline.area, it.name or ""))
        for piece in order:
            name = localizer(piece.name or Word(piece.kind or "")) or localizer(say("Scenery"))
            some = f"{counts[piece]} × {capitalised(name)}"
            yield _ticked(localizer(dotted(some, piece.shape.dimensions, *traits(piece))), width)


def _ticked(text: str, width: float) -> FlowRow:
    def square(page: Page, at: XY) -> None:
        page.rect(at[0] - 1.2, at[1] - 1.2, 2.4, 2.4, fill="none", stroke=INK, stroke_width=0.2)

    return paragraph(text, width, 2.7, indent=4.5, bullet=square)


def _together(rows: Iterable[FlowRow]) -> Sequence[FlowRow]:
    """Keep a short list in one column."""
    whole = stacked(*(rows := [*rows, space(3)]))
    return [whole] if whole.height < 130 else rows
