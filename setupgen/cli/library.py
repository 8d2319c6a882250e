"""`setupgen list` and `setupgen new`: what comes with setupgen."""

import os
from pathlib import Path

import click

from setupgen.base.errors import InputError, InputProblem
from setupgen.base.options import DATA
from setupgen.cli import common

_STARTERS = {path.stem: path for path in sorted((DATA / "starters").glob("*.yaml"))}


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
@click.argument("kind", type=click.Choice(list(_STARTERS), case_sensitive=False))
@click.option("-o", "--output", metavar="PATH", help="The .yaml file to write. [default: print it]")
@click.option("--force", is_flag=True, help="Overwrite the file if it exists.")
def new(kind: str, output: str | None, force: bool) -> None:
    """Give a commented starter file to edit.

    \b
    Examples:
      setupgen new layout -o table.yaml
      setupgen new collection -o club.yaml
    """
    from setupgen.store.saving import write_atomically

    starter = _STARTERS[kind].read_bytes()
    if output is None:
        click.echo(starter.decode(), nl=False)
        return
    if Path(output).suffix.lower() not in (".yaml", ".yml"):
        raise InputError(
            InputProblem("a starter file is YAML, so its name must end in .yaml", output)
        )
    if os.path.lexists(output) and not force:
        raise InputError(
            InputProblem("the file exists; choose another name, or add --force", output)
        )
    write_atomically(Path(output), starter)
    common.announce([Path(output)])
