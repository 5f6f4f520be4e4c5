"""`casewright rename`."""

from pathlib import Path

import click

from casewright.cli import editing, options
from casewright.cli.loading import valid_case
from casewright.cli.output import show
from casewright.findings.wording import counted, printable
from casewright.source.disk.files import Files
from casewright.source.names import number_of
from casewright.workflows.edit.rename import rename


@click.command("rename")
@options.case
@click.argument("old")
@click.argument("new")
@editing.diff
@options.encoding
def command(path: Path, old: str, new: str, diff: bool, files: Files) -> None:
    """Give a card, a clue or any other thing a new name, wherever it stands.

    Write OLD as in clue:key if several things have that name.

    Example: casewright rename my-case cellar wine-cellar
    """
    workspace = editing.opened(path, files)
    case = valid_case(workspace)
    done = rename(workspace, old, new)
    editing.conclude(workspace, diff=diff)
    renaming, verb = done.renaming, "would be" if diff else "is now"
    summary = f"The {renaming.sort} `{renaming.old}` {verb} `{renaming.new}`, in {counted(done.places, 'place')}."
    if renaming.sort == case.source.model.linked and number_of(renaming.old) and number_of(renaming.new):
        summary += " An integer id is also the printed number."
    show(f"{printable(summary)}\n", aside=True)
