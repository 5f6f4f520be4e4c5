"""`casewright deck`."""

import math
from pathlib import Path
from typing import get_args

import click

from casewright.cli import options
from casewright.cli.endings import ending_of
from casewright.cli.loading import valid_case
from casewright.cli.output import Exit, exit_for, show, show_findings, show_written
from casewright.cli.progress import working
from casewright.findings.errors import UsageError
from casewright.render.deck.look import BLEEDS
from casewright.render.typesetting import TookTooLong
from casewright.source.print_settings import Layout, Paper, Size, Theme
from casewright.workflows.files import write_file
from casewright.workflows.loading.load import load
from casewright.workflows.print.deck import print_job, proofreading_job
from casewright.workflows.prove.check import check_case


def _choice(words: object) -> click.Choice[str]:
    return click.Choice(get_args(words), case_sensitive=False)


@click.command("deck")
@options.case
@options.output("FILE.pdf", "Where to write the sheets; with --vendor, a folder.")
@options.force
@click.option("--size", type=_choice(Size), help="The size of a card. Default: the case's, or poker.")
@click.option("--paper", type=_choice(Paper), help="The size of a sheet. Default: the case's, or a4.")
@click.option("--layout", type=_choice(Layout), help="How backs meet fronts. Default: the case's, or duplex-long.")
@click.option("--theme", type=_choice(Theme), help="The look. Default: the case's, or classic.")
@click.option("--cards", metavar="LIST", help="Print only these cards, as in 3,7-9.")
@click.option(
    "--vendor",
    type=click.Choice(tuple(BLEEDS), case_sensitive=False),
    help="Write a PNG of each face, with this printer's bleed.",
)
@click.option("--draft", is_flag=True, help="Print in spite of errors, and mark every sheet as a draft.")
@click.option("--proofread", is_flag=True, help="Print only the proofreading sheet: each card beside its clues.")
@options.timeout
@options.language
@options.encoding
def command(
    path: Path,
    output: Path,
    force: bool,
    cards: str | None,
    vendor: str | None,
    draft: bool,
    proofread: bool,
    timeout: float,
    language: str | None,
    **settings: str | None,
) -> Exit | None:
    """Print the cards, the board, the rules and the solution.

    Example: casewright deck my-case -o deck.pdf --paper letter
    """
    if proofread and (vendor or cards):
        raise UsageError(f"`--proofread` prints no cards, so leave out `{'--vendor' if vendor else '--cards'}`.")
    if vendor and (output.suffix.lower() in (".pdf", ".png") or output.is_file()):
        raise UsageError("`--vendor` writes many pictures, so `-o` must name a folder.")
    if not vendor:
        ending_of(output, [".pdf"], "For a folder of PNG files, add `--vendor`.")
    loaded = load(path, language=language)
    case = valid_case(loaded)
    # Hundreds of cards take longer than the default to become pictures, so only a limit that was asked for stops that.
    is_limited = options.was_given("timeout")
    chosen = {name: value for name, value in settings.items() if value}
    try:
        seconds = timeout if is_limited else math.inf
        job = proofreading_job(case, chosen, seconds) if proofread else print_job(case, chosen, cards, seconds)
        faults = job.findings()
        with working(timeout) as deadline:
            result = check_case(loaded, deadline, more=faults).result
        show_findings(result)
        if (code := exit_for([result])) and not (draft or proofread):
            show("Nothing was printed. Mend the errors, or add `--draft` to print anyway.\n", aside=True)
            return code
        if vendor:
            job.write_faces(output, vendor, draft=draft, force=force)
        else:
            write_file(output, job.pdf(draft=draft), "deck", made_from=case, force=force)
    except TookTooLong as error:
        show(f"Nothing was printed. {error}\n", aside=True)
        return Exit.UNDECIDED
    show_written(output)
    return None
