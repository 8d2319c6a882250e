"""What a screen may ask about a table without changing it."""

from dataclasses import replace
from pathlib import Path

from setupgen.app.analyse import analyse, fairness_of
from setupgen.app.editing import changes
from setupgen.app.editing.editor import Version
from setupgen.app.editing.open_table import OpenTable
from setupgen.app.editing.screens import UNIT_NAMES, Data, Screen
from setupgen.app.editing.verdict import after_a_move
from setupgen.app.editing.views import findings_view, position_view, taking_back, verdict_view
from setupgen.app.save import MapContent, TablePages
from setupgen.base.options import Style
from setupgen.check.close_calls import PHOTO_ERROR, close_calls
from setupgen.draw.fairness_pages import FairnessPages
from setupgen.draw.pictures import Pictures
from setupgen.formats.results import rings
from setupgen.geometry.shapes import Point
from setupgen.measures import fairness_words
from setupgen.place.room import room_for
from setupgen.store.builtin import builtins
from setupgen.store.loading import load_layout, load_scenario
from setupgen.store.outputs import Warn, guide_file, page_files
from setupgen.text.messages import Word, joined, say, size_of
from setupgen.text.scenery_kinds import KINDS


def choices(screen: Screen) -> Data:
    """Return what is built in."""
    word = screen.localizer
    scenarios = {name: load_scenario(name) for name in builtins("scenario")}
    layouts = {name: load_layout(path) for name, path in builtins("layout").items()}
    titles = {id: joined([it.name or id, it.scenario.name], ", ") for id, it in layouts.items()}
    return {
        "scenarios": [
            {
                "id": id,
                "name": word(joined([it.name, size_of(it.width, it.depth)], ", ")),
                "group": word(it.game or ""),
            }
            for id, it in sorted(scenarios.items(), key=lambda it: it[1].game or "")
        ],
        "units": screen.choices(UNIT_NAMES),
        "layouts": screen.choices(titles),
        "kinds": screen.choices({kind: Word(kind, capital=True) for kind in KINDS}),
    }


def trial(table: OpenTable, id: str, at: Point, angle: float, screen: Screen) -> Data:
    """Judge the rules as if an item were dropped there."""
    layout = changes.move(table.layout, id, at, angle, screen.units).layout
    return {
        "verdict": verdict_view(after_a_move(layout, table.verdict), screen),
        **position_view(changes.find(layout, id), layout, screen),
    }


def room(table: OpenTable, id: str) -> Data:
    item = changes.find(table.layout, id)
    leaving = {token.id for token in changes.riders(table.layout, item)}
    return {"room": rings(room_for(item, table.layout, leaving))}


def settled(version: Version, screen: Screen) -> Data:
    """Return the whole verdict, and where the next token may go."""
    verdict = version.full_verdict()
    return {
        "verdict": verdict_view(verdict, screen) | taking_back(version.table, verdict),
        "nextToken": rings(version.next_room()),
    }


def doubts(version: Version, screen: Screen) -> Data:
    with version.budget.in_force():
        found = close_calls(version.table.layout, PHOTO_ERROR)
    return {"doubts": findings_view(found, screen)}


def fairness(version: Version, screen: Screen) -> Data:
    layout, word = version.table.layout, screen.localizer
    analysis = analyse(layout, version.budget)
    with version.budget.in_force():
        layers = [
            {
                "title": word(it.title),
                "caption": word(it.caption),
                "picture": Pictures(()).layer(layout.scenario, it.layer),
            }
            for it in FairnessPages(fairness_of(layout), analysis, screen.style).panels()
        ]
    return {
        "verdict": word(fairness_words.verdict(analysis, word)),
        "rows": [
            {"cells": cells, "meaning": meaning}
            for cells, meaning in fairness_words.rows(analysis, word)
        ],
        "remarks": [
            *map(word, fairness_words.remarks(analysis)),
            *(screen.sentence(say("warning: {text}", text=it)) for it in analysis.warnings),
            word(fairness_words.CAVEAT),
        ],
        "layers": layers,
    }


def download(
    version: Version, ending: str, style: Style, shows: MapContent, warn: Warn
) -> dict[Path, bytes]:
    """What is downloaded needs no other file."""
    table = version.table
    document, scenery = table.document, table.own_scenery
    name = Path((document.path.stem if document.path else document.stem) + ending)
    layout = replace(table.layout, collection=scenery and replace(scenery, path=None))
    if ending == ".yaml":
        return {name: document.download(layout, style.units or "in", warn)}
    printed = TablePages(layout, style, version.full_verdict().report, shows)
    if ending == ".html":
        return {name: guide_file([printed.guide(1)])}
    return page_files(name, printed.finished_pages(Path()), warn)
