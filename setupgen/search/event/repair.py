"""Changing an arrangement as little as it takes to suit its rounds and the pieces that are owned.

The pieces at fault are put down again, and more and more of the others with them until that works.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from setupgen.base.chance import Chance
from setupgen.model.items import Item, unplaced
from setupgen.place.choosing import choose_pieces
from setupgen.place.demand import count_range, with_free_ids
from setupgen.place.partial_table import PartialTable
from setupgen.place.scatter import Clearances
from setupgen.place.share_repair import ShareRepair
from setupgen.place.spots import SpotFinder
from setupgen.place.symmetry import placed_together
from setupgen.rules.judge import TOKENS_PENDING, judge, obeys
from setupgen.search.aims.among_peers import among
from setupgen.search.aims.even_walks import EvenNearness
from setupgen.search.aims.openness import Openness
from setupgen.search.arrangement import Arrangement
from setupgen.search.balancing import FAIRNESS, evened, kept_looks
from setupgen.search.event.round_tokens import Games, Outcome, RoundTokens
from setupgen.search.event.table_generator import TableGenerator
from setupgen.search.improving import BYSTANDERS, rebuild, widened
from setupgen.search.looks import flaws_of, polished
from setupgen.search.strategies import MARGIN, angles_by
from setupgen.search.usual_moves import in_place_of

_TRIES, _BALANCINGS, _MOST_SPOILT = 12, 2, 4  # For each number of bystanders.


def arrangement_for(
    table: PartialTable, generator: TableGenerator, chance: Chance, margin: float, round: int
) -> Arrangement:
    options = generator.event.options
    margin = options.get("margin", margin)
    angles = angles_by(options.get("angle_step") or table.scenario.angle_step)
    return Arrangement(
        table,
        SpotFinder(chance, generator.budget, angles),
        Clearances(margin, (min(margin, MARGIN),), generator.event.symmetric, tidy=bool(margin)),
        asked=among(generator.peers.get(round)),
    ).loosened(it for it in table.layout.scenery if it.id not in generator.kept_ids)


def evened_out(
    table: Arrangement, generator: TableGenerator, work: float = math.inf
) -> Arrangement:
    event = generator.event
    aims = [aim(table) for aim in FAIRNESS if event.balance]
    if event.balance and event.tokens:
        aims.append(EvenNearness(table))
    if sight := event.options.get("sight"):
        aims.append(Openness(*sight))
    return evened(table, [*aims, *kept_looks(table)], generator.budget.allot(work))


@dataclass
class Repair:
    """`own` are the table's pieces that do not stand on it, which are used before the `spare`."""

    round_tokens: RoundTokens
    games: Games  # They share their scenery.
    lost: set[str]
    count: int | None  # Of pieces. None: any that the rules allow.
    own: Sequence[Item]
    spare: Sequence[Item]

    def __post_init__(self) -> None:
        self.generator = generator = self.round_tokens.generator
        self.symmetric, self.budget = generator.event.symmetric, generator.budget
        self.copies, self.chance = 1 + self.symmetric, generator.chance(max(self.games), attempt=9)
        self.is_seen = bool(self.round_tokens.before)
        self.is_under_way = bool(generator.event.played) and self.is_seen
        self.scenery = next(iter(self.games.values())).scenery
        views = {it.scenario: replace(it, tokens=(), tosses={}) for it in self.games.values()}
        self.table = PartialTable.of(*views.values())

    def run(self) -> Outcome | None:
        best = None
        for bystanders in BYSTANDERS:
            tries = self._fairer(best, bystanders) if best else self._legal(bystanders)
            for outcome in filter(None, tries):
                best = outcome if best is None or outcome.rank < best.rank else best
                if not best.excess and best.is_steady:
                    return best
            # Between rounds there is no time to build a table again for the sake of its balance.
            if best and (not best.excess or (self.is_under_way and bystanders >= 1)):
                break
        return best

    def _legal(self, bystanders: float) -> Iterator[Outcome | None]:
        balancings, spoilt = _BALANCINGS, 0
        for table in filter(None, (self._rearranged(bystanders, n) for n in range(_TRIES))):
            if bystanders < math.inf and self._spoils_looks(table):
                if (spoilt := spoilt + 1) == _MOST_SPOILT:
                    return
                continue
            yield (outcome := self._finished(table.pieces))
            if outcome and outcome.excess and table.loose and (balancings := balancings - 1) >= 0:
                yield self._finished(evened_out(table, self.generator).pieces)
            if not table.loose and not bystanders:
                return

    def _fairer(self, best: Outcome, bystanders: float) -> Iterator[Outcome | None]:
        """It is legal already, so the others move only if that helps the balance."""
        scenery = next(iter(best.games.values())).scenery
        moved = {it.id for it in scenery if it not in self.scenery}
        for _ in range(_BALANCINGS):
            if (table := widened(self._arrangement(scenery, MARGIN), moved, bystanders)).loose:
                yield self._finished(evened_out(table, self.generator).pieces)

    def _arrangement(self, pieces: Sequence[Item], margin: float) -> Arrangement:
        table = self.table.with_group("scenery", pieces)
        return arrangement_for(table, self.generator, self.chance, margin, min(self.games))

    def _spoils_looks(self, table: Arrangement) -> bool:
        """Once a table is saved, a small change matters more than its looks."""
        old = replace(table.layout, scenery=self.scenery)
        return not self.is_seen and flaws_of(table.layout) > flaws_of(old)

    def _finished(self, scenery: Sequence[Item]) -> Outcome | None:
        games = {round: replace(it, scenery=tuple(scenery)) for round, it in self.games.items()}
        return self.round_tokens.all_ready(games)

    def _rearranged(self, bystanders: float, attempt: int) -> Arrangement | None:
        """Return a legal arrangement if one is found. What was put down again is loose."""
        pieces, swapped, added = self._chosen(attempt // 2)
        if self.count is not None and len(pieces) != self.count:
            return None
        culprits = swapped | added | self._at_fault(pieces, swapped | added)
        margin = MARGIN if attempt < _TRIES * 2 / 3 else 0.0
        lifted = widened(self._arrangement(pieces, margin), culprits, bystanders)
        staying = () if attempt % 2 else lifted.loose.keys() - added
        table = rebuild(lifted, staying, self.generator.style.units or self.table.scenario.units)
        if not table or not all(obeys(*view, TOKENS_PENDING) for view in table.table.views):
            return None
        # If nobody has seen it yet, no move is too long.
        return polished(table, self.budget) if margin and not self.is_seen else table

    def _chosen(self, choice: int) -> tuple[list[Item], set[str], set[str]]:
        """Return the pieces to use, the ids of those that take another's place, and the new ids."""
        own, spare, swapped = Counter(self.own), Counter(self.spare), set()
        pieces: list[Item] = []
        for turn in placed_together(self.scenery, self.symmetric):
            if self.lost.isdisjoint(piece.id for piece in turn):
                pieces += turn
            elif stand_in := self._stand_in(turn[0], own, spare, choice):
                pieces += [in_place_of(it, stand_in) for it in turn]
                swapped |= {piece.id for piece in turn}
        low, high = count_range(self.table, "scenery") if self.count is None else (self.count,) * 2
        del pieces[int(min(high, len(pieces))) :]
        pool = own if own.total() >= low - len(pieces) > 0 else own + spare
        standing = self.table.with_group("scenery", pieces)
        new = choose_pieces(standing, list(pool.elements()), low, self.chance, 0.3, self.copies)
        left = list((own + spare - Counter(map(unplaced, new))).elements())
        empty = self.table.with_group("scenery", ())
        shares = ShareRepair(
            empty,
            (low, high),
            lambda it: True,
            lambda it: 1 + bool(it.dropped),
            self.budget,
            self.copies,
        )
        pieces = shares.run([*pieces, *(replace(piece, id="") for piece in new)], left)
        ids = with_free_ids(self.table, [piece for piece in pieces if not piece.id])
        added = {piece.id for piece in ids}
        return [piece if piece.id else ids.pop(0) for piece in pieces], swapped, added

    def _stand_in(
        self, piece: Item, own: Counter[Item], spare: Counter[Item], choice: int
    ) -> Item | None:
        """Take the free piece that is most like a lost one, or the next most like, and so on."""

        def unlikeness(other: Item) -> float:
            size = abs(math.log(other.outline.area / piece.outline.area))
            least = self.table.scenario.blocks_sight
            differs_in_sight = other.blocks_sight(least) != piece.blocks_sight(least)
            return size + 0.3 * (other.kind != piece.kind) + 0.5 * differs_in_sight

        for pool in (own, spare):
            enough = (it for it, copies in pool.items() if copies >= self.copies)
            if options := sorted(enough, key=unlikeness):
                pool[found := options[choice % len(options)]] -= self.copies
                return found
        return None

    def _at_fault(self, pieces: Sequence[Item], lifted: set[str]) -> set[str]:
        """Return the other pieces that break a rule. Of two that clash, the earlier one stays."""
        standing = [piece for piece in pieces if piece.id not in lifted]
        faulty: set[str] = set()
        while True:
            views = self.table.with_group("scenery", standing).views
            findings = (it for view in views for it in judge(*view, TOKENS_PENDING | {"scenery"}))
            blamed = {id for it in findings if it.level == "error" for id in it.items}
            if not (last := next((it for it in reversed(standing) if it.id in blamed), None)):
                return faulty
            standing.remove(last)
            faulty.add(last.id)
