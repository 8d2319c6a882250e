"""Nothing is jammed against the table's edge."""

from collections.abc import Iterator

from setupgen.measures.stance import RIM, depth_in_rim, is_dense
from setupgen.search.arrangement import Aim, Arrangement, Move
from setupgen.search.usual_moves import any_moves, nudged


class OffTheRim(Aim):
    is_taste = True

    def __init__(self, start: Arrangement) -> None:
        # On a dense table, it must outweigh the wish to butt against a neighbour.
        self.each = 1.2 if is_dense(start.layout) else 0.5

    def shortfall(self, table: Arrangement) -> float:
        depths = (depth_in_rim(it, table.layout.scenario) for it in table.loose_pieces)
        return sum(self.each + 0.3 * min(it, 3) for it in depths if it)

    def moves(self, table: Arrangement) -> Iterator[Move]:
        scenario, chance = table.layout.scenario, table.chance
        jammed = [it for it in table.loose_pieces if depth_in_rim(it, scenario)]
        for other in any_moves(table, jammed):
            piece = chance.pick(jammed)
            step = depth_in_rim(piece, scenario) + 0.5
            (x, y), (west, south, east, north) = piece.at, piece.footprint.bounds
            x += step * ((west <= RIM) - (east >= scenario.width - RIM))
            y += step * ((south <= RIM) - (north >= scenario.depth - RIM))
            inwards = piece.placed((x, y), piece.angle)
            yield nudged(table, [inwards], chance.pick((0.3, 1.5))) or other
