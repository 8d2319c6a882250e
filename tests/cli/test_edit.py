import signal
import socket
import subprocess
import sys
from functools import partial

import pytest
from serving import Client


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform == "win32", reason="it stops the editor with a signal")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_the_address_comes_first_and_work_outlasts_any_stop(stop):
    command = [sys.executable, "-m", "setupgen", "edit", "--port", "0", "--no-browser"]
    command += ["--scenario", "blitz-fire", "--lang", "fr"]
    # A shell's background job ignores Ctrl-C, and so would all that it starts.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    options = {"stdout": -1, "stderr": -1, "encoding": "utf-8", "preexec_fn": listen}
    for pieces in (1, 2):
        with subprocess.Popen(command, **options) as process:
            try:
                client = Client(process.stdout.readline().strip(), None)
                assert client.call("start")["lang"] == "fr"
                items = client.call("add", tray=0, at=[5, 5])["view"]["items"]
            finally:
                process.send_signal(getattr(signal, stop))
            said = process.stderr.read()
        assert sum(it["group"] == "scenery" for it in items) == pieces
        assert "Traceback" not in said
        assert stop == "SIGKILL" or (process.returncode == 0 and "est gardé" in said)


def test_a_port_that_is_taken_and_a_bad_file_are_explained(run, write):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} cannot be used" in run("edit", "--port", port, status=2).stderr
    bad = write("scenery:\n  - {rect: [6, 4]}\n")
    assert run("edit", bad, status=2).stderr == run("validate", bad, status=2).stderr


def test_phone_prints_a_code_after_the_address(run, monkeypatch):
    def interrupt(seconds):
        raise KeyboardInterrupt

    monkeypatch.setattr("time.sleep", interrupt)
    monkeypatch.setattr("setupgen.web.server.local_addresses", list)
    result = run("edit", "--phone", "--port", 0, "--no-browser")
    assert result.stdout.startswith("http://127.0.0.1:") and "no local network" in result.stderr
    if sys.platform == "linux":
        monkeypatch.setattr("setupgen.web.server.local_addresses", lambda: ["127.0.0.2"])
        first, _, second, *code = run(
            "edit", "--phone", "--port", 0, "--no-browser"
        ).stdout.splitlines()
        assert second == first.replace("127.0.0.1", "127.0.0.2") and "█" in code[0]


def test_no_other_command_imports_the_server():
    script = (
        "import sys, setupgen.cli as it; it.main(['validate', 'hamlet'], standalone_mode=False)"
    )
    script += "; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "setupgen.cli.edit_command" in loaded
    assert not {"starlette", "uvicorn", "segno", "filelock", "setupgen.web"} & set(loaded)


def test_a_redirected_code_keeps_its_blocks(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # As on Windows.
    script = "from setupgen.cli import common, edit_command; common.prepare_process()"
    script += "; edit_command._invite_phones(['http://127.0.0.2'])"
    code = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8")
    assert set("".join(code.splitlines()[2:])) == set(" ▀▄█")
