"""How often the generator meets a hard request, over many seeds."""

import math
import statistics

import setupgen
from setupgen.store.loading import builtins

ALL = {"pieces": "all"}
REQUESTS = [
    ("22 barns, clover-fields", "clover-fields", ALL | {"scenery": "barns-22.yaml"}),
    ("20 barns, vault-rental", "vault-rental", ALL | {"scenery": "barns-20.yaml"}),
    ("21 mixed pieces, vault-rental", "vault-rental", ALL | {"scenery": "mixed.yaml"}),
    ("22 nested ruins", "scenery-only.yaml", ALL | {"scenery": "ruins-22.yaml"}),
    ("a hut at the exact centre", "hut-at-the-centre.yaml", {}),
    ("balanced, vault-rental", "vault-rental", {"balance": True}),
    ("balanced, blitz-fire", "blitz-fire", {"balance": True}),
    ("balanced, blitz-oracles", "blitz-oracles", {"balance": True}),
]
SEEDS = range(1, 101)


def met(scenario, seed, options):
    try:
        layout = setupgen.generate(scenario, seed=seed, **options)
    except setupgen.NoLayoutFound:
        return False
    return not options.get("balance") or setupgen.analyse(layout)["imbalance"] <= 0.05


def mended(name, tables):
    """Return a row on `fix --balance`."""
    pairs = [(table, setupgen.fix(table, balance=True)) for table in tables]
    pieces = (it for old, new in pairs for it in zip(old.scenery, new.scenery, strict=True))
    moves = [math.dist(old.at, new.at) for old, new in pieces if old.at != new.at]
    met = sum(setupgen.analyse(new)["imbalance"] <= 0.05 for _, new in pairs)
    each = f"{len(moves) / len(tables):.1f} | {statistics.mean(moves):.1f} in"
    return f"| {name} | {met}/{len(tables)} | {each} |"


def report():
    print("| Request | Seeds that met it |\n|---|---|")
    for name, scenario, options in REQUESTS:
        print(f"| {name} | {sum(met(scenario, seed, options) for seed in SEEDS)}/{len(SEEDS)} |")
    print()
    report_mending()


def report_mending():
    print("| fix --balance | Balanced | Pieces moved | Each by |\n|---|---|---|---|")
    for name in ("vault-rental", "blitz-fire", "blitz-oracles"):
        print(mended(name, [setupgen.generate(name, seed=seed) for seed in SEEDS[:20]]))
    standard = map(setupgen.load, builtins("layout"))
    uneven = [it for it in standard if setupgen.analyse(it)["balanced"] is False]
    print(mended("standard tables, uneven in kinds", uneven), end="\n\n")
