"""The pieces are of many kinds, and enough of them block sight or can carry a token."""

from setupgen.model.items import WET
from setupgen.place.demand import has_seat, seats_wanted
from setupgen.search.arrangement import Aim, Arrangement


class ManyKinds(Aim):
    def shortfall(self, table: Arrangement) -> float:
        return len(table.pieces) - len({piece.kind for piece in table.pieces})


class BlockerForEachPlayer(Aim):
    def shortfall(self, table: Arrangement) -> float:
        scenario = table.layout.scenario
        blockers = sum(piece.blocks_sight(scenario.blocks_sight) for piece in table.pieces)
        return max(0, len(scenario.players) - blockers)


class SeatForEachToken(Aim):
    def __init__(self, start: Arrangement) -> None:
        self.wanted = seats_wanted(start.layout.scenario)

    def shortfall(self, table: Arrangement) -> float:
        return max(0, self.wanted - sum(has_seat(it, table.layout.scenario) for it in table.pieces))


class DryPieceForEachToken(SeatForEachToken):
    def shortfall(self, table: Arrangement) -> float:
        return max(0, self.wanted - sum(it.plain_kind not in WET for it in table.pieces))
