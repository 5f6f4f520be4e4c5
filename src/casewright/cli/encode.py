"""`casewright encode`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.loading import show_faults, valid_case
from casewright.cli.output import show_reply
from casewright.source.disk.files import Files
from casewright.workspace.workspace import Workspace


@click.command("encode")
@options.case
@click.argument("puzzles", metavar="[PUZZLE]...", nargs=-1)
@options.format()
@options.language
@options.encoding
def command(path: Path, puzzles: tuple[str, ...], format: str, language: str | None, files: Files) -> None:
    """Turn the answers of a line-up's puzzles into marks for its scenes.

    Example: casewright encode my-pack how
    """
    from casewright.workflows.print.encode import encode_puzzles

    workspace = Workspace(path, files, language)
    case = valid_case(workspace)
    original = valid_case(Workspace(path, files)) if language else case
    show_faults(workspace)
    show_reply(encode_puzzles(case, original, puzzles), format)
