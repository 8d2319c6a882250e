"""What a page calls each item, and the facts that it gives with a name."""

import re
from collections.abc import Sequence

from setupgen.draw.typesetting import distinctly_shortened, shortened
from setupgen.model.items import Item, label
from setupgen.model.layout import Layout
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Joined, Message, Word, joined, player_name, say

_WIDEST = {"scenery": 7.0, "tokens": 7.0, "objectives": 10.0}  # In ems.
_WIDEST_KIND = 8.0


def dotted(*facts: Message | None) -> Joined:
    """Return those of the facts that are given, as one line."""
    return joined(filter(None, facts), " · ")


def seed_of(layout: Layout) -> Message | None:
    return None if layout.seed is None else say("seed {seed}", seed=str(layout.seed))


def full_name(item: Item) -> Message:
    """An objective goes by its name, or else by an id such as `banker-2` as "Banker 2"."""
    if item.group != "objectives":
        return label(item)
    if not item.name and (match := re.fullmatch(r"([^\W\d]{3,})(?:[-_ ](\d+))?", item.id)):
        return joined(filter(None, [Word(match[1], capital=True), match[2]]), " ")
    return item.name or item.id


def piece_title(piece: Item) -> Message:
    return piece.name or (Word(piece.kind, capital=True) if piece.kind else say("Piece"))


def token_title(owner: str | None) -> Message:
    return say("{player}’s token", player=player_name(owner)) if owner else say("Token")


def short_names(items: Sequence[Item], localizer: Localizer) -> dict[str, str]:
    """Return, by id, a name that is short enough for a map, and is the same in its lists."""
    names: dict[str, str] = {}
    for group, widest in _WIDEST.items():
        its = [item for item in items if item.group == group]
        full = [localizer(full_name(it)) if group == "objectives" else it.id for it in its]
        short = distinctly_shortened(full, widest, 1, True)
        names |= {item.id: name for item, name in zip(its, short, strict=True)}
    for token in (it for it in items if it.token_kind):
        names[token.id] += " " + shortened(localizer(token.token_kind or ""), _WIDEST_KIND, 1, True)
    return names
