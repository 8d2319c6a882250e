"""What the front pages say of each table."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from setupgen.base.options import Style
from setupgen.draw.document import document, titled_page
from setupgen.draw.flow import FlowRow
from setupgen.draw.names import dotted
from setupgen.draw.svg import Page
from setupgen.draw.thumbnail import Thumbnail
from setupgen.measures.likeness import Pattern
from setupgen.model.event import Event
from setupgen.model.items import Group, Item
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Message, counted, joined, say


@dataclass(frozen=True)
class GameSummary:
    fault: Message | None
    imbalance: float | None
    balanced: bool | None
    left_out: Sequence[Message]  # What its balance could not take in, and how to supply it.
    thumbnail: Thumbnail
    pattern: Pattern
    seen: Sequence[float]  # Of the opposing half, by each player.
    cover: float


@dataclass(frozen=True)
class TableSummary:
    """The pieces and the markers are those of the rounds still to play."""

    number: int
    title: Message
    games: Mapping[int, GameSummary]
    from_club: Sequence[Item]
    others: Sequence[Item]
    markers: Mapping[Group, int]
    themes: Sequence[str]  # Its own, and any that it borrows from.

    @property
    def themed_title(self) -> Message:
        return dotted(self.title, joined(self.themes, " + ") if self.themes else None)


@dataclass(frozen=True)
class EventSummary:
    event: Event
    seed: int
    style: Style
    tables: Sequence[TableSummary]

    @property
    def localizer(self) -> Localizer:
        return self.style.localizer(self.event.rounds[0].units)

    def pages(
        self, section: Message, rows: Callable[[float], Iterable[FlowRow]], least: float
    ) -> list[Page]:
        """Run rows down columns at least `least` wide, under the event's name."""
        tables = counted(len(self.tables), "{n} table", "{n} tables")
        rounds = counted(len(self.event.rounds), "{n} round", "{n} rounds")
        facts = dotted(section, tables, rounds, say("seed {seed}", seed=str(self.seed)))
        title, subtitle = map(self.localizer, (self.event.name or say("Event"), facts))
        return document(partial(titled_page, self.style, title, subtitle), rows, least)


def round_title(event: Event, round: int) -> Message:
    return say("{title}: {text}", title=say("Round {n}", n=round), text=event.scenario(round).name)
