"""The scenery that someone owns."""

from dataclasses import dataclass

from setupgen.model.items import Item


@dataclass(frozen=True)
class Collection:
    """`pieces` has one entry for each real piece, so two barns are two entries."""

    pieces: tuple[Item, ...]
    name: str | None = None
    file: str | None = None
