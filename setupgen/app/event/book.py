"""Putting an event's pages in order, numbering them, and telling which have changed."""

from collections.abc import Sequence
from typing import NamedTuple

from setupgen.app.event.game_pages import Section
from setupgen.base.errors import InputError, suggest
from setupgen.base.options import PAGE_KINDS
from setupgen.draw.event.overview import Overview
from setupgen.draw.event.packing_lists import PackingLists
from setupgen.draw.event.summary import EventSummary
from setupgen.draw.svg import FinishedPage, Page
from setupgen.formats.seals import digest
from setupgen.model.event import Event
from setupgen.model.items import Item
from setupgen.text.messages import Message, joined, say


class BookPage(NamedTuple):
    key: str  # The same from run to run.
    digest: str
    page: FinishedPage
    last_round: int


def page_kinds(event: Event, asked: str | Sequence[str] | None) -> list[str]:
    if asked is None:
        is_built_once = event.scenery_stays and not event.tokens
        return [kind for kind in PAGE_KINDS if kind != ("maps" if is_built_once else "rounds")]
    words = [
        it.strip().casefold() for it in (asked.split(",") if isinstance(asked, str) else asked)
    ]
    for word in words or [""]:
        if word not in PAGE_KINDS:
            raise InputError(
                say(
                    'unknown pages "{word}"; {hint}', word=word[:40], hint=suggest(word, PAGE_KINDS)
                )
            )
    return words


def book(
    summary: EventSummary,
    left_over: Sequence[Item],
    kinds: Sequence[str],
    sections: Sequence[Section],
) -> list[BookPage]:
    sections = list(sections)
    if "lists" in kinds:
        lists = PackingLists(summary, left_over).pages()
        sections.insert(0, _front("lists", say("Packing lists"), lists, summary))
    if "overview" in kinds:
        sections.insert(
            0, _front("overview", say("Overview"), Overview(summary, kinds).pages(), summary)
        )
    return [
        BookPage(
            f"{it.kind} {it.table} {it.round} {n}",
            digest(page.svg + _footer(it, n + 1, summary)),
            page.numbered(_footer(it, n + 1, summary)),
            it.last_round,
        )
        for it in sections
        for n, page in enumerate(it.pages)
    ]


def _footer(section: Section, number: int, summary: EventSummary) -> str:
    """Pages count within their table, so that a reprint's never clash with those that are kept."""
    kinds = {
        "overview": say("Overview"),
        "lists": say("Packing lists"),
        "maps": say("Players’ map"),
    }
    parts = [
        section.table and say("Table {n}", n=section.table),
        section.round and say("Round {n}", n=section.round),
        kinds.get(section.kind),
        say("page {n} of {total}", n=number, total=len(section.pages)),
    ]
    return summary.localizer(joined(filter(None, parts), " · "))


def _front(kind: str, title: Message, pages: list[Page], summary: EventSummary) -> Section:
    pages[0].bookmarks = [(1, summary.localizer(title))]
    return Section(kind, 0, 0, [page.finished() for page in pages], len(summary.event.rounds))
