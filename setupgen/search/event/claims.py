"""Which of the club's pieces each table may use in one run."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from setupgen.base.errors import InputError
from setupgen.model.event import Event, LostPiece
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.place.joined_sections import with_runs
from setupgen.search.event.boxes import box_size, shortage
from setupgen.search.event.losses import loss_from, still_lost, strike
from setupgen.search.event.plans import TablePlan
from setupgen.search.event.stock import Stock, identity
from setupgen.search.event.themed_boxes import themed_boxes
from setupgen.text.messages import joined, say


def share_stock(event: Event, seed: int, plans: Sequence[TablePlan]) -> list[Item]:
    """Give each plan its `box`, and return the club's pieces that are not lost.

    A table never loses a piece to another's change, so claims are met from the oldest. If the club
    is short of pieces, `NoLayoutFound` is raised.
    """
    club = list(event.scenery.pieces) if event.scenery else []
    new_losses = {plan: _strike_old_losses(event, plan, club) for plan in plans}
    sharing = [it for it in plans if it.box is None and event.scenery and not it.is_closed]
    stock = Stock(club)
    for plan in sharing:  # What cannot be changed, as far as the table had it already.
        held = Stock(stock.take_held({} if plan.reopened else plan.record.holds, plan.theme))
        plan.may_borrow = True
        plan.box = held.owned_for(_unchangeable(plan))[0]
        for piece in held.free:
            stock.put_back(piece)
    for plan in (plan for plan in sharing if not plan.reopened):
        _claim(plan, stock, _changeable(event, plan))
    for plan in (plan for plan in sharing if not plan.lead and not _changeable(event, plan)):
        have = Counter(map(identity, plan.box or ()))
        held_too = stock.take_held(Counter(plan.record.holds) - have, plan.theme)
        plan.box = [*(plan.box or ()), *held_too]
    for plan in (it for it in plans if new_losses[it]):
        box = plan.box = plan.box or []
        losses = [loss_from(box, it, plan.record.number, event) for it in new_losses[plan]]
        plan.record = replace(plan.record, lost=(*plan.record.lost, *losses))
        plan.survivors = list(box)
        for loss in losses if plan in sharing else ():
            strike(club, loss)
    for plan in sharing:
        _claim(plan, stock, [*_changeable(event, plan), *_unchangeable(plan)])
    _fill_boxes(event, seed, [it for it in sharing if it.open_rounds(event) and not it.lead], stock)
    return club


def _strike_old_losses(event: Event, plan: TablePlan, club: list[Item]) -> Sequence[LostPiece]:
    """Return those that fall on the pieces which it holds. With none, it falls on the stock."""
    plan.box = list(plan.table.scenery.pieces) if plan.table.scenery else None
    if plan.lost and not (plan.box or event.scenery):
        cause = say("a lost piece is one of your own; name your collection under `scenery`")
        raise InputError.in_file(cause, event.file, plan.lost[0].line)
    source = club if plan.box is None else plan.box
    old, new = still_lost(plan.lost, plan.record.lost)
    for loss in old:
        strike(source, loss)
    if plan.is_closed or not plan.saved:
        old, new = [*old, *(loss_from(source, it, plan.record.number, event) for it in new)], []
    plan.record = replace(plan.record, lost=tuple(old))
    return new


def _unchangeable(plan: TablePlan) -> list[Layout]:
    return [*plan.edited.values(), *filter(None, [plan.lead])]


def _changeable(event: Event, plan: TablePlan) -> list[Layout]:
    rounds = [] if plan.lead else plan.open_rounds(event)
    if rounds and event.scenery_stays:
        return list(filter(None, [plan.base(event)]))
    return [plan.saved[n].layout for n in rounds if n in plan.saved]


def _claim(plan: TablePlan, stock: Stock, layouts: Sequence[Layout]) -> None:
    lacking = Stock([*(plan.box or ()), *plan.kept]).owned_for(layouts)[1]
    plan.box = [*(plan.box or ()), *stock.take_free(lacking, plan.theme)]


def _fill_boxes(event: Event, seed: int, plans: Sequence[TablePlan], stock: Stock) -> None:
    new = [plan for plan in plans if not plan.box and not _changeable(event, plan)]
    size = box_size(event)
    short = {
        it.record.number: lacks
        for it in plans
        if it not in new and (lacks := size - len(it.box or ())) > 0
    }
    free = max(0, len(stock.free) - size * len(new))
    if (missing := sum(short.values()) - free) > 0:
        each = (say("Table {number} lacks {count}", number=n, count=it) for n, it in short.items())
        who = joined(each, "; ")
        why = say(
            "{who}, and it has {free} to spare: {sum} missing", who=who, free=free, sum=missing
        )
        raise shortage(event, why)
    club = with_runs(stock.free, event.rounds[0], size * len(new))
    themed = themed_boxes(event, seed, club, [it.table.theme for it in new])
    for plan, (theme, box) in zip(new, themed, strict=True):
        plan.record = replace(plan.record, theme=theme)
        plan.box = stock.take_free(box, theme)
