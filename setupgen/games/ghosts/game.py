"""The rules of play. A game is a value, and a move makes a new one."""

from typing import Literal, NamedTuple, TypeAlias

from setupgen.base.errors import SetupgenError
from setupgen.games.ghosts.deal import MONSTERS, NUMBERS, SIDE, Places, Shuffle, Token, place_name
from setupgen.text.messages import say

TRIES = 2  # At stealing, for each player in a game.


class Take(NamedTuple):
    place: int  # Along the rows, from 0.


class Steal(NamedTuple):
    seat: int
    slot: int


Move: TypeAlias = Take | Steal | None  # None passes.
Outcome: TypeAlias = Literal["kept", "returned", "stolen", "missed", "passed"]


class IllegalMove(SetupgenError):
    """The rules do not allow this move."""


class Game(NamedTuple):
    middle: Places
    boards: tuple[Places, ...]
    tries: tuple[int, ...]  # Left to each player.
    seat: int = 0  # Whose turn it is.
    winner: int | None = None

    def ghosts(self) -> set[int]:
        """Return the ghosts of the player whose turn it is."""
        return {token.ghost for token in self.boards[self.seat] if token}

    def showing(self, monster: int) -> list[int]:
        return [place for place, it in enumerate(self.middle) if it and it.monster == monster]


class Turn(NamedTuple):
    game: Game
    outcome: Outcome
    token: Token | None  # The one that was turned over.


def start(shuffle: Shuffle, tries: int = TRIES) -> Game:
    boards = tuple(map(shuffle.board, range(shuffle.players)))
    winner = next((seat for seat, board in enumerate(boards) if None not in board), None)
    middle = tuple(token for row in shuffle.grid for token in row)
    return Game(middle, boards, (tries,) * shuffle.players, winner=winner)


def play(game: Game, roll: int, move: Move) -> Turn:
    """Play the move of the player who rolled a monster, or raise `IllegalMove`."""
    if game.winner is not None:
        raise IllegalMove(say("the game is over"))
    if roll not in NUMBERS:
        raise IllegalMove(say("the die shows a monster from 1 to 6"))
    if isinstance(move, Take):
        return _take(game, roll, move.place)
    if isinstance(move, Steal):
        return _steal(game, roll, move)
    if game.showing(roll):
        raise IllegalMove(say("you may pass only when that monster is gone from the middle"))
    return Turn(_ended(game, game.middle, game.boards, game.tries), "passed", None)


def _take(game: Game, roll: int, place: int) -> Turn:
    middle, boards = game.middle, game.boards
    if not 0 <= place < len(middle) or (token := middle[place]) is None:
        raise IllegalMove(say("there is no token there"))
    if token.monster != roll:
        cause = say(
            "{place} shows {monster}, but the die shows {roll}",
            place=place_name(place),
            monster=MONSTERS[token.monster - 1],
            roll=MONSTERS[roll - 1],
        )
        raise IllegalMove(cause)
    if token.ghost in game.ghosts():
        return Turn(_ended(game, middle, boards, game.tries), "returned", token)
    boards = _put(boards, game.seat, boards[game.seat].index(None), token)
    middle = (*middle[:place], None, *middle[place + 1 :])
    return Turn(_ended(game, middle, boards, game.tries), "kept", token)


def _steal(game: Game, roll: int, move: Steal) -> Turn:
    boards, seat = game.boards, game.seat
    if not game.tries[seat]:
        raise IllegalMove(say("you have no tries at stealing left"))
    if not 0 <= move.seat < len(boards):
        raise IllegalMove(say("there is no such player"))
    if move.seat == seat:
        raise IllegalMove(say("you can steal only from another player"))
    if not 0 <= move.slot < SIDE or (token := boards[move.seat][move.slot]) is None:
        raise IllegalMove(say("there is no token there"))
    if token.ghost in game.ghosts():
        raise IllegalMove(say("you have that ghost already"))
    tries = tuple(left - (who == seat) for who, left in enumerate(game.tries))
    if token.monster != roll:
        return Turn(_ended(game, game.middle, boards, tries), "missed", token)
    boards = _put(_put(boards, *move, None), seat, boards[seat].index(None), token)
    return Turn(_ended(game, game.middle, boards, tries), "stolen", token)


def _put(
    boards: tuple[Places, ...], seat: int, slot: int, token: Token | None
) -> tuple[Places, ...]:
    board = (*boards[seat][:slot], token, *boards[seat][slot + 1 :])
    return (*boards[:seat], board, *boards[seat + 1 :])


def _ended(game: Game, middle: Places, boards: tuple[Places, ...], tries: tuple[int, ...]) -> Game:
    winner = None if None in boards[game.seat] else game.seat
    return Game(middle, boards, tries, (game.seat + 1) % len(boards), winner)
