"""The public functions. `docs/api.md` describes them."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from setupgen.chance import seed_from
from setupgen.files.layouts import load_layout
from setupgen.files.scenarios import load_scenario
from setupgen.model.layout import Layout
from setupgen.options import Style
from setupgen.output import Outputs
from setupgen.rules.findings import Report
from setupgen.solve.generate import Generator
from setupgen.tables import Shows, TableResult, request_for, sources
from setupgen.validation import check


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
    keep: str | Path | None = None,
    tokens: bool = True,
    symmetric: bool = False,
    angle_step: float | None = None,
    margin: float | None = None,
    lang: str = "en",
    units: str | None = None,
) -> Layout:
    """Make a random legal layout, or raise `NoLayoutFound`. `margin` is in inches."""
    request = request_for(
        [scenario] if isinstance(scenario, str | Path) else scenario,
        scenery,
        keep,
        Style(lang=lang).lang,
        pieces=pieces,
        tokens=tokens,
        symmetric=symmetric,
        angle_step=angle_step,
        margin=margin,
        units=Style(units=units).units,
    )
    return Generator(request).generate(seed_from(seed)).layout


def validate(layout: Layout | str | Path, *, partial: bool = False) -> Report:
    """Find every broken rule. With `partial`, the layout is a set-up in progress."""
    return check(_loaded(layout), partial=partial)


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
    outputs = Outputs([path], protected=() if force else sources(layout), warn=warnings.warn)
    shows: Shows = "findings" if report else "measures" if measures else "players"
    return outputs.only(TableResult(layout, Style(paper, lang, units, ink), report, shows))
