"""A second judge, written from the format reference. It shares no code or geometry with setupgen.

It reads plain data, as `yaml.safe_load` gives it, and measures with numpy alone.
"""

import json
import math
from itertools import combinations, product
from pathlib import Path

import numpy as np
import yaml

import setupgen

TOLERANCE = 0.001
PER_INCH = {"in": 1, "cm": 2.54, "mm": 25.4}
SCENARIOS = Path(setupgen.__file__).parent / "data" / "scenarios"


def read(path):
    text = Path(path).read_text(encoding="utf-8")
    return json.loads(text) if str(path).endswith(".json") else yaml.safe_load(text)


def inches(value, units="in"):
    if isinstance(value, list):
        return [inches(each, units) for each in value]
    if isinstance(value, str):
        value, units = value.split()
    return float(value) / PER_INCH[units]


class Thing:
    """A ring of points and a radius around it. A circle's ring is its centre."""

    def __init__(self, data, units="in"):
        self.id, self.owner = data.get("id"), data.get("owner")
        self.words = {data.get("kind"), *data.get("tags", [])}
        self.radius, middle = 0.0, None
        if "circle" in data:
            ring, self.radius = np.zeros((1, 2)), inches(data["circle"], units) / 2
        elif "rect" in data:
            ring = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * inches(data["rect"], units) / 2
        elif "oval" in data:
            turns = np.linspace(0, math.tau, 300, endpoint=False)
            ring = np.c_[np.cos(turns), np.sin(turns)] * inches(data["oval"], units) / 2
        else:
            ring = np.array(inches(data["polygon"], units))
            middle = (ring.min(axis=0) + ring.max(axis=0)) / 2
            ring = ring - middle
        self.at = np.array(inches(data["at"], units)) if "at" in data else middle
        turn = math.radians(data.get("angle", 0))
        cos, sin = math.cos(turn), math.sin(turn)
        self.ring = ring @ np.array([[cos, sin], [-sin, cos]]) + self.at

    def depth(self, points):
        """How far inside each point is: negative outside."""
        points = np.reshape(points, (-1, 1, 2))
        a, b = self.ring, np.roll(self.ring, -1, axis=0)
        side = b - a
        along = ((points - a) * side).sum(axis=2) / np.maximum((side**2).sum(axis=1), 1e-30)
        away = np.linalg.norm(points - a - along.clip(0, 1)[..., None] * side, axis=2).min(axis=1)
        x, y = points[..., 0], points[..., 1]
        straddles = (a[:, 1] > y) != (b[:, 1] > y)
        cut = a[:, 0] + (y - a[:, 1]) * side[:, 0] / np.where(side[:, 1], side[:, 1], 1)
        inside = (straddles & (x < cut)).sum(axis=1) % 2 == 1
        return np.where(inside, away, -away) + self.radius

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

    def overlaps(self, other):
        return other.depth(np.vstack([self.rim(), self.ring])).max() > 1.5 * TOLERANCE or (
            self.depth(other.rim()).max() > 1.5 * TOLERANCE
        )


def _cross(first, second):
    def splits(ring, points):
        side = np.roll(ring, -1, axis=0) - ring
        offset = points[None] - ring[:, None]
        turn = side[:, None, 0] * offset[..., 1] - side[:, None, 1] * offset[..., 0]
        return turn * np.roll(turn, -1, axis=1) < 0

    return bool((splits(first, second) & splits(second, first).T).any())


class Referee:
    def __init__(self, layout, scenario=None):
        """`scenario` is a built-in name, a path or data. The default is the layout's own."""
        scenario = scenario or layout.get("scenario", "vault-rental")
        if not isinstance(scenario, dict):
            builtin = SCENARIOS / f"{scenario}.yaml"
            scenario = read(builtin if builtin.exists() else scenario)
        self.scenario, self.tosses = scenario, layout.get("tosses", {})
        self.units = units = scenario.get("units", "in")
        self.players = scenario.get("players", ["south", "north"])
        width, depth = inches(scenario["table"], units)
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
            "scenery": [Thing(piece) for piece in layout.get("scenery", [])],
            "tokens": [Thing(token | each) for each in layout.get("tokens", [])],
            "objectives": [Thing(each, units) for each in scenario.get("objectives", [])],
        }

    def select(self, selector, owner=None):
        head, _, part = selector.partition(".")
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
        items = [item for group in self.groups.values() for item in group]
        off = any(
            edge.depth(item.ring).max() + item.radius > TOLERANCE
            for item, edge in product(items, self.edges.values())
        )
        found = {"on-table"} if off else set()
        for rule in self.scenario["rules"]:
            kind = next(kind for kind in ("gap", "count", "place", "turns") if kind in rule)
            about = str([value for key, value in rule.items() if key != "id"])
            if rule.get("level") == "advice" or ("tokens" in about and not self.groups["tokens"]):
                continue
            if not all(getattr(self, f"_{kind}")(rule)):
                found.add(rule["id"])
        return found

    def least_gap(self, group):
        return min(a.gap(b) for a, b in combinations(self.groups[group], 2))

    def _gap(self, rule):
        spared = [self.select(it) for it in rule.get("except", [])] or [[], []]
        for a in self.select(rule["gap"][0]):
            for b in self.select(rule["gap"][1], a.owner):
                friends = a.owner == b.owner or None in (a.owner, b.owner)
                excepted = any(x in spared[0] and y in spared[1] for x, y in ((a, b), (b, a)))
                if a is b or excepted or (rule.get("only") and friends):
                    continue
                if "at_least" in rule:
                    yield a.gap(b) >= inches(rule["at_least"], self.units) - TOLERANCE
                else:
                    yield a.gap(b) > inches(rule["more_than"], self.units) + TOLERANCE

    def _inside(self, item, selector, by):
        parts = self.select(selector, item.owner)
        if not parts or by == "any-part":
            return any(item.overlaps(part) for part in parts)
        depths = np.max([it.depth(item.at if by == "centre" else item.rim()) for it in parts], 0)
        return depths.min() > (TOLERANCE if by == "centre" else -TOLERANCE)

    def _count(self, rule):
        for player in self.players if "per" in rule else [None]:
            count = sum(
                "in" not in rule or bool(self._inside(it, rule["in"], rule.get("by", "centre")))
                for it in self.select(rule["count"])
                if player in (None, it.owner)
            )
            yield rule.get("at_least", 0) <= count <= rule.get("at_most", math.inf)
            yield rule.get("more_than", -1) < count == rule.get("exactly", count)

    def _place(self, rule):
        how = next(it for it in ("atop", "touching", "near", "inside", "outside") if it in rule)
        for item in self.select(rule["place"]):
            if item.owner is None and rule[how].endswith((".own", ".opposing")):
                continue
            others = [it for it in self.select(rule[how], item.owner) if it is not item]
            if how == "atop":
                yield any(it.depth(item.at)[0] >= -TOLERANCE for it in others)
            elif how == "inside":
                yield self._inside(item, rule[how], "whole")
            elif how == "outside":
                yield not any(item.overlaps(it) for it in others)
            else:
                most = inches(rule["at_most"], self.units) if how == "near" else 0.05
                yield any(item.gap(it) <= most + TOLERANCE for it in others)

    def _turns(self, rule):
        if winner := self.tosses.get(rule["toss"]):
            first = self.players.index(winner) + (rule["first"] == "loser")
            for turn, item in enumerate(self.select(rule["turns"]), first):
                yield item.owner in (None, self.players[turn % len(self.players)])


def broken(layout, scenario=None):
    """Judge a layout, given as data or as the path of a YAML or JSON file."""
    return Referee(layout if isinstance(layout, dict) else read(layout), scenario).broken()
