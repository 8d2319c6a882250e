"""Everything that an organiser prints, as one numbered and bookmarked PDF."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from setupgen.app.load import with_notes
from setupgen.app.save import TablePages
from setupgen.base.budget import Budget
from setupgen.base.errors import NoLayoutFound
from setupgen.base.options import Style
from setupgen.draw.event import EventLists, GameSummary
from setupgen.draw.svg import FinishedPage
from setupgen.measures.fairness import Fairness
from setupgen.model.event import Event
from setupgen.model.items import unplaced
from setupgen.search.event.schedule import Game, Schedule
from setupgen.store import event_folder as saved
from setupgen.store.loading import Source, load_event
from setupgen.store.outputs import Outputs, Warn
from setupgen.store.saving import refuse_inputs, write_atomically
from setupgen.store.workers import Runner
from setupgen.text.localizer import Localizer
from setupgen.text.messages import joined, say


@dataclass(frozen=True)
class Printed:
    """All that the pack needs of one table in one round."""

    entry: GameSummary
    pages: Sequence[FinishedPage]
    notes: Sequence[str]
    file: tuple[Path, bytes] | None


@dataclass(frozen=True)
class _Job:
    """Works out and draws one table, which another process may do."""

    schedule: Schedule
    folder: Path | None
    force: bool

    def __call__(self, index: int) -> list[Printed]:
        return list(map(self._printed, self.schedule.games(index)))

    def _printed(self, game: Game) -> Printed:
        folder, file = self.folder, None
        if (
            folder
            and not self.force
            and (edited := saved.edited(game, folder, self.schedule.budget))
        ):
            game = edited
        elif folder:
            file = saved.path_of(folder, game.table, game.round), saved.content(game, folder)
        layout, pages = game.layout, self._pages(game)
        entry = GameSummary(
            pieces=Counter(map(unplaced, layout.scenery)),
            markers={"objectives": len(layout.objectives), "tokens": len(layout.tokens)},
            fault=None if game.report.legal else game.report.verdict,
            imbalance=Fairness(layout).imbalance,
            pages=len(pages),
        )
        return Printed(entry, pages, game.notes, file)

    def _pages(self, game: Game) -> list[FinishedPage]:
        style, name = self.schedule.style, self.schedule.event.name
        localizer, players = Localizer(style.lang), say("Players’ map")
        sheet = TablePages(game.layout, style, game.report, "measures", name or "").pages()
        note = joined(filter(None, (players, name)), " · ")
        chart = TablePages(game.layout, style, game.report, "players", note).pages()
        table, round = self.schedule.table_name(game.table - 1), say("Round {n}", n=game.round)
        title = say("{title}: {text}", title=round, text=game.layout.scenario.name)
        sheet[0].bookmarks = [*[(1, localizer(table))] * (game.round == 1), (2, localizer(title))]
        chart[0].bookmarks = [(3, localizer(players))]
        return [page.finished() for page in (*sheet, *chart)]


def _book(schedule: Schedule, tables: Sequence[Sequence[Printed]]) -> list[FinishedPage]:
    lists = EventLists(schedule, [[game.entry for game in games] for games in tables])
    localizer, packing = lists.localizer, lists.packing()
    # The overview names the pages that follow it, so its own length must be settled first.
    length = 1
    while len(overview := lists.overview(length + len(packing))) > length:
        length = len(overview)
    overview[0].bookmarks = [(1, localizer(say("Overview")))]
    packing[0].bookmarks = [(1, localizer(say("Packing lists")))]
    pages = [page.finished() for page in (*overview, *packing)]
    pages += [page for games in tables for game in games for page in game.pages]
    return [
        page.numbered(localizer(say("page {n} of {total}", n=number, total=len(pages))))
        for number, page in enumerate(pages, 1)
    ]


@dataclass(frozen=True)
class Packed:
    event: Event
    books: Sequence[Path]
    layouts: Sequence[Path]


def write_pack(
    source: Source,
    paths: Sequence[str | Path],
    folder: Path | None,
    style: Style,
    *,
    seed: int | None = None,
    force: bool,
    budget: Budget | None = None,
    warn: Warn,
    run: Runner = map,
) -> Packed:
    """Write the PDF, and the layouts into `folder` if one is given.

    `run` is given a job and the number of tables, and yields the job's result for each.
    """
    event = with_notes(load_event(source, seed), warn)
    collections = [event.scenery, *(table.scenery for table in event.tables)]
    inputs = [event.file, *(it.file for it in collections if it), *(it.path for it in event.rounds)]
    inputs += [file for table in event.tables if table.layout for file in table.layout.sources]
    outputs = Outputs(paths, protected=() if force else inputs, endings=[".pdf"], warn=warn)
    schedule = Schedule(event, style, budget := budget or Budget())
    try:
        tables = list(run(_Job(schedule, folder, force), range(len(event.tables))))
    except NoLayoutFound:
        shares, schedule = schedule.shares, Schedule(event, style, budget, smallest_only=True)
        if schedule.shares == shares:
            raise
        warn("some of the club's pieces did not fit, so only its smallest are used")
        tables = list(run(_Job(schedule, folder, force), range(len(event.tables))))
    own = Counter(table.scenery.file for table in event.tables if table.scenery)
    for file in (file for file, count in own.items() if count > 1):
        warn(f"{own[file]} tables name {file} as their own scenery, so each needs a set of it")
    for number, games in enumerate(tables, 1):
        for note in dict.fromkeys(note for game in games for note in game.notes):
            warn(f"table {number}: {note}")
    files = dict(game.file for games in tables for game in games if game.file)
    for path in files:
        refuse_inputs(path, outputs.protected)
    written = outputs.book(_book(schedule, tables))
    for path, content in files.items():
        write_atomically(path, content)
    return Packed(event, written, list(files))
