"""Making a legal table fair with few and short moves."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from setupgen.base.budget import Budget
from setupgen.base.chance import Chance
from setupgen.base.options import TAPE_STEPS
from setupgen.check.fit import WORK
from setupgen.check.validation import check
from setupgen.model.layout import Layout
from setupgen.model.support import unlocked
from setupgen.place.partial_table import PartialTable
from setupgen.place.spots import SpotFinder
from setupgen.search.aims.even_sides import EvenKinds
from setupgen.search.aims.even_walks import EvenNearness, EvenWalks
from setupgen.search.aims.near_home import NearHome
from setupgen.search.arrangement import Arrangement
from setupgen.search.balancing import FAIRNESS, evened, with_even_tokens
from setupgen.search.improving import (
    BYSTANDERS,
    NoWorse,
    Weighed,
    improve,
    is_met,
    rebuild,
    widened,
)
from setupgen.search.strategies import angles_by
from setupgen.text.messages import PER_INCH

_ALL_WORK, _ENOUGH = 300_000, 35_000  # With a fair table in hand, the lesser bounds the search.
_SHORTENING = 12_000
_UPHEAVAL = 0.1  # About three pieces, each moved a foot. Then a thriftier way is worth more work.
_KINDS = 10  # Only a long move evens them, and short ones can then mend what it upsets.


def balanced(layout: Layout, home: Layout, units: str, budget: Budget, effort: float) -> Layout:
    """Return a legal layout that is as fair as could be found, and then as close to `home`."""
    budget = budget.begin("balance")
    start = Arrangement(
        PartialTable.of(layout),
        SpotFinder(Chance(0), budget, angles_by(layout.scenario.angle_step)),
        step=TAPE_STEPS[units][0] / PER_INCH[units],
    ).loosened(unlocked(layout))
    aims, near = [aim(start) for aim in (*FAIRNESS, EvenWalks)], NearHome(home)

    def rank(table: Arrangement) -> tuple[float, float]:
        return round(sum(aim.shortfall(table) for aim in aims), 6), near.shortfall(table)

    best, least, began = start, rank(start), budget.spent
    for table in _fairer_tables(start, home, units, budget):
        budget.spend(500)
        if table and rank(table)[0] <= least[0]:
            kept = [NoWorse([aim], table) for aim in aims]
            for found in (table, improve(table, [near, *kept], budget.allot(_SHORTENING), 200)):
                if rank(found) < least and check(found.layout, budget, work=WORK / 10).legal:
                    best, least = found, rank(found)
        shortfall, upheaval = least
        work = _ALL_WORK if shortfall else _ALL_WORK / 2 if upheaval > _UPHEAVAL else _ENOUGH
        if budget.spent - began > effort * work:
            break
    return best.layout


def _fairer_tables(
    start: Arrangement, home: Layout, units: str, budget: Budget
) -> Iterator[Arrangement | None]:
    """Even the scenery out, ever less thriftily, and then the walks to the tokens."""
    tokens = start.loose_tokens
    aims = [Weighed(aim(start), _KINDS if aim is EvenKinds else 1) for aim in FAIRNESS]
    bare = replace(start, table=start.table.without({it.id for it in tokens}))
    moved = {piece.id for piece in start.pieces if piece not in home.scenery}
    for thrift, bystanders in cycle(zip((1, 0.5, 0.2, 0.05), BYSTANDERS[1:], strict=True)):
        table = start
        for weight in (3, 1, 0.3, thrift / 10):  # The moves that gain most for least come first.
            table = evened(table, [*aims, EvenWalks(start), NearHome(home, weight)], budget)
        yield from [table] * 2  # Shortening its moves is a matter of luck, so it gets two tries.
        if is_met([*aims, EvenWalks(start)], table):
            continue
        # The tokens may be what pins the pieces, so they are lifted too.
        lifted = widened(bare, moved, bystanders)
        rebuilt = rebuild(lifted, lifted.loose if thrift > 0.1 else (), units)
        rebuilt = rebuilt if rebuilt and rebuilt.is_legal else bare
        guides = [EvenNearness(bare), NearHome(home, thrift / 10)]
        table = evened(replace(rebuilt, loose=bare.loose), [*aims, *guides], budget)
        found = with_even_tokens(table, tokens, budget)
        yield found and replace(
            start, table=start.table.replacing((*found.pieces, *found.layout.tokens))
        )
