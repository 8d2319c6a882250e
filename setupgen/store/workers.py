"""Running independent jobs on all the processor's cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")
Runner: TypeAlias = Callable[[Callable[[int], Any], int], Iterable[Any]]

_MOST = 4  # Each takes some 80 MB, and a third of a second to start.
_job: Callable[[int], Any]


def _start(job: Callable[[int], Any]) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The main process answers Ctrl-C.


def _run(index: int) -> Any:
    return _job(index)


def in_turn(job: Callable[[int], T], count: int) -> Iterator[T]:
    return map(job, range(count))


def in_parallel(job: Callable[[int], T], count: int, each: int = 3) -> Iterator[T]:
    """Yield `job(0)`, `job(1)` and so on, in order. The job and its results must pickle.

    It takes `each` jobs to repay the start of a process.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers, pool = min(cores or 1, _MOST, count // each), None
    try:
        if workers > 1:
            pool = ProcessPoolExecutor(
                workers, multiprocessing.get_context("spawn"), _start, (job,)
            )
    except (OSError, NotImplementedError):
        pass  # Some sandboxes allow no other process.
    if pool is None:
        yield from in_turn(job, count)
        return
    try:
        yield from pool.map(_run, range(count), chunksize=1 + each // 10)
    finally:
        pool.shutdown(cancel_futures=True)
