"""A line on a terminal that shows that long work is going on, and at what stage."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from threading import Event, Lock, Thread
from typing import TypeVar

from setupgen.base.budget import Budget, Progress
from setupgen.cli import language
from setupgen.text.localizer import Localizer
from setupgen.text.messages import say

T = TypeVar("T")

PATIENCE, _TICK = 1.0, 0.2  # Seconds, before the line first shows and between its changes.
_STAGES = {
    "scenery": say("Placing the scenery"),
    "tokens": say("Finding room for the tokens"),
    "balance": say("Balancing the table"),
    "mending": say("Mending the table"),
    "rounding": say("Working out the measurements"),
}
_SCREEN = Lock()
_shown = 0  # The length of the line that is on the screen.


def _show(line: str) -> None:
    global _shown
    if line or _shown:
        sys.stderr.write(f"\r{line.ljust(_shown)}\r")
        sys.stderr.flush()
        _shown = len(line)


@contextmanager
def cleared() -> Iterator[None]:
    """Keep the line out of the way while something else is printed."""
    with _SCREEN:
        _show("")
        yield


class Status:
    """Give its `budget` to a job, and run the job `shown`."""

    def __init__(self) -> None:
        self.budget, self._stage = Budget(self._note), ""

    def _note(self, progress: Progress) -> None:
        self._stage = progress.stage

    @contextmanager
    def shown(self) -> Iterator[Budget]:
        if not sys.stderr.isatty():
            yield self.budget
            return
        done = Event()
        (ticker := Thread(target=self._tick, args=(done,), daemon=True)).start()
        try:
            yield self.budget
        finally:
            done.set()
            ticker.join()
            with _SCREEN:
                _show("")

    def each(self, results: Iterable[T]) -> Iterator[T]:
        """Show the line while each result is being worked out."""
        waiting = iter(results)
        while True:
            with self.shown():
                found = list(islice(waiting, 1))
            if not found:
                return
            yield found[0]

    def _tick(self, done: Event) -> None:
        start, wait = time.monotonic(), PATIENCE
        for spinner in cycle("|/-\\"):
            if wait and done.wait(wait):
                return
            wait = _TICK
            doing, seconds = _STAGES.get(self._stage, say("Working")), time.monotonic() - start
            line = say("{doing}: {seconds:.0f} s. Ctrl-C stops it.", doing=doing, seconds=seconds)
            with _SCREEN:
                _show(f"{spinner} {Localizer(language.of_stream(sys.stderr))(line)}")
