"""Sharing a club's themes out between its tables, and filling each table's box from its own."""

import statistics
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from setupgen.base.errors import NoLayoutFound
from setupgen.model.event import Event
from setupgen.model.items import Item
from setupgen.model.themes import belongs, themes_of, with_enough
from setupgen.search.event.box_split import Box, figures_of
from setupgen.search.event.boxes import box_size, new_boxes
from setupgen.text.messages import folded


def themed_boxes(
    event: Event, seed: int, club: Sequence[Item], wanted: Sequence[str | None]
) -> list[tuple[str | None, Box]]:
    """Return a theme and a box for each table. Those that must mix themes are filled last."""
    size, left = box_size(event), list(club)
    if not (size and wanted and themes_of(club)):
        return [(None, box) for box in new_boxes(event, seed, club, len(wanted))]
    themes, least = _shared_out(club, wanted), event.rounds[-1].blocks_sight
    sets = ([it for it in club if belongs(it, theme)] for theme in themes_of(club))
    figures = zip(*(figures_of(it, least) for it in sets), strict=True)
    usual = [statistics.median(it) for it in figures]
    found: dict[int, Box] = {}

    def fill(places: Sequence[int], pool: Sequence[Item]) -> None:
        boxes = new_boxes(event, seed, pool, len(places), usual)
        for place, box in zip(places, boxes, strict=True):
            found[place] = [_taken(left, piece, themes[place]) for piece in box]

    for theme in sorted(set(themes), key=lambda it: (_owned(club, it) / themes.count(it), it)):
        places = [place for place, it in enumerate(themes) if it == theme]
        places.sort(key=lambda place: not wanted[place])
        for count in range(len(places), 0, -1):
            with suppress(NoLayoutFound):
                fill(places[:count], _pool(left, theme, count * size, event))
                break
    mixed = [place for place in range(len(wanted)) if place not in found]
    try:
        for place in mixed:
            fill([place], with_enough(left, themes[place], size))
    except NoLayoutFound:  # Some kind or pair is scarce, and only the whole club may have enough.
        return list(zip(themes, new_boxes(event, seed, club, len(wanted)), strict=True))
    return [(theme, found[place]) for place, theme in enumerate(themes)]


def _owned(pieces: Sequence[Item], theme: str) -> float:
    """A piece that is in several sets counts for a part in each."""
    return sum(1 / len(it.themes) for it in pieces if belongs(it, theme))


def _shared_out(club: Sequence[Item], wanted: Sequence[str | None]) -> list[str]:
    """Themes get tables as parties get seats, by D'Hondt's method."""
    spelt = {folded(it): it for it in [*filter(None, wanted), *themes_of(club)]}
    owned = {theme: _owned(club, theme) for theme in themes_of(club)}
    tables = Counter(spelt[folded(it)] for it in wanted if it)
    themes = []
    for theme in wanted:
        if not theme:
            theme = max(owned, key=lambda it: round(owned[it] / (tables[it] + 1), 6))
            tables[theme] += 1
        themes.append(spelt[folded(theme)])
    return themes


def _pool(left: Sequence[Item], theme: str, needed: int, event: Event) -> list[Item]:
    """Pieces that other themes could use too come in only if the theme's own are not enough."""
    own = [it for it in left if belongs(it, theme)]
    only = [it for it in own if len(it.themes) == 1]
    enough = (it for it in (only, own) if len(it) >= needed and not event.symmetric)
    return next(enough, own + [it for it in left if not it.themes])


def _taken(left: list[Item], piece: Item, theme: str) -> Item:
    """Take a piece out of those left. Its copies may differ in their themes."""
    alike = (n for n, it in enumerate(left) if it == piece)
    return left.pop(
        min(alike, key=lambda n: (left[n].themes != piece.themes, not belongs(left[n], theme)))
    )
