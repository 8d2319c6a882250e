"""`setupgen validate`, `render` and `measure`, which all start from layout files."""

from typing import TYPE_CHECKING

import click

from setupgen.base.options import Style
from setupgen.cli import common
from setupgen.cli.status import Status

if TYPE_CHECKING:
    from setupgen.app.save import MapContent


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@common.scenario_option
@click.option("--partial", is_flag=True, help="The players are still placing: check what stands.")
@common.json_option
@common.output_option(
    "Draw the findings on a map: .svg, .pdf or .png. With several files, use {n}."
)
@common.style_options
@common.force_option
def validate(
    files: tuple[str, ...],
    scenario: str | None,
    partial: bool,
    as_json: bool,
    paths: tuple[str, ...],
    style: Style,
    force: bool,
) -> None:
    """Check tables, and report every broken rule.

    FILE is a layout file, a map that setupgen drew as SVG, or a built-in layout's name. If it
    lists no tokens, the check includes whether all the tokens can be placed.

    \b
    Examples:
      setupgen validate table.yaml
      setupgen validate table.yaml -o faults.svg
      setupgen validate --partial so-far.yaml -o next.png
    """
    from setupgen.app.validate import validate_files
    from setupgen.cli import reports

    status = Status()
    results = validate_files(
        files,
        scenario,
        paths,
        style,
        partial=partial,
        force=force,
        warn=common.warn,
        budget=status.budget,
    )
    reports.show_all(status.each(results), "layouts", style, as_json=as_json)


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="LAYOUT...")
@common.output_option(
    "A file to write: .svg, .pdf, .png, .html, .yaml or .json. May be repeated. With several "
    "layouts, put {n} in the name, or use one .pdf or .html for all.",
    required=True,
)
@common.scenario_option
@common.measures_option
@common.style_options
@common.force_option
def render(
    files: tuple[str, ...],
    paths: tuple[str, ...],
    scenario: str | None,
    shows: "MapContent",
    style: Style,
    force: bool,
) -> None:
    """Draw the printable sheet of a table, legal or not.

    LAYOUT is a layout file, a map that setupgen drew as SVG, or a built-in layout's name.

    \b
    Examples:
      setupgen render crossroads -o crossroads.pdf
      setupgen render table.yaml --lang fr --units cm --ink -o table.svg
    """
    from setupgen.app.save import render

    status = Status()
    written = render(
        files, scenario, paths, style, shows, force=force, warn=common.warn, budget=status.budget
    )
    common.announce(status.each(written))


@click.command()
@click.argument("file", metavar="LAYOUT")
@common.scenario_option
@common.json_option
@common.lang_option
@common.units_option
def measure(file: str, scenario: str | None, as_json: bool, units: str | None) -> None:
    """Print the tape measurements that are on a table's sheet.

    \b
    Examples:
      setupgen measure crossroads
      setupgen measure table.yaml --units cm --lang fr
    """
    from setupgen.app.load import load
    from setupgen.app.measure import as_lines, measure
    from setupgen.app.save import not_legal

    with Status().shown() as budget:
        measured = measure(load(file, scenario, common.warn), units, budget)
    if not measured.legal:
        common.warn(not_legal(measured.layout))
    if as_json:
        common.print_json(measured)
    else:
        click.echo("\n".join(as_lines(measured, common.shown_lang())))
