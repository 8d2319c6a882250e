"""`setupgen validate` and `setupgen render`, which both start from layout files."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from setupgen.base.budget import Budget
from setupgen.base.errors import InputError
from setupgen.base.options import Style
from setupgen.cli import common

if TYPE_CHECKING:
    from setupgen.app.save import MapContent
    from setupgen.model.layout import Layout

scenario_option = click.option(
    "--scenario", metavar="SCENARIO", help="Use this scenario instead of the one in the file."
)


def load_one(file: str, scenario: str | None) -> "Layout":
    (layout,) = load_all([file], scenario)
    if isinstance(layout, InputError):
        raise layout
    return layout


def load_all(files: Sequence[str], scenario: str | None) -> list["Layout | InputError"]:
    """Read every file, so that one that cannot be read does not hide the others' results."""
    from setupgen.store.loading import load_layout, load_scenario

    rules = None if scenario is None else load_scenario(scenario)
    results: list[Layout | InputError] = []
    for file in files:
        try:
            results.append(load_layout(file, rules))
        except InputError as error:
            results.append(error)
    return results


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@scenario_option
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
    from setupgen.app.save import TablePages
    from setupgen.check.validation import check
    from setupgen.cli import reports
    from setupgen.formats.results import to_data
    from setupgen.model.findings import FileReport
    from setupgen.store.outputs import PAGE_ENDINGS
    from setupgen.text.localizer import Localizer

    loaded = load_all(files, scenario)
    inputs = [
        *files,
        *(file for it in loaded if not isinstance(it, InputError) for file in it.sources),
    ]
    outputs = common.outputs_for(paths, len(files), [] if force else inputs, endings=PAGE_ENDINGS)
    status = 0
    entries = []
    for number, (file, layout) in enumerate(zip(files, loaded, strict=True), 1):
        if isinstance(layout, InputError):
            common.complain(layout)
            entries.append(to_data(FileReport(file, error=layout), Localizer()))
            status = 2
            continue
        report = check(layout, Budget(), partial=partial)
        status = max(status, 0 if report.legal else 1)
        entries.append(to_data(FileReport(file, report), Localizer(style.lang)))
        if not as_json:
            reports.show(layout.file, report, Localizer.of(style, layout.scenario.units))
        common.announce(
            outputs.add(number, TablePages(layout, style, report, "findings")), err=as_json
        )
    common.announce(outputs.close(), err=as_json)
    if as_json:
        common.print_json({"layouts": entries})
    click.get_current_context().exit(status)


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="LAYOUT...")
@common.output_option(
    "A file to write: .svg, .pdf, .png, .yaml or .json. May be repeated. With several layouts, "
    "put {n} in the name, or use one .pdf for all.",
    required=True,
)
@scenario_option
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
    from setupgen.app.save import TablePages
    from setupgen.check.validation import check

    loaded = load_all(files, scenario)
    if problems := [p for it in loaded if isinstance(it, InputError) for p in it.problems]:
        raise InputError(*problems)
    layouts = [it for it in loaded if not isinstance(it, InputError)]
    inputs = [file for layout in layouts for file in layout.sources]
    outputs = common.outputs_for(paths, len(files), [] if force else inputs)
    for number, layout in enumerate(layouts, 1):
        if not (report := check(layout, Budget())).legal:
            common.warn(f"{layout.file} is not legal; `setupgen validate` says why")
        common.announce(outputs.add(number, TablePages(layout, style, report, shows)))
    common.announce(outputs.close())


@click.command()
@click.argument("file", metavar="LAYOUT")
@scenario_option
@common.json_option
@common.lang_option
@common.units_option
def measure(file: str, scenario: str | None, as_json: bool, lang: str, units: str | None) -> None:
    """Print the tape measurements that are on a table's sheet.

    \b
    Examples:
      setupgen measure crossroads
      setupgen measure table.yaml --units cm --lang fr
    """
    from setupgen.check.validation import check
    from setupgen.formats.results import to_data
    from setupgen.measures import rounding, tape_words
    from setupgen.model.marks import Measurements
    from setupgen.text.localizer import Localizer

    layout = load_one(file, scenario)
    localizer = Localizer(lang, units or layout.scenario.units)
    if not (report := check(layout, Budget())).legal:
        common.warn(f"{layout.file} is not legal; `setupgen validate` says why")
    measured = rounding.measure(layout, report, localizer.units, Budget())
    if as_json:
        common.print_json(to_data(Measurements(layout, measured, report.legal), localizer))
    else:
        click.echo("\n".join(tape_words.table(layout, measured, localizer)))
