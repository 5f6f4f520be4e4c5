"""`casewright build`."""

from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.output import Exit, complain, exit_for, show, show_written
from casewright.cli.progress import working
from casewright.findings.formats import text
from casewright.workflows.loading.load import load
from casewright.workflows.prove.check import check_case


@click.command("build")
@options.case
@options.output("FOLDER", "Where to write case.json, graph.svg, report.html and deck.pdf.")
@options.notes
@options.strict
@options.timeout
@options.language
@options.encoding
def command(path: Path, output: Path, notes: bool, strict: bool, timeout: float, language: str | None) -> Exit:
    """Check a case, and write its graph, its report and its printable deck.

    Example: casewright build my-case -o out
    """
    from casewright.workflows.print.deck import print_job
    from casewright.workflows.start.build import clear_outputs, write_outputs

    loaded = load(path, language=language)
    # First of all, so that not even an interrupted build leaves an older deck.
    removed = clear_outputs(loaded, output)
    job = print_job(loaded.case) if loaded.case else None
    faults = job.findings() if job else []
    with working(timeout) as proving:
        checked = check_case(loaded, proving, notes=notes, repairs=True, more=faults)
    show(text.write([checked.result]))
    if job is None:
        complain("The case is invalid, so nothing was built." + " The older files were removed." * bool(removed))
    else:
        with working(proving.remaining) as deadline:
            outcomes = list(write_outputs(job, checked, output, deadline))
        show_written(*(each for each in outcomes if isinstance(each, Path)))
        for reason in (each for each in outcomes if isinstance(each, str)):
            complain(reason)
    return exit_for([checked.result], strict=strict)
