"""A validator's report, as lines and as JSON."""

from typing import Any

import click

from setupgen.base.errors import InputError, locate
from setupgen.model.findings import Report
from setupgen.text.localizer import Voice
from setupgen.text.messages import printable, say


def show(file: str | None, report: Report, voice: Voice) -> None:
    file = printable(file or "")
    for finding in report.findings:
        speech = finding.speech
        if finding.level == "advice":
            speech = say("advice: {text}", text=speech)
        click.echo(locate(file, finding.line) + voice(speech))
    verdict = click.style(voice(report.verdict), fg="green" if report.legal else "red", bold=True)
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
            "message": Voice(lang)(finding.speech),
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
