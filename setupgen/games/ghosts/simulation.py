"""Simulated players, and what many of their games show."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from setupgen.base import maxima
from setupgen.base.chance import Chance
from setupgen.base.errors import InputError
from setupgen.games.ghosts.deal import SIDE, Token, deal
from setupgen.games.ghosts.game import TRIES, Game, Move, Steal, Take, play, start
from setupgen.text.messages import say

_Z = 1.959964  # For 95% confidence.
_LATE = 4  # With this many ghosts, a simulated player starts to spend its tries.


@dataclass
class Player:
    """Knows the hidden side only of the tokens in `known`."""

    chance: Chance
    memory: float
    known: set[Token] = field(default_factory=set)

    def see(self, token: Token | None) -> None:
        if token and self.memory and self.chance.fraction() < self.memory:
            self.known.add(token)

    def choose(self, game: Game, roll: int) -> Move:
        """Prefer a sure take, a sure steal, an unknown token, then a guess at stealing.

        While most ghosts would still be new, an unknown token is as good, and saves a try.
        """
        places, mine = game.showing(roll), game.ghosts()
        unknown = []
        for place in places:
            if (token := game.middle[place]) not in self.known:
                unknown.append(place)
            elif token and token.ghost not in mine:
                return Take(place)
        if unknown and len(mine) < _LATE:
            return Take(self.chance.pick(unknown))
        guesses = []
        for seat, board in enumerate(game.boards if game.tries[game.seat] else ()):
            for slot, token in enumerate(board):
                if token and token.ghost not in mine:
                    if token not in self.known:
                        guesses.append((seat, slot))
                    elif token.monster == roll:
                        return Steal(seat, slot)
        if guesses and not unknown:
            return Steal(*self.chance.pick(guesses))
        return Take(self.chance.pick(unknown or places)) if places else None


def roll_die(chance: Chance) -> int:
    return chance.below(SIDE) + 1


@dataclass(frozen=True)
class Simulation:
    """`wins` are shares, in seat order. The intervals are at 95% confidence."""

    seed: int
    games: int
    mean_turns: float
    mean_turns_interval: tuple[float, float]
    wins: tuple[float, ...]
    wins_intervals: tuple[tuple[float, float], ...]


def simulated(
    players: int | Sequence[str],
    games: int,
    seed: int,
    memory: float,
    *,
    steals: bool,
    progress: Callable[[range], Iterable[int]] = iter,
) -> Simulation:
    if not 1 <= games <= maxima.GAMES:
        raise InputError(say("the number of games is from 1 to {most:,}", most=maxima.GAMES))
    check_memory(memory)
    # Simulated players pay no heed to where a token lies, so one deal is as good as another.
    opening = start(deal(seed, players, "random"), TRIES if steals else 0)
    chance, wins = Chance(seed), [0] * len(opening.boards)
    total = squares = 0
    for _ in progress(range(games)):
        game, turns = opening, 0
        table = [Player(chance, memory) for _ in wins]
        while game.winner is None:
            roll = roll_die(chance)
            game, _, token = play(game, roll, table[game.seat].choose(game, roll))
            turns += 1
            for player in table:
                player.see(token)
        wins[game.winner] += 1
        total, squares = total + turns, squares + turns**2
    mean = total / games
    error = _Z * math.sqrt(max(0.0, squares - total * mean) / max(games - 1, 1) / games)
    shares = tuple(won / games for won in wins)
    intervals = tuple(_wilson_score_interval(share, games) for share in shares)
    return Simulation(seed, games, mean, (mean - error, mean + error), shares, intervals)


def check_memory(memory: float) -> None:
    if not 0 <= memory <= 1:
        raise InputError(say("memory is a chance from 0 to 1, such as 0.5"))


def _wilson_score_interval(share: float, games: int) -> tuple[float, float]:
    pull = _Z**2 / games
    error = _Z * math.sqrt((share * (1 - share) + pull / 4) / games)
    low, high = ((share + pull / 2 + side * error) / (1 + pull) for side in (-1, 1))
    return max(0.0, low), min(1.0, high)
