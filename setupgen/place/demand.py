"""What there is to place: how many items, which pieces, and whose they are."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from setupgen.base.budget import checkpoint
from setupgen.base.options import TOLERANCE
from setupgen.geometry.footprint import Footprint
from setupgen.geometry.shapes import Shape
from setupgen.model.items import NO_TOKENS, WET, Group, Item, free_ids
from setupgen.model.scenario import Scenario
from setupgen.place.partial_table import PartialTable
from setupgen.rules.limits import Quota
from setupgen.rules.selectors import Items

_MOST_STARTS = 12
_AREA_PER_PIECE = 200  # Square inches, for a scenario that does not say how many pieces it wants.


def fewest_items(quotas: Sequence[Quota]) -> int:
    """Estimate the fewest items that meet some quotas, by adding up those that share no item."""
    asking = [quota for quota in quotas if quota.low and not quota.subject.parts]
    asking.sort(key=lambda quota: -quota.low)
    best = 0
    for start in asking[:_MOST_STARTS]:
        checkpoint()
        apart = [start]
        for quota in asking:
            if all(_share_nothing(quota, other) for other in apart):
                apart.append(quota)
        best = max(best, sum(quota.low for quota in apart))
    return best


def _share_nothing(a: Quota, b: Quota) -> bool:
    if a.owners and b.owners and not set(a.owners) & set(b.owners):
        return True
    x, y = a.subject, b.subject
    if x.word and y.word and x.word != y.word and not (x.shares_kind(y) or y.shares_kind(x)):
        return True
    if a.place and b.place:
        return not a.place.footprint.reaches(b.place.footprint, -TOLERANCE)
    return False


def total_bounds(table: PartialTable, group: Group) -> Iterator[tuple[str, int, float]]:
    """Yield each rule that counts a whole group, with the fewest and the most that it allows."""
    for quota in table.quotas(group):
        if quota.limit is None and quota.subject.is_whole_group:
            shares = len(table.scenario.players) if quota.owners else 1
            yield quota.rule, quota.low * shares, quota.high * shares


def count_range(table: PartialTable, group: Group) -> tuple[int, float]:
    """Return the fewest and the most items that the counts without a region allow."""
    bounds = list(total_bounds(table, group))
    low = max((low for _, low, _ in bounds), default=0)
    return low, min((high for _, _, high in bounds), default=math.inf)


def pieces_for_tokens(table: PartialTable) -> tuple[int, float]:
    """Return the fewest and the most pieces that suit the bounds on the tokens of each."""
    low, high = 0, math.inf
    for least, most in (it for rule in table.rules if (it := rule.tokens_per_piece)):
        tokens = table.with_group("scenery", ())
        supports = (it for it in table.supports if it.subject.group == "tokens" and it.contact)
        if 0 < most < math.inf and any(it.is_by_scenery for it in supports):
            low = max(low, math.ceil(fewest_items(tokens.quotas("tokens")) / most))
        if least and (total := count_range(tokens, "tokens")[1]) < math.inf:
            high = min(high, total // least)
    return low, high


def usual_counts(table: PartialTable, group: Group) -> range:
    """Return the numbers of items that the generator chooses from, when it is not told one."""
    quotas = table.quotas(group)
    stated, most = count_range(table, group)
    carrying, carried = pieces_for_tokens(table) if group == "scenery" else (0, math.inf)
    most = min(most, max(carried, stated))
    low = int(min(most, max(fewest_items(quotas), carrying)))
    general = [quota for quota in quotas if quota.subject.is_whole_group]
    if group == "tokens":
        low = low or int(min(most, len(table.scenario.players) if table.scenario.token else 0))
        return range(low, (low if most == math.inf else int(most)) + 1)
    if not any(group in rule.groups for view, _ in table.views for rule in view.scenario.rules):
        return range(1)
    if stated and most < math.inf:
        return range(low, int(min(most, 2 * low + 2)) + 1)
    if any(quota.low and quota.high < math.inf for quota in general):
        return range(low, low + 1)
    if not stated:
        usual = round(table.scenario.width * table.scenario.depth / _AREA_PER_PIECE)
        usual = int(min(most, max(low, min(max(usual, 5), 20))))
        return range(max(low, usual - 2, min(usual, 1)), usual + 1)
    return range(low, low + 3)


def next_owner(table: PartialTable, item: Item, before: Sequence[Item]) -> str | None:
    """Return who places an item after some others: by the toss, or else whoever has fewest."""
    checkpoint()
    for order in table.turn_orders:
        if order.subject.matches(item):
            turn = sum(map(order.subject.matches, before))
            if due := order.due(table.layout, turn):
                # If an earlier turn was missed, this item makes up for it.
                dues = Counter(order.due(table.layout, each) for each in range(turn + 1))
                owed = dues - Counter(it.owner for it in before if order.subject.matches(it))
                return due if due in owed else next(iter(owed))
    if not table.needs_owner(item):
        return None
    placed = Counter(other.owner for other in before)
    last = before[-1].owner if before else None
    return min(table.scenario.players, key=lambda player: (placed[player], player == last))


def with_free_ids(table: PartialTable, items: Sequence[Item]) -> list[Item]:
    """Give items the next ids that are free on a table."""
    taken = {item.id.casefold() for view, _ in table.views for item in view.items}
    return [replace(item, id=next(free_ids(item.group, item.owner, taken))) for item in items]


def with_owners(table: PartialTable, pieces: Sequence[Item], before: Sequence[Item]) -> list[Item]:
    """Give pieces the owners that are due to them, in this order, after some others."""
    placed = list(before)
    for piece in pieces:
        placed.append(replace(piece, owner=next_owner(table, piece, placed)))
    return placed[len(before) :]


def in_turn(table: PartialTable, pieces: Sequence[Item]) -> list[Item]:
    """Give pieces the owners and the ids that are due to them, in this order."""
    return with_free_ids(table, with_owners(table, pieces, table.layout.scenery))


def token_kinds(table: PartialTable) -> list[str | None]:
    """Return the kinds of token that the rules count, and then None for a plain one."""
    return [*dict.fromkeys(it.subject.word for it in kinds_needed(table, "tokens")), None]


def next_token(table: PartialTable, before: Sequence[Item], owner: str | None = None) -> Item:
    """Return the token that follows some others: of the first kind that its player still lacks."""
    assert table.scenario.token
    plain = Item("tokens", "", table.scenario.token)
    for need in kinds_needed(table, "tokens"):
        token = replace(plain, kind=need.subject.word)
        token = replace(token, owner=owner or next_owner(table, token, before))
        if need.concerns(token) and sum(map(need.concerns, before)) < need.low:
            return token
    return replace(plain, owner=owner or next_owner(table, plain, before))


def tokens_to_place(table: PartialTable, total: int) -> list[Item]:
    """Return the tokens that bring a table up to a total, in placing order."""
    tokens = list(table.layout.tokens)
    while table.scenario.token and len(tokens) < total:
        tokens.append(next_token(table, tokens))
    return with_free_ids(table, tokens[len(table.layout.tokens) :])


def most_tokens(table: PartialTable) -> list[Item]:
    """Return enough tokens for the highest roll of any dice, whoever places first."""
    layout, rules = table.views[0]
    highest = {it.rule: int(it.high) for it in table.quotas("tokens") if it.high < math.inf}
    rules = tuple(it.after_rolling(highest[it.id]) if it.id in highest else it for it in rules)
    needed = Counter[Item]()
    for winner in layout.scenario.players:
        tosses = {it.toss: winner for it in table.turn_orders if it.toss}
        game = PartialTable(((replace(layout, tosses=tosses), rules),))
        tokens = tokens_to_place(game, usual_counts(game, "tokens")[-1])
        needed |= Counter(replace(it, id="") for it in tokens)
    return with_free_ids(table, list(needed.elements()))


def kinds_needed(table: PartialTable, group: Group) -> list[Quota]:
    """Return how many items of each kind must be chosen, wherever they then stand."""
    subjects = (it for rule in table.rules for it in rule.selectors if isinstance(it, Items))
    if all(it.is_whole_group for it in subjects if it.group == group):
        return []
    quotas = [quota for quota in table.quotas(group) if not quota.subject.is_whole_group]
    needs = [quota for quota in quotas if quota.limit is None]
    placed = {(q.subject, q.owners): q for q in reversed(quotas) if q.limit and q.low}
    for key, quota in placed.items():
        alike = [q for q in quotas if (q.subject, q.owners) == key]
        low = fewest_items(alike) or quota.low
        needs.append(replace(quota, low=low, high=math.inf, limit=None))
    return needs


@lru_cache(maxsize=16)
def seats_wanted(scenario: Scenario) -> int:
    """Return how many tokens must stand on a piece."""
    table = PartialTable.empty(scenario)
    stacked = (it for it in table.supports if it.stacked and it.subject.group == "tokens")
    return fewest_items(table.quotas("tokens")) if any(it.is_by_scenery for it in stacked) else 0


def has_seat(piece: Item, scenario: Scenario) -> bool:
    """Can a token stand wholly on a piece, and may it?"""
    radius = scenario.token.outer_radius if scenario.token else 0.0
    is_barred = NO_TOKENS in piece.words or piece.plain_kind in WET
    return not is_barred and _has_room(piece.outline, radius + 0.1)


@lru_cache(maxsize=1024)
def _has_room(shape: Shape, radius: float) -> bool:
    return not Footprint.of(shape, (0, 0)).shrunk(radius).is_empty
