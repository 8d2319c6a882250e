"""The overview: a picture of every table, and how its games compare."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from setupgen.draw.document import Columns, document
from setupgen.draw.event.comparison import comparison, fairness_in_words
from setupgen.draw.event.summary import EventSummary, TableSummary
from setupgen.draw.flow import FlowRow, bulleted, space
from setupgen.draw.svg import Page
from setupgen.draw.thumbnail import Thumbnail
from setupgen.text.messages import Message, counted, joined, say

_ROUNDS_ACROSS = 4


@dataclass(frozen=True)
class Overview:
    summary: EventSummary
    kinds: Sequence[str]  # Of the pages that are printed.

    def pages(self) -> list[Page]:
        new_page = partial(self.summary.page, say("Overview"))
        return document(new_page, self._rows, least=190)

    def _notes(self) -> Iterator[Message]:
        event, games = (
            self.summary.event,
            [it for table in self.summary.tables for it in table.games.values()],
        )
        if event.may_move:
            yield counted(
                event.may_move,
                "Between rounds, {n} piece of a table may move. Its sheets say which.",
                "Between rounds, up to {n} pieces of a table move. Its sheets say which.",
            )
        elif event.scenery_stays and not event.tokens:
            yield say(
                "Build each table once, from its sheet. Each round’s page has the objectives "
                "and the zones for all."
            )
        elif {"sheets", "maps"} <= set(self.kinds):
            yield say("Each table has a set-up sheet for each round, then a map for its players.")
        if event.scenery_stays and event.tokens and not event.may_move:
            yield say("The scenery stays all day: only the objectives and the tokens move.")
        if not event.tokens:
            yield say("The players place the tokens.")
        yield from comparison(self.summary)
        doubtful = (game for game in games if game.imbalance is not None and game.balanced is None)
        for why in dict.fromkeys(it for game in doubtful for it in game.left_out):
            yield say("A table with a ? may not be balanced, as {why}.", why=why)

    def _rows(self, width: float) -> Iterator[FlowRow]:
        event, localizer = self.summary.event, self.summary.localizer
        yield from (bulleted(localizer(note), width, 3) for note in self._notes())
        for start in range(0, len(event.rounds), _ROUNDS_ACROSS):
            rounds = event.round_numbers[start : start + _ROUNDS_ACROSS]
            columns = Columns(width, [1] * (1 + len(rounds)), 2.7)
            yield space(3)
            yield columns.row(["", *(localizer(self._round_title(n)) for n in rounds)], head=True)
            yield from (self._table(table, rounds, columns) for table in self.summary.tables)

    def _round_title(self, round: int) -> Message:
        name = self.summary.event.scenario(round).name
        return say("{title}: {text}", title=say("Round {n}", n=round), text=name)

    def _table(self, table: TableSummary, rounds: Sequence[int], columns: Columns) -> FlowRow:
        localizer = self.summary.localizer
        cells = [
            joined([table.title, joined(table.themes, " + ")][: 1 + bool(table.themes)], " · "),
            *(fairness_in_words(table.games[n]) for n in rounds),
        ]
        pictures: list[Thumbnail | None] = [None, *(table.games[n].thumbnail for n in rounds)]
        if len(set(pictures[1:])) == 1 and not self.summary.event.may_move:
            pictures = pictures[1:2]
        high = max(it.size[1] for it in pictures if it) + 2.5
        words = columns.row(list(map(localizer, cells)), below=high)

        def draw(page: Page, x: float, y: float) -> None:
            words.draw(page, x, y)
            for index, picture in enumerate(pictures):
                if picture:
                    left = x + columns.width * index / len(cells) + 1.2 * bool(index)
                    picture.draw(page, left, y + words.height - high)

        return FlowRow(words.height, draw)
