"""The measures in plain words, and as JSON."""

import math
from collections.abc import Iterator

from setupgen.base.options import BALANCED
from setupgen.measures.design_words import design_remarks
from setupgen.measures.sides import unmatched
from setupgen.model.analysis import Analysis
from setupgen.text.localizer import Localizer
from setupgen.text.messages import (
    PER_INCH,
    Length,
    Message,
    Word,
    capitalised,
    joined,
    player_name,
    say,
)

NAMES = {
    "cover": (say("Cover"), say("the area of scenery in their half")),
    "approach": (say("Approach"), say("the mean walk from their deployment zone to an objective")),
    "components": (say("Components"), say("the mean walk to the scenery under their tokens")),
    "sight": (
        say("Sight"),
        say("how much of the opposing half they see from their deployment zone"),
    ),
    "bankers": (say("Bankers"), say("how often a banker stands in their half")),
    "kinds": (say("Kinds"), say("their surplus in a kind or a height, beyond a lead of one")),
}
CAVEAT = say("These are geometric guides, not win rates.")


def figure(value: float, localizer: Localizer) -> str:
    """Write an imbalance. One that is over the mark never reads as on it."""
    return localizer.number(max(value, BALANCED + 0.001) if value > BALANCED else value, 3)


def amount(measure: str, value: float, localizer: Localizer) -> str:
    if value == math.inf:
        return localizer(say("no way"))
    units = "in" if localizer.units == "in" else "cm"
    if measure == "cover":
        area = round(value * PER_INCH[units] ** 2, units == "in")
        return localizer(say("{area} {unit}²", area=area, unit=Word(units)))
    if measure == "kinds":
        return localizer.number(value, 0)
    if measure in ("sight", "bankers"):
        return localizer(say("{value}%", value=round(value * 100, 1)))
    step = 0.1 / PER_INCH[units]
    return localizer(Length(round(value / step) * step))


def verdict(analysis: Analysis, localizer: Localizer) -> Message:
    if not (gaps := analysis.gaps):
        return say("No measure applies: they need the regions “half” or “deployment”, by player.")
    worst = max(gaps, key=gaps.__getitem__)
    figures, value = analysis.measures[worst] or {}, figure(gaps[worst], localizer)
    if analysis.balanced is None:
        return say(
            "Imbalance {value}, but the table may not be balanced, as {why}.",
            why=joined(analysis.left_out, "; "),
            value=value,
        )
    if analysis.balanced:
        return say("Imbalance {value}: the table is balanced.", value=value)
    if worst == "kinds":
        return say("Imbalance {value}: the halves have different kinds of scenery.", value=value)
    best = min if worst in ("approach", "components") else max
    return say(
        "Imbalance {value}: the widest gap is in “{measure}”, and it favours {player}.",
        value=value,
        measure=NAMES[worst][0],
        player=player_name(best(figures, key=figures.__getitem__)),
    )


def _uneven_kinds(analysis: Analysis) -> Iterator[Message]:
    scenery, scenario = analysis.layout.scenery, analysis.layout.scenario
    uneven = unmatched(scenery, scenario) if analysis.gaps.get("kinds") else {}
    for sort, counts in uneven.items():
        height = say("tall pieces") if sort.is_tall else say("low pieces")
        shares = (
            say("{player} has {n}", player=player_name(player), n=n)
            for player, n in zip(scenario.players, counts, strict=True)
        )
        yield say(
            "The halves differ in “{what}”: {counts}.",
            what=Word(sort.kind) if sort.kind else height,
            counts=joined(shares, " and "),
        )


def remarks(analysis: Analysis) -> Iterator[Message]:
    if analysis.balanced is False:
        yield say("A balanced table has an imbalance of {most} or less.", most=BALANCED)
    yield from _uneven_kinds(analysis)
    yield from design_remarks(analysis)


def rows(analysis: Analysis, localizer: Localizer) -> Iterator[tuple[list[str], str]]:
    """Yield the headings, then each measure's cells. Each comes with what it means."""
    players = analysis.layout.scenario.players
    yield ["", *(localizer(player_name(it)) for it in players), localizer(say("Gap"))], ""
    for measure, figures in analysis.measures.items():
        if figures:
            name, meaning = map(localizer, NAMES[measure])
            amounts = [amount(measure, figures[player], localizer) for player in players]
            cells = [*amounts, figure(analysis.gaps[measure], localizer)]
            yield [name, *(cell + " ?" * (measure in analysis.doubtful) for cell in cells)], meaning


def lines(analysis: Analysis, localizer: Localizer) -> Iterator[str]:
    table = list(rows(analysis, localizer))
    widths = [max(map(len, column)) for column in zip(*(cells for cells, _ in table), strict=True)]
    for cells, meaning in table if len(table) > 1 else ():
        padded = (cell.ljust(width) for cell, width in zip(cells, widths, strict=True))
        yield "  ".join([*padded, meaning]).rstrip()
    yield localizer(verdict(analysis, localizer))
    yield from map(localizer, remarks(analysis))
    yield from (capitalised(localizer(say("warning: {text}", text=it))) for it in analysis.warnings)
    yield localizer(CAVEAT)
