"""What the organiser should know of an event as a whole."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from setupgen.app.event.session import EventSession
from setupgen.app.event.table_job import TableResult
from setupgen.measures.likeness import ALIKE, difference
from setupgen.place.joined_sections import with_runs
from setupgen.place.twins import near_twins
from setupgen.search.event.matching import cramping_rules
from setupgen.search.event.stock import identity
from setupgen.search.supply import left_out_notes
from setupgen.text.messages import Message, joined, say

_MOST_COMPARED = 40


def event_notes(session: EventSession, results: Sequence[TableResult]) -> Iterator[Message]:
    event = session.event
    yield from session.notes
    if session.folder and session.is_adopted:
        yield say(
            "{path} had no event.json, so its tables are taken as they are",
            path=session.folder.path,
        )
    own = Counter(it.table.scenery.title for it in session.plans if it.table.scenery)
    for file in (file for file, count in own.items() if count > 1):
        yield say(
            "{own} tables name {file} as their own scenery, so each needs a set of it",
            own=own[file],
            file=file,
        )
    for result in results:
        yield from (
            say("table {number}: {note}", number=result.summary.number, note=note)
            for note in dict.fromkeys(result.notes)
        )
    yield from _sameness(session, results)
    if event.symmetric and event.scenery:
        club = Counter(with_runs(event.scenery.pieces, event.rounds[0]))
        used = Counter(identity(piece) for it in results for piece in it.summary.from_club)
        lone = [it for it, count in club.items() if count % 2 and not used[identity(it)] % 2]
        alike = near_twins(lone, event.rounds[0].blocks_sight)
        lone = [it for it in lone if it not in (*alike, *alike.values())]
        yield from left_out_notes(lone, symmetric=True)
    games = (game for table in results for game in table.summary.games.values())
    for why in dict.fromkeys(it for game in games for it in game.left_out if event.balance):
        yield say("some tables may not be balanced, as {why}", why=why)


def _sameness(session: EventSession, results: Sequence[TableResult]) -> Iterator[Message]:
    """Say so if new tables look alike in every round, and which rules leave them no choice."""
    event = session.event
    pairs = zip(session.plans, results, strict=True)
    new = [it.summary for plan, it in pairs if plan.rounds_to_deal(event) and not plan.lead]
    rounds = event.round_numbers[event.played :]
    alike = {
        it.number
        for pair in combinations(new[:_MOST_COMPARED], 2)
        if all(difference(*(it.games[n].pattern for it in pair)) < ALIKE for n in rounds)
        for it in pair
    }
    pieces = [it for table in new for it in (*table.from_club, *table.others)]
    if alike:
        yield say("these tables look alike: {numbers}", numbers=joined(sorted(alike), ", "))
    is_still = event.scenery_stays and not event.may_move and len(new) > 1 and pieces
    if is_still and (rules := cramping_rules(event, min(pieces, key=lambda it: it.outline.area))):
        yield say(
            "scenery that stays all day has one pattern left, as {rules}. Add `may_move: 2` to "
            "let two pieces move between rounds",
            rules=rules,
        )
