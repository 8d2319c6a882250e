"""How an event's tables compare with each other, and how many numbers a table takes to build."""

import math
import statistics
from itertools import combinations
from pathlib import Path

import yaml

import setupgen
from setupgen.measures.likeness import ALIKE, cover_of, difference, pattern_of
from setupgen.text.messages import PER_INCH

EVENTS = {
    "8 themed Blitz tables": ("themed-blitz.yaml", {}),
    "the same with `may_move: 2`": ("themed-blitz.yaml", {"may_move": 2}),
    "22 tables": ("final.yaml", {}),
    "22 Blitz tables": ("blitz.yaml", {}),
}
SCENARIOS = (
    "vault-rental",
    "blitz-fire",
    "blitz-oracles",
    "40k-dawn-of-war",
    "one-page-rules-core",
)
SEEDS = range(1, 21)


def first_round(file, keys, folder):
    event = yaml.safe_load(Path(file).read_text("utf-8")) | keys
    setupgen.pack(event, "a.pdf", layouts=folder, seed=1, pages="lists")
    return [setupgen.load(it) for it in Path(folder).glob("table-*-round-1.yaml")]


def report_events():
    print(
        "| Event | Least difference | Median | Pairs alike | Seen | Covered |\n" + "|---" * 6 + "|"
    )
    for number, (name, (file, keys)) in enumerate(EVENTS.items()):
        tables = first_round(file, keys, f"compared-{number}")
        apart = [difference(*map(pattern_of, it)) for it in combinations(tables, 2)]
        seen = [statistics.mean(setupgen.analyse(it)["sight"].values()) for it in tables]
        cover = list(map(cover_of, tables))
        cells = [
            name,
            f"{min(apart):.2f} | {statistics.median(apart):.2f}",
            f"{sum(it < ALIKE for it in apart)} of {len(apart)}",
            f"{100 * min(seen):.0f} to {max(seen):.0%}",
            f"{100 * min(cover):.1f} to {max(cover):.1%}",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)
    print()


def report_numbers():
    print(
        "| Scenario | Whole inches | Whole centimetres | Numbers for a piece |\n" + "|---" * 4 + "|"
    )
    for name in SCENARIOS:
        tables, cells = [setupgen.generate(name, seed=seed) for seed in SEEDS], [name]
        for units in ("in", "cm"):
            items = (it for table in tables for it in setupgen.measure(table, units=units)["items"])
            marks = [it["marks"] for it in items if it["group"] == "scenery"]
            off = (
                [math.remainder(it["distance"] * PER_INCH[units], 1) for it in its[:2]]
                for its in marks
            )
            cells.append(f"{statistics.mean(max(map(abs, it)) < 1e-6 for it in off):.0%}")
        print(f"| {' | '.join(cells)} | {statistics.mean(map(len, marks)):.2f} |", flush=True)
    print()
