"""The sample files, and small helpers for building others."""

from pathlib import Path

from hypothesis import settings
from referee import SCENARIOS, read

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
EXAMPLES = ROOT / "examples"
ALL_SCENARIOS = [*sorted(SCENARIOS.glob("*.yaml")), *sorted(EXAMPLES.glob("scenarios/*.yaml"))]
ELL = [[0, 0], [6, 0], [6, 2], [2, 2], [2, 6], [0, 6]]


def case(name):
    return read(CASES / "layouts" / f"{name}.yaml")


def examples(count):
    """Have Hypothesis try so many examples with --all, and a fifth of them in a plain run."""
    return settings(max_examples=count * settings.default.max_examples // 100)


def reference(scenario):
    """Return what a user would type for a scenario file."""
    return scenario.stem if scenario.parent == SCENARIOS else str(scenario)


def errors(entry):
    return {finding["rule"] for finding in entry["findings"] if finding["level"] == "error"}


def barns(count):
    return {"pieces": [{"name": "Barn", "kind": "building", "rect": [6, 4], "count": count}]}


def spoilt(layout, table, chance):
    """Return a layout with a few items moved, dropped or given away."""
    layout = layout | {it: [dict(i) for i in layout.get(it, [])] for it in ("scenery", "tokens")}
    for _ in range(chance.randint(1, 3)):
        items = chance.choice([layout[it] for it in ("scenery", "tokens") if layout[it]])
        item, how = chance.choice(items), chance.random()
        if how < 0.2 and len(items) > 1:
            items.remove(item)
        elif how < 0.3 and "owner" in item:
            item["owner"] = "north" if item["owner"] == "south" else "south"
        else:
            item["at"] = [round(chance.uniform(0, side), 2) + 0.004 for side in table]
    return layout
