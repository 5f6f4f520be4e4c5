"""The commands `fix`, `rename`, `number` and `lsp`."""

import sys
from copy import copy

import click

from casewright.cli import options
from casewright.cli.output import Exit, complain, exit_for, show, show_written, valid_case, working
from casewright.findings.errors import UsageError
from casewright.findings.formats.text import write_findings
from casewright.findings.wording import columns, counted, one_line, printable
from casewright.source.editing.saved import Uneditable
from casewright.source.files import Files
from casewright.source.lock import MOVED_NUMBER
from casewright.source.names import number_of
from casewright.workflows.comparing.compare import faces_of, reprint
from casewright.workflows.editing.fix import Examined, Offer, apply_all_sure, check_ended, chosen, examine, write_stubs
from casewright.workflows.editing.numbers import lock_numbers
from casewright.workflows.editing.rename import rename
from casewright.workspace.workspace import Workspace


def _save_or_show(workspace: Workspace, *, diff: bool) -> None:
    if diff:
        show(printable(workspace.diff()))
        return
    for saved in workspace.save():
        show(f"{'Wrote' if saved.data else 'Removed'} {one_line(str(saved.path))}\n", aside=True)


@click.command("fix")
@click.option("--yes", is_flag=True, help="Apply every fix that has no rival, without asking.")
@click.option("--apply", "names", multiple=True, metavar="FIX", help="Apply this one, such as lead:3.2.until.")
@click.option("--stubs", is_flag=True, help="Write each missing card, with `todo`, beside the first that names it.")
@options.diff
@options.timeout
@options.case
def fix_command(
    workspace: Workspace, yes: bool, names: tuple[str, ...], stubs: bool, diff: bool, timeout: float
) -> Exit:
    """Offer each proved repair, each “did you mean” and each missing card, and apply those you choose.

    Example: casewright fix my-case
    """
    if yes and names:
        raise UsageError("Give either --yes or --apply.")
    workspace.check_editable()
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
    if stubs and (written := write_stubs(workspace)):
        applied, left = applied + written, _examined(workspace, timeout)
    if yes or names or stubs:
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
    _save_or_show(workspace, diff=diff)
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
        _save_or_show(trial, diff=True)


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


@click.command("rename")
@options.diff
@options.case
@click.argument("old")
@click.argument("new")
def rename_command(workspace: Workspace, old: str, new: str, diff: bool) -> None:
    """Give a card, a clue or any other thing a new name, wherever it stands.

    Write OLD as in clue:key if several things have that name.

    Example: casewright rename my-case cellar wine-cellar
    """
    workspace.check_editable()
    case = valid_case(workspace)
    done = rename(workspace, old, new)
    _save_or_show(workspace, diff=diff)
    renaming, verb = done.renaming, "would be" if diff else "is now"
    summary = f"The {renaming.sort} `{renaming.old}` {verb} `{renaming.new}`, in {counted(done.places, 'place')}."
    if renaming.sort == case.source.model.linked and number_of(renaming.old) and number_of(renaming.new):
        summary += " An integer id is also the printed number."
    show(f"{printable(summary)}\n", aside=True)


@click.command("number")
@click.option("--compact", is_flag=True, help="Close the gaps, put the finale last, and list what to reprint.")
@options.case
def number_command(workspace: Workspace, compact: bool) -> None:
    """Lock the printed numbers of named cards, so that later edits move none.

    Example: casewright number my-case
    """
    case = valid_case(workspace)
    # To accept a moved number is what this command is for.
    show(write_findings([each for each in workspace.findings if each.rule != MOVED_NUMBER.name]), aside=True)
    lock = lock_numbers(workspace, case, compact=compact)
    changed = reprint(faces_of(case), faces_of(valid_case(workspace))) if compact else None
    saved = workspace.save()
    entries = sorted(lock.numbers.items(), key=lambda entry: entry[1])
    rows = [(str(number), name, f"({lock.remarks[name]})" if name in lock.remarks else "") for name, number in entries]
    show("".join(f"{printable(line)}\n" for line in columns(rows, right=(0,))))
    if changed:
        lists = {"Reprint the cards": changed.cards, "Take out": changed.removed, "Reprint the sheets": changed.sheets}
        told = [f"{what}: {', '.join(face.name for face in faces)}" for what, faces in lists.items() if faces]
        show(printable("\n".join(told or ["No card has moved."])) + "\n")
    if saved:
        show_written(*(file.path for file in saved))
    else:
        show("Every number is already locked.\n" if lock.numbers else "No card needs a number.\n", aside=True)


@click.command("lsp")
@options.notes
@options.timeout
@options.encoding
def lsp_command(notes: bool, timeout: float, files: Files) -> Exit:
    """Serve findings, completion and more to your own editor, which starts this.

    It speaks the Language Server Protocol on standard input and output.

    Example: casewright lsp --notes
    """
    from casewright.lsp.server import serve
    from casewright.workflows.checking import CheckRequest

    return Exit.DONE if serve(CheckRequest(timeout, notes, files=files)) else Exit.ERRORS
