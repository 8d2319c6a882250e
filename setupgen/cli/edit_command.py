"""`setupgen edit`."""

import os
import sys
from collections.abc import Sequence

import click

from setupgen.cli import common, language
from setupgen.text.messages import say


@click.command()
@click.argument("file", metavar="[LAYOUT]", required=False)
@common.scenario_option
@click.option("--scenery", metavar="FILE", help="Your collection or spreadsheet, for the tray.")
@click.option("--phone", is_flag=True, help="Also serve the local network, and show a QR code.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port to serve on. 0 picks a free one. [default: 8736, if it is free]",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@common.lang_option
@common.units_option
def edit(
    file: str | None,
    scenario: str | None,
    scenery: str | None,
    phone: bool,
    port: int | None,
    no_browser: bool,
    units: str | None,
) -> None:
    """Lay a table out by hand, in a browser or on a phone.

    The page says at once whether the table is legal. It needs no internet. Work that is not saved
    comes back when the same command is run again.

    \b
    Examples:
      setupgen edit
      setupgen edit table.yaml --scenery club.csv
      setupgen edit crossroads --phone
    """
    import time
    from contextlib import closing, suppress
    from threading import Thread

    from setupgen.app.editing.editor import Editor
    from setupgen.web.server import serving

    with closing(Editor.open(file, scenario, scenery, common.warn)) as editor:
        site = serving(editor, port, phone=phone, lang=language.chosen(), units=units)
        with suppress(KeyboardInterrupt), site as addresses:
            click.echo(addresses.here)
            if phone:
                _invite_phones(addresses.for_phones)
            usual = [say("The editor is at the address above. Ctrl-C stops it.")]
            common.tell(click.get_current_context().obj or usual, err=True)  # The app has its own.
            if not no_browser:  # Some browsers do not return until they are closed.
                Thread(target=_browse, args=(addresses.here,), daemon=True).start()
            while True:
                time.sleep(1)
        if editor.has_unsaved_work:
            note = say("Your unsaved work is kept. Start the editor here again to get it back.")
            common.complain(note)


def _browse(address: str) -> None:
    import webbrowser

    if getattr(sys, "frozen", False):  # The app's own libraries would break the browser.
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    webbrowser.open(address)


def _invite_phones(addresses: Sequence[str]) -> None:
    import segno

    if not addresses:
        common.warn(say("this computer is on no local network; join the phone’s, and start again"))
        return
    common.tell([say("On a phone on the same Wi-Fi, scan this code, or open:"), *addresses])
    segno.make(addresses[0], micro=False).terminal(compact=True)
    sys.stdout.flush()
