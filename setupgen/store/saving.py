"""Writing a file so that it is either whole or untouched."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from setupgen.base.errors import InputError
from setupgen.store.reading import is_folder
from setupgen.store.system_errors import reason
from setupgen.text.messages import Message, say


def write_atomically(path: Path, content: bytes) -> None:
    refuse_unwritable(path)
    with _writing(path):
        target = Path(os.path.realpath(path))  # Write through a link, and keep it.
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".setupgen-{os.urandom(6).hex()}.tmp")
        try:
            draft.write_bytes(content)
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def refuse_unwritable(path: Path) -> None:
    """Raise if something has this name, and cannot be replaced."""
    with _writing(path):
        if (target := Path(os.path.realpath(path))).exists():
            if not (target.is_file() and os.access(target, os.W_OK)):
                raise _not_written(path, _why_unwritable(target))
            target.rename(target)  # Windows refuses even this while a viewer has it open.


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (FileExistsError, NotADirectoryError):
        raise _not_written(path, say("a folder in its path is a file")) from None
    except (OSError, ValueError) as error:
        raise _not_written(path, reason(error)) from None


def _why_unwritable(path: Path) -> Message:
    if path.is_file():
        return say("it is read-only")
    return say("it is a folder") if is_folder(path) else say("it is not an ordinary file")


def _not_written(path: Path, why: Message) -> InputError:
    return InputError.in_file(say("the file cannot be written: {why}", why=why), str(path))


def unused_stem(stem: str, endings: Sequence[str]) -> str:
    """Return a name that no file has yet: a file by a default name may have been edited."""
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if not any(os.path.lexists(name + end) for end in endings))


def move_to_documents() -> None:
    """Make setupgen's folder in the user's Documents the current one, where new files go."""
    import platformdirs

    with _writing(folder := platformdirs.user_documents_path() / "setupgen"):
        folder.mkdir(parents=True, exist_ok=True)
        os.chdir(folder)
