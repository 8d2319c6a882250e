"""How an event's tables compare, in words."""

import statistics
from collections.abc import Callable, Iterator, Mapping

from setupgen.base.options import BALANCED
from setupgen.draw.event.summary import EventSummary, GameSummary
from setupgen.measures.likeness import COVER_SPREAD, SIGHT_SPREAD
from setupgen.text.messages import Message, counted, joined, say

_MOST_NAMED = 12


def fairness_in_words(game: GameSummary) -> Message:
    if game.fault or game.imbalance is None:
        return game.fault or ""
    if game.imbalance <= BALANCED:
        return say("balanced") if game.balanced else joined([say("balanced"), "?"], " ")
    return say("a little uneven") if game.imbalance <= 3 * BALANCED else say("favours one side")


def comparison(summary: EventSummary) -> Iterator[Message]:
    sight = _means(summary, lambda it: statistics.fmean(it.seen) if it.seen else None)
    cover = _means(summary, lambda it: it.cover)
    if len(sight) > 1:
        middle = statistics.median(sight.values())
        words = say("closed"), say("half open"), say("open")
        yield say(
            "The tables are {open}: players see {low:.0%} to {high:.0%} of the opposing half.",
            open=words[(middle >= 0.3) + (middle >= 0.6)],
            low=min(sight.values()),
            high=max(sight.values()),
        )
    odd = [
        *_odd(sight, lambda _: 1.5 * SIGHT_SPREAD, say("more closed"), say("more open")),
        *_odd(cover, lambda it: 1.5 * COVER_SPREAD * it, say("barer"), say("fuller")),
    ]
    if len(cover) > 1 and not odd:
        yield say("They match in sight and in cover." if sight else "The tables match in cover.")
    yield from odd


def _means(
    summary: EventSummary, figure: Callable[[GameSummary], float | None]
) -> dict[int, float]:
    """Return each table's mean figure, over the rounds that have one."""
    found = (
        (table.number, [it for it in map(figure, table.games.values()) if it is not None])
        for table in summary.tables
    )
    return {number: statistics.fmean(its) for number, its in found if its}


def _odd(
    figures: Mapping[int, float], spread: Callable[[float], float], low: Message, high: Message
) -> Iterator[Message]:
    middle = statistics.median(figures.values() or [0])
    for way, word in ((-1, low), (1, high)):
        if numbers := [n for n, it in figures.items() if way * (it - middle) > spread(middle)]:
            yield counted(
                len(numbers),
                "Table {numbers} is {word} than the others.",
                "Each of tables {numbers} is {word} than the others.",
                numbers=joined([*numbers[:_MOST_NAMED], *["…"] * (len(numbers) > _MOST_NAMED)]),
                word=word,
            )
