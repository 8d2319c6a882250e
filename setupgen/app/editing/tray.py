"""The pieces that may be put on a table, and how many of each are left."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from setupgen.app.event.game_pages import table_title
from setupgen.base.errors import InputError
from setupgen.model.collection import Collection
from setupgen.model.items import Item
from setupgen.search.event.differences import rounds_named
from setupgen.search.event.stock import Stock
from setupgen.store.event_folder import EventFolder, game_of
from setupgen.store.loading import Folder
from setupgen.text.messages import Message


def title_of(collection: Collection) -> Message:
    return collection.name or (collection.path.name if collection.path else collection.title)


def free_for_event_table(file: Path, named: Path | None) -> Collection | None:
    """Return what no other table has, if a file is an event's game and `named` no other scenery."""
    game = game_of(file)
    record = EventFolder(file.parent).record() if game else None
    tables = {it.number: it for it in record.tables} if record else {}
    if not game or not (own := tables.pop(game[0], None)) or not own.scenery:
        return None
    club = Folder(file.parent).collection(own.scenery)
    if named not in (None, club.path):
        return None
    stock = Stock(club.pieces)
    for other in tables.values():
        if other.scenery == own.scenery and not other.shelved:
            stock.take_held(other.holds)
    return replace(club, pieces=tuple(stock.free), none_left=tuple(different_pieces(club)))


def other_games(file: Path | None) -> dict[str, Message]:
    """If a file is one of an event's games, return the title of each of them by its file's name."""
    if not (file and game_of(file)):
        return {}
    folder, names = EventFolder(file.parent), {}
    with suppress(InputError):
        names = {it.number: it.name for it in record.tables} if (record := folder.record()) else {}
    return {
        folder.file(table, round).name: table_title(table, names.get(table), rounds_named([round]))
        for table, round in sorted(folder.games())
    }


def unlisted(collection: Collection, pieces: Iterable[Item]) -> list[Item]:
    """Return one of each piece that a collection does not list, whichever way round."""
    stock = Stock(different_pieces(collection))
    apart = dict.fromkeys(stock.apart(pieces))
    flips = ((it, replace(it, mirror=not it.mirror)) for it in apart)
    others = (both for both in flips if not any(map(stock.identity_of, both)))
    return list(dict.fromkeys(replace(piece, mirror=False) for piece, _ in others))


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
    before, after = left_over(collection, standing), left_over(collection, [*standing, piece])
    return is_listed and before == after
