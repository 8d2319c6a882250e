"""The table before anything is added: what is kept, and who won the tosses."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from setupgen.base.chance import Chance
from setupgen.base.errors import NoLayoutFound
from setupgen.check.validation import scenery_met
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.place.partial_table import PartialTable
from setupgen.rules.judge import turn_orders
from setupgen.rules.limits import TurnOrder
from setupgen.rules.rule import Rule
from setupgen.rules.selectors import Items
from setupgen.search.request import Request
from setupgen.text.messages import say


def table_to_fill(
    starts: Sequence[Layout], rolls: Mapping[str, int], *, advice: bool
) -> PartialTable:
    """Return the table to fill. Scenery that is still to come must suit what is kept."""
    table = PartialTable.of(*starts, advice=advice)
    layout, rules = table.views[0]
    rules = tuple(it.after_rolling(rolls[it.id]) if it.id in rolls else it for it in rules)
    if layout.scenery:
        rules = tuple(rule.after_placing("scenery") for rule in rules)
    if layout.tokens and not scenery_met(layout):
        rules = tuple(rule.after_placing("tokens") for rule in rules)
    return PartialTable(((layout, rules), *table.views[1:]))


def starting_layouts(request: Request, seed: int, chance: Chance) -> list[Layout]:
    """Make the tosses, and return the table before anything is added, once for each scenario."""
    first = request.scenarios[0]
    start = request.keep or Layout(first, objectives=first.objectives)
    tosses = dict(start.tosses)
    orders = [order for it in request.scenarios for order in turn_orders(it)]
    # A toss cannot be made after the fact, for items that were placed without it.
    late = {order.toss for order in orders if order.subject.select(start)}
    opener: tuple[TurnOrder, str] | None = None  # Every scenario must agree on who places first.
    for order in sorted(orders, key=lambda order: order.first is None):
        shared = order.subject == Items("scenery")
        if order.toss and order.toss not in tosses and order.toss not in late:
            tosses[order.toss] = chance.pick(first.players)
            if opener and shared:
                tosses[order.toss] = first.after(opener[1], 0 if order.winner_first else -1)
        if shared and (due := order.due(replace(start, tosses=tosses), 0)):
            opener = opener or (order, due)
            if due != opener[1]:
                raise NoLayoutFound(
                    say(
                        "The rules {rule} and {other_rule} disagree on who places the first piece. "
                        "Change one of them, or use one scenario at a time.",
                        rule=opener[0].rule,
                        other_rule=order.rule,
                    ),
                    order.rule,
                )
    start = replace(start, seed=seed, tosses=tosses, file=None, lines={}, revises=None)
    start = start if request.repeatable else replace(start, collection=request.collection)
    others = request.scenarios[1:]
    return [
        start,
        *(replace(start, scenario=it, objectives=it.objectives, tokens=()) for it in others),
    ]


def without_hopeless_advice(table: PartialTable, supply: Sequence[Item]) -> PartialTable:
    """Advice that asks for pieces which are not there must not cost the rest."""
    pieces = [*table.layout.scenery, *supply]

    def is_hopeless(rule: Rule) -> bool:
        if rule.level == "error" or rule.subject.group != "scenery":
            return False
        if rule.sets_share and not rule.subject.count(pieces):
            return True
        return any(it.low > it.subject.count(pieces) for it in rule.quotas("scenery", table.layout))

    return table.without_rules(is_hopeless)
