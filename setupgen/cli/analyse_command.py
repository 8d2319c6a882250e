"""`setupgen analyse`."""

import click

from setupgen.base.options import Style
from setupgen.cli import common
from setupgen.cli.status import Status


@click.command()
@click.argument("file", metavar="LAYOUT")
@common.scenario_option
@common.json_option
@common.output_option("Draw the walks, the bankers and the sight: .svg, .pdf or .png.")
@common.style_options
@common.force_option
def analyse(
    file: str,
    scenario: str | None,
    as_json: bool,
    paths: tuple[str, ...],
    style: Style,
    force: bool,
) -> None:
    """Measure how fair a table is and how it will play, legal or not.

    It compares the players' cover and kinds of scenery, their walks to the objectives and to
    their tokens, what they see, and where the bankers go. An imbalance of 0.05 or less counts as
    balanced.

    \b
    Examples:
      setupgen analyse crossroads
      setupgen analyse table.yaml -o fairness.pdf
    """
    from setupgen.app.analyse import analyse, as_lines, as_pages
    from setupgen.app.load import load
    from setupgen.store.outputs import PAGE_ENDINGS, Outputs

    layout = load(file, scenario, common.warn)
    outputs = Outputs(paths, 1, layout.sources, PAGE_ENDINGS, common.warn, force=force)
    with Status().shown() as budget:
        analysis = analyse(layout, budget)
    if as_json:
        common.print_json(analysis)
    else:
        click.echo("\n".join(as_lines(analysis, common.on_screen(style))))
    if paths:
        with Status().shown():
            files = outputs.only(as_pages(analysis, style))
        common.announce(files, err=as_json)
