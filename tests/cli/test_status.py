"""Long work shows that it is going on, on a terminal and nowhere else."""

import os
import subprocess
import sys
from contextlib import suppress

import click
import pytest
from samples import CASES, barns

PROGRAM = "from setupgen.cli import main, status; status.PATIENCE = 0; main()"


def on_a_terminal(*arguments):
    """Return all that a command writes there."""
    pty = pytest.importorskip("pty")
    screen, terminal = pty.openpty()
    command = [sys.executable, "-c", PROGRAM, *map(str, arguments)]
    with (
        subprocess.Popen(command, stdout=terminal, stderr=terminal),
        os.fdopen(screen, "rb", 0) as shown,
    ):
        os.close(terminal)
        chunks = []
        with suppress(OSError):  # The command has ended.
            while chunk := shown.read(4096):
                chunks.append(chunk)
    return b"".join(chunks).decode()


def left_on_screen(written):
    lines = []
    for row in written.split("\r\n"):
        line = ""
        for part in row.split("\r"):
            line = part + line[len(part) :]
        lines.append(line.rstrip())
    return "\n".join(lines)


@pytest.mark.parametrize("command", ["generate", "validate", "fix", "analyse"])
def test_a_terminal_shows_the_work_and_is_left_clean(run, write, command):
    crowded = ["--scenery", write(barns(23)), "--pieces", "all", "--effort", 0.1, "--seed", 1]
    rules = CASES / "requests" / "scenery-only.yaml"
    arguments = [rules, *crowded] if command == "generate" else [CASES / "layouts/gap-short.yaml"]
    written, piped = on_a_terminal(command, *arguments), run(command, *arguments, status=(0, 1))
    assert "Ctrl-C stops it" in written
    assert "Ctrl-C" not in piped.output
    assert click.unstyle(left_on_screen(written)).split() == piped.output.split()
