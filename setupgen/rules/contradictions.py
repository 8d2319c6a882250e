"""Pairs of rules that plainly cannot both be met."""

from setupgen.base.options import TOLERANCE
from setupgen.rules.count import Count
from setupgen.rules.gap import Gap
from setupgen.rules.place import Place
from setupgen.rules.rule import Rule


def contradicts(a: Rule, b: Rule, players: int) -> bool:
    """A false answer proves nothing: only the generator can show that a table exists."""
    if "advice" in (a.level, b.level):
        return False
    return _defeats(a, b, players) or _defeats(b, a, players)


def _defeats(a: Rule, b: Rule, players: int) -> bool:
    if isinstance(a, Count) and isinstance(b, Count):
        # Everything that `a` asks for counts towards the most that `b` allows.
        same_things = a.subject.group == b.subject.group and b.subject.word in (
            None,
            a.subject.word,
        )
        same_place = b.zone is None or (a.zone, a.by) == (b.zone, b.by)
        least = a.low * (players if a.per_player else 1)
        return same_things and same_place and least > b.high * (players if b.per_player else 1)
    if not isinstance(b, Place) or a.subject != b.subject:
        return False
    if isinstance(a, Gap) and a.other == b.other and not a.spared and not a.rivals_only:
        return b.how != "outside" and a.reach >= b.most + TOLERANCE
    return isinstance(a, Place) and a.other == b.other and (a.how, b.how) == ("inside", "outside")
