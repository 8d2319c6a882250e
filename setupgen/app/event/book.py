"""Putting an event's pages in order, numbering them, and telling which have changed."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from setupgen.app.event.game_pages import Section
from setupgen.base.errors import InputError, suggest
from setupgen.base.options import PAGE_KINDS
from setupgen.draw.event.overview import overview
from setupgen.draw.event.packing_lists import packing_lists
from setupgen.draw.event.summary import EventSummary
from setupgen.draw.names import dotted
from setupgen.draw.svg import FinishedPage
from setupgen.formats.seals import digest
from setupgen.model.event import Event
from setupgen.model.items import Item
from setupgen.text.messages import say

_TITLES = {"overview": say("Overview"), "lists": say("Packing lists"), "maps": say("Players’ map")}


class BookPage(NamedTuple):
    key: str  # The same from run to run.
    digest: str
    page: FinishedPage
    last_round: int


def page_kinds(event: Event, asked: str | Sequence[str] | None) -> list[str]:
    if asked is None:
        is_built_once = event.scenery_stays and not event.tokens
        return [kind for kind in PAGE_KINDS if kind != ("maps" if is_built_once else "rounds")]
    typed = asked.split(",") if isinstance(asked, str) else asked
    words = [it.strip().casefold() for it in typed]
    for word in words or [""]:
        if word not in PAGE_KINDS:
            hint = suggest(word, PAGE_KINDS)
            raise InputError(say('unknown pages "{word}"; {hint}', word=word[:40], hint=hint))
    return words


def book(
    summary: EventSummary,
    left_over: Sequence[Item],
    kinds: Sequence[str],
    sections: Sequence[Section],
) -> list[BookPage]:
    front = []
    for kind, rows, least_width in (
        ("overview", partial(overview, summary, kinds), 190),
        ("lists", partial(packing_lists, summary, left_over), 85),
    ):
        if kind in kinds:
            pages = summary.pages(_TITLES[kind], rows, least_width)
            pages[0].bookmarks = [(1, summary.localizer(_TITLES[kind]))]
            finished = [page.finished() for page in pages]
            front.append(Section(kind, 0, 0, finished, len(summary.event.rounds)))
    return [_page(it, n, summary) for it in (*front, *sections) for n in range(len(it.pages))]


def _page(section: Section, index: int, summary: EventSummary) -> BookPage:
    """Pages count within their table, so that a reprint's never clash with those that are kept."""
    kind, table, round, pages, last_round = section
    facts = dotted(
        table and say("Table {n}", n=table),
        round and say("Round {n}", n=round),
        _TITLES.get(kind),
        say("page {n} of {total}", n=index + 1, total=len(pages)),
    )
    key, page, footer = f"{kind} {table} {round} {index}", pages[index], summary.localizer(facts)
    return BookPage(key, digest(page.svg + footer), page.numbered(footer), last_round)
