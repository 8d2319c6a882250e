"""The pages of one table, and of one round."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from setupgen.app.save import TablePages
from setupgen.base.budget import Budget
from setupgen.base.options import Style
from setupgen.draw.guide.content import GuideGame, GuideTable
from setupgen.draw.svg import FinishedPage, Page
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


def _of_rounds(cautions: Mapping[int, Sequence[Message]], rounds: Sequence[int]) -> list[Message]:
    return list(dict.fromkeys(it for round in rounds for it in cautions[round]))


@dataclass(frozen=True)
class SheetMaker:
    event: Event
    style: Style
    kinds: Sequence[str]
    budget: Budget
    theme: Message = ""  # Of the table.

    def table(
        self,
        number: int,
        name: str | None,
        games: Mapping[int, RoundGame],
        by_round: Mapping[int, Sequence[Message]],
    ) -> list[Section]:
        """`by_round` has the cautions for a table that should be balanced, and may not be."""
        event, sheets = self.event, list[_Sheet]()
        shared = self._sharing_a_sheet(games) if "sheets" in self.kinds else []
        for rounds in shared:
            named = [rounds_named(rounds)] * (len(shared) > 1)
            its = {round: games[round] for round in rounds}
            pages = self._scenery_sheet(
                table_title(number, name, *named), its, _of_rounds(by_round, rounds)
            )
            sheets.append(_Sheet("sheets", rounds * len(named), pages, [(2, it) for it in named]))
        for round, (layout, report) in games.items():
            title = Localizer(self.style.lang)(table_title(number, name, rounds_named([round])))
            layout, marks = replace(layout, name=title, seed=None), [(2, self._round_title(round))]
            pages = TablePages(
                layout, self.style, report, budget=self.budget, cautions=by_round[round]
            )
            if "sheets" in self.kinds and self._needs_own_sheet(layout):
                sheets.append(
                    _Sheet("sheets", [round], replace(pages, note=self._note(event.name)), marks)
                )
                marks = []
            if "maps" in self.kinds:
                pages = replace(
                    pages, shows="players", note=self._note(say("Players’ map"), event.name)
                )
                sheets.append(_Sheet("maps", [round], pages, [*marks, (3, say("Players’ map"))]))
        sections, last = list[Section](), None
        for kind, rounds, pages, marks in sheets:
            if not sections:
                marks = [(1, table_title(number, name)), *marks]
                pages = replace(pages, link=event.url and f"{event.url}#table-{number}")
            if kind == "sheets" and event.may_move:
                pages, last = self._with_moves(pages, last), pages
            sections.append(self._section(kind, number, rounds, pages.pages(), marks))
        return sections

    def _note(self, *facts: Message | None) -> Message:
        return joined(filter(None, (*facts, self.theme)), " · ")

    def _with_moves(self, pages: TablePages, last: TablePages | None) -> TablePages:
        """Head a sheet with the pieces whose numbers are not those of the sheet before."""
        if last is None:
            return pages
        units = self.style.units or pages.layout.scenario.units
        stood, moves = {it.item.id: it for it in last.measured(units)}, list[Message]()
        pieces = [it for it in pages.measured(units) if it.item.group == "scenery"]
        for piece, marks in ((it.item, it.marks) for it in pieces):
            old, where = stood.get(piece.id), joined(map(short, marks[:2]), ", ")
            if not old or old.item.outline != piece.outline:
                moves.append(
                    say("Put {piece} at {marks}, as on the map.", piece=label(piece), marks=where)
                )
            elif old.item.angle != piece.angle:
                moves.append(
                    say(
                        "Move {piece} to {marks}, and turn it as on the map.",
                        piece=label(piece),
                        marks=where,
                    )
                )
            elif old.marks != marks:
                moves.append(say("Move {piece} to {marks}.", piece=label(piece), marks=where))
        if len(moves) < len(pieces):
            moves.append(say("The rest stays where it is." if moves else "No piece moves."))
        now = {(it.id, it.outline) for it in pages.layout.scenery}
        gone = (it for it in last.layout.scenery if (it.id, it.outline) not in now)
        moves[:0] = (say("Take {piece} away.", piece=label(it)) for it in gone)
        return replace(pages, before=last.layout.scenery, cautions=[*moves, *pages.cautions])

    def guide(
        self,
        number: int,
        name: str | None,
        games: Mapping[int, RoundGame],
        by_round: Mapping[int, Sequence[Message]],
    ) -> GuideTable:
        """Scenery that several rounds share has the numbers of its one sheet in them all."""
        event, in_guide = self.event, dict[int, GuideGame]()
        units = self.style.units or event.rounds[0].units
        for round in [n for n in games if n >= event.played]:
            layout, report = games[round]
            layout = replace(layout, collection=event.scenery)
            pages = TablePages(layout, self.style, report, budget=self.budget)
            game = replace(pages, cautions=by_round[round]).in_guide(units)
            in_guide[round] = game._replace(round=round)
        for rounds in self._sharing_a_sheet(games):
            sheet = self._scenery_sheet("", {n: games[n] for n in rounds}, ()).in_guide(units)
            for game in (in_guide[n] for n in rounds if n in in_guide):
                measured = {
                    tape: [*(it for it in its if it.item.group != "scenery"), *sheet.measured[tape]]
                    for tape, its in game.measured.items()
                }
                in_guide[game.round] = game._replace(measured=measured)
        played = in_guide.pop(event.played, None) if len(in_guide) > 1 else None
        return GuideTable(
            number,
            table_title(number, name),
            [*in_guide.values()],
            self.style.lang,
            self.theme,
            played,
        )

    def rounds(self) -> list[Section]:
        sections = []
        for round in self.event.round_numbers if "rounds" in self.kinds else ():
            scenario, title = (
                self.event.scenario(round),
                Localizer(self.style.lang)(say("Round {n}", n=round)),
            )
            stated = (it for it in all_rules(scenario) if it in scenario.rules)
            rules = (it for it in stated if "tokens" in it.groups and not it.turn_order)
            for_players = replace(scenario, rules=tuple(rules))
            layout = Layout(for_players, objectives=scenario.objectives, name=title)
            note = joined(filter(None, (say("for every table"), self.event.name)), " · ")
            pages = TablePages(
                layout, self.style, Report(()), "measures", note, self.budget, zones=True
            ).pages()
            sections.append(
                self._section("rounds", 0, [round], pages, [(1, self._round_title(round))])
            )
        return sections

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
        self, title: Message, by_round: Mapping[int, RoundGame], cautions: Sequence[Message]
    ) -> TablePages:
        """The scenery alone, with numbers that suit every round."""
        games = list(by_round.values())
        first, localizer = games[0].layout, Localizer(self.style.lang)
        name = localizer(self.event.name or say("Event"))
        ground = replace(
            first.scenario, name=name, regions=(), objectives=(), rules=(), token=None, source=None
        )
        pieces = tuple(replace(piece, owner=None) for piece in first.scenery)
        layout = Layout(ground, pieces, name=localizer(title))
        worst = max((game.report for game in games), key=lambda report: len(report.errors))
        faults = [(n, error) for n, game in by_round.items() for error in game.report.errors]
        note = (
            say("in round {n}, {fault}", n=faults[0][0], fault=faults[0][1].explanation)
            if faults
            else ""
        )
        views = [game.layout for game in games]
        return TablePages(
            layout,
            self.style,
            Report(worst.errors),
            "measures",
            self._note(note),
            self.budget,
            also=views,
            cautions=cautions,
        )

    def _round_title(self, round: int) -> Message:
        return say(
            "{title}: {text}", title=say("Round {n}", n=round), text=self.event.scenario(round).name
        )

    def _section(
        self,
        kind: str,
        table: int,
        rounds: Sequence[int],
        pages: list[Page],
        bookmarks: Sequence[tuple[int, Message]],
    ) -> Section:
        pages[0].bookmarks = [(depth, Localizer(self.style.lang)(it)) for depth, it in bookmarks]
        last = max(rounds, default=len(self.event.rounds))
        return Section(kind, table, min(rounds, default=0), [it.finished() for it in pages], last)
