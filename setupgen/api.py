"""The public functions. Each imports its own part of the engine, on first use."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from setupgen.app import load as loading
from setupgen.base.chance import seed_from
from setupgen.base.errors import warn
from setupgen.base.options import DEFAULT_SCENARIO, Style
from setupgen.formats.results import to_data
from setupgen.model.findings import Report
from setupgen.model.layout import Layout
from setupgen.store.loading import Source
from setupgen.store.outputs import Outputs
from setupgen.text.localizer import Localizer, english


def load(layout: Layout | Source, *, scenario: Source | None = None) -> Layout:
    """Read a layout, an SVG map or a built-in layout. `scenario` replaces its own."""
    return loading.load(layout, scenario, warn)


def generate(
    scenario: Source | Sequence[Source] = (),
    *,
    seed: int | None = None,
    scenery: Source | None = None,
    pieces: int | Literal["all"] | None = None,
    theme: str | None = None,
    keep: Layout | Source | None = None,
    tokens: bool = True,
    symmetric: bool | None = None,
    balance: bool = False,
    sight: tuple[float, float] | None = None,
    angle_step: float | None = None,
    margin: float | None = None,
    effort: float = 1,
    lang: str = "en",
    units: str | None = None,
) -> Layout:
    """Make a random legal layout, or raise `NoLayoutFound`.

    `margin` is in inches, and `sight` is two shares from 0 to 1. Whatever had to be given up,
    such as the margin or the balance, is reported as a warning.
    """
    from setupgen.app.generate import generate, request_for

    request = request_for(
        [scenario] if isinstance(scenario, str | Path | Mapping) else scenario,
        scenery,
        keep,
        Style(lang=lang, units=units),
        warn,
        pieces=pieces,
        theme=theme,
        tokens=tokens,
        symmetric=symmetric,
        balance=balance,
        sight=sight,
        angle_step=angle_step,
        margin=margin,
        effort=effort,
    )
    generated = generate(request, seed_from(seed))
    for note in generated.notes:
        warn(note)
    return generated.layout


def validate(layout: Layout | Source, *, partial: bool = False) -> Report:
    """Find every broken rule. With `partial`, the layout is a set-up in progress."""
    from setupgen.app.validate import validate

    return validate(load(layout), partial=partial)


def measure(layout: Layout | Source, *, units: str | None = None) -> dict[str, Any]:
    """Return the tape measurements, as `setupgen measure --json` prints them."""
    from setupgen.app.measure import measure

    return to_data(measure(load(layout), Style(units=units).units), english)


def fix(
    layout: Layout | Source,
    *,
    scenery: Source | None = None,
    units: str | None = None,
    balance: bool = False,
    effort: float = 1,
) -> Layout:
    """Return the nearest legal layout, or raise `NoLayoutFound`. Moves are round in `units`."""
    from setupgen.app.fix import fix

    layout = load(layout)
    collection = loading.collection_for(scenery, layout, layout.scenario, warn)
    fixed = fix(layout, collection, Style(units=units), balance=balance, effort=effort)
    for note in fixed.notes:
        warn(note)
    return fixed.layout


def analyse(layout: Layout | Source) -> dict[str, Any]:
    """Return how fair a table is, as `setupgen analyse --json` prints it."""
    from setupgen.app.analyse import analyse

    return to_data(analyse(load(layout)), english)


def save(
    layout: Layout | Source,
    path: str | Path,
    *,
    report: Report | None = None,
    measures: bool = True,
    paper: str = "a4",
    lang: str = "en",
    units: str | None = None,
    ink: bool = False,
    force: bool = False,
) -> list[Path]:
    """Write a layout, its sheet or its guide, as the path's ending says, and list the files.

    Given the layout's `report`, the map shows its findings. The file that the layout was read
    from, or one that was typed or edited, is replaced only with `force`.
    """
    from setupgen.app.save import MapContent, TablePages

    shows: MapContent = "findings" if report else "measures" if measures else "players"
    table = TablePages(load(layout), Style(paper, lang, units, ink), report, shows)
    return Outputs([path], 1, table.layout.sources, warn=warn, force=force).only(table)


def pack(
    event: Source,
    path: str | Path,
    *,
    layouts: str | Path | None = None,
    seed: int | None = None,
    redo: int | str | Sequence[int | str] = (),
    changes: str | Path | None = None,
    pages: str | Sequence[str] | None = None,
    paper: str = "a4",
    lang: str = "en",
    units: str | None = None,
    ink: bool = False,
    force: bool = False,
) -> list[Path]:
    """Write an event's PDF or guide, and bring its folder's layouts up to date. List the files.

    What changed in a saved table, and why, is reported as a warning.
    """
    from setupgen.app.event.run import PackOptions, write_pack

    tables = [str(it) for it in ([redo] if isinstance(redo, int | str) else redo)]
    options = PackOptions(layouts, seed, tables, changes, pages, force)
    packed = write_pack(event, [path], Style(paper, lang, units, ink), options, warn)
    for change in packed.changes:
        warn(Localizer(lang, units or "in")(change))
    return [*packed.books, *packed.layouts]


def kit(
    path: str | Path,
    *,
    scenario: Source = DEFAULT_SCENARIO,
    scenery: Source | None = None,
    flip: str = "long",
    paper: str = "a4",
    lang: str = "en",
    units: str | None = None,
    ink: bool = False,
) -> list[Path]:
    """Write the markers and the play aid, and list the files."""
    from setupgen.app.save import write_kit

    return write_kit(scenario, scenery, [path], Style(paper, lang, units, ink, flip), warn)
