"""Scenarios, layouts and collections in plain sentences, made from their data."""

import textwrap
from collections.abc import Iterable, Iterator

from setupgen.geometry.shapes import Shape
from setupgen.measures.zones import ends_of, is_box, where_part_lies
from setupgen.model.items import SightBlock, label
from setupgen.model.scenario import Scenario
from setupgen.rules.judge import all_rules
from setupgen.rules.on_table import ON_TABLE
from setupgen.rules.selectors import Items, Zone
from setupgen.store.builtin import builtins
from setupgen.store.loading import load_collection, load_layout, load_scenario
from setupgen.text.localizer import Localizer
from setupgen.text.messages import (
    InUnits,
    Length,
    Message,
    capitalised,
    joined,
    player_name,
    say,
    size_of,
)

_WIDTH = 90


def overview(lang: str, units: str | None) -> Iterator[str]:
    localizer = Localizer(lang, units or "in")
    scenarios = {name: load_scenario(name) for name in builtins("scenario")}
    layouts = {name: load_layout(path) for name, path in builtins("layout").items()}
    collections = {name: load_collection(path) for name, path in builtins("collection").items()}
    pieces = Items("scenery").some
    sections: dict[Message, dict[str, list[Message]]] = {
        **{
            say("Scenarios: {game}", game=game): {
                n: [it.name, InUnits(size_of(it.width, it.depth), units or it.units)]
                for n, it in scenarios.items()
                if it.game == game
            }
            for game in sorted({it.game or "" for it in scenarios.values()}, key=localizer)
        },
        say("Layouts"): {
            n: [it.name or n, it.scenario.builtin or "", pieces(len(it.scenery))]
            for n, it in layouts.items()
        },
        say("Collections"): {
            n: [it.name or n, pieces(len(it.pieces))] for n, it in collections.items()
        },
    }
    width = max(map(len, [*scenarios, *layouts, *collections]))
    for title, entries in sections.items():
        yield localizer(title)
        yield from (
            f"  {name:<{width}} {localizer(joined(facts, ', '))}" for name, facts in entries.items()
        )
        yield ""
    yield localizer(say("`setupgen list NAME` explains one of them."))


def explained(scenario: Scenario, lang: str, units: str | None) -> Iterator[str]:
    return _scenario(scenario, Localizer(lang, units or scenario.units))


def _scenario(scenario: Scenario, localizer: Localizer) -> Iterator[str]:
    def section(title: Message, sentences: Iterable[str]) -> Iterator[str]:
        for number, sentence in enumerate(sentences):
            if not number:
                yield from ("", localizer(title))
            yield from textwrap.wrap(
                sentence,
                _WIDTH,
                initial_indent="  - ",
                subsequent_indent="    ",
                break_on_hyphens=False,
            )

    def sentence(message: Message) -> str:
        return capitalised(localizer(message)) + "."

    def rules(level: str) -> Iterator[str]:
        return (f"{sentence(r.explain())} [{r.id}]" for r in scenario.rules if r.level == level)

    on_table = [rule.explain() for rule in ON_TABLE[True]] if scenario.overhang else []
    always = [
        f"{sentence(it)} [on-table]"
        for it in on_table or [say("everything lies wholly on the table")]
    ]
    if any("tokens" in rule.groups for rule in scenario.rules):
        always.append(f"{sentence(say('the scenery leaves room for all the tokens'))} [tokens-fit]")
    yield localizer(scenario.name)
    yield from section(say("The table"), map(sentence, _table(scenario)))
    yield from section(say("Set-up rules"), [*rules("error"), *always])
    yield from section(say("Advice"), rules("advice"))
    yield from section(say("Assumptions"), map(localizer, scenario.assumptions))


def _table(scenario: Scenario) -> Iterator[Message]:
    yield say(
        "it measures {size}, and positions are taken from its south-west corner",
        size=size_of(scenario.width, scenario.depth),
    )
    if any(rule.needs_owners for rule in scenario.rules):
        yield say("the players are {names}", names=joined(map(player_name, scenario.players)))
    for region in scenario.regions:
        for player, part in region.parts.items():
            zone, shapes = Zone(region, player).one, region.shapes[player]
            whole = shapes[0].footprint if len(shapes) == 1 and region.cut_outs[player] else part
            if len(shapes) == 1 and not part.has_area:
                start, end = (_point(*it) for it in ends_of(shapes[0]))
                where = (
                    say("{zone} is at {at}", zone=zone, at=start)
                    if region.is_points
                    else say("{zone} runs from {start} to {end}", zone=zone, start=start, end=end)
                )
            elif len(shapes) == 1 and shapes[0].outline.is_round:
                shape, at = _figure(shapes[0].shape), _point(*shapes[0].at)
                where = say("{zone} is {shape} centred on {at}", zone=zone, shape=shape, at=at)
            elif is_box(whole):
                west, south, east, north = whole.bounds
                start, end = _point(west, south), _point(east, north)
                where = say("{zone} runs from {start} to {end}", zone=zone, start=start, end=end)
            else:
                yield where_part_lies(region, player, scenario)
                continue
            for cut in region.cut_outs[player]:
                size, at = _figure(cut.shape), _point(*cut.at)
                where = say("{zone}, less {size} at {at}", zone=where, size=size, at=at)
            yield where
    for item in scenario.objectives:
        names = {"item": label(item), "size": item.shape.dimensions, "at": _point(*item.at)}
        yield say("the objective {item}, {size}, stands at {at}", **names)
    if rule := scenario.bankers:
        yield say(
            "the objectives move a {die}-sided die plus {bonus} each round",
            die=rule.die,
            bonus=Length(rule.bonus, form="size"),
        )
    if (
        any(
            isinstance(it, Items) and it.blocking
            for rule in all_rules(scenario)
            for it in rule.selectors
        )
        or scenario.blocks_sight != SightBlock()
    ):
        size, height = scenario.blocks_sight
        yield say(
            "a piece blocks sight from size {n} or, if it has no size, from a height of {height}",
            n=size,
            height=Length(height, form="least"),
        )
    if scenario.symmetric:
        yield say("a generated table is the same after a half turn, unless you ask otherwise")
    if step := scenario.angle_step:
        yield say(
            "generated pieces turn by multiples of {step}°, unless you ask otherwise", step=step
        )
    if scenario.token:
        yield say("each token is {size}", size=scenario.token.dimensions)


def _figure(shape: Shape) -> Message:
    size = shape.dimensions
    return size if shape.angle_matters else say("a circle {size}", size=size)


def _point(x: float, y: float) -> Message:
    return say(
        "({x}, {y})", x=Length(x, unit=False, form="size"), y=Length(y, unit=False, form="size")
    )
