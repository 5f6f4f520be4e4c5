"""The command `merge`."""

import sys
from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.output import Exit, show, show_remarks, show_written, stop
from casewright.findings.formats.text import write_findings
from casewright.findings.wording import counted, one_line, printable
from casewright.workflows.merging.merge import merge, save
from casewright.workflows.merging.three_way import Difference, Side
from casewright.workflows.merging.wording import change_line, clash_line, place_of, shown
from casewright.workspace.workspace import Workspace

_ANSWERS: dict[str, Side] = {"t": "theirs", "theirs": "theirs", "m": "mine", "mine": "mine"}


@click.command("merge")
@click.option(
    "--base",
    type=options.PATH,
    metavar="CASE",
    help="The case as it was exported, for a spreadsheet that does not keep it.",
)
@click.option("--take", type=click.Choice(("theirs", "mine")), help="Whose value counts where both changed one.")
@options.diff
@options.case
@click.argument("workbook", metavar="FILE", type=options.PATH)
def merge_command(workspace: Workspace, workbook: Path, base: Path | None, take: Side | None, diff: bool) -> Exit:
    """Bring a co-writer's edits from an exported workbook into the case's own files.

    Example: casewright merge my-case edited.xlsx
    """
    may_ask = not take and not diff and sys.stdin is not None and sys.stdin.isatty()

    def choose(clash: Difference) -> Side | None:
        """Asks about each clash, until one is left open."""
        nonlocal may_ask
        show(_clash(clash, workspace) if may_ask else "")
        while may_ask:
            show("Type t for theirs, m for mine, or just Enter to stop: ", aside=True)
            if (typed := sys.stdin.readline().strip().lower()) in _ANSWERS:
                return _ANSWERS[typed]
            may_ask = typed not in ("", "q")
        return take

    merged = merge(workspace, workbook, base, choose)
    outcome = merged.outcome
    if merged.faults:
        stop(write_findings(merged.faults) + "Nothing was written.")
    show_remarks(outcome.remarks)
    if merged.workspace is None:
        show("".join(_clash(each, workspace) for each in outcome.clashes))
        clashes, others = len(outcome.clashes), counted(len(outcome.applied), "other change")
        stop(
            f"Nothing was written: {clashes} {'clash' if clashes == 1 else 'clashes'}, and {others} to merge. "
            "Make the two sides agree, or pass --take theirs or --take mine."
        )
    lines = [change_line(each, merged.workspace) for each in outcome.applied]
    lines += [
        f"Kept your {each.aspect} of {place_of(each, merged.workspace)}  ({each.line})" for each in outcome.declined
    ]
    written, remarks = ([], []) if diff else save(merged.workspace, workbook)
    show(printable(merged.diff) if diff else "")
    show("".join(f"{one_line(line)}\n" for line in lines), aside=diff)
    show_remarks(remarks)
    show_written(*written)
    show(_summary(merged.workspace, len(outcome.applied), would=diff), aside=True)
    return Exit.DONE


def _clash(clash: Difference, workspace: Workspace) -> str:
    lines = [
        clash_line(clash, workspace),
        f"  base:    {shown(clash.base)}",
        f"  mine:    {shown(clash.mine)}  ({clash.line})",
        f"  theirs:  {shown(clash.theirs)}  ({clash.cell})",
    ]
    return "".join(f"{printable(line)}\n" for line in lines) + "\n"


def _summary(merged: Workspace, count: int, *, would: bool) -> str:
    if not count:
        return "There is nothing of theirs to bring in.\n"
    errors = sum(finding.severity == "error" for finding in merged.findings)
    state = f" The case {'would have' if would else 'has'} {counted(errors, 'error')}: `casewright check` says more."
    return f"{'Would merge' if would else 'Merged'} {counted(count, 'change')}.{state if errors else ''}\n"
