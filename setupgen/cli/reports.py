"""A validator's report, as lines and as JSON."""

from typing import Any

import click

from setupgen.base.errors import InputError, locate
from setupgen.model.findings import Report
from setupgen.text.localizer import Localizer
from setupgen.text.messages import printable, say


def show(file: str | None, report: Report, localizer: Localizer) -> None:
    file = printable(file or "")
    for finding in report.findings:
        message = finding.explanation
        if finding.level == "advice":
            message = say("advice: {text}", text=message)
        click.echo(locate(file, finding.line) + localizer(message))
    verdict = click.style(
        localizer(report.verdict), fg="green" if report.legal else "red", bold=True
    )
    click.echo(locate(file, None) + verdict)


def as_json(file: str, report: Report, lang: str) -> dict[str, Any]:
    witness = report.witness and [
        {"id": token.id, "owner": token.owner, "at": token.at, "angle": token.angle}
        for token in report.witness
    ]
    findings = [
        {
            "rule": finding.rule,
            "level": finding.level,
            "items": finding.items,
            "measured": finding.measured and round(finding.measured, 4),
            "required": finding.required,
            "line": finding.line,
            "message": Localizer(lang)(finding.explanation),
        }
        for finding in report.findings
    ]
    return {
        "file": file,
        "legal": report.legal,
        "tokens_fit": report.tokens_fit,
        "witness": witness,
        "findings": findings,
    }


def unread_json(file: str, error: InputError) -> dict[str, Any]:
    problems = [{"file": it.file, "line": it.line, "message": it.cause} for it in error.problems]
    return as_json(file, Report(()), "en") | {"legal": False, "problems": problems}
