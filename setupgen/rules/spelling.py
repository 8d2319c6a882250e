"""Kinds and tags that a rule passes over because of a slip of the keyboard."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from setupgen.base.errors import InputError, InputProblem
from setupgen.model.findings import Finding
from setupgen.model.items import OBSCURING, Item
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.rules.judge import all_rules
from setupgen.rules.rule import Rule
from setupgen.rules.selectors import Items
from setupgen.text.messages import Message, folded, located, say
from setupgen.text.scenery_kinds import kind_called, spellings_of

_LONG = 6  # Letters. A longer word has few neighbours that are words too.
_SHORT = 4  # Letters. Words this short often differ by one: wall and well.


class _Slip(NamedTuple):
    rule: Rule
    item: Item
    message: Message
    is_the_rules: bool  # Nothing has the rule's word, and it is no kind that setupgen knows.


def misspelt_words(layout: Layout) -> Iterator[Finding]:
    for rule, item, message, _ in _slips(layout.scenario, layout.items):
        yield rule.finding(message, [item])


def refuse_misspelt_words(scenario: Scenario, items: Sequence[Item], file: str | None) -> None:
    """`file` is where the items are written."""
    if problems := dict.fromkeys(_problem(it, file) for it in _slips(scenario, items)):
        raise InputError(*problems)


def _problem(slip: _Slip, file: str | None) -> InputProblem:
    rule, item, message, is_the_rules = slip
    if file and not is_the_rules:
        if item.line:
            return InputProblem(message, file, item.line)
        message = located(file, None, message)
    return InputProblem(message, rule.file, rule.line or None)


def _slips(scenario: Scenario, items: Sequence[Item]) -> Iterator[_Slip]:
    wanted = {
        selector: rule
        for rule in reversed(all_rules(scenario))
        for it in rule.selectors
        if isinstance(it, Items)
        for selector in (it, *[Items("scenery", OBSCURING)] * bool(it.blocking))
        if selector.word
    }
    in_rules = {folded(it.word or "") for it in wanted}
    own_pieces = () if isinstance(scenario.collection, str) else scenario.collection.pieces
    for selector, rule in wanted.items():
        word, strays = folded(selector.word or ""), dict[str, Item]()
        others = spellings_of(selector.kind) if selector.kind else ()
        meant = [word, *(it for it in others if len(it) > _LONG)]
        level = Items(selector.group, parts=selector.parts)
        members = [it for item in items for it in level.members(item)]
        is_known = kind_called(word) or word == OBSCURING or any(map(selector.matches, members))
        # Two words that the rules both use are told apart, unless no piece anywhere has one.
        is_real = is_known or selector.group != "scenery" or selector.count(own_pieces)
        for item in (it for it in members if not selector.matches(it)):
            for stray in sorted(item.words):
                typed = folded(stray)
                if not (is_real and typed in in_rules) and any(
                    is_a_slip(it, typed) for it in meant
                ):
                    strays.setdefault(stray, item)
        for stray, item in strays.items():
            message = say(
                "the rule {rule} is about “{word}”, and {item} is “{stray}”; spell them alike or, "
                "if they are different things, less alike",
                rule=rule.id,
                word=selector.word or "",
                item=item.id or item.name or say("a piece"),
                stray=stray,
            )
            yield _Slip(rule, item, message, not is_known)


@lru_cache(maxsize=1024)
def is_a_slip(a: str, b: str) -> bool:
    """Is one letter added, changed or swapped with the next (Damerau's four kinds of slip)?

    A first letter is seldom mistyped, and a digit never is: rough is not tough, nor tier-1 tier-2.
    """
    start = _shared_start(a, b)
    end = _shared_start(a[start:][::-1], b[start:][::-1])
    x, y = a[start : len(a) - end], b[start : len(b) - end]
    if a == b or re.search(r"\d", x + y) or (kind_called(a) and kind_called(b)):
        return False
    if len(x) == 2 and x == y[::-1]:
        return True
    is_telling = max(len(a), len(b)) > _SHORT or set(a) == set(b)
    is_suffix = not end and a[start - 1 : start] in "-_ "  # As in zone-a and zone-b.
    return max(len(x), len(y)) == 1 and start > 0 and is_telling and not is_suffix


def _shared_start(a: str, b: str) -> int:
    unlike = (n for n, (x, y) in enumerate(zip(a, b, strict=False)) if x != y)
    return next(unlike, min(len(a), len(b)))
