"""`casewright check`."""

import math
from pathlib import Path

import click

from casewright.cli import options
from casewright.cli.output import Exit, complain, exit_for, show, show_written, working
from casewright.findings.errors import UsageError, problem_text
from casewright.findings.finding import CheckResult
from casewright.findings.formats import text
from casewright.findings.wording import listed
from casewright.source.files import Files
from casewright.workflows.checking import CheckRequest, check_many
from casewright.workflows.checking.search import find_cases
from casewright.workspace.catalogue import RULES
from casewright.workspace.loading import CASE_FILE, KINDS

_PATH = click.Path(path_type=Path, readable=False)


@click.command("check")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=_PATH)
@options.format("sarif", "github", "junit")
@options.notes
@click.option("--repairs", is_flag=True, help="Propose edits that are proved to mend an error.")
@click.option("--print", "printing", is_flag=True, help="Also check that text fits, and that pictures will print.")
@options.strict
@click.option("--baseline", "baseline_path", type=_PATH, metavar="FILE", help="Hide the findings listed in this file.")
@click.option("--update-baseline", is_flag=True, help="First write today's findings to that file.")
@click.option("--skip-unrelated", is_flag=True, help="Pass over files that belong to no case, as a hook must.")
@options.timeout
@options.language
@options.encoding
def check_command(
    paths: tuple[Path, ...],
    format: str,
    notes: bool,
    repairs: bool,
    printing: bool,
    strict: bool,
    baseline_path: Path | None,
    update_baseline: bool,
    skip_unrelated: bool,
    timeout: float,
    language: str | None,
    files: Files,
) -> Exit:
    """Prove cases, or folders of them, and point at what is wrong.

    Example: casewright check my-case --repairs
    """
    if update_baseline and not baseline_path:
        raise UsageError("--update-baseline needs --baseline FILE.")
    baseline = None
    if baseline_path:
        from casewright.workflows.baseline import Baseline

        baseline = Baseline.read(baseline_path, may_be_new=update_baseline)
    request = CheckRequest(timeout, notes, repairs, printing, language, has_baseline=baseline is not None, files=files)
    with working(math.inf) as whole:
        found = find_cases(paths, files, skip_unrelated=skip_unrelated)
        results, problems = check_many(found.cases, request, whole.progress, baseline, update=update_baseline)
    problems = [*found.problems, *problems]
    if not (results or problems or skip_unrelated):
        kinds = listed([f"`kind: {kind}`" for kind in KINDS], "or")
        raise UsageError(f"No case found in {listed(list(map(str, paths)))}: no {CASE_FILE}, and no file with {kinds}.")
    if results or not problems:
        show(_written(results, format, strict), has_commands=format == "github")
    for message in dict.fromkeys(map(problem_text, problems)):
        complain(message)
    if baseline and update_baseline and results:
        baseline.write()
        show_written(baseline.path)
    return Exit.USAGE if problems else exit_for(results, strict=strict)


def _written(results: list[CheckResult], format: str, strict: bool) -> str:
    if format == "text":
        return text.write(results)
    from casewright.findings.formats import ci, json

    if format == "json":
        return json.write(results)
    if format == "junit":
        return ci.write_junit(results, strict=strict)
    return ci.write_github(results) if format == "github" else ci.write_sarif(results, RULES)
