"""The one search: hill climbing towards some aims, and large neighbourhood search (Shaw, 1998)."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from setupgen.base.budget import Budget, OutOfWork
from setupgen.place.nearest import put_back_near
from setupgen.place.scatter import NoSpotFound, scatter
from setupgen.place.symmetry import placed_together
from setupgen.search.arrangement import Aim, Arrangement, Move
from setupgen.search.usual_moves import any_moves

BYSTANDERS = (0, 1, 2, 4, math.inf)  # How many pieces that are not at fault are lifted, in turn.
_USUAL_PIECES = 20  # An aim's `work` is for a table of up to so many.
_COLD = 0.3  # With this share of the budget left.
_WORTH_GOING_ON = 0.97  # A gain that leaves more of the shortfall than this earns no more patience.


class NoWorse(Aim):
    """Refuses a table that is further from some aims than the first was, by over a `slack`."""

    def __init__(self, aims: Sequence[Aim], start: Arrangement, slack: float = 0.0) -> None:
        self.aims, self.work = aims, sum(aim.work for aim in aims)
        self.allowed = sum(aim.shortfall(start) for aim in aims) + slack

    def shortfall(self, table: Arrangement) -> float:
        return 0.0 if sum(it.shortfall(table) for it in self.aims) <= self.allowed else math.inf

    def moves(self, table: Arrangement) -> Iterator[Move]:
        return iter(())


class Weighed(Aim):
    """Another aim, with more or less say. To miss it at all costs the `least`."""

    def __init__(self, aim: Aim, weight: float, least: float = 0.0) -> None:
        self.aim, self.work, self.weight, self.least = aim, aim.work, weight, least

    def shortfall(self, table: Arrangement) -> float:
        miss = self.aim.shortfall(table)
        return miss and self.least + self.weight * miss

    def moves(self, table: Arrangement) -> Iterator[Move] | None:
        return self.aim.moves(table)


def is_met(aims: Sequence[Aim], table: Arrangement) -> bool:
    return not any(aim.shortfall(table) for aim in sorted(aims, key=lambda aim: aim.work))


def improve(
    table: Arrangement, aims: Sequence[Aim], budget: Budget, patience: int, heat: float = 0.0
) -> Arrangement:
    """Keep each move that helps, until the aims are met or `patience` moves gain next to nothing.

    An aim offers moves as often as it falls short. No more aims are measured once a move has lost.
    With some `heat`, moves that lose less than that are kept too, until it has cooled with most of
    the budget: threshold accepting (Dueck and Scheuer, 1990).
    """
    table = table.spending(budget)
    shortfalls = _telling_first({aim: aim.shortfall(table) for aim in aims})
    offers, idle, work = _offers(table, shortfalls), 0, budget.left
    with suppress(OutOfWork):
        while idle < patience and (move := next(offers, None)) is not None:
            idle, total = idle + 1, round(sum(shortfalls.values()), 6)
            budget.spend(2)
            loss = heat and heat * max(0.0, budget.left / work - _COLD)
            if (new := table.after(move)) and (found := _shortfalls(new, shortfalls, total + loss)):
                if loss or sum(found.values()) <= total * _WORTH_GOING_ON:
                    idle = 0
                table, shortfalls = new, _telling_first(found)
                offers = _offers(table, shortfalls)
    return table


def _telling_first(shortfalls: Mapping[Aim, float]) -> dict[Aim, float]:
    """A move loses soonest by an aim that is cheap, or that is most of the shortfall."""
    floor = sum(shortfalls.values()) / 20 or 1
    return dict(sorted(shortfalls.items(), key=lambda it: round(it[0].work / (floor + it[1]), 3)))


def _offers(table: Arrangement, shortfalls: Mapping[Aim, float]) -> Iterator[Move]:
    offering = [(it, aim.moves(table) or any_moves(table)) for aim, it in shortfalls.items() if it]
    while offering:
        draw = table.chance.fraction() * sum(it for it, _ in offering)
        drawn = next((it for it in offering if (draw := draw - it[0]) < 0), offering[-1])
        if (move := next(drawn[1], None)) is None:
            offering.remove(drawn)
        else:
            yield move


def _shortfalls(table: Arrangement, aims: Iterable[Aim], to_beat: float) -> dict[Aim, float] | None:
    found: dict[Aim, float] = {}
    for aim in aims:
        table.finder.budget.spend(aim.work * max(1, len(table.pieces) / _USUAL_PIECES) ** 2)
        found[aim] = aim.shortfall(table)
        # Rounded, so that the last bits of a sum never decide between two tables.
        if round(sum(found.values()), 6) >= to_beat:
            return None
    table.finder.budget.spend(4)
    return found if table.is_legal else None


def widened(table: Arrangement, culprits: Collection[str], bystanders: float) -> Arrangement:
    """Of the loose pieces, leave loose only the culprits, their twins, and some others."""
    turns = placed_together(table.loose_pieces, table.clearances.symmetric)
    guilty = [turn for turn in turns if any(piece.id in culprits for piece in turn)]
    others = table.chance.shuffled(turn for turn in turns if turn not in guilty)
    chosen = guilty + others[: int(min(bystanders, len(others)))]
    return table.loosened(piece for turn in turns if turn in chosen for piece in turn)


def rebuild(
    table: Arrangement, staying: Collection[str] = (), units: str = ""
) -> Arrangement | None:
    """Lift the loose pieces, and put them down where the rules allow. They need not be legal.

    Those that are `staying` go as near their old places as they can, in steps of the `units`.
    """
    lifted, rest = table.loose_pieces, table.table.without(table.loose)
    finder = replace(table.finder, budget=table.finder.budget.allot(40_000))
    with suppress(NoSpotFound, OutOfWork):
        rest = put_back_near(rest, lifted, staying, table.clearances, units, finder.budget)
        standing = {piece.id for piece in rest.layout.scenery}
        left = [piece for piece in lifted if piece.id not in standing]
        placed = scatter(rest, left, finder, table.clearances).layout.scenery
        return replace(table, table=table.table.replacing(placed))
    return None
