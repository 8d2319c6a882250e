"""Choosing pieces from a supply: those that the rules need, then a good mix."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from setupgen.base.chance import Chance
from setupgen.model.items import Item
from setupgen.place.character import drawn_character
from setupgen.place.demand import (
    has_seat,
    in_turn,
    kinds_needed,
    seats_wanted,
    with_free_ids,
    with_owners,
)
from setupgen.place.partial_table import PartialTable
from setupgen.rules.selectors import Items

# What each consideration adds to a piece's score. Chance adds up to 2.
_SAME_KIND, _SAME_PIECE, _SIZE = -0.45, -0.5, -12
# These count only while there is room to choose for looks.
_IN_CHARACTER, _SEAT, _BLOCKS = 4, 3, 15
_BLOCKING = 0.55  # Of the pieces, so that there is somewhere to hide.
_WILD, _MISFIT = 400, -100
_SUPPORTS, _NEEDED, _ONE_TOO_MANY = 30, 100, -10_000


def choose_pieces(
    table: PartialTable,
    supply: Sequence[Item],
    total: int,
    chance: Chance,
    small_piece_bias: float,
    copies: int,
    *,
    misfits: Mapping[Item, int] | None = None,
) -> list[Item]:
    """Return the pieces that bring a table up to a total, with their ids and their owners.

    `small_piece_bias` is at most 1. Below 0 it prefers large pieces, and those that tokens need.
    With `copies` of 2, the pieces come in identical pairs. Given `misfits`, which say how often
    each piece has found no spot, it avoids those and is otherwise left to chance.
    """
    choice = _Choice(table, supply, total, small_piece_bias, copies, chance)
    while len(choice.chosen) < total and choice.add_best(chance, misfits):
        pass
    new = choice.chosen[len(table.layout.scenery) :]
    if choice.needs:
        return with_free_ids(table, new)
    # No choice depended on an owner, so any order of placing will do that keeps twins together.
    starts = chance.shuffled(range(0, len(new), copies))
    return in_turn(table, [piece for start in starts for piece in new[start : start + copies]])


class _Choice:
    def __init__(
        self,
        table: PartialTable,
        supply: Sequence[Item],
        total: int,
        bias: float,
        copies: int,
        chance: Chance,
    ) -> None:
        self.table, self.total, self.bias, self.copies = table, total, bias, copies
        self.needs = kinds_needed(table, "scenery")
        self.supporters = _supporters_wanted(table, total // (1 if bias < 0 else 2))
        self.chosen = list(table.layout.scenery)
        self.stock = [(piece, n) for piece, n in Counter(supply).items() if n >= copies]
        self.seats_wanted = seats_wanted(table.scenario)
        self.seats = [has_seat(piece, table.scenario) for piece, _ in self.stock]
        self.seated = sum(has_seat(piece, table.scenario) for piece in self.chosen)
        self.character = drawn_character(supply, chance)
        self.taken = [0] * len(self.stock)
        self.sides = [math.sqrt(piece.outline.area) for piece, _ in self.stock]

    def add_best(self, chance: Chance, misfits: Mapping[Item, int] | None) -> bool:
        """Take the piece with the best score. Return False if none is left."""
        kinds = Counter(piece.plain_kind for piece in self.chosen)
        largest = max(self.sides, default=1)
        have = [sum(map(need.concerns, self.chosen)) for need in self.needs]
        lacking = [it for it, count in self.supporters if it.count(self.chosen) < count]
        scenario = self.table.scenario
        least, wanted = scenario.blocks_sight, max(len(scenario.players), _BLOCKING * self.total)
        lacks_seats, to_come = self.seated < self.seats_wanted, self.total - len(self.chosen)
        must_block = to_come - 1 < wanted - sum(it.blocks_sight(least) for it in self.chosen)
        scores, luck = {}, 2 if misfits is None else _WILD
        for index, ((piece, count), taken) in enumerate(zip(self.stock, self.taken, strict=True)):
            if count - taken >= self.copies:
                kind, score = piece.plain_kind, luck * chance.fraction() + _SAME_PIECE * taken
                score += _MISFIT * misfits.get(piece, 0) if misfits else 0
                score += self._worth_to_rules(piece, have, lacking)
                if 0 <= self.bias < 1:
                    # Kinds get their shares as parties get seats, by D'Hondt's method.
                    score += _IN_CHARACTER * math.log(self.character[kind] / (1 + kinds[kind]))
                    score += _SEAT * (lacks_seats and self.seats[index])
                    score += _BLOCKS * (must_block and piece.blocks_sight(least))
                else:
                    score += _SAME_KIND * kinds[kind]
                scores[index] = score + _SIZE * self.bias * self.sides[index] / largest
        if not scores:
            return False
        best = max(scores, key=scores.__getitem__)
        self.taken[best] += self.copies
        self.seated += self.seats[best] * self.copies
        self.chosen += self._copies_of(self.stock[best][0])
        return True

    def _worth_to_rules(self, piece: Item, have: Sequence[int], lacking: Sequence[Items]) -> int:
        worth = _SUPPORTS * any(supporter.members(piece) for supporter in lacking)
        copies = self._copies_of(piece) if self.needs else []
        for need, count in zip(self.needs, have, strict=True):
            if adds := sum(map(need.concerns, copies)):
                worth += _NEEDED * (count < need.low)
                worth += _ONE_TOO_MANY * (count + adds > need.high)
        return worth

    def _copies_of(self, piece: Item) -> list[Item]:
        """Twins may go to different players."""
        return with_owners(self.table, [piece] * self.copies, self.chosen)


def _supporters_wanted(table: PartialTable, for_tokens: int) -> list[tuple[Items, int]]:
    """Tokens need several pieces to stand on or by, but one piece serves any number of others."""
    return [
        (pieces, for_tokens if support.subject.group == "tokens" else 1)
        for support in table.supports
        if support.is_by_scenery and (pieces := support.supporters) and not pieces.is_whole_group
    ]
