"""What a player would want to move on a legal table: the aims of every generated one."""

from collections.abc import Sequence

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
from setupgen.search.arrangement import Arrangement
from setupgen.search.improving import Aim, NoWorse, Weighed, improve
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

MOST_POLISHED = 40  # A table with more pieces has no bare ground to speak of.
_SPARSE, _DENSE = (4_000, 40, 0.0), (19_000, 700, 2.0)  # Work, patience and heat.
_AFTER_RULES = 9_000
_TASTE = 0.3  # So that none is bought with a flaw.
_WHOLE = 0.35  # What the last whole numbers may cost in taste.


def among_peers(table: Arrangement) -> Sequence[type[Aim]]:
    """Return the aims that only a table of an event has."""
    if not table.peers:
        return ()
    from setupgen.search.aims.among_peers import AsOpenAsPeers, UnlikePeers

    return AsOpenAsPeers, UnlikePeers


def polished(
    table: Arrangement, budget: Budget, *, hurried: bool = False
) -> tuple[Arrangement, float]:
    """Return the table with better looks, and the flaws that are left."""
    aims, peers = ([aim(table) for aim in its] for its in (LOOKS, among_peers(table)))
    if len(table.pieces) <= MOST_POLISHED:
        work, patience, heat = _DENSE if is_dense(table.layout) and not hurried else _SPARSE
        if table.table.has_overall_rules:  # They have done much of the work.
            work = min(work, _AFTER_RULES)
        weighed = [Weighed(aim, _TASTE) if aim.is_taste else aim for aim in aims]

        def search(start: Arrangement, *guards: Aim) -> Arrangement:
            found = with_whole_pieces(start.spending(budget), guards)
            found = improve(found, [*weighed, *guards], budget.allot(work), patience, heat)
            if any(it.shortfall(found) for it in peers):
                # A table may be barer if it is far from matching the others, but not to differ.
                slack = max(0, sum(it.shortfall(found) for it in peers if not it.is_taste) - 1)
                kept = [*guards, NoWorse([NoBareGround(found)], found, slack)]
                found = improve(found, [*peers, *weighed, *kept], budget.allot(_SPARSE[0]), 60)
            flaws = [*(it for it in aims if not it.is_taste), *peers]
            tastes = [it for it in aims if it.is_taste]
            kept = [*guards, NoWorse(flaws, found), NoWorse(tastes, found, _WHOLE)]
            return with_whole_pieces(found.spending(budget), kept)

        if table.table.has_overall_rules:
            from setupgen.search.overall_rules import keeping_overall_rules

            table = keeping_overall_rules(table, search, budget)
        else:
            table = search(table)
    flaws = sum(aim.exact_shortfall(table) for aim in aims if not aim.is_taste)
    return table, flaws + sum(it.shortfall(table) * (_TASTE if it.is_taste else 1) for it in peers)


def flaws_of(layout: Layout) -> float:
    table = Arrangement.still(layout)
    flaws = sum(aim(table).exact_shortfall(table) for aim in LOOKS if not aim.is_taste)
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
