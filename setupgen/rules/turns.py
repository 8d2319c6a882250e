"""`turns: X`: owners alternate in list order, starting from a toss or from one player."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from setupgen.model.findings import Finding
from setupgen.model.items import Group, Item, label
from setupgen.model.layout import Layout
from setupgen.rules.entry import Entry
from setupgen.rules.limits import TurnOrder
from setupgen.rules.rule import Rule
from setupgen.text.messages import Message, Word, player_name, say


@dataclass(frozen=True, kw_only=True)
class Turns(Rule):
    toss: str | None = None
    winner_first: bool = True
    first: str | None = None  # The player who starts, if there is no toss.

    key = "turns"
    other_keys = ("toss", "first")
    blames_positions = False

    @classmethod
    def read(cls, entry: Entry) -> dict[str, Any]:
        entry.require("first", "winner")
        subject = entry.items("turns")
        if subject and subject.group == "objectives":
            cause = say("the scenario places the objectives, so nobody takes turns at it")
            entry.refuse("turns", cause)
        if subject and subject.parts:
            entry.refuse("turns", say("parts are placed with their piece; write scenery"))
        player = next((it for it in entry.players if entry.says("first", it)), None)
        if player and "toss" not in entry:
            return {"subject": subject, "first": player}
        first = entry.choice("first", ("winner", "loser", *entry.players))
        if first and first not in ("winner", "loser"):
            cause = say("{first} always starts, so there is no toss; leave it out", first=first)
            entry.refuse("toss", cause)
        elif first:
            entry.require("toss", "scenery")
        toss = word.casefold() if (word := entry.word("toss")) else None
        return {"subject": subject, "toss": toss, "winner_first": first == "winner"}

    @property
    def needs_owners(self) -> bool:
        return True

    @property
    def turn_order(self) -> TurnOrder:
        return TurnOrder(self.id, self.subject, self.toss, self.winner_first, self.first)

    def ownerless(self, layout: Layout) -> list[Item]:
        return super().ownerless(layout) if self.turn_order.due(layout, 0) else []

    def judge(self, layout: Layout, pending: frozenset[Group]) -> Iterator[Finding]:
        if not (breach := self.turn_order.first_breach(layout)):
            return
        turn, item = breach
        owner, due = item.owner or "", self.turn_order.due(layout, turn) or ""
        names = {"item": label(item), "owner": player_name(owner), "due": player_name(due)}
        if turn or not self.toss:
            message = say("{item} was placed by {owner}, but it was {due}’s turn", **names)
        else:
            message = say(
                "{item} was placed by {owner}, but {due} starts, as {winner} won {toss}",
                winner=player_name(layout.tosses[self.toss]),
                toss=toss_name(self.toss),
                **names,
            )
        yield self.finding(message, [item])

    def explain(self) -> Message:
        if not self.toss:
            return say(
                "the players take turns to place {things}, starting with {who}",
                things=self.subject.noun(2),
                who=player_name(self.first or ""),
            )
        return say(
            "the players take turns to place {things}, starting with {who} of {toss}",
            things=self.subject.noun(2),
            who=say("the winner") if self.winner_first else say("the loser"),
            toss=toss_name(self.toss),
        )


def toss_name(toss: str) -> Message:
    return say("the toss for {what}", what=Word(toss))
