"""Scenarios, layouts and collections in plain sentences, made from their data."""

import textwrap
from collections.abc import Iterable, Iterator

from setupgen.geometry.shapes import Shape
from setupgen.measures.zones import ends_of, is_box, where_part_lies
from setupgen.model.items import SightBlock, label
from setupgen.model.scenario import Region, Scenario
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

_BULLETS = textwrap.TextWrapper(
    90, initial_indent="  - ", subsequent_indent="    ", break_on_hyphens=False
)


def overview(lang: str, units: str | None) -> Iterable[str]:
    localizer = Localizer(lang, units or "in")
    scenarios = {name: load_scenario(name) for name in builtins("scenario")}
    layouts = {name: load_layout(path) for name, path in builtins("layout").items()}
    collections = {name: load_collection(path) for name, path in builtins("collection").items()}
    pieces, width = Items("scenery").some, max(map(len, [*scenarios, *layouts, *collections]))

    def entry(name: str, *facts: Message) -> str:
        return f"  {name:<{width}} {localizer(joined(facts, ', '))}"

    for game in sorted({it.game or "" for it in scenarios.values()}, key=localizer):
        yield localizer(say("Scenarios: {game}", game=game))
        for name, it in scenarios.items():
            if it.game == game:
                yield entry(name, it.name, InUnits(size_of(it.width, it.depth), units or it.units))
        yield ""
    yield localizer(say("Layouts"))
    for name, layout in layouts.items():
        scenario = layout.scenario.builtin or ""
        yield entry(name, layout.name or name, scenario, pieces(len(layout.scenery)))
    yield from ("", localizer(say("Collections")))
    for name, collection in collections.items():
        yield entry(name, collection.name or name, pieces(len(collection.pieces)))
    yield from ("", localizer(say("`setupgen list NAME` explains one of them.")))


def explained(scenario: Scenario, localizer: Localizer) -> Iterator[str]:
    def section(title: Message, sentences: Iterable[str]) -> list[str]:
        lines = [line for it in sentences for line in _BULLETS.wrap(it)]
        return lines and ["", localizer(title), *lines]

    def sentence(message: Message) -> str:
        return capitalised(localizer(message)) + "."

    def rules(level: str) -> Iterator[str]:
        return (f"{sentence(r.explain())} [{r.id}]" for r in scenario.rules if r.level == level)

    on_table: list[Message] = [say("everything lies wholly on the table")]
    if scenario.overhang:
        on_table = [rule.explain() for rule in ON_TABLE[True]]
    always = [f"{sentence(it)} [on-table]" for it in on_table]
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
        yield from (_where(region, player, scenario) for player in region.parts)
    for item in scenario.objectives:
        names = {"item": label(item), "size": item.shape.dimensions, "at": _point(*item.at)}
        yield say("the objective {item}, {size}, stands at {at}", **names)
    if rule := scenario.bankers:
        yield say(
            "the objectives move a {die}-sided die plus {bonus} each round",
            die=rule.die,
            bonus=Length(rule.bonus, form="size"),
        )
    selectors = (it for rule in all_rules(scenario) for it in rule.selectors)
    selects_blockers = any(isinstance(it, Items) and it.blocking for it in selectors)
    if selects_blockers or scenario.blocks_sight != SightBlock():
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


def _where(region: Region, player: str | None, scenario: Scenario) -> Message:
    zone, part = Zone(region, player).one, region.parts[player]
    first, *others = region.shapes[player]
    whole = first.footprint if region.cut_outs[player] and not others else part
    if not others and region.is_points:
        where = say("{zone} is at {at}", zone=zone, at=_point(*ends_of(first)[0]))
    elif not others and not part.has_area:
        start, end = (_point(*it) for it in ends_of(first))
        where = say("{zone} runs from {start} to {end}", zone=zone, start=start, end=end)
    elif not others and first.outline.is_round:
        shape, at = _figure(first.shape), _point(*first.at)
        where = say("{zone} is {shape} centred on {at}", zone=zone, shape=shape, at=at)
    elif is_box(whole):
        start, end = _point(*whole.bounds[:2]), _point(*whole.bounds[2:])
        where = say("{zone} runs from {start} to {end}", zone=zone, start=start, end=end)
    else:
        return where_part_lies(region, player, scenario)
    for cut in region.cut_outs[player]:
        size, at = _figure(cut.shape), _point(*cut.at)
        where = say("{zone}, less {size} at {at}", zone=where, size=size, at=at)
    return where


def _figure(shape: Shape) -> Message:
    size = shape.dimensions
    return size if shape.angle_matters else say("a circle {size}", size=size)


def _point(x: float, y: float) -> Message:
    return say(
        "({x}, {y})", x=Length(x, unit=False, form="size"), y=Length(y, unit=False, form="size")
    )
