"""Requests that can be met: a table is laid at random, and then rules are found that it obeys.

The table is measured by the referee, and every bound leaves it something to spare.
"""

import math
import random
from itertools import product

from referee import Thing, broken
from samples import ELL

PLAYERS = ["south", "north"]
KINDS = ["house", "wood", "wall"]
SHAPES = [{"rect": [5, 3]}, {"rect": [4, 1]}, {"circle": 4}, {"oval": [5, 3]}, {"polygon": ELL}]
RUIN = {"rect": [5, 4], "parts": [{"kind": "ruin", "l_shape": [4, 3, 0.5], "size": 4}]}
SPARE = 0.6


def _tightened(rule):
    """The referee measures ground roughly, so a coverage is tried with 1% less leeway."""
    ways = {"at_least": 1, "at_most": -1} if "coverage" in rule else {}
    return rule | {it: f"{float(rule[it][:-1]) + ways[it]}%" for it in ways if it in rule}


class Derived:
    """`layout` obeys `scenario`, and `collection` holds its pieces and a few more."""

    def __init__(self, seed, symmetric=False):
        self.chance, self.copies = random.Random(seed), 1 + symmetric
        self.width, self.depth = w, d = self.chance.choice([(48, 36), (36, 36), (44, 30)])
        self.regions = {
            "half": self._strips(d / 2),
            "deployment": self._strips(8),
            "middle": {"rect": [w / 2, d / 2], "at": [w / 2, d / 2]},
        }
        spots = [[w / 4, d / 2], [w * 3 / 4, d / 2]][: self.chance.choice([0, 2])]
        self.groups = {"objectives": [{"circle": 1, "at": at} for at in spots]}
        self.groups["scenery"], self.groups["tokens"] = [], []
        self._lay_scenery(self.chance.choice([4, 6, 8]))
        self._lay_tokens(self.chance.choice([2, 4, 6]))
        tokens = [{"owner": it["owner"], "at": it["at"]} for it in self.groups["tokens"]]
        self.layout = {"scenery": self.groups["scenery"], "tokens": tokens}
        spare = [self._piece() for _ in range(self.chance.choice([0, 0, 3]))] * self.copies
        pieces = [*self.groups["scenery"], *spare]
        self.collection = {
            "pieces": [{k: it[k] for k in it.keys() - {"at", "angle", "owner"}} for it in pieces]
        }
        self.scenario = {
            "table": [w, d],
            "regions": self.regions,
            "objectives": self.groups["objectives"],
            "token": {"circle": 1},
            "rules": [],
        }
        rules = [
            {"count": it, self.chance.choice(["exactly", "at_least"]): len(self.groups[it])}
            for it in ("scenery", "tokens")
        ]
        makers = [self._gap, self._place, self._place, self._count, self._kit, self._other]
        while len(rules) < 12:
            rule = self.chance.choice(makers)()
            if (
                rule
                and rule not in rules
                and not broken(self.layout, self._with([_tightened(rule)]))
            ):
                rules.append(rule)
        self.scenario = self._with(rules)

    def _with(self, rules):
        return self.scenario | {"rules": [{"id": f"r{n}"} | it for n, it in enumerate(rules)]}

    def _strips(self, depth):
        rows = zip(PLAYERS, (depth / 2, self.depth - depth / 2), strict=True)
        return {it: {"rect": [self.width, depth], "at": [self.width / 2, y]} for it, y in rows}

    def _piece(self):
        shape = self.chance.choice([*SHAPES, RUIN])
        return shape | {"kind": self.chance.choice(KINDS), "size": self.chance.choice([1, 4])}

    def _add(self, group, item, others, gap):
        """Add an item and any twin, if they keep a gap from some others and from the edges."""
        items = self.groups[group]
        new = [item | {"owner": PLAYERS[len(items) % 2]}]
        if self.copies == 2:
            at = [self.width - item["at"][0], self.depth - item["at"][1]]
            new.append(item | {"owner": "north", "at": at, "angle": item.get("angle", 0) + 180})
        things = [Thing(it) for it in (*new, *others)]
        if self._to_edge(things[0]) > 1 and all(things[0].gap(it) > gap for it in things[1:]):
            items += new

    def _to_edge(self, thing):
        rim = thing.rim()
        return min(rim.min(), ((self.width, self.depth) - rim).min())

    def _spot(self):
        return [round(self.chance.uniform(2, it - 2) * 2) / 2 for it in (self.width, self.depth)]

    def _lay_scenery(self, count):
        while len(pieces := self.groups["scenery"]) < count:
            piece = self._piece() | {"at": self._spot(), "angle": 15 * self.chance.randrange(24)}
            self._add("scenery", piece, [*pieces, *self.groups["objectives"]], 1.5)

    def _lay_tokens(self, count):
        habit = self.chance.choice(["atop", "touching", "anywhere"])
        while len(tokens := self.groups["tokens"]) < count:
            at, piece = self._spot(), Thing(self.chance.choice(self.groups["scenery"]))
            if habit != "anywhere":
                near = piece.at + [[self.chance.uniform(-4, 4) for _ in "xy"] for _ in range(400)]
                depth = piece.depth(near)
                fits = near[depth > 0.3 if habit == "atop" else abs(depth + 0.52) < 0.02]
                at = fits[0].round(3).tolist() if len(fits) else at
            self._add("tokens", {"circle": 1, "at": at}, [*tokens, *self.groups["objectives"]], 1.5)

    def _things(self, selector):
        group, _, word = selector.partition(".")
        if group in self.regions:
            region = self.regions[group]
            return [Thing(it) for it in ([region[word]] if word else [region])]
        things = [Thing(it) for it in self.groups.get(group, self.groups["scenery"])]
        if group == "parts":
            return [part for thing in things for part in thing.parts]
        if group == "blockers":
            return [thing for thing in things if thing.blocks_sight()]
        return [thing for thing in things if not word or word in thing.words]

    def _pieces(self):
        kinds = [f"scenery.{kind}" for kind in KINDS]
        return self.chance.choice(["scenery", "scenery", "blockers", "parts", *kinds, *kinds])

    def _subject(self):
        return "tokens" if self.chance.random() < 0.35 else self._pieces()

    def _other_end(self):
        others = ["edge", "objectives", "middle", "deployment.south"]
        return self.chance.choice([self._subject(), self._subject(), self.chance.choice(others)])

    def _nearest(self, subject, other):
        """Return each subject's gap from the nearest other."""
        mine = self._things(subject)
        if other == "edge":
            return [self._to_edge(it) for it in mine]
        theirs = self._things(other)
        pairs = ([a.gap(b) for b in theirs if a.piece is not b.piece] for a in mine)
        return [min(gaps, default=math.inf) for gaps in pairs]

    def _gap(self):
        pair = [self._subject(), self._other_end()]
        least = min(self._nearest(*pair), default=math.inf)
        if least < 1 + SPARE:
            return least > 0 and pair[1] != "edge" and {"no_overlap": pair}
        bound = self.chance.choice(["at_least", "more_than"])
        rivals = {"only": "rivals"} if pair[0] == pair[1] and self.chance.random() < 0.3 else {}
        return least < math.inf and {"gap": pair, bound: min(12, int(least - SPARE))} | rivals

    def _place(self):
        subject, other = self._subject(), self._other_end()
        how = self.chance.choice(["near", "near", "atop", "touching", "inside", "outside"])
        if not (gaps := self._nearest(subject, other)) or max(gaps) > 12:
            return None
        if how == "near":
            return {"place": subject, "near": other, "at_most": math.ceil(max(gaps) + SPARE)}
        if how in ("inside", "outside"):
            region = self.chance.choice(["middle", "half.own", "deployment.opposing"])
            return {"place": subject, how: region}
        return subject == "tokens" and {"place": subject, how: self._pieces()}

    def _counts(self, selector, where):
        zones = {
            "middle": [Thing(self.regions["middle"])] * 2,
            "half.own": [Thing(self.regions["half"][it]) for it in PLAYERS],
            "half.opposing": [Thing(self.regions["half"][it]) for it in PLAYERS[::-1]],
            None: [None] * 2,
        }[where]
        things = self._things(selector)
        return [
            len(
                [
                    it
                    for it in things
                    if it.owner == player and (not zone or zone.depth(it.at) > SPARE)
                ]
            )
            for player, zone in zip(PLAYERS, zones, strict=True)
        ]

    def _count(self):
        subject, where = self._subject(), self.chance.choice([None, "middle", "half.own"])
        bound = self.chance.choice(["exactly", "at_least", "at_most"])
        rule = {"count": subject, bound: sum(self._counts(subject, where))}
        return rule | ({"in": where} if where else {})

    def _kit(self):
        subject, where = self._subject(), self.chance.choice([None, "half.own", "half.opposing"])
        low, high = sorted(self._counts(subject, where))
        rule = {"count": subject, "per": "player", "at_least": low, "at_most": high}
        return high and rule | ({"in": where} if where else {})

    def _other(self):
        percent = 5 * self.chance.randrange(1, 16)
        where = self.chance.choice([{}, {"in": "middle"}, {"in": "half.north"}])
        bound = self.chance.choice(["at_least", "at_most"])
        options = [
            {"coverage": "scenery", bound: f"{percent / 5:g}%"} | where,
            {"count": self._pieces(), "of": "scenery", bound: f"{percent}%"} | where,
            {"count": "tokens", "of": "tokens", "in": "middle", bound: f"{percent}%"},
            {"count": "tokens", "per": "piece", "at_most": self.chance.randint(1, 2)},
            *(
                {"turns": it, **first}
                for it, first in product(("scenery", "tokens"), [{"first": "south"}])
            ),
        ]
        return self.chance.choice(options)

    def kept(self):
        """Return the first few pieces, and sometimes the first tokens."""
        pieces = self.copies * self.chance.randint(1, 2)
        tokens = self.layout["tokens"][: self.copies * self.chance.choice([0, 0, 1])]
        return {"scenery": self.layout["scenery"][:pieces], "tokens": tokens}
