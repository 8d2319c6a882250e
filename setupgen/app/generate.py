"""Making random legal tables."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from setupgen.app.load import collection_for
from setupgen.base.options import DEFAULT_SCENARIO
from setupgen.model.layout import Layout
from setupgen.search.request import Request, SettingNames
from setupgen.store.loading import load_layout, load_scenario

_FLAGS = SettingNames("--pieces", "--scenery", "--symmetric", "--margin", "--angle-step")


def request_for(
    scenarios: Sequence[str | Path],
    scenery: str | Path | None,
    keep: Layout | str | Path | None,
    lang: str,
    **options: Any,
) -> Request:
    """Read the files that a request names."""
    loaded = tuple(map(load_scenario, scenarios))
    if keep is not None and not isinstance(keep, Layout):
        keep = load_layout(keep, loaded[0] if loaded else None)
    loaded = loaded or (keep.scenario if keep else load_scenario(DEFAULT_SCENARIO),)
    collection = collection_for(loaded[0], scenery, lang)
    return Request(
        loaded, collection, repeatable=scenery is None, keep=keep, names=_FLAGS, **options
    )
