"""The commands `studio` and `watch`."""

from __future__ import annotations

import signal
import sys
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from casewright.cli import options
from casewright.cli.output import show
from casewright.processes import kill_children
from casewright.source.files import Files
from casewright.workspace.workspace import Workspace

if TYPE_CHECKING:
    from casewright.studio.routes import Studio

RECENT_CASES = Path(click.get_app_dir("casewright"), "recent.json")
_port = click.option(
    "--port", type=click.IntRange(0, 65535), metavar="NUMBER", help="The port to listen on. 0 is any free one."
)
_no_open = click.option("--no-open", is_flag=True, help="Do not open the browser.")


@click.command("studio")
@click.argument("path", metavar="[CASE]", required=False, type=options.PATH)
@_port
@_no_open
@options.timeout
@options.encoding
def studio_command(path: Path | None, port: int | None, no_open: bool, timeout: float, files: Files) -> None:
    """Write a case in a browser, with the proof always in sight.

    Example: casewright studio my-case
    """
    from casewright.studio.routes import Studio

    studio = Studio(timeout, RECENT_CASES, files.encoding)
    if path:
        studio.open(path)
    _serve(studio, port, "The studio is at", opens=not no_open)


@click.command("watch")
@_port
@_no_open
@options.timeout
@options.language
@options.case
def watch_command(workspace: Workspace, port: int | None, no_open: bool, timeout: float) -> None:
    """Show a case in the studio with editing off, anew at each save in your own editor.

    Example: casewright watch my-case
    """
    from casewright.studio.open_case import OpenCase
    from casewright.studio.routes import Studio

    # The base is absolute, since another folder may take the name of the working one.
    watched = Workspace(workspace.path, replace(workspace.files, base=Path.cwd()), workspace.language, for_players=True)
    case = OpenCase(watched, timeout, is_editable=False, on_news=lambda news: show(news, aside=True))
    _serve(Studio(timeout, case=case), port, "Watching at", opens=not no_open)


def _serve(studio: Studio, port: int | None, words: str, *, opens: bool) -> None:
    from casewright.studio.server import serving

    with serving(studio, port) as address:
        with suppress(KeyboardInterrupt):
            show(f"{words} {address} (Ctrl-C stops)\n")
            if opens and sys.stdout.isatty():
                click.launch(address)
            while True:
                time.sleep(1)
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # A second Ctrl-C does not wait for the work in hand.
        kill_children()
