"""What there is to place: how many items, which pieces, and whose they are."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from setupgen.base.chance import Chance
from setupgen.base.options import TOLERANCE
from setupgen.model.items import Group, Item, free_ids
from setupgen.place.problem import Problem
from setupgen.rules.limits import Quota
from setupgen.rules.place import Place
from setupgen.rules.selectors import Items
from setupgen.rules.turns import Turns

_AREA_PER_PIECE = 200  # Square inches, for a scenario that does not say how many pieces it wants.


def fewest_items(quotas: Sequence[Quota]) -> int:
    """Estimate the fewest items that meet some quotas, by adding up those that share no item."""
    asking = sorted((quota for quota in quotas if quota.low), key=lambda quota: -quota.low)
    best = 0
    for start in asking:
        apart = [start]
        for quota in asking:
            if all(_share_nothing(quota, other) for other in apart):
                apart.append(quota)
        best = max(best, sum(quota.low for quota in apart))
    return best


def _share_nothing(a: Quota, b: Quota) -> bool:
    if a.owners and b.owners and not set(a.owners) & set(b.owners):
        return True
    if a.subject.word and b.subject.word and a.subject != b.subject:
        return True
    if a.place and b.place:
        return not a.place.footprint.reaches(b.place.footprint, -TOLERANCE)
    return False


def count_range(problem: Problem, group: Group) -> tuple[int, float]:
    """Return the fewest and the most items that the counts without a region allow."""
    plain = [q for q in problem.quotas(group) if q.limit is None and q.subject.word is None]
    players = len(problem.scenario.players)
    low = max((q.low * (players if q.owners else 1) for q in plain), default=0)
    return low, min((q.high * (players if q.owners else 1) for q in plain), default=math.inf)


def usual_counts(problem: Problem, group: Group) -> range:
    """Return the numbers of items that the generator chooses from, when it is not told one."""
    quotas = problem.quotas(group)
    stated, most = count_range(problem, group)
    low = int(min(most, fewest_items(quotas)))
    general = [quota for quota in quotas if quota.subject.word is None]
    if group == "tokens":
        low = low or int(min(most, len(problem.scenario.players) if problem.scenario.token else 0))
        return range(low, (low if most == math.inf else int(most)) + 1)
    if not any(group in rule.groups for view, _ in problem.views for rule in view.scenario.rules):
        return range(1)
    if stated and most < math.inf:
        return range(low, int(min(most, 2 * low + 2)) + 1)
    if any(quota.low and quota.high < math.inf for quota in general):
        return range(low, low + 1)
    if not stated:
        usual = round(problem.scenario.width * problem.scenario.depth / _AREA_PER_PIECE)
        usual = int(min(most, max(low, min(max(usual, 5), 20))))
        return range(max(low, usual - 2, min(usual, 1)), usual + 1)
    return range(low, low + 3)


def next_owner(problem: Problem, item: Item, before: Sequence[Item]) -> str | None:
    """Return who places an item after some others: by the toss, or else whoever has fewest."""
    for rule in problem.rules:
        if isinstance(rule, Turns) and rule.subject.matches(item):
            turn = sum(map(rule.subject.matches, before))
            if due := rule.due(problem.layout, turn):
                # If an earlier turn was missed, this item makes up for it.
                dues = Counter(rule.due(problem.layout, each) for each in range(turn + 1))
                owed = dues - Counter(it.owner for it in before if rule.subject.matches(it))
                return due if due in owed else next(iter(owed))
    if not problem.has_owners(item.group):
        return None
    placed = Counter(other.owner for other in before)
    last = before[-1].owner if before else None
    return min(problem.scenario.players, key=lambda player: (placed[player], player == last))


def with_free_ids(problem: Problem, items: Sequence[Item]) -> list[Item]:
    """Give items the next ids that are free on a table."""
    taken = {item.id.casefold() for view, _ in problem.views for item in view.items}
    return [replace(item, id=next(free_ids(item.group, item.owner, taken))) for item in items]


def tokens_to_place(problem: Problem, total: int) -> list[Item]:
    """Return the tokens that bring a table up to a total, in placing order."""
    tokens = list(problem.layout.tokens)
    while (shape := problem.scenario.token) and len(tokens) < total:
        token = Item("tokens", "", shape)
        tokens.append(replace(token, owner=next_owner(problem, token, tokens)))
    return with_free_ids(problem, tokens[len(problem.layout.tokens) :])


def scenery_needs(problem: Problem) -> list[Quota]:
    """Return how many pieces of each kind must be chosen, wherever they then stand."""
    quotas = [quota for quota in problem.quotas("scenery") if quota.subject.word]
    needs = [quota for quota in quotas if quota.limit is None]
    placed = {(q.subject, q.owners): q for q in reversed(quotas) if q.limit and q.low}
    for key, quota in placed.items():
        alike = [q for q in quotas if (q.subject, q.owners) == key]
        needs.append(replace(quota, low=fewest_items(alike), high=math.inf, limit=None))
    return needs


def choose_pieces(
    problem: Problem,
    supply: Sequence[Item],
    total: int,
    chance: Chance,
    small_piece_bias: float,
    copies: int,
) -> list[Item]:
    """Choose pieces to bring a table up to a total: those that the rules need, then a good mix.

    `small_piece_bias` is at most 1. Below 0 it prefers large pieces, and those that tokens need.
    With `copies` of 2, the pieces come in identical pairs.
    """
    needs = scenery_needs(problem)
    supports = [
        rule
        for rule in problem.rules
        if isinstance(rule, Place) and rule.how != "outside"
        if isinstance(rule.other, Items) and rule.other.word and rule.other.group == "scenery"
    ]
    # Tokens need several pieces to stand on or by, but one piece serves any number of others.
    wishes = [
        (
            rule.other,
            total // (1 if small_piece_bias < 0 else 2) if rule.subject.group == "tokens" else 1,
        )
        for rule in supports
    ]
    chosen = list(problem.layout.scenery)
    left = [[piece] * count for piece, count in Counter(supply).items() if count >= copies]
    sizes = {id(stack): math.sqrt(stack[0].shape.area) for stack in left}
    largest = max(sizes.values(), default=1)
    taken: Counter[int] = Counter()
    while left and len(chosen) < total:
        kinds = Counter(piece.kind for piece in chosen)
        have = [sum(map(need.concerns, chosen)) for need in needs]
        wanted = [other for other, count in wishes if sum(map(other.matches, chosen)) < count]
        best = []
        for stack in left:
            piece = stack[0]
            score = 2 * chance.fraction() - 0.45 * kinds[piece.kind] - 0.5 * taken[id(stack)]
            if needs or wanted:
                owned = replace(piece, owner=next_owner(problem, piece, chosen))
                score += 20 * any(other.matches(piece) for other in wanted)
                for need, count in zip(needs, have, strict=True):
                    if need.concerns(owned):
                        score += 100 * (count < need.low) - 10_000 * (count + copies > need.high)
            best.append((score - 12 * small_piece_bias * sizes[id(stack)] / largest, stack))
        stack = max(best, key=lambda entry: entry[0])[1]
        piece = stack[0]
        taken[id(stack)] += copies
        for _ in range(copies):
            chosen.append(replace(piece, owner=next_owner(problem, piece, chosen)))
        left = [other for other in left if len(other) - taken[id(other)] >= copies]
    standing = len(problem.layout.scenery)
    if not needs:  # No choice depended on an owner, so the order of placing can be any.
        starts = chance.shuffled(range(standing, len(chosen), copies))
        mixed = [piece for start in starts for piece in chosen[start : start + copies]]
        del chosen[standing:]
        for piece in mixed:
            chosen.append(replace(piece, owner=next_owner(problem, piece, chosen)))
    return with_free_ids(problem, chosen[standing:])
