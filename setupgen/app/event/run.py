"""One run of `pack`."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from setupgen.app.event.book import BookPage, book, page_kinds
from setupgen.app.event.event_notes import event_notes
from setupgen.app.event.game_pages import SheetMaker
from setupgen.app.event.session import EventSession
from setupgen.app.event.table_job import TableJob, TableResult
from setupgen.app.event.tables import Tables, left_on_the_shelf
from setupgen.app.load import with_notes
from setupgen.base.budget import Budget
from setupgen.base.errors import InputError
from setupgen.base.options import Style
from setupgen.draw.event.summary import EventSummary
from setupgen.model.event import Event, Packed, PackedTable
from setupgen.place.joined_sections import joins_hint
from setupgen.rules.spelling import refuse_misspelt_words
from setupgen.search.balancing import refuse_unmeasured
from setupgen.search.event.matching import usual_figures
from setupgen.search.event.plans import TablePlan
from setupgen.store.event_folder import EventFolder, usual_folder
from setupgen.store.folder_lock import locked
from setupgen.store.loading import Source, load_event
from setupgen.store.outputs import BOOK_ENDINGS, Outputs, Warn
from setupgen.store.reading import is_file
from setupgen.store.workers import Runner
from setupgen.text.messages import joined, say


@dataclass(frozen=True)
class PackOptions:
    layouts: str | Path | None = None
    seed: int | None = None
    redo: Sequence[str] = ()
    changes: str | Path | None = None
    pages: str | Sequence[str] | None = None
    force: bool = False
    always_keeps: bool = False  # An event's file that names no folder gets the usual one.


def write_pack(
    source: Source,
    paths: Sequence[str | Path],
    style: Style,
    options: PackOptions,
    warn: Warn,
    *,
    run_tables: Runner = map,
    run_pages: Runner = map,
    budget: Budget | None = None,
) -> Packed:
    """Bring the tables up to date, saving each as it is found, and write the PDF or the guide.

    The two runners may share their tasks between processes.
    """
    event = with_notes(load_event(source), warn)
    place = event.layouts if options.layouts is None else Path(options.layouts)
    if not place and options.always_keeps and event.path:
        place = usual_folder(event.path)
    folder = EventFolder(place) if place else None
    with locked(place, event.file or "") if place else nullcontext():
        return _packed(
            event, folder, paths, style, options, warn, run_tables, run_pages, budget or Budget()
        )


def _packed(
    event: Event,
    folder: EventFolder | None,
    paths: Sequence[str | Path],
    style: Style,
    options: PackOptions,
    warn: Warn,
    run_tables: Runner,
    run_pages: Runner,
    budget: Budget,
) -> Packed:
    kinds = page_kinds(event, options.pages)
    if not folder and options.changes:
        raise InputError(
            say("the changes are found from the saved tables; add `layouts: DIR` to the event")
        )
    outputs = Outputs(paths, 1, event.sources, BOOK_ENDINGS, warn, run_pages, options.force)
    changes = options.changes and replace(outputs, paths=[options.changes], endings=[".pdf"])
    if options.changes and Path(options.changes).resolve() in [Path(it).resolve() for it in paths]:
        raise InputError(
            say("the changes need a file of their own, or they would replace the whole pack")
        )
    _refuse_unplayable(event)
    session = EventSession(event, folder, options.redo, seed=options.seed, force=options.force)
    endings = {Path(it).suffix.lower() for it in paths}
    kinds = kinds if ".pdf" in endings or changes else []
    job = TableJob(event, session.record.seed, style, kinds, ".html" in endings, folder, budget)
    plans = reversed(session.plans)
    sorts = {(it.record.entry, *it.open_rounds(event), bool(it.saved)): it for it in plans}
    for plan in sorts.values():
        job.refuse_hopeless(plan)
    for file in session.files:
        outputs.refuse_input(file)
    session.begin(warn)
    has_peers = len(session.plans) > 1
    peers = usual_figures(session.plans, job.dealer(session.plans[0])) if has_peers else {}
    for plan in session.plans:
        plan.peers = {n: peers[n] for n in plan.rounds_to_deal(event) if n in peers}
    results = Tables(session, job).worked_out(run_tables)
    for note in event_notes(session, results):
        warn(note)
    summary = EventSummary(event, job.seed, style, [it.summary for it in results])
    sections = list(SheetMaker(event, style, kinds, budget).rounds())
    sections += [it for table in results for it in table.sections]
    left_over = left_on_the_shelf(session.club, [it.summary.from_club for it in results])
    pages = book(summary, left_over, kinds, sections)
    if (kinds and not pages) or (job.has_guide and not results):
        raise InputError(say("there is no page to print, as every table is closed"))
    guides = [it.guide for it in results if it.guide]
    books = outputs.book([it.page for it in pages], guides, event.name or say("Event"))
    books += _write_changes(changes, pages, session) if changes else []
    session.save_pages({it.key: it.digest for it in pages}, reprinted=bool(changes))
    return Packed(
        name=event.name or say("Event"),
        seed=job.seed,
        tables=list(map(partial(_packed_table, event), session.plans, results)),
        changes=[
            say("{title}: {text}", title=it.summary.title, text=joined(it.changes, "; "))
            for it in results
            if it.changes
        ],
        books=books,
        folder=folder.path if folder else None,
        layouts=session.files,
        rewritten=sum(len(it.files) for it in results) if folder else 0,
        hint=joins_hint(event.scenery) if event.scenery and (not session.is_resumed) else None,
    )


def _refuse_unplayable(event: Event) -> None:
    to_play = event.rounds[event.played :]
    for scenario in to_play:
        club = event.scenery or event.usual_scenery[scenario]
        for scenery in [club, *(it.scenery for it in event.tables if it.scenery)]:
            refuse_misspelt_words(scenario, scenery.pieces, scenery.file)
    for scenario in to_play if "sight" in event.options else ():
        refuse_unmeasured(scenario, for_sight=True)


def _write_changes(
    outputs: Outputs, pages: Sequence[BookPage], session: EventSession
) -> list[Path]:
    """The last reprint may not have been printed yet, so it is never lost."""
    (reprint,) = map(Path, outputs.paths)
    needed = (it for it in pages if it.last_round > session.event.played)
    if not (changed := [it.page for it in needed if session.record.pages.get(it.key) != it.digest]):
        outputs.warn(say("no page has changed, so {file} is not written", file=reprint))
        return []
    if session.folder and is_file(reprint):
        copy = session.folder.keep_a_copy(reprint)
        outputs.warn(say("the earlier {file} is now {copy}", file=reprint, copy=copy))
    return outputs.book([replace(page, bookmarks=()) for page in changed])


def _packed_table(event: Event, plan: TablePlan, result: TableResult) -> PackedTable:
    games = result.summary.games.values()
    to_play = [it for round, it in result.summary.games.items() if round not in plan.played]
    return PackedTable(
        number=plan.record.number,
        name=plan.table.name or result.summary.title,
        changed=bool(result.files) or plan.reopened,
        imbalance=max((it.imbalance for it in games if it.imbalance is not None), default=None),
        balanced=min((it.balanced for it in games), key=[False, None, True].index),
        legal=not any(it.fault for it in to_play),
        misses=bool(result.misses),
    )
