"""Whatever happens to the program's streams, it ends with no traceback."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from samples import EXAMPLES

COMMANDS = ["--help", "list", "validate crossroads --json", "generate --seed 1 -o a.json"]


def ended(command, **streams):
    program = [sys.executable, "-m", "setupgen", *command.split()]
    return subprocess.run(program, stderr=subprocess.PIPE, encoding="utf-8", check=False, **streams)


@pytest.mark.skipif(sys.platform != "linux", reason="no device plays a full disk")
@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_disk_is_named(command):
    with Path("/dev/full").open("w") as full:
        done = ended(command, stdout=full)
    assert done.stderr == "the output cannot be written: No space left on device\n"
    assert done.returncode == 2


@pytest.mark.parametrize("command", COMMANDS)
def test_a_closed_pipe_ends_it_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    done = ended(command, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, "")


def test_ctrl_c_while_it_loads_ends_it_quietly():
    Path("click.py").write_text("raise KeyboardInterrupt")  # It is imported in place of click.
    done = ended("list")
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes")
def test_an_output_that_is_a_pipe_is_called_what_it_is(run):
    os.mkfifo("a.svg")
    assert "not an ordinary file" in run("render", "crossroads", "-o", "a.svg", status=2).stderr


def test_redirected_output_is_utf_8_whatever_the_system_s_encoding(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # As on Windows.
    shutil.copy(EXAMPLES / "illegal.yaml", "été.yaml")
    done = ended("validate été.yaml Łódź.yaml --lang fr", stdout=subprocess.PIPE)
    assert "est à 1,75″ du bord" in done.stdout and "Łódź.yaml" in done.stderr
