"""The app: setupgen when it is started by a double click, or by a file dropped on it."""

import os
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path

import click

from setupgen.base.errors import InputError, SetupgenError
from setupgen.cli import common, language, main
from setupgen.text.messages import say


def launch(args: Sequence[str]) -> None:
    """Anything but files is a command line. The window closes at the end, so it may wait."""
    if args and (args[0] in main.commands or not all(map(_names_a_file, args))):
        main(args, prog_name="setupgen")
    os.environ[language.VARIABLE] = language.of_person()  # Nobody can add --lang to a drop.
    common.prepare_process()
    status, is_seen = 2, False
    try:
        commands = _commands([Path(it).absolute() for it in args])
        status = max(map(_status_of, commands))
        is_seen = commands[0][0] == "edit" and not status
    except SetupgenError as error:
        common.complain(error.message)
    except Exception:  # A fault of setupgen's own must not vanish with the window either.
        traceback.print_exc()
    if not is_seen:
        click.pause(common.worded(say("Press any key to close this window."), err=True), err=True)
    sys.exit(status)


def _names_a_file(word: str) -> bool:
    return os.path.lexists(word) or (bool(Path(word).suffix) and not word.startswith("-"))


def _commands(files: Sequence[Path]) -> list[list[str]]:
    from setupgen.app.dropped import kind_of
    from setupgen.store.saving import move_to_documents

    kinds = [kind_of(file) for file in files]
    if set(kinds) == {"event"}:
        return list(map(_packing, files))
    if "event" in kinds or len(set(kinds)) < len(kinds):
        cause = say(
            "these files cannot be opened together; drop events alone, or else one table, "
            "one list of scenery and one scenario at most"
        )
        raise InputError(cause)
    move_to_documents()
    given = zip(kinds, files, strict=True)
    return [["edit", *(str(it) if kind == "layout" else f"--{kind}={it}" for kind, it in given)]]


def _packing(event: Path) -> list[str]:
    """Nobody chose these names, so they are not ones that another file is likely to have."""
    stem = event.with_suffix("")
    outputs = ["-o", f"{stem}-pack.pdf", "-o", f"{stem}-guide.html"]
    return ["pack", str(event), *outputs]


def _status_of(command: Sequence[str]) -> int:
    welcome = say(
        "The editor opens in your browser, at the address above. New tables are saved in {folder}",
        folder=Path.cwd(),
    )
    stopping = say("Keep this window open while you work. To stop setupgen, close it.")
    try:
        main(command, prog_name="setupgen", obj=[welcome, stopping])
    except SystemExit as end:
        return int(end.code or 0)
    return 0
