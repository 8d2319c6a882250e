"""How generated tables compare with designers' tables."""

import statistics
from collections import Counter

import inputs
import numpy as np
import shapely

import setupgen
from setupgen.geometry.sight_lines import Blocker
from setupgen.measures.design import clear_shares

DENSE_SEEDS, SEEDS = range(1, 11), range(1, 61)
EVERY_TABLE = {
    "vault-rental": {},
    "vault-rental, with a river": {"scenery": "river-and-tokens.csv"},
    "open-field.yaml": {},
    "blitz-fire": {},
    "blitz-oracles": {},
}


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def head(*titles):
    print(f"\n| {' | '.join(titles)} |\n{'|---' * len(titles)}|")


def most_covered(tables):
    """Return the share of the tables that have scenery on the spot that most often has some."""
    scenario = tables[0].scenario
    x, y = np.meshgrid(np.arange(0.25, scenario.width, 0.5), np.arange(0.25, scenario.depth, 0.5))
    grounds = (shapely.union_all([it.footprint.outline for it in t.scenery]) for t in tables)
    return np.mean([shapely.contains_xy(it, x, y) for it in grounds], axis=0).max()


def leaves_no_lane(piece, table):
    return piece.footprint.outline.distance(table.scenario.table.core.boundary) < 1.99


def dense_figures(table):
    found, least = setupgen.analyse(table), table.scenario.blocks_sight
    design = found["design"]
    whole = clear_shares(
        table.scenario, [Blocker(it.footprint) for it in table.scenery if it.blocks_sight(least)]
    )
    return (
        *(100 * it for it in (design["zone_lines"], design["long_lines"], *whole)),
        len(design["slivers"]),
        len(design["at_the_rim"]),
        100 * len(design["tilted"]) / len(table.scenery),
        design["centre"],
        found["bare"],
        design["objective_cover"],
        len(design["sheltering_the_enemy"]),
    )


def dense():
    head(
        "Deployment",
        "Zone lines, %",
        "Long lines, %",
        "Zone lines, whole ruins",
        "Long lines, whole ruins",
        "Slivers",
        "At the rim",
        "Tilted, %",
        "Centre, in",
        "Barest, in",
        "Objective to cover, in",
        "Corners facing away",
    )
    every = []
    for name, scenario in inputs.deployments().items():
        tables = [setupgen.generate(scenario, seed=it, symmetric=True) for it in DENSE_SEEDS]
        figures = list(map(dense_figures, tables))
        every += figures
        row(name, *(f"{it:.3g}" for it in np.median(figures, axis=0).round(1)))
    row("All six", *(f"{it:.3g}" for it in np.median(every, axis=0).round(1)))


def every_table():
    head(
        "Scenario",
        "Uneven kinds",
        "Uneven cover",
        "A wet token",
        "Walls end-on",
        "Tilted",
        "At the rim",
        "Under 2 in from an edge",
        "Kinds on 9 in 10",
        "Half seen",
        "Most covered spot",
    )
    for name, options in EVERY_TABLE.items():
        tables = [setupgen.generate(name.split(",")[0], seed=it, **options) for it in SEEDS]
        found = list(map(setupgen.analyse, tables))
        pieces = [it for table in tables for it in table.scenery]
        kinds = Counter(kind for table in tables for kind in {it.kind for it in table.scenery})
        listed = Counter(
            key
            for it in found
            for key, ids in it["design"].items()
            if isinstance(ids, list)
            for _ in ids
        )
        seen = statistics.quantiles([statistics.mean(it["sight"].values()) for it in found], n=10)
        shares = (
            np.mean([any(it["kinds"].values()) for it in found]),
            np.mean([min(it["cover"].values()) < 0.95 * max(it["cover"].values()) for it in found]),
            np.mean([bool(it["design"]["in_water"]) for it in found]),
            listed["end_on"] / max(1, sum(it.kind in ("wall", "hedge") for it in pieces)),
            listed["tilted"] / len(pieces),
            listed["at_the_rim"] / len(pieces),
            np.mean([leaves_no_lane(it, table) for table in tables for it in table.scenery]),
        )
        row(
            name,
            *(f"{it:.0%}" for it in shares),
            sum(it >= 0.9 * len(tables) for it in kinds.values()),
            f"{seen[0]:.0%} to {seen[-1]:.0%}",
            f"{most_covered(tables):.0%}",
        )


def report():
    dense()
    every_table()
    print()
