"""Everything that is wrong with a layout: its rules, and whether its tokens fit."""

from dataclasses import replace

from setupgen.base import maxima
from setupgen.base.budget import Budget
from setupgen.check.fit import WORK, fit_tokens
from setupgen.check.token_fit import Fit, Shortage
from setupgen.geometry.footprint import Footprint
from setupgen.model.findings import Finding, Report
from setupgen.model.items import Group
from setupgen.model.layout import Layout
from setupgen.place.demand import count_range
from setupgen.place.partial_table import PartialTable
from setupgen.rules.judge import all_rules, cut_short, judge, obeys
from setupgen.rules.overlaps import unreported_overlaps
from setupgen.rules.rule import OverallRule
from setupgen.rules.selectors import Items
from setupgen.rules.spelling import misspelt_words
from setupgen.text.messages import Message, counted, joined, say


def check(layout: Layout, budget: Budget, *, partial: bool = False, work: float = WORK) -> Report:
    """With `partial`, the layout is a set-up in progress. `work` bounds the search for a fit."""
    with budget.in_force():
        report, asks_for_fit = check_rules(layout, partial=partial)
        if not asks_for_fit:
            return report
        fit = fit_tokens(layout, budget, work)
        findings = report.findings + (() if fit.answer == "yes" else (_no_fit(layout, fit),))
        return replace(report, findings=findings, tokens_fit=fit.answer, witness=fit.tokens)


def check_rules(layout: Layout, *, partial: bool = False) -> tuple[Report, bool]:
    """Judge the rules alone, which is quick. Also return whether the tokens' fit is to be asked."""
    rules = all_rules(layout.scenario)
    pending: set[Group] = set()
    if partial or not layout.tokens:
        pending.add("tokens")
    if partial and not scenery_met(layout):
        pending.add("scenery")
    findings = [*judge(layout, rules, frozenset(pending)), *misspelt_words(layout)]
    if len(findings) < maxima.FINDINGS:  # Or else a rule may have left some overlaps unlisted.
        findings += cut_short(unreported_overlaps(layout, findings), len(findings))
    findings.sort(key=lambda finding: finding.line or 0)
    failed = {finding.rule for finding in findings if finding.level == "error" or finding.required}
    idle = [it.id for it in rules if not it.groups & pending and it.is_idle(layout)]
    idle_rules = tuple(id for id in idle if id not in failed)
    report = Report(tuple(findings), partial=partial, idle_rules=idle_rules)
    token_rules = {rule.id for rule in layout.scenario.rules if "tokens" in rule.groups}
    tokens = {token.id for token in layout.tokens}
    broken = any(f.rule in token_rules or tokens.intersection(f.items) for f in report.errors)
    return report, pending == {"tokens"} and bool(token_rules) and not broken


def scenery_met(layout: Layout) -> bool:
    """Is there enough scenery to go on to the tokens, or no room in the count for any more?"""
    table = PartialTable.of(layout)
    if len(layout.scenery) >= count_range(table, "scenery")[1]:
        return True
    shares = (rule for rule in table.rules if rule.sets_share and rule.groups == {"scenery"})
    overall = (rule for rule in table.rules if isinstance(rule, OverallRule))
    return (
        all(it.total(layout.scenery) >= it.low for it in table.quotas("scenery"))
        and obeys(layout, shares)
        and not any(it.wants_more for it in judge(layout, overall))
    )


def _no_fit(layout: Layout, fit: Fit) -> Finding:
    more = bool(layout.tokens)
    cause = None
    if fit.answer == "undecided":
        message = say(
            "no way to place all the tokens was found, though one may exist; give them more "
            "room, or list them in the layout"
        )
    else:
        why: Message = say("no arrangement meets all the token rules at once")
        if fit.shortages:
            why = joined((_lacks(it, more) for it in fit.shortages), "; ")
        if more:
            message = say("the remaining tokens cannot all be placed: {why}", why=why)
        else:
            cause = say("the tokens cannot all be placed: {why}", why=why)
            message = say("{cause}; change the scenery", cause=cause)
    line = layout.lines.get("tokens" if more else "scenery")
    finding = Finding("tokens-fit", "error", message, line=line, cause=cause)
    if not fit.shortages:
        return finding
    places = [shortage.place.footprint for shortage in fit.shortages if shortage.place]
    ground = Footprint.covering(places) if places else None
    first = fit.shortages[0]
    return replace(finding, measured=first.holds, required=first.needs, ground=ground)


def _lacks(shortage: Shortage, more: bool) -> Message:
    room = Items("tokens").some(shortage.holds)
    if more:
        room = counted(shortage.holds, "{n} more token", "{n} more tokens")
    return say(
        "{place} can hold at most {room}, and it needs {required}"
        if shortage.holds
        else "{place} has room for no token, and it needs {required}",
        place=shortage.place.label if shortage.place else say("the table"),
        room=room,
        required=shortage.needs,
    )
