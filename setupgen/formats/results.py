"""The one serializer: any result as the plain data that `--json` prints. Lengths are in inches."""

import math
from dataclasses import asdict, replace
from functools import singledispatch
from typing import Any

import shapely

from setupgen.geometry.footprint import Footprint
from setupgen.model.analysis import Analysis
from setupgen.model.event import Packed
from setupgen.model.findings import FileReport, Finding, Report
from setupgen.model.marks import Mark, Measurements, distance
from setupgen.model.support import carrier_of, stands_on
from setupgen.text.localizer import Localizer

Data = dict[str, Any]


@singledispatch
def to_data(result: Any, localizer: Localizer) -> Data:
    """A result with no form of its own gives its fields."""
    return asdict(result)


@to_data.register
def _file_report(checked: FileReport, localizer: Localizer) -> Data:
    data = {"file": checked.file, **to_data(checked.report, localizer)}
    if error := checked.error:
        problems = [
            {"file": it.file, "line": it.line, "message": localizer(it.explanation)}
            for it in error.problems
        ]
        data |= {"legal": False, "problems": problems}
    return data


@to_data.register
def _report(report: Report, localizer: Localizer) -> Data:
    witness = report.witness and [
        {"id": token.id, "owner": token.owner, "at": list(token.at), "angle": token.angle}
        for token in report.witness
    ]
    return {
        "legal": report.legal,
        "tokens_fit": report.tokens_fit,
        "witness": witness,
        **({"idle_rules": list(report.idle_rules)} if report.idle_rules else {}),
        "findings": [to_data(finding, localizer) for finding in report.findings],
    }


@to_data.register
def _finding(finding: Finding, localizer: Localizer) -> Data:
    return {
        "rule": finding.rule,
        "level": finding.level,
        "items": list(finding.items),
        "measured": finding.measured and round(finding.measured, 4),
        "required": finding.required,
        "line": finding.line,
        "message": localizer(finding.explanation),
        "span": finding.between and _points(Footprint.span(*finding.between)),
        "region": finding.ground and rings(finding.ground),
    }


def _points(points: Any) -> list[list[float]]:
    return [[round(float(x), 4) + 0.0, round(float(y), 4) + 0.0] for x, y in points]


def rings(ground: Footprint) -> list[list[list[float]]]:
    rings = shapely.get_rings(shapely.get_parts(shapely.normalize(ground.outline)))
    return [_points(shapely.get_coordinates(ring)[:-1]) for ring in rings]


@to_data.register
def _measurements(measured: Measurements, localizer: Localizer) -> Data:
    localizer, entries = replace(localizer, units=measured.units), []
    for item, marks in ((it.item, it.marks) for it in measured.items):
        entry: Data = {"id": item.id, "group": item.group}
        entry["marks"] = [to_data(it, localizer) for it in marks]
        if item.group == "tokens" and (piece := carrier_of(item, measured.layout)):
            entry["on" if stands_on(item, piece) else "against"] = piece.id
        entries.append(entry)
    return {"items": entries}


@to_data.register
def _mark(mark: Mark, localizer: Localizer) -> Data:
    return {
        "point": list(mark.point),
        "edge": mark.edge,
        "distance": mark.distance,
        "printed": localizer(distance(mark, unit=True)),
    }


@to_data.register
def _analysis(analysis: Analysis, localizer: Localizer) -> Data:
    data: Data = {
        name: figures
        and {who: None if it == math.inf else round(it, 6) for who, it in figures.items()}
        for name, figures in analysis.measures.items()
    }
    data["imbalance"] = analysis.imbalance and round(analysis.imbalance, 6)
    data["balanced"] = analysis.balanced
    data["bare"] = analysis.bare
    data["design"] = analysis.design and analysis.design._asdict()
    data["warnings"] = list(map(localizer, analysis.warnings))
    return data


@to_data.register
def _packed(packed: Packed, localizer: Localizer) -> Data:
    tables = [
        {
            "table": it.number,
            "name": localizer(it.name),
            "changed": it.changed,
            "legal": it.legal,
            "imbalance": it.imbalance and round(it.imbalance, 6),
            "balanced": it.balanced,
        }
        for it in packed.tables
    ]
    return {"seed": packed.seed, "tables": tables}
