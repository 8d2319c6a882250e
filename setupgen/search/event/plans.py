"""What one run must do for each table: which saved games stay, and which are dealt."""

from collections.abc import Collection as Some
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from setupgen.formats.item_keys import item_data
from setupgen.formats.seals import digest
from setupgen.formats.writing import inline
from setupgen.measures.likeness import Pattern, Peers, pattern_of
from setupgen.model.event import Event, EventTable, LostPiece
from setupgen.model.event_record import SavedGame, TableRecord
from setupgen.model.items import Item, unplaced
from setupgen.model.layout import Layout
from setupgen.text.messages import Message, folded, joined, say

_DEALT_UNDER = ("sight", "angle_step", "margin")


@dataclass(eq=False)
class TablePlan:
    """`box` is None for a table that may use any of its scenarios' own pieces."""

    table: EventTable
    record: TableRecord
    saved: dict[int, SavedGame]  # By round. Those that are to be dealt again are left out.
    played: frozenset[int]
    replaced: frozenset[int] = frozenset()  # The rounds whose files go to `old`.
    lead: Layout | None = None  # Its scenery is what the open rounds must take.
    box: list[Item] | None = None
    # Tables are worked out side by side, so one that needs more of the club's pieces waits for a
    # second try, when it is given those that are `spare`.
    may_borrow: bool = False
    spare: Sequence[Item] = ()
    retry: int = 0  # How many deals missed their balance, or looked like another table.
    effort: float = 1  # Times the event's.
    peers: Mapping[int, Peers] = field(default_factory=dict)  # By round, for its new games.
    lost: Sequence[LostPiece] = ()
    kept: Sequence[Item] = ()  # The event's `keep`, which is not counted against the stock.
    survivors: Sequence[Item] | None = None  # Its pieces after a loss that is new.
    is_closed: bool = False  # It is planned only for its losses.
    reopened: bool = False
    reasons: list[Message] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    @property
    def edited(self) -> dict[int, Layout]:
        """The edited games that are still to be played."""
        return {n: it.layout for n, it in self.saved.items() if it.edited and n not in self.played}

    def open_rounds(self, event: Event) -> list[int]:
        """Return the rounds that this run may change."""
        return [n for n in event.round_numbers if n not in self.played and n not in self.edited]

    @property
    def theme(self) -> str | None:
        return self.table.theme or self.record.theme

    def rounds_to_deal(self, event: Event) -> list[int]:
        """Return the rounds whose scenery nobody has seen."""
        is_standing = event.scenery_stays and self.base(event)
        return [] if is_standing else [n for n in self.open_rounds(event) if n not in self.saved]

    def pattern(self, round: int) -> Pattern:
        return pattern_of(self.saved[round].layout) if round in self.saved else ()

    def base(self, event: Event) -> Layout | None:
        """Return the saved game whose scenery new rounds start from."""
        order = [*self.open_rounds(event), *self.edited]
        order += [] if self.record.pending else sorted(self.played, reverse=True)
        return next((self.saved[n].layout for n in order if n in self.saved), None)


def scenery_digest(layout: Layout) -> str:
    return digest(inline([item_data(piece) for piece in layout.scenery]))


@dataclass(frozen=True)
class Orders:
    """What the organiser asks of this run."""

    new_seed: bool = False
    redo: Some[int] = ()
    force: bool = False


def plan_for(
    event: Event,
    table: EventTable,
    record: TableRecord,
    saved: Mapping[int, SavedGame],
    orders: Orders,
) -> TablePlan:
    played = frozenset(n for n in saved if n <= event.played)
    edited = {n for n, game in saved.items() if game.edited} - played
    kept = event.keep.scenery if event.keep and not table.layout else ()
    plan = TablePlan(table, record, dict(saved), played, kept=list(map(unplaced, kept)))
    if record.number in orders.redo:
        plan.replaced, plan.reasons = frozenset(edited), [say("it is dealt again, as was asked")]
        plan.record = replace(record, deal=record.deal + 1, pending=True)
    elif orders.force and edited:
        plan.replaced = frozenset(edited)
        plan.reasons = [say("its edited files are replaced, as was asked")]
    keeps_edits = bool(edited - plan.replaced)
    if (orders.new_seed or record.pending) and not (keeps_edits and event.scenery_stays):
        if orders.new_seed:
            plan.reasons.append(say("it is dealt again, as the seed is new"))
        holds = record.holds if keeps_edits or not orders.new_seed else {}
        plan.record = replace(plan.record, pending=True, holds=holds)
    if new := _new_options(event, table, record, saved):
        if keeps_edits and event.scenery_stays:
            plan.notes.append(say("it is edited, so {keys} cannot change it", keys=joined(new)))
        else:
            plan.reasons.append(say("it is dealt again, for the new {keys}", keys=joined(new)))
            holds = {} if "theme" in new else plan.record.holds
            plan.record = replace(plan.record, pending=True, holds=holds)
    if record.pending and not plan.reasons:
        plan.reasons = [say("it is dealt again, as a run that was stopped had asked")]
    if record.number in orders.redo and (table.layout or len(played) == len(event.rounds)):
        why = say("it has a fixed layout") if table.layout else say("all its rounds are played")
        plan.notes.append(say("{why}, so it gets no new arrangement", why=why))
    if plan.record.pending:
        plan.replaced |= set(saved) - played - edited
        plan.record = replace(plan.record, accepted={})
    plan.saved = {n: game for n, game in saved.items() if n not in plan.replaced}
    is_still = event.scenery_stays and not event.may_move
    plan.lead = (_leading_edit(plan) if is_still else None) or table.layout
    return plan


def options_of(event: Event, table: EventTable) -> dict[str, str]:
    """Return the keys that only a new deal can meet. The others are checked on a saved table."""
    found = {key: str(event.options[key]) for key in _DEALT_UNDER if key in event.options}
    found |= {"keep": scenery_digest(event.keep)} if event.keep else {}
    found |= {"theme": folded(table.theme)} if table.theme else {}
    return found | ({"may_move": str(event.may_move)} if event.may_move else {})


def _new_options(
    event: Event, table: EventTable, record: TableRecord, saved: Mapping[int, SavedGame]
) -> list[str]:
    known = {**record.options, "may_move": str(event.may_move)}
    known |= {"theme": folded(record.theme)} if record.theme and "theme" not in known else {}
    new = [key for key, it in options_of(event, table).items() if known.get(key) != it]
    return new if any(n > event.played for n in saved) and not table.layout else []


def _leading_edit(plan: TablePlan) -> Layout | None:
    """Return the edit whose scenery spreads to the other rounds, if the edits agree on one."""
    record = plan.record
    edits = {
        n: game
        for n, game in plan.saved.items()
        if game.edited and record.seen
        if scenery_digest(game.layout) != record.seen.get(n)
        or (n in record.scenery_edits and n not in plan.played)
    }
    plan.record = replace(record, scenery_edits=tuple(n for n in edits if n not in plan.played))
    if len({scenery_digest(game.layout) for game in edits.values()}) > 1:
        files = joined((game.file for game in edits.values()), " and ")
        plan.notes.append(
            say(
                "{files} disagree on the scenery, which is meant to stay; all are kept, and "
                "no other round follows them until they agree",
                files=files,
            )
        )
        return None
    return next((game.layout for game in edits.values()), None)
