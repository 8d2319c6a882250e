"""One run at a time in a folder. The system frees the lock however its process ends."""

import os
import platform
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from setupgen.base.errors import InputError
from setupgen.text.messages import say


@contextmanager
def locked(folder: Path, job: str) -> Iterator[None]:
    """A folder that was made only for the lock goes again. One that is read-only needs none."""
    made = [it for it in (folder, *folder.parents) if not os.path.lexists(it)]
    lock, holder = FileLock(folder / ".lock", timeout=0), folder / ".lock-holder"
    try:
        lock.acquire()
        who = f"{job}, {platform.node()}, PID {os.getpid()}, {time.strftime('%H:%M')}"
        holder.write_text(who, "utf-8", "replace")
    except Timeout:
        who = "?"
        with suppress(OSError):
            who = holder.read_text("utf-8", "replace")[:300]
        cause = say(
            "another `setupgen pack` is using this folder ({who}); wait for it to end, or stop it",
            who=who,
        )
        raise InputError.in_file(cause, str(folder)) from None
    except (OSError, ValueError):
        pass  # Whatever is then to be written will say why it cannot be.
    try:
        yield
    finally:
        with suppress(OSError):
            for file in (holder, Path(lock.lock_file)) if lock.is_locked else ():
                file.unlink()
        lock.release()
        with suppress(OSError, ValueError):
            for empty in made:
                empty.rmdir()
