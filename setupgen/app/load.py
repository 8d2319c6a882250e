"""Reading what a job is about."""

from setupgen.model.collection import Collection
from setupgen.model.scenario import Scenario
from setupgen.store.loading import Folder, Source, load_collection


def collection_for(scenario: Scenario, scenery: Source | None, lang: str) -> Collection:
    """Read a collection, or else the scenario's own. The pieces take their names in `lang`."""
    found = Folder().usual_scenery(scenario) if scenery is None else load_collection(scenery)
    return found.in_language(lang)
