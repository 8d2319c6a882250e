"""Where one item may stand, with all the others left where they are."""

import math
from collections.abc import Container

from setupgen.geometry.footprint import Footprint
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.place.areas import allowed
from setupgen.place.partial_table import PartialTable
from setupgen.rules.limits import Limit


def limits_on(item: Item, layout: Layout, leaving: Container[str] = ()) -> list[Limit]:
    """Return what the rules ask of an item. Those that are `leaving` with it do not count."""
    table = PartialTable.of(layout).without({item.id}).without(leaving)
    limits = table.binding_limits(item)
    others = table.layout.group(item.group)
    for quota in table.quotas(item.group):
        if quota.limit and quota.high < math.inf:  # A region that is full is closed to it.
            count = quota.total(others)
            limits += filter(None, [quota.forced_limit(item, count, still_to_come=quota.low)])
    return limits


def room_for(item: Item, layout: Layout, leaving: Container[str] = ()) -> Footprint:
    """Return where its centre may go, at its present angle."""
    return Footprint(allowed(layout.scenario.table.core, limits_on(item, layout, leaving), item))
