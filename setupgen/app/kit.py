"""Printing a scenario's markers, gauges and play aid."""

from collections.abc import Sequence
from pathlib import Path

from setupgen.base.options import Style
from setupgen.games.kit import Kit
from setupgen.model.collection import Collection
from setupgen.store.loading import Source, load_collection, load_scenario
from setupgen.store.outputs import PAGE_ENDINGS, Outputs, Warn


def write_kit(
    scenario: Source,
    scenery: Source | None,
    paths: Sequence[str | Path],
    style: Style,
    warn: Warn,
) -> list[Path]:
    rules = load_scenario(scenario)
    collection = Collection(()) if scenery is None else load_collection(scenery)
    outputs = Outputs(paths, 1, [rules.path, collection.file], PAGE_ENDINGS, warn)
    return outputs.only(Kit(rules, collection.pieces, style, warn))
