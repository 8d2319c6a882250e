"""`setupgen ghosts`: the ghost game's commands."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import click

from setupgen.base import maxima
from setupgen.base.errors import InputError
from setupgen.base.options import GHOST_MODES, Style
from setupgen.cli import common
from setupgen.text.localizer import Localizer
from setupgen.text.messages import say

if TYPE_CHECKING:
    from setupgen.games.ghosts.deal import Shuffle

Players = int | list[str]


def _players(context: click.Context, option: click.Parameter, texts: Sequence[str]) -> Players:
    names = [name for text in texts for name in text.split(",")]
    if len(names) == 1 and names[0].isascii() and names[0].strip().isdigit():
        return int(names[0].strip()[:9])
    return names


def _chance(context: click.Context, option: click.Parameter, text: str) -> float:
    try:
        return float(text.replace(",", ".").removesuffix("%")) / (100 if "%" in text else 1)
    except ValueError:
        raise common.refused(say("give a chance from 0 to 1, such as 0.5")) from None


def _players_option(default: int, help: str = "") -> common.Decorator:
    return click.option(
        "--players",
        multiple=True,
        default=[str(default)],
        metavar="N|NAMES",
        callback=_players,
        help=help or f"2 to 4, or names, youngest first, as in Ana,Ben. [default: {default}]",
    )


_mode_option = common.choice(
    "--mode", GHOST_MODES, "random", "In spread, no two neighbours share a monster or a ghost."
)
_key_option = click.option("--key", is_flag=True, help="Add the answer key, on its own page.")
_memory_option = click.option(
    "--memory",
    default="0.5",
    callback=_chance,
    show_default=True,
    metavar="P",
    help="The chance, from 0 to 1, that a simulated player remembers a token.",
)
_output_help = "A file to write: .yaml, .json, .svg, .pdf or .png. With several shuffles, use {n}."


@click.group(cls=common.Commands)
@common.lang_option
def ghosts() -> None:
    """Deal, print and play the ghost memory game.

    This is an unofficial aid for the game by Luca Borsa and Luca Bellini.

    \b
    Examples:
      setupgen ghosts shuffle --players Ana,Ben
      setupgen ghosts kit -o ghosts.pdf
    """


@ghosts.command()
@_players_option(4)
@common.seed_option
@common.count_option
@_mode_option
@_key_option
@common.output_option(_output_help)
@common.json_option
@common.style_options
@common.force_option
def shuffle(
    players: Players,
    seed: int,
    count: int,
    mode: str,
    key: bool,
    paths: tuple[str, ...],
    as_json: bool,
    style: Style,
    force: bool,
) -> None:
    """Deal the 36 tokens into a grid, monster side up.

    \b
    Examples:
      setupgen ghosts shuffle --players 3
      setupgen ghosts shuffle --seed 7 --key -o deal.pdf -o deal.yaml
    """
    from setupgen.games.ghosts.deal import deal

    shuffles = [deal(seed + number, players, mode) for number in range(count)]
    _show(shuffles, paths, style, key=key, as_json=as_json, force=force)


@ghosts.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@_key_option
@common.output_option(_output_help)
@common.style_options
@common.force_option
def render(
    files: tuple[str, ...], key: bool, paths: tuple[str, ...], style: Style, force: bool
) -> None:
    """Show or print a saved shuffle again.

    \b
    Example:
      setupgen ghosts render deal.yaml --key -o deal.pdf
    """
    from setupgen.app.ghosts import load_shuffles
    from setupgen.games.ghosts.files import playable

    shuffles = [playable(it) for file in files for it in load_shuffles(file)]
    _show(shuffles, paths, style, key=key, as_json=False, force=force)


def _show(
    shuffles: Sequence["Shuffle"],
    paths: Sequence[str],
    style: Style,
    *,
    key: bool,
    as_json: bool,
    force: bool,
) -> None:
    from setupgen.app.ghosts import save
    from setupgen.games.ghosts.files import shuffle_data
    from setupgen.games.ghosts.terminal import shown

    saving = save(shuffles, paths, style, key=key, force=force, warn=common.warn) if paths else ()
    saved = common.progress(saving, say("Shuffles"), len(shuffles))
    files = [file for its in saved for file in its]
    if as_json:
        common.print_json({"shuffles": [shuffle_data(it) for it in shuffles]})
    else:
        texts = ("\n".join(shown(it, Localizer(common.shown_lang()), key=key)) for it in shuffles)
        click.echo("\n\n".join(texts))
    common.announce(files, err=as_json)


@ghosts.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@common.json_option
@common.lang_option
def validate(files: tuple[str, ...], as_json: bool) -> None:
    """Check a saved or typed set-up, and name every fault.

    \b
    Example:
      setupgen ghosts validate deal.yaml
    """
    from setupgen.app.ghosts import validate_file
    from setupgen.cli import reports

    checked = (it for file in files for it in validate_file(file))
    reports.show_all(checked, "shuffles", Style(), as_json=as_json)


def _chosen(
    file: str | None, seed: int, players: Players, mode: str, for_new: Sequence[str]
) -> "Shuffle":
    from setupgen.app.ghosts import load_playable
    from setupgen.games.ghosts.deal import deal

    if file is None:
        return deal(seed, players, mode)
    for option in filter(common.was_given, for_new):
        raise InputError(
            say("--{option} is for a new deal; leave it out, or leave the file out", option=option)
        )
    return load_playable(file, players if common.was_given("players") else None)


@ghosts.command()
@click.argument("file", required=False, metavar="[FILE]")
@common.output_option("A file to write: .pdf, .svg or .png. [default: a PDF]")
@_players_option(
    4, help="A number, or names, as in Ana,Ben: 2 to 4 for each of the --sets. [default: 4]"
)
@common.seed_option
@_mode_option
@click.option("--fold", is_flag=True, help="Print on one side only: the tokens fold and are glued.")
@click.option(
    "--sets",
    type=click.IntRange(1, maxima.SETS),
    default=1,
    metavar="N",
    help="Print N sets, each marked with its letter. The players' names are shared between them.",
)
@common.flip_option
@common.style_options
def kit(
    file: str | None,
    paths: tuple[str, ...],
    players: Players,
    seed: int,
    mode: str,
    fold: bool,
    sets: int,
    flip: str,
    style: Style,
) -> None:
    """Print the tokens, the boards, a die and the rules.

    The tokens lie in the order of FILE, a saved shuffle, or else of a new one.

    \b
    Examples:
      setupgen ghosts kit -o ghosts.pdf
      setupgen ghosts kit deal.yaml --lang fr --flip short -o fantomes.pdf
      setupgen ghosts kit --fold --sets 2 --players Ana,Ben,Cléo,Dan,Eva -o class.pdf
    """
    from setupgen.app.ghosts import write_kit
    from setupgen.games.ghosts.deal import class_sets
    from setupgen.games.ghosts.terminal import sets_shown

    if fold and common.was_given("flip"):
        raise InputError(say("--fold prints on one side, so it has no use for --flip"))
    is_class = players > 4 if isinstance(players, int) else sets > 1 or len(players) > 4
    chosen = _chosen(file, seed, 4 if is_class else players, mode, ["mode", "seed"])
    style = replace(style, flip=flip)
    shuffles = class_sets(chosen, sets, players if is_class else chosen.names)
    files = write_kit(shuffles, paths, style, common.warn, fold=fold)
    common.tell(sets_shown(shuffles))
    common.announce(files)


@ghosts.command()
@_players_option(4)
@click.option(
    "--games",
    type=click.IntRange(1, maxima.GAMES),
    default=20_000,
    show_default=True,
    metavar="N",
    help="How many games to play.",
)
@common.seed_option
@_memory_option
@click.option("--no-steals", is_flag=True, help="Play without stealing.")
@common.json_option
@common.lang_option
def simulate(
    players: Players, games: int, seed: int, memory: float, no_steals: bool, as_json: bool
) -> None:
    """Find how long a game lasts, and what each seat is worth.

    \b
    Example:
      setupgen ghosts simulate --players 2 --games 20000 --memory 0.3
    """
    from setupgen.games.ghosts.deal import seated
    from setupgen.games.ghosts.simulation import simulated
    from setupgen.games.ghosts.terminal import summary

    result = simulated(
        players,
        games,
        seed,
        memory,
        steals=not no_steals,
        progress=lambda games: common.progress(games, say("Games")),
    )
    if as_json:
        common.print_json(result)
    else:
        click.echo("\n".join(summary(result, seated(players)[1], Localizer(common.shown_lang()))))


@ghosts.command()
@click.argument("file", required=False, metavar="[FILE]")
@_players_option(2)
@click.option(
    "--bots",
    type=click.IntRange(0, 4),
    default=0,
    metavar="N",
    help="How many of the players are simulated. They take the last seats.",
)
@_memory_option
@common.seed_option
@_mode_option
@common.lang_option
def play(
    file: str | None, players: Players, bots: int, memory: float, seed: int, mode: str
) -> None:
    """Play in the terminal, with people, simulated players or both.

    FILE is a saved shuffle. Without it, a new one is dealt.

    \b
    Example:
      setupgen ghosts play --players Ana,Robot --bots 1
    """
    from setupgen.games.ghosts.terminal import played

    chosen = _chosen(file, seed, players, mode, ["mode"])  # The seed also rolls the die.
    if bots > chosen.players:
        cause = say("--bots is {bots}, but there are only {n} players", bots=bots, n=chosen.players)
        raise InputError(cause)
    ask = partial(click.prompt, prompt_suffix="")
    for line in played(chosen, bots, memory, seed, Localizer(common.shown_lang()), ask):
        click.echo(line)
