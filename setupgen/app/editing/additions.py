"""What a person brings to a table: a piece from the tray, a scenario or a collection."""

from dataclasses import replace
from pathlib import Path

from setupgen.app.editing import changes
from setupgen.app.editing.tables import Table
from setupgen.app.editing.tray import is_used_up, left_over, title_of
from setupgen.app.load import with_notes
from setupgen.base.errors import InputError
from setupgen.model.collection import Collection
from setupgen.model.items import Item
from setupgen.model.scenario import Scenario
from setupgen.store.outputs import Warn
from setupgen.store.uploads import uploaded_collection
from setupgen.text.messages import counted, say


def from_tray(table: Table, number: int, lang: str) -> Item:
    own = table.own_scenery
    if not 0 <= number < len(table.tray):
        raise InputError(say("the tray has no such piece"))
    piece = table.tray[number]
    if own and not left_over(own, table.layout.scenery)[piece]:
        raise InputError(say("{collection} has no more of this piece", collection=title_of(own)))
    return Collection((piece,)).in_language(lang).pieces[0]


def copied(table: Table, id: str, units: str) -> changes.Changed:
    """A copy that the club does not own is still made, with a note."""
    changed, own = changes.copy(table.layout, id, units), table.own_scenery
    piece = changes.find(table.layout, id)
    if own and piece.group == "scenery" and is_used_up(own, table.layout.scenery, piece):
        note = say("{collection} has no more of this piece", collection=title_of(own))
        return replace(changed, notes=(note,))
    return changed


def with_scenario(table: Table, scenario: Scenario, warn: Warn) -> Table:
    changed = changes.under(table.layout, scenario)
    for note in changed.notes:
        warn(note)
    return replace(table, layout=changed.layout)


def with_scenery(table: Table, file: Path, warn: Warn) -> Table:
    scenery = with_notes(uploaded_collection(file), warn)
    pieces = counted(len(scenery.pieces), "{n} piece", "{n} pieces")
    warn(say("{title}: {text}", title=scenery.title, text=pieces))
    return replace(table, own_scenery=scenery)
