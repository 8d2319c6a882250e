"""What each table of an event may use, and what is missing if that is not enough."""

from collections import Counter
from collections.abc import Sequence

from setupgen.base.chance import Chance
from setupgen.base.errors import NoLayoutFound
from setupgen.model.event import Event
from setupgen.model.items import Item, unplaced
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.place.demand import count_range, scenery_needs, usual_counts
from setupgen.place.problem import Problem
from setupgen.rules.selectors import Items
from setupgen.search.event.shares import Box, boxes
from setupgen.text.localizer import Localizer

_OVERSIZE = 1.25  # Times the area of the largest piece in a scenario's own collection.


def empty_problem(scenarios: Sequence[Scenario]) -> Problem:
    return Problem.of([Layout(it, objectives=it.objectives) for it in scenarios], advice=False)


def piece_count(event: Event, scenarios: Sequence[Scenario]) -> int:
    """Return how many pieces stand on a table that is to suit these scenarios."""
    problem = empty_problem(scenarios)
    if event.pieces is None:
        count = usual_counts(problem, "scenery")[0]
        return count + count % 2 * event.symmetric
    # When the scenery moves, a round that allows fewer pieces leaves some in the box.
    return int(
        event.pieces
        if event.scenery_stays
        else min(event.pieces, count_range(problem, "scenery")[1])
    )


def shared_out(event: Event, club: Sequence[Item], *, smallest_only: bool) -> dict[int, Box]:
    """Return a box for each table that draws on the club, by its index, or raise `NoLayoutFound`.

    The pieces in fixed layouts stay out of the boxes. `smallest_only` leaves the others out.
    """
    sharing = [n for n, it in enumerate(event.tables) if not it.scenery and not it.layout]
    fixed = [it.layout for it in event.tables if it.layout and not it.scenery]
    lent = Counter(unplaced(piece) for layout in fixed for piece in layout.scenery) & Counter(club)
    found = _boxes(event, club, len(sharing), smallest_only)
    if not lent <= Counter(club) - Counter(piece for box in found for piece in box):
        found = _boxes(event, list((Counter(club) - lent).elements()), len(sharing), smallest_only)
    return dict(zip(sharing, found, strict=True))


def _boxes(event: Event, club: Sequence[Item], tables: int, smallest_only: bool) -> list[Box]:
    if not tables:
        return []
    groups = [event.rounds] if event.scenery_stays else [[it] for it in event.rounds]
    size, copies = max(piece_count(event, it) for it in groups), 1 + event.symmetric
    needs: Counter[Items] = Counter()
    for scenario in event.rounds:
        for need in scenery_needs(empty_problem([scenario])):
            players = len(scenario.players) if need.owners and len(need.owners) == 1 else 1
            needs |= {need.subject: -(-need.low * players // copies)}
    if size % copies:
        raise NoLayoutFound(
            f"{size} pieces cannot be paired: a symmetric table needs an even number."
        )
    # A symmetric event shares out pairs.
    units = [piece for piece, count in Counter(club).items() for _ in range(count // copies)]
    wants = [
        (Items("scenery"), size // copies),
        *needs.items(),
    ]
    missing = [
        f"{tables} tables need {Localizer()(what.some(each * tables * copies))}, "
        f"{each * copies} each, and it has {have * copies}"
        f"{' in identical pairs' * event.symmetric} free: {(each * tables - have) * copies} missing"
        for what, each in wants
        if (have := what.count(units)) < each * tables
    ]
    if missing:
        source = event.scenery.file if event.scenery else "The collection"
        raise NoLayoutFound(
            f"{source} is short of scenery. {'; '.join(missing)}. Add pieces, use fewer tables, "
            "or give a table its own scenery."
        )
    usual = (it.pieces for it in event.usual_scenery.values())
    largest = min(max((piece.outline.area for piece in it), default=0) for it in usual) * _OVERSIZE
    found = boxes(
        units,
        tables,
        size // copies,
        Chance(event.seed),
        needs,
        0 if smallest_only else largest,
        halvable=event.balance and not event.symmetric,
    )
    return [box * copies for box in found]
