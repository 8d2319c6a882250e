"""What the generator is asked for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from setupgen.base import maxima
from setupgen.base.budget import check_effort
from setupgen.base.errors import InputError
from setupgen.model.collection import Collection
from setupgen.model.layout import Layout
from setupgen.model.scenario import Scenario
from setupgen.model.themes import why_unknown
from setupgen.text.messages import Message, say

if TYPE_CHECKING:
    from setupgen.measures.likeness import Peers

_ANOTHER_SEED = say("another seed")
_FIX_COMMAND = say("`setupgen fix`")


@dataclass(frozen=True)
class SettingNames:
    """What the user calls a request's settings, for advice on what to change."""

    pieces: Message = "pieces"
    scenery: Message = "scenery"
    symmetric: Message = "symmetric"
    margin: str = "margin"
    angle_step: str = "angle_step"
    effort: str | None = "effort"
    fix: Message = _FIX_COMMAND
    retry: Message = _ANOTHER_SEED
    knows_seed: bool = True  # Not so in an event, which draws a seed for each table.


@dataclass(frozen=True)
class Request:
    """With no `margin` or `angle_step`, the generator chooses them, and may give them up."""

    scenarios: tuple[Scenario, ...]
    collection: Collection
    repeatable: bool = False  # The collection is only a sample, so any piece may be used again.
    repeats: Literal["none", "twins", "any"] = "any"  # How far it is then repeated.
    pieces: int | Literal["all"] | None = None
    theme: str | None = None  # None: one of the collection's, if it has any.
    is_boxed: bool = False  # The pieces were picked for this table, so none is out of place.
    peers: "Peers | None" = None  # The other tables of its event.
    keep: Layout | None = None
    tokens: bool = True
    symmetric: bool | None = None  # None: as the scenario has it, if that can be done.
    balance: bool = False
    sight: tuple[float, float] | None = None  # The least and the most that each player may see.
    angle_step: float | None = None
    margin: float | None = None
    effort: float = 1.0  # Times the usual search.
    units: str | None = None  # Of the tape that will build the table. None: the scenario's.
    rolls: Mapping[str, int] = field(default_factory=dict)  # The dice's totals, by rule.
    names: SettingNames = field(default_factory=SettingNames)

    def __post_init__(self) -> None:
        first, pieces = self.scenarios[0], self.pieces
        if pieces not in (None, "all") and pieces not in range(maxima.ITEMS + 1):
            raise InputError(
                say("pieces is all, or a whole number from 0 to {most}", most=maxima.ITEMS)
            )
        if pieces == "all" and len(self.collection.pieces) > maxima.ITEMS:
            raise InputError(
                say("a table holds at most {most} pieces; ask for a number", most=maxima.ITEMS)
            )
        if self.angle_step is not None and not 1 <= self.angle_step <= 360:
            raise InputError(
                say("the angle step is from 1 to 360 degrees; 90 keeps pieces square-on")
            )
        if self.margin is not None and not 0 <= self.margin <= maxima.TABLE:
            raise InputError(say("the margin is a length of 0 or more"))
        check_effort(self.effort)
        if self.theme and (
            why := why_unknown(self.theme, self.collection.pieces, self.collection.title)
        ):
            raise InputError(why)
        if self.sight and not 0 <= self.sight[0] < self.sight[1] <= 1:
            raise InputError(say("sight is a range from low to high, such as 30-50% or 0.3-0.5"))
        for other in self.scenarios[1:]:
            if why := first.differs_from(other):
                raise InputError(why)
