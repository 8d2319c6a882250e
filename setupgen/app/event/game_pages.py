"""The pages of one table, and of one round."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from setupgen.app.save import TablePages
from setupgen.base.budget import Budget
from setupgen.base.options import Style
from setupgen.draw.event.summary import round_title
from setupgen.draw.guide.content import GuideGame, GuideTable
from setupgen.draw.names import dotted
from setupgen.draw.svg import FinishedPage
from setupgen.measures.tape_words import short
from setupgen.model.event import Event
from setupgen.model.findings import Report
from setupgen.model.items import label
from setupgen.model.layout import Layout
from setupgen.rules.judge import all_rules
from setupgen.search.event.differences import rounds_named
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Message, joined, say


class Section(NamedTuple):
    """Pages that go together. A table or a round of 0 means that they serve all."""

    kind: str
    table: int
    round: int
    pages: Sequence[FinishedPage]
    last_round: int  # That they are needed for.


class RoundGame(NamedTuple):
    layout: Layout
    report: Report


class ShownTable(NamedTuple):
    number: int
    name: str | None
    games: Mapping[int, RoundGame]
    cautions: Mapping[int, Sequence[Message]]  # By round.


class _Sheet(NamedTuple):
    kind: str
    rounds: list[int]  # That it is named after.
    pages: TablePages
    bookmarks: list[tuple[int, Message]]


def table_title(number: int, name: str | None, rounds: Message | None = None) -> Message:
    """A name such as "Table 2" takes the number's place. Any other goes last, to be cut if long."""
    title: Message = say("Table {n}", n=number)
    if name and re.fullmatch(r"(?i)table\W*(n[°o]\W*)?\w{1,3}", name):
        title, name = name, None
    title = joined([title, rounds], ", ") if rounds else title
    return say("{id} ({name})", id=title, name=name) if name and name != str(number) else title


@dataclass(frozen=True)
class SheetMaker:
    event: Event
    style: Style
    kinds: Sequence[str]
    budget: Budget
    theme: Message = ""  # Of the table.

    def table(self, table: ShownTable) -> list[Section]:
        number, sections, last = table.number, list[Section](), None
        for kind, rounds, pages, marks in self._sheets(table):
            if not sections:
                marks = [(1, table_title(number, table.name)), *marks]
                pages = replace(pages, link=self.event.url and f"{self.event.url}#table-{number}")
            if kind == "sheets" and self.event.may_move:
                pages, last = _with_moves(pages, last) if last else pages, pages
            sections.append(self._section(number, _Sheet(kind, rounds, pages, marks)))
        return sections

    def _sheets(self, table: ShownTable) -> Iterator[_Sheet]:
        number, name, games, by_round = table
        shared = self._sharing_a_sheet(games) if "sheets" in self.kinds else []
        for rounds in shared:
            named = rounds_named(rounds) if len(shared) > 1 else None
            pages = self._scenery_sheet(table_title(number, name, named), games, rounds)
            cautions = list(dict.fromkeys(it for round in rounds for it in by_round[round]))
            pages = replace(pages, cautions=cautions)
            if named:
                yield _Sheet("sheets", rounds, pages, [(2, named)])
            else:
                yield _Sheet("sheets", [], pages, [])
        for round, game in games.items():
            title = self._worded(table_title(number, name, rounds_named([round])))
            layout = replace(game.layout, name=title, seed=None)
            pages = self._pages(layout, game.report, self.event.name)
            pages = replace(pages, cautions=by_round[round])
            marks = [(2, round_title(self.event, round))]
            if "sheets" in self.kinds and self._needs_own_sheet(layout):
                yield _Sheet("sheets", [round], pages, marks)
                marks = []
            if "maps" in self.kinds:
                note = dotted(say("Players’ map"), self.event.name, self.theme)
                pages = replace(pages, shows="players", note=note)
                yield _Sheet("maps", [round], pages, [*marks, (3, say("Players’ map"))])

    def guide(self, table: ShownTable) -> GuideTable:
        """Scenery that several rounds share has the numbers of its one sheet in them all."""
        number, name, games, by_round = table
        event, in_guide = self.event, dict[int, GuideGame]()
        units = self.style.units or event.rounds[0].units
        for round in [n for n in games if n >= event.played]:
            layout, report = games[round]
            pages = self._pages(replace(layout, collection=event.scenery), report)
            game = replace(pages, cautions=by_round[round]).in_guide(units)
            in_guide[round] = game._replace(round=round)
        for rounds in self._sharing_a_sheet(games):
            sheet = self._scenery_sheet("", games, rounds).in_guide(units)
            for game in (in_guide[n] for n in rounds if n in in_guide):
                measured = {
                    tape: [*(it for it in its if it.item.group != "scenery"), *sheet.measured[tape]]
                    for tape, its in game.measured.items()
                }
                in_guide[game.round] = game._replace(measured=measured)
        played = in_guide.pop(event.played, None) if len(in_guide) > 1 else None
        title, to_play = table_title(number, name), list(in_guide.values())
        return GuideTable(number, title, to_play, self.style.lang, self.theme, played)

    def rounds(self) -> Iterator[Section]:
        for round in self.event.round_numbers if "rounds" in self.kinds else ():
            scenario, title = self.event.scenario(round), self._worded(say("Round {n}", n=round))
            stated = (it for it in all_rules(scenario) if it in scenario.rules)
            rules = (it for it in stated if "tokens" in it.groups and not it.turn_order)
            for_players = replace(scenario, rules=tuple(rules))
            layout = Layout(for_players, objectives=scenario.objectives, name=title)
            pages = self._pages(layout, Report(()), say("for every table"), self.event.name)
            marks = [(1, round_title(self.event, round))]
            yield self._section(0, _Sheet("rounds", [round], replace(pages, zones=True), marks))

    def _needs_own_sheet(self, layout: Layout) -> bool:
        is_bare = not layout.tokens and layout.objectives == layout.scenario.objectives
        return not (self.event.scenery_stays and not self.event.tokens and is_bare)

    def _sharing_a_sheet(self, games: Mapping[int, RoundGame]) -> list[list[int]]:
        """Group the rounds in a row that have one arrangement. One that is past has no sheet."""
        bare = {n: it.layout for n, it in games.items() if not self._needs_own_sheet(it.layout)}
        runs = groupby(bare, lambda n: (bare[n].scenery, bare[n].scenario.table.bounds))
        groups = [list(rounds) for _, rounds in runs]
        to_play = [it for it in groups if it[-1] > self.event.played or self.event.may_move]
        return to_play or groups

    def _scenery_sheet(
        self, title: Message, games: Mapping[int, RoundGame], rounds: Sequence[int]
    ) -> TablePages:
        """The scenery alone, with numbers that suit each of the rounds."""
        first, name = games[rounds[0]].layout, self._worded(self.event.name or say("Event"))
        ground = replace(
            first.scenario, name=name, regions=(), objectives=(), rules=(), token=None, source=None
        )
        pieces = tuple(replace(piece, owner=None) for piece in first.scenery)
        layout = Layout(ground, pieces, name=self._worded(title))
        errors = {round: games[round].report.errors for round in rounds}
        faults = ((n, it.explanation) for n in rounds for it in errors[n])
        note = next((say("in round {n}, {fault}", n=n, fault=it) for n, it in faults), None)
        pages = self._pages(layout, Report(max(errors.values(), key=len)), note)
        return replace(pages, also=[games[round].layout for round in rounds])

    def _pages(self, layout: Layout, report: Report, *facts: Message | None) -> TablePages:
        note = dotted(*facts, self.theme)
        return TablePages(layout, self.style, report, note=note, budget=self.budget)

    def _worded(self, message: Message) -> str:
        return Localizer(self.style.lang)(message)

    def _section(self, table: int, sheet: _Sheet) -> Section:
        pages = sheet.pages.pages()
        pages[0].bookmarks = [(depth, self._worded(it)) for depth, it in sheet.bookmarks]
        first = min(sheet.rounds, default=0)
        last = max(sheet.rounds, default=len(self.event.rounds))
        return Section(sheet.kind, table, first, [it.finished() for it in pages], last)


def _with_moves(pages: TablePages, last: TablePages) -> TablePages:
    """Head a sheet with the pieces whose numbers are not those of the sheet before."""
    units = pages.style.units or pages.layout.scenario.units
    stood, moves = {it.item.id: it for it in last.measured(units)}, list[Message]()
    pieces = [it for it in pages.measured(units) if it.item.group == "scenery"]
    for new in pieces:
        old = stood.get(new.item.id)
        words = {"piece": label(new.item), "marks": joined(map(short, new.marks[:2]), ", ")}
        if not old or old.item.outline != new.item.outline:
            moves.append(say("Put {piece} at {marks}, as on the map.", **words))
        elif old.item.angle != new.item.angle:
            moves.append(say("Move {piece} to {marks}, and turn it as on the map.", **words))
        elif old.marks != new.marks:
            moves.append(say("Move {piece} to {marks}.", **words))
    if len(moves) < len(pieces):
        moves.append(say("The rest stays where it is." if moves else "No piece moves."))
    now = {(it.id, it.outline) for it in pages.layout.scenery}
    gone = (it for it in last.layout.scenery if (it.id, it.outline) not in now)
    moves[:0] = (say("Take {piece} away.", piece=label(it)) for it in gone)
    return replace(pages, before=last.layout.scenery, cautions=[*moves, *pages.cautions])
