"""Sharing a club's pieces out into boxes that are alike in area, in size classes and in kinds.

The collection is divided into as many boxes as it can fill, however many are wanted. So the boxes
of a small event leave enough of every kind for a table that is added later.
"""

import math
from collections import Counter
from collections.abc import Callable, Container, Hashable, Mapping, Sequence
from functools import cache
from itertools import product

from setupgen.base import maxima
from setupgen.base.chance import Chance
from setupgen.model.items import Item, SightBlock
from setupgen.rules.selectors import Items
from setupgen.search.event.stock import identity

Box = list[Item]

_PARTNERS = 3
_MOST_HALVED = 8  # More pieces than this have so many splits that one is even.


def boxes(
    pieces: Sequence[Item],
    wanted: int,
    size: int,
    chance: Chance,
    needs: Mapping[Items, int],
    largest: float,
    least: SightBlock,
    *,
    is_halvable: Callable[[Box], bool],
    spread: float,
    unfit: Container[Item] = (),
    usual: Sequence[float] | None = None,
) -> list[Box]:
    """Return `wanted` boxes of `size` pieces. There must be enough pieces.

    Each box has the number that `needs` gives for a kind or a tag. Pieces over the `largest`
    area, and then the `unfit`, are used only when the others run out. Pieces are then swapped
    between boxes, if that makes each one `is_halvable`, and leaves the fullest within `spread`
    times the emptiest. Given the `usual` figures of a piece, only the boxes that are wanted are
    made, from pieces that come near them.
    """
    if not size:
        return [[] for _ in range(wanted)]
    pieces = sorted(chance.shuffled(pieces), key=lambda it: (it in unfit, _area(it)))
    kinds = (kind.count(pieces) // need for kind, need in needs.items() if need)
    suitable = sum(_area(piece) <= largest and piece not in unfit for piece in pieces)
    count = wanted if usual else max(wanted, min([suitable // size, maxima.TABLES, *kinds]))
    shown = _showpieces(pieces[:suitable], count)
    pool = _pool(pieces, count, size, needs, suitable, shown)

    def sort(piece: Item) -> tuple[tuple[int, ...], tuple[bool, int]]:
        needed = tuple(n for n, kind in enumerate(needs) if kind.members(piece))
        return needed, (piece.blocks_sight(least), piece.size or 0)

    result: list[Box] = [[] for _ in range(count)]
    counts: list[Counter[Hashable]] = [Counter() for _ in result]
    for piece in sorted(pool, key=lambda it: (sort(it), it.kind or "", _area(it)), reverse=True):
        keys = *sort(piece), piece.kind
        index = min(
            (index for index in range(count) if len(result[index]) < size),
            key=lambda i: (*(counts[i][key] for key in keys), len(result[i]), _total(result[i])),
        )
        result[index].append(piece)
        counts[index].update(keys)
    while _exchange(result, sort):
        pass
    for box in result if size <= _MOST_HALVED else ():
        _make_halvable(box, result, sort, is_halvable, spread)

    @cache
    def flaws(box: tuple[Item, ...]) -> float:
        figures = zip(figures_of(box, least), usual or (), strict=False)
        unusual = sum((it / mean - 1) ** 2 for it, mean in figures if mean)
        lacks = sum(kind.count(box) < need for kind, need in needs.items())
        repeats = sum(max(0, it - max(2, size / 3)) for it in Counter(box).values())
        is_uneven = size <= _MOST_HALVED and not is_halvable(list(box))
        showpieces = sum(piece in shown for piece in box)
        return unusual + 9 * lacks + 0.02 * repeats + is_uneven - 0.1 * showpieces

    if usual:
        shelf = list((Counter(pieces[:suitable]) - Counter(pool)).elements())
        _trade(result, shelf, lambda box: flaws(tuple(sorted(box, key=identity))))
    return sorted(chance.shuffled(result), key=set(shown).isdisjoint)[:wanted]


def _area(piece: Item) -> float:
    return round(piece.outline.area, 6)


def _total(box: Box) -> float:
    return math.fsum(map(_area, box))


def _spread(every: Sequence[Box]) -> float:
    totals = list(map(_total, every))
    return max(totals) / min(totals)


def figures_of(pieces: Sequence[Item], least: SightBlock) -> tuple[float, float]:
    """Return the cover that a piece gives, and the width of the view that it blocks, as means."""
    cover = math.fsum(_area(it) for it in pieces if not it.is_flat)
    blocked = math.fsum(math.sqrt(_area(it)) for it in pieces if it.blocks_sight(least))
    return cover / len(pieces), blocked / len(pieces)


def _showpieces(pieces: Sequence[Item], count: int) -> list[Item]:
    """Return the bulkiest pieces, if they stand out, and no more than the boxes can take."""

    def bulk(piece: Item) -> float:
        return _area(piece) * (piece.height if piece.height is not None else piece.size or 1)

    ranked = sorted(pieces, key=bulk, reverse=True)
    bulkiest = ranked[: count + (count + 1) // 2]
    return [it for it in bulkiest if bulk(it) > 1.2 * bulk(ranked[len(ranked) // 2])]


def _pool(
    pieces: Sequence[Item],
    count: int,
    size: int,
    needs: Mapping[Items, int],
    suitable: int,
    showpieces: Sequence[Item],
) -> list[Item]:
    """Fill `count` boxes from pieces in order of size, of which the first are `suitable`.

    The needed kinds come first, then the showpieces, one of each kind for every box, and the
    smallest.
    """
    chosen: list[int] = []
    for kind, need in needs.items():
        chosen += [place for place, it in enumerate(pieces) if kind.members(it)][: need * count]
    shown = Counter(showpieces)
    for place, piece in enumerate(pieces[:suitable]):
        shown[piece] -= 1
        if shown[piece] >= 0:
            chosen.append(place)
    seen = Counter[str | None]()
    for place, piece in enumerate(pieces[:suitable]):
        seen[piece.kind] += 1
        if seen[piece.kind] <= count:
            chosen.append(place)
    places = list(dict.fromkeys([*chosen, *range(len(pieces))]))
    return [pieces[place] for place in sorted(places[: count * size])]


def _trade(result: Sequence[Box], shelf: Box, flaws: Callable[[Box], float]) -> None:
    """Let each box make its best exchanges, with the shelf or a neighbour, while any helps."""

    def gain(box: Box, other: Box, mine: Box, theirs: Box) -> float:
        own = flaws(box) - flaws(_with(box, mine, theirs))
        others = 0 if other is shelf else flaws(other) - flaws(_with(other, theirs, mine))
        return round(own + others, 6)

    for place, box in [*enumerate(result)] * 2:
        partners = [shelf, *[*result[place + 1 :], *result[:place]][:_PARTNERS]]
        while True:
            offers = (
                (box, other, mine, theirs)
                for other, count in product(partners, (1, 2))  # A pair keeps the halves even.
                for mine, theirs in product(_lots(box, count), _lots(other, count))
            )
            best = max(offers, key=lambda it: gain(*it), default=None)
            if not best or gain(*best) < 0.005:
                break
            _, other, mine, theirs = best
            box[:], other[:] = _with(box, mine, theirs), _with(other, theirs, mine)


def _lots(box: Box, count: int) -> list[Box]:
    return [[piece] * count for piece, owned in Counter(box).items() if owned >= count]


def _with(box: Box, old: Box, new: Box) -> Box:
    return [*(Counter(box) - Counter(old)).elements(), *new]


def _may_swap(one: Box, a: Item, other: Box, b: Item, sort: Callable[[Item], object]) -> bool:
    """Are the pieces of one sort, and would their kinds be spread as well?"""
    if sort(a) != sort(b):
        return False
    mine, theirs = [piece.kind for piece in one], [piece.kind for piece in other]
    # How many more of its own kind each piece would have beside it.
    more = theirs.count(a.kind) - mine.count(a.kind) + mine.count(b.kind) - theirs.count(b.kind) + 2
    return a.kind == b.kind or more <= 0


def _exchange(result: list[Box], sort: Callable[[Item], object]) -> bool:
    """Swap two pieces of one sort, if that evens out the fullest box or the emptiest."""
    result.sort(key=_total)
    pairs = [*((result[-1], it) for it in result[:-1]), *((it, result[0]) for it in result[:0:-1])]
    for full, light in pairs:
        gap = _total(full) - _total(light)
        swaps = (
            (abs(gap - 2 * (_area(a) - _area(b))), i, j)
            for (i, a), (j, b) in product(enumerate(full), enumerate(light))
            if _may_swap(full, a, light, b, sort)
        )
        left, i, j = min(swaps, default=(gap, 0, 0))
        if left < gap - 0.01:
            full[i], light[j] = light[j], full[i]
            return True
    return False


def _make_halvable(
    box: Box,
    others: Sequence[Box],
    sort: Callable[[Item], object],
    is_halvable: Callable[[Box], bool],
    spread: float,
) -> None:
    """Make the smallest swap that leaves two boxes halvable, and still as full as the rest."""
    if is_halvable(box):
        return
    swaps = [
        (abs(_area(a) - _area(b)), i, n, j)
        for n, other in enumerate(others)
        for (i, a), (j, b) in product(enumerate(box), enumerate(other))
        if other is not box and _may_swap(box, a, other, b, sort)
    ]
    allowed = max(spread, _spread(others)) if swaps else 0
    for _, i, n, j in sorted(swaps):
        other = others[n]
        box[i], other[j] = other[j], box[i]
        if _spread(others) <= allowed and is_halvable(box) and is_halvable(other):
            return
        box[i], other[j] = other[j], box[i]
