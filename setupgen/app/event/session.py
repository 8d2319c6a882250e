"""An event's folder during one run: what it held, what must be done, and saving each table."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

from setupgen.app.event.game_pages import table_title
from setupgen.app.event.table_job import TableResult
from setupgen.base.chance import seed_from
from setupgen.base.errors import InputError
from setupgen.formats.layouts import path_from
from setupgen.model.event import Event, EventTable, LostPiece
from setupgen.model.event_record import EventRecord, Owner, SavedGame, TableRecord
from setupgen.search.event.claims import share_stock
from setupgen.search.event.differences import rounds_named
from setupgen.search.event.numbering import find_table, numbered
from setupgen.search.event.plans import Orders, TablePlan, options_of, plan_for
from setupgen.search.event.stock import identity
from setupgen.store.event_folder import EventFolder, usual_folder
from setupgen.store.outputs import Warn
from setupgen.text.localizer import Localizer, english
from setupgen.text.messages import Message, say


class EventSession:
    """Nothing is written before `begin`. With no folder, nothing is written at all."""

    def __init__(
        self,
        event: Event,
        folder: EventFolder | None,
        redo: Sequence[str],
        *,
        seed: int | None,
        force: bool,
    ) -> None:
        self.event, self.folder = event, folder
        self._on_disk = set(folder.games()) if folder else set()
        self._last = last = folder.record() if folder else None
        if folder and last and last.owner:
            folder.refuse_if_claimed(last.owner, event.path)
        self.is_resumed = last is not None
        self.is_adopted = last is None and bool(self._on_disk)
        self.notes: list[Message] = []
        seed = self._seed(last) if seed is None else seed_from(seed)
        record = numbered(event, replace(last, seed=seed) if last else self._adopted(seed))
        record = replace(record, tables=tuple(map(self._with_scenery, record.tables, event.tables)))
        ever_used = max((table for table, _ in self._on_disk), default=0)
        self.record = replace(
            record, next_number=max(record.next_number, ever_used + 1), owner=self._owner()
        )
        self.closed = {find_table(it, event, record, line) for it, line in event.closed}
        redone = {find_table(it, event, record) for it in redo}
        if both := self.closed & redone:
            raise InputError(
                say("table {min} is closed, so it cannot be dealt again", min=min(both))
            )
        orders = Orders(bool(last and last.seed != seed), redone, force)
        self.plans = [
            self._plan(table, its, orders)
            for table, its in zip(event.tables, record.tables, strict=True)
            if its.number not in self.closed
        ]
        self._refuse_shifted_rounds()
        self.club = share_stock(event, seed, [*self.plans, *self._closed_with_losses()])

    def _closed_with_losses(self) -> Iterator[TablePlan]:
        for table, record in zip(self.event.tables, self.record.tables, strict=True):
            if record.number in self.closed and (lost := self._lost(record.number)):
                yield TablePlan(table, record, {}, frozenset(), lost=lost, is_closed=True)

    def _lost(self, number: int) -> list[LostPiece]:
        event, record = self.event, self.record
        return [it for it in event.lost if find_table(it.table, event, record, it.line) == number]

    def _refuse_shifted_rounds(self) -> None:
        """Rounds are known by their place, so one that is over may not be taken out of the list."""
        event = self.event
        played = ((round, it.saved[round]) for it in self.plans for round in sorted(it.played))
        for round, game in played:
            if (was := game.layout.scenario.name) != event.scenario(round).name:
                cause = say(
                    "round {round} was played as {was}, and is now listed as {now}; keep "
                    "played rounds in `rounds`, as they are known by their place",
                    round=round,
                    was=was,
                    now=event.scenario(round).name,
                )
                raise InputError.in_file(cause, event.file, event.lines.get("rounds"))

    def _seed(self, last: EventRecord | None) -> int:
        """The file's seed counts when it is new, so what an option replaced it with stays."""
        own = self.event.seed
        if not last or (last.owner and own not in (None, last.owner.seed)):
            return seed_from(own)
        if not last.owner and own not in (None, last.seed):
            note = say(
                "the saved tables have the seed {seed}, and are kept; "
                "--seed {own} deals them again",
                seed=str(last.seed),
                own=str(own),
            )
            self.notes.append(note)
        return last.seed

    def _owner(self) -> Owner:
        event, place = self.event, self.folder.path.resolve() if self.folder else Path.cwd()
        own = event.layouts or (event.path and usual_folder(event.path))
        file = path_from(place, event.path.resolve()) if event.path else None
        return Owner(file, event.seed, by_option=not own or own.resolve() != place)

    def _with_scenery(self, record: TableRecord, table: EventTable) -> TableRecord:
        """The editor fills its tray from this."""
        scenery = table.scenery or self.event.scenery
        if not (self.folder and scenery and scenery.path):
            return replace(record, scenery=None)
        return replace(record, scenery=path_from(self.folder.path.resolve(), scenery.path))

    def _adopted(self, seed: int) -> EventRecord:
        """Know tables by the names in their saved titles, if all have one, and else by place."""
        names = [table.name for table in self.event.tables]
        if not self.folder or not all(names):
            return EventRecord(seed)
        tables: list[TableRecord] = []
        for number, round in dict(sorted(self._on_disk)).items():
            titles, rounds = self.folder.titles(number, round), rounds_named([round])
            named = (it for it in names if Localizer()(table_title(number, it, rounds)) in titles)
            tables.append(TableRecord(number, next(map(str, named), None)))
        if not any(table.name for table in tables):
            return EventRecord(seed)
        known = (
            replace(it, name=it.name or english(table_title(it.number, None))) for it in tables
        )
        return EventRecord(seed, tuple(known), tables[-1].number + 1)

    def _plan(self, table: EventTable, record: TableRecord, orders: Orders) -> TablePlan:
        if self.is_adopted:  # The run that saved it may have missed the balance, and said so.
            accepted = dict.fromkeys(self.event.round_numbers, 1.0)
            record = replace(record, accepted=accepted, options=options_of(self.event, table))
        plan = plan_for(self.event, table, record, dict(self._saved(record, orders)), orders)
        plan.reopened, plan.lost = bool(record.shelved), self._lost(record.number)
        if plan.reopened:
            plan.reasons.append(say("it is open again"))
        if self._last and record.number >= self._last.next_number:
            plan.reasons.append(say("it is new"))
        return plan

    def _saved(self, record: TableRecord, orders: Orders) -> Iterator[tuple[int, SavedGame]]:
        if not (folder := self.folder):
            return
        for round in self.event.round_numbers:
            scenario, played = self.event.scenario(round), round <= self.event.played
            shelved = record.shelved.get(round)
            try:
                game = folder.read(record.number, round, scenario, played=played, shelved=shelved)
            except InputError:
                if played or not (orders.force or record.number in orders.redo):
                    raise
                continue  # It is to be replaced, and a copy will go to `old`.
            if game:
                yield round, game

    @property
    def files(self) -> list[Path]:
        """Every current game's file."""
        games = product((it.record.number for it in self.plans), self.event.round_numbers)
        return [self.folder.file(*game) for game in games] if self.folder else []

    def begin(self, warn: Warn) -> None:
        """Put away what is not wanted, and record the plan, so that a later run can finish it."""
        if not (folder := self.folder):
            return
        folder.tidy()
        tables = {table.number: table for table in self.record.tables}
        unwanted = [
            (table, round)
            for table, round in sorted(self._on_disk)
            if round > self.event.played
            and (table in self.closed or table not in tables or round > len(self.event.rounds))
        ]
        for table, round in unwanted:
            name = folder.shelve(table, round)
            if table in self.closed and round in self.event.round_numbers:
                shelved = {**tables[table].shelved, round: name}
                tables[table] = replace(tables[table], shelved=shelved)
        if unwanted:
            gone = ", ".join(folder.file(*game).name for game in unwanted[:6])
            gone += "..." if len(unwanted) > 6 else ""
            old = folder.path / "old"
            warn(
                say("closed or no longer wanted, and moved to {path}: {gone}", path=old, gone=gone)
            )
        for plan in self.plans:
            record, number = plan.record, plan.record.number
            folder.restore(number, {n: it for n, it in record.shelved.items() if n in plan.saved})
            if plan.may_borrow and (record.pending or not plan.saved):
                record = replace(record, holds=Counter(map(identity, plan.box or ())))
            if plan.survivors is not None:  # A new loss is recorded once its substitute is found.
                record = replace(record, lost=tables[number].lost)
            tables[number] = record
        self._save(replace(self.record, tables=tuple(tables.values())))

    def save(self, plan: TablePlan, result: TableResult) -> None:
        number = plan.record.number
        if self.folder:
            for round, content in result.files.items():
                self.folder.save(number, round, content, keep_old=round not in plan.saved)
        tables = (result.record if it.number == number else it for it in self.record.tables)
        self._save(replace(self.record, tables=tuple(tables)))

    def save_pages(self, digests: Mapping[str, str], *, reprinted: bool) -> None:
        """Each kind of page keeps the digests of its first printing, or of its last reprint."""

        def without(pages: Mapping[str, str], others: Mapping[str, str]) -> dict[str, str]:
            kinds = {key.partition(" ")[0] for key in others}
            return {key: it for key, it in pages.items() if key.partition(" ")[0] not in kinds}

        kept, rest = (digests, self.record.pages) if reprinted else (self.record.pages, digests)
        self._save(replace(self.record, pages={**without(rest, kept), **kept}))

    def _save(self, record: EventRecord) -> None:
        if self.folder and record != self._last:
            self.folder.save_record(record)
        self.record = self._last = record
