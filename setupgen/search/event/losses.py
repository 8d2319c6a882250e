"""Pieces that went missing from one table on the day."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from setupgen.base.errors import InputError, suggest
from setupgen.model.event import Event, LostPiece
from setupgen.model.event_record import Loss
from setupgen.model.items import Item
from setupgen.search.event.stock import identity
from setupgen.text.messages import Message, folded, printable, say, spellings


def still_lost(
    lost: Sequence[LostPiece], known: Sequence[Loss]
) -> tuple[list[Loss], list[LostPiece]]:
    """Return the losses that an earlier run has dealt with, and those that are new."""
    left, old, new = list(known), [], []
    for entry in lost:
        if loss := next((it for it in left if folded(it.name) == folded(entry.piece)), None):
            left.remove(loss)
            old.append(loss)
        else:
            new.append(entry)
    return old, new


def strike(pieces: list[Item], loss: Loss) -> None:
    """Take a lost copy out, and from its own box if that still has one."""
    alike = [n for n, it in enumerate(pieces) if identity(it) == loss.piece]
    for place in sorted(alike, key=lambda n: pieces[n].box != loss.box)[:1]:
        del pieces[place]


def loss_from(pieces: list[Item], entry: LostPiece, number: int, event: Event) -> Loss:
    """Take the piece that an entry names out of a table's pieces."""
    for piece in pieces:
        for name in spellings(piece.name):
            if folded(name) == folded(entry.piece):
                strike(pieces, loss := Loss(name, identity(piece), piece.box))
                return loss
    cause = say(
        'table {number} has no piece "{name}"; {advice}',
        number=number,
        name=printable(entry.piece)[:80],
        advice=suggest(entry.piece, dict.fromkeys(it.name for it in pieces if it.name)),
    )
    raise InputError.in_file(cause, event.file, entry.line)


def with_substitutes(
    losses: Sequence[Loss], left: Sequence[Item] | None, now: Sequence[Item]
) -> tuple[Loss, ...]:
    """Give each new loss one of the pieces that a table has beyond those that it was `left`."""
    if left is None:
        return tuple(losses)
    had, added = Counter((identity(it), it.box) for it in left), []
    for piece in now:
        had[identity(piece), piece.box] -= 1
        if had[identity(piece), piece.box] < 0:
            added.append(piece)
    found = []
    for loss in losses:
        if not loss.substitute and added:
            alike = (n for n, it in enumerate(added) if identity(it) == loss.piece)
            piece = added.pop(next(alike, 0))
            loss = replace(loss, substitute=str(piece.name or "?"), substitute_box=piece.box)
        found.append(loss)
    return tuple(found)


def substitution(loss: Loss) -> Message:
    if not loss.substitute:
        return say("{name} is lost", name=loss.name)
    other = say("another one") if loss.substitute == loss.name else loss.substitute
    text = say("{name} is lost: use {other} instead", name=loss.name, other=other)
    box = loss.substitute_box
    return say("{text}, from {box}", text=text, box=box) if box else text
