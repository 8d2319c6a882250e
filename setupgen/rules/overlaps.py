"""Advice on pieces that overlap where no rule says anything about it."""

from collections.abc import Iterator, Sequence

from setupgen.base.budget import checkpoint
from setupgen.base.options import TOLERANCE
from setupgen.model.findings import Finding
from setupgen.model.items import Item, label
from setupgen.model.layout import Layout
from setupgen.rules.judge import all_rules
from setupgen.text.messages import say


def unreported_overlaps(layout: Layout, findings: Sequence[Finding]) -> Iterator[Finding]:
    """A piece that a rule puts on another is meant to overlap it."""
    reported = {frozenset(it.items) for it in findings if it.between}
    reported |= {frozenset((*it.items, other)) for it in findings for other in it.overlapped}
    stacks = [it for rule in all_rules(layout.scenario) if (it := rule.support) and it.stacked]
    for a, b in _overlapping(layout):
        meant = any(
            it.subject.members(top) and it.supporters and it.supporters.members(bottom)
            for it in stacks
            for top, bottom in ((a, b), (b, a))
        )
        if not meant and frozenset((a.id, b.id)) not in reported:
            message = say("{item} overlaps {other}", item=label(b), other=label(a))
            between = b.footprint, a.footprint
            yield Finding("overlap", "advice", message, (a.id, b.id), line=b.line, between=between)


def _overlapping(layout: Layout) -> Iterator[tuple[Item, Item]]:
    earlier: set[str] = set()
    for piece in layout.scenery:
        checkpoint()
        for other in layout.near(piece.footprint, 0, "scenery"):
            if other.id in earlier:
                west, east = sorted((other.footprint, piece.footprint), key=lambda it: it.bounds[0])
                if west.reaches(east, -TOLERANCE):
                    yield other, piece
        earlier.add(piece.id)
