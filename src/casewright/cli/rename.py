"""`casewright rename`."""

from pathlib import Path

import click

from casewright.cli import editing, options
from casewright.cli.loading import valid_case
from casewright.cli.output import show
from casewright.findings.wording import counted, printable
from casewright.source.names import number_of
from casewright.workflows.edit.draft import Draft
from casewright.workflows.edit.rename import rename


@click.command("rename")
@options.case
@click.argument("old")
@click.argument("new")
@editing.diff
@options.encoding
def command(path: Path, old: str, new: str, diff: bool) -> None:
    """Give a card, a clue or any other thing a new name, wherever it stands.

    Write OLD as in clue:key if several things have that name.

    Example: casewright rename my-case cellar wine-cellar
    """
    draft = Draft(path)
    case = valid_case(draft.load())
    done = rename(draft, old, new)
    editing.conclude(draft, diff=diff)
    renaming, verb = done.renaming, "would be" if diff else "is now"
    summary = f"The {renaming.sort} `{renaming.old}` {verb} `{renaming.new}`, in {counted(done.places, 'place')}."
    if renaming.sort == case.source.model.linked and number_of(renaming.old) and number_of(renaming.new):
        summary += " An integer id is also the printed number."
    show(f"{printable(summary)}\n", aside=True)
