"""Asking the engine for a table, which is shown before it is accepted."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from setupgen.app.editing.changes import find, move, riders, without_owners
from setupgen.app.editing.verdict import at_a_glance, in_full
from setupgen.app.fix import fix
from setupgen.app.generate import generate
from setupgen.base.budget import Budget
from setupgen.base.chance import seed_from
from setupgen.base.errors import NoLayoutFound
from setupgen.base.options import Style
from setupgen.check.validation import check, check_rules, scenery_met
from setupgen.model.collection import Collection
from setupgen.model.items import label
from setupgen.model.layout import Layout
from setupgen.model.support import carrier_of
from setupgen.rules.judge import turn_orders
from setupgen.rules.selectors import Items
from setupgen.search.mend.steps import steps
from setupgen.search.request import Request, SettingNames
from setupgen.search.result import GeneratedTable
from setupgen.text.messages import Message, joined, say

_MOST_ADDED = 2  # Pieces, to make room for the tokens.
_SETTINGS = SettingNames(
    say("the tray"),
    say("the tray"),
    effort=None,
    fix=say("“Fix the faults”"),
    retry=say("asking again"),
    knows_seed=False,
)


@dataclass(frozen=True)
class Question:
    layout: Layout
    collection: Collection
    is_sample: bool  # The collection is a built-in one, whose pieces may be repeated.
    style: Style
    budget: Budget
    with_tokens: bool = True


@dataclass(frozen=True)
class Proposal:
    layout: Layout
    steps: tuple[Message, ...]
    notes: tuple[Message, ...] = ()
    shows_moves: bool = True  # If not, pieces of one id are not the same piece.


def _completed(question: Question, keep: Layout | None, pieces: int | None) -> GeneratedTable:
    request = Request(
        (question.layout.scenario,),
        question.collection.in_language(question.style.lang),
        repeatable=question.is_sample,
        pieces=pieces,
        keep=keep,
        tokens=question.with_tokens,
        units=question.style.units,
        names=_SETTINGS,
    )
    return generate(request, seed_from(None), question.budget)


def _generated(question: Question, keep: Layout | None) -> Proposal:
    layout = question.layout
    replaces_some = keep and keep.scenery and len(keep.scenery) < len(layout.scenery)
    pieces = len(layout.scenery) if replaces_some and scenery_met(layout) else None
    made = _completed(question, keep, pieces)
    new = _on_the_tape(made.layout, keep, question)
    things = [Items(it).some(n) for it in ("scenery", "tokens") if (n := len(new.group(it)))]
    told = [say("the table would have {things}", things=joined(things))] if things else []
    kept = (*keep.scenery, *keep.tokens) if keep else ()
    if kept and (gone := [it for it in (*layout.scenery, *layout.tokens) if it not in kept]):
        told.append(say("not locked, and so taken off: {items}", items=joined(map(label, gone))))
    changed = replace(layout, scenery=new.scenery, tokens=new.tokens, tosses=new.tosses)
    changed = _as_laid_out(changed, keep or Layout(layout.scenario))
    return Proposal(changed, tuple(told), tuple(made.notes), shows_moves=False)


def _as_laid_out(proposed: Layout, kept: Layout) -> Layout:
    """No player tossed for the new items, or placed the pieces, unless the rules need it."""
    ids = {piece.id for piece in kept.scenery}
    untossed = replace(proposed, tosses=kept.tosses)
    new = [piece for piece in proposed.scenery if piece.id not in ids]
    options = without_owners(untossed, new), untossed, proposed
    return min(options, key=lambda it: len(check_rules(it)[0].errors))


def _on_the_tape(made: Layout, keep: Layout | None, question: Question) -> Layout:
    """Give the new items round distances, as if they had been set down by hand."""
    layout, kept = made, {it.id for it in keep.items} if keep else set()
    for id in (it.id for it in (*made.scenery, *made.tokens) if it.id not in kept):
        item = find(layout, id)
        if kept.isdisjoint(it.id for it in riders(layout, item)):
            layout = move(layout, id, item.at, item.angle, question.style.units or "in").layout
    return layout if check(layout, question.budget).legal else made


def _generate(question: Question) -> Proposal:
    layout = question.layout
    if any(it.locked for it in (*layout.scenery, *layout.tokens)):
        return _fill(question)
    has_moved = layout.objectives != layout.scenario.objectives
    bare = replace(layout, scenery=(), tokens=(), tosses={})
    return _generated(question, bare if has_moved else None)


def _fill(question: Question) -> Proposal:
    """A locked token keeps its piece. With nothing locked, all that stands is kept."""
    layout = question.layout
    if not any(it.locked for it in (*layout.scenery, *layout.tokens)):
        return _generated(question, layout)
    tokens = tuple(it for it in layout.tokens if it.locked)
    carriers = [carrier_of(token, layout) for token in tokens]
    scenery = tuple(it for it in layout.scenery if it.locked or it in carriers)
    keep = replace(layout, scenery=scenery, tokens=tokens)
    spoilt = {it.toss for it in turn_orders(layout.scenario) if it.first_breach(keep)}
    tosses = {toss: who for toss, who in layout.tosses.items() if toss not in spoilt}
    return _generated(question, replace(keep, tosses=tosses))


def _fixed(question: Question, layout: Layout, *, balance: bool = False) -> Proposal:
    layout = replace(layout, file=None)
    fixed = fix(
        layout, question.collection, question.style, question.budget, balance=balance, effort=None
    )
    mended = replace(fixed.layout, revises=None, collection=layout.collection)
    return Proposal(_as_laid_out(mended, layout), fixed.steps, fixed.notes)


def _fix(question: Question) -> Proposal:
    """A set-up in progress is mended as it stands, and what it lacks is left to the players."""
    layout, glance = question.layout, at_a_glance(question.layout)
    if not glance.report.partial:
        return _fixed(question, layout)
    if in_full(layout, glance, question.budget).report.legal:
        return Proposal(layout, ())
    whole, own = _fixed(question, layout), {item.id for item in layout.items}
    tokens = tuple(it for it in whole.layout.tokens if it.id in own)
    for scenery in (tuple(it for it in whole.layout.scenery if it.id in own), whole.layout.scenery):
        mended = replace(whole.layout, scenery=scenery, tokens=tokens)
        if check(mended, question.budget, partial=True).legal:
            return Proposal(mended, tuple(steps(layout, mended)))
    return whole


def _make_room(question: Question) -> Proposal:
    """Change the scenery so that the other tokens fit, and leave those for the players."""
    layout = question.layout
    full, placed = _with_all_tokens(question), {token.id: token for token in layout.tokens}
    kept = (replace(it, locked=placed[it.id].locked) for it in full.tokens if it.id in placed)
    changed = _as_laid_out(replace(layout, scenery=full.scenery, tokens=tuple(kept)), layout)
    return Proposal(changed, tuple(steps(layout, changed)))


def _with_all_tokens(question: Question) -> Layout:
    """Move the free pieces, or else add a few. The tokens that stand move only as a last resort."""
    layout = question.layout
    pinned = replace(layout, tokens=tuple(replace(it, locked=True) for it in layout.tokens))
    with suppress(NoLayoutFound):
        return _fixed(question, pinned).layout
    for more in range(1, _MOST_ADDED + 1):
        with suppress(NoLayoutFound):
            return _completed(question, layout, len(layout.scenery) + more).layout
    return _fixed(question, layout).layout


QUESTIONS: dict[str, Callable[[Question], Proposal]] = {
    "generate": _generate,
    "fill": _fill,
    "fix": _fix,
    "balance": lambda question: _fixed(question, question.layout, balance=True),
    "room": _make_room,
}
