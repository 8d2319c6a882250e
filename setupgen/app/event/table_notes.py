"""What the organiser should know of one table."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from setupgen.app.event.game_pages import RoundGame
from setupgen.draw.event.summary import GameSummary, TableSummary
from setupgen.measures.misses import Miss, cautions, doubts_from, out_of_sight, unbalanced
from setupgen.model.collection import Collection
from setupgen.model.event import Event
from setupgen.model.event_record import Loss
from setupgen.model.items import Item
from setupgen.model.themes import shortage_note, suits, themes_on
from setupgen.search.event.losses import substitution
from setupgen.search.event.moving import moved_between
from setupgen.search.event.plans import TablePlan
from setupgen.search.event.stock import Stock, identity
from setupgen.store.event_folder import EventFolder
from setupgen.text.messages import Message, joined, say


def misses_of(event: Event, plan: TablePlan, game: GameSummary) -> list[Miss]:
    advice = say("try --redo {number}", number=plan.record.number)
    bounds = event.options.get("sight")
    misses = unbalanced(game.imbalance if event.balance else None, advice)
    if theme := plan.record.theme:
        advice = say("{advice}, or add pieces to the theme {theme}", advice=advice, theme=theme)
    return misses + (out_of_sight(game.seen, bounds, advice) if bounds else [])


def page_cautions(
    event: Event, plan: TablePlan, lost: Sequence[Loss], round: int, game: GameSummary
) -> list[Message]:
    doubts = doubts_from(game.left_out if event.balance else ())
    losses = [] if round in plan.played else list(map(substitution, lost))
    if losses and event.symmetric and any(it.substitute != it.name for it in lost):
        losses.append(say("replace its twin in the same way"))
    return cautions(misses_of(event, plan, game), [*doubts, *losses])


def table_notes(
    event: Event,
    folder: EventFolder | None,
    plan: TablePlan,
    games: Mapping[int, RoundGame],
    summary: TableSummary,
) -> Iterator[Message]:
    number, to_play = plan.record.number, [n for n in games if n not in plan.played]
    for round in to_play:
        file = folder.file(number, round) if folder else say("round {round}", round=round)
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
        if event.may_move:
            yield say("{n} of its pieces move between two rounds", n=most)
        else:
            yield say("its scenery is not the same in every round, because of its edits")
    theme = plan.table.theme or next(iter(summary.themes), None)
    pieces = [*summary.from_club, *summary.others]
    is_new = Counter(map(identity, summary.from_club)) != plan.record.holds or not plan.saved
    if theme and is_new and (borrowed := [it for it in pieces if not suits(it, theme)]):
        yield shortage_note(theme, len(borrowed), themes_on(borrowed))
    if event.scenery:
        yield from _overdrawn(event.scenery, plan, summary.others)
    ranked = sorted(
        (summary.games[n] for n in to_play),
        key=lambda it: (len(misses_of(event, plan, it)), it.imbalance or 0),
    )
    if ranked:
        yield from (it.note for it in misses_of(event, plan, ranked[-1]))


def _overdrawn(club: Collection, plan: TablePlan, others: Sequence[Item]) -> Iterator[Message]:
    """`others` are the table's pieces that the club did not give it."""
    file = club.title
    if len(others) > len(plan.kept) and not plan.table.scenery and plan.edited:
        names = joined(it.name or it.shape.dimensions for it in others)
        yield say("its edits use more than {file} has free: {names}", file=file, names=names)
    elif plan.table.layout and (taken := list(filter(Stock(club.pieces).identity_of, others))):
        names = joined(it.name or it.shape.dimensions for it in taken)
        yield say("its layout needs more than {file} has free: {names}", file=file, names=names)
