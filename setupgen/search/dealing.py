"""Dealing pieces to the two halves before they are placed, which saves the search most swaps."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from setupgen.base.chance import Chance
from setupgen.measures.sides import sides_of
from setupgen.model.items import Item
from setupgen.model.scenario import Scenario
from setupgen.rules.limits import Limit
from setupgen.search.aims.even_cover import FEWEST_EVENED, area_of
from setupgen.search.aims.even_sides import CLOSE
from setupgen.search.aims.shared_out import sorts_of
from setupgen.search.aims.walls_in_the_field import wish_for

_MOST_DEALT = 16


def dealt(pieces: Sequence[Item], scenario: Scenario, chance: Chance) -> dict[str, Limit] | None:
    """Return by id where each should be, or None if no deal is even in kinds and in area."""
    if not can_be_dealt(pieces, scenario):
        return {}
    if not (hands := list(even_hands(pieces, scenario))):
        return None
    hand, sides = chance.pick(hands), chance.shuffled(sides_of(scenario))
    return {it.id: wish_for(it, sides[place in hand]) for place, it in enumerate(pieces)}


def can_be_dealt(pieces: Sequence[Item], scenario: Scenario) -> bool:
    return len(sides_of(scenario)) == 2 and FEWEST_EVENED <= len(pieces) <= _MOST_DEALT


def even_hands(pieces: Sequence[Item], scenario: Scenario) -> Iterator[tuple[int, ...]]:
    """Yield the places of the pieces that one half may have."""
    sorts: dict[Hashable, set[int]] = {}
    for place, piece in enumerate(pieces):
        for sort in sorts_of(piece, scenario):
            sorts.setdefault(sort, set()).add(place)
    hands = _hands(len(pieces))
    areas = np.array([round(area_of(piece), 3) for piece in pieces])
    total = areas.sum()
    hands = hands[abs(total - 2 * areas[hands].sum(axis=1)) <= total * CLOSE / 2]
    for places in sorts.values():
        is_one = np.array([place in places for place in range(len(pieces))])
        hands = hands[abs(len(places) - 2 * is_one[hands].sum(axis=1)) < 2]
    return map(tuple, hands.tolist())


@cache
def _hands(pieces: int) -> NDArray[np.intp]:
    """Return every choice of half of them. Sixteen give over 12,000."""
    return np.array(list(combinations(range(pieces), pieces // 2)), np.intp)
