"""The ways to share the remaining tokens between players and regions that meet every count."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

import shapely
from shapely.geometry.base import BaseGeometry

from setupgen.base.budget import Budget, OutOfWork
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.place.areas import allowed
from setupgen.place.demand import next_token, token_kinds
from setupgen.place.partial_table import PartialTable
from setupgen.rules.limits import Limit, Quota, TurnOrder
from setupgen.rules.selectors import Items

_NEXT_ROOM_WORK = 100_000


@dataclass(frozen=True, eq=False)
class Slot:
    """Where one player's token may go and count towards exactly these quotas."""

    token: Item
    outer: BaseGeometry
    inner: BaseGeometry
    quotas: frozenset[Quota] = frozenset()

    @property
    def cutting_work(self) -> int:
        """What it costs to cut, beyond a slot of ordinary detail."""
        return int(shapely.get_num_coordinates(self.outer)) // 1_000 * 30

    def limited(self, limits: Sequence[Limit]) -> "Slot":
        outer = allowed(self.outer, limits, self.token, "outer")
        inner = allowed(self.inner, limits, self.token, "inner")
        return Slot(self.token, outer, inner, self.quotas)

    def serving(self, quota: Quota) -> "Slot":
        """Return the part of it where a token counts towards one more quota."""
        part = self.limited([quota.limit(self.token)] if quota.limit else [])
        return replace(part, quotas=self.quotas | {quota})


def open_slots(table: PartialTable) -> list[Slot]:
    """Return where each player's next token of each kind may go, whatever the counts."""
    shape, ground = table.scenario.token, table.scenario.table.core
    if shape is None:
        return []
    slots: list[Slot] = []
    known: dict[tuple[Limit, ...], Slot] = {}  # The players' tokens mostly have the same limits.
    for kind, owner in product(token_kinds(table), table.owners("tokens")):
        token = Item("tokens", "", shape, kind=kind, owner=owner)
        limits = tuple(table.binding_limits(token))
        known[limits] = known.get(limits) or Slot(token, ground, ground).limited(limits)
        slots.append(replace(known[limits], token=token))
    return slots


def split_by_quotas(slots: list[Slot], quotas: Sequence[Quota], budget: Budget) -> list[Slot]:
    """Cut slots along the quotas' borders, and put the roomiest first."""
    for quota in quotas:
        budget.spend(sum(20 + it.cutting_work for it in slots))
        slots = [part for slot in slots for part in _split(slot, quota) if not part.outer.is_empty]
    return sorted(slots, key=lambda slot: -round(slot.inner.area, 3))


def plans(
    table: PartialTable,
    slots: list[Slot],
    quotas: Sequence[Quota],
    budget: Budget,
    start: tuple[int, ...] = (),
) -> Iterator[list[Slot]]:
    """Yield lists of divided slots, in placing order. Any legal set of tokens includes one.

    Every plan has the slots whose indices are in `start`.
    """
    standing = table.layout.tokens
    before = {quota: quota.total(standing) for quota in quotas}
    # The narrowest quota is served first, so that the wider ones are met along the way.
    by_need = sorted(quotas, key=lambda quota: sum(quota in slot.quotas for slot in slots))
    seen: set[tuple[int, ...]] = set()
    stack = [start]
    while stack:
        plan = stack.pop()
        budget.spend(1 + len(plan) / 10 + len(slots) * len(quotas) // 1_000)
        chosen = [slots[index] for index in plan]
        counts = Counter(before) + Counter(quota for slot in chosen for quota in slot.quotas)
        if plan in seen or any(counts[quota] > quota.high for quota in quotas):
            continue
        seen.add(plan)
        ordered, waiting_for = _in_turn(table, chosen)
        if unmet := next((quota for quota in by_need if counts[quota] < quota.low), None):
            useful = [index for index, slot in enumerate(slots) if unmet in slot.quotas]
        elif waiting_for:
            useful = [index for index, slot in enumerate(slots) if slot.token.owner == waiting_for]
        else:
            yield ordered
            continue
        owned = Counter(slot.token.owner for slot in chosen)
        useful.sort(key=lambda index: owned[slots[index].token.owner])
        stack += [tuple(sorted((*plan, index))) for index in reversed(useful)]


def legal_room(layout: Layout, budget: Budget) -> tuple[BaseGeometry, str | None]:
    """Return where the next token breaks no rule, and whose turn it is, if that is known."""
    table = PartialTable.of(layout)
    quotas, due = table.quotas("tokens"), _due(layout, _token_orders(table), len(layout.tokens))
    budget = budget.begin("tokens").allot(_NEXT_ROOM_WORK)
    grounds = []
    with suppress(OutOfWork):
        slots = split_by_quotas(open_slots(table), quotas, budget)
        for index, slot in enumerate(slots):
            with_it = plans(table, slots, quotas, budget, (index,))
            if is_next(slot.token, table, due) and next(with_it, None):
                grounds.append(slot.inner)
    return shapely.union_all(grounds), due


def is_next(token: Item, table: PartialTable, due: str | None) -> bool:
    kind = next_token(table, table.layout.tokens, token.owner).kind
    return due in (None, token.owner) and token.kind == kind


def _token_orders(table: PartialTable) -> list[TurnOrder]:
    """Turns at one kind of token are left out, which can only allow more."""
    return [order for order in table.turn_orders if order.subject == Items("tokens")]


def _due(layout: Layout, orders: Sequence[TurnOrder], turn: int) -> str | None:
    return next(filter(None, (order.due(layout, turn) for order in orders)), None)


def _split(slot: Slot, quota: Quota) -> list[Slot]:
    if not quota.concerns(slot.token):
        return [slot]
    if quota.limit is None:
        return [slot.serving(quota)]
    return [slot.serving(quota), slot.limited([quota.limit(slot.token).opposite])]


def _in_turn(table: PartialTable, slots: list[Slot]) -> tuple[list[Slot], str | None]:
    """Put slots in placing order. Also return the player, if any, whose turn has no slot."""
    ordered: list[Slot] = []
    left: dict[str | None, deque[tuple[int, Slot]]] = {}
    for place, slot in enumerate(slots):
        left.setdefault(slot.token.owner, deque()).append((place, slot))
    placed, orders = Counter[str | None](), _token_orders(table)
    for turn in range(len(slots)):
        due = _due(table.layout, orders, len(table.layout.tokens) + turn)
        if not (owners := [it for it, its in left.items() if its and due in (None, it)]):
            return ordered, due
        owner = min(owners, key=lambda it: (placed[it], left[it][0][0]))
        placed[owner] += 1
        ordered.append(left[owner].popleft()[1])
    return ordered, None
