"""The sets that pieces belong to. A piece with no theme suits every table."""

from collections import Counter
from collections.abc import Iterable, Sequence

from setupgen.base.errors import suggest
from setupgen.model.items import Item
from setupgen.text.messages import Message, counted, folded, joined, printable, say


def belongs(piece: Item, theme: str) -> bool:
    return folded(theme) in map(folded, piece.themes)


def suits(piece: Item, theme: str | None) -> bool:
    return not theme or not piece.themes or belongs(piece, theme)


def themes_of(pieces: Iterable[Item]) -> list[str]:
    """Return the themes, each in one spelling, starting with the one that has the most pieces."""
    themes = sorted(theme for piece in pieces for theme in piece.themes)
    spelt, counts = {folded(it): it for it in reversed(themes)}, Counter(map(folded, themes))
    return [spelt[it] for it in sorted(counts, key=lambda it: (-counts[it], it))]


def themes_on(pieces: Sequence[Item], wanted: str | None = None) -> list[str]:
    """Return a table's own theme, and then those that it has had to borrow from."""
    found = sorted(themes_of(pieces), key=lambda it: folded(it) != folded(wanted or ""))
    return found and [found[0], *themes_on([it for it in pieces if not suits(it, found[0])])]


def theme_title(themes: Sequence[str]) -> Message:
    return say("theme: {theme}", theme=joined(themes, " + ")) if themes else ""


def why_unknown(theme: str, pieces: Sequence[Item], source: Message) -> Message | None:
    if any(belongs(piece, theme) for piece in pieces):
        return None
    known = themes_of(pieces)
    advice = suggest(theme, known) if known else say("give its pieces a `theme`")
    return say(
        '{source} has no theme "{theme}"; {advice}',
        source=source,
        theme=printable(theme)[:80],
        advice=advice,
    )


def with_enough(pieces: Sequence[Item], theme: str, needed: int) -> list[Item]:
    """Return the pieces that suit a theme and, if they are too few, some of the fewest others."""
    own, others = ([it for it in pieces if suits(it, theme) == way] for way in (True, False))
    for other in themes_of(others):
        own += [it for it in others if belongs(it, other)][: max(0, needed - len(own))]
        others = [it for it in others if not belongs(it, other)]
    return own


def shortage_note(theme: str, missing: int, others: Sequence[str]) -> Message:
    return counted(
        missing,
        "the theme {theme} is {n} piece short, so it borrows from {others}",
        "the theme {theme} is {n} pieces short, so it borrows from {others}",
        theme=theme,
        others=joined(others),
    )
