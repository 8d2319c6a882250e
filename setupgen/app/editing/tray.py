"""The pieces that may be put on a table, and how many of each are left."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from setupgen.model.collection import Collection
from setupgen.model.items import Item
from setupgen.search.event.stock import Stock
from setupgen.text.messages import Message


def title_of(collection: Collection) -> Message:
    return collection.name or (collection.path.name if collection.path else collection.title)


def different_pieces(collection: Collection) -> list[Item]:
    return list(dict.fromkeys((*collection.pieces, *collection.none_left)))


def left_over(collection: Collection, standing: Sequence[Item]) -> Counter[Item]:
    """A piece that has been flipped is still the club's, and a run uses up its sections."""
    stock = Stock(collection.pieces)

    def as_owned(piece: Item) -> Item:
        flipped = replace(piece, mirror=not piece.mirror)
        return flipped if stock.identity_of(flipped) and not stock.identity_of(piece) else piece

    stock.take(stock.apart(map(as_owned, standing)))
    return Counter(stock.free)


def is_used_up(collection: Collection, standing: Sequence[Item], piece: Item) -> bool:
    """Does the collection list such a piece, and have none to spare?"""
    listed = replace(collection, pieces=(*collection.pieces, *collection.none_left))
    is_listed = left_over(listed, [piece]).total() < len(listed.pieces)
    return is_listed and left_over(collection, standing) == left_over(
        collection, [*standing, piece]
    )
