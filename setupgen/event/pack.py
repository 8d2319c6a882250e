"""Everything that an organiser prints, as one numbered and bookmarked PDF."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from setupgen.draw.svg import Page
from setupgen.event import saved
from setupgen.event.lists import Lists
from setupgen.event.schedule import Game, Schedule
from setupgen.fairness.measures import Fairness
from setupgen.files.saving import refuse_inputs, write_atomically
from setupgen.language import Voice, joined, say
from setupgen.model.event import Event
from setupgen.options import Style
from setupgen.output import Outputs, Result
from setupgen.tables import TableResult, sources


@dataclass(frozen=True)
class _Pack(Result):
    lists: Lists
    sheets: Sequence[tuple[Game, list[Page]]]

    def pages(self) -> list[Page]:
        voice = self.lists.voice
        packing, starts, count = self.lists.packing(), {}, 0
        for game, pages in self.sheets:
            starts[game.table, game.round] = count + 1
            count += len(pages)
        # The overview names pages that follow it, so its own length must be settled first.
        overview: list[Page] = []
        length = -1
        while length < len(overview):
            length = len(overview)
            before = length + len(packing)
            overview = self.lists.overview({key: n + before for key, n in starts.items()})
        overview[0].bookmarks = [(1, voice(say("Overview")))]
        packing[0].bookmarks = [(1, voice(say("Packing lists")))]
        pages = [*overview, *packing, *(page for _, its in self.sheets for page in its)]
        for number, page in enumerate(pages, 1):
            page.number_as(voice(say("page {n} of {total}", n=number, total=len(pages))))
        return pages


def _sheets(game: Game, schedule: Schedule) -> list[Page]:
    style, name = schedule.style, schedule.event.name
    voice, players = Voice(style.lang), say("Players’ map")
    sheet = TableResult(game.layout, style, game.report, "measures", name or "").pages()
    note = joined(filter(None, (players, name)), " · ")
    chart = TableResult(game.layout, style, game.report, "players", note).pages()
    sheet[0].bookmarks = [(1, voice(schedule.table_name(game.table - 1)))] * (game.round == 1)
    title = say(
        "{title}: {text}", title=say("Round {n}", n=game.round), text=game.layout.scenario.name
    )
    sheet[0].bookmarks.append((2, voice(title)))
    chart[0].bookmarks = [(3, voice(players))]
    return [*sheet, *chart]


def write_pack(
    event: Event,
    paths: Sequence[str | Path],
    folder: Path | None,
    style: Style,
    *,
    force: bool,
    warn: Callable[[str], None],
    progress: Callable[[range], Iterable[int]] = iter,
) -> list[Path]:
    """Write the PDF, and the layouts into `folder` if one is given. Return the files written."""
    collections = [event.scenery, *(table.scenery for table in event.tables)]
    inputs = [event.file, *(it.file for it in collections if it), *(it.path for it in event.rounds)]
    inputs += [file for table in event.tables if table.layout for file in sources(table.layout)]
    outputs = Outputs(paths, protected=() if force else inputs, endings=[".pdf"], warn=warn)
    schedule = Schedule(event, style)
    tables, sheets, imbalances = [], [], {}
    files: dict[Path, bytes] = {}
    for index in progress(range(len(event.tables))):
        tables.append(games := schedule.games(index))
        for round, game in enumerate(games):
            if folder and not force and (edited := saved.edited(game, folder)):
                games[round] = game = edited
            elif folder:
                path = saved.path_of(folder, game.table, game.round)
                refuse_inputs(path, outputs.protected)
                files[path] = saved.content(game, folder)
            sheets.append((game, _sheets(game, schedule)))
            imbalances[game.table, game.round] = Fairness(game.layout).imbalance
    for index, games in enumerate(tables):
        for note in dict.fromkeys(note for game in games for note in game.notes):
            warn(f"table {index + 1}: {note}")
    written = outputs.only(_Pack(Lists(schedule, tables, imbalances), sheets))
    for path, content in files.items():
        write_atomically(path, content)
    return [*written, *files]
