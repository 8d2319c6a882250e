"""Which of the supply's pieces one attempt is to place."""

from collections import Counter
from dataclasses import dataclass, field, replace

from setupgen.base import maxima
from setupgen.base.budget import Budget
from setupgen.base.chance import Chance
from setupgen.model.items import Item, unplaced
from setupgen.place.choosing import choose_pieces
from setupgen.place.demand import count_range, in_turn
from setupgen.place.partial_table import PartialTable
from setupgen.place.share_repair import Change, ShareRepair
from setupgen.rules.limits import Limit
from setupgen.search.dealing import dealt
from setupgen.search.failure import ClosestAttempts
from setupgen.search.request import Request
from setupgen.search.strategies import MARGIN, Strategy
from setupgen.search.supply import Supply

_CHOICES = 8


@dataclass
class PieceChoice:
    """`misfits` counts how often each piece found no spot, so that a wild choice may avoid it."""

    request: Request
    supply: Supply
    closest: ClosestAttempts
    chance: Chance
    budget: Budget
    misfits: Counter[Item] = field(default_factory=Counter)

    def evenly_dealt(
        self, pieces: list[Item], table: PartialTable, strategy: Strategy, attempt: int
    ) -> tuple[list[Item], dict[str, Limit]]:
        """Choose again, a few times, if the halves cannot share some pieces evenly."""
        for _ in range(_CHOICES if len(pieces) < len(self.supply.pieces) else 1):
            if (wishes := dealt(pieces, table.scenario, self.chance)) is not None:
                return pieces, wishes
            pieces = self.as_covered_as_peers(table, strategy, attempt) or pieces
        return pieces, {}

    def as_covered_as_peers(
        self, table: PartialTable, strategy: Strategy, attempt: int
    ) -> list[Item] | None:
        chosen, peers = self._choose(table, strategy, attempt), self.request.peers
        if not (chosen and peers and strategy.is_roomy) or len(chosen) == len(self.supply.pieces):
            return chosen
        from setupgen.measures.likeness import cover_of, outside

        def miss(pieces: list[Item]) -> float:
            scenery = (*table.layout.scenery, *pieces)
            return outside(cover_of(replace(table.layout, scenery=scenery)), peers.cover)

        for _ in range(_CHOICES):
            if miss(chosen) and (other := self._choose(table, strategy, attempt)):
                chosen = min(chosen, other, key=miss)
        return chosen

    def _choose(self, table: PartialTable, strategy: Strategy, attempt: int) -> list[Item] | None:
        """Choose the pieces for one attempt. Return None if they cannot meet the rules' shares."""
        request, counts, bias = self.request, self.supply.counts, strategy.small_piece_bias
        is_varied = not bias or strategy.wild or attempt % 3 == 2
        total = self.chance.pick(counts) if is_varied else counts[0]
        if bias < 0:
            total = counts[-1]
        if request.keep and attempt < 2:
            total = counts[0]
        copies, kept = 2 if request.symmetric else 1, table.layout.scenery
        low, high = count_range(table, "scenery")
        allowed = (
            (max(low, 1), min(high, maxima.ITEMS)) if request.pieces is None else (total, total)
        )
        most = min(allowed[1], len(kept) + len(self.supply.pieces))
        if not len(kept) <= total <= most or total < low <= most:  # Advice may narrow the count.
            total = max(len(kept), int(min(most, max(total, low))))
            total -= (total - len(kept)) % copies
        if self.closest.too_few and attempt % 4 != 3:
            total = max(total, int(min(self.closest.too_few + copies, most)) // copies * copies)
        pieces, misfits = self.supply.pieces, self.misfits if strategy.wild else None
        chosen = choose_pieces(table, pieces, total, self.chance, bias, copies, misfits=misfits)
        if not strategy.wild and not table.choice_misses([*kept, *chosen]):
            return chosen

        def cost(change: Change) -> float:
            """An easy strategy keeps the mix, and a hard one saves room."""
            if bias < 1:
                return (0.2 + self.chance.fraction()) * (1 + 3 * bool(change.dropped))
            old, new = (self.supply.fill([it] if it else [], MARGIN) for it in change[:2])
            return max(new - old, 0.001) * (1 + self.chance.fraction() / 10)

        repair = ShareRepair(table, allowed, lambda it: it not in kept, cost, self.budget, copies)
        spare = Counter(pieces) - Counter(map(unplaced, chosen))
        pieces = repair.run([*kept, *chosen], list(spare.elements()))
        if missed := table.choice_misses(pieces):
            self.closest.unmet_share = table.rule(next(iter(missed)))
            return None
        return in_turn(table, pieces[len(kept) :])
