"""Working out and drawing one table, which another process may do."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from setupgen.app.event.game_pages import RoundGame, Section, SheetMaker, table_title
from setupgen.base.budget import Budget
from setupgen.base.errors import NoLayoutFound
from setupgen.base.options import BALANCED, Style
from setupgen.check.validation import check
from setupgen.draw.event.summary import GameSummary, TableSummary
from setupgen.draw.guide.content import GuideTable
from setupgen.draw.thumbnail import Thumbnail
from setupgen.measures.likeness import cover_of, pattern_of
from setupgen.measures.misses import Miss, cautions, doubts_from, out_of_sight, unbalanced
from setupgen.model.event import Event
from setupgen.model.event_record import TableRecord
from setupgen.model.items import Group
from setupgen.model.layout import Layout
from setupgen.model.themes import shortage_note, suits, theme_title, themes_of, themes_on
from setupgen.place.demand import usual_counts
from setupgen.place.partial_table import PartialTable
from setupgen.search.event.differences import differences, rounds_named
from setupgen.search.event.losses import substitution, with_substitutes
from setupgen.search.event.moving import moved_between
from setupgen.search.event.plans import TablePlan, options_of, scenery_digest
from setupgen.search.event.stock import Stock, identity
from setupgen.search.event.table_generator import TableGenerator
from setupgen.search.event.table_planner import TablePlanner, refuse_hopeless
from setupgen.store.event_folder import EventFolder
from setupgen.text.localizer import LANGUAGES, Localizer
from setupgen.text.messages import (
    Message,
    Multilingual,
    counted,
    folded,
    joined,
    say,
)


@dataclass(frozen=True)
class TableResult:
    summary: TableSummary
    record: TableRecord
    files: Mapping[int, bytes]  # By round: those that are new, or have changed.
    sections: Sequence[Section]
    guide: GuideTable | None
    changes: Sequence[Message]
    notes: Sequence[Message]
    misses: float  # How far its worst game still to play is from the balance or the sight.


@dataclass(frozen=True)
class TableJob:
    event: Event
    seed: int
    style: Style
    kinds: Sequence[str]
    has_guide: bool
    folder: EventFolder | None
    budget: Budget

    def dealer(self, plan: TablePlan) -> TableGenerator:
        record, own = plan.record, plan.table.scenery
        theme = plan.theme or next(iter(themes_of(own.pieces if own else ())), None)
        generator = TableGenerator(
            self.event, self.seed, record.number, record.deal, self.style, self.budget
        )
        theme = next(
            (it for it in themes_of(plan.box or ()) if folded(it) == folded(theme or "")), theme
        )
        return replace(
            generator, retry=10 * plan.retry, effort=plan.effort, theme=theme, peers=plan.peers
        )

    def refuse_hopeless(self, plan: TablePlan) -> None:
        try:
            refuse_hopeless(plan, self.dealer(plan))
        except NoLayoutFound as error:
            raise _naming_table(plan, error) from None

    def __call__(self, plan: TablePlan) -> TableResult | NoLayoutFound:
        planner = TablePlanner(plan, self.dealer(plan))
        try:
            found = planner.games()
        except NoLayoutFound as error:
            return _naming_table(plan, error)
        layouts = dict(sorted(({n: it.layout for n, it in plan.saved.items()} | found).items()))
        games = {n: RoundGame(it, planner.round_tokens.report(it)) for n, it in layouts.items()}
        games |= {
            n: RoundGame(it, check(it, self.budget))
            for n, (it, report) in games.items()
            if report.tokens_fit == "undecided"
        }
        summary = self._summary(plan, planner, games)
        name = str(plan.table.name) if plan.table.name else None
        changed = [
            n
            for n, it in found.items()
            if self._must_save(plan, planner, n, it) or name != plan.record.name
        ]
        changes = [*planner.reasons, *differences(planner.before, found)]
        if added := [
            n for n in changed if plan.saved and n not in plan.saved and n not in plan.replaced
        ]:
            changes.append(
                counted(
                    len(added), "{rounds} is new", "{rounds} are new", rounds=rounds_named(added)
                )
            )
        changes += [say("it has a new name")] * (name != plan.record.name)
        if not planner.is_steady:
            planner.notes.append(
                say("some pieces' numbers differ a little between rounds; check them")
            )
        gaps = {n: planner.round_tokens.gap(it) for n, it in layouts.items()}
        record = replace(
            plan.record,
            name=name,
            pending=False,
            holds=dict(sorted(Counter(map(identity, summary.from_club)).items())),
            seen={n: scenery_digest(layout) for n, layout in layouts.items()},
            accepted={n: round(it, 6) for n, it in gaps.items() if it > BALANCED},
            theme=next(iter(summary.themes), None),
            options=options_of(self.event, plan.table),
            lost=with_substitutes(
                plan.record.lost, plan.survivors, [*summary.from_club, *summary.others]
            ),
            shelved={},
        )
        files = {n: self._file(plan, n, found[n]) for n in changed}
        misses = {n: self._misses(plan, it) for n, it in summary.games.items()}
        for_pages = {
            n: cautions(misses[n], doubts_from(it.left_out if self.event.balance else ()))
            for n, it in summary.games.items()
        }
        lost = list(map(substitution, record.lost))
        for_pages = {
            n: [*its, *(say("{sentence!c}.", sentence=it) for it in lost if n not in plan.played)]
            for n, its in for_pages.items()
        }
        changes[:0] = [
            substitution(it)
            for it in record.lost
            if plan.survivors is not None and it not in plan.record.lost
        ]
        maker = SheetMaker(
            self.event, self.style, self.kinds, self.budget, theme_title(summary.themes)
        )
        shown = record.number, plan.table.name, games, for_pages
        notes = [*plan.notes, *planner.notes, *self._notes(plan, games, summary)]
        return TableResult(
            summary,
            record,
            files,
            maker.table(*shown),
            maker.guide(*shown) if self.has_guide else None,
            list(dict.fromkeys(changes))
            if changed or plan.reopened or plan.survivors is not None
            else [],
            notes,
            max(
                (it for n, it in gaps.items() if it > BALANCED and n not in plan.played), default=0
            ),
        )

    def _misses(self, plan: TablePlan, game: GameSummary) -> list[Miss]:
        advice = say("try --redo {number}", number=plan.record.number)
        bounds = self.event.options.get("sight")
        misses = unbalanced(game.imbalance if self.event.balance else None, advice)
        return misses + (out_of_sight(game.seen, bounds, advice) if bounds else [])

    def _must_save(
        self, plan: TablePlan, planner: TablePlanner, round: int, layout: Layout
    ) -> bool:
        """A file whose own scenario could not be read is saved again, to name the round's."""
        return layout != planner.before.get(round) or plan.saved[round].layout.scenario_replaced

    def _file(self, plan: TablePlan, round: int, layout: Layout) -> bytes:
        title = table_title(plan.record.number, plan.table.name, rounds_named([round]))
        named = replace(
            layout,
            name=Multilingual.of({it: Localizer(it)(title) for it in LANGUAGES}),
            collection=plan.table.scenery or self.event.scenery,
        )
        return self.folder.content(named, plan.record.number, round) if self.folder else b""

    def _summary(
        self, plan: TablePlan, planner: TablePlanner, games: Mapping[int, RoundGame]
    ) -> TableSummary:
        summaries = {}
        for round, (layout, report) in games.items():
            fairness = planner.round_tokens.fairness(layout)
            analysis = fairness.analysis
            picture = Thumbnail.of(layout, ink=self.style.ink)
            fault = None if report.legal else report.verdict
            summaries[round] = GameSummary(
                fault,
                analysis.imbalance,
                analysis.balanced,
                fairness.left_out_in_brief,
                picture,
                pattern_of(layout),
                tuple((fairness.sight or {}).values()),
                cover_of(layout),
            )
        to_play = [game.layout for n, game in games.items() if n not in plan.played]
        owned, others = Stock(planner.box or ()).owned_for(to_play)
        if plan.table.scenery:
            owned, others = [], [*owned, *others]
        markers: dict[Group, int] = {
            "objectives": max((len(it.objectives) for it in to_play), default=0),
            "tokens": max((len(it.tokens) or _tokens_needed(it) for it in to_play), default=0),
        }
        title = table_title(plan.record.number, plan.table.name)
        themes = themes_on([*owned, *others], planner.generator.theme)
        return TableSummary(plan.record.number, title, summaries, owned, others, markers, themes)

    def _notes(
        self, plan: TablePlan, games: Mapping[int, RoundGame], summary: TableSummary
    ) -> Iterator[Message]:
        event, to_play = self.event, [n for n in games if n not in plan.played]
        for round in to_play:
            file = (
                self.folder.file(plan.record.number, round)
                if self.folder
                else say("round {round}", round=round)
            )
            if round in plan.edited:
                yield say(
                    "{file} was edited, so it is printed as it is; --force replaces it", file=file
                )
                yield from plan.edited[round].notes
            for error in games[round].report.errors[:1]:
                yield say(
                    "{file} is not legal for {name}: {message}",
                    file=file,
                    name=event.scenario(round).name,
                    message=error.explanation,
                )
        moves = (moved_between(games[a].layout, games[b].layout) for a, b in pairwise(to_play))
        if event.scenery_stays and (most := max(map(len, moves), default=0)) > event.may_move:
            yield (
                say("{n} of its pieces move between two rounds", n=most)
                if event.may_move
                else say("its scenery is not the same in every round, because of its edits")
            )
        theme, pieces = next(iter(summary.themes), None), [*summary.from_club, *summary.others]
        theme = plan.table.theme or theme
        is_new = Counter(map(identity, summary.from_club)) != plan.record.holds or not plan.saved
        if theme and is_new and (borrowed := [it for it in pieces if not suits(it, theme)]):
            yield shortage_note(theme, len(borrowed), themes_on(borrowed))
        if (
            event.scenery
            and len(summary.others) > len(plan.kept)
            and not plan.table.scenery
            and plan.edited
        ):
            names = joined(it.name or it.shape.dimensions for it in summary.others)
            yield say(
                "its edits use more than {file} has free: {names}",
                file=event.scenery.title,
                names=names,
            )
        elif event.scenery and plan.table.layout:
            club = Stock(event.scenery.pieces)
            if taken := [
                it.name or it.shape.dimensions for it in summary.others if club.identity_of(it)
            ]:
                names = joined(taken)
                yield say(
                    "its layout needs more than {file} has free: {names}",
                    file=event.scenery.title,
                    names=names,
                )
        for worst in sorted(
            (summary.games[n] for n in to_play),
            key=lambda it: (len(self._misses(plan, it)), it.imbalance or 0),
        )[-1:]:
            yield from (it.note for it in self._misses(plan, worst))


def _tokens_needed(layout: Layout) -> int:
    return usual_counts(PartialTable.of([layout], advice=False), "tokens")[-1]


def _naming_table(plan: TablePlan, error: NoLayoutFound) -> NoLayoutFound:
    title = table_title(plan.record.number, plan.table.name)
    return NoLayoutFound(say("{title}: {text}", title=title, text=error.message), error.rule)
