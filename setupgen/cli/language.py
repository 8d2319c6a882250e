"""Which language the command line speaks.

`--lang` wins, then `SETUPGEN_LANG`. With neither, a terminal gets the system's language, and all
else gets English. The choice is kept in the environment, where worker processes find it too.
"""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise, takewhile
from typing import TextIO

from setupgen.text.localizer import LANGUAGES

VARIABLE = "SETUPGEN_LANG"


def _known(name: str) -> str | None:
    """Return the language that `fr`, `FR` or `fr_BE.UTF-8` names, if setupgen has it."""
    code = name.strip()[:2].casefold()
    return code if code in LANGUAGES else None


def chosen() -> str | None:
    return _known(os.environ.get(VARIABLE, ""))


def of_files() -> str:
    return chosen() or "en"


def of_person() -> str:
    return chosen() or _of_system() or "en"


def of_stream(stream: TextIO | None) -> str:
    return of_person() if stream and stream.isatty() else of_files()


def _of_system() -> str | None:
    names = (os.environ.get(it) for it in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), "")
    if not name and sys.platform == "win32":
        import ctypes
        import locale

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if name.partition(".")[0] not in ("", "C", "POSIX"):
        name = os.environ.get("LANGUAGE") or name  # GNU's list of preferences.
    return _known(name)


@contextmanager
def as_asked_in(arguments: Sequence[str]) -> Iterator[None]:
    """Obey `--lang` from the start, wherever it stands: help and usage errors come before it."""
    options = list(takewhile(lambda word: word != "--", arguments))
    words = [part for word in options for part in word.split("=", word.startswith("--lang="))]
    asked = [value for flag, value in pairwise(words) if flag == "--lang" and _known(value)]
    before = os.environ.get(VARIABLE)
    if asked:
        os.environ[VARIABLE] = asked[-1]
    try:
        yield
    finally:
        if before is not None:
            os.environ[VARIABLE] = before
        elif asked:
            del os.environ[VARIABLE]
