"""What to say of a table that is not all that was asked for."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from setupgen.base.options import BALANCED
from setupgen.text.messages import Message, joined, say


class Miss(NamedTuple):
    fact: Message  # It goes on the table's page too.
    advice: Message

    @property
    def note(self) -> Message:
        return joined(self, "; ")


def unbalanced(imbalance: float | None, advice: Message) -> list[Miss]:
    if imbalance is None or imbalance <= BALANCED:
        return []
    fact = say(
        "the table is not balanced: its imbalance is {worst:.3f}, and the aim was {balanced}",
        worst=max(imbalance, BALANCED + 0.001),
        balanced=BALANCED,
    )
    return [Miss(fact, advice)]


def out_of_sight(seen: Sequence[float], bounds: tuple[float, float], advice: Message) -> list[Miss]:
    low, high = bounds
    if all(low <= it <= high for it in seen):
        return []
    shares = joined((say("{share:.1%}", share=it) for it in seen), " and ")
    fact = say(
        "the players see {seen}, not {low}-{high}%", seen=shares, low=100 * low, high=100 * high
    )
    return [Miss(fact, advice)]


def doubts_from(left_out: Iterable[Message]) -> list[Message]:
    return [say("the table may not be balanced, as {why}", why=why) for why in left_out]


def cautions(misses: Iterable[Miss], doubts: Iterable[Message]) -> list[Message]:
    """Return the sentences for its page."""
    return [say("{sentence!c}.", sentence=it) for it in (*(it.fact for it in misses), *doubts)]
