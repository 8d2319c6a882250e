"""The pages at the front of a pack: the overview, and what to pack for each table."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from itertools import accumulate
from operator import or_

from setupgen.base.options import BALANCED
from setupgen.draw.document import Columns, document, space, titled_page
from setupgen.draw.flow import Row, bulleted, heading, paragraph
from setupgen.draw.svg import INK, MUTED, Page
from setupgen.measures import fairness_words
from setupgen.model.items import Group, Item, traits
from setupgen.rules.selectors import Items
from setupgen.search.event.schedule import Schedule
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Message, Word, capitalised, counted, joined, say

_ROUNDS_ACROSS = 4


@dataclass(frozen=True)
class GameSummary:
    """What the lists say of one table in one round."""

    pieces: Counter[Item]
    markers: Mapping[Group, int]
    fault: Message | None
    imbalance: float | None
    pages: int


@dataclass(frozen=True)
class EventLists:
    schedule: Schedule
    tables: Sequence[Sequence[GameSummary]]

    @property
    def localizer(self) -> Localizer:
        style = self.schedule.style
        return Localizer.of(style, self.schedule.event.rounds[0].units)

    def _page(self, section: Message) -> Page:
        event, localizer = self.schedule.event, self.localizer
        facts = [
            section,
            counted(len(event.tables), "{n} table", "{n} tables"),
            counted(len(event.rounds), "{n} round", "{n} rounds"),
            say("seed {seed}", seed=str(event.seed)),
        ]
        title = localizer(event.name or say("Event"))
        return titled_page(self.schedule.style, title, localizer(joined(facts, " · ")))

    def overview(self, front: int) -> list[Page]:
        """`front` is the number of pages before the first sheet."""
        return document(
            partial(self._page, say("Overview")),
            lambda width: list(self._overview(width, front)),
            least=190,
        )

    def _overview(self, width: float, front: int) -> Iterator[Row]:
        event, localizer = self.schedule.event, self.localizer
        notes = [say("Each table has a set-up sheet for each round, then a map for its players.")]
        if event.scenery_stays:
            notes.append(say("The scenery stays all day: only the objectives and the tokens move."))
        if any(game.imbalance is not None for games in self.tables for game in games):
            notes.append(
                say("A table with an imbalance of {most} or less is balanced.", most=BALANCED)
            )
        yield from (bulleted(localizer(note), width, 3) for note in notes)
        pages = list(
            accumulate((it.pages for games in self.tables for it in games), initial=front + 1)
        )
        for start in range(0, len(event.rounds), _ROUNDS_ACROSS):
            rounds = range(start, min(start + _ROUNDS_ACROSS, len(event.rounds)))
            columns = Columns(width, [0.8, *[1] * len(rounds)], 2.7)
            titles = (
                say("{title}: {text}", title=say("Round {n}", n=n + 1), text=event.rounds[n].name)
                for n in rounds
            )
            yield space(3)
            yield columns.row(["", *map(localizer, titles)], head=True)
            for index, games in enumerate(self.tables):
                cells = [self._cell(games[n], pages[index * len(games) + n]) for n in rounds]
                yield columns.row(
                    [localizer(self.schedule.table_name(index)), *map(localizer, cells)]
                )

    def _cell(self, game: GameSummary, page: int) -> Message:
        facts: list[Message] = [say("p. {n}", n=page)]
        if game.fault:
            facts.append(game.fault)
        elif game.imbalance is not None:
            facts.append(
                say(
                    "imbalance {value}", value=fairness_words.figure(game.imbalance, self.localizer)
                )
            )
        return joined(facts, " · ")

    def packing(self) -> list[Page]:
        return document(
            partial(self._page, say("Packing lists")),
            lambda width: list(self._packing(width)),
            least=85,
        )

    def _packing(self, width: float) -> Iterator[Row]:
        schedule, localizer = self.schedule, self.localizer
        from_club: Counter[Item] = Counter()
        others: Counter[Item] = Counter()
        boxes = [reduce(or_, (game.pieces for game in games)) for games in self.tables]
        shares = [box & Counter(schedule.shares.get(n, ())) for n, box in enumerate(boxes)]
        spare = Counter(schedule.club) - sum(shares, Counter())
        for index, (box, share, games) in enumerate(zip(boxes, shares, self.tables, strict=True)):
            if not schedule.event.tables[index].scenery:  # A fixed or edited layout borrows.
                borrowed = (box - share) & spare
                share, spare = share + borrowed, spare - borrowed
            from_club, others = from_club + share, others + (box - share)
            markers = [
                Items(group).some(most)
                for group in ("objectives", "tokens")
                if (most := max(game.markers[group] for game in games))
            ]
            rows = [*self._box(schedule.table_name(index), box, width)]
            if schedule.club and box - share:
                extra = counted(
                    (box - share).total(),
                    "{n} of them is not from the club’s collection.",
                    "{n} of them are not from the club’s collection.",
                )
                rows.append(paragraph(localizer(extra), width, 2.5, fill=MUTED))
            if markers:
                rows.append(_ticked(localizer(joined(markers)), width))
            yield from _together([*rows, space(3)])
        totals = [
            (say("The club’s total"), from_club),
            (say("Not from the club’s collection") if schedule.club else say("Total"), others),
            (say("Left on the shelf"), Counter(schedule.club) - from_club),
        ]
        for title, box in totals:
            yield from _together([*self._box(title, box, width), space(3)]) if box else ()

    def _box(self, title: Message, box: Counter[Item], width: float) -> Iterator[Row]:
        localizer = self.localizer
        ground = fairness_words.amount(
            "cover", math.fsum(it.outline.area for it in box.elements()), localizer
        )
        yield heading(localizer(title), width)
        yield paragraph(
            localizer(joined([Items("scenery").some(box.total()), ground], " · ")),
            width,
            2.5,
            fill=MUTED,
        )
        for piece in sorted(box, key=lambda it: (-(it.size or 0), -it.outline.area)):
            name = capitalised(
                localizer(piece.name or Word(piece.kind or "")) or localizer(say("Scenery"))
            )
            facts: list[Message] = [f"{box[piece]} × {name}", piece.shape.dimensions]
            facts += traits(piece)
            yield _ticked(localizer(joined(facts, " · ")), width)


def _ticked(text: str, width: float) -> Row:
    def square(page: Page, x: float, y: float) -> None:
        page.rect(x - 1.2, y - 1.2, 2.4, 2.4, fill="none", stroke=INK, stroke_width=0.2)

    return paragraph(text, width, 2.7, indent=4.5, bullet=square)


def _together(rows: Sequence[Row]) -> Sequence[Row]:
    """Keep a short list in one column."""
    height = sum(row.height for row in rows)

    def draw(page: Page, x: float, y: float) -> None:
        for row in rows:
            row.draw(page, x, y)
            y += row.height

    return [Row(height, draw)] if height < 130 else rows
