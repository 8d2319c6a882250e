"""What the front pages say of each table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from setupgen.base.options import Style
from setupgen.draw.document import titled_page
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


@dataclass(frozen=True)
class EventSummary:
    event: Event
    seed: int
    style: Style
    tables: Sequence[TableSummary]

    @property
    def localizer(self) -> Localizer:
        return self.style.localizer(self.event.rounds[0].units)

    def page(self, section: Message) -> Page:
        facts = [
            section,
            counted(len(self.tables), "{n} table", "{n} tables"),
            counted(len(self.event.rounds), "{n} round", "{n} rounds"),
            say("seed {seed}", seed=str(self.seed)),
        ]
        title = self.localizer(self.event.name or say("Event"))
        return titled_page(self.style, title, self.localizer(joined(facts, " · ")))
