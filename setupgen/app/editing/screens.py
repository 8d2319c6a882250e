"""One screen on the table, and the pictures that it draws the table with."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import shapely

from setupgen.app.editing.open_table import OpenTable
from setupgen.base.options import Style
from setupgen.draw.pictures import Pictures, appearance, table_view
from setupgen.draw.svg import INK, MUTED, RULE
from setupgen.formats.results import rings
from setupgen.geometry.shapes import Point
from setupgen.model.items import Item
from setupgen.model.scenario import Scenario
from setupgen.place.demand import token_kinds
from setupgen.place.partial_table import PartialTable
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Message, Phrase, capitalised, say

Data = dict[str, Any]

UNIT_NAMES = {"in": say("inches"), "cm": say("centimetres"), "mm": say("millimetres")}


@dataclass(frozen=True)
class Screen:
    """`art` is the digest of the pictures that it has already."""

    localizer: Localizer
    art: str = ""

    @property
    def units(self) -> str:
        return self.localizer.units

    @property
    def style(self) -> Style:
        return Style(lang=self.localizer.lang, units=self.units)

    def sentence(self, message: Message) -> str:
        return capitalised(self.localizer(message))

    def note(self, message: Message) -> str:
        """Give it a capital, unless it may start with the user's own text."""
        if isinstance(message, Phrase) and self.localizer.translated(message.template)[0] != "{":
            return self.sentence(message)
        return self.localizer(message)

    def choices(self, names: Mapping[str, Message]) -> list[Data]:
        return [{"id": id, "name": self.localizer(name)} for id, name in names.items()]


def sample_tokens(scenario: Scenario) -> list[Item]:
    """Return a token of each kind for each player, or for nobody if no rule asks whose it is."""
    if not (shape := scenario.token):
        return []
    table = PartialTable.empty(scenario)
    return [
        replace(token, owner=owner)
        for token in (Item("tokens", "", shape, kind=it) for it in token_kinds(table))
        for owner in (scenario.players if table.needs_owner(token) else [None])
    ]


class Art:
    """A picture for each different thing in the tray and on the table."""

    def __init__(self, table: OpenTable, screen: Screen) -> None:
        scenario = table.layout.scenario
        shown = [*table.tray, *sample_tokens(scenario), *table.layout.items]
        looks = tuple(dict.fromkeys(map(appearance, shown)))
        self._numbers = {look: number for number, look in enumerate(looks)}
        drawn = _drawn(scenario, looks, screen.localizer)
        self.data = None if drawn["digest"] == screen.art else drawn

    def number(self, item: Item) -> int:
        return self._numbers[appearance(item)]


def _middle(look: Item) -> Point:
    """Return a place for its label that is on it."""
    ground = look.footprint.outline
    if ground.contains(shapely.Point(0, 0)):
        return 0.0, 0.0
    inside = ground.representative_point()
    return inside.x, inside.y


@lru_cache(maxsize=8)
def _drawn(scenario: Scenario, looks: tuple[Item, ...], localizer: Localizer) -> Data:
    pictures = Pictures([it for it in looks if it.group == "scenery"])
    palette = pictures.palette(scenario.players)
    accents = {"alarm": palette.alarm, "tape": palette.tape, "highlight": palette.highlight}
    data = {
        "scale": table_view(scenario).scale,
        "ground": pictures.ground(scenario, localizer),
        "borders": pictures.borders(scenario),
        "items": [pictures.item(look, scenario) for look in looks],
        "patterns": pictures.patterns(),
        "outlines": [rings(look.footprint) for look in looks],
        "middles": list(map(_middle, looks)),
        "colours": {"ink": INK, "muted": MUTED, "rule": RULE, **accents},
        "players": {player: palette.colour(player) for player in scenario.players},
    }
    return data | {"digest": hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]}
