"""What a player would want to move on a legal table: the aims of every generated one."""

from collections.abc import Iterable, Sequence
from itertools import chain

from setupgen.base.budget import Budget
from setupgen.measures.stance import is_dense
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.support import carrier_of, stands_on, wet_tokens
from setupgen.place.demand import seats_wanted
from setupgen.search.aims.cover_at_hand import CoverAtHand
from setupgen.search.aims.even_cover import AlikeInCover
from setupgen.search.aims.good_angles import FacingTheEnemy, FewTilted
from setupgen.search.aims.good_neighbours import GoodNeighbours
from setupgen.search.aims.no_bare_ground import NoBareGround
from setupgen.search.aims.no_rows import NoRows
from setupgen.search.aims.no_slivers import NoSlivers
from setupgen.search.aims.off_the_rim import OffTheRim
from setupgen.search.aims.shared_out import SharedOut
from setupgen.search.aims.short_sight_lines import ShortSightLines
from setupgen.search.aims.walls_in_the_field import WallsInTheField
from setupgen.search.arrangement import Aim, Arrangement
from setupgen.search.improving import NoWorse, Weighed, improve, is_met
from setupgen.search.whole_numbers import with_whole_pieces

LOOKS: Sequence[type[Aim]] = (
    NoBareGround,
    SharedOut,
    AlikeInCover,
    OffTheRim,
    NoSlivers,
    CoverAtHand,
    FewTilted,
    FacingTheEnemy,
    WallsInTheField,
    GoodNeighbours,
    ShortSightLines,
    NoRows,
)

_MOST_POLISHED = 40  # A table with more pieces has no bare ground to speak of.
_SPARSE, _DENSE = (4_000, 40, 0.0), (19_000, 700, 2.0)  # Work, patience and heat.
_AFTER_RULES, _ONE_CLIMB, _ON_FLAWS = 9_000, 4_000, 24_000  # Work.
_TASTE = 0.3  # So that none is bought with a flaw.
_WHOLE = 0.1  # What the last whole numbers may cost in taste.
_TO_DIFFER = 0.6  # What differing from its peers may cost in flaws: a little bare ground.
_HOPELESS = 3.5  # With flaws as large as this time after time, the rules forbid better.


def polished(
    table: Arrangement, budget: Budget, others: Iterable[Arrangement] = (), *, hurried: bool = False
) -> Arrangement:
    """Return the table with better looks or, if it keeps a flaw, one of the `others`."""
    if len(table.pieces) > _MOST_POLISHED:
        return table
    work, patience, heat = _DENSE if is_dense(table.layout) and not hurried else _SPARSE
    if table.table.has_overall_rules:  # They have done much of the work.
        work = min(work, _AFTER_RULES)

    def search(start: Arrangement, *guards: Aim) -> Arrangement:
        first = with_whole_pieces(start.spending(budget), guards)
        aims = [*_flaws(first), *_tastes(first), *guards]
        first = improve(first, aims, budget.allot(work), patience, heat)
        best = least_flawed(chain([first], others), guards, budget)
        return _touched_up(best, guards, budget, is_tasteful=best is first)

    if not table.table.has_overall_rules:
        return search(table)
    from setupgen.search.overall_rules import keeping_overall_rules

    return keeping_overall_rules(table, search, budget)


def _flaws(table: Arrangement) -> list[Aim]:
    looks = [it(table) for it in LOOKS if not it.is_taste]
    return looks + [it for it in table.asked if not it.is_taste]


def _tastes(table: Arrangement) -> list[Aim]:
    return [Weighed(it(table), _TASTE) for it in LOOKS if it.is_taste]


def least_flawed(
    tables: Iterable[Arrangement], guards: Sequence[Aim], budget: Budget
) -> Arrangement:
    """Work on the flaws alone, of one table after another, until one has none."""
    tried, end = [], budget.spent + _ON_FLAWS
    for table in tables:
        aims = _flaws(table)
        if left := sum(it.exact_shortfall(table) for it in aims):
            table = improve(table, [*aims, *guards], budget.allot(_ONE_CLIMB), patience=40)
            left = sum(it.exact_shortfall(table) for it in aims)
        tried.append((left, table))
        least, best = min(tried, key=lambda it: it[0])
        is_stuck = [it for it, _ in tried].count(least) > 2  # It lies in the pieces themselves.
        if not least or is_stuck or budget.spent > end or (least > _HOPELESS and len(tried) > 2):
            break
    return best


def _touched_up(
    table: Arrangement, guards: Sequence[Aim], budget: Budget, *, is_tasteful: bool
) -> Arrangement:
    """Suit a table to the tastes and to its event, and then put it on whole numbers."""
    flaws, tastes = _flaws(table), _tastes(table)
    unlike = [it for it in table.asked if it.is_taste]

    def climbed(slack: float) -> Arrangement:
        aims = [*unlike, *flaws, *tastes, *guards, NoWorse(flaws, table, slack)]
        return improve(table, aims, budget.allot(_ONE_CLIMB), patience=60)

    if not is_met(unlike, table) and is_met(unlike, other := climbed(_TO_DIFFER)):
        table = other
    elif not is_tasteful:
        table = climbed(0.0)
    kept = [*guards, NoWorse([*flaws, *unlike], table), NoWorse(tastes, table, _WHOLE)]
    return with_whole_pieces(table.spending(budget), kept)


def flaws_of(layout: Layout) -> float:
    table = Arrangement.still(layout)
    flaws = sum(aim.exact_shortfall(table) for aim in _flaws(table))
    return flaws + len(awkward_tokens(layout))


def awkward_tokens(layout: Layout) -> list[Item]:
    """Return the tokens that hang off their piece, and twice over those that stand in water."""
    return [it for it in (*_hanging_tokens(layout), *wet_tokens(layout) * 2) if not it.given]


def _hanging_tokens(layout: Layout) -> list[Item]:
    tokens = layout.tokens if seats_wanted(layout.scenario) else ()
    return [
        token
        for token in tokens
        if (piece := carrier_of(token, layout))
        and stands_on(token, piece)
        and not token.centre.reaches(piece.footprint, -token.outline.outer_radius)
        and not piece.footprint.outline.covers(token.footprint.outline)
    ]
