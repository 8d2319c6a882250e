"""The nearest legal layout."""

import math
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from setupgen.base.budget import Budget, OutOfWork
from setupgen.base.chance import Chance
from setupgen.base.errors import NoLayoutFound
from setupgen.base.options import TAPE_STEPS
from setupgen.check.fit import WORK, fit_tokens
from setupgen.check.validation import check, check_rules, scenery_met
from setupgen.model.collection import Collection
from setupgen.model.items import Group, Item
from setupgen.model.layout import Layout
from setupgen.model.support import carried
from setupgen.place.choosing import choose_pieces
from setupgen.place.demand import (
    count_range,
    fewest_items,
    in_turn,
    kinds_needed,
    pieces_for_tokens,
    tokens_to_place,
    with_free_ids,
)
from setupgen.place.joined_sections import with_runs
from setupgen.place.nearest import NearestMove
from setupgen.place.partial_table import PartialTable
from setupgen.place.scatter import Clearances, NoSpotFound, scatter
from setupgen.place.share_repair import Change, ShareRepair
from setupgen.place.spots import SpotFinder
from setupgen.rules.judge import TOKENS_PENDING, obeys
from setupgen.rules.spelling import refuse_misspelt_words
from setupgen.search.arrangement import Arrangement
from setupgen.search.dense_packing import guided_local_search
from setupgen.search.generator import Generator
from setupgen.search.mend import lists
from setupgen.search.mend.conflicts import Conflict, ConflictSolver, conflicts, first_cluster
from setupgen.search.mend.filling_gaps import with_overall_rules_met
from setupgen.search.mend.making_room import as_many_as_fit, bring_a_piece, serve_a_quota
from setupgen.search.overall_rules import faults
from setupgen.search.request import Request
from setupgen.search.strategies import MARGIN, angles_by
from setupgen.search.supply import unused
from setupgen.text.messages import PER_INCH, InUnits, Message, say

_WORK = 200_000
_MOST_TOP_UPS = 4


def mended(
    layout: Layout, collection: Collection, units: str, budget: Budget, effort: float | None = 1
) -> Layout:
    """Return a legal layout, or raise `NoLayoutFound`. New pieces come from `collection`."""
    refuse_misspelt_words(layout.scenario, layout.items, layout.file)
    with budget.in_force():  # Whether the tokens fit is dear to ask, and moves may change it.
        errors = check_rules(layout)[0].errors or check(layout, budget).errors
    if not errors:
        return layout
    is_settable, effort = effort is not None, effort or 1
    mender = _Mender(layout, collection, units, budget.begin("mending"), _WORK * effort)
    with suppress(OutOfWork), budget.in_force():
        mender.run(Counter(id for error in errors for id in error.items))
        for _ in range(_MOST_TOP_UPS):
            if not mender.meets_shares():  # Moves were not enough, or pieces hide one another.
                mender.run(Counter(), settled=True)
    result = mender.table.layout
    if result != layout and not (errors := check(result, budget).errors):
        return result
    if collection.missing and not scenery_met(result):
        raise collection.refusal(layout.file, layout.lines.get("collection"))
    own = {item.id for item in layout.items}
    if any(piece.id not in own for piece in result.scenery):  # The new pieces may be to blame.
        kept = mender.table.without({it.id for it in result.items} - own).layout
        request = Request(
            (kept.scenario,),
            collection,
            keep=kept,
            tokens=bool(layout.tokens),
            symmetric=False,
            effort=effort,
            units=units,
        )
        with suppress(NoLayoutFound):
            full = Generator(request).generate(layout.seed or 0, budget).layout
            return replace(kept, scenery=full.scenery, tokens=full.tokens)
    locked = [item.id for item in layout.items if item.locked]
    mend = (
        say("Unlock {names}, or change", names=", ".join(locked[:8])) if locked else say("Change")
    )
    longer: Message = ""
    if mender.ran_out and is_settable:
        longer = say(", or search longer with an effort of {more}", more=math.ceil(5 * effort))
    raise NoLayoutFound(
        say(
            "No way to mend {file} was found. The rule {rule} was in the way: {why}. {advice} "
            "some of the scenery{longer}.",
            file=layout.file or say("the layout"),
            rule=errors[0].rule,
            why=InUnits(errors[0].cause or errors[0].explanation, units),
            advice=mend,
            longer=longer,
        ),
        errors[0].rule,
    )


class _Mender:
    """`table` holds the progress so far."""

    def __init__(
        self, layout: Layout, collection: Collection, units: str, budget: Budget, work: float
    ) -> None:
        self.original, self.table = layout.scenery, PartialTable.of(layout)
        self.collection, self.budget, self.work = collection, budget, work
        self.mover = NearestMove(units, budget.allot(work))
        self.chance = Chance(layout.seed or 0)

    @property
    def ran_out(self) -> bool:
        return self.mover.budget.left < 0

    def meets_shares(self) -> bool:
        shares = (rule for rule in self.table.rules if rule.sets_share)
        return obeys(self.table.layout, shares, TOKENS_PENDING)

    def run(self, culprits: Counter[str], *, settled: bool = False) -> None:
        """With `settled`, a share must be met by other pieces, and not by moving these."""
        has_tokens = bool(self.table.layout.tokens)
        for group in ("scenery", "tokens"):
            self.table = lists.without_extras(lists.with_owners(self.table, group), group, culprits)
            self.table = lists.with_owners(self.table, group)
        pieces = self._new_pieces(culprits, settled)
        self._move("scenery", pieces)
        self._complete(pieces)
        self._fill_gaps()
        self.table = lists.alternating(self.table, "scenery")
        if has_tokens:
            to_place = self._missing_tokens()
            stranded = self._move("tokens", to_place)
            order = [token.id for token in (*self.table.layout.tokens, *to_place)]
            self.table = self.table.without({token.id for token in stranded})
            self._add_tokens([*stranded, *to_place])
            tokens = sorted(self.table.layout.tokens, key=lambda token: order.index(token.id))
            self.table = lists.alternating(self.table.with_group("tokens", tokens), "tokens")
        elif (
            self.table.scenario.token
            and fit_tokens(self.table.layout, self.budget, WORK / 10).answer != "yes"
        ):
            try:
                self._add_tokens(self._missing_tokens())
            finally:
                self.table = self.table.with_group("tokens", ())

    def _missing_tokens(self) -> list[Item]:
        return tokens_to_place(self.table, fewest_items(self.table.quotas("tokens")))

    def _new_pieces(self, culprits: Counter[str], settled: bool) -> list[Item]:
        """Choose the pieces that the rules lack, and take away any that spoil a share."""
        table, scenery = self.table, self.table.layout.scenery
        lacking = sum(
            max(0, need.low - sum(map(need.concerns, scenery)))
            for need in kinds_needed(table, "scenery")
        )
        fewest = max(fewest_items(table.quotas("scenery")), pieces_for_tokens(table)[0])
        total = max(fewest, len(scenery) + lacking)
        supply = unused(self.collection.pieces, scenery)
        supply = with_runs(supply, table.scenario, total - len(scenery))
        new = choose_pieces(table, supply, total, self.chance, small_piece_bias=0.2, copies=1)

        def cost(change: Change) -> float:
            """To add is cheaper than to undo a player's choice, unless that broke a rule."""
            dropped = change.dropped
            is_undone = dropped and dropped in scenery and not culprits[dropped.id]
            return bool(change.added) + (1.5 if is_undone else 0.5 * bool(dropped))

        counts = count_range(table, "scenery")
        fixed = table.with_group("scenery", (it for it in scenery if settled or it.locked))
        repair = ShareRepair(fixed, counts, lambda it: not it.locked, cost, self.mover.budget)
        pieces = [*scenery, *new]
        if new or not self.meets_shares():
            pieces = repair.run(pieces, unused(supply, new))
        self.table = table.with_group("scenery", (it for it in pieces if it in scenery))
        self.table = lists.with_owners(self.table, "scenery")
        added = in_turn(self.table, [it for it in pieces if it not in scenery])
        # A new piece never takes the id of one that has gone, which would read as a move.
        return with_free_ids(table.with_group("scenery", (*self.original, *scenery)), added)

    def _complete(self, pieces: Sequence[Item]) -> None:
        """Add pieces. If they cannot meet the quotas alone, some that stand move first."""
        while pieces:
            before = self.table
            if self._add_pieces(pieces) and not conflicts(self.table, "scenery", ()):
                return
            if not (served := serve_a_quota(before, pieces, self.mover)):
                return
            self.table = served

    def _fill_gaps(self) -> None:
        if next(faults(self.table), None):
            angles, units = angles_by(self.table.scenario.angle_step), self.mover.units
            finder = SpotFinder(self.chance, self.mover.budget, angles)
            start = Arrangement(self.table, finder, step=TAPE_STEPS[units][0] / PER_INCH[units])
            stock = [it for it in self.collection.pieces if not it.joins]
            self.table = with_overall_rules_met(start, stock)

    def _add_pieces(self, to_place: Sequence[Item]) -> bool:
        if not to_place:
            return True
        angles = angles_by(self.table.scenario.angle_step)
        for method, margin, turns in (
            (scatter, MARGIN, angles),
            (scatter, 0.0, angles),
            (guided_local_search, 0.0, (0.0, 90.0)),
        ):
            with suppress(NoSpotFound, OutOfWork):
                finder = SpotFinder(self.chance, self.budget.allot(self.work / 5), turns)
                self.table = method(self.table, to_place, finder, Clearances(margin, (margin,)))
                return True
        return False

    def _move(self, group: Group, coming: Sequence[Item]) -> list[Item]:
        """Mend one group's conflicts. Return the items for which no move was found."""
        hopeless: list[Conflict] = []
        for _ in range(3 * len(self.table.layout.group(group))):
            found = [it for it in conflicts(self.table, group, coming) if it not in hopeless]
            self.mover.budget.spend(
                len(found) + len(self.table.layout.items) * len(self.table.rules) / 10
            )
            if not found:
                break
            cluster = first_cluster(found)
            mover = replace(self.mover, budget=self.mover.budget.allot(self.work / 4))
            moves = ConflictSolver(self.table, group, coming, mover)
            table = None
            with suppress(OutOfWork):
                table = moves.mend(cluster)
            self.mover.budget.spend(0)  # All the work may be used up, and not just this part.
            if table:
                self.table = table
            elif group == "scenery":
                self._rearrange(moves)
                break
            else:
                hopeless += cluster
        items = self.table.layout.group(group)
        stranded: list[Item] = []
        for conflict in hopeless:
            loose = [it for it in reversed(items) if it.id in conflict.ids and not it.locked]
            while sum(it in stranded for it in loose) < min(conflict.count, len(loose)):
                stranded.append(next(it for it in loose if it not in stranded))
        return stranded

    def _rearrange(self, moves: ConflictSolver) -> None:
        """As a last resort, place all the loose pieces afresh."""
        before, pieces = self.table, [moves.items[id] for id in moves.free]
        self.table = before.without(set(moves.free)).with_group("tokens", ())
        if not self._add_pieces(pieces):
            self.table = before
            return
        placed = [piece for piece in self.table.layout.scenery if piece.id in moves.free]
        riders = [
            carried(it, moves.items[new.id], new) for new in placed for it in moves.riders[new.id]
        ]
        self.table = before.replacing([*placed, *riders])

    def _add_tokens(self, to_place: Sequence[Item]) -> None:
        """Add tokens, moving pieces only for those that find no spot."""
        settled = {token.id for token in self.table.layout.tokens}
        while to_place:
            self.table, to_place = as_many_as_fit(self.table, to_place, self.mover)
            if to_place:
                table = bring_a_piece(self.table, to_place[0], to_place[1:], settled, self.mover)
                if table is None:
                    return
                self.table, to_place = table, to_place[1:]
