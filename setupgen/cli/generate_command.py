"""`setupgen generate`."""

from collections import Counter
from typing import TYPE_CHECKING, Any

import click

from setupgen.base.errors import NoLayoutFound
from setupgen.base.options import Style
from setupgen.cli import common
from setupgen.cli.status import Status
from setupgen.text.messages import Message, say

if TYPE_CHECKING:
    from setupgen.app.save import MapContent


def _read(context: click.Context, option: click.Parameter, text: str | None) -> Any:
    if text is None:
        return None
    from setupgen.formats.fields import Mistake
    from setupgen.formats.table_options import TABLE_OPTIONS
    from setupgen.formats.tree import Node

    try:
        return TABLE_OPTIONS[option.name or ""](Node(0, text), context.params.get("units") or "in")
    except Mistake as mistake:
        raise common.refused(mistake.cause) from None


@click.command()
@click.argument("scenarios", nargs=-1, metavar="[SCENARIO]...")
@common.output_option(
    "A file to write: .yaml, .json, .svg, .pdf, .png or .html. May be repeated. With --count, "
    "put {n} in the name, or use one .pdf or .html for all. [default: a YAML file and an SVG map]"
)
@common.seed_option
@common.count_option
@click.option(
    "--scenery", metavar="FILE", help="Your collection of scenery, as YAML or a spreadsheet."
)
@click.option("--pieces", metavar="N|all", callback=_read, help="How many pieces to place.")
@click.option(
    "--theme",
    metavar="WORD",
    callback=_read,
    help="Use this theme's pieces, and those with none. [default: one of the collection's]",
)
@click.option("--keep", metavar="LAYOUT", help="Leave this layout's items, and complete the table.")
@click.option("--no-tokens", is_flag=True, help="Leave the tokens for the players to place.")
@click.option(
    "--symmetric/--no-symmetric",
    default=None,
    help="Make the table the same after a half turn, or not. [default: as the scenario has it]",
)
@click.option("--balance", is_flag=True, help="Make the table fair: see `setupgen analyse`.")
@click.option(
    "--sight",
    metavar="LOW-HIGH",
    callback=_read,
    help="How much of the opposing half each player sees: 15-30% is closed, and 70-90% is open.",
)
@click.option(
    "--angle-step",
    metavar="DEG",
    callback=_read,
    help="Turn pieces by multiples of this only; 90 keeps them square-on. "
    "[default: the scenario's, or 15]",
)
@click.option(
    "--margin",
    metavar="LENGTH",
    callback=_read,
    help="Leave this much to spare on every gap, as in 0.5in or 1cm. [default: 1/4 in if it fits]",
)
@common.effort_option
@common.measures_option
@common.style_options
@common.force_option
def generate(
    scenarios: tuple[str, ...],
    paths: tuple[str, ...],
    seed: int,
    count: int,
    scenery: str | None,
    keep: str | None,
    no_tokens: bool,
    shows: "MapContent",
    style: Style,
    force: bool,
    **options: Any,
) -> None:
    """Make a random legal table, and a map to print.

    SCENARIO is a built-in name (see `setupgen list`) or a scenario file; the default is
    vault-rental. With several, the scenery is legal under all of them, and the objectives and
    tokens follow the first.

    \b
    Examples:
      setupgen generate
      setupgen generate --seed 7 -o table.pdf
      setupgen generate --scenery club.csv --pieces 10 --count 4 -o "table-{n}.svg"
    """
    from setupgen.app.generate import generate_and_save, hint_for, outputs_for, request_for

    request = request_for(
        scenarios, scenery, keep, style, common.warn, tokens=not no_tokens, **options
    )
    if hint := hint_for(request):
        common.warn(hint)
    outputs = outputs_for(request, paths, count, force=force, warn=common.warn)
    status = Status()  # Several tables have a bar, and may be made in other processes.
    tables = generate_and_save(
        request, seed, outputs, style, shows, status.budget if count == 1 else None
    )
    lines: list[Message] = []
    notes: Counter[Message] = Counter()
    status_code = 0
    try:
        for saved in common.progress(tables, say("Tables"), count, status):
            lines += [saved.summary, *map(common.wrote, saved.files)]
            notes.update(saved.notes)
            status_code |= not saved.is_as_asked
    except NoLayoutFound:
        lines += map(common.wrote, outputs.close())
        raise
    finally:
        common.tell(lines)
    common.announce(outputs.close())
    for note, times in notes.items():
        some = say("{note} ({n} of {count} tables)", note=note, n=times, count=count)
        common.warn(note if count == 1 else some)
    click.get_current_context().exit(status_code)
