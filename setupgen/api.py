"""The public functions. `docs/api.md` describes them."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from setupgen.app.generate import request_for
from setupgen.app.load import collection_for
from setupgen.app.save import MapContent, TablePages
from setupgen.base.budget import Budget
from setupgen.base.chance import seed_from
from setupgen.base.options import DEFAULT_SCENARIO, Style
from setupgen.check.validation import check
from setupgen.formats.results import to_data
from setupgen.measures import rounding
from setupgen.model.findings import Report
from setupgen.model.layout import Layout
from setupgen.model.marks import Measurements
from setupgen.search.generators import generator_for
from setupgen.store.loading import load_layout, load_scenario
from setupgen.store.outputs import Outputs
from setupgen.text.localizer import Localizer


def load(layout: str | Path, *, scenario: str | Path | None = None) -> Layout:
    """Read a layout file, an SVG map or a built-in layout. `scenario` replaces its own."""
    return load_layout(layout, None if scenario is None else load_scenario(scenario))


def _loaded(layout: Layout | str | Path) -> Layout:
    return layout if isinstance(layout, Layout) else load(layout)


def generate(
    scenario: str | Path | Sequence[str | Path] = (),
    *,
    seed: int | None = None,
    scenery: str | Path | None = None,
    pieces: int | Literal["all"] | None = None,
    keep: Layout | str | Path | None = None,
    tokens: bool = True,
    symmetric: bool = False,
    balance: bool = False,
    sight: tuple[float, float] | None = None,
    angle_step: float | None = None,
    margin: float | None = None,
    lang: str = "en",
    units: str | None = None,
) -> Layout:
    """Make a random legal layout, or raise `NoLayoutFound`.

    `margin` is in inches, and `sight` is two shares from 0 to 1. Whatever had to be given up,
    such as the margin or the balance, is reported as a warning.
    """
    style = Style(lang=lang, units=units)
    request = request_for(
        [scenario] if isinstance(scenario, str | Path) else scenario,
        scenery,
        keep,
        style.lang,
        pieces=pieces,
        tokens=tokens,
        symmetric=symmetric,
        balance=balance,
        sight=sight,
        angle_step=angle_step,
        margin=margin,
        units=style.units,
    )
    generated = generator_for(request).generate(seed_from(seed), Budget())
    for note in generated.notes:
        warnings.warn(note, stacklevel=2)
    return generated.layout


def validate(layout: Layout | str | Path, *, partial: bool = False) -> Report:
    """Find every broken rule. With `partial`, the layout is a set-up in progress."""
    return check(_loaded(layout), Budget(), partial=partial)


def measure(layout: Layout | str | Path, *, units: str | None = None) -> dict[str, Any]:
    """Return the tape measurements, as `setupgen measure --json` prints them."""
    layout = _loaded(layout)
    localizer = Localizer(units=Style(units=units).units or layout.scenario.units)
    report = check(layout, Budget())
    items = rounding.measure(layout, report, localizer.units, Budget())
    return to_data(Measurements(layout, items, report.legal), localizer)


def fix(
    layout: Layout | str | Path, *, scenery: str | Path | None = None, units: str | None = None
) -> Layout:
    """Return the nearest legal layout, or raise `NoLayoutFound`. Moves are round in `units`."""
    from setupgen.search.mend.fix import mended

    layout = _loaded(layout)
    collection = collection_for(layout.scenario, scenery, "en")
    return mended(layout, collection, Style(units=units).units or layout.scenario.units, Budget())


def analyse(layout: Layout | str | Path) -> dict[str, Any]:
    """Return how fair a table is, as `setupgen analyse --json` prints it."""
    from setupgen.measures.fairness import Fairness

    return to_data(Fairness(_loaded(layout)).analysis, Localizer())


def save(
    layout: Layout | str | Path,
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
    """Write a layout or its sheet, in the format that the path ends in, and list the files.

    Given the layout's `report`, the map shows its findings. The file that the layout was read
    from is overwritten only with `force`.
    """
    layout = _loaded(layout)
    outputs = Outputs([path], protected=() if force else layout.sources, warn=warnings.warn)
    shows: MapContent = "findings" if report else "measures" if measures else "players"
    return outputs.only(TablePages(layout, Style(paper, lang, units, ink), report, shows))


def pack(
    event: str | Path,
    path: str | Path,
    *,
    layouts: str | Path | None = None,
    paper: str = "a4",
    lang: str = "en",
    units: str | None = None,
    ink: bool = False,
    force: bool = False,
) -> list[Path]:
    """Write an event's PDF, and its layouts into a folder if one is given. List the files."""
    from setupgen.app.pack import write_pack
    from setupgen.store.loading import load_event

    folder, style = None if layouts is None else Path(layouts), Style(paper, lang, units, ink)
    return write_pack(load_event(event), [path], folder, style, force=force, warn=warnings.warn)


def kit(
    path: str | Path,
    *,
    scenario: str | Path = DEFAULT_SCENARIO,
    scenery: str | Path | None = None,
    flip: str = "long",
    paper: str = "a4",
    lang: str = "en",
    units: str | None = None,
    ink: bool = False,
) -> list[Path]:
    """Write the markers and the play aid, and list the files."""
    from setupgen.app.kit import write_kit

    return write_kit(scenario, scenery, [path], Style(paper, lang, units, ink, flip), warnings.warn)
