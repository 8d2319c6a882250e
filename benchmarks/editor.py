"""Dragging a piece among 30 in the editor: the frames that are drawn, and the verdict's delay."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import inputs
from playwright.sync_api import sync_playwright

import setupgen
from setupgen.check.validation import check_rules

sys.path.append(str(inputs.ROOT / "tests"))
from browsing import DEVICES, installed_chrome

RUNS, LEAST_FRAMES, MOST_DELAY = 9, 0.95, 3
SCRIPT = (Path(__file__).parent / "editor.js").read_text("utf-8")


def thirty_pieces():
    pieces = [
        {
            "kind": ("building", "wood", "ruin")[(x + y) % 3],
            "at": [x, y],
            "angle": 15 * ((x + y) % 4),
        }
        | ({"rect": [3, 2]} if (x + y) % 2 else {"circle": 3})
        for x in (6, 13, 20, 27, 34, 41)
        for y in (5, 12, 24, 31)
    ]
    pieces += [{"rect": [1, 1], "at": [x, 18]} for x in (3.5, 7.6, 18, 30, 40.4, 44.5)]
    inputs.write("thirty.json", {"scenario": "vault-rental", "scenery": pieces})
    return "thirty.json"


def checking(file):
    """Return the milliseconds that the rules alone take, on a table that is newly read."""
    times = []
    for layout in [setupgen.load(file) for _ in range(40)]:
        start = time.perf_counter()
        check_rules(layout)
        times.append(1_000 * (time.perf_counter() - start))
    return statistics.median(times)


def report():
    file = thirty_pieces()
    assert setupgen.validate(file).legal
    command = [sys.executable, "-m", "setupgen", "edit", file, "--port", "0", "--no-browser"]
    env = os.environ | {"XDG_STATE_HOME": str(Path.cwd())}
    print("| Screen | Frames | Round trip | Check | Verdict | Verdict / both | Worst |")
    print("|---" * 7 + "|")
    with (
        subprocess.Popen(
            command, stdout=-1, stderr=subprocess.DEVNULL, text=True, env=env
        ) as server,
        sync_playwright() as playwright,
    ):
        try:
            address = server.stdout.readline()
            browser = playwright.chromium.launch(executable_path=installed_chrome())
            for name, device in zip(("Laptop", "Phone"), DEVICES.values(), strict=True):
                row(name, [drag(browser.new_page(**device), address, file) for _ in range(RUNS)])
        finally:
            server.terminate()
    print()


def drag(page, address, file):
    page.goto(address)
    page.get_by_text("all the tokens fit").wait_for()
    page.locator('use[data-id="F"]').hover()
    page.mouse.down()
    check = checking(file)
    found = page.evaluate(f"() => {{ {SCRIPT.replace('export ', '')}; return measureDrag(); }}")
    page.close()
    trip, verdict = found["roundTrip"], found["verdict"]
    return found["frames"], trip, check, verdict, verdict / (trip + check)


def row(name, runs):
    frames, *times, delay = map(statistics.median, zip(*runs, strict=True))
    cells = [f"{frames:.2f}x" + " MISSED" * (frames < LEAST_FRAMES)]
    cells += [f"{it:.1f} ms" for it in times]
    cells += [f"{delay:.2f}x" + " MISSED" * (delay > MOST_DELAY)]
    print(f"| {name} | {' | '.join(cells)} | {max(run[-1] for run in runs):.2f}x |", flush=True)
