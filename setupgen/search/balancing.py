"""Making a table balanced, or as open as was asked: the scenery first, and then the tokens."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from setupgen.base.budget import Budget
from setupgen.base.chance import MAX_SEED, Chance
from setupgen.base.errors import InputError, NoLayoutFound
from setupgen.check.fit import WORK, TokenScatter
from setupgen.check.validation import check
from setupgen.measures.misses import Miss, doubts_from, out_of_sight, unbalanced
from setupgen.measures.sides import region_by_player
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.place.demand import tokens_to_place, usual_counts
from setupgen.place.partial_table import PartialTable
from setupgen.search.aims.among_peers import among
from setupgen.search.aims.even_cover import EvenCover
from setupgen.search.aims.even_sides import EvenApproach, EvenBankers, EvenKinds, EvenSight
from setupgen.search.aims.even_walks import EvenNearness, EvenWalks
from setupgen.search.aims.good_mix import (
    BlockerForEachPlayer,
    DryPieceForEachToken,
    ManyKinds,
    SeatForEachToken,
)
from setupgen.search.aims.no_rows import NoRows
from setupgen.search.aims.openness import Openness
from setupgen.search.aims.short_sight_lines import ShortSightLines
from setupgen.search.arrangement import Aim, Arrangement
from setupgen.search.improving import NoWorse, Weighed, improve, is_met
from setupgen.search.looks import LOOKS, awkward_tokens, least_flawed
from setupgen.search.request import Request
from setupgen.search.result import GeneratedTable, has_round_marks
from setupgen.search.strategies import TOKEN_SPARES
from setupgen.search.whole_numbers import with_whole_pieces
from setupgen.text.messages import say

FAIRNESS: Sequence[type[Aim]] = (EvenKinds, EvenCover, EvenSight, EvenApproach, EvenBankers)

_DEAR = 50  # Aims that take more work are left until the others are met.
_ALL_WORK, _CLIMB, _PATIENCE = 180_000, 10_000, 120
_SIGHT_GOES_FIRST, _PEERS_GIVE_WAY, _LOOKS_GIVE_WAY = 0.1, 0.3, 0.7  # Shares of the work.
_TASTE_GIVEN_UP, _LIKENESS_GIVEN_UP = 0.9, 0.3
_SIGHT_WEIGHT, _SIGHT_MISSED = 10, 1.0  # In flaws: for a whole share, and for any miss.
_SEAT_MISSED = 0.5  # Pieces are exchanged for sight, and few of the low ones can carry a token.
_WORTH_A_FLAW = 0.02  # The least gain in balance for which they do, short of the aim.


def refuse_unmeasured(scenario: Scenario, *, for_sight: bool = False) -> None:
    regions = [region_by_player(scenario, name) for name in ("half", "deployment")]
    if not (all(regions) if for_sight else any(regions)):
        raise InputError(
            say(
                "sight cannot be measured in {name}: it needs the regions half and deployment, "
                "each with a part for every player"
                if for_sight
                else "{name} has no measure to balance: it needs the regions half and "
                "deployment, each with a part for every player",
                name=scenario.name,
            )
        )


def asked_of(request: Request, start: Arrangement) -> list[Aim]:
    """Sight is hard to change once a table has its looks, so it is sought along with them."""
    sight: list[Aim] = [EvenSight(start)] if request.balance else []
    sight += [Openness(*request.sight)] if request.sight else []
    seats = [Weighed(SeatForEachToken(start), _SEAT_MISSED), DryPieceForEachToken(start)]
    return [
        *(Weighed(it, _SIGHT_WEIGHT, _SIGHT_MISSED) for it in sight),
        *(seats if request.sight else ()),
        *among(request.peers),
    ]


def kept_looks(table: Arrangement, *, with_blockers: bool = True) -> list[Aim]:
    kinds = [it for it in LOOKS if not it.is_taste]
    kinds += [NoRows, ManyKinds, SeatForEachToken, DryPieceForEachToken]
    kinds += [BlockerForEachPlayer] * with_blockers
    peers = [NoWorse([it], table, _LIKENESS_GIVEN_UP) for it in table.asked]
    looks = [NoWorse([it(table)], table) for it in kinds]
    return [*looks, _kept_tastes(table), *peers]


def _kept_tastes(table: Arrangement) -> Aim:
    tastes = [it(table) for it in LOOKS if it.is_taste and it is not ShortSightLines]
    return NoWorse(tastes, table, _TASTE_GIVEN_UP)


def evened(
    table: Arrangement, aims: Sequence[Aim], budget: Budget, *, insists: bool = True
) -> Arrangement:
    """Unless it `insists`, it gives up when the cheap aims cannot be met."""
    cheap = [aim for aim in aims if aim.work < _DEAR]
    table = improve(table, cheap, budget.allot(_CLIMB), _PATIENCE)
    if len(cheap) < len(aims) and (insists or is_met(cheap, table)):
        table = improve(table, aims, budget.allot(_CLIMB), _PATIENCE)
    return table


def with_even_tokens(
    table: Arrangement, tokens: Sequence[Item], budget: Budget, *, evens: bool = True
) -> Arrangement | None:
    """Add some tokens, on their pieces and with even walks if a few tries find that."""
    clearances, options = replace(table.clearances, spares=TOKEN_SPARES), []
    for _ in range(2 if table.loose else 6):
        if placed := TokenScatter(table.chance, budget, 1).seated(table.table, tokens, clearances):
            new = replace(table, table=placed, clearances=clearances).loosened(tokens)
            aims = [EvenWalks(new)] if evens else []
            if not clearances.symmetric:
                new = improve(new, aims, budget.allot(_CLIMB), 50)
            miss = sum(aim.shortfall(new) for aim in aims), len(awkward_tokens(new.layout))
            options.append((miss, new))
            if miss == (0, 0):
                break
    return min(options, key=lambda it: it[0])[1] if options else None


class Balancing:
    """Most tables yield quickly, so a new one is a better bet than more work on a stubborn one."""

    def __init__(self, request: Request, supply: Sequence[Item], seed: int, budget: Budget) -> None:
        self.request, self.supply, self.seed = request, supply, seed
        self.chance, self.budget = Chance(-seed - 1), budget.begin("balance")
        self.openness = [Openness(*request.sight)] if request.sight else []

    def best(
        self, start: GeneratedTable, another: Callable[[int], GeneratedTable]
    ) -> GeneratedTable:
        """Rearrange a legal table and, failing that, `another` from a new seed. A miss is noted."""
        best, least = start, self._miss(start.layout, start.arrangement)
        work = _ALL_WORK * self.request.effort * (1 if start.arrangement.loose else 0.05)
        began, is_first, closest = self.budget.spent, True, math.inf
        while least and (done := (self.budget.spent - began) / work) < 1:
            with suppress(NoLayoutFound):
                start = start if is_first else another(self.chance.below(MAX_SEED))
            is_first = False
            table, short = self._rearranged(start.arrangement, done)
            if short and short >= closest:
                continue
            if found := self._finished(start, table):
                closest = min(closest, short)
                spoils = found[0].flaws > max(start.flaws, best.flaws)
                if (miss := found[1] + _WORTH_A_FLAW * spoils) < least:
                    best, least = found[0], miss
                if not found[1] and done >= _LOOKS_GIVE_WAY:
                    break
        fairness = self._measured(best.layout, best.arrangement)
        return replace(
            best,
            layout=replace(best.layout, seed=self.seed),
            misses=list(self._misses(fairness, is_loose=bool(best.arrangement.loose))),
            doubts=doubts_from(fairness.fairness[0].left_out if self.request.balance else ()),
        )

    def _rearranged(self, table: Arrangement, done: float) -> tuple[Arrangement, float]:
        """Return it with its shortfall. The more of the work is `done`, the more gives way."""
        table = replace(table, supply=self.supply, finder=replace(table.finder, chance=self.chance))
        table = replace(table, asked=among(self.request.peers) if done < _PEERS_GIVE_WAY else ())
        if self.openness and done >= _SIGHT_GOES_FIRST:  # An exchange for it upsets the balance.
            guards = [_kept_tastes(table), NoWorse([DryPieceForEachToken(table)], table)]
            table = evened(table, [*self.openness, *guards], self.budget)
        aims = self._aims(table)
        guided = (
            [*aims, EvenNearness(table)] if self.request.balance and self.request.tokens else aims
        )
        if done < _LOOKS_GIVE_WAY:
            guided = [*guided, *kept_looks(table, with_blockers=not self.openness)]
        table = evened(table, guided, self.budget, insists=done > 0.5)
        if is_met(aims, table):
            kept = [NoWorse([it], table) for it in sorted(guided, key=lambda it: it.work)]
            table = least_flawed([table], kept, self.budget)
            table = with_whole_pieces(table.spending(self.budget), kept)
        return table, sum(aim.shortfall(table) for aim in aims)

    def _aims(self, table: Arrangement) -> list[Aim]:
        return [*self.openness, *(aim(table) for aim in FAIRNESS if self.request.balance)]

    def _measured(self, layout: Layout, scenery: Arrangement) -> Arrangement:
        """Return the table with its tokens, which it has under its first scenario alone."""
        return Arrangement(PartialTable(((layout, ()), *scenery.table.views[1:])))

    def _miss(self, layout: Layout, scenery: Arrangement) -> float:
        if len(scenery.table.views) > 1 and self.request.tokens:
            return math.inf  # Only `_finished` knows of the other scenarios' tokens.
        table = self._measured(layout, scenery)
        walks = [EvenWalks(table)] if self.request.balance else []
        return max(aim.shortfall(table) for aim in (*self._aims(table), *walks))

    def _finished(
        self, start: GeneratedTable, table: Arrangement
    ) -> tuple[GeneratedTable, float] | None:
        """Place tokens under each scenario, and validate the whole. Return it with its miss."""
        request, budget, games = self.request, self.budget, list[Arrangement]()
        budget.spend(_DEAR)
        for view in table.table.views:
            if request.tokens:
                alone = replace(table, table=PartialTable((view,)))
                total = (
                    usual_counts(alone.table, "tokens")[0] if games else len(start.layout.tokens)
                )
                tokens = tokens_to_place(alone.table, total)
                if not (game := with_even_tokens(alone, tokens, budget, evens=request.balance)):
                    return None
            else:
                game = Arrangement.still(replace(view[0], tosses=start.layout.tosses))
            is_partial = start.report.partial and not games
            report = check(game.layout, budget, partial=is_partial, work=WORK / 10)
            if not report.legal:
                return None
            if not games:
                found = replace(start, layout=game.layout, report=report, arrangement=table)
            games.append(game)
        if not has_round_marks(found, request.units or table.layout.scenario.units, budget):
            return None
        walks = [EvenWalks(it).shortfall(it) for it in games if request.balance]
        return found, max([*walks, *(aim.shortfall(table) for aim in self._aims(table))])

    def _misses(self, table: Arrangement, *, is_loose: bool) -> Iterator[Miss]:
        if self.request.balance:
            worst = max(view.imbalance or 0 for view in table.fairness)
            advice = say("try another seed or other pieces")
            if not is_loose:
                advice = say("all its pieces are kept; `setupgen fix --balance` moves some")
            yield from unbalanced(worst, advice)
        for aim in (it for it in self.openness if it.shortfall(table)):
            views = [[*(it.sight or {}).values()] for it in table.fairness]
            seen = max(views, key=lambda its: not all(aim.low <= it <= aim.high for it in its))
            advice = say("try other pieces, or more or fewer")
            least = table.layout.scenario.blocks_sight
            if not any(piece.blocks_sight(least) for piece in table.pieces):
                tall = say(
                    "size {size}, or {height:g} in high", size=least.size, height=least.height
                )
                advice = say(
                    "only pieces from {tall}, block the view, and the table has none", tall=tall
                )
            yield from out_of_sight(seen, (aim.low, aim.high), advice)
