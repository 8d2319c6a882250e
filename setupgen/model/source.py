"""A user's file as it was written, so that it can be changed and otherwise left alone."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class SourceText:
    text: str  # Every line ends in a newline alone.
    encoding: str = "utf-8"
    line_end: str = "\n"
    folder: Path = Path()  # Where the paths inside it start from.
