"""What the validator found, as data."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from setupgen.base.errors import InputError
from setupgen.geometry.footprint import Footprint
from setupgen.model.items import Item
from setupgen.text.localizer import english
from setupgen.text.messages import Message, counted, say

Level: TypeAlias = Literal["error", "advice"]
Answer: TypeAlias = Literal["yes", "no", "undecided"]


@dataclass(frozen=True)
class Finding:
    """A broken rule, or a line of advice. `items` holds ids, and lengths are in inches."""

    rule: str
    level: Level
    explanation: Message = field(repr=False)
    items: tuple[str, ...] = ()
    measured: float | None = None
    required: float | None = None
    line: int | None = None
    # For the map: the two things that were measured, or the region that is meant.
    between: tuple[Footprint, Footprint] | None = field(default=None, repr=False, compare=False)
    ground: Footprint | None = field(default=None, repr=False, compare=False)
    overlapped: tuple[str, ...] = field(default=(), repr=False)  # Ids that `items` leaves out.
    cause: Message | None = field(default=None, repr=False)  # If `explanation` adds what to do.
    is_share: bool = field(default=False, repr=False)  # `measured` is not the length `between`.
    wants_more: bool = field(default=False, repr=False)  # More scenery may be what it takes.
    stands_for_more: bool = False  # It says that the rest of its kind are not listed.

    @property
    def message(self) -> str:
        """The finding in English and in inches."""
        return english(self.explanation)


@dataclass(frozen=True)
class Report:
    """`tokens_fit` is None when it was not asked. With "yes", `witness` holds all the tokens."""

    findings: tuple[Finding, ...]
    tokens_fit: Answer | None = None
    witness: tuple[Item, ...] | None = None
    partial: bool = False
    idle_rules: tuple[str, ...] = ()  # The ids of those that applied to nothing.

    @property
    def errors(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.level == "error")

    @property
    def legal(self) -> bool:
        return not self.errors

    @property
    def verdict(self) -> Message:
        if not self.idle_rules:
            return self._legality
        return counted(
            len(self.idle_rules),
            "{verdict}; {n} rule applied to nothing",
            "{verdict}; {n} rules applied to nothing",
            verdict=self._legality,
        )

    @property
    def _legality(self) -> Message:
        if self.errors:
            return counted(len(self.errors), "not legal: {n} fault", "not legal: {n} faults")
        if self.partial:
            return say("legal so far")
        return say("legal, and all the tokens fit") if self.tokens_fit else say("legal")


@dataclass(frozen=True)
class FileReport:
    """The report on one file or, if it could not be read, the reason."""

    file: str
    report: Report = field(default_factory=lambda: Report(()))
    error: InputError | None = None
    shown_as: str | None = None  # Its name in messages, where that differs from what was typed.
    units: str = "in"  # Of its messages, unless others are asked for.
