"""Reading a scenario."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from setupgen.base import maxima
from setupgen.base.options import COLLECTIONS, TOLERANCE
from setupgen.formats import first_release, values
from setupgen.formats.collections import read_pieces
from setupgen.formats.extending import Layer, Lineage, read_lineage
from setupgen.formats.fields import Fields, Mistake, Reading, spelling
from setupgen.formats.item_keys import OBJECTIVE_KEYS, PLACE_KEYS, ItemReader, text_data
from setupgen.formats.library import Library
from setupgen.formats.regions import RegionReader
from setupgen.formats.rules import RuleReader
from setupgen.formats.shape_keys import SHAPE_KEYS, read_shape
from setupgen.formats.tree import Node
from setupgen.geometry.shapes import Shape
from setupgen.model.collection import Collection
from setupgen.model.items import Item, SightBlock
from setupgen.model.scenario import BankerMovement, Region, Scenario
from setupgen.text.messages import say

T = TypeVar("T")

_KEYS = (
    *("name", "game", "extends", "without", "units", "table", "players", "assumptions"),
    *("collection", "regions", "objectives", "token", "rules", "bankers", "play_aid"),
    *("blocks_sight", "overhang", "symmetric", "angle_step"),
)
_RESERVED = {"own", "opposing", "rect", "circle", "oval", "polygon", *PLACE_KEYS}
_PLAY_AIDS = ("vault-rental", "none")
_EXAMPLE_RULES = "[{id: gap, gap: [scenery, scenery], at_least: 3}]"
_SMALL_TABLE = 30 * 30  # Square inches. Up to this, the default scenery is card-sized.


def read_scenario(root: Node, file: str, stem: str | None, library: Library) -> Scenario:
    """One with no name is known by its file's `stem`, or else by its parent's name."""
    reading = Reading(file)
    lineage = read_lineage(root, reading, library, _KEYS)
    own = lineage.layers[-1].fields
    players = lineage.get("players", _players) if "players" in lineage else ("south", "north")

    def items_of(layer: Layer) -> ItemReader:
        return ItemReader(layer.fields.reading, layer.units, players)

    def get(key: str, read: Callable[[Node, ItemReader], T]) -> T | None:
        return lineage.get(key, read, items_of(lineage.giving(key)))

    lineage.giving("table").fields.require("table", "[48, 36]")
    if len(lineage.layers) == 1:
        own.require("rules", _EXAMPLE_RULES)
    size = get("table", lambda node, items: values.dimensions(node, items.units, items.reading))
    width, depth = size or (maxima.TABLE, maxima.TABLE)
    objectives = get("objectives", _objectives) or []
    regions: dict[str, Region | None] = {}
    for layer, key_node, shape in lineage.regions():
        RegionReader(items_of(layer), width, depth).add(key_node, shape, regions)
    name = own.get("name", values.multilingual) or stem
    name = name or lineage.get("name", values.multilingual) or "Scenario"
    source = lineage.source
    if "name" not in own:  # Keep the name when the scenario is copied into a map.
        source = {key: it for key, it in source.items() if spelling(key) != "name"}
        source["name"] = text_data(name)
    scenario = Scenario(
        name=name,
        game=lineage.get("game", values.multilingual),
        width=width,
        depth=depth,
        units=lineage.get("units", values.file_units) or "in",
        players=players or (),
        regions=tuple(region for region in regions.values() if region),
        objectives=tuple(replace(item, line=None) for item in objectives),
        token=get("token", _token),
        rules=(),
        assumptions=tuple(get("assumptions", _assumptions) or ()),
        collection=get("collection", _collection)
        or ("club" if width * depth > _SMALL_TABLE else "cards"),
        source=source,
        file=file,
        parent_paths=lineage.parent_paths,
        bankers=get("bankers", _bankers),
        blocks_sight=get("blocks_sight", _sight_block) or SightBlock(),
        overhang=bool(lineage.get("overhang", values.flag)),
        symmetric=bool(lineage.get("symmetric", values.flag)),
        angle_step=lineage.get("angle_step", values.angle_step),
        play_aid=_play_aid(lineage, name),
    )
    if "bankers" in lineage and "objectives" not in lineage:
        lineage.refuse("bankers", say("bankers says how the objectives move, and there are none"))
    for item in objectives if size else ():
        if any(item.footprint.reaches(edge, -TOLERANCE) for edge in scenario.edges.values()):
            cause = say("this objective is not wholly on the table")
            lineage.giving("objectives").fields.reading.refuse(item.line or 0, cause)
    rules = RuleReader(scenario, regions, lineage, error_free=own.error_free).all()
    lineage.blame_the_change()
    reading.finish()
    return replace(scenario, rules=rules, notes=tuple(reading.notes))


def _play_aid(lineage: Lineage, name: str) -> str | None:
    if "play_aid" not in lineage:
        return first_release.play_aid_of(lineage.layers[-1].fields, name)
    aid = lineage.get("play_aid", values.choice, _PLAY_AIDS, say("play aid"))
    if aid == "vault-rental" and "bankers" not in lineage:
        cause = say("this play aid explains the bankers' move, so it needs bankers")
        lineage.refuse("play_aid", cause)
    return None if aid == "none" else aid


def _assumptions(node: Node, items: ItemReader) -> list[str]:
    return items.reading.each(values.multilingual, node, "assumptions", maxima.RULES)


def _sight_block(node: Node, items: ItemReader) -> SightBlock:
    fields, usual = Fields(items.reading, node, "blocks_sight", SightBlock._fields), SightBlock()
    size = fields.get("size", values.whole, 1, maxima.SIZE, "size")
    height = fields.get("height", values.extent, items.units)
    return SightBlock(size or usual.size, height or usual.height)


def _players(node: Node) -> tuple[str, ...]:
    if node.text and node.text.isdigit():
        raise Mistake(node, say("players is a list of names, as in [south, north]"))
    players = values.words(node)
    names = {spelling(player) for player in players}
    if not 1 <= len(players) <= maxima.PLAYERS:
        raise Mistake(node, say("a scenario has 1 to {most} players", most=maxima.PLAYERS))
    if len(names) < len(players):
        raise Mistake(node, say("a player is named twice"))
    if taken := sorted(names & _RESERVED):
        cause = say('"{taken}" has another meaning; give the player another name', taken=taken[0])
        raise Mistake(node, cause)
    return players


def _objectives(node: Node, items: ItemReader) -> list[Item]:
    def objective(node: Node) -> Item:
        fields = Fields(items.reading, node, say("an objective"), OBJECTIVE_KEYS)
        return items.shaped(fields, "objectives")

    return items.identified(items.reading.each(objective, node, "objectives", maxima.ITEMS))


def _token(node: Node, items: ItemReader) -> Shape | None:
    if not node.is_mapping:
        raise Mistake(node, say("token is the shape of every token, as in token: {{circle: 1}}"))
    return read_shape(Fields(items.reading, node, say("the token"), SHAPE_KEYS), items.units)


def _bankers(node: Node, items: ItemReader) -> BankerMovement:
    fields = Fields(items.reading, node, "bankers", ("die", "bonus", "moves", "directions"))
    die = fields.get("die", values.whole, 1, 100, "die") or 6
    bonus = fields.get("bonus", values.distance, items.units) or 0.0
    moves = fields.get("moves", values.whole, 1, 20, "moves") or 4
    directions = []
    if "directions" in fields and spelling(fields.values["directions"].text or "") != "any":
        directions = fields.each("directions", values.angle, 100)
        if fields.error_free and len(directions) != die:
            cause = say("give an angle for each of the die's {die} faces, or any", die=die)
            fields.refuse("directions", cause)
    pip = values.length(Node(node.line, "1"), items.units)
    return BankerMovement(die, pip, bonus, moves, tuple(directions))


def _collection(node: Node, items: ItemReader) -> Collection | str:
    if node.text is not None:
        return values.choice(node, COLLECTIONS, say("built-in collection"))
    return replace(read_pieces(node, items), label=say("the scenario's collection"))
