"""Unsaved work, kept in the user's own folder for such things, so that a restart finds it."""

import json
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import Any, Self

import platformdirs
from filelock import FileLock, Timeout

from setupgen.store.saving import write_atomically

Data = dict[str, Any]


def _home() -> Path:
    try:
        home = platformdirs.user_state_path("setupgen", appauthor=False) / "drafts"
        home.mkdir(0o700, parents=True, exist_ok=True)
    except (OSError, RuntimeError):
        return Path(tempfile.mkdtemp(prefix="setupgen-"))
    return home


class Draft:
    """A folder for one running editor, which holds its lock. Uploads are kept there too."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.file = folder, folder / "draft.json"
        self._lock = FileLock(folder / "lock", timeout=0, thread_local=False)
        self._lock.acquire()

    @classmethod
    def claim(cls, is_wanted: Callable[[Data], bool]) -> tuple[Self, Data | None]:
        """Take the newest wanted draft that no other editor has open, or else start one."""
        home, found = _home(), []
        for file in home.glob("*/draft.json"):
            with suppress(OSError, ValueError, LookupError, TypeError):
                if is_wanted(data := json.loads(file.read_bytes())):
                    found.append((file.stat().st_mtime, file.parent, data))
        for _, folder, data in sorted(found, key=lambda it: it[0], reverse=True):
            with suppress(Timeout):
                return cls(folder), data
        (folder := home / token_hex(6)).mkdir(0o700)
        return cls(folder), None

    def write(self, data: Data) -> None:
        write_atomically(self.file, json.dumps(data).encode())

    def clear(self) -> None:
        self.file.unlink(missing_ok=True)

    def set_aside(self) -> Path:
        """Keep a draft that cannot be opened, under a name that nothing looks for."""
        return self.file.rename(self.folder / f"unread-{token_hex(3)}.json")

    def close(self) -> None:
        self._lock.release()
        if not any(self.folder.glob("*.json")):
            shutil.rmtree(self.folder, ignore_errors=True)
