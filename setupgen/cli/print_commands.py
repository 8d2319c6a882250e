"""`setupgen pack` and `setupgen kit`: what an organiser prints."""

from dataclasses import replace
from typing import Any

import click

from setupgen.base.chance import MAX_SEED
from setupgen.base.options import DEFAULT_SCENARIO, PAGE_KINDS, Style
from setupgen.cli import common
from setupgen.text.messages import InUnits, Message, counted, say


@click.command()
@click.argument("file", metavar="EVENT")
@common.output_option(
    "A file to write: a .pdf, or an .html guide for phones. May be repeated.", required=True
)
@click.option(
    "--layouts",
    metavar="DIR",
    help="Keep the tables in this folder, so that they stay as printed. [default: the event's, "
    "or else EVENT-tables]",
)
@click.option(
    "--seed",
    type=click.IntRange(-MAX_SEED, MAX_SEED),
    metavar="N",
    help="Replace the event's seed.",
)
@click.option(
    "--redo",
    multiple=True,
    metavar="TABLE",
    help="Deal this table again, by its number or its name. May be repeated.",
)
@click.option(
    "--changes", metavar="FILE.pdf", help="Also write just the pages that are to be reprinted."
)
@click.option("--pages", metavar="LIST", help=f"Print only some of: {', '.join(PAGE_KINDS)}.")
@common.json_option
@common.style_options
@click.option("--force", is_flag=True, help="Replace edited layouts, and allow overwriting inputs.")
def pack(file: str, paths: tuple[str, ...], as_json: bool, style: Style, **options: Any) -> None:
    """Print a whole event as one PDF.

    It has an overview, packing lists and every table's sheets. The tables are kept in a folder, so
    a second run changes only what it must, and says why. `setupgen new event` gives an EVENT file
    to start from.

    \b
    Examples:
      setupgen pack event.yaml -o pack.pdf -o guide.html
      setupgen pack event.yaml -o pack.pdf --changes reprint.pdf
      setupgen pack event.yaml -o pack.pdf --redo 3 --pages sheets --lang fr
    """
    from setupgen.app.event.run import PackOptions, write_pack
    from setupgen.store.workers import Runner, in_parallel

    def runner(label: Message, each: int) -> Runner:
        return lambda job, tasks: common.progress(in_parallel(job, tasks, each), label, len(tasks))

    packed = write_pack(
        file,
        paths,
        style,
        PackOptions(**options, always_keeps=True),
        common.warn,
        run_tables=runner(say("Tables"), each=3),
        run_pages=runner(say("Pages"), each=2),
    )
    if packed.hint:
        common.warn(packed.hint)
    if not packed.folder:
        note = say(
            "the tables are not being kept, so a change to the event may change them all; add "
            "`layouts: DIR` to it, or --layouts DIR"
        )
        common.warn(note)
    lines: list[Message] = [
        say("{scenario}, seed {seed}", scenario=packed.name, seed=str(packed.seed)),
        *packed.changes,
        *map(common.wrote, packed.books),
    ]
    if (folder := packed.folder) and (n := packed.rewritten):
        lines.append(
            counted(
                n, "wrote {n} layout in {folder}", "wrote {n} layouts in {folder}", folder=folder
            )
        )
    elif folder:
        lines.append(say("no layout in {folder} had to be rewritten", folder=folder))
    common.tell((InUnits(line, style.units or "in") for line in lines), err=as_json)
    if as_json:
        common.print_json(packed)
    click.get_current_context().exit(0 if packed.is_as_asked else 1)


@click.command()
@click.argument("scenario", default=DEFAULT_SCENARIO, metavar="[SCENARIO]")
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
    from setupgen.app.save import write_kit

    common.announce(write_kit(scenario, scenery, paths, replace(style, flip=flip), common.warn))
