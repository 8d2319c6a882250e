"""`setupgen analyse`."""

import click

from setupgen.base.options import Style
from setupgen.cli import common
from setupgen.cli.validate import load_one, scenario_option


@click.command()
@click.argument("file", metavar="LAYOUT")
@scenario_option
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
    """Measure how fair a table is, legal or not.

    It compares the players' cover, their walks to the objectives and to their tokens, what they
    see, and where the bankers go. An imbalance of 0.05 or less counts as balanced.

    \b
    Examples:
      setupgen analyse crossroads
      setupgen analyse table.yaml -o fairness.pdf
    """
    from setupgen.formats.results import to_data
    from setupgen.measures import fairness_words
    from setupgen.measures.fairness import Fairness
    from setupgen.store.outputs import PAGE_ENDINGS
    from setupgen.text.localizer import Localizer

    layout = load_one(file, scenario)
    outputs = common.outputs_for(paths, 1, [] if force else layout.sources, endings=PAGE_ENDINGS)
    fairness = Fairness(layout)
    if as_json:
        common.print_json(to_data(fairness.analysis, Localizer(style.lang)))
    else:
        localizer = Localizer.of(style, layout.scenario.units)
        click.echo("\n".join(fairness_words.lines(fairness.analysis, localizer)))
    if paths:
        from setupgen.draw.fairness import FairnessPages

        common.announce(outputs.only(FairnessPages(fairness, style)), err=as_json)
