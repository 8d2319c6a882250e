"""The choices that the commands and the API share. Light enough for `--help` to import."""

from dataclasses import dataclass
from pathlib import Path

from setupgen.base.errors import InputError, suggest
from setupgen.text.localizer import LANGUAGES, Localizer
from setupgen.text.messages import PER_INCH, RESOLUTION, say

DATA = Path(__file__).parent.parent / "data"
DEFAULT_SCENARIO = "vault-rental"

TOLERANCE = RESOLUTION  # Inches. Lengths this close count as equal.
BALANCED = 0.05  # The greatest imbalance of a balanced table.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a3": (297.0, 420.0)}  # mm, upright
# What a tape shows, in its own unit: the usual step first, then the finer ones.
TAPE_STEPS = {"in": (0.25, 0.125, 0.0625), "cm": (0.5, 0.1), "mm": (5.0, 1.0)}
WHOLE_STEPS = {"in": 1.0, "cm": 1.0, "mm": 10.0}  # What is easiest to find on it.
FLIPS = ("long", "short")  # The edge on which a two-sided printer turns a sheet over.
PAGE_KINDS = ("overview", "lists", "sheets", "rounds", "maps")  # Of an event's pack.
GHOST_MODES = ("random", "spread")
COLLECTIONS, STARTERS = (
    tuple(sorted(path.stem for path in (DATA / folder).glob("*.yaml")))
    for folder in ("collections", "starters")
)


@dataclass(frozen=True)
class Style:
    """How pages and messages look. With no `units`, the scenario's own are used."""

    paper: str = "a4"
    lang: str = "en"
    units: str | None = None
    ink: bool = False
    flip: str = "long"

    def __post_init__(self) -> None:
        for option, value, choices in (
            (say("paper"), self.paper, PAPERS),
            (say("language"), self.lang, LANGUAGES),
            (say("unit"), self.units or "in", PER_INCH),
            (say("flip"), self.flip, FLIPS),
        ):
            if value not in choices:
                raise InputError(
                    say(
                        'unknown {option} "{value}"; {hint}',
                        option=option,
                        value=str(value),
                        hint=suggest(str(value), choices),
                    )
                )

    def localizer(self, usual_units: str = "in") -> Localizer:
        return Localizer(self.lang, self.units or usual_units)
