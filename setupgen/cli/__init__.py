"""The command line. Commands only connect the parts, and import them on use."""

import click

from setupgen import __version__
from setupgen.cli.analyse_command import analyse
from setupgen.cli.builtin_commands import list_builtins, new
from setupgen.cli.common import Program, lang_option
from setupgen.cli.edit_command import edit
from setupgen.cli.fix_command import fix
from setupgen.cli.generate_command import generate
from setupgen.cli.ghost_commands import ghosts
from setupgen.cli.print_commands import kit, pack
from setupgen.cli.validate_commands import measure, render, validate


@click.group(cls=Program, context_settings={"help_option_names": ["-h", "--help"]})
@lang_option
@click.version_option(__version__, prog_name="setupgen", message="%(prog)s %(version)s")
def main() -> None:
    """Check, generate and print table set-ups for tabletop games.

    The exit status is 0 for success or a legal table, 1 for a table that is illegal, misses what
    was asked or is not found, and 2 for input that cannot be understood.

    \b
    Examples:
      setupgen generate              a random legal table, and its map
      setupgen validate table.yaml   what is wrong with a table
      setupgen generate --help       the options of one command
    """


_FOR_ONE_TABLE = (generate, edit, validate, render, measure, fix, analyse)
for command in (*_FOR_ONE_TABLE, pack, kit, list_builtins, new, ghosts):
    main.add_command(command)
