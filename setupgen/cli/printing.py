"""`setupgen pack` and `setupgen kit`: what an organiser prints."""

from dataclasses import replace
from pathlib import Path

import click

from setupgen.base.chance import MAX_SEED
from setupgen.base.options import DEFAULT_SCENARIO, Style
from setupgen.cli import common


@click.command()
@click.argument("file", metavar="EVENT")
@common.output_option("The .pdf file to write.", required=True)
@click.option(
    "--layouts",
    metavar="DIR",
    help="Also save each layout in this folder. One that you then edit is kept, and printed.",
)
@click.option(
    "--seed",
    type=click.IntRange(-MAX_SEED, MAX_SEED),
    metavar="N",
    help="Replace the event's seed.",
)
@common.style_options
@click.option("--force", is_flag=True, help="Replace edited layouts, and allow overwriting inputs.")
def pack(
    file: str,
    paths: tuple[str, ...],
    layouts: str | None,
    seed: int | None,
    style: Style,
    force: bool,
) -> None:
    """Print a whole event as one PDF.

    It has an overview, packing lists, and a set-up sheet and a players' map for each table and
    round. `setupgen new event` gives an EVENT file to start from.

    \b
    Examples:
      setupgen pack event.yaml -o pack.pdf
      setupgen pack event.yaml --lang fr --layouts tables -o pack.pdf
    """
    from setupgen.app.pack import write_pack
    from setupgen.store.workers import in_parallel
    from setupgen.text.localizer import Localizer
    from setupgen.text.messages import say

    packed = write_pack(
        file,
        paths,
        None if layouts is None else Path(layouts),
        style,
        seed=seed,
        force=force,
        warn=common.warn,
        run=lambda job, tasks: common.progress(in_parallel(job, tasks), "Tables", len(tasks)),
    )
    event = packed.event
    name = event.name or say("Event")
    click.echo(
        Localizer(style.lang)(say("{scenario}, seed {seed}", scenario=name, seed=str(event.seed)))
    )
    common.announce(packed.books)
    if saved := len(packed.layouts):
        click.echo(f"wrote {saved} layout{'s' * (saved > 1)} in {layouts}")


@click.command()
@click.argument("scenario", default=DEFAULT_SCENARIO)
@common.output_option("A file to write: .pdf, .svg or .png.", required=True)
@click.option("--scenery", metavar="FILE", help="Add the footprints of this collection's pieces.")
@common.flip_option
@common.style_options
def kit(
    scenario: str, paths: tuple[str, ...], scenery: str | None, flip: str, style: Style
) -> None:
    """Print true-size markers, gauges and the play aid.

    For the Vault Rental, the default SCENARIO, it adds the daomings, a score sheet and the rules.

    \b
    Examples:
      setupgen kit -o kit.pdf
      setupgen kit blitz-fire --scenery cards -o kit.pdf
    """
    from setupgen.app.kit import write_kit

    common.announce(write_kit(scenario, scenery, paths, replace(style, flip=flip), common.warn))
