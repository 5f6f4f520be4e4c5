"""`casewright fix`."""

import sys
from copy import copy
from pathlib import Path

import click

from casewright.cli import editing, options
from casewright.cli.output import Exit, complain, exit_for, show
from casewright.cli.progress import working
from casewright.findings.errors import UsageError
from casewright.findings.wording import counted, one_line
from casewright.source.disk.files import Files
from casewright.source.editing.saved import Uneditable
from casewright.workflows.edit.fix import Examined, Offer, apply_all_sure, check_ended, chosen, examine
from casewright.workspace.workspace import Workspace


@click.command("fix")
@options.case
@click.option("--yes", is_flag=True, help="Apply every fix that has no rival, without asking.")
@click.option("--apply", "names", multiple=True, metavar="FIX", help="Apply this one, such as lead:3.2.until.")
@editing.diff
@options.timeout
@options.encoding
def command(path: Path, yes: bool, names: tuple[str, ...], diff: bool, timeout: float, files: Files) -> Exit:
    """Offer each proved repair and each “did you mean”, and apply those you choose.

    Example: casewright fix my-case
    """
    if yes and names:
        raise UsageError("Give either --yes or --apply.")
    workspace = editing.opened(path, files)
    if yes:
        with working(timeout) as deadline:
            applied, refusals, left = apply_all_sure(workspace, deadline)
        for refusal in refusals:
            complain(refusal)
    else:
        applied, left = [], _examined(workspace, timeout)
        for name in names:
            applied.append(chosen(left, name))
            left = _applied(workspace, applied[-1], timeout)
    if yes or names:
        _conclude(workspace, applied, diff=diff)
        show(_menu(left.offers), aside=True)
    elif diff:
        _show_each_diff(workspace, left.offers)
    else:
        left = _ask(workspace, left, timeout)
    show(_standing(left, would=diff and bool(applied)), aside=True)
    return exit_for([left.result])


def _examined(workspace: Workspace, timeout: float) -> Examined:
    with working(timeout) as deadline:
        return examine(workspace, deadline)


def _applied(workspace: Workspace, offer: Offer, timeout: float) -> Examined:
    workspace.edit(*offer.fix.edits)
    left = _examined(workspace, timeout)
    check_ended(offer, left.result)
    return left


def _conclude(workspace: Workspace, applied: list[Offer], *, diff: bool) -> None:
    editing.conclude(workspace, diff=diff)
    verb = "Would change" if diff else "Changed"
    show("".join(one_line(f"{verb} {_change(offer)}") + "\n" for offer in applied), aside=True)


def _ask(workspace: Workspace, left: Examined, timeout: float) -> Examined:
    """Each choice is written at once, so that stopping loses none."""
    on_disk = workspace.files
    while left.offers:
        show(_menu(left.offers))
        offer = _choice(left)
        if offer is None:
            break
        try:
            after = _applied(workspace, offer, timeout)
            _conclude(workspace, [offer], diff=False)
        except Uneditable as error:
            complain(str(error))
            workspace = Workspace(workspace.path, on_disk)
            after = _examined(workspace, timeout)
        left = after
    return left


def _choice(left: Examined) -> Offer | None:
    while True:
        show("Type the number of a fix, or just Enter to stop: ", aside=True)
        typed = sys.stdin.readline().strip() if sys.stdin else ""
        if not (sys.stdin and sys.stdin.isatty()):
            show("\n", aside=True)
        if typed.lower() in ("", "q", "n", "no"):
            return None
        for number, offer in enumerate(left.offers, 1):
            if typed in (str(number), offer.name):
                return offer


def _show_each_diff(workspace: Workspace, offers: list[Offer]) -> None:
    for offer in offers:
        show(one_line(_change(offer)) + "\n")
        trial = copy(workspace)
        try:
            trial.edit(*offer.fix.edits)
        except Uneditable as error:
            complain(str(error))
        editing.conclude(trial, diff=True)


def _menu(offers: list[Offer]) -> str:
    lines, heading = [], None
    for number, offer in enumerate(offers, 1):
        finding = offer.findings[0]
        if finding is not heading:
            lines += ["", f"{finding.severity}[{finding.rule}]: {finding.message}"]
            heading = finding
        lines.append(f"{number:>4}  {_change(offer)}")
    return "".join(f"{one_line(line)}\n" for line in [*lines[1:], ""]) if lines else ""


def _change(offer: Offer) -> str:
    return f"{offer.name}: {offer.fix.before} → {offer.fix.after}  ({offer.fix.location})"


def _standing(left: Examined, *, would: bool) -> str:
    result = left.result
    errors = result.count("error")
    standing = f"The verdict {'would be' if would else 'is'} {result.verdict}, with {counted(errors, 'error')}."
    if any(finding.repairs == "unknown" for finding in result.findings):
        return f"{standing} Time ran out before all repairs were proved: raise --timeout.\n"
    if errors and not left.offers:
        return f"{standing} There is no fix to offer: `casewright check` says more.\n"
    return f"{standing}\n"
