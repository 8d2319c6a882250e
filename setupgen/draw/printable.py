"""Something that can be saved, as data or as pages."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from setupgen.formats.writing import to_yaml
from setupgen.text.messages import Message

if TYPE_CHECKING:
    from setupgen.draw.guide.content import GuideTable
    from setupgen.draw.svg import FinishedPage, Page


class Printable(ABC):
    @abstractmethod
    def pages(self) -> Sequence["Page"]: ...

    def data(self, folder: Path | None) -> dict[str, Any] | None:
        """Return what a file in `folder` holds. With no folder, it must need no other file."""
        return None

    def guide(self, number: int) -> "GuideTable":
        """Only a table has one."""
        raise NotImplementedError

    def as_typed(self, path: Path, warn: Callable[[Message], None]) -> bytes | None:
        """Return the user's own YAML with a change made, if this is a change to their file."""
        return None

    def embedded(self, folder: Path | None) -> dict[str, Any] | None:
        """Return what a page in `folder` carries. It must open with no other file."""
        return None

    def finished_pages(self, folder: Path | None = None) -> list["FinishedPage"]:
        """Return the finished pages. The first carries the data, so that it can be reopened."""
        (first, *others), data = self.pages(), self.embedded(folder)
        return [first.finished(to_yaml(data) if data else None), *(it.finished() for it in others)]
