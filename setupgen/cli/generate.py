"""`setupgen generate`."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

import click

from setupgen.base.errors import NoLayoutFound
from setupgen.base.options import Style
from setupgen.cli import common

if TYPE_CHECKING:
    from setupgen.app.save import MapContent


def _pieces(context: click.Context, option: click.Parameter, text: str | None) -> int | str | None:
    if text is None or text.casefold() == "all":
        return text and "all"
    if not re.fullmatch("[0-9]{1,9}", text):
        raise click.BadParameter("give a whole number, or all")
    return int(text)


def _sight(
    context: click.Context, option: click.Parameter, text: str | None
) -> tuple[float, float] | None:
    if text is None:
        return None
    number = r"\s*([0-9]{1,3}(?:[.,][0-9]+)?|[.,][0-9]+)\s*%?\s*"
    if not (match := re.fullmatch(f"{number}[-–]{number}", text)):
        raise click.BadParameter("give a range, such as 30-50% or 0.3-0.5")
    low, high = (float(part.replace(",", ".")) for part in match.groups())
    whole = 100 if "%" in text or high > 1 else 1
    return low / whole, high / whole


def _measure(context: click.Context, option: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    from setupgen.formats import values
    from setupgen.formats.fields import Mistake
    from setupgen.formats.tree import Node

    try:
        if option.name == "angle_step":
            return values.angle(Node(0, text))
        return values.distance(Node(0, text), context.params.get("units") or "in")
    except Mistake as mistake:
        raise click.BadParameter(mistake.cause) from None


@click.command()
@click.argument("scenarios", nargs=-1, metavar="[SCENARIO]...")
@common.output_option(
    "A file to write: .yaml, .json, .svg, .pdf or .png. May be repeated. With --count, put {n} in "
    "the name, or use one .pdf for all. [default: a YAML file and an SVG map]"
)
@common.seed_option
@common.count_option
@click.option("--scenery", metavar="FILE", help="Your collection of scenery, as YAML or CSV.")
@click.option("--pieces", metavar="N|all", callback=_pieces, help="How many pieces to place.")
@click.option("--keep", metavar="LAYOUT", help="Leave this layout's items, and complete the table.")
@click.option("--no-tokens", is_flag=True, help="Leave the tokens for the players to place.")
@click.option("--symmetric", is_flag=True, help="Make the table the same after a half turn.")
@click.option("--balance", is_flag=True, help="Make the table fair: see `setupgen analyse`.")
@click.option(
    "--sight",
    metavar="LOW-HIGH",
    callback=_sight,
    help="How much of the opposing half each player sees: 15-30% is closed, and 70-90% is open.",
)
@click.option(
    "--angle-step",
    metavar="DEG",
    callback=_measure,
    help="Turn pieces by multiples of this only; 90 keeps them square-on. [default: 15]",
)
@click.option(
    "--margin",
    metavar="LENGTH",
    callback=_measure,
    help="Leave this much to spare on every gap, as in 0.5in or 1cm. [default: 1/4 in if it fits]",
)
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
    from setupgen.app.batch import Batch
    from setupgen.app.generate import request_for
    from setupgen.search.generators import generator_for

    request = request_for(
        scenarios, scenery, keep, style.lang, tokens=not no_tokens, units=style.units, **options
    )
    inputs = [request.collection.file, *(it.path for it in request.scenarios)]
    inputs += request.keep.sources if request.keep else []
    outputs = common.outputs_for(paths, count, [] if force else inputs)
    batch = Batch(generator_for(request), seed, outputs, style, shows)
    results: Iterable[tuple[list[str], Sequence[str]]] = map(batch, range(count))
    if count > 1 and not outputs.has_book:
        from setupgen.store.workers import in_parallel

        results = in_parallel(batch, count, each=3 if request.balance or request.sight else 50)
    lines: list[str] = []
    notes: Counter[str] = Counter()
    try:
        for its_lines, its_notes in common.progress(results, "Tables", count):
            lines += its_lines
            notes.update(its_notes)
    except NoLayoutFound:
        lines += [f"wrote {file}" for file in outputs.close()]
        raise
    finally:
        for line in lines:
            click.echo(line)
    common.announce(outputs.close())
    for note, tables in notes.items():
        common.warn(note if count == 1 else f"{note} ({tables} of {count} tables)")
