"""Moving a piece for another item's sake, when the scenery leaves that item nowhere to go."""

import math
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product

from setupgen.base.chance import Chance
from setupgen.model.items import Item
from setupgen.model.support import riders_of
from setupgen.place.demand import fewest_items
from setupgen.place.nearest import NearestMove
from setupgen.place.partial_table import PartialTable
from setupgen.place.scatter import Clearances, NoSpotFound, forced, limits_for, scatter
from setupgen.place.spots import SpotFinder
from setupgen.rules.limits import Quota
from setupgen.search.mend.conflicts import needs, riding_limits

_SPARES = (0.5, 0.5, 0.5, 0.0)  # Inches, so that a player need not hit one spot exactly.


def as_many_as_fit(
    table: PartialTable, to_place: Sequence[Item], mover: NearestMove
) -> tuple[PartialTable, list[Item]]:
    """Place the tokens that find a spot, and list the others. The best of a few tries is kept."""
    results = []
    for dry, seed in product((True, False) if table.layout.waters else (False,), range(4)):
        clearances = Clearances(0.0, (0.2, 0.0), dry=dry)
        trial, left = table, list(to_place)
        finder = SpotFinder(Chance(seed), mover.budget, [0.0])
        for token in to_place:
            others = [other for other in left if other is not token]
            with suppress(NoSpotFound):
                placed = scatter(trial, [token], finder, clearances, later=others)
                if fewest_items(_unmet(placed)) <= len(others):
                    trial, left = placed, others
        results.append((trial, left))
    return min(results, key=lambda result: len(result[1]))


def _unmet(table: PartialTable) -> list[Quota]:
    """Return what is left of each quota of tokens."""
    counts = ((it, it.total(table.layout.tokens)) for it in table.quotas("tokens"))
    return [replace(it, low=it.low - n, high=it.high - n) for it, n in counts if n < it.low]


def bring_a_piece(
    table: PartialTable,
    token: Item,
    later: Sequence[Item],
    settled: Container[str],
    mover: NearestMove,
) -> PartialTable | None:
    """Add a token by moving the piece that has least far to go, with the token on or by it.

    A piece that bears a `settled` token stays. Any other token must find a place elsewhere.
    """
    finder = SpotFinder(Chance(0), mover.budget, [0.0])
    options = []
    unmet = _unmet(table)
    # With no token to spare, this one must go where a quota still lacks one.
    owed = [[it.limit(token)] for it in unmet if it.limit and it.concerns(token)]
    places = owed if owed and fewest_items(unmet) > len(later) else [[]]
    riders = riders_of(table.layout)
    for piece, place in product(table.layout.scenery, places):
        borne = riders[piece.id]
        if piece.locked or any(it.id in settled for it in borne):
            continue
        rest = table.without({piece.id, *(it.id for it in borne)})
        alone = table.with_group("scenery", [piece]).with_group("tokens", [])
        wanted = [*riding_limits(rest, token), *forced(table, token, later), *place]
        for spare in _SPARES:
            seats = [it.with_spare(max(0.05, spare / 2)) for it in limits_for(alone, token, ())]
            if seat := finder.search(token, seats, alone.layout):
                roomy = [limit.with_spare(spare) for limit in wanted]
                if moved := mover.nearest(rest, [(piece, needs(rest, piece, ())), (seat, roomy)]):
                    options.append(((not spare, math.dist(piece.at, moved[0].at)), moved, borne))
    for _, (piece, seat), borne in sorted(options, key=lambda option: option[0]):
        trial = table.without({it.id for it in borne}).replacing([piece]).adding(seat)
        with suppress(NoSpotFound):
            trial = scatter(trial, borne, finder, Clearances(0.0, (0.2, 0.0)), later)
            if fewest_items(_unmet(trial)) <= len(later):
                return trial
    return None


def serve_a_quota(
    table: PartialTable, coming: Sequence[Item], mover: NearestMove
) -> PartialTable | None:
    """Move a piece to where a quota lacks one, since a near miss may keep the `coming` ones out.

    The shortest move is made, of those that take a piece from no other quota.
    """
    pieces, quotas = table.layout.scenery, table.placing_quotas("scenery", coming)
    riders = riders_of(table.layout)
    options = []
    for quota in quotas:
        if not quota.limit or quota.total(pieces) >= quota.low:
            continue
        for piece in pieces:
            is_free = not piece.locked and not riders[piece.id]
            if is_free and quota.concerns(piece) and not quota.counts(piece):
                rest = table.without({piece.id})
                served = [it.limit(piece) for it in quotas if it.limit and it.counts(piece)]
                limits = [*needs(rest, piece, coming), *served, quota.limit(piece)]
                if (moved := mover.nearest(rest, [(piece, limits)])) and quota.counts(moved[0]):
                    options.append((math.dist(piece.at, moved[0].at), moved))
    return table.replacing(min(options, key=lambda option: option[0])[1]) if options else None
