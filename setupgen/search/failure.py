"""Saying what was in the way when a search finds no table."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from setupgen.base import maxima
from setupgen.base.errors import NoLayoutFound
from setupgen.model.findings import Finding
from setupgen.place.demand import count_range, fewest_items
from setupgen.place.partial_table import PartialTable
from setupgen.place.scatter import NoSpotFound
from setupgen.rules.on_table import ON_TABLE_ID
from setupgen.rules.rule import Rule
from setupgen.search.request import Request
from setupgen.search.supply import Supply
from setupgen.text.messages import InUnits, Message, joined, say


@dataclass
class ClosestAttempts:
    """The attempts that came closest, to say what was in the way."""

    stuck: NoSpotFound | None = None
    total: int = 0
    findings: list[Finding] = field(default_factory=list)
    unmet_share: Rule | None = None
    too_few: int = 0  # The pieces on the last table that fell short of a share.

    def note_stuck(self, stuck: NoSpotFound, total: int) -> None:
        best = self.stuck
        if not best or len(stuck.table.layout.scenery) >= len(best.table.layout.scenery):
            self.stuck, self.total = stuck, total

    def failure(
        self, request: Request, supply: Supply, table: PartialTable, seed: int
    ) -> NoLayoutFound:
        advice = _Advice(request, supply, table)
        what: Message
        rule: str | None
        if self.findings:
            ids = [finding.rule for finding in self.findings]
            worst = max(self.findings, key=lambda finding: ids.count(finding.rule))
            rule, why = worst.rule, worst.cause or worst.explanation
            what = say("The rule {rule} was in the way: {why}.", rule=rule, why=why)
            is_of_tokens = rule == "tokens-fit" or "tokens" in table.rule(rule).groups
            changes = advice.for_tokens() if is_of_tokens else advice.for_rule(rule)
        elif stuck := self.stuck:
            rule, changes = stuck.rule(), advice.for_room()
            left = joined(filter(None, (stuck.item.name, stuck.item.shape.dimensions)), ", ")
            what = say(
                "{n} of {total} pieces were placed, and no room was left for the next ({left}).",
                n=len(stuck.table.layout.scenery),
                total=self.total,
                left=left,
            )
            if rule:
                blame = say(
                    "The rule {rule} was most in the way: {requirement}.",
                    rule=rule,
                    requirement=stuck.table.rule(rule).explain(),
                )
                what = joined([what, blame], " ")
        elif share := self.unmet_share:
            rule, changes = share.id, advice.for_rule(share.id)
            what = say(
                "No choice of these pieces was found that meets the rule {rule}: {requirement}.",
                rule=rule,
                requirement=share.explain(),
            )
        else:
            rule, what = None, say("The scenery was placed, but the tokens found no room.")
            changes = advice.for_tokens()
        tried = say(" with seed {seed}", seed=seed) if request.names.knows_seed else ""
        mend = joined([*changes, *advice.for_settings()], ", or ")
        message = say(
            "A legal table was not found{tried}. {what} Try {advice}.",
            tried=tried,
            what=what,
            advice=mend,
        )
        return NoLayoutFound(InUnits(message, table.scenario.units), rule)


@dataclass(frozen=True)
class _Advice:
    """Changes that could help. None is offered that the rules forbid, or that cannot matter."""

    request: Request
    supply: Supply
    table: PartialTable

    def for_room(self) -> Iterator[Message]:
        names, quotas = self.request.names, self.table.quotas("scenery")
        fewest = max(fewest_items(quotas), count_range(self.table, "scenery")[0], 1)
        if self.supply.counts[0] > fewest:
            yield say("fewer pieces with {pieces}", pieces=names.pieces)
        yield say("smaller pieces with {scenery}", scenery=names.scenery)

    def for_tokens(self) -> Iterator[Message]:
        table, names, most = self.table, self.request.names, self.supply.counts[-1]
        shared = [rule for rule in table.rules if rule.groups >= {"scenery", "tokens"}]
        if shared and (most > len(table.layout.scenery) or self.request.keep):
            if any(rule.support for rule in shared):
                if most < count_range(table, "scenery")[1]:
                    yield say("more pieces with {pieces}", pieces=names.pieces)
                yield say("larger pieces with {scenery}", scenery=names.scenery)
            else:
                yield from self.for_room()
        on_tokens = (it for it in table.rules if "tokens" in it.groups and not it.turn_order)
        own = [it.id for it in on_tokens if it.id != ON_TABLE_ID]
        yield say("looser token rules ({names})", names=", ".join(own[:8]))

    def for_rule(self, id: str) -> Iterator[Message]:
        names, (low, high) = self.request.names, count_range(self.table, "scenery")
        yield say("other pieces with {scenery}", scenery=names.scenery)
        if self.request.pieces is not None and low < high:
            yield say("another number with {pieces}", pieces=names.pieces)
        yield say("a looser rule {id}", id=id)

    def for_settings(self) -> Iterator[Message]:
        request, names = self.request, self.request.names
        if request.margin:
            yield say("a smaller {margin}", margin=names.margin)
        if request.angle_step:
            yield say("leaving out {angle_step}", angle_step=names.angle_step)
        if request.symmetric:
            yield say("leaving out {symmetric}", symmetric=names.symmetric)
        if request.keep and names.knows_seed:
            yield say("keeping less")
        if names.effort and request.effort < maxima.EFFORT:
            longer = min(math.ceil(5 * request.effort), maxima.EFFORT)
            yield say("a longer search with {effort} {longer}", effort=names.effort, longer=longer)
        yield names.retry
