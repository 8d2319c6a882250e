import json
import math
from collections import Counter
from itertools import pairwise

import pytest

from setupgen import ghosts
from setupgen.base.chance import Chance
from setupgen.games.ghosts.deal import TOKENS, Token
from setupgen.games.ghosts.game import Game, IllegalMove, Steal, Take, play, start
from setupgen.games.ghosts.simulation import Player, roll_die


def game(mine=(), theirs=(), tries=2):
    """The tokens lie in order, so that monster m with ghost g is at place 6(m - 1) + g - 1."""
    boards = tuple(
        tuple(it and Token(*it) for it in (*board, *[None] * (6 - len(board))))
        for board in (mine, theirs)
    )
    middle = tuple(None if it in (*mine, *theirs) else it for it in TOKENS)
    return Game(middle, boards, (tries, 2))


def test_a_new_ghost_goes_on_the_leftmost_free_slot():
    after, outcome, token = play(game([(2, 2), None, (3, 3)]), 1, Take(0))
    assert (outcome, token, after.seat, after.middle[0]) == ("kept", (1, 1), 1, None)
    assert after.boards[0] == ((2, 2), (1, 1), (3, 3), None, None, None)


def test_a_duplicate_goes_back_to_its_place():
    before = game([(2, 1)])
    assert play(before, 1, Take(0)) == (before._replace(seat=1), "returned", (1, 1))


def test_a_steal_leaves_a_gap_and_costs_a_try():
    after, outcome, _ = play(game(theirs=[(4, 1), (5, 2)]), 4, Steal(1, 0))
    assert (outcome, after.tries) == ("stolen", (1, 2))
    assert (after.boards[0][0], after.boards[1][:2]) == ((4, 1), (None, (5, 2)))


def test_a_miss_costs_a_try_too():
    before = game(theirs=[(4, 1)])
    assert play(before, 3, Steal(1, 0)) == (before._replace(seat=1, tries=(1, 2)), "missed", (4, 1))


def test_an_exhausted_monster_allows_a_pass_or_a_steal():
    before = game([(1, 1), (1, 2), (1, 3)], [(1, 4), (1, 5), (1, 6)])
    assert play(before, 1, None).game == before._replace(seat=1)
    assert play(before, 1, Steal(1, 2)).outcome == "stolen"


@pytest.mark.parametrize("move", [Take(11), Steal(1, 0)])
def test_the_sixth_ghost_wins_and_ends_the_game(move):
    before = game([(1, ghost) for ghost in range(1, 6)], [(3, 6)])
    after = play(before, 2 if move == Take(11) else 3, move).game
    assert after.winner == 0
    with pytest.raises(IllegalMove, match="the game is over"):
        play(after, 4, Take(20))


@pytest.mark.parametrize(
    ("tries", "roll", "move", "why"),
    [
        (2, 2, Take(1), "B1 shows Spiky, but the die shows Square"),
        (2, 1, Take(0), "no token there"),
        (2, 1, Take(-1), "no token there"),
        (2, 1, Steal(1, 3), "no token there"),
        (2, 1, Steal(0, 0), "only from another player"),
        (2, 1, Steal(2, 0), "no such player"),
        (2, 2, Steal(1, 0), "you have that ghost already"),
        (0, 2, Steal(1, 1), "no tries at stealing left"),
        (2, 1, None, "only when that monster is gone"),
        (2, 7, None, "from 1 to 6"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(tries, roll, move, why):
    with pytest.raises(IllegalMove, match=why):
        play(game([(1, 1)], [(2, 1), (2, 2)], tries), roll, move)


@pytest.mark.parametrize("seed", range(20))
def test_no_token_is_ever_lost_or_doubled(seed):
    chance, now = Chance(seed), start(ghosts.shuffle(2 + seed % 3, seed=seed))
    player = Player(chance, 0.8)
    while now.winner is None:
        roll = roll_die(chance)
        now, _, token = play(now, roll, player.choose(now, roll))
        player.see(token)
        everywhere = [it for places in (now.middle, *now.boards) for it in places if it]
        assert sorted(everywhere) == list(TOKENS)
        assert min(now.tries) >= 0
    assert {token.ghost for token in now.boards[now.winner]} == {1, 2, 3, 4, 5, 6}


def test_a_simulated_player_uses_what_it_remembers_and_no_more():
    now = game([(2, 1)], [(1, 6)])
    assert Player(Chance(0), 1, {Token(1, 1), Token(1, 4)}).choose(now, 1) == Take(3)
    late = game([(2, 1), (2, 2), (2, 3), (2, 4)], [(1, 6)])
    assert Player(Chance(0), 1, {Token(1, 6)}).choose(late, 1) == Steal(1, 0)
    assert isinstance(Player(Chance(0), 1, {Token(1, 6)}).choose(now, 1), Take)
    blind = Player(Chance(0), 0)
    assert {blind.choose(now, 1) for _ in range(100)} == set(map(Take, range(5)))


def test_the_simulation_agrees_with_an_independent_one(run):
    options = "--players 2 --games 6000 --seed 1 --memory 0 --no-steals --json"
    result = json.loads(run("ghosts", "simulate", *options.split()).stdout)
    (short, long), (low, high) = result["mean_turns_interval"], result["wins_intervals"][0]
    assert short < 19.95 < long < short + 0.4
    assert low < 0.535 < high < low + 0.03
    assert (result["games"], sum(result["wins"])) == (6000, pytest.approx(1))


def test_memory_shortens_a_game():
    forgetful, sharp = (ghosts.simulate(4, games=400, seed=1, memory=it) for it in (0, 1))
    assert sharp.mean_turns_interval[1] < forgetful.mean_turns_interval[0]


@pytest.mark.parametrize("mode", ["random", "spread"])
def test_every_token_is_as_likely_as_any_in_every_place(mode):
    deals = 720
    counts = Counter(
        (row, column, token)
        for seed in range(deals)
        for row, tokens in enumerate(ghosts.shuffle(seed=seed, mode=mode).grid)
        for column, token in enumerate(tokens)
    )
    expected = deals / 36
    chi_square = sum((count - expected) ** 2 / expected for count in counts.values())
    assert len(counts) == 36 * 36
    assert abs(chi_square - 36 * 35) < 4 * math.sqrt(2 * 36 * 36)


@pytest.mark.parametrize("seed", range(30))
def test_in_a_spread_deal_no_neighbours_are_alike(seed):
    grid = ghosts.shuffle(seed=seed, mode="spread").grid
    assert sorted(token for row in grid for token in row) == list(TOKENS)
    for line in (*grid, *zip(*grid, strict=True)):
        assert all(a.monster != b.monster and a.ghost != b.ghost for a, b in pairwise(line))
