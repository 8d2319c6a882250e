"""The ways to fill a table, from the easy and good-looking to the hard."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from setupgen.model.items import Item
from setupgen.place.problem import Problem
from setupgen.place.scatter import Clearances, scatter
from setupgen.place.spots import SpotFinder
from setupgen.search.packing import guided_local_search

MARGIN = 0.25
ANGLES = tuple(15.0 * turn for turn in range(24))
# How far a token stays from each border, such as its piece's edge or the midline, if it can.
TOKEN_SPARES = (0.75, 0.5, 0.2)

Method = Callable[[Problem, Sequence[Item], SpotFinder, Clearances], Problem]


@dataclass(frozen=True)
class Strategy:
    method: Method
    tries: int
    work: float  # For all its tries together.
    fullest: float  # It is not worth trying on a table that is fuller than this.
    small_piece_bias: float = 1.0
    margin: bool = True
    free_angles: bool = True
    metric: bool = False  # Only for a metric tape, on a grid that suits it.

    @property
    def is_roomy(self) -> bool:
        """There is room to care how the table looks."""
        return self.method is scatter and self.margin and self.small_piece_bias < 1


STRATEGIES = (
    Strategy(scatter, 4, 20_000, 0.45, small_piece_bias=0.0),
    Strategy(scatter, 4, 20_000, 0.45, small_piece_bias=0.3),
    Strategy(
        scatter, 8, 20_000, 0.45, small_piece_bias=-0.5
    ),  # In case the tokens are what lacks room.
    Strategy(scatter, 12, 30_000, 0.45),
    Strategy(guided_local_search, 3, 5_000, 0.74),
    Strategy(guided_local_search, 3, 10_000, 0.86, free_angles=False),
    Strategy(scatter, 30, 40_000, 0.55, margin=False),
    Strategy(guided_local_search, 3, 40_000, 0.95, margin=False, free_angles=False, metric=True),
    Strategy(guided_local_search, 8, 200_000, math.inf, margin=False, free_angles=False),
)
