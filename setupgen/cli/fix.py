"""`setupgen fix`."""

import click

from setupgen.base.budget import Budget
from setupgen.base.options import Style
from setupgen.cli import common
from setupgen.cli.validate import load_one, scenario_option


@click.command()
@click.argument("file", metavar="LAYOUT")
@common.output_option(
    "A file to write: .yaml, .json, .svg, .pdf or .png. May be repeated. [default: only say how]"
)
@scenario_option
@click.option("--scenery", metavar="FILE", help="The collection to add pieces from, if any lack.")
@common.style_options
@common.force_option
def fix(
    file: str,
    paths: tuple[str, ...],
    scenario: str | None,
    scenery: str | None,
    style: Style,
    force: bool,
) -> None:
    """Make an illegal table legal, with few and short moves.

    Tokens travel with their piece, and an item with `locked: true` stays where it is. A legal
    table comes back unchanged.

    \b
    Examples:
      setupgen fix table.yaml
      setupgen fix table.yaml -o mended.yaml -o mended.pdf
    """
    from setupgen.app.load import collection_for
    from setupgen.app.save import TablePages
    from setupgen.search.mend.fix import mended
    from setupgen.search.mend.steps import steps
    from setupgen.text.localizer import Localizer
    from setupgen.text.messages import say

    layout = load_one(file, scenario)
    collection = collection_for(layout.scenario, scenery, style.lang)
    outputs = common.outputs_for(paths, 1, [] if force else [*layout.sources, collection.file])
    localizer = Localizer.of(style, layout.scenario.units)
    result = mended(layout, collection, localizer.units, Budget())
    for step in list(steps(layout, result)) or [say("the table is legal, so nothing moves")]:
        click.echo(localizer(step))
    common.announce(outputs.only(TablePages(result, style)))
