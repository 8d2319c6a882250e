"""A table as plain data for a screen: every word and number is ready to show."""

from collections.abc import Sequence
from dataclasses import replace

from setupgen.app.editing.changes import riders, tape_marks
from setupgen.app.editing.open_table import OpenTable
from setupgen.app.editing.play import last_placed, next_turn
from setupgen.app.editing.proposals import Proposal
from setupgen.app.editing.screens import UNIT_NAMES, Art, Data, Screen, sample_tokens
from setupgen.app.editing.tray import left_over, other_games, title_of
from setupgen.app.editing.verdict import Verdict, in_full
from setupgen.base.budget import Budget
from setupgen.base.options import TAPE_STEPS
from setupgen.check.close_calls import PHOTO_ERROR
from setupgen.draw.moves import moved
from setupgen.draw.names import piece_title, short_names
from setupgen.formats.results import to_data
from setupgen.formats.shape_keys import shape_data
from setupgen.measures.tape_marks import is_on_tape, tape_span
from setupgen.model.findings import Finding
from setupgen.model.items import Item, label, traits
from setupgen.model.layout import Layout
from setupgen.model.marks import Mark
from setupgen.text.messages import PER_INCH, Length, Word, joined, player_name

_MOST_FINDINGS = 100


def table_view(table: OpenTable, screen: Screen) -> Data:
    layout, art, word = table.layout, Art(table, screen), screen.localizer
    scenario, path = layout.scenario, table.document.path
    names, own = short_names(layout.items, word), table.own_scenery
    return {
        "title": word(layout.name or scenario.name),
        "file": path and word(path.name),
        "document": table.document.id,
        "unsaved": table.is_unsaved,
        "games": screen.choices(other_games(path)),
        "units": screen.units,
        "unitName": word(UNIT_NAMES[screen.units]),
        "photoError": word(Length(PHOTO_ERROR, form="tape" if screen.units == "in" else "size")),
        "scenario": {
            "name": word(scenario.name),
            "builtin": scenario.builtin,
            "width": scenario.width,
            "depth": scenario.depth,
            "players": screen.choices({it: player_name(it) for it in scenario.players}),
            "hasOwners": any(rule.needs_owners for rule in scenario.rules),
            "rules": [screen.sentence(rule.explain()) + "." for rule in scenario.rules],
        },
        "art": art.data,
        "items": [
            _item(it, layout, screen) | {"label": names[it.id], "picture": art.number(it)}
            for it in layout.items
        ],
        "collection": own and (screen.sentence if own.label else word)(title_of(own)),
        "tray": _tray(table, art, screen),
        "tokens": [
            {"owner": it.owner, "kind": it.kind or "", "picture": art.number(it)}
            for it in sample_tokens(scenario)
        ],
        "verdict": verdict_view(table.verdict, screen) | taking_back(table, table.verdict),
        "turn": _turn(table, screen),
    }


def taking_back(table: OpenTable, verdict: Verdict) -> Data:
    item = last_placed(table.layout, table.in_hand, verdict.report)
    return {"takeBack": item and item.id}


def _details(item: Item, screen: Screen) -> Data:
    """Return what the form of a piece starts with. An outline of many points has no `shape`."""

    def typed(length: float) -> str:
        return screen.localizer(Length(length, unit=False))

    ((shape, sizes),) = shape_data(item.shape).items()
    is_plain = item.has_base and shape != "polygon"
    return {
        "name": screen.localizer(item.name or ""),
        "kind": item.kind or "",
        "size": "" if item.size is None else str(item.size),
        "height": "" if item.height is None else typed(item.height),
        "shape": shape if is_plain else "",
        "sides": [*map(typed, [sizes] if shape == "circle" else sizes)] if is_plain else [],
    }


def _item(item: Item, layout: Layout, screen: Screen) -> Data:
    kind = [Word(item.kind)] if item.kind else []
    return {
        "id": item.id,
        "group": item.group,
        "name": screen.localizer(label(item)),
        "about": screen.localizer(joined([*kind, item.shape.dimensions, *traits(item)], ", ")),
        "details": _details(item, screen),
        "owner": item.owner,
        "locked": item.locked,
        "turns": item.outline.angle_matters,
        "riders": [token.id for token in riders(layout, item)],
        **position_view(item, layout, screen),
    }


def position_view(item: Item, layout: Layout, screen: Screen) -> Data:
    marks = [_mark(it, item, layout, screen) for it in tape_marks(layout, item)]
    return {"at": item.at, "angle": item.angle, "marks": marks}


def _mark(mark: Mark, item: Item, layout: Layout, screen: Screen) -> Data:
    """A distance is given to the tape's finest step. It is `exact` if the sheet says the same."""
    step = TAPE_STEPS[screen.units][-1] / PER_INCH[screen.units]
    shown = round(mark.distance / step) * step
    usual = TAPE_STEPS[screen.units][0] / PER_INCH[screen.units]
    return {
        "edge": screen.sentence(Word(mark.edge)),
        "text": screen.localizer(Length(shown, unit=False, form="tape")),
        "exact": is_on_tape(mark.distance, step if item.marks else usual),
        "span": tape_span(mark, item, layout.scenario),
    }


def _tray(table: OpenTable, art: Art, screen: Screen) -> list[Data]:
    """The pieces of a built-in collection never run out."""
    own = table.own_scenery
    left = left_over(own, table.layout.scenery) if own else None
    return [
        {
            "name": screen.localizer(piece_title(piece)),
            "about": screen.localizer(joined([piece.shape.dimensions, *traits(piece)], ", ")),
            "picture": art.number(piece),
            "left": None if left is None or piece in table.extras else left[piece],
        }
        for piece in table.tray
    ]


def verdict_view(verdict: Verdict, screen: Screen) -> Data:
    report, to_do = verdict.report, verdict.to_do[:_MOST_FINDINGS]
    is_open = all(it.wants_more for it in to_do)  # The counts are met.
    findings = sorted(report.findings, key=lambda finding: finding.level != "error")
    return {
        "words": screen.sentence(verdict.words),
        "legal": report.legal,
        "complete": not report.partial,
        "awaitsFit": verdict.awaits_fit,
        "tokensFit": report.tokens_fit,
        "findings": findings_view(findings[:_MOST_FINDINGS], screen),
        "unlisted": len(findings[_MOST_FINDINGS:]),
        "toDo": [screen.note(it.explanation) for it in to_do],
        "openGround": findings_view([it for it in to_do if it.between and is_open], screen),
    }


def findings_view(findings: Sequence[Finding], screen: Screen) -> list[Data]:
    def gap(it: Finding) -> str | None:
        if not it.between or not it.measured or it.is_share:
            return None
        measured = it.measured if it.required is not None else round(it.measured, 1)
        return screen.localizer(Length(measured, it.required))

    return [to_data(it, screen.localizer) | {"gap": gap(it)} for it in findings]


def _turn(table: OpenTable, screen: Screen) -> Data:
    turn = next_turn(table.layout, table.in_hand)
    return {
        "words": screen.localizer(turn.words),
        "details": list(map(screen.localizer, turn.details)),
        "inHand": turn.in_hand,
        "toss": turn.toss,
        "group": turn.group,
        "player": turn.player,
        "mayAddScenery": turn.may_add_scenery,
    }


def proposal_view(proposal: Proposal, table: OpenTable, screen: Screen, budget: Budget) -> Data:
    """`moves` has the ids of the items whose move is drawn as an arrow."""
    before = table.layout.items if proposal.shows_moves else ()
    proposed = replace(table, layout=proposal.layout)
    verdict = verdict_view(in_full(proposed.layout, proposed.verdict, budget), screen)
    return {
        "view": table_view(proposed, screen) | {"verdict": verdict},
        "changes": proposal.layout != table.layout,
        "moves": [new.id for _, new in moved(before, proposal.layout)],
        "steps": list(map(screen.sentence, proposal.steps)),
    }
