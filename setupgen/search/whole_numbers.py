"""Moving things a little, so that their distances from the edges are whole numbers."""

import math
from collections.abc import Collection, Sequence

from setupgen.measures.snapping import whole_spots
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.support import carrier_of
from setupgen.place.partial_table import PartialTable
from setupgen.place.scatter import Clearances, limits_for
from setupgen.place.symmetry import opposite, placed_together
from setupgen.rules.judge import obeys
from setupgen.search.arrangement import Aim, Arrangement

_SPARE = 0.2  # Inches, from a border such as the midline.


def with_whole_pieces(table: Arrangement, guards: Sequence[Aim] = ()) -> Arrangement:
    """Move each loose piece to the nearest such spot that is legal, and that the guards allow."""
    for piece, *_ in placed_together(table.loose_pieces, table.clearances.symmetric):
        for spot in whole_spots(piece, table.layout.scenario):
            if math.dist(spot.at, piece.at) < 1e-4:
                break
            new = table.after([spot])
            if new and new.is_legal and not any(it.shortfall(new) for it in guards):
                table = new
                break
    return table


def with_whole_tokens(table: PartialTable, ids: Collection[str], clearances: Clearances) -> Layout:
    """Move some tokens to whole numbers, or else to halves. Each stays wholly on its piece."""
    start, scenario = table.layout, table.scenario
    waters = [it.footprint for piece in start.scenery for it in piece.waters]
    loose = [it for it in start.tokens if it.id in ids]
    for token, *twins in placed_together(loose, clearances.symmetric):
        rest = table.without({it.id for it in (token, *twins)})
        limits = clearances.applied(limits_for(rest, token, twins), _SPARE)
        piece = carrier_of(token, start)
        for spot in (*whole_spots(token, scenario), *whole_spots(token, scenario, parts=2)):
            if (
                _is_seated(spot, piece, start)
                and not any(spot.footprint.reaches(it, 0) for it in waters)
                and all(limit.holds(spot) for limit in limits)
            ):
                table = table.replacing([spot, *(opposite(spot, it, scenario) for it in twins)])
                break
    return table.layout if obeys(*table.views[0]) else start


def _is_seated(token: Item, piece: Item | None, layout: Layout) -> bool:
    if piece is None:
        return carrier_of(token, layout) is None
    return token.centre.reaches(piece.footprint, -token.outline.outer_radius)
