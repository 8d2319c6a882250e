"""A validator's report, as lines and as JSON."""

from collections.abc import Iterable
from pathlib import Path

import click

from setupgen.base.options import Style
from setupgen.cli import common
from setupgen.model.findings import FileReport
from setupgen.text.localizer import Localizer
from setupgen.text.messages import located, printable, say


def show_all(
    results: Iterable[FileReport | Path], key: str, style: Style, *, as_json: bool
) -> None:
    """Print reports and written files as they come, and exit with the worst status."""
    status, entries = 0, []
    for result in results:
        if isinstance(result, Path):
            common.announce([result], err=as_json)
            continue
        status = max(status, 2 if result.error else 0 if result.report.legal else 1)
        if result.error:
            common.complain(result.error.message)
        if as_json:
            entries.append(result)
        elif not result.error:
            _show(result, common.on_screen(style).localizer(result.units))
    if as_json:
        common.print_json({key: entries})
    click.get_current_context().exit(status)


def _show(checked: FileReport, localizer: Localizer) -> None:
    file, report = printable(checked.shown_as or checked.file), checked.report
    for finding in report.findings:
        message = finding.explanation
        if finding.level == "advice":
            message = say("advice: {text}", text=message)
        click.echo(localizer(located(file, finding.line, message)))
    colour = "green" if report.legal else "red"
    verdict = click.style(localizer(report.verdict), fg=colour, bold=True)
    idle = f" ({', '.join(report.idle_rules)})" if report.idle_rules else ""
    click.echo(f"{file}: {verdict}{idle}")
