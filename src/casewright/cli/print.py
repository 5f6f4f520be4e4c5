"""The commands `deck`, `encode` and `translate`."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import get_args

import click

from casewright.cli import options
from casewright.cli.options import ending_of
from casewright.cli.output import (
    Exit,
    case_or_draft,
    exit_after,
    exit_for,
    show,
    show_faults,
    show_findings,
    show_reply,
    show_written,
    stop,
    valid_case,
    working,
)
from casewright.findings.errors import UsageError
from casewright.findings.formats.text import write_findings
from casewright.findings.wording import counted
from casewright.games.interface import Case
from casewright.render.deck.design import built_in_design
from casewright.render.deck.imposition import BLEEDS
from casewright.render.typesetting import TookTooLong
from casewright.source.limits import Unreadable
from casewright.source.model.case_fields import Layout, Paper, Theme, parse_size
from casewright.source.model.values import Refused
from casewright.workflows.editing.numbers import has_loose_numbers
from casewright.workflows.outputs import write_file
from casewright.workflows.printing import PrintJob, print_job, proofreading_job, why_draft
from casewright.workflows.translating import update_translation
from casewright.workspace.workspace import Workspace


def _choice(words: object) -> click.Choice[str]:
    return click.Choice(get_args(words), case_sensitive=False)


def _size(_context: click.Context, _option: click.Parameter, written: str | None) -> str | None:
    try:
        return None if written is None else parse_size(written)
    except Refused as refusal:
        raise click.BadParameter(f"{refusal.message} {refusal.help}") from None


@click.command("deck")
@options.output("FILE.pdf", "Where to write the sheets; with --vendor, a folder.", required=False)
@click.option(
    "--size",
    metavar="SIZE",
    callback=_size,
    help="poker, bridge, tarot, mini, or millimetres, as in 57x89. Default: the case's, or poker.",
)
@click.option("--paper", type=_choice(Paper), help="The size of a sheet. Default: the case's, or a4.")
@click.option("--layout", type=_choice(Layout), help="How backs meet fronts. Default: the case's, or duplex-long.")
@click.option("--theme", type=_choice(Theme), help="The look. Default: the case's, or classic.")
@click.option("--cards", metavar="LIST", help="Print only these cards, as in 3,7-9.")
@click.option(
    "--vendor",
    type=click.Choice(tuple(BLEEDS), case_sensitive=False),
    help="Write a PNG of each face, with this printer's bleed.",
)
@click.option("--draft", is_flag=True, help="Print in spite of errors and `todo`s, and mark every sheet as a draft.")
@click.option("--proofread", is_flag=True, help="Print only the proofreading sheet: each card beside its clues.")
@click.option(
    "--eject",
    metavar="FILE.typ",
    type=options.PATH,
    help="Print nothing, but write the built-in design as a template to start from.",
)
@options.timeout
@options.case_for_players
def deck_command(
    workspace: Workspace,
    output: Path | None,
    eject: Path | None,
    force: bool,
    cards: str | None,
    vendor: str | None,
    draft: bool,
    proofread: bool,
    timeout: float,
    **settings: str | None,
) -> Exit:
    """Print the cards, the board, the rules and the solution.

    Example: casewright deck my-case -o deck.pdf --paper letter
    """
    if eject:
        return _eject(workspace, eject, force=force, has_output=bool(output))
    if output is None:
        raise click.MissingParameter(param_hint="'-o' / '--output'", param_type="option")
    if proofread and (vendor or cards):
        raise UsageError(f"`--proofread` prints no cards, so leave out `{'--vendor' if vendor else '--cards'}`.")
    if vendor and (output.suffix.lower() in (".pdf", ".png") or output.is_file()):
        raise UsageError("`--vendor` writes many pictures, so `-o` must name a folder.")
    if not vendor:
        ending_of(output, [".pdf"], "For a folder of PNG files, add `--vendor`.")
    case = printable_case(workspace, draft=draft or proofread)
    chosen = {name: value for name, value in settings.items() if value}
    with printing(timeout) as seconds:
        if proofread:
            job = proofreading_job(case, chosen, seconds)
        else:
            job = print_job(case, chosen, cards, seconds, is_for_printer=bool(vendor))
        refuse_errors(workspace, job, timeout, draft=draft or proofread)
        if vendor:
            written = job.write_faces(output, vendor, draft=draft, force=force)
        else:
            written = job.write_pdf(output, draft=draft, force=force)
    show_written(*written)
    if has_loose_numbers(case) and not (draft or proofread):
        show("The numbers could not be locked. Run `casewright number` before you edit the case.\n", aside=True)
    return exit_after(case)


def printable_case(workspace: Workspace, *, draft: bool) -> Case:
    """Ends the command if the case is unfinished, unless a draft was asked for."""
    case = case_or_draft(workspace)
    if not draft and (cause := why_draft(case)):
        show_faults(workspace)
        stop(f"Nothing was printed, because the case {cause}. Add `--draft` to print it as a draft.")
    return case


def _eject(workspace: Workspace, path: Path, *, force: bool, has_output: bool) -> Exit:
    if has_output or path.suffix.lower() != ".typ":
        raise UsageError("`--eject` takes the name of a .typ file, and no `-o`, since it prints nothing.")
    write_file(path, built_in_design(), "source", force=force)
    show_written(path)
    where = "With it in the case's folder, add" if path.resolve().parent != workspace.path.resolve().parent else "Add"
    show(f"{where} `print: {{template: {path.name}}}` to the case.\n", aside=True)
    return Exit.DONE


@contextmanager
def printing(timeout: float) -> Iterator[float]:
    """Gives the seconds that each phase of typesetting may take, and ends the command if they run out."""
    try:
        # Hundreds of cards take longer than the default to become pictures, so only a limit that was asked for holds.
        yield timeout if options.was_given("timeout") else math.inf
    except TookTooLong as error:
        stop(f"Nothing was printed. {error}", Exit.UNDECIDED)


def refuse_errors(workspace: Workspace, job: PrintJob, timeout: float, *, draft: bool) -> None:
    """Shows the findings of the proof and the print, and ends the command at an error, unless this is a draft."""
    faults = job.findings()
    with working(timeout) as deadline:
        result = workspace.check(deadline, more=faults).result
    show_findings(result)
    if not draft and why_draft(job.case, result):
        stop("Nothing was printed. Mend the errors, or add `--draft` to print anyway.", exit_for([result]))


@click.command("encode")
@options.format()
@options.language
@options.case
@click.argument("puzzles", metavar="[PUZZLE]...", nargs=-1)
def encode_command(workspace: Workspace, puzzles: tuple[str, ...], format: str) -> None:
    """Turn the answers of a line-up's puzzles into marks for its scenes.

    Example: casewright encode my-pack how
    """
    case = valid_case(workspace)
    original = valid_case(Workspace(workspace.path, workspace.files)) if workspace.language else case
    is_translation = case.source.model.language != original.source.model.language
    show_reply(workspace, case.encode(puzzles, is_translation=is_translation), format)


@click.command("translate")
@click.option(
    "--language", "code", required=True, metavar="CODE", help="The language to translate into, such as de or pt-BR."
)
@options.case
def translate_command(workspace: Workspace, code: str) -> None:
    """Write or update the PO file that a translator fills in.

    Example: casewright translate my-case --language de
    """
    case = valid_case(workspace)
    show_faults(workspace)
    try:
        progress = update_translation(case, code)
    except Unreadable as error:
        stop(write_findings([error.finding]) + "The translation was left as it is.")
    show_written(progress.path)
    total = counted(progress.done + progress.outdated + progress.missing, "text")
    show(f"{total}: {progress.done:,} translated, {progress.outdated:,} outdated, {progress.missing:,} missing.\n")
