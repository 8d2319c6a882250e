"""`setupgen list` and `setupgen new`: what comes with setupgen."""

from pathlib import Path

import click

from setupgen.base.options import STARTERS
from setupgen.cli import common, language
from setupgen.text.localizer import Localizer


@click.command("list")
@click.argument("name", required=False, metavar="[NAME]")
@common.lang_option
@common.units_option
def list_builtins(name: str | None, units: str | None) -> None:
    """Show the built-in scenarios, layouts and collections, or explain one.

    NAME is one of them, a scenario file, or your collection of scenery as YAML, CSV or a
    workbook. A collection is shown piece by piece, as it was read.

    \b
    Examples:
      setupgen list
      setupgen list vault-rental --lang fr
      setupgen list club.xlsx
    """
    from setupgen.app import explain, listing

    if name is None:
        lines = explain.overview(common.shown_lang(), units)
    else:
        lines = listing.one(name, common.shown_lang(), units, common.warn)
    click.echo("\n".join(lines))


@click.command()
@click.argument("kind", type=click.Choice(STARTERS, case_sensitive=False))
@click.option("-o", "--output", metavar="PATH", help="The .yaml file to write. [default: print it]")
@click.option("--force", is_flag=True, help="Overwrite the file if it exists.")
@common.lang_option
def new(kind: str, output: str | None, force: bool) -> None:
    """Give a commented starter file to edit.

    \b
    Examples:
      setupgen new layout -o table.yaml
      setupgen new collection -o club.yaml
    """
    from setupgen.app.starters import starter, write_starter

    if output is None:
        click.echo(starter(kind, Localizer(common.shown_lang()).translated), nl=False)
    else:
        write_starter(kind, output, language.of_files(), force=force)
        common.announce([Path(output)])
