"""What a `sight` rule asks."""

from collections.abc import Iterator

import numpy as np
import shapely

from setupgen.geometry.clear_line import lines_in_cracks
from setupgen.geometry.footprint import Footprint
from setupgen.geometry.sight_lines import Blocker, SightLines, lines_between, sight_between
from setupgen.rules.limits import Limit
from setupgen.rules.sight import Sight, blockers_of
from setupgen.search.arrangement import Aim, Arrangement, Move
from setupgen.search.usual_moves import any_moves, nudged, settled

_LINES, _MOST_LEARNT, _WEIGHT = 1_500, 40, 25


class SightWithin(Aim):
    """It measures a few of the rule's lines, and allows for what they miss on the first table."""

    work = 20

    def __init__(self, rule: Sight, start: Arrangement) -> None:
        self.bounds, grounds = rule.bounds, rule.grounds(start.layout.scenario)
        self.sight, self.error = SightLines(lines_between(*grounds, _LINES)), 0.0
        every, blockers = sight_between(*grounds), _blockers(start)
        if self.bounds.high:
            self.error = every.clear_share(blockers) - self.sight.clear_share(blockers)
        elif not self.sight.clear_share(blockers):
            missed = every.clear(blockers)
            missed = missed if len(missed) else lines_in_cracks(*grounds, blockers)
            self.sight = SightLines(np.vstack([self.sight.lines, missed[:_MOST_LEARNT]]))

    def _share(self, table: Arrangement) -> float:
        return max(0.0, self.sight.clear_share(_blockers(table)) + self.error)

    def shortfall(self, table: Arrangement) -> float:
        miss = self.bounds.miss(self._share(table))
        return miss and 0.1 + _WEIGHT * miss

    def moves(self, table: Arrangement) -> Iterator[Move]:
        """Move a blocker that is near a clear line towards it, or any blocker on to it."""
        chance, tall = table.chance, table.loose_blockers
        lines = self.sight.clear(_blockers(table))
        is_too_open = len(lines) and self._share(table) > self.bounds.most
        for move in any_moves(table, tall) if tall else ():
            yield move
            for _ in range(3) if is_too_open else ():
                line = Footprint(shapely.LineString(lines[chance.below(len(lines))].reshape(2, 2)))
                if chance.fraction() < 0.15:
                    yield settled(table, [chance.pick(tall)], Limit(None, (line,), 0.0, near=True))
                    continue
                nearest = sorted(tall, key=lambda it: round(it.footprint.gap(line), 3))
                piece = chance.pick(nearest[:3])
                (x, y), (u, v) = piece.footprint.span(line)
                at = piece.at[0] + u - x, piece.at[1] + v - y
                yield nudged(table, [piece.placed(at, piece.angle)], chance.pick((0.5, 1.0, 2.5)))


def _blockers(table: Arrangement) -> list[Blocker]:
    return blockers_of(table.pieces, table.layout.scenario.blocks_sight)
