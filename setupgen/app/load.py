"""Reading what a job is about."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from setupgen.base.errors import InputError
from setupgen.formats.layouts import path_from
from setupgen.model.collection import Collection
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.store.loading import Folder, Source, load_collection, load_layout, load_scenario
from setupgen.store.outputs import Warn
from setupgen.text.messages import say

if TYPE_CHECKING:
    from setupgen.model.event import Event

Read = TypeVar("Read", bound="Layout | Scenario | Collection | Event")


def with_notes(read: Read, warn: Warn) -> Read:
    """Pass on what the user should know of how a file was read."""
    for note in read.notes:
        warn(note)
    return read


def collection_for(
    scenery: Source | None, layout: Layout | None, scenario: Scenario, warn: Warn
) -> Collection:
    """Read a collection, or else take the one that the layout names, or else the scenario's.

    The layout's may have gone. That is an error only once new pieces are needed.
    """
    if scenery is not None:
        return with_notes(load_collection(scenery), warn)
    if not layout or not layout.collection:
        return Folder().usual_scenery(scenario)
    if isinstance(path := layout.collection, Collection):
        return path
    try:
        return with_notes(Folder().collection(path_from(Path.cwd(), path)), warn)
    except InputError as error:
        return Collection((), path=path, missing=error.problems[0].message)


def load(source: Layout | Source, scenario: Source | None, warn: Warn) -> Layout:
    """Read a layout, unless it is read already. `scenario` replaces the one in its file."""
    if not isinstance(source, Layout):
        rules = None if scenario is None else load_scenario(scenario)
        return with_notes(load_layout(source, rules), warn)
    if scenario is not None:
        cause = say("a scenario can replace only the one in a file; give the file, not a Layout")
        raise InputError(cause)
    return source


def load_each(
    files: Sequence[str], scenario: Source | None, warn: Warn
) -> list[Layout | InputError]:
    """Read every file, so that one that cannot be read does not hide the others' results."""
    rules = None if scenario is None else load_scenario(scenario)
    results: list[Layout | InputError] = []
    for file in files:
        try:
            results.append(with_notes(load_layout(file, rules), warn))
        except InputError as error:
            results.append(error)
    return results
