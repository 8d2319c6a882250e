"""Finding every broken rule."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from setupgen.app.load import load_each
from setupgen.app.save import TablePages
from setupgen.base.budget import Budget
from setupgen.base.errors import InputError
from setupgen.base.options import Style
from setupgen.check.validation import check
from setupgen.model.findings import FileReport, Report
from setupgen.model.layout import Layout
from setupgen.rules.spelling import refuse_misspelt_words
from setupgen.store.loading import Source
from setupgen.store.outputs import PAGE_ENDINGS, Outputs, Warn


def validate(layout: Layout, *, partial: bool = False, budget: Budget | None = None) -> Report:
    """A map cannot be retyped, so there a misspelt word is a fault, and not a refusal."""
    if not (layout.file or "").lower().endswith(".svg"):
        refuse_misspelt_words(layout.scenario, layout.items, layout.file)
    return check(layout, budget or Budget(), partial=partial)


def validate_files(
    files: Sequence[str],
    scenario: Source | None,
    maps: Sequence[str],
    style: Style,
    *,
    partial: bool,
    force: bool,
    warn: Warn,
    budget: Budget,
) -> Iterator[FileReport | Path]:
    """Yield each file's report, and each map of the findings once it is written."""
    loaded = load_each(files, scenario, warn)
    inputs = [*files, *(file for it in loaded if isinstance(it, Layout) for file in it.sources)]
    outputs = Outputs(maps, len(files), inputs, PAGE_ENDINGS, warn, force=force)
    for number, (file, layout) in enumerate(zip(files, loaded, strict=True), 1):
        try:
            if isinstance(layout, InputError):
                raise layout
            report = validate(layout, partial=partial, budget=budget)
        except InputError as error:
            yield FileReport(file, error=error)
            continue
        yield FileReport(file, report, shown_as=layout.file, units=layout.message_units)
        yield from outputs.add(number, TablePages(layout, style, report, "findings", budget=budget))
    yield from outputs.close()
