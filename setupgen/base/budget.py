"""What a search may spend, and how another thread stops it or watches it.

Searches are bounded by work, not by the clock, so a seed means the same on a slow machine.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple

from setupgen.base import maxima
from setupgen.base.errors import InputError, SetupgenError
from setupgen.text.messages import say

_REPORT_EVERY = 1_000  # Units of work.


class OutOfWork(Exception):
    """A part of a search has used up what it was allotted. The search may try another way."""


class Cancelled(SetupgenError):
    """The whole job was stopped by `Budget.cancel`."""


class Progress(NamedTuple):
    stage: str
    work: float  # Done so far, in the whole job.


@dataclass
class _Job:
    """What a budget shares with all those that are allotted from it."""

    on_progress: Callable[[Progress], None] | None
    cancelled: bool = False
    spent: float = 0.0
    next_report: float = 0.0


_JOB: ContextVar[_Job | None] = ContextVar("job", default=None)


def checkpoint() -> None:
    """Stop here if the job is cancelled. It is for long steps that no budget bounds."""
    if (job := _JOB.get()) and job.cancelled:
        raise Cancelled(say("the search was cancelled"))


class Budget:
    """A unit of work is roughly one operation on a pair of simple shapes.

    A job starts with one budget, which has no limit, and each search allots itself what it may
    spend. `on_progress` is called on the thread that searches.
    """

    def __init__(self, on_progress: Callable[[Progress], None] | None = None) -> None:
        self.left, self._stage, self._job = math.inf, "", _Job(on_progress)
        self._limited: tuple[Budget, ...] = ()  # Itself and those it came from, if limited.

    @property
    def spent(self) -> float:
        """By the whole job, so far."""
        return self._job.spent

    def allot(self, units: float) -> "Budget":
        """Return a budget for one part of the work. What it spends is charged to this one too."""
        part = copy(self)
        part.left, part._limited = units, (*self._limited, part)
        return part

    def begin(self, stage: str) -> "Budget":
        """Report that a stage of the job starts, and return a budget for it, with no limit."""
        part = copy(self)
        part.left, part._limited = math.inf, ()
        part._stage, self._job.next_report = stage, 0.0
        part.spend(0)
        return part

    @contextmanager
    def in_force(self) -> Iterator[None]:
        """Let the job be cancelled at each `checkpoint` that this thread passes meanwhile."""
        token = _JOB.set(self._job)
        try:
            yield
        finally:
            _JOB.reset(token)

    def cancel(self) -> None:
        """Make the job raise `Cancelled` at its next step. Any thread may call this."""
        self._job.cancelled = True

    def spend(self, units: float = 1) -> None:
        job = self._job
        job.spent += units
        if job.on_progress and job.spent >= job.next_report:
            job.next_report = job.spent + _REPORT_EVERY
            job.on_progress(Progress(self._stage, job.spent))
        if job.cancelled:
            raise Cancelled(say("the search was cancelled"))
        is_over = False
        for budget in self._limited:
            budget.left -= units
            is_over |= budget.left < 0
        if is_over:
            raise OutOfWork


def check_effort(effort: float) -> None:
    is_number = isinstance(effort, int | float) and not isinstance(effort, bool)
    if not (is_number and 0 < effort <= maxima.EFFORT):
        raise InputError(
            say("the effort is a number over 0 and up to {most}; 1 is usual", most=maxima.EFFORT)
        )
