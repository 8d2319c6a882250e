"""Working out and drawing one table, which another process may do."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from setupgen.app.event.game_pages import RoundGame, Section, SheetMaker, ShownTable, table_title
from setupgen.app.event.table_notes import page_cautions, table_notes
from setupgen.base.budget import Budget
from setupgen.base.errors import NoLayoutFound
from setupgen.base.options import BALANCED, Style
from setupgen.check.validation import check
from setupgen.draw.event.summary import GameSummary, TableSummary
from setupgen.draw.guide.content import GuideTable
from setupgen.draw.thumbnail import Thumbnail
from setupgen.measures.likeness import cover_of, pattern_of
from setupgen.model.event import Event
from setupgen.model.event_record import TableRecord
from setupgen.model.items import Group
from setupgen.model.layout import Layout
from setupgen.model.themes import theme_title, themes_of, themes_on
from setupgen.place.demand import usual_counts
from setupgen.place.partial_table import PartialTable
from setupgen.search.event.differences import differences, rounds_named
from setupgen.search.event.hopeless import refuse_hopeless
from setupgen.search.event.losses import substitution, with_substitutes
from setupgen.search.event.plans import TablePlan, options_of, scenery_digest
from setupgen.search.event.stock import Stock, identity
from setupgen.search.event.table_generator import TableGenerator
from setupgen.search.event.table_planner import TablePlanner
from setupgen.store.event_folder import EventFolder
from setupgen.text.localizer import LANGUAGES, Localizer
from setupgen.text.messages import Message, Multilingual, counted, folded, say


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
        spelt = (it for it in themes_of(plan.box or ()) if folded(it) == folded(theme or ""))
        theme = next(spelt, theme)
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
        changed = [n for n in found if name != plan.record.name or _must_save(planner, n, found[n])]
        gaps = {
            n: gap for n, it in layouts.items() if (gap := planner.round_tokens.gap(it)) > BALANCED
        }
        pieces = [*summary.from_club, *summary.others]
        record = replace(
            plan.record,
            name=name,
            pending=False,
            holds=dict(sorted(Counter(map(identity, summary.from_club)).items())),
            seen={n: scenery_digest(layout) for n, layout in layouts.items()},
            accepted={n: round(it, 6) for n, it in gaps.items()},
            theme=next(iter(summary.themes), None),
            options=options_of(self.event, plan.table),
            lost=with_substitutes(plan.record.lost, plan.survivors, pieces),
            shelved={},
        )
        cautions = {
            n: page_cautions(self.event, plan, record.lost, n, it)
            for n, it in summary.games.items()
        }
        maker = SheetMaker(
            self.event, self.style, self.kinds, self.budget, theme_title(summary.themes)
        )
        shown = ShownTable(record.number, plan.table.name, games, cautions)
        notes = [*plan.notes, *planner.notes]
        if not planner.is_steady:
            notes.append(say("some pieces' numbers differ a little between rounds; check them"))
        notes += table_notes(self.event, self.folder, plan, games, summary)
        return TableResult(
            summary,
            record,
            {n: self._file(plan, n, found[n]) for n in changed},
            maker.table(shown),
            maker.guide(shown) if self.has_guide else None,
            list(dict.fromkeys(_changes(planner, record, found, changed))),
            notes,
            max((it for n, it in gaps.items() if n not in plan.played), default=0),
        )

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
            summaries[round] = GameSummary(
                None if report.legal else report.verdict,
                fairness.analysis.imbalance,
                fairness.analysis.balanced,
                fairness.left_out_in_brief,
                Thumbnail.of(layout, ink=self.style.ink),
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
        # Only a collection knows a piece's themes.
        if not to_play or (planner.box is None and plan.saved):
            themes = list(filter(None, [plan.record.theme]))
        return TableSummary(plan.record.number, title, summaries, owned, others, markers, themes)


def _must_save(planner: TablePlanner, round: int, layout: Layout) -> bool:
    """A file whose own scenario could not be read is saved again, to name the round's."""
    return layout != planner.before.get(round) or planner.plan.saved[round].layout.scenario_replaced


def _changes(
    planner: TablePlanner, record: TableRecord, found: Mapping[int, Layout], changed: Sequence[int]
) -> Iterator[Message]:
    plan = planner.plan
    if plan.survivors is not None:
        yield from (substitution(it) for it in record.lost if it not in plan.record.lost)
    if not changed and not plan.reopened:
        return
    yield from (*planner.reasons, *differences(planner.before, found))
    if added := [n for n in changed if plan.saved and n not in (*plan.saved, *plan.replaced)]:
        yield counted(len(added), "{rounds} is new", "{rounds} are new", rounds=rounds_named(added))
    if record.name != plan.record.name:
        yield say("it has a new name")


def _tokens_needed(layout: Layout) -> int:
    return usual_counts(PartialTable.of(layout), "tokens")[-1]


def _naming_table(plan: TablePlan, error: NoLayoutFound) -> NoLayoutFound:
    title = table_title(plan.record.number, plan.table.name)
    return NoLayoutFound(say("{title}: {text}", title=title, text=error.message), error.rule)
