"""The tape measurements that are on a table's sheet."""

from collections.abc import Iterator

from setupgen.base.budget import Budget
from setupgen.check.validation import check
from setupgen.measures import rounding, tape_words
from setupgen.model.layout import Layout
from setupgen.model.marks import Measurements
from setupgen.text.localizer import Localizer


def measure(layout: Layout, units: str | None = None, budget: Budget | None = None) -> Measurements:
    budget = budget or Budget()
    report, units = check(layout, budget), units or layout.scenario.units
    items = rounding.measure(layout, report, units, budget)
    return Measurements(layout, items, units, report.legal)


def as_lines(measured: Measurements, lang: str) -> Iterator[str]:
    return tape_words.table(measured.layout, measured.items, Localizer(lang, measured.units))
