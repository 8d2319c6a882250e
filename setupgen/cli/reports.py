"""A validator's report, as lines and as JSON."""

import click

from setupgen.base.errors import locate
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
