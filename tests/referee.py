"""A second judge, written from the format reference. It shares no code or geometry with setupgen.

It reads plain data, as `yaml.safe_load` gives it, and measures with numpy alone.
"""

import json
import math
import re
from itertools import combinations, product
from operator import eq, ge, gt, le
from pathlib import Path

import numpy as np
import yaml

import setupgen

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
TOLERANCE = 0.001
SHAPES = {"rect", "circle", "oval", "polygon", "l_shape", "u_shape", "point", "line"}
BOUNDS = {"at_least": ge, "more_than": gt, "at_most": le, "exactly": eq}
KINDS = ("gap", "count", "place", "turns", "no_overlap", "coverage", "align", "bare", "sight")
PER_INCH = {"in": 1, "cm": 2.54, "mm": 25.4}
SCENARIOS = Path(setupgen.__file__).parent / "data" / "scenarios"


def read(path):
    text = Path(path).read_text(encoding="utf-8")
    data = json.loads(text) if str(path).endswith(".json") else yaml.load(text, _LOADER)
    return extended(data, Path(path).parent) if isinstance(data, dict) else data


def extended(scenario, folder=Path()):
    """Merge a scenario with those that it extends, which must be in the same units."""
    if not (parent := scenario.get("extends")):
        return scenario
    if isinstance(parent, str):
        builtin = SCENARIOS / f"{parent}.yaml"
        parent = read(builtin if builtin.exists() else folder / parent)
    parent = extended(parent, folder)
    assert scenario.get("units") in (None, parent.get("units", "in"))
    regions = parent.get("regions", {}) | scenario.get("regions", {})
    kept = [it for it in parent["rules"] if it["id"] not in scenario.get("without", [])]
    rules = {it["id"]: it for it in kept + scenario.get("rules", [])}
    merged = parent | scenario | {"regions": {name: it for name, it in regions.items() if it}}
    merged = {key: it for key, it in merged.items() if it and key not in ("extends", "without")}
    return merged | {"rules": [*rules.values()]}


def inches(value, units="in"):
    if isinstance(value, list):
        return [inches(each, units) for each in value]
    if isinstance(value, str):
        value, units = value[:-2], value[-2:]
    return float(value) / PER_INCH[units]


class Ring:
    """A ring of points and a radius around it. A circle's ring is its centre."""

    def __init__(self, data, units="in"):
        self.radius, middle = 0.0, None
        if "point" in data or "line" in data:
            ring, middle = np.array(inches(data.get("line") or [data["point"]], units)), (0, 0)
        elif "circle" in data:
            ring, self.radius = np.zeros((1, 2)), inches(data["circle"], units) / 2
        elif "rect" in data:
            ring = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * inches(data["rect"], units) / 2
        elif "oval" in data:
            turns = np.linspace(0, math.tau, 300, endpoint=False)
            ring = np.c_[np.cos(turns), np.sin(turns)] * inches(data["oval"], units) / 2
        elif "l_shape" in data:
            w, d, t = inches(data["l_shape"], units)
            ring = np.array([(0, 0), (w, 0), (w, t), (t, t), (t, d), (0, d)]) - (w / 2, d / 2)
        elif "u_shape" in data:
            w, d, t = inches(data["u_shape"], units)
            ring = np.array(
                [(0, 0), (w, 0), (w, d), (w - t, d), (w - t, t), (t, t), (t, d), (0, d)]
            )
            ring = ring - (w / 2, d / 2)
        else:
            ring = np.array(inches(data["polygon"], units))
            middle = (ring.min(axis=0) + ring.max(axis=0)) / 2
            ring = ring - middle
        own = {"at": middle if middle is not None else (0, 0)} if "at" not in data else {}
        self.ring, self.at = (
            carried(ring, data, units, **own),
            carried(np.zeros(2), data, units, **own),
        )

    def depth(self, points):
        """How far inside each point is: negative outside."""
        points = np.reshape(points, (-1, 2))
        dx, dy = (np.roll(self.ring, -1, axis=0) - self.ring).T
        x, y = points[:, :1] - self.ring[:, 0], points[:, 1:] - self.ring[:, 1]
        along = ((x * dx + y * dy) / np.maximum(dx**2 + dy**2, 1e-30)).clip(0, 1)
        away = np.sqrt(((x - along * dx) ** 2 + (y - along * dy) ** 2).min(axis=1))
        return np.where(self._encloses(points), away, -away) + self.radius

    def holds(self, points):
        return self.depth(points) > 0 if self.radius else self._encloses(points)

    def _encloses(self, points):
        """Count the sides that each point has due east of it."""
        above = self.ring[:, 1] > points[:, 1:]
        straddles = np.flatnonzero(above != np.roll(above, -1, axis=1))
        point, side = np.divmod(straddles, len(self.ring))
        (x, y), a, b = points[point].T, self.ring[side], np.roll(self.ring, -1, axis=0)[side]
        cut = a[:, 0] + (y - a[:, 1]) * (b[:, 0] - a[:, 0]) / (b[:, 1] - a[:, 1])
        return np.bincount(point[x < cut], minlength=len(points)) % 2 == 1

    def rim(self):
        if self.radius:
            turns = np.linspace(0, math.tau, 360, endpoint=False)
            return self.at + self.radius * np.c_[np.cos(turns), np.sin(turns)]
        steps = np.linspace(0, 1, max(1, 240 // len(self.ring)), endpoint=False)[:, None, None]
        return (self.ring + steps * (np.roll(self.ring, -1, axis=0) - self.ring)).reshape(-1, 2)

    def gap(self, other):
        least = min(
            -self.depth(other.ring).max() - other.radius,
            -other.depth(self.ring).max() - self.radius,
        )
        return 0.0 if least < 0 or _cross(self.ring, other.ring) else float(least)


def carried(points, data, units, at=None):
    """Mirror some points, turn them and move them, as an item's keys say."""
    turn = math.radians(data.get("angle", 0))
    cos, sin = math.cos(turn), math.sin(turn)
    turned = points * (-1 if data.get("mirror") else 1, 1) @ np.array([[cos, sin], [-sin, cos]])
    return turned + (inches(data["at"], units) if at is None else at)


class Thing:
    """An item or a region: some rings together, less those in `holes`."""

    def __init__(self, data, units="in", piece=None):
        self.id, self.owner = (piece or data).get("id"), (piece or data).get("owner")
        self.words = {data.get("kind"), *data.get("tags", [])}
        tall = data if "size" in data or "height" in data else piece or {}
        self.size, self.height = tall.get("size"), inches(tall.get("height", -1), units)
        self.words.add(f"size-{self.size}")
        self.parts = [Thing(part, units, data) for part in data.get("parts", [])]
        self.holes = [Ring(hole, units) for hole in data.get("minus", [])]
        own = [Ring(data, units)] if SHAPES & set(data) else []
        for ring in own if piece else []:
            ring.ring, ring.at = (carried(it, piece, units) for it in (ring.ring, ring.at))
        self.at = own[0].at if own else np.array(inches(data["at"], units))
        self.rings = own + [ring for part in self.parts for ring in part.rings]
        self.ring = np.vstack([ring.ring for ring in self.rings])
        self.piece, self.reach = piece or data, 0.05 * bool({"point", "line"} & set(data))
        self.low = np.min([it.ring.min(axis=0) - it.radius for it in self.rings], axis=0)
        self.high = np.max([it.ring.max(axis=0) + it.radius for it in self.rings], axis=0)

    def box_gap(self, other):
        """Their boxes are this far apart, so they are too."""
        return max(*(self.low - other.high), *(other.low - self.high))

    def holds(self, points):
        inside = np.any([ring.holds(points) for ring in self.rings], axis=0)
        return np.all([inside, *(~hole.holds(points) for hole in self.holes)], axis=0)

    def is_within(self, reach, other):
        return self.box_gap(other) <= reach and self.gap(other) <= reach

    def depth(self, points):
        inside = np.max([ring.depth(points) for ring in self.rings], axis=0)
        return np.min([inside, *(-hole.depth(points) for hole in self.holes)], axis=0)

    def rim(self):
        points = np.vstack([ring.rim() for ring in self.rings + self.holes])
        return points[self.depth(points) > -TOLERANCE] if self.holes else points

    def gap(self, other):
        assert not self.holes + other.holes
        return min(a.gap(b) for a, b in product(self.rings, other.rings))

    def overlaps(self, other):
        if self.box_gap(other) > 0:
            return False
        deepest = max(other.depth(self.rim()).max(), self.depth(other.rim()).max())
        return deepest > 1.5 * TOLERANCE

    def blocks_sight(self, size=3, height=2):
        if "obscuring" in self.words:
            return True
        if self.parts:
            return any(part.blocks_sight(size, height) for part in self.parts)
        if 0 in (self.size, self.height):
            return False
        return self.height >= height if self.size is None else self.size >= size


def _cross(first, second):
    def splits(ring, points):
        side = np.roll(ring, -1, axis=0) - ring
        offset = points[None] - ring[:, None]
        turn = side[:, None, 0] * offset[..., 1] - side[:, None, 1] * offset[..., 0]
        return turn * np.roll(turn, -1, axis=1) < 0

    return bool((splits(first, second) & splits(second, first).T).any())


def _cuts(ring, starts, ends):
    """Which of some lines cross a ring?"""
    corners = ring.rim()[::6] if ring.radius else ring.ring[:: 1 + len(ring.ring) // 80]

    def turn(a, b, c):
        (ax, ay), (bx, by), (cx, cy) = (np.moveaxis(it, -1, 0) for it in (a, b, c))
        return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

    turns = turn(starts[:, None], ends[:, None], corners)
    line, side = np.nonzero(turns * np.roll(turns, -1, axis=1) <= 0)
    a, b = corners[side], np.roll(corners, -1, axis=0)[side]
    crosses = turn(a, b, starts[line]) * turn(a, b, ends[line]) <= 0
    return np.bincount(line[crosses], minlength=len(starts)) > 0


class Referee:
    def __init__(self, layout, scenario=None):
        """`scenario` is a built-in name, a path or data. The default is the layout's own."""
        scenario = scenario or layout.get("scenario", "vault-rental")
        if not isinstance(scenario, dict):
            builtin = SCENARIOS / f"{scenario}.yaml"
            scenario = read(builtin if builtin.exists() else scenario)
        scenario = extended(scenario)
        self.scenario, self.tosses = scenario, layout.get("tosses", {})
        self.units = units = scenario.get("units", "in")
        self.players = scenario.get("players", ["south", "north"])
        self.table = width, depth = inches(scenario["table"], units)
        self.unsure = set()  # Coverage is sampled, so a share close to its bound is passed.
        big = 2000
        middles = {
            "south": (0, -big / 2),
            "north": (0, depth + big / 2),
            "west": (-big / 2, 0),
            "east": (width + big / 2, 0),
        }
        self.edges = {
            side: Thing({"rect": [big, big], "at": list(at)}) for side, at in middles.items()
        }
        token = {key: inches(size, units) for key, size in scenario.get("token", {}).items()}
        self.groups = {
            "scenery": [Thing(dict(piece)) for piece in layout.get("scenery", [])],
            "tokens": [Thing(token | each) for each in layout.get("tokens", [])],
            "objectives": [Thing(each, units) for each in scenario.get("objectives", [])],
        }

    def select(self, selector, owner=None):
        head, _, part = selector.partition(".")
        if head in ("parts", "blockers") and head not in self.scenario.get("regions", {}):
            pieces, least = self.groups["scenery"], self.scenario.get("blocks_sight", {})
            found = [part for piece in pieces for part in piece.parts]
            found = found if head == "parts" else [it for it in pieces if it.blocks_sight(**least)]
            return [it for it in found if not part or part in it.words]
        if head in self.groups:
            return [it for it in self.groups[head] if not part or part in it.words]
        if head == "edge":
            return [edge for side, edge in self.edges.items() if part in ("", side)]
        region = self.scenario["regions"][head]
        shapes = [region]
        if isinstance(region, dict) and set(region) <= set(self.players):
            wanted = {
                "": self.players,
                "own": [owner],
                "opposing": [it for it in self.players if owner not in (None, it)],
            }.get(part, [part])
            shapes = [region[player] for player in wanted if player in region]
        flat = [one for shape in shapes for one in (shape if isinstance(shape, list) else [shape])]
        return [Thing(shape, self.units) for shape in flat]

    def broken(self):
        """Return the ids of the broken rules. Without tokens, their rules are passed over."""
        hanging = self.groups["scenery"] if self.scenario.get("overhang") else []
        off = any(
            edge.depth(item.at if item in hanging else item.rim()).max() > TOLERANCE
            for group in self.groups.values()
            for item, edge in product(group, self.edges.values())
            if item.box_gap(edge) <= 0
        )
        found = {"on-table"} if off else set()
        for rule in self.scenario["rules"]:
            kind = next(kind for kind in KINDS if kind in rule)
            about = str([value for key, value in rule.items() if key != "id"])
            if rule.get("level") == "advice" or ("tokens" in about and not self.groups["tokens"]):
                continue
            if not all(getattr(self, f"_{kind}")(rule)):
                found.add(rule["id"])
        return found

    def least_gap(self, group):
        return min(a.gap(b) for a, b in combinations(self.groups[group], 2))

    def _pairs(self, rule, kind):
        spared = [self.select(it) for it in rule.get("except", [])] or [[], []]
        for a in self.select(rule[kind][0]):
            for b in self.select(rule[kind][1], a.owner):
                friends = a.owner == b.owner or None in (a.owner, b.owner)
                excepted = any(x in spared[0] and y in spared[1] for x, y in ((a, b), (b, a)))
                if not (_same(a, b) or excepted or (rule.get("only") and friends)):
                    yield a, b

    def _gap(self, rule):
        for a, b in self._pairs(rule, "gap"):
            if "at_least" in rule:
                least = inches(rule["at_least"], self.units) - TOLERANCE
                yield a.box_gap(b) >= least or a.gap(b) >= least
            else:
                yield not a.is_within(inches(rule["more_than"], self.units) + TOLERANCE, b)

    def _no_overlap(self, rule):
        return (
            not (a.is_within(0, b) and a.overlaps(b)) for a, b in self._pairs(rule, "no_overlap")
        )

    def _coverage(self, rule):
        step = 0.0997
        points = np.stack(
            np.meshgrid(*(np.arange(step / 2, it, step) for it in self.table)), axis=2
        )

        def under(things):
            mask = np.zeros(points.shape[:2], bool)
            for thing in things:
                (west, south), (east, north) = (
                    (it / step).clip(0).astype(int) for it in (thing.low - step, thing.high + step)
                )
                box = np.s_[south : north + 1, west : east + 1]
                mask[box] |= thing.holds(points[box].reshape(-1, 2)).reshape(mask[box].shape)
            return mask

        ground = under(self.select(rule["in"])) if "in" in rule else np.ones(points.shape[:2], bool)
        whole = (under(self.select(rule["of"])) if "of" in rule else ground).sum()
        share = 100 * under(self.select(rule["coverage"]))[ground].sum() / max(whole, 1)
        doubt = 2 if "of" in rule else 0.4
        if _meets(rule, share - doubt) != _meets(rule, share + doubt):
            self.unsure.add(rule["id"])
        yield rule["id"] in self.unsure or not whole or _meets(rule, share)

    def _inside(self, item, selector, by):
        parts = self.select(selector, item.owner)
        if parts and parts[0].reach:
            gaps = (-it.depth(item.at)[0] if by == "centre" else it.gap(item) for it in parts)
            return min(gaps) <= 0.05 + TOLERANCE
        if not parts or by == "any-part":
            return any(item.overlaps(part) for part in parts)
        depths = np.max([it.depth(item.at if by == "centre" else item.rim()) for it in parts], 0)
        return depths.min() > (TOLERANCE if by == "centre" else -TOLERANCE)

    def _count(self, rule):
        if rule.get("per") == "piece":
            for piece in self.groups["scenery"]:
                yield _meets(rule, sum(piece.is_within(0.051, it) for it in self.groups["tokens"]))
            return
        for player in self.players if "per" in rule else [None]:
            count = sum(
                "in" not in rule or bool(self._inside(it, rule["in"], rule.get("by", "centre")))
                for it in self.select(rule["count"])
                if player in (None, it.owner)
            )
            if "of" not in rule:
                yield _meets(rule, count)
            elif total := sum(player in (None, it.owner) for it in self.select(rule["of"])):
                yield _meets(rule, 100 * count / total)

    def _place(self, rule):
        how = next(it for it in ("atop", "touching", "near", "inside", "outside") if it in rule)
        for item in self.select(rule["place"]):
            if item.owner is None and rule[how].endswith((".own", ".opposing")):
                continue
            others = [it for it in self.select(rule[how], item.owner) if not _same(it, item)]
            if how == "atop":
                yield any(it.depth(item.at)[0] >= -TOLERANCE - it.reach for it in others)
            elif how == "inside":
                yield self._inside(item, rule[how], "whole")
            elif how == "outside":
                yield not any(item.overlaps(it) for it in others)
            else:
                most = inches(rule["at_most"], self.units) if how == "near" else 0.05
                yield any(item.is_within(most + TOLERANCE, it) for it in others)

    def _align(self, rule):
        for item in self.select(rule["align"]):
            if "angle" in rule and "circle" not in item.piece:
                yield abs(math.remainder(item.piece.get("angle", 0), rule["angle"])) <= 0.05
            if "grid" in rule:
                off = [math.remainder(it, inches(rule["grid"], self.units)) for it in item.at]
                yield math.hypot(*off) <= TOLERANCE

    def _spots(self, selector, count, seed):
        """Return points by chance from a region or an edge."""
        chance, (width, depth) = np.random.default_rng(seed), self.table
        along = chance.random((count, 1))
        ends = {"south": [(0, 0), (width, 0)], "north": [(0, depth), (width, depth)]}
        ends |= {"west": [(0, 0), (0, depth)], "east": [(width, 0), (width, depth)]}
        things = self.select(selector)
        if selector.startswith("edge.") or things[0].reach:
            line = np.array(ends.get(selector.removeprefix("edge."), things[0].ring))
            return line[0] + along * (line[-1] - line[0])
        found = np.empty((0, 2))
        for _ in range(100):
            points = chance.random((count, 2)) * self.table
            found = np.vstack([found, points[np.any([it.holds(points) for it in things], axis=0)]])
            if len(found) >= count:
                break
        return found[:count]

    def _bare(self, rule):
        step, things = 0.25, self.select(rule["bare"])
        sides = (np.arange(0, it + step / 2, step) for it in self.table)
        points = np.stack(np.meshgrid(*sides), axis=2).reshape(-1, 2)
        if "in" in rule:
            points = points[np.any([it.depth(points) >= 0 for it in self.select(rule["in"])], 0)]
        else:
            points = points[((points >= 3) & (points <= np.subtract(self.table, 3))).all(axis=1)]
        most = inches(rule["at_most"], self.units) + TOLERANCE
        gaps = np.full(len(points), np.inf)
        for thing in things:
            near = ((points > thing.low - most - 1) & (points < thing.high + most + 1)).all(axis=1)
            gaps[near] = np.minimum(gaps[near], -thing.depth(points[near]))
        if most - 2 * step < gaps.max() <= most:
            self.unsure.add(rule["id"])
        yield gaps.max() <= most

    def sees(self, starts, ends):
        """Return, for the lines with neither end under a blocker, which are clear."""
        least = self.scenario.get("blocks_sight", {})
        clear, counted = np.ones((2, len(starts)), bool)
        for piece in self.groups["scenery"]:
            solids = [it for it in piece.parts or [piece] if it.blocks_sight(**least)]
            for it in {*solids, *[piece] * ("obscuring" in piece.words)}:
                is_on = it.holds(starts) | it.holds(ends)
                clear &= is_on | ~np.any([_cuts(ring, starts, ends) for ring in it.rings], axis=0)
                counted &= ~is_on | ("obscuring" in it.words)
        return clear[counted]

    def _sight(self, rule):
        starts, ends = (self._spots(it, 6000, n) for n, it in enumerate(rule["sight"]))
        count = min(len(starts), len(ends))
        share = 100 * self.sees(starts[:count], ends[:count]).mean()
        is_exact = rule.get("at_most") == "0%"
        if not share if is_exact else _meets(rule, share - 3) != _meets(rule, share + 3):
            self.unsure.add(rule["id"])  # A sample cannot find the thinnest cracks.
        yield rule["id"] in self.unsure or _meets(rule, share)

    def _turns(self, rule):
        if winner := self.tosses.get(rule["toss"]) if "toss" in rule else rule["first"]:
            first = self.players.index(winner) + (rule["first"] == "loser")
            for turn, item in enumerate(self.select(rule["turns"]), first):
                yield item.owner in (None, self.players[turn % len(self.players)])


def _meets(rule, value):
    if "roll" in rule:
        dice, sides, bonus = re.fullmatch(r"(\d*)D(\d+)([-+]\d+)?", rule["roll"]).groups()
        rolls = product(range(1, int(sides) + 1), repeat=int(dice or 1))
        return value in {sum(it) + int(bonus or 0) for it in rolls}
    bounds = {key: float(str(rule[key]).strip("%")) for key in BOUNDS if key in rule}
    return all(BOUNDS[key](value, bound) for key, bound in bounds.items())


def _same(a, b):
    """Are they one piece, or a piece and its part, or fellow parts?"""
    return a.piece is b.piece


def broken(layout, scenario=None):
    """Judge a layout, given as data or as the path of a YAML or JSON file."""
    return Referee(layout if isinstance(layout, dict) else read(layout), scenario).broken()
