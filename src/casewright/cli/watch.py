"""`casewright watch`."""

import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.output import show
from casewright.source.disk.files import Files
from casewright.workflows.loading.load import load


@click.command("watch")
@options.case
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="NUMBER", help="The port to listen on. 0 is any free one."
)
@click.option("--no-open", is_flag=True, help="Do not open the browser.")
@options.timeout
@options.language
@options.encoding
def command(path: Path, port: int | None, no_open: bool, timeout: float, language: str | None, files: Files) -> None:
    """Show the findings, the player, the cards and the report in a browser, anew at each save.

    Example: casewright watch my-case
    """
    from casewright.workflows.start.watch import WatchRequest, watch

    def on_serving(address: str) -> None:
        show(f"Watching at {address} (Ctrl-C stops)\n")
        if sys.stdout.isatty() and not no_open:
            click.launch(address)

    # A wrong path or option is refused now. Later, the same fault is only a broken save.
    load(path, files, language)
    with suppress(KeyboardInterrupt):
        request = WatchRequest(path, replace(files, base=Path.cwd()), language, timeout)
        watch(request, port, on_serving, lambda news: show(news, aside=True))
