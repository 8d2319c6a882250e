"""A long run that is stopped from outside."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

import setupgen

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2,
    reason="workers need two cores, and are found through /proc",
)


@pytest.fixture
def packing(write):
    """Start a long run, and return it with its workers once a table is saved."""
    event = write({"seed": 1, "tables": 200, "layouts": "out"})
    command = [sys.executable, "-m", "setupgen", "pack", event, "-o", "a.pdf"]
    # A shell's background job ignores Ctrl-C, and would pass that on.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    options = {"stderr": subprocess.PIPE, "text": True, "process_group": 0, "preexec_fn": listen}
    with subprocess.Popen(command, **options) as process:
        while not any(Path("out").glob("*.yaml")):
            assert process.poll() is None
            time.sleep(0.02)
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        workers = [int(it) for it in children if b"resource_tracker" not in _command(it)]
        assert workers
        yield process, workers
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


def _command(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    return b""


@pytest.mark.sweep
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_stopped_run_leaves_whole_tables_and_no_worker(packing, stop):
    process, workers = packing
    process.send_signal(getattr(signal, stop))
    _, said = process.communicate(timeout=120)  # Every worker holds the pipe open until it ends.
    assert process.returncode
    assert "Traceback" not in said
    assert not any(map(_command, workers))
    assert all(setupgen.validate(file).legal for file in Path("out").glob("*.yaml"))


def test_a_run_keeps_a_second_one_out_of_its_folder(packing, run):
    said = run("pack", "table.yaml", "-o", "b.pdf", status=2).stderr
    assert said.startswith("out: another `setupgen pack`") and f"PID {packing[0].pid}," in said


def test_a_dead_worker_gives_a_message(packing):
    process, workers = packing
    os.kill(workers[0], signal.SIGKILL)
    _, said = process.communicate(timeout=120)
    assert "run the same command again" in said
    assert "Traceback" not in said
