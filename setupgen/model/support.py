"""Which piece a token stands on, or against."""

from dataclasses import replace

from setupgen.base.options import TOLERANCE
from setupgen.geometry.shapes import rotated
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.text.messages import Message, say

TOUCHING = 0.05  # The widest gap that counts as touching.


def carrier_of(token: Item, layout: Layout) -> Item | None:
    """Return the piece that a token stands on, or else one that it touches."""
    for ground, reach in ((token.centre, TOLERANCE), (token.footprint, TOUCHING + TOLERANCE)):
        for piece in reversed([*layout.near(ground, reach, "scenery")]):
            if ground.reaches(piece.footprint, reach):
                return piece
    return None


def riders_of(layout: Layout) -> dict[str, list[Item]]:
    """Return, by each piece's id, the tokens that it carries."""
    riders: dict[str, list[Item]] = {piece.id: [] for piece in layout.scenery}
    for token in layout.tokens:
        if piece := carrier_of(token, layout):
            riders[piece.id].append(token)
    return riders


def unlocked(layout: Layout) -> list[Item]:
    """Return the pieces and the tokens that may move. A locked token pins its piece."""
    pinned = [carrier_of(token, layout) for token in layout.tokens if token.locked]
    return [it for it in (*layout.scenery, *layout.tokens) if not (it.locked or it in pinned)]


def stands_on(token: Item, piece: Item) -> bool:
    return token.centre.reaches(piece.footprint, TOLERANCE)


def wet_tokens(layout: Layout) -> list[Item]:
    waters = layout.waters
    return [it for it in layout.tokens if any(it.footprint.reaches(w, -TOUCHING) for w in waters)]


def beside(token: Item, piece: Item) -> Message:
    return say("on {piece}" if stands_on(token, piece) else "against {piece}", piece=piece.id)


def carried(token: Item, before: Item, after: Item) -> Item:
    offset = token.at[0] - before.at[0], token.at[1] - before.at[1]
    x, y = after.position(rotated(offset, -before.angle))
    return replace(token, at=(round(x, 6), round(y, 6)))
