"""Reading what a job is about."""

from collections.abc import Sequence

from setupgen.base.errors import InputError
from setupgen.model.collection import Collection
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.store.loading import Folder, Source, load_collection, load_layout, load_scenario


def collection_for(scenario: Scenario, scenery: Source | None, lang: str) -> Collection:
    """Read a collection, or else the scenario's own. The pieces take their names in `lang`."""
    found = Folder().usual_scenery(scenario) if scenery is None else load_collection(scenery)
    return found.in_language(lang)


def load(source: Layout | Source, scenario: Source | None = None) -> Layout:
    """Read a layout, unless it is read already. `scenario` replaces the one in its file."""
    if isinstance(source, Layout):
        return source
    return load_layout(source, None if scenario is None else load_scenario(scenario))


def load_each(files: Sequence[str], scenario: Source | None) -> list[Layout | InputError]:
    """Read every file, so that one that cannot be read does not hide the others' results."""
    rules = None if scenario is None else load_scenario(scenario)
    results: list[Layout | InputError] = []
    for file in files:
        try:
            results.append(load_layout(file, rules))
        except InputError as error:
            results.append(error)
    return results
