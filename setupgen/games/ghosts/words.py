"""The ghost game in words: its title, and the summary of its rules."""

from setupgen.games.ghosts.deal import Shuffle
from setupgen.text.messages import Message, joined, say

TITLE = say("The ghost game")
SET_LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ"  # None that a child could take for another, or a figure.
CREDIT = say("An unofficial aid for the game by Luca Borsa and Luca Bellini")
ANY_DIE = say("An ordinary die will do")
RULES: dict[Message, list[Message]] = {
    say("How to win"): [say("Be the first to have six different ghosts on your board.")],
    say("Before you start"): [
        say("Two to four can play. Give everyone a board."),
        say("Lay the 36 tokens out in six rows of six, with the monsters showing."),
        say("The youngest starts. After that, go round to the left."),
    ],
    say("Your turn: roll the die, then take or steal"): [
        say(
            "Take: pick a token from the middle that shows the monster you rolled, and turn it "
            "over for all to see. A new ghost goes on the first free slot of your board, from "
            "the left. If you have that ghost already, turn the token back and leave it in its "
            "place. Try to remember it!"
        ),
        say(
            "Steal: point to a ghost that you lack on someone else’s board, and turn it over. If "
            "it hides the monster you rolled, it goes on your first free slot. If not, it stays "
            "where it was."
        ),
        say("You have two tries at stealing in the whole game. A miss uses one up too."),
        say("Is your monster gone from the middle? Then try to steal, or pass."),
    ],
}


def about(shuffle: Shuffle, *, key: bool) -> Message:
    """The seed would give the ghosts away, so it goes only with the `key`."""
    facts: list[Message] = [say("{n} players", n=shuffle.players)]
    facts += (
        [say("seed {seed}", seed=str(shuffle.seed))] if key and shuffle.seed is not None else []
    )
    facts += [say("spread deal")] if shuffle.mode == "spread" else []
    return joined(facts, ", ")
