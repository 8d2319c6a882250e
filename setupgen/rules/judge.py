"""Running all of a scenario's rules over a layout."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import cast

from setupgen.base import maxima
from setupgen.base.budget import checkpoint
from setupgen.model.findings import Finding
from setupgen.model.items import Group
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.rules.limits import TurnOrder
from setupgen.rules.on_table import ON_TABLE
from setupgen.rules.rule import Rule
from setupgen.text.messages import say

TOKENS_PENDING: frozenset[Group] = frozenset({"tokens"})


def all_rules(scenario: Scenario, *, advice: bool = True) -> list[Rule]:
    rules = *ON_TABLE[scenario.overhang], *cast(tuple[Rule, ...], scenario.rules)
    return [rule for rule in rules if advice or rule.level == "error"]


def judge(
    layout: Layout, rules: Iterable[Rule], pending: frozenset[Group] = frozenset()
) -> list[Finding]:
    found: list[Finding] = []
    for rule in rules:
        checkpoint()
        found += cut_short(rule.judge(layout, pending), len(found))
        found += rule.skipped(layout)
    return found


def cut_short(findings: Iterator[Finding], listed: int) -> list[Finding]:
    """Take as many of one rule's findings as a report has room for, and own up to any more."""
    kept = list(islice(findings, max(maxima.FINDINGS - listed, maxima.FINDINGS_OF_A_RULE)))
    if next(findings, None):
        rule, level, line = kept[0].rule, kept[0].level, kept[-1].line
        message = say(
            "the rule {rule} is broken more than {n} times; the rest are not listed",
            rule=rule,
            n=len(kept),
        )
        kept.append(Finding(rule, level, message, line=line, stands_for_more=True))
    return kept


def obeys(layout: Layout, rules: Iterable[Rule], pending: frozenset[Group] = frozenset()) -> bool:
    return not any(next(rule.judge(layout, pending), None) for rule in rules)


def turn_orders(scenario: Scenario) -> list[TurnOrder]:
    return [order for rule in all_rules(scenario) if (order := rule.turn_order)]
