"""What a tape must settle, when positions are known only roughly."""

from collections.abc import Iterator

from setupgen.base.budget import checkpoint
from setupgen.geometry.footprint import Footprint
from setupgen.model.findings import Finding
from setupgen.model.items import Item, label
from setupgen.model.layout import Layout
from setupgen.place.partial_table import PartialTable
from setupgen.rules.limits import Limit
from setupgen.rules.selectors import Edges
from setupgen.text.messages import Length, Message, say

PHOTO_ERROR = 0.5  # Inches, for a position that is traced over a straightened photo.


def close_calls(layout: Layout, error: float) -> list[Finding]:
    """Return each gap that is within `error` of its limit, on either side of it."""
    found: dict[object, Finding] = {}
    for item in (*layout.scenery, *layout.tokens):
        for finding in _about(item, layout, error):
            key = frozenset(finding.between) if finding.between else (finding.explanation, item.id)
            found.setdefault((finding.rule, key), finding)
    return list(found.values())


def _about(item: Item, layout: Layout, error: float) -> Iterator[Finding]:
    checkpoint()
    others = PartialTable.of(layout).without({item.id})
    names: dict[Footprint, tuple[Message, tuple[str, ...]]]
    names = {it.footprint: (label(it), (it.id,)) for it in others.layout.items}
    names |= {edge: (Edges(side).one, ()) for side, edge in layout.scenario.edges.items()}
    limits = others.binding_limits(item)
    limits += [it.limit(item) for it in others.quotas(item.group) if it.limit and it.concerns(item)]
    for limit in (limit for limit in limits if limit.rule):
        each = (limit._replace(targets=(it,)) for it in limit.targets)
        for close in (it for it in ([limit] if limit.near else each) if _is_close(it, item, error)):
            target, rule = close.targets[0], others.rule(limit.rule or "")
            if limit.is_gap and not limit.by_centre and not limit.part and target in names:
                gap, (other, ids) = item.footprint.gap(target), names[target]
                message = say(
                    "{item} to {other}: about {gap}, and it needs {required}",
                    item=label(item),
                    other=other,
                    gap=Length(round(gap, 1), form="size"),
                    required=Length(limit.reach, form="size"),
                )
                between = item.footprint, target
                yield Finding(rule.id, "advice", message, (item.id, *ids), gap, between=between)
            else:
                message = say(
                    "{item} is near the limit of this rule: {rule}",
                    item=label(item),
                    rule=rule.explain(),
                )
                yield Finding(rule.id, "advice", message, (item.id,))


def _is_close(limit: Limit, item: Item, error: float) -> bool:
    wider = limit._replace(reach=limit.reach + error, holding=None)
    return wider.holds(item) != wider._replace(reach=limit.reach - error).holds(item)
