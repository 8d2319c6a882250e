"""How kinds of scenery, regions and players look. Nothing is told apart by colour alone."""

import colorsys
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import shapely

from setupgen.draw.svg import INK, MUTED, WHITE, XY, Page, number
from setupgen.draw.view import View
from setupgen.model.items import Item
from setupgen.text.messages import folded
from setupgen.text.scenery_kinds import kind_in


class Look(NamedTuple):
    fill: str
    line: str
    tile: XY = (1, 1)
    strokes: str = ""
    scale: float = 1.0


_RING = "a.55 .55 0 1 0 .01 0"
_LOOKS = {
    "building": Look("#f0c0a6", "#9c4a26", (1.5, 1.5), "M-.5 .5l1-1M0 1.5L1.5 0M1 2l1-1"),
    "wood": Look("#b5dba3", "#36722f", (3.4, 3.4), f"M.85 .3{_RING}M2.55 2{_RING}"),
    "water": Look("#b7dcf2", "#23699a", (3, 1.5), "M0 .75q.75-.8 1.5 0t1.5 0"),
    "wall": Look("#d9d5cc", "#5a554b", (2.4, 2), "M0 .5h2.4M0 1.5h2.4M.6 .5v1M1.8 0v.5M1.8 1.5v.5"),
    "ruin": Look("#dcc6e6", "#6b447f", (2.8, 2.8), "M.3 .3v.8h.8M1.7 1.7h.8v.8"),
    "rock": Look("#b9c2cf", "#414d5e", (3, 3), "M.2 1.1l.55-.9l.55 .9zM1.7 2.6l.55-.9l.55 .9z"),
    "hill": Look("#efe0a0", "#82691a", (4, 3), "M.2 1.1q.8-1.3 1.6 0M2.2 2.6q.8-1.3 1.6 0"),
    "hedge": Look(
        "#8fcab8", "#1c6450", (2, 2), "M.2 .2l.6 .6m0-.6l-.6 .6M1.2 1.2l.6 .6m0-.6l-.6 .6"
    ),
    "crates": Look("#dfbb7c", "#74501a", (1.9, 1.9), "M0 0l1.9 1.9M0 1.9L1.9 0"),
    "field": Look("#e2ec9f", "#66741a", (1.3, 2), "M.65 0v2"),
    "trench": Look("#cdb3a5", "#5f4030", (2, 1.1), "M0 .55h2"),
    "rubble": Look("#f5c9d6", "#96395a", (1.6, 1.6), "M.3 .4h.2M1.1 1.2h.2"),
    "swamp": Look("#b9e5e2", "#1d6f6c", (2.4, 2.4), "M1.2 .6v1.2M.6 1.2h1.2"),
    "bridge": Look("#c3c3f0", "#43439a", (1.7, 1.7), "M0 .85h1.7M.85 0v1.7"),
    "road": Look("#fbd9a0", "#99610a", (1.5, 1.5), "M-.5 1l1 1M0 0l1.5 1.5M1 -.5l1 1"),
}
# For kinds that are not known. None of these is a known kind's pattern, which would mislead.
_NEUTRAL = (
    ((2.4, 2.4), "M.3 .6h.9M1.5 1.8h.9"),
    ((2.6, 2.6), "M.8 .8h1v1h-1z"),
    ((2.4, 2.4), "M.6 .2v.9M1.8 1.4v.9"),
    ((2.6, 2.6), "M1.3 .5l.8 .8l-.8 .8l-.8-.8z"),
    ((2.4, 2.4), "M.2 1l.8-.8M1.4 1.4l.8 .8"),
    ((2.6, 2.2), "M.9 .4l.7 .7l-.7 .7"),
)
_PLAIN = Look("#d5d8dd", "#4a5058")
_PLAYERS = ("#1c4f9c", "#c2560a", "#1f7a4d", "#7b3294", "#8a6d00", "#00707f", "#a3214f", "#4a5058")
# In a circle of radius 1. Players also alternate between solid and hollow discs.
_EMBLEMS = (
    "M0 .62L-.56-.36H.56Z",
    "M-.4-.4H.4V.4H-.4Z",
    "M0-.65L.55 0L0 .65L-.55 0Z",
    "M-.18-.6h.36v.42h.42v.36h-.42v.42h-.36v-.42h-.42v-.36h.42Z",
    "M-.6-.18H.6V.18H-.6Z",
    "M0-.62L.56 .36H-.56Z",
    "M-.18-.6H.18V.6H-.18Z",
    "M-.45-.45H.45L-.45 .45H.45Z",
)
_STAR = "M0-.78L.2-.27L.74-.24L.32 .1L.46 .63L0 .33L-.46 .63L-.32 .1L-.74-.24L-.2-.27Z"
_ZONES = (
    Look("#e9edf3", "#7d8aa0"),
    Look("#f7f0df", "#b39b5e", (2.5, 2.5), "M1.2 1.25h.1"),
    Look("#e6f2ea", "#7fa88c", (4, 4), "M0 4L4 0"),
    Look("#f5e8ee", "#b98ba0", (4, 4), "M0 0L4 4"),
    Look("#e6f1f5", "#7ba5b5", (3, 3), "M1.5 0v3"),
    Look("#f0ece6", "#a39784", (3, 3), "M0 1.5h3"),
)


class _Layer(NamedTuple):
    """A piece's base, or one of its parts."""

    item: Item
    kind: str | None
    colour: str | None
    tint: float  # It lightens the look, towards 1, or darkens it, towards -1.


def _layers(piece: Item) -> Iterator[_Layer]:
    """Parts are darker than the base that they stand on."""
    if base := piece.base:
        yield _Layer(base, piece.kind, piece.colour, 0.45 * bool(piece.parts))
    for part in piece.placed_parts:
        colour = part.colour or (None if part.kind else piece.colour)
        raised = bool(base) and not part.is_flat and not part.colour
        yield _Layer(part, part.kind or piece.kind, colour, -0.6 * raised)


def _covered(layers: Sequence[_Layer]) -> Iterator[int]:
    """Yield the place of each layer that a later one of another piece lies on."""
    grounds = [layer.item.footprint.outline for layer in layers]
    tree = shapely.STRtree(grounds)
    for index, ground in enumerate(grounds):
        near = (n for n in tree.query(ground).tolist() if n > index)
        above = (grounds[n] for n in near if layers[n].item.id != layers[index].item.id)
        if any(ground.intersects(other) and not ground.touches(other) for other in above):
            yield index


class Palette:
    """With `ink`, everything is black, white or grey."""

    def __init__(self, pieces: Iterable[Item], players: Sequence[str], *, ink: bool) -> None:
        self.ink, self.players = ink, players
        self.alarm = "#000000" if ink else "#c4161c"
        self.highlight = "#000000" if ink else "#ffee00"  # Like a marker pen, and no scenery.
        self.tape = "#000000" if ink else "#a0146e"
        members = (it for piece in pieces for it in (piece, *piece.parts))
        kinds = dict.fromkeys(folded(it.kind) for it in members if it.kind)
        families: dict[str | None, list[str]] = {}
        for kind in sorted(kinds, key=lambda kind: kind not in _LOOKS):
            families.setdefault(kind_in(kind), []).append(kind)
        self._looks = {
            kind: _variant(_LOOKS[family], rank) if family else _neutral(rank)
            for family, its in families.items()
            for rank, kind in enumerate(its)
        }

    def tone(self, colour: str) -> str:
        """Return a colour as it prints: itself, or the grey that is as light."""
        if not self.ink:
            return colour
        red, green, blue = bytes.fromhex(colour[1:])
        return "#" + f"{round(0.3 * red + 0.59 * green + 0.11 * blue):02x}" * 3

    def pieces(self, page: Page, pieces: Iterable[Item], view: View, stroke: float = 0.35) -> None:
        """Draw the largest shapes first. An outline that is covered shows through as dashes."""
        layers: list[_Layer] = []
        for piece in pieces:
            layers += _layers(piece)
            if shapely.get_num_geometries(ground := piece.footprint.outline) > 1:
                tie = view.path(ground.convex_hull)  # It shows which loose parts are one piece.
                page.outline(tie, MUTED, 0.2, dashes=".6 .6")
        layers.sort(key=lambda layer: -round(layer.item.shape.area, 6))
        outlines = [view.path(layer.item.footprint.outline) for layer in layers]
        for layer, outline in zip(layers, outlines, strict=True):
            self._paint(page, outline, layer, stroke)
        for index in _covered(layers):
            page.outline(outlines[index], INK, 0.2, dashes=".7 .6")

    def fill(self, piece: Item) -> str:
        """Return the one colour that stands for a piece where there is no room for a pattern."""
        look = self._looks[folded(piece.kind)] if piece.kind else _PLAIN
        return self.tone(_hexadecimal(piece.colour) if piece.colour else look.fill)

    def _paint(self, page: Page, outline: str, layer: _Layer, stroke: float) -> None:
        _, kind, colour, tint = layer
        look = self._looks[folded(kind)] if kind else _PLAIN
        id = f"kind-{list(self._looks).index(folded(kind))}" if kind else ""
        if colour and not self.ink:
            fill = _hexadecimal(colour)
            look = look._replace(fill=fill, line=_mixed(fill, "#000000", 0.55))
            id += f"-{fill[1:]}"
        line = "#000000" if self.ink else look.line
        fill = WHITE if self.ink and kind else self.tone(look.fill)
        page.path(outline, fill=_mixed(fill, WHITE if tint > 0 else line, abs(tint)))
        id, strokes = (f"{id}-base", _mixed(line, WHITE, tint)) if tint > 0 else (id, line)
        pattern = page.pattern(id, look.tile, look.strokes, strokes, look.scale)
        page.path(outline, fill=pattern, stroke=line, stroke_width=stroke)

    def zone(self, page: Page, outline: str, index: int) -> None:
        look = _ZONES[index % len(_ZONES)]
        line = self.tone(look.line)
        page.path(outline, fill=self.tone(look.fill), fill_rule="evenodd", fill_opacity=0.85)
        scale = 1 + index // len(_ZONES) * 0.6
        fill = page.pattern(f"zone-{index}", look.tile, look.strokes, line, scale)
        page.path(outline, fill=fill, fill_rule="evenodd", stroke=line, stroke_width=0.3)

    def colour(self, player: str | None) -> str:
        return INK if self.ink or player is None else _PLAYERS[self.players.index(player)]

    def tape_of(self, item: Item) -> str:
        """Return the colour of an item's tape lines and numbers."""
        return self.tape if item.group == "scenery" else self.colour(item.owner)

    def marker(self, page: Page, at: XY, radius: float, item: Item, outline: str = "") -> None:
        """Draw a token or an objective as a disc, or with the outline that is given."""
        if item.group == "tokens":
            self.token(page, at, radius, item.owner, outline)
        else:
            _marker(page, at, radius, outline, _STAR, INK, "#b4b4b4" if self.ink else "#ffd54a")

    def token(
        self, page: Page, at: XY, radius: float, owner: str | None, outline: str = ""
    ) -> None:
        index, colour = self.players.index(owner) if owner else 1, self.colour(owner)
        emblem = _EMBLEMS[index] if owner else f"M0-.4{_RING.replace('.55', '.4')}"
        _marker(page, at, radius, outline, emblem, colour, WHITE if index % 2 else colour)


def _marker(
    page: Page, at: XY, radius: float, outline: str, emblem: str, colour: str, fill: str
) -> None:
    if outline:
        page.path(outline, fill=fill, stroke=colour, stroke_width=0.35)
    else:
        page.circle(*at, radius + 0.3, fill=WHITE)
        page.circle(*at, radius * 0.9, fill=fill, stroke=colour, stroke_width=radius * 0.2)
    place = f"translate({number(at[0])} {number(at[1])}) scale({number(radius * 0.92)})"
    page.path(emblem, fill=WHITE if fill == colour else colour, transform=place)


def _variant(look: Look, rank: int) -> Look:
    """A second kind of building still looks like one: it is darker, and its pattern is wider."""
    darker = _mixed(look.fill, look.line, 0.5 * rank / (rank + 2))
    return look._replace(fill=darker, scale=1 + 0.6 * rank)


def _neutral(rank: int) -> Look:
    """Return a grey with a faint hue of its own."""
    rounds, which = divmod(rank, len(_NEUTRAL))
    hue = (0.1 + rank * 0.381966) % 1
    fill, line = (
        "#" + "".join(f"{round(255 * part):02x}" for part in colorsys.hls_to_rgb(hue, light, 0.12))
        for light in (0.88 - 0.05 * (rank % 3), 0.33)
    )
    return Look(fill, line, *_NEUTRAL[which], 1 + rounds * 0.5)


def _hexadecimal(colour: str) -> str:
    import webcolors

    return colour if colour.startswith("#") else str(webcolors.name_to_hex(colour))


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)
