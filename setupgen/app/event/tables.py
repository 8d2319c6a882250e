"""Working out all of an event's tables, and giving those that fall short another try."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from setupgen.app.event.session import EventSession
from setupgen.app.event.table_job import TableJob, TableResult
from setupgen.base.errors import NoLayoutFound
from setupgen.measures.likeness import ALIKE, Pattern, difference
from setupgen.model.items import Item
from setupgen.search.event.plans import TablePlan
from setupgen.store.workers import Runner

_RETRIES, _FEW = 4, 4  # For looks alone. Up to so few tables get every retry.
_BRIEF = 0.25  # The effort on those, as the table that it would replace will do.
_MOST_UNLIKE = 12  # A table is made to differ from so many: its neighbours in the hall.


Try = TableResult | NoLayoutFound


class Tables:
    """Tables are worked out side by side, each from its own box, and saved as they are found.

    Those that look like another are dealt again. One that fails has a last try, which runs alone,
    so it may take the club's spare pieces.
    """

    def __init__(self, session: EventSession, job: TableJob) -> None:
        self.session, self.job, self.plans = session, job, session.plans
        self.done: dict[TablePlan, TableResult] = {}
        self.waiting: dict[TablePlan, Try] = {}

    def worked_out(self, run: Runner) -> list[TableResult]:
        for result, plan in zip(run(self.job, self.plans), self.plans, strict=True):
            self._offer(plan, result)
        most = max(_MOST_UNLIKE, len(self.plans) // 2)  # With more, the rules are to blame.
        for retry in range(1, _RETRIES + 1):
            alike = [plan for plan, it in self.waiting.items() if _is_only_alike(it)]
            if not 0 < len(alike) <= most:
                break
            again = [replace(self._retried(plan, retry), effort=_BRIEF) for plan in alike]
            for result, plan in zip(run(self.job, again), alike, strict=True):
                self._offer(plan, result)
            most = max(_FEW, len(alike) - 1)
        for plan, result in list(self.waiting.items()):
            if not _is_only_alike(result):
                self._offer(plan, self._last_try(plan, result))
            if isinstance(best := self.waiting.get(plan), NoLayoutFound):
                raise best
            if best:
                self._keep(plan, best)
        return [self.done[plan] for plan in self.plans]

    def _offer(self, plan: TablePlan, result: Try) -> None:
        """Keep a table that has no fault, and otherwise remember the best of its tries."""
        earlier = self.waiting.pop(plan, None)
        tries = [earlier, result] if isinstance(earlier, TableResult) else [result]
        best = min(tries, key=lambda it: self._faults(plan, it))
        if isinstance(best, TableResult) and not any(self._faults(plan, best)):
            self._keep(plan, best)
        else:
            self.waiting[plan] = best

    def _retried(self, plan: TablePlan, retry: int) -> TablePlan:
        peers = {n: it._replace(patterns=self._others(plan, n)) for n, it in plan.peers.items()}
        return replace(plan, peers=peers, retry=retry)

    def _last_try(self, plan: TablePlan, last: Try) -> Try:
        if isinstance(last, NoLayoutFound) and not plan.may_borrow:
            return last
        taken = (
            self.done[it].summary.from_club if it in self.done else it.box or ()
            for it in self.plans
            if it.may_borrow
        )
        spare = left_on_the_shelf(self.session.club, taken) if plan.may_borrow else ()
        retried = self._retried(plan, _RETRIES + 1 if isinstance(last, TableResult) else 0)
        return self.job(replace(retried, may_borrow=False, spare=spare))

    def _others(self, plan: TablePlan, round: int) -> list[Pattern]:
        others = sorted(self.plans, key=lambda it: abs(it.record.number - plan.record.number))
        known = (
            self.done[it].summary.games[round].pattern if it in self.done else it.pattern(round)
            for it in others
            if it is not plan
        )
        return list(filter(None, known))[:_MOST_UNLIKE]

    def _faults(self, plan: TablePlan, result: Try) -> tuple[float, float]:
        """Return how far its new games miss what was asked, and how alike they are to others."""
        if isinstance(result, NoLayoutFound):
            return math.inf, 0
        dealt = [] if plan.lead else plan.rounds_to_deal(self.job.event)
        compared = dealt[:1] if self.job.event.scenery_stays else dealt
        patterns = {result.summary.games[n].pattern: n for n in compared}
        apart = (
            difference(it, other) for it, n in patterns.items() for other in self._others(plan, n)
        )
        return result.misses if dealt else 0, max(0.0, ALIKE - min(apart, default=ALIKE))

    def _keep(self, plan: TablePlan, result: TableResult) -> None:
        self.session.save(plan, result)
        self.done[plan] = result


def _is_only_alike(result: Try) -> bool:
    return isinstance(result, TableResult) and not result.misses


def left_on_the_shelf(club: Sequence[Item], taken: Iterable[Sequence[Item]]) -> list[Item]:
    """Return the club's pieces that no table has. Two that are alike may be in different boxes."""
    left = Counter((piece, piece.box, piece.themes) for piece in club)
    left.subtract((piece, piece.box, piece.themes) for pieces in taken for piece in pieces)
    return [piece for piece, *_ in left.elements()]
