"""`turns: X`: owners alternate in list order, starting from a toss."""

from collections.abc import Iterator
from dataclasses import dataclass

from setupgen.model.findings import Finding
from setupgen.model.items import Group, label
from setupgen.model.layout import Layout
from setupgen.rules.rule import Rule
from setupgen.text.messages import Message, Word, player_name, say


@dataclass(frozen=True, kw_only=True)
class Turns(Rule):
    toss: str
    winner_first: bool

    @property
    def needs_owners(self) -> bool:
        return True

    def due(self, layout: Layout, turn: int) -> str | None:
        """Return who places at a turn, counted from 0, or None if the toss is not recorded."""
        winner = layout.tosses.get(self.toss)
        return winner and layout.scenario.after(winner, turn + (0 if self.winner_first else 1))

    def skipped(self, layout: Layout) -> Iterator[Finding]:
        return super().skipped(layout) if self.toss in layout.tosses else iter(())

    def judge(self, layout: Layout, pending: frozenset[Group]) -> Iterator[Finding]:
        """Report the first item that is out of turn: those after it may only be following on."""
        for turn, item in enumerate(self.subject.select(layout)):
            due = self.due(layout, turn)
            if not due or not item.owner or item.owner == due:
                continue
            names = {"item": label(item), "owner": player_name(item.owner), "due": player_name(due)}
            if turn:
                message = say("{item} was placed by {owner}, but it was {due}’s turn", **names)
            else:
                message = say(
                    "{item} was placed by {owner}, but {due} starts, as {winner} won {toss}",
                    winner=player_name(layout.tosses[self.toss]),
                    toss=toss_name(self.toss),
                    **names,
                )
            yield self.finding(message, [item])
            return

    def explain(self) -> Message:
        return say(
            "the players take turns to place {things}, starting with {who} of {toss}",
            things=self.subject.noun(2),
            who=say("the winner") if self.winner_first else say("the loser"),
            toss=toss_name(self.toss),
        )


def toss_name(toss: str) -> Message:
    return say("the toss for {what}", what=Word(toss))
