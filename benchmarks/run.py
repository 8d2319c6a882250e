"""Times whole processes against a yardstick from the same run. See `docs/performance.md`.

Usage: python benchmarks/run.py [PART...], where the parts are listed at the end of this file.
"""

import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import baseline
import cancel
import design
import events
import inputs
import looks
import rates


class Row(NamedTuple):
    """`allowed` is in yardsticks, for the median or else for the run of that `rank`."""

    name: str
    command: str
    runs: int
    allowed: float | None = None
    rank: int | None = None
    statuses: tuple[int, ...] = (0,)


YARDSTICK = ["-c", "import shapely, click, yaml, svgwrite"]
CROWDED = "--pieces all --seed {seed} -o a.json --scenery"
SPEED = [
    Row("--help", "--help", 15, 0.5),
    Row("validate, scenery only", "validate bare.yaml", 15, 1.3),
    Row("generate, one SVG", "generate --seed {seed} -o a.svg", 25, 1.5),
    Row("generate, 200 to JSON", "generate --seed {seed} --count 200 -o {{n}}.json", 5, 10),
    Row("22 barns, clover-fields", f"generate clover-fields {CROWDED} barns-22.yaml", 9, 10),
    Row("20 barns, vault-rental", f"generate {CROWDED} barns-20.yaml", 9, 10),
    Row("21 mixed pieces", f"generate {CROWDED} mixed.yaml", 9, 10),
    Row("16 ruins with walls, one SVG", "generate ruins.yaml --seed {seed} -o a.svg", 9, 10),
    Row(
        "16 ruins, symmetric",
        "generate dense-diagonal.yaml --symmetric --seed {seed} -o a.svg",
        9,
        10,
    ),
    Row("analyse", "analyse full.yaml", 9, 3),
    Row("pack, 22 tables x 4 rounds", "pack final.yaml --seed {seed} -o a.pdf", 3, 40),
    Row("pack, the same in Blitz", "pack blitz.yaml --seed {seed} -o a.pdf", 3, 40),
    Row(
        "pack, 8 balanced Blitz tables",
        "pack themed-blitz.yaml --seed {seed} -o a.pdf",
        3,
        60,
        statuses=(0, 1),
    ),
    Row("20,000 ghost games of 2", "ghosts simulate --players 2 --seed {seed}", 1),
    Row("20,000 ghost games of 4", "ghosts simulate --players 4 --seed {seed}", 1),
]
HARD = [
    Row("22 nested ruins", f"generate scenery-only.yaml {CROWDED} ruins-22.yaml", 20, 10, 19),
    Row(
        "23 barns: not found",
        f"generate scenery-only.yaml {CROWDED} barns-23.yaml",
        5,
        12,
        statuses=(1,),
    ),
    Row(
        "no room for tokens: impossible",
        "generate no-room-for-tokens.yaml --seed {seed}",
        5,
        3,
        statuses=(1,),
    ),
    Row("one balanced table", "generate --balance --seed {seed} -o a.json", 30, 6, 30),
    Row("validate, 500 pieces", "validate five-hundred.yaml", 3, 20),
    Row("fix, 500 pieces", "fix five-hundred.yaml", 3, 20),
    Row("render, 500 pieces", "render five-hundred.yaml -o a.svg", 3, 20),
]
GROWTH = {
    "generate, with its map": "generate rules-{times}.json --seed 2 -o a.svg",
    "generate --count, 40 to JSON": "generate --seed 1 --count {count} -o {{n}}.json",
    "validate, tokens to fit": "validate bare-{times}.json",
    "fix, one piece in eight": "fix spoilt-{times}.json",
    "render": "render table-{times}.json -o a.svg",
    "measure": "measure table-{times}.json",
    "analyse": "analyse table-{times}.json",
    "pack, 4 tables x 3 rounds": "pack event-{times}.json --layouts kept-{times} -o a.pdf",
    "the same again, unchanged": "pack event-{times}.json --layouts kept-{times} -o a.pdf",
}
AT_THE_LIMITS = ("validate {}", "fix {}", "render {} -o a.svg", "analyse {}")
MOST_TIME, MOST_MEMORY = 60, 500  # At the limits, in yardsticks and megabytes.

yardsticks = []


def prepare():
    compileall.compile_dir(inputs.ROOT / "setupgen", quiet=1)  # As installing it does.
    inputs.prepare()
    for options in ("-o full.yaml", "--no-tokens -o bare.yaml"):
        timed(["-m", "setupgen", "generate", "--seed", "7", *options.split()])
    for times in inputs.SIZES:
        table = f"table-{times}.json"
        timed(["-m", "setupgen", "generate", f"rules-{times}.json", "--seed", "1", "-o", table])
        layout = json.loads(Path(table).read_text("utf-8"))
        inputs.write(f"bare-{times}.json", layout | {"tokens": []})
        inputs.write(f"spoilt-{times}.json", inputs.spoilt(layout))


def timed(arguments, statuses=(0,)):
    """Return the seconds and the peak megabytes of one Python process."""
    start = time.perf_counter()
    command = [sys.executable, *arguments]
    with tempfile.TemporaryFile() as errors:
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        errors.seek(0)
        if os.waitstatus_to_exitcode(status) not in statuses or b"Traceback" in errors.read():
            print(f"failed: {' '.join(arguments)}", file=sys.stderr)
            seconds = float("inf")
    return seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def yardstick(samples=3):
    yardsticks.append(statistics.median(timed(YARDSTICK)[0] for _ in range(samples)))
    return yardsticks[-1]


def in_yardsticks(command, statuses=(0,), samples=3):
    usual = yardstick(samples)
    seconds, peak = timed(["-m", "setupgen", *command.split()], statuses)
    return seconds / usual, peak


def header(*titles):
    print(f"| {' | '.join(titles)} |\n{'|---' * len(titles)}|")


def table(rows):
    header("Whole process", "Runs", "Median", "Slowest", "Allowed", "Peak MB")
    for row in rows:
        commands = (row.command.format(seed=seed) for seed in range(1, row.runs + 1))
        samples = 1 if row.runs > 5 else 3
        ratios, peaks = zip(
            *(in_yardsticks(it, row.statuses, samples) for it in commands), strict=True
        )
        median, limit = statistics.median(ratios), ""
        if row.allowed:
            met = sum(ratio <= row.allowed for ratio in ratios)
            limit = f"{row.allowed}x" + f" on {row.rank} runs: {met} did" * bool(row.rank)
            limit += " MISSED" * (met < row.rank if row.rank else median > row.allowed)
        figures = f"{median:.2f}x | {max(ratios):.2f}x | {limit} | {max(peaks):.0f}"
        print(f"| {row.name} | {row.runs} | {figures} |", flush=True)


def growth():
    header("Whole process", *(f"{times} x" for times in inputs.SIZES))
    for name, command in GROWTH.items():
        runs = (in_yardsticks(command.format(times=it, count=40 * it)) for it in inputs.SIZES)
        print(f"| {name} | {' | '.join(f'{a:.1f}x, {b:.0f} MB' for a, b in runs)} |", flush=True)


def limits():
    header("Table", *(command.split()[0] for command in AT_THE_LIMITS))
    with ProcessPoolExecutor(1) as pool:  # A child's peak memory starts from this process's.
        files = pool.submit(inputs.write_extremes).result()
    for name, file in files.items():
        runs = (in_yardsticks(it.format(file), (0, 1)) for it in AT_THE_LIMITS)
        cells = (
            f"{a:.0f}x, {b:.0f} MB" + " MISSED" * (a > MOST_TIME or b > MOST_MEMORY)
            for a, b in runs
        )
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    parts = {
        "speed": lambda: table(SPEED),
        "hard": lambda: table(HARD),
        "games": lambda: import_module("games").report(timed, yardstick),
        "growth": growth,
        "limits": limits,
        "editor": lambda: import_module("editor").report(),
        "cancel": cancel.report,
        "baseline": baseline.compare,
        "rates": rates.report,
        "looks": looks.report,
        "design": design.report,
        "events": events.report_events,
        "numbers": events.report_numbers,
    }
    warnings.simplefilter("ignore")  # Notes on crowded tables.
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        prepare()
        for part in sys.argv[1:] or parts:
            parts[part]()
            if yardsticks:
                print(f"\nThe yardstick took {statistics.median(yardsticks):.3f} s.\n")
                yardsticks.clear()
        os.chdir(inputs.ROOT)
