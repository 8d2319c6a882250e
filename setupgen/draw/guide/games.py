"""One game of a guide: what to fetch, a step for each item, and the zones."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from xml.etree.ElementTree import Element

from setupgen.draw.ground import markings
from setupgen.draw.guide.content import GuideGame
from setupgen.draw.guide.maps import Maps, marker_radius, numbers
from setupgen.draw.guide.markup import Texts, element
from setupgen.draw.names import dotted, full_name, piece_title, token_title
from setupgen.draw.pictures import appearance, table_view
from setupgen.draw.tape import has_front, tape_lines, typeset
from setupgen.measures.building_order import in_building_order
from setupgen.measures.tape_words import FINE, point_name
from setupgen.measures.zones import where_region_lies
from setupgen.model.items import Item, traits, unplaced
from setupgen.model.marks import distance
from setupgen.model.scenario import Scenario
from setupgen.model.support import beside, carrier_of, stands_on
from setupgen.rules.selectors import Edges
from setupgen.text.messages import InUnits, Joined, Message, joined, say, size_of


def _thing(item: Item) -> Item:
    """Return what stays the same about an item from round to round, wherever it stands."""
    return replace(unplaced(item), id=item.id)


@dataclass(frozen=True)
class GameSteps:
    """What stays from the round `before` is marked as kept, with the units in which it does."""

    game: GuideGame
    before: GuideGame | None
    texts: Texts
    maps: Maps

    def elements(self) -> Iterator[Element]:
        if not self.game.measured:
            return
        if self._kept:
            every = self.texts("span", say("Build it from an empty table"))
            box = element("input", type="checkbox")
            yield element("label", box, every, class_="all building", hidden="")
        order = in_building_order(self.game.layout, self.game.measured[self.texts.units[0]])
        items = {it.id: it for it in self.game.layout.items}
        steps = element("ol", *(self._step(items[it.item.id]) for it in order))
        yield element("div", self._start(), steps, self._end(), class_="steps building")

    @cached_property
    def _kept(self) -> dict[str, list[str]]:
        before, kept = self.before, dict[str, list[str]]()
        if before and before.layout.scenario.table.bounds == self.game.layout.scenario.table.bounds:
            for units, its in self.game.measured.items():
                stood = {(_thing(it.item), it.marks) for it in before.measured[units]}
                for it in (it for it in its if (_thing(it.item), it.marks) in stood):
                    kept.setdefault(it.item.id, []).append(units)
        has_piece = any(it.id in kept for it in self.game.layout.scenery)
        return kept if has_piece else {}

    def _start(self) -> Element:
        layout = self.game.layout
        whole = self._list(say("To fetch"), self._counted(layout.items))
        size = size_of(layout.scenario.width, layout.scenario.depth)
        whole.insert(1, self.texts.sentence("p", say("{size} table", size=size)))
        if any(map(has_front, layout.scenery)):
            whole.append(self.texts("p", say("A black stroke marks the front of a piece.")))
        if not (self.before and self._kept):
            return element("div", whole, class_="screen")
        whole.set("class", "kept")
        changes = self._in_each_unit(partial(self._changes, self.before.layout.items))
        return element("div", element("div", *changes, class_="change"), whole, class_="screen")

    def _changes(self, old: Sequence[Item], units: str) -> Iterator[Element]:
        items = self.game.layout.items
        stood, stay = set(map(_thing, old)), set(map(_thing, items))
        changed = [it for it in items if units not in self._kept.get(it.id, ())]
        gone = [it for it in old if _thing(it) not in stay]
        for title, its in (
            (say("Take away"), gone),
            (say("Move"), [it for it in changed if _thing(it) in stood]),
            (say("To fetch"), [it for it in changed if _thing(it) not in stood]),
        ):
            if its:
                yield self._list(title, self._counted(its))
        rest = say("The rest stays where it is." if gone or changed else "No piece moves.")
        yield self.texts("p", rest)
        if self.before and _zones(self.before.layout.scenario) != _zones(self.game.layout.scenario):
            yield self.texts("p", say("The zones change: the last step gives them."))

    def _in_each_unit(self, content: Callable[[str], Iterable[Element]]) -> Iterator[Element]:
        for units in self.texts.units:
            hidden = {} if units == self.texts.units[0] else {"hidden": ""}
            yield element("div", *content(units), data_units=units, **hidden)

    def _list(self, title: Message, lines: Iterable[Element]) -> Element:
        return element("div", self.texts("h3", title), element("ul", *lines))

    def _counted(self, items: Sequence[Item]) -> Iterator[Element]:
        alike: dict[object, list[Item]] = {}
        for item in sorted(items, key=lambda it: it.group != "scenery"):
            alike.setdefault((appearance(item), _title(item), item.box), []).append(item)
        for first, *more in alike.values():
            ids = joined((it.id for it in (first, *more)), ", ")
            facts = dotted(None if first.group == "objectives" else ids, *_facts(first))
            words = element(
                "span",
                self.texts("span", joined([1 + len(more), _title(first)], " × ")),
                self.texts("span", joined(["", facts], " "), class_="facts"),
            )
            yield element("li", self.maps.picture(first, self.game.layout.scenario), words)

    def _step(self, item: Item) -> Element:
        layout, texts = self.game.layout, self.texts
        piece = carrier_of(item, layout) if item.group == "tokens" else None
        name = dotted(item.id, piece_title(item)) if item.group == "scenery" else full_name(item)
        step = element(
            "li",
            texts("h3", name),
            class_="screen kept" if texts.units[0] in self._kept.get(item.id, ()) else "screen",
            data_item=str(layout.items.index(item)),
            data_box=numbers(table_view(layout.scenario).box(item.footprint.bounds)),
        )
        if item.group != "objectives":
            facts = _facts(item) or [_title(item), beside(item, piece) if piece else None]
            step.append(texts.sentence("p", dotted(*facts), class_="facts"))
        if item.group != "scenery" and not item.outline.angle_matters:
            step.set("data-radius", numbers([marker_radius(item, layout.scenario)]))
        if kept := self._kept.get(item.id):
            step.set("data-kept", " ".join(kept))
        step.extend(self._in_each_unit(partial(self._marks, item)))
        if piece and not stands_on(item, piece):
            step.append(texts("p", say("Then slide it until it touches.")))
        return step

    def _marks(self, item: Item, units: str) -> Iterator[Element]:
        scenario = self.game.layout.scenario
        marked = next(it for it in self.game.measured[units] if it.item.id == item.id)
        for line in tape_lines(table_view(scenario), scenario, [marked]):
            mark = line.mark
            edge, point = Edges(mark.edge).one, point_name(item, [mark])
            text = say("from {edge} to its {point}", edge=edge, point=point)
            if line.is_second:
                text = say("{text}, by turning it", text=text)
            yield element(
                "p",
                self.texts("b", InUnits(distance(mark, unit=True), units), typeset),
                self.texts("span", joined(["", text], " ")),
                data_edge=mark.edge,
                data_to="side" if mark.side else "point",
                data_line=numbers([*line.start, *line.end]),
            )
        if item.outline.angle_matters and (len(marked.marks) == 2 or marked.marks[0].side):
            yield self.texts("p", say("Lay it as in the picture."))
        if marked.fine:
            yield self.texts("p", FINE)

    def _end(self) -> Element:
        scenario, texts = self.game.layout.scenario, self.texts
        lines = [texts.sentence("li", it) for it in _zones(scenario)]
        return element(
            "div",
            texts("h3", say("That is all" if self.game.faults else "The table is ready")),
            element("ul", *lines, class_="zones") if lines else None,
            class_="screen",
        )


def _zones(scenario: Scenario) -> list[Message]:
    """A line that is on the map is given only if a few words can say where it is."""
    found: list[Message] = []
    for it in sorted(markings(scenario), key=lambda it: it.divides):
        if it.divides and it.measure:
            found.append(joined([it.name, it.measure], ", "))
        elif not it.divides or not it.regions[0].whole.has_area:
            found += (each for region in it.regions for each in where_region_lies(region, scenario))
    return found


def _title(item: Item) -> Message:
    if item.group == "scenery":
        return piece_title(item)
    if item.group == "objectives":
        name = full_name(item)  # "Banker 2" is one of the bankers.
        return name.parts[0] if isinstance(name, Joined) else item.name or say("Objective")
    return joined(filter(None, [token_title(item.owner), item.token_kind]), ", ")


def _facts(item: Item) -> list[Message | None]:
    return [item.shape.dimensions, *traits(item), item.box] if item.group == "scenery" else []
