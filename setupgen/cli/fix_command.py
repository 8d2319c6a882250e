"""`setupgen fix`."""

import click

from setupgen.base.options import Style
from setupgen.cli import common
from setupgen.cli.status import Status


@click.command()
@click.argument("file", metavar="LAYOUT")
@common.output_option(
    "A file to write: .yaml, .json, .svg, .pdf, .png or .html. May be repeated. "
    "[default: only say how]"
)
@common.scenario_option
@click.option("--scenery", metavar="FILE", help="The collection to add pieces from, if any lack.")
@click.option("--balance", is_flag=True, help="Also make the table fair to the two sides.")
@common.effort_option
@common.style_options
@common.force_option
def fix(
    file: str,
    paths: tuple[str, ...],
    scenario: str | None,
    scenery: str | None,
    balance: bool,
    effort: float,
    style: Style,
    force: bool,
) -> None:
    """Make an illegal table legal, with few and short moves.

    Tokens travel with their piece, and an item with `locked: true` stays where it is. A legal
    table comes back unchanged.

    \b
    Examples:
      setupgen fix table.yaml
      setupgen fix table.yaml --balance -o mended.yaml -o mended.pdf
    """
    from setupgen.app.fix import fix
    from setupgen.app.load import collection_for, load
    from setupgen.app.save import TablePages
    from setupgen.store.outputs import Outputs

    layout = load(file, scenario, common.warn)
    collection = collection_for(scenery, layout, layout.scenario, common.warn)
    outputs = Outputs(paths, 1, [*layout.sources, collection.file], warn=common.warn, force=force)
    with Status().shown() as budget:
        fixed = fix(
            layout, collection, common.on_screen(style), budget, balance=balance, effort=effort
        )
    with Status().shown() as budget:
        pages = TablePages(
            fixed.layout, style, budget=budget, before=layout.items, cautions=fixed.cautions
        )
        files = outputs.only(pages)
    for note in fixed.notes:
        common.warn(note)
    click.echo("\n".join(fixed.steps))
    common.announce(files)
    click.get_current_context().exit(1 if fixed.misses else 0)
