"""Playing the set-up out: what happens next, and who does it."""

from collections.abc import Iterator
from dataclasses import dataclass

from setupgen.check.validation import scenery_met
from setupgen.geometry.shapes import Circle
from setupgen.model.findings import Report
from setupgen.model.items import Group, Item, label
from setupgen.model.layout import Layout
from setupgen.place.demand import count_range, next_owner, next_token
from setupgen.place.partial_table import PartialTable
from setupgen.rules.turns import toss_name
from setupgen.text.messages import Message, joined, player_name, say


@dataclass(frozen=True)
class NextStep:
    """It calls for a `toss`, or for an item of a `group`, or for nothing more."""

    words: Message
    toss: str | None = None
    group: Group | None = None
    player: str | None = None
    details: tuple[Message, ...] = ()
    may_add_scenery: bool = False
    in_hand: str | None = None  # The item that its player is still moving.


def next_turn(layout: Layout, in_hand: str | None = None) -> NextStep:
    for item in (it for it in layout.items if it.id == in_hand):
        words = say("{item} is being placed.", item=label(item))
        if item.owner:
            who = player_name(item.owner)
            words = say("{player} is placing {item}.", player=who, item=label(item))
        return NextStep(words, in_hand=item.id)
    table = PartialTable.of(layout)
    if toss := _toss_for("scenery", table):
        return NextStep(say("Who wins {toss}?", toss=toss_name(toss)), toss)
    if not scenery_met(layout):
        return _placing("scenery", table, ())
    may_add = not layout.tokens and len(layout.scenery) < count_range(table, "scenery")[1]
    more = (_more_scenery(_due("scenery", table)),) if may_add else ()
    quotas = table.quotas("tokens") if layout.scenario.token else []
    is_owed = any(it.total(layout.tokens) < it.low for it in quotas)
    if not is_owed or has_all_tokens(layout):
        return NextStep(say("Everything is placed."), details=more, may_add_scenery=may_add)
    if toss := _toss_for("tokens", table):
        words = say("Who wins {toss}?", toss=toss_name(toss))
        return NextStep(words, toss, details=more, may_add_scenery=may_add)
    return _placing("tokens", table, more)


def has_all_tokens(layout: Layout) -> bool:
    """Would one more be too many, wherever the others stand?"""
    most = count_range(PartialTable.of(layout), "tokens")[1]
    return 0 < most <= len(layout.tokens)


def _more_scenery(player: str | None) -> Message:
    if not player:
        return say("More scenery may be placed first.")
    return say("{player} may first place another piece of scenery.", player=player_name(player))


def _toss_for(group: Group, table: PartialTable) -> str | None:
    """A toss cannot be made after the fact, for items that were placed without it."""
    layout = table.layout
    unmade = (it for it in table.turn_orders if it.toss and it.toss not in layout.tosses)
    due = (it for it in unmade if it.subject.group == group and not it.subject.select(layout))
    return next((it.toss for it in due), None)


def last_placed(layout: Layout, in_hand: str | None, report: Report) -> Item | None:
    """Return the item to take back: the last, if it is in hand, or at fault, or left no room."""
    for item in (*layout.scenery, *layout.tokens)[-1:]:
        is_to_blame = any(item.id in it.items or not it.items for it in report.errors)
        if (item.id == in_hand or is_to_blame) and not item.locked:
            return item
    return None


def scenery_player(layout: Layout) -> str | None:
    return _due("scenery", PartialTable.of(layout))


def _due(group: Group, table: PartialTable) -> str | None:
    """Nobody takes turns at scenery that an organiser began."""
    if group == "scenery" and not all(it.owner for it in table.layout.scenery):
        return None
    if group == "tokens":
        return next_token(table, table.layout.tokens).owner
    return next_owner(table, Item(group, "", Circle(1)), table.layout.group(group))


def _placing(group: Group, table: PartialTable, more: tuple[Message, ...]) -> NextStep:
    player = _due(group, table)
    words: Message = say("Place a token." if group == "tokens" else "Place a piece of scenery.")
    if player and group == "tokens":
        words = say("{player} places a token.", player=player_name(player))
    elif player:
        words = say("{player} places a piece of scenery.", player=player_name(player))
    if group == "tokens" and (kind := next_token(table, table.layout.tokens, player).token_kind):
        words = joined([words, say("Its kind is “{word}”.", word=kind)], " ")
    details = (*dict.fromkeys(_still_owed(group, player, table)), *more)
    return NextStep(words, None, group, player, details, bool(more) or group == "scenery")


def _still_owed(group: Group, player: str | None, table: PartialTable) -> Iterator[Message]:
    for quota in table.quotas(group):
        short = quota.low - quota.total(table.layout.group(group))
        if short <= 0 or (quota.owners and player not in quota.owners):
            continue
        things = quota.subject.some(short)
        if quota.place:
            things = say("{things} in {zone}", things=things, zone=quota.place.label)
        if quota.owners and player:
            who = player_name(player)
            yield say("{player} still has to place {things}.", player=who, things=things)
        else:
            yield say("Still to place: {things}.", things=things)
