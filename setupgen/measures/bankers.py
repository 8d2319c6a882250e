"""The bankers' movement, for many bankers at once."""

import math
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from setupgen.base.budget import checkpoint
from setupgen.geometry.footprint import FAR
from setupgen.geometry.shapes import Points, cross
from setupgen.measures.open_ground import OpenGround, open_ground
from setupgen.model.layout import Layout
from setupgen.model.scenario import BankerMovement

_GAMES = 256  # For each banker, before each is mirrored four ways.
_MOST_GAMES = 4096  # With a direction for each face, up to this many are all played out.
_TOGETHER = 6  # More bankers than this are moved one by one, each among his own neighbours.
_CONTACT = 0.03  # A banker who can go no further than this starts in contact.

Sides = NDArray[np.intp]


@lru_cache(maxsize=4)
def positions(layout: Layout, rule: BankerMovement) -> Points:
    """Return where the bankers stand after each move, over many games."""
    lengths, degrees = _sampled_moves(rule)
    # Rounding makes opposite directions exactly opposite.
    ways = np.stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))], axis=2).round(12)
    found = []
    radii = [banker.shape.outer_radius for banker in layout.objectives]
    for radius in dict.fromkeys(radii):
        ground = open_ground(layout, radius)
        starts = [it.at for it, its in zip(layout.objectives, radii, strict=True) if its == radius]
        if ground.area.is_empty:
            continue
        # On an illegal table, a banker may start inside scenery. He steps out first.
        free = np.array([ground.nearest_to(start) for start in starts])
        for some in np.array_split(free, 1 if len(starts) <= _TOGETHER else len(starts)):
            at = np.repeat(some, len(lengths), axis=0)
            for move in range(rule.moves):
                checkpoint()
                way = np.tile(ways[:, move], (len(some), 1))
                far = np.tile(lengths[:, move], len(some))
                found.append(at := moved(ground, at, way, far))
    return np.vstack([np.empty((0, 2)), *found])


def _sampled_moves(rule: BankerMovement) -> tuple[Points, Points]:
    """Return the length and the direction of each move, in each of many games."""
    if rule.directions and rule.die**rule.moves <= _MOST_GAMES:
        faces = np.array(list(product(range(rule.die), repeat=rule.moves)))
        return (faces + 1) * rule.pip + rule.bonus, np.array(rule.directions)[faces]
    # A Kronecker sequence, by the powers of one root, spreads points more evenly than chance.
    root = 2.0
    for _ in range(60):
        root = (1 + root) ** (1 / (2 * rule.moves + 1))
    steps = np.array([round(root**-power, 12) for power in range(1, 2 * rule.moves + 1)])
    count = _MOST_GAMES if rule.directions else _GAMES
    draws = (0.5 + np.arange(1, count + 1)[:, None] * steps) % 1
    faces = (draws[:, 1::2] * rule.die).astype(int)
    lengths = (faces + 1) * rule.pip + rule.bonus
    if rule.directions:
        return lengths, np.array(rule.directions)[faces]
    turns = draws[:, ::2] * 360
    turns[:, 0] /= 4  # The mirror images fill the other quarters.
    return np.tile(lengths, (4, 1)), np.vstack([turns, turns + 180, -turns, 180 - turns])


def moved(ground: OpenGround, at: Points, way: Points, far: Points) -> Points:
    """Move each banker once, by a length along a direction of length 1.

    He stops on meeting scenery or the table's edge. If he starts against scenery, he follows its
    outline until the way is clear, or until a corner would turn him back.
    """
    free, side = _run(ground, at, way, far)
    ends: Points = at + way * free[:, None]
    against = np.flatnonzero((free < _CONTACT) & (side >= 0) & ~ground.is_edge[side])
    left = (far - free)[against]
    start, left = _followed(ground, ends[against], way[against], left, side[against])
    ends[against] = start + way[against] * _run(ground, start, way[against], left)[0][:, None]
    return ends


def _run(ground: OpenGround, at: Points, way: Points, far: Points) -> tuple[Points, Sides]:
    """Return how far each can go straight, and the side that stops him, or else -1."""
    free, hit = far.astype(float), np.full(len(at), -1)
    banker, side = _crossings(ground, at, way, far)
    along, offset = ground.ways[side], ground.starts[side] - at[banker]
    facing = cross(way[banker], along)
    closing = facing > 1e-9
    facing = np.where(closing, facing, 1)
    reach, where = cross(offset, along) / facing, cross(offset, way[banker]) / facing
    within = (where > -1e-8) & (where < ground.lengths[side] + 1e-8)
    meets = closing & within & (reach * facing > -1e-7) & (reach.clip(0) < far[banker])
    banker, side, reach = banker[meets], side[meets], reach[meets].clip(0)
    order = np.lexsort((side, reach, banker))
    first = order[np.diff(banker[order], prepend=-1) > 0]
    free[banker[first]], hit[banker[first]] = reach[first], side[first]
    return free, hit


def _crossings(ground: OpenGround, at: Points, way: Points, far: Points) -> tuple[Sides, Sides]:
    """Pair each banker with the few sides that lie across his line, and not far from him."""
    (west, south), (east, north) = np.sort([at.T, (at + way * far[:, None]).T], axis=0)
    lines = np.column_stack([-way[:, 1], way[:, 0], -cross(way, at)])
    bankers, crossed = [np.empty(0, int)], [np.empty(0, int)]
    bundles, lows, highs = _bundles(ground)
    least = west.min(initial=FAR), south.min(initial=FAR)
    most = east.max(initial=-FAR), north.max(initial=-FAR)
    for place in np.flatnonzero(((lows <= most) & (highs >= least)).all(axis=1)).tolist():
        (sides, corners), low, high = bundles[place], lows[place], highs[place]
        near = np.flatnonzero(
            (west <= high[0]) & (east >= low[0]) & (south <= high[1]) & (north >= low[1])
        )
        to_the_left = lines[near] @ corners
        rows, columns = np.nonzero((to_the_left[:, :-1] < 1e-6) & (to_the_left[:, 1:] > -1e-6))
        bankers.append(near[rows])
        crossed.append(sides[columns])
    return np.concatenate(bankers), np.concatenate(crossed)


@lru_cache(maxsize=4)
def _bundles(ground: OpenGround) -> tuple[list[tuple[Sides, Points]], Points, Points]:
    """Group neighbouring sides, each group with its corners. Also return the groups' bounds."""
    rings = np.split(np.arange(len(ground.ring)), np.flatnonzero(np.diff(ground.ring)) + 1)
    bundles = []
    for sides in (it for ring in rings for it in np.array_split(ring, math.ceil(len(ring) / 40))):
        corners = ground.starts[[*sides, ground.after[sides[-1]]]]
        bundles.append((sides, np.vstack([corners.T, np.ones(len(corners))])))
    lows, highs = (np.array([end(it[:2], axis=1) for _, it in bundles]) for end in (np.min, np.max))
    return bundles, lows - 1e-6, highs + 1e-6


def _followed(
    ground: OpenGround, at: Points, way: Points, left: Points, side: Sides
) -> tuple[Points, Points]:
    """Return where each leaves the outline or stops, and how much of his move is then left."""
    at, left, side = at.copy(), left.copy(), side.copy()
    lean = (way * ground.ways[side]).sum(axis=1)
    # Square on to a wall, he makes for its nearer end.
    along = ((at - ground.starts[side]) * ground.ways[side]).sum(axis=1)
    forward = np.where(abs(lean) > 1e-9, lean > 0, along > ground.lengths[side] / 2)
    going = np.arange(len(at))
    while len(going):
        here, sense = side[going], np.where(forward[going], 1, -1)[:, None]
        corner = ground.starts[np.where(forward[going], ground.after[here], here)]
        step = np.minimum(np.hypot(*(corner - at[going]).T), left[going])
        at[going] += sense * ground.ways[here] * step[:, None]
        left[going] -= step
        side[going] = there = np.where(forward[going], ground.after[here], ground.before[here])
        onward = sense * ground.ways[there]
        is_clear = cross(way[going], ground.ways[there]) <= 1e-9
        # In a concave corner, the wall that he came along is still in the way.
        concave = sense[:, 0] * cross(sense * ground.ways[here], onward) > 1e-9
        stopped = (left[going] < 1e-9) | ground.is_edge[there]
        stopped |= (concave | ~is_clear) & ((way[going] * onward).sum(axis=1) <= 1e-9)
        left[going[stopped]] = 0
        leaving = going[is_clear & ~stopped]
        at[leaving] += 1e-6 * ground.ways[side[leaving]][:, ::-1] * (-1, 1)
        going = going[~is_clear & ~stopped]
    return at, left
