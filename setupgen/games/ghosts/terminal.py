"""The ghost game as lines of text: a shuffle, a game between people, and a simulation's result."""

import re
from collections.abc import Callable, Iterator, Sequence

from setupgen.base.chance import Chance
from setupgen.games.ghosts.deal import COLUMNS, GHOSTS, MONSTERS, SIDE, Places, Shuffle, place_name
from setupgen.games.ghosts.game import Game, IllegalMove, Move, Steal, Take, Turn, play, start
from setupgen.games.ghosts.simulation import Player, Simulation, check_memory, roll_die
from setupgen.games.ghosts.words import SET_LETTERS, TITLE, about, of_set
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Message, counted, joined, say

_HELP = say(
    "Type a place to take its token (B3), a player’s number and a slot to steal (2 1), "
    "p to pass or q to stop."
)


def _grid(middle: Places, localizer: Localizer, *, key: bool = False) -> Iterator[str]:
    names = GHOSTS if key else MONSTERS
    cells = [localizer(names[token[key] - 1]) if token else "." for token in middle]
    rows = [(str(row + 1), cells[row * SIDE : (row + 1) * SIDE]) for row in range(SIDE)]
    for number, row in [(" ", list(COLUMNS)), *rows]:
        yield f"  {number}  {''.join(f'{cell:<11}' for cell in row)}".rstrip()


def _table(shuffle: Shuffle, game: Game, localizer: Localizer) -> Iterator[str]:
    yield from _grid(game.middle, localizer)
    for seat, board in enumerate(game.boards):
        slots = " ".join(f"[{localizer(GHOSTS[it.ghost - 1]) if it else ' '}]" for it in board)
        yield f"{seat + 1}. {localizer(shuffle.name(seat))}  {slots}"


def _heading(shuffle: Shuffle, *, key: bool) -> Message:
    return say("{title}: {text}", title=TITLE, text=about(shuffle, key=key))


def shown(shuffle: Shuffle, localizer: Localizer, *, key: bool) -> Iterator[str]:
    game = start(shuffle)
    yield localizer(_heading(shuffle, key=key))
    yield from _table(shuffle, game, localizer)
    if key:
        yield localizer(say("Answer key: hide it from the players"))
        yield from _grid(game.middle, localizer, key=True)


def sets_shown(shuffles: Sequence[Shuffle]) -> Iterator[Message]:
    if len(shuffles) == 1:
        yield _heading(shuffles[0], key=True)
        return
    for letter, shuffle in zip(SET_LETTERS, shuffles, strict=False):
        facts = joined([about(shuffle, key=True), *shuffle.names], ", ")
        yield of_set(letter, facts)


def played(
    shuffle: Shuffle,
    bots: int,
    memory: float,
    seed: int,
    localizer: Localizer,
    ask: Callable[[str], str],
) -> Iterator[str]:
    """Yield a game's lines, asking people for their moves. The last `bots` seats are simulated."""
    check_memory(memory)
    game = start(shuffle)
    chance = Chance(-seed - 1)  # Not the deal's stream, so the rolls tell nothing of the deal.
    simulated = {seat: Player(chance, memory) for seat in range(shuffle.players)[::-1][:bots]}
    yield localizer(_heading(shuffle, key=False))
    if bots < shuffle.players:
        yield localizer(_HELP)
    while game.winner is None:
        roll, seat, turn = roll_die(chance), game.seat, None
        name, monster = shuffle.name(seat), MONSTERS[roll - 1]
        rolled = say("{player} rolls {monster}", player=name, monster=monster)
        if seat in simulated:
            turn = play(game, roll, move := simulated[seat].choose(game, roll))
        else:
            yield from ("", *_table(shuffle, game, localizer))
        while turn is None:
            tries = counted(game.tries[seat], "{n} try at stealing", "{n} tries at stealing")
            question = say("{finding} ({note})", finding=rolled, note=tries)
            answer = ask(localizer(say("{title}: {text}", title=question, text="")))
            if answer.strip().casefold() in ("q", "quit", "quitter"):
                return
            try:
                turn = play(game, roll, move := _move(answer))
            except IllegalMove as refusal:
                yield localizer(refusal.message)
        yield localizer(say("{title}: {text}", title=rolled, text=_told(shuffle, move, turn)))
        for player in simulated.values():
            player.see(turn.token)
        game = turn.game
    yield from ("", *_table(shuffle, game, localizer))
    yield localizer(say("{player} wins!", player=shuffle.name(game.winner)))


def _move(answer: str) -> Move:
    answer = answer.strip().upper()
    if match := re.fullmatch(r"([A-F]) ?([1-6])", answer):
        return Take((int(match[2]) - 1) * SIDE + COLUMNS.index(match[1]))
    if match := re.fullmatch(r"(?:[A-Z]+ )?([0-9])[ ,]+([0-9])", answer):
        return Steal(int(match[1]) - 1, int(match[2]) - 1)
    if answer in ("P", "PASS", "PASSE", "PASSER"):
        return None
    raise IllegalMove(_HELP)


def _told(shuffle: Shuffle, move: Move, turn: Turn) -> Message:
    if move is None or turn.token is None:
        return say("passes")
    ghost, monster = GHOSTS[turn.token.ghost - 1], MONSTERS[turn.token.monster - 1]
    if isinstance(move, Take):
        return say(
            "{place} hides {ghost}, a new ghost"
            if turn.outcome == "kept"
            else "{place} hides {ghost}, which goes back",
            place=place_name(move.place),
            ghost=ghost,
        )
    return say(
        "steals {ghost} from {player}"
        if turn.outcome == "stolen"
        else "tries to steal {ghost} from {player}, but it hides {monster}",
        ghost=ghost,
        player=shuffle.name(move.seat),
        monster=monster,
    )


def summary(result: Simulation, names: Sequence[str], localizer: Localizer) -> Iterator[str]:
    def figure(value: float, interval: tuple[float, float], scale: int = 1) -> dict[str, Message]:
        numbers = (localizer.number(it * scale, 1 if scale > 1 else 2) for it in (value, *interval))
        return dict(zip(("value", "low", "high"), numbers, strict=True))

    games = counted(result.games, "{n} game", "{n} games")
    facts = joined([games, say("seed {seed}", seed=str(result.seed))], ", ")
    yield localizer(say("{facts}. Ranges are 95% confidence intervals.", facts=facts))
    turns = figure(result.mean_turns, result.mean_turns_interval)
    yield localizer(say("A game lasts {value} turns on average ({low} to {high}).", **turns))
    for seat, wins in enumerate(zip(result.wins, result.wins_intervals, strict=True)):
        player = names[seat] if names else say("Player {n}", n=seat + 1)
        yield localizer(
            say("{player} wins {value}% ({low} to {high}).", player=player, **figure(*wins, 100))
        )
