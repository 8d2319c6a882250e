"""Times whole processes against a yardstick from the same run. See `docs/performance.md`.

Usage: python benchmarks/run.py [speed] [growth] [baseline] [rates] [looks]
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path

import baseline
import looks
import rates

ROOT = Path(__file__).resolve().parent.parent
YARDSTICK = ["-c", "import shapely, click, yaml, svgwrite"]
CROWDED = "--pieces all --seed {seed} -o a.json --scenery"
# The name, the arguments, the number of runs, and the most yardsticks allowed.
SPEED = [
    ("--help", "--help", 15, 0.5),
    ("validate, scenery only", "validate bare.yaml", 15, 1.3),
    ("generate, one SVG", "generate --seed {seed} -o a.svg", 15, 1.5),
    ("generate, 200 to JSON", "generate --seed {seed} --count 200 -o {{n}}.json", 7, 10),
    ("22 barns, clover-fields", f"generate clover-fields {CROWDED} barns-22.yaml", 15, 10),
    ("20 barns, vault-rental", f"generate {CROWDED} barns-20.yaml", 15, 10),
    ("21 mixed pieces", f"generate {CROWDED} mixed.yaml", 15, 10),
    ("16 ruins with walls, one SVG", "generate ruins.yaml --seed {seed} -o a.svg", 15, 4),
    ("analyse", "analyse full.yaml", 9, 3),
    ("one balanced table", "generate --balance --seed {seed} -o a.json", 15, 8),
    ("pack, 22 tables x 4 rounds", "pack final.yaml --seed {seed} -o a.pdf", 3, 40),
    ("pack, the same in Blitz", "pack blitz.yaml --seed {seed} -o a.pdf", 3, 40),
    ("20,000 ghost games of 2", "ghosts simulate --players 2 --seed {seed}", 3, None),
    ("20,000 ghost games of 4", "ghosts simulate --players 4 --seed {seed}", 3, None),
]
GROWTH = [
    ("10 pieces", "generate --pieces 10 --seed {seed} -o a.svg", 5, None),
    (
        "100 pieces, 10 x the area",
        "generate large.yaml --pieces 100 --seed {seed} -o a.svg",
        5,
        None,
    ),
    ("200 layouts", "generate --seed {seed} --count 200 -o {{n}}.json", 3, None),
    ("2,000 layouts", "generate --seed {seed} --count 2000 -o {{n}}.json", 1, None),
    ("pack, 20 tables x 3 rounds", "pack 20.yaml --layouts 20-{seed} -o a.pdf", 3, None),
    ("pack, 200 tables x 3 rounds", "pack 200.yaml --layouts 200-{seed} -o a.pdf", 1, None),
    ("the same again, unchanged", "pack 200.yaml --layouts 200-{seed} -o a.pdf", 1, None),
]
LARGE = """\
table: [144, 120]
token: {circle: 1}
rules:
  - {id: edge, gap: [scenery, edge], at_least: 3}
  - {id: gap, gap: [scenery, scenery], at_least: 3}
  - {id: tokens, count: tokens, per: player, exactly: 40}
  - {id: atop, place: tokens, atop: scenery}
  - {id: token-gap, gap: [tokens, tokens], at_least: 5}
"""


def prepare():
    compileall.compile_dir(ROOT / "setupgen", quiet=1)  # As installing it does.
    files = {f"barns-{n}.yaml": f"pieces: [{{rect: [6, 4], count: {n}}}]" for n in range(8, 23)}
    files["mixed.yaml"] = (ROOT / "tests/cases/collections/crowded-21.yaml").read_text()
    files["ruins.yaml"] = (ROOT / "examples/scenarios/ruined-city.yaml").read_text("utf-8")
    files["large.yaml"] = LARGE
    for count in (20, 200):
        rounds = "[vault-rental, clover-fields, pots-of-gold]"
        files[f"{count}.yaml"] = f"seed: 1\ntables: {count}\nrounds: {rounds}\n"
    for name, shelf, pieces, rounds in (
        ("final", "club", 8, "vault-rental, clover-fields, pots-of-gold, vault-rental"),
        ("blitz", "cards", 6, "blitz-jin-posts, blitz-fire, blitz-oracles, blitz-conquest"),
    ):
        text = (ROOT / f"setupgen/data/collections/{shelf}.yaml").read_text(encoding="utf-8")
        files[f"{name}-club.yaml"] = text + text.partition("pieces:\n")[2] * 9
        files[f"{name}.yaml"] = (
            f"tables: 22\nscenery: {name}-club.yaml\npieces: {pieces}\n"
            f"rounds: [{rounds}]\nscenery_stays: true\n"
        )
    for name, text in files.items():
        Path(name).write_text(text, encoding="utf-8")
    for options in ("-o full.yaml", "--no-tokens -o bare.yaml"):
        timed(["-m", "setupgen", "generate", "--seed", "7", *options.split()])


def timed(arguments):
    """Return the seconds and the peak megabytes of one Python process, which must succeed."""
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen([sys.executable, *arguments], stdout=quiet, stderr=quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(arguments)}")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def table(rows):
    print("| Whole process | Median | Slowest | Allowed | Peak MB |\n|---|---|---|---|---|")
    yardsticks = []
    for name, command, runs, allowed in rows:
        ratios, peaks = [], []
        for seed in range(1, runs + 1):
            yardsticks.append(statistics.median(timed(YARDSTICK)[0] for _ in range(3)))
            seconds, peak = timed(["-m", "setupgen", *command.format(seed=seed).split()])
            ratios.append(seconds / yardsticks[-1])
            peaks.append(peak)
        median, limit = statistics.median(ratios), f"{allowed}x" if allowed else ""
        limit += " MISSED" if allowed and median > allowed else ""
        print(f"| {name} | {median:.2f}x | {max(ratios):.2f}x | {limit} | {max(peaks):.0f} |")
    print(f"\nThe yardstick took {statistics.median(yardsticks):.3f} s.\n")


if __name__ == "__main__":
    parts = {
        "speed": lambda: table(SPEED),
        "growth": lambda: table(GROWTH),
        "baseline": baseline.compare,
        "rates": rates.report,
        "looks": looks.report,
    }
    warnings.simplefilter("ignore")  # Notes on crowded tables.
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        prepare()
        for part in sys.argv[1:] or parts:
            parts[part]()
        os.chdir(ROOT)
