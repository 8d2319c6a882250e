"""Running independent jobs on all the processor's cores."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from pathlib import Path
from threading import Thread
from typing import Any, TypeAlias, TypeVar

from setupgen.base.errors import SetupgenError
from setupgen.text.messages import say

Task = TypeVar("Task")
Done = TypeVar("Done")
Runner: TypeAlias = Callable[[Callable[[Any], Any], Sequence[Any]], Iterable[Any]]

_MOST = 4  # Each takes some 80 MB, and a third of a second to start.
_job: Callable[[Any], Any]


def _start(job: Callable[[Any], Any]) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The main process answers Ctrl-C.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A fork has its handler, and would carry on.
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(tasks: Sequence[Any]) -> list[Any]:
    return list(map(_job, tasks))


def _way_to_start() -> str:
    """A fork need not import anything again, but it is safe only with no other thread."""
    threads = Path("/proc/self/task")
    return "fork" if sys.platform == "linux" and len([*threads.glob("*")]) == 1 else "spawn"


def in_parallel(
    job: Callable[[Task], Done], tasks: Sequence[Task], each: int = 3
) -> Iterator[Done]:
    """Yield the job's result for each task, in order. All three must pickle.

    It takes `each` tasks to repay the start of a process, or a third as many for a fork.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    way = _way_to_start()
    repaid = len(tasks) * (3 if way == "fork" else 1) // each
    workers, pool = min(cores or 1, _MOST, len(tasks), repaid), None
    others = set(multiprocessing.active_children())
    try:
        if workers > 1:
            pool = ProcessPoolExecutor(workers, multiprocessing.get_context(way), _start, (job,))
    except (OSError, NotImplementedError):
        pass  # Some sandboxes allow no other process.
    if pool is None:
        yield from map(job, tasks)
        return
    try:
        # `pool.map` cancels its futures, and Python 3.11 then fails to tell them of a lost worker.
        size = 1 + each // 10
        waiting = deque(pool.submit(_run, tasks[n : n + size]) for n in range(0, len(tasks), size))
        while waiting:
            yield from waiting.popleft().result()
    except BrokenExecutor:
        cause = say(
            "a worker process was stopped, perhaps for lack of memory; what was saved is "
            "whole, so run the same command again"
        )
        raise SetupgenError(cause) from None
    except (KeyboardInterrupt, GeneratorExit):
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
