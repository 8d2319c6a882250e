"""Saying what was in the way when a search finds no table."""

from dataclasses import dataclass, field

from setupgen.base.errors import NoLayoutFound
from setupgen.model.findings import Finding
from setupgen.place.scatter import NoSpotFound
from setupgen.rules.rule import Rule
from setupgen.search.request import Request
from setupgen.search.supply import Supply
from setupgen.text.localizer import Localizer
from setupgen.text.messages import capitalised, joined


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
        if not best or len(stuck.problem.layout.scenery) >= len(best.problem.layout.scenery):
            self.stuck, self.total = stuck, total

    def failure(self, request: Request, supply: Supply, seed: int) -> NoLayoutFound:
        stuck, names = self.stuck, request.names
        localizer = Localizer(units=request.scenarios[0].units)
        changes = ["try another seed"]
        changes += [f"a smaller {names.margin}"] if request.margin else []
        changes += [f"leaving out {names.angle_step}"] if request.angle_step else []
        changes += [f"leaving out {names.symmetric}"] if request.symmetric else []
        if findings := self.findings:
            ids = [finding.rule for finding in findings]
            worst = max(findings, key=lambda finding: ids.count(finding.rule))
            rule: str | None = worst.rule
            what = f"The rule {rule} was in the way: {localizer(worst.explanation)}."
            if supply.counts[-1]:
                larger = rule == "tokens-fit"
                changes[:1] = ["try more or larger pieces" if larger else "try other scenery"]
        elif stuck:
            rule = stuck.rule()
            what = f"{len(stuck.problem.layout.scenery)} of {self.total} pieces were placed"
            left = joined(filter(None, (stuck.item.name, stuck.item.shape.dimensions)), ", ")
            what += f", and no room was left for the next ({localizer(left)})."
            if rule:
                asks = localizer(stuck.problem.rule(rule).explain())
                what += f" The rule {rule} was most in the way: {asks}."
            changes[:1] = [
                f"try fewer pieces with {names.pieces}",
                f"smaller ones with {names.scenery}",
            ]
        elif share := self.unmet_share:
            rule, asks = share.id, localizer(share.explain())
            what = f"No choice of these pieces was found that meets the rule {rule}: {asks}."
            changes[:1] = [f"try other pieces with {names.scenery}"]
            changes += [f"another number with {names.pieces}"] * (request.pieces is not None)
        else:
            rule, what = None, "The scenery was placed, but the tokens found no room."
        tried = f" with seed {seed}" if names.knows_seed else ""
        mend = capitalised(", or ".join(changes))
        return NoLayoutFound(f"A legal table was not found{tried}. {what} {mend}.", rule)
