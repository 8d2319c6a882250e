"""The overview: a picture of every table, and how its games compare."""

from collections.abc import Iterator, Sequence

from setupgen.draw.document import Columns
from setupgen.draw.event.comparison import comparison, fairness_in_words
from setupgen.draw.event.summary import EventSummary, TableSummary, round_title
from setupgen.draw.flow import FlowRow, bulleted, space
from setupgen.draw.svg import Page
from setupgen.text.messages import Message, counted, say

_ROUNDS_ACROSS = 4


def overview(summary: EventSummary, kinds: Sequence[str], width: float) -> Iterator[FlowRow]:
    """`kinds` are those of the pages that are printed."""
    event, localizer = summary.event, summary.localizer
    yield from (bulleted(localizer(note), width, 3) for note in _notes(summary, kinds))
    for start in range(0, len(event.rounds), _ROUNDS_ACROSS):
        rounds = event.round_numbers[start : start + _ROUNDS_ACROSS]
        columns = Columns(width, [1] * (1 + len(rounds)), 2.7)
        yield space(3)
        yield columns.row(["", *(localizer(round_title(event, n)) for n in rounds)], head=True)
        yield from (_table(summary, table, rounds, columns) for table in summary.tables)


def _notes(summary: EventSummary, kinds: Sequence[str]) -> Iterator[Message]:
    event = summary.event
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
    elif {"sheets", "maps"} <= set(kinds):
        yield say("Each table has a set-up sheet for each round, then a map for its players.")
    if event.scenery_stays and event.tokens and not event.may_move:
        yield say("The scenery stays all day: only the objectives and the tokens move.")
    if not event.tokens:
        yield say("The players place the tokens.")
    yield from comparison(summary)
    games = (it for table in summary.tables for it in table.games.values())
    doubtful = (game for game in games if game.imbalance is not None and game.balanced is None)
    for why in dict.fromkeys(it for game in doubtful for it in game.left_out):
        yield say("A table with a ? may not be balanced, as {why}.", why=why)


def _table(
    summary: EventSummary, table: TableSummary, rounds: Sequence[int], columns: Columns
) -> FlowRow:
    cells = [table.themed_title, *(fairness_in_words(table.games[n]) for n in rounds)]
    pictures = {column: table.games[n].thumbnail for column, n in enumerate(rounds, 1)}
    if len(set(pictures.values())) == 1 and not summary.event.may_move:
        pictures = {0: pictures[1]}
    high = max(it.size[1] for it in pictures.values()) + 2.5
    words = columns.row(list(map(summary.localizer, cells)), below=high)

    def draw(page: Page, x: float, y: float) -> None:
        words.draw(page, x, y)
        for column, picture in pictures.items():
            left = x + columns.width * column / len(cells) + 1.2 * bool(column)
            picture.draw(page, left, y + words.height - high)

    return FlowRow(words.height, draw)
