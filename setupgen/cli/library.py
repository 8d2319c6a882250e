"""`setupgen list` and `setupgen new`: what comes with setupgen."""

from pathlib import Path

import click

from setupgen.base.options import STARTERS
from setupgen.cli import common


@click.command("list")
@click.argument("name", required=False)
@common.lang_option
@common.units_option
def list_builtins(name: str | None, lang: str, units: str | None) -> None:
    """Show the built-in scenarios, layouts and collections, or explain one.

    NAME is one of them, or a scenario file.

    \b
    Examples:
      setupgen list
      setupgen list vault-rental --lang fr
    """
    from setupgen.app import explain

    for line in explain.overview(lang, units) if name is None else explain.one(name, lang, units):
        click.echo(line)


@click.command()
@click.argument("kind", type=click.Choice(STARTERS, case_sensitive=False))
@click.option("-o", "--output", metavar="PATH", help="The .yaml file to write. [default: print it]")
@click.option("--force", is_flag=True, help="Overwrite the file if it exists.")
def new(kind: str, output: str | None, force: bool) -> None:
    """Give a commented starter file to edit.

    \b
    Examples:
      setupgen new layout -o table.yaml
      setupgen new collection -o club.yaml
    """
    from setupgen.app.starters import starter, write_starter

    if output is None:
        click.echo(starter(kind), nl=False)
    else:
        write_starter(kind, output, force=force)
        common.announce([Path(output)])
