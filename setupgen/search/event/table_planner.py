"""One table's game for every round: what is saved stays, and the rest is mended or dealt."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from setupgen.base.errors import NoLayoutFound
from setupgen.base.options import BALANCED
from setupgen.model.collection import Collection
from setupgen.model.items import Item, label, unplaced
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.model.themes import suits
from setupgen.place.demand import count_range
from setupgen.place.joined_sections import with_runs
from setupgen.place.partial_table import PartialTable
from setupgen.place.symmetry import why_not_symmetric
from setupgen.search.event.moving import Moves, moved_between
from setupgen.search.event.plans import TablePlan
from setupgen.search.event.repair import Repair
from setupgen.search.event.round_tokens import Games, Outcome, RoundTokens
from setupgen.search.event.stock import Stock
from setupgen.search.event.table_generator import TableGenerator, under
from setupgen.text.messages import Message, say

_DEALS = 4


class TablePlanner:
    """`reasons` say why saved games changed, and `notes` what was given up."""

    def __init__(self, plan: TablePlan, generator: TableGenerator) -> None:
        self.plan, self.generator, self.event = plan, generator, generator.event
        self.rounds = plan.open_rounds(self.event)
        self.before = {n: _plain(plan.saved[n].layout) for n in self.rounds if n in plan.saved}
        self.round_tokens = RoundTokens(generator, self.before, dict(plan.record.accepted))
        self.box = None if plan.box is None else list(plan.box)
        self.spare = list(plan.spare)
        self.reasons: list[Message] = list(plan.reasons)
        self.notes: list[Message] = []
        self.is_steady, self.is_hopeless = True, False

    @property
    def _faults(self) -> tuple[float, bool]:
        """From the graver: imbalance, and numbers that vary from round to round."""
        return max(self.round_tokens.accepted.values(), default=0), not self.is_steady

    def games(self) -> Games:
        """Return the games of the open rounds, or raise `NoLayoutFound`."""
        if lead := self.plan.lead:
            return {round: self._following(_plain(lead), round) for round in self.rounds}
        if self.event.scenery_stays and self.rounds:
            return self._moving() if self.event.may_move else self._staying()
        games: Games = {}
        for round in self.rounds:
            if saved := self._saved(round):
                games |= self._settled({round: saved})
            else:
                games |= self._dealt([round], games.values())
        return games

    def _saved(self, round: int) -> Layout | None:
        """Return a saved game under the round's scenario, unless that needs another table."""
        scenario, saved = self.event.scenario(round), self.before.get(round)
        if saved and saved.scenario != scenario:
            self.reasons.append(say("round {n} has other rules", n=round))
        if not saved or scenario.differs_from(saved.scenario):
            return None
        same_tokens = saved.scenario.token == scenario.token
        return replace(under(saved, scenario), tokens=saved.tokens if same_tokens else ())

    def _following(self, lead: Layout, round: int) -> Layout:
        """An arrangement that the organiser chose is never changed, even where it is not legal."""
        game, saved = under(lead, self.event.scenario(round)), self._saved(round)
        if saved and saved.scenery != lead.scenery:
            self.reasons.append(say("it follows {file}", file=lead.file or ""))
        if self.plan.lead is self.plan.table.layout and game.tokens and self.event.tokens:
            return game
        game = replace(saved, scenery=lead.scenery) if saved else self._new_round(lead, round)
        unmended = game if self.event.tokens else replace(game, tokens=(), tosses={})
        return self.round_tokens.ready(game, round) or unmended

    def _staying(self) -> Games:
        first, base = self.rounds[0], self.plan.base(self.event)
        saved = {round: game for round in self.rounds if (game := self._saved(round))}
        if base is None or base.scenario.differs_from(self.event.scenario(first)):
            return self._first_deal()
        if not self.event.may_move and any(it.scenery != base.scenery for it in saved.values()):
            self.reasons.append(say("its scenery must stay the same in every round"))
        games = {n: replace(game, scenery=base.scenery) for n, game in saved.items()}
        games = self._settled(games or {first: self._new_round(_plain(base), first)})
        for round in (round for round in self.rounds if round not in games):
            games = self._settled(games | {round: self._new_round(games[min(games)], round)})
        return dict(sorted(games.items()))

    def _moving(self) -> Games:
        was_varied = self.plan.record.options.get("may_move") == str(self.event.may_move)
        if was_varied and (games := self._as_saved()):
            return games
        try:
            shared = self._staying()
        except NoLayoutFound:
            if self.plan.may_borrow or not (games := self._round_by_round()):
                raise
            return games
        if self.before and not was_varied:
            self.reasons.append(say("some of its pieces now move between rounds"))
        played = self.plan.saved[max(self.plan.played)].layout if self.plan.played else None
        return Moves(self.round_tokens).varied(shared, played)

    def _as_saved(self) -> Games | None:
        """Return the saved games, if each still has its pieces and meets its round's rules."""
        games: Games = {}
        for round in self.rounds:
            if not (saved := self._saved(round)):
                return None
            scenery, lost, _ = self._restocked(saved.scenery, saved.scenario)
            game = self.round_tokens.ready(replace(saved, scenery=scenery), round)
            if lost or not game or self.round_tokens.excess(game, round):
                return None
            if self.event.pieces not in (None, len(scenery)) or self._is_askew(game):
                return None
            games[round] = game
        return games

    def _round_by_round(self) -> Games | None:
        """No one arrangement suits all the rounds, so mend each round's scenery for the next."""
        first = self.rounds[0]
        for retry in range(_DEALS):
            other = self._another(retry)
            with suppress(NoLayoutFound):
                saved = None if retry else other._saved(first)
                games = other._settled({first: saved}) if saved else other._dealt([first])
                for last, round in pairwise(self.rounds):
                    other.before = {round: self._new_round(games[last], round)}
                    other.round_tokens.before = other.before
                    games |= other._settled(dict(other.before))
                moves = (len(moved_between(*it)) for it in pairwise(games.values()))
                if max(moves, default=0) <= self.event.may_move:
                    self._adopt(other)
                    return games
        return None

    def _another(self, retry: int) -> "TablePlanner":
        return TablePlanner(self.plan, replace(self.generator, retry=retry))

    def _adopt(self, other: "TablePlanner") -> None:
        self.round_tokens.accepted = other.round_tokens.accepted
        self.box, self.spare = other.box, other.spare
        self.notes, self.is_steady = other.notes, other.is_steady

    def _is_askew(self, game: Layout) -> bool:
        return self.event.symmetric and bool(why_not_symmetric(replace(game, tokens=())))

    def _first_deal(self) -> Games:
        """Nothing holds scenery that was never saved, so it is dealt again if it falls short."""
        games = self._dealt(self.rounds)
        for retry in range(1, _DEALS):
            if self.is_hopeless or self._faults == (0, False):
                break
            other = self._another(self.generator.retry + retry)
            with suppress(NoLayoutFound):
                found = other._dealt(self.rounds)
                if other._faults < self._faults:
                    games = found
                    self._adopt(other)
        return games

    def _new_round(self, layout: Layout, round: int) -> Layout:
        scenario = self.event.scenario(round)
        return replace(layout, scenario=scenario, objectives=scenario.objectives, tokens=())

    def _settled(self, games: Games) -> Games:
        """Bring games that share their scenery into line with the stock, the rules and the keys."""
        scenarios = [game.scenario for game in games.values()]
        scenery, lost, own = self._restocked(next(iter(games.values())).scenery, scenarios[0])
        games = {round: replace(game, scenery=scenery) for round, game in games.items()}
        if self._is_askew(next(iter(games.values()))):
            self.reasons.append(say("it must be symmetric"))
            return self._dealt(list(games))
        owned = len(scenery) - len(lost) + len(own)
        available = math.inf if self.plan.may_borrow else owned + len(self.spare)
        count = self._count(scenarios, len(scenery), available)
        is_whole = not lost and count in (None, len(scenery))
        outcome = self.round_tokens.all_ready(games) if is_whole else None
        if outcome and not outcome.excess and outcome.is_steady:
            return self._accepted(outcome)
        if self.plan.may_borrow and owned < (count or len(scenery)):
            raise NoLayoutFound(say("it needs one of the club's spare pieces."))
        if self.before:
            self.reasons += self._reasons_to_repair(games, lost, count, outcome)
        spare = self._in_language(with_runs(self.spare, scenarios[0]))
        themed = [it for it in spare if suits(it, self.plan.theme)]
        repair = Repair(self.round_tokens, games, lost, count, self._in_language(own), themed)
        outcome = repair.run()
        if not outcome and len(themed) < len(spare):  # Another theme is the last resort.
            outcome = replace(repair, spare=spare).run()
        return self._accepted(outcome) if outcome else self._dealt(list(games))

    def _restocked(
        self, scenery: Sequence[Item], scenario: Scenario
    ) -> tuple[tuple[Item, ...], set[str], list[Item]]:
        """Return the pieces as they now are, the lost ones' ids, and those unused."""
        if self.box is None:
            usual = self.event.usual_scenery[scenario].pieces
            return tuple(scenery), set(), with_runs(usual, scenario)
        stock = Stock([*self.box, *self.plan.kept])
        pairs = list(zip(scenery, stock.take_standing(scenery), strict=True))
        updated = tuple(owned or piece for piece, owned in pairs)
        if updated != tuple(scenery):
            self.reasons.append(say("the collection has new details for its pieces"))
        lost = {piece.id for piece, owned in pairs if not owned}
        return updated, lost, with_runs(stock.free, scenario)

    def _count(self, scenarios: Sequence[Scenario], standing: int, available: float) -> int | None:
        """Without the key `pieces`, a table keeps as many as the rules and the stock allow."""
        count = self.generator.piece_count(scenarios)
        if count is None or self.event.pieces is not None:
            return count
        most = count_range(PartialTable.empty(*scenarios), "scenery")[1]
        return int(min(most, max(count, min(standing, available))))

    def _reasons_to_repair(
        self, games: Games, lost: set[str], count: int | None, outcome: Outcome | None
    ) -> Iterator[Message]:
        scenery = next(iter(games.values())).scenery
        for piece in (it for it in scenery if it.id in lost):
            yield say("{piece} is no longer free in the collection", piece=label(piece))
        if count not in (None, len(scenery)):
            yield say("it must have {n} pieces", n=count)
        if outcome and outcome.excess:
            yield say("it was not balanced" if self.event.balance else "its sight was out of range")
        for round, game in games.items() if not outcome and not lost else ():
            if errors := self.round_tokens.report(replace(game, tokens=())).errors:
                yield say("in round {n}, {fault}", n=round, fault=errors[0].explanation)

    def _accepted(self, outcome: Outcome) -> Games:
        for round, game in outcome.games.items():
            gap = self.round_tokens.gap(game)
            self.round_tokens.accepted[round] = gap if gap > BALANCED else 0
        self.is_steady = outcome.is_steady
        if self.box is not None and self.spare:  # What it has taken is now its own.
            lacking = Stock([*self.box, *self.plan.kept]).owned_for(outcome.games.values())[1]
            stock = Stock(self.spare)
            self.box += stock.take_free(lacking, self.plan.theme)
            self.spare = stock.free
        return outcome.games

    def _dealt(self, rounds: Sequence[int], earlier: Iterable[Layout] = ()) -> Games:
        """Arrange a table afresh, from the pieces of its earlier rounds if they will do."""
        scenarios = [self.event.scenario(round) for round in rounds]
        count, failure = self.generator.piece_count(scenarios), None
        alike = (it for it in earlier if not it.scenario.differs_from(scenarios[0]))
        used = [list(map(unplaced, it.scenery)) for it in alike if len(it.scenery) == count]
        for box in [*used[:1], *self._boxes(count)]:
            try:
                made = self.generator.generate(self.generator.request(scenarios, box), rounds[0])
            except NoLayoutFound as error:
                failure = error
                continue
            first, self.is_hopeless = _plain(made.layout), bool(made.misses)
            games = {rounds[0]: first} | {n: self._new_round(first, n) for n in rounds[1:]}
            if (gap := self.round_tokens.gap(first)) > BALANCED:
                self.round_tokens.accepted[rounds[0]] = gap
            if outcome := self.round_tokens.all_ready(games):
                self.notes += made.concessions
                return self._accepted(outcome)
        raise failure or NoLayoutFound(say("The scenery was placed, but the tokens found no room."))

    def _boxes(self, count: int | None) -> list[list[Item] | None]:
        """Return the pieces to deal from, for one try after another."""
        own, themed = self.box or [], [it for it in self.spare if suits(it, self.plan.theme)]
        if self.plan.retry and themed:
            return [[*own, *themed], self.box]
        if self.plan.retry or not self.spare:
            return [self.box]
        self.notes.append(
            say("its own pieces did not suit it, so it takes some of the club's others")
        )
        boxes: list[list[Item] | None] = []
        for spare in [themed, self.spare] if 0 < len(themed) < len(self.spare) else [self.spare]:
            every = sorted([*own, *spare], key=lambda piece: piece.outline.area)
            boxes += [every[: count or len(every)], every]
        return boxes

    def _in_language(self, pieces: Sequence[Item]) -> Sequence[Item]:
        return Collection(tuple(pieces)).in_language(self.generator.style.lang).pieces


def _plain(layout: Layout) -> Layout:
    """Leave out what is no part of the game, so that two can be compared."""
    return replace(layout, name=None, seed=None, lines={}, collection=None, source=None)
