"""Adding, exchanging and dropping pieces until they can meet the rules' shares: greedy repair."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from setupgen.base.budget import Budget
from setupgen.model.items import Item, unplaced
from setupgen.place.demand import kinds_needed, next_owner
from setupgen.place.partial_table import PartialTable
from setupgen.rules.limits import Quota

_MOST_SORTS = 40  # Of spare pieces, and of chosen ones, compared at each step.


class Change(NamedTuple):
    dropped: Item | None
    added: Item | None
    is_swap: bool = False  # Both are chosen already, and each goes to the other's owner.


@dataclass(frozen=True)
class ShareRepair:
    """`counts` are the fewest and the most pieces. Of the changes that help, the one with the
    greatest gain for its `cost` is made.
    """

    table: PartialTable
    counts: tuple[int, float]
    may_drop: Callable[[Item], bool]
    cost: Callable[[Change], float]
    budget: Budget
    copies: int = 1

    def run(self, pieces: Sequence[Item], spare: Sequence[Item]) -> list[Item]:
        """Return the pieces after the changes. New ones have no id."""
        pieces, stock = list(pieces), Counter(spare)
        while miss := self._miss(pieces):
            gains = {}
            for change in self._changes(pieces, stock):
                self.budget.spend(1 + len(pieces) / 8)
                if (gain := miss - self._miss(self._applied(pieces, change))) > 1e-9:
                    gains[change] = gain / self.cost(change)
            if not gains:
                break
            best = max(gains, key=gains.__getitem__)
            pieces = self._applied(pieces, best)
            if best.is_swap:
                continue
            stock.subtract([best.added] * self.copies if best.added else [])
            stock.update([unplaced(best.dropped)] * self.copies if best.dropped else [])
        return pieces

    def _miss(self, pieces: Sequence[Item]) -> float:
        return math.fsum(self.table.choice_misses(pieces).values()) + self._lacks(pieces)

    def _lacks(self, pieces: Sequence[Item]) -> float:
        """Count the pieces that the other rules then lack, or have too many of."""
        counts = ((need, sum(map(need.concerns, pieces))) for need in self._needs)
        wrong = sum(max(need.low - count, count - need.high, 0) for need, count in counts)
        under = (it.supporters for it in self.table.supports)
        return wrong + sum(not it.count(pieces) for it in under if it and it.group == "scenery")

    @cached_property
    def _needs(self) -> list[Quota]:
        return kinds_needed(self.table, "scenery")

    def _changes(self, pieces: Sequence[Item], stock: Counter[Item]) -> Iterator[Change]:
        spare = _spread([piece for piece, count in stock.items() if count >= self.copies])
        loose = [piece for piece in pieces if self.may_drop(piece)]
        droppable = _spread(list({(unplaced(it), it.owner): it for it in loose}.values()))
        if len(pieces) + self.copies <= self.counts[1]:
            yield from (Change(None, piece) for piece in spare)
        if len(pieces) - self.copies >= self.counts[0]:
            yield from (Change(piece, None) for piece in droppable)
        yield from (Change(old, new) for old in droppable for new in spare)
        if self.copies == 1 and any(need.owners for need in self._needs):
            pairs = combinations([it for it in droppable if it not in self.table.layout.scenery], 2)
            yield from (Change(a, b, is_swap=True) for a, b in pairs if a.owner != b.owner)

    def _applied(self, pieces: Sequence[Item], change: Change) -> list[Item]:
        a, b, is_swap = change
        if a and b and is_swap:
            return [
                replace(b if it is a else a, id=it.id, owner=it.owner) if it is a or it is b else it
                for it in pieces
            ]
        result = list(pieces)
        start = end = len(result)
        if change.dropped:
            start = next(n for n, piece in enumerate(pieces) if piece is change.dropped)
            start -= (len(pieces) - start) % self.copies  # Twins go together.
            end = start + self.copies
        owners = [piece.owner for piece in result[start:end]]
        del result[start:end]
        if added := change.added:
            for copy in range(self.copies):
                owner = owners[copy] if owners else next_owner(self.table, added, result)
                result.insert(start + copy, replace(added, owner=owner))
        return result


def _spread(pieces: list[Item]) -> list[Item]:
    """Return some of many pieces, from the largest down to the smallest."""
    pieces.sort(key=lambda piece: -piece.outline.area)
    return pieces[:: math.ceil(len(pieces) / _MOST_SORTS) or 1]
