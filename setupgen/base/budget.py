"""Searches are bounded by work, not by the clock, so a seed means the same on a slow machine."""

from dataclasses import dataclass


class OutOfWork(Exception):
    """A search has used up its work."""


@dataclass
class Work:
    """A unit is roughly one operation on a pair of simple shapes."""

    left: float

    def spend(self, units: float = 1) -> None:
        self.left -= units
        if self.left < 0:
            raise OutOfWork
