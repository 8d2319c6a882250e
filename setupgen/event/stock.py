"""What each table of an event may use, and what is missing if that is not enough."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from setupgen.chance import Chance
from setupgen.errors import NoLayoutFound
from setupgen.event.shares import Box, boxes
from setupgen.language import Voice
from setupgen.model.event import Event
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.model.shapes import area
from setupgen.rules.selectors import Items
from setupgen.solve.hands import scenery_needs, totals, usual_counts
from setupgen.solve.table import Table

# The share of a table that a box may take, with 1 1/2 in around each piece, and be sure to fit.
_ROOMY, _ELBOW = 0.55, 3.0


def bare(piece: Item) -> Item:
    """Return a piece as it is on the shelf."""
    return replace(piece, id="", at=(0.0, 0.0), angle=0.0, owner=None, locked=False, line=None)


def empty_table(scenarios: Sequence[Scenario]) -> Table:
    return Table.of([Layout(it, objectives=it.objectives) for it in scenarios], advice=False)


def piece_count(event: Event, scenarios: Sequence[Scenario]) -> int:
    """Return how many pieces stand on a table that is to suit these scenarios."""
    table = empty_table(scenarios)
    if event.pieces is None:
        count = usual_counts(table, "scenery")[0]
        return count + count % 2 * event.symmetric
    # When the scenery moves, a round that allows fewer pieces leaves some in the box.
    return int(
        event.pieces if event.scenery_stays else min(event.pieces, totals(table, "scenery")[1])
    )


@dataclass(frozen=True)
class Stock:
    shares: dict[int, Box]  # By the index of each table that draws on the club's collection.
    lent: Counter[Item]  # The club's pieces that stand in fixed layouts.


def shared_out(event: Event, club: Sequence[Item]) -> Stock:
    """Raise `NoLayoutFound` if the club is short."""
    sharing = [n for n, it in enumerate(event.tables) if not it.scenery and not it.layout]
    fixed = [it.layout for it in event.tables if it.layout and not it.scenery]
    lent = Counter(bare(piece) for layout in fixed for piece in layout.scenery) & Counter(club)
    found = _boxes(event, club, len(sharing))
    if not lent <= Counter(club) - Counter(piece for box in found for piece in box):
        found = _boxes(event, list((Counter(club) - lent).elements()), len(sharing))
    return Stock(dict(zip(sharing, found, strict=True)), lent)


def _boxes(event: Event, club: Sequence[Item], tables: int) -> list[Box]:
    if not tables:
        return []
    groups = [event.rounds] if event.scenery_stays else [[it] for it in event.rounds]
    size, copies = max(piece_count(event, it) for it in groups), 1 + event.symmetric
    needs: Counter[str] = Counter()
    for scenario in event.rounds:
        for need in scenery_needs(empty_table([scenario])):
            players = len(scenario.players) if need.owners and len(need.owners) == 1 else 1
            needs |= {str(need.subject.word): -(-need.low * players // copies)}
    if size % copies:
        raise NoLayoutFound(
            f"{size} pieces cannot be paired: a symmetric table needs an even number."
        )
    # A symmetric event shares out pairs.
    units = [piece for piece, count in Counter(club).items() for _ in range(count // copies)]
    wants = [
        (Items("scenery"), size // copies),
        *((Items("scenery", it), needs[it]) for it in needs),
    ]
    missing = [
        f"{tables} tables need {Voice()(what.some(each * tables * copies))}, {each * copies} each, "
        f"and it has {have * copies}{' in identical pairs' * event.symmetric} free: "
        f"{(each * tables - have) * copies} missing"
        for what, each in wants
        if (have := sum(map(what.matches, units))) < each * tables
    ]
    if missing:
        source = event.scenery.file if event.scenery else "The collection"
        raise NoLayoutFound(
            f"{source} is short of scenery. {'; '.join(missing)}. Add pieces, use fewer tables, "
            "or give a table its own scenery."
        )
    ground = min(it.width * it.depth for it in event.rounds)

    def is_roomy(box: Sequence[Item]) -> bool:
        taken = (area(it.shape) + _ELBOW * (it.shape.width + it.shape.depth + _ELBOW) for it in box)
        return sum(taken) * copies <= _ROOMY * ground

    found = boxes(
        units,
        tables,
        size // copies,
        Chance(event.seed),
        needs,
        is_roomy,
        halvable=event.balance and not event.symmetric,
    )
    return [box * copies for box in found]
